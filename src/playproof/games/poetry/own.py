"""A teacher's poems. Their questions join the bank's, so that the books and review take them."""

import json
import pkgutil
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, NamedTuple

from playproof.core.errors import quote
from playproof.games.poetry.bank import Bank, Entry, Poem
from playproof.games.poetry.rules.numbers import CANDIDATES, QUESTIONS_PER_LEVEL
from playproof.games.poetry.rules.question import Question
from playproof.learning.items import fingerprint
from playproof.learning.sharing import lists
from playproof.learning.sharing.lists import MAX_NAME, MAX_ROWS, MAX_WORD, OwnList, differ, text
from playproof.learning.storage.formats import Format
from playproof.learning.storage.shapes import sized

OWN = "own-"
"""Begins the id of a question that the bank does not have."""
MAX_CANDIDATES = max(CANDIDATES)
_PUNCTUATION = re.compile(r"[^\w{}]")
_Candidate = Annotated[str, text(MAX_WORD)]


class Blanked(NamedTuple):
    """A question. Its two lines follow each other in the poem; `{0}` and `{1}` are the blanks."""

    line1: Annotated[str, text(200)]
    line2: Annotated[str, text(200, may_be_empty=True)]
    answers: Annotated[tuple[_Candidate, ...], sized(1, 2)]
    distractors: Annotated[tuple[_Candidate, ...], sized(1, lists.MAX_BYTES)]
    category: Annotated[str, text(MAX_NAME)]
    pinyin: Annotated[str, text(3_000, may_be_empty=True)] = ""
    """One syllable a character. A couplet of the bank's needs none."""
    is_proposed: bool = False
    """Whether it was saved without the teacher's confirming it."""

    def check(self) -> None:
        differ(candidates := self.answers + self.distractors, "选项")
        if len(candidates) > MAX_CANDIDATES:
            raise ValueError(f"一道题最多 {MAX_CANDIDATES} 个选项")
        blanks = re.findall(r"\{[^{}]*\}|[{}]", f"{self.line1}\n{self.line2}")
        if blanks != [f"{{{slot}}}" for slot in range(len(self.answers))]:
            raise ValueError(f"{quote(self.line1)} 的空和答案对不上")


def gist(question: Blanked | Question) -> str:
    """Two questions are one if they blank the same words of the same couplet."""
    verse = _PUNCTUATION.sub("", question.line1 + question.line2)
    return fingerprint("\n".join((verse, *question.answers)))


@cache
def _first_ids() -> Mapping[str, str]:
    """The levels' ids, by the start of the gist that each question was first released with."""
    ids: dict[str, str] = json.loads(
        pkgutil.get_data(__name__, "content/format-1-gists.json") or b""
    )
    return ids


class OwnPoem(NamedTuple):
    title: Annotated[str, text(100)]
    author: Annotated[str, text(MAX_NAME, may_be_empty=True)]
    lines: Annotated[tuple[Annotated[str, text()], ...], sized(1, lists.MAX_BYTES)]
    questions: Annotated[tuple[Blanked, ...], sized(1, lists.MAX_BYTES)]


@dataclass(frozen=True)
class PoemList(OwnList):
    kind = "poems"

    poems: Annotated[tuple[OwnPoem, ...], sized(1, MAX_ROWS)]

    @property
    def questions(self) -> list[Blanked]:
        return [question for poem in self.poems for question in poem.questions]

    @property
    def summary(self) -> str:
        return f"{len(self.poems)} 首，{len(self.questions)} 道题"

    def items(self) -> set[str]:
        return {line for poem in self.poems for line in poem.lines}

    def ids_since_format_1(self) -> Mapping[str, str]:
        """That format gave every question of a list an id of its own, from its exact text."""
        banked = _first_ids()
        return {
            OWN + fingerprint("\n".join((each.line1, each.line2, *each.answers))): banked.get(
                gist(each)[:7], OWN + gist(each)
            )
            for each in self.questions
        }


FORMAT = Format(PoemList, [lists.with_an_id])


def _questions(bank: Bank, owns: Iterable[OwnList | None]) -> Iterator[tuple[Poem, Question, str]]:
    """One that a level was first released with takes its id and insight, and keeps its distractors.

    A later question lends only its insight, since a list may have had its own id for it first.
    """
    if not (poems := [poem for own in owns if isinstance(own, PoemList) for poem in own.poems]):
        return
    answered = {answer for poem in poems for each in poem.questions for answer in each.answers}
    alike = (e.question for e in bank.entries.values() if e.question.answers[0] in answered)
    known = {gist(each): each for each in alike if not each.id.startswith(OWN)}
    for written in poems:
        poem = Poem(written.title, written.author, "", written.lines)
        for each in written.questions:
            entry = bank.entries.get(_first_ids().get((key := gist(each))[:7], ""))
            twin = entry.question if entry else known.get(key)
            key, insight = entry.question.id if entry else OWN + key, twin.insight if twin else ""
            yield (
                poem,
                Question(key, 1, each.category, *each[:4], poem.source, insight),
                each.pinyin,
            )


def key_of(lines: Iterable[str]) -> str:
    """The id of a teacher's poem."""
    return OWN + fingerprint("".join(lines))


def with_lists(bank: Bank, owns: Iterable[OwnList], ahead: OwnList | None = None) -> Bank:
    """In the list that is `ahead`, the teacher's text of a poem comes before the bank's."""
    own, first = list(_questions(bank, owns)), list(_questions(bank, [ahead]))
    if not own:
        return bank
    poems, entries = dict(bank.poems), dict(bank.entries)
    readings = {_PUNCTUATION.sub("", "".join(e.question.lines)): e.pinyin for e in entries.values()}
    for poem, question, pinyin in [e for e in own if e[1].id not in bank.entries] + first:
        poems[key := key_of(poem.lines)] = poem
        banked = readings.get(_PUNCTUATION.sub("", "".join(question.lines)), ())
        syllables = (pinyin or " ".join(banked)).split()
        cut = sum(map(str.isalnum, question.lines[0]))
        lines = (" ".join(syllables[:cut]), " ".join(syllables[cut:])) if syllables else ()
        entries[question.id] = Entry(question, key, lines)
    return bank._replace(poems=poems, entries=entries)


def rounds_of(bank: Bank, own: OwnList | None) -> list[list[Question]]:
    """In the teacher's order; but a couplet that is asked twice waits for a later round."""
    questions = {each.id: each for _, each, _ in _questions(bank, [own])}
    rounds: list[list[Question]] = []
    unfilled = 0
    last_round: dict[tuple[str, str], int] = {}
    for question in questions.values():
        at = max(unfilled, last_round.get(question.lines, -1) + 1)
        while at < len(rounds) and len(rounds[at]) == QUESTIONS_PER_LEVEL:
            unfilled += at == unfilled
            at += 1
        if at == len(rounds):
            rounds.append([])
        rounds[at].append(question)
        last_round[question.lines] = at
    return rounds
