"""Blanks and distractors for a teacher to confirm, from what the bank knows."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, islice
from typing import NamedTuple

from playproof.games.poetry.authoring.couplets import Couplet, bare, clauses_of, paired
from playproof.games.poetry.authoring.lexicon import DOUBLED, Lexicon, groups_of
from playproof.games.poetry.bank import Bank, Entry, Poem
from playproof.games.poetry.rules.numbers import CANDIDATES
from playproof.games.poetry.rules.question import PLACEHOLDER, Question
from playproof.grownups.files.values import RUN
from playproof.grownups.lists.script import Script

DISTRACTORS = min(CANDIDATES) - 1
_THINGS = frozenset(("天象", "花木", "鸟兽", "山水", "器物", "屋舍", "衣食", "颜色", "时令"))
"""The categories whose words mean the same in any poem, and make the best blanks."""
_LOOSE = frozenset(("动作", "情态", "方位", "数量"))
"""Those whose single characters have many senses."""


class Blank(NamedTuple):
    start: int
    """Counted through both lines of the couplet."""
    word: str

    @property
    def end(self) -> int:
        return self.start + len(self.word)


def _feet(length: int) -> list[int]:
    """Where a word of two characters can start in a verse: 2+2+3, and the 3 as 2+1 or 1+2."""
    if length % 2 == 0:
        return list(range(0, length, 2))
    return [*range(0, length - 2, 2), length - 2] if length > 1 else []


def _blanks_in(couplet: Couplet, question: Question) -> tuple[Blank, ...]:
    """The question's blanks, in a couplet that may be punctuated otherwise."""
    places = [n for run in RUN.finditer("".join(couplet)) for n in range(*run.span())]
    before = PLACEHOLDER.split(question.line1 + question.line2)[::2]
    blanks, at = [], 0
    for text, answer in zip(before, question.answers, strict=False):
        at += len(bare(text))
        blanks.append(Blank(places[at], answer))
        at += len(answer)
    return tuple(blanks)


class Proposer:
    """The bank is in simplified characters. What it proposes is in the poem's own."""

    def __init__(self, bank: Bank, script: Script) -> None:
        self._poems, self._script, entries = bank.poems, script, list(bank.entries.values())
        self.lexicon = Lexicon(entry.question for entry in entries)
        self._entries: dict[str, list[Entry]] = defaultdict(list)
        self._openings: dict[str, tuple[str, str]] = {}
        for entry in entries:
            first, second = entry.question.lines
            self._entries[bare(first + second)].append(entry)
            self._openings[bare(clauses_of(first)[0])] = bare(first), bare(second)
        self._titles: dict[str, list[Poem]] = defaultdict(list)
        self._verses: dict[str, None] = {}
        for poem in self._poems.values():
            for title in {poem.title, *re.findall("^[^（·]+", poem.title)}:
                self._titles[title].append(poem)
            self._verses.update(dict.fromkeys(RUN.findall("".join(poem.lines))))
        self._rhymes: dict[tuple[int, str], list[str]] = defaultdict(list)
        for verse in self._verses:
            self._rhymes[len(verse), verse[-1]].append(verse)
            self._rhymes[len(verse), ""].append(verse)

    @property
    def evidence(self) -> dict[str, Iterable[str]]:
        authors = [*(poem.author for poem in self._poems.values()), "无名氏"]
        return {"titles": self._titles, "authors": authors, "verses": self._verses}

    def _is_by(self, poem: Poem, author: str) -> bool:
        return not author or self._script.simplified(author).endswith(poem.author)

    def poem_named(self, title: str, author: str) -> Poem | None:
        """Only if the title and the author leave no other poem of the bank."""
        titled = self._titles.get(title := self._script.simplified(title), ())
        found = [each for each in titled if self._is_by(each, author)]
        return found[0] if len(found) == 1 and (author or found[0].title == title) else None

    def poem_with(self, couplets: Sequence[Couplet], author: str) -> Poem | None:
        poems = (self._poems[entry.poem] for each in couplets for entry in self._known(each))
        return next((poem for poem in poems if self._is_by(poem, author)), None)

    def _known(self, couplet: Couplet) -> Sequence[Entry]:
        return self._entries.get(bare("".join(couplet)), ())

    def couplets(self, text: str) -> tuple[Couplet, ...]:
        """Verses that the bank has are paired as it pairs them."""
        clauses = clauses_of(text)
        plain = list(map(bare, clauses))
        couplets: list[Couplet] = []
        done = 0
        for at, opening in enumerate(plain):
            if at < done or opening not in self._openings:
                continue
            first, second = self._openings[opening]
            heads = list(accumulate(plain[at : at + 8], initial=""))
            if first in heads and first + second in heads:
                middle, end = at + heads.index(first), at + heads.index(first + second)
                couplets += paired(clauses[done:at])
                couplets.append(("".join(clauses[at:middle]), "".join(clauses[middle:end])))
                done = end
        return (*couplets, *paired(clauses[done:]))

    def bank_questions(self, couplet: Couplet) -> Iterator[tuple[tuple[Blank, ...], Question]]:
        for entry in self._known(couplet):
            blanks = _blanks_in(couplet, entry.question)
            if all("".join(couplet).startswith(word, start) for start, word in blanks):
                yield blanks, entry.question

    def category(self, word: str) -> str:
        return self.lexicon.category(self._script.simplified(word))

    def _words(self, verse: str) -> Iterator[tuple[float, int, str]]:
        """Each word that the metre allows, with how good a blank it makes and where it starts."""
        lexicon = self.lexicon
        pairs = {at: verse[at : at + 2] for at in _feet(len(verse))}
        known = {at: word for at, word in pairs.items() if word in lexicon}
        for at, word in pairs.items():
            category = lexicon.category(word)
            if category == DOUBLED and verse[at + 2 : at + 3] != word[0]:
                yield 7, at, word
            elif at in known:
                # Of two that overlap, only one is meant.
                rival = known.get(at - 1) or known.get(at + 1)
                doubt = 2 + (lexicon.uses[rival] > lexicon.uses[word]) if rival else 0
                fame = min(lexicon.uses[word], 5) / 5
                yield (8 if category in _THINGS else 6) + fame - doubt, at, word
        taken = {at + step for at in known for step in (0, 1)}
        for at, character in enumerate(verse):
            if character in lexicon and at not in taken:
                category = lexicon.category(character)
                # Only the last three characters of an odd verse hold one that stands alone.
                is_alone = len(verse) % 2 == 1 and len(verse) - at in (1, 3)
                worth = (2 if category in _THINGS else 0) - (1 if category in _LOOSE else 0)
                worth += 2 if is_alone else 0
                # The second of a foot, or one beside its like, is often half a word: 向晚, 鸥鹭.
                beside = verse[max(0, at - 1) : at] + verse[at + 1 : at + 2]
                worth -= 2 * (at % 2) + (3 if category in map(lexicon.category, beside) else 0)
                fame = min(lexicon.uses[character], 5) / 5
                yield 1 + worth + fame + (at == len(verse) - 1) / 2, at, character

    def blanks(self, couplet: Couplet, shown: str) -> list[tuple[float, Blank]]:
        """The best first. None is given away by the couplet, or by what is `shown` beside it."""
        text, shown = (
            self._script.simplified(own := "".join(couplet)),
            self._script.simplified(shown),
        )
        found = [
            (worth, Blank(start := run.start() + at, own[start : start + len(word)]))
            for run in RUN.finditer(text)
            for worth, at, word in self._words(run[0])
            if text.count(word) == 1 and word not in shown + self.lexicon.category(word)
        ]
        return sorted(found, key=lambda each: -each[0])

    def _rivals(self, couplet: Couplet, blank: Blank, poem: str) -> Iterator[str]:
        text, word, poem = map(self._script.simplified, ("".join(couplet), blank.word, poem))
        before = RUN.findall(text[: blank.start] + "一")[-1][:-1]
        after = RUN.findall("一" + text[blank.end :])[0][1:]
        offered = [
            each
            for _, question in self.bank_questions(couplet)
            for answer, _, own in groups_of(question)
            if answer == word
            for each in own
        ]
        alike = self.lexicon.alike(word)
        if not (alike or before or after):  # A whole verse.
            alike = [each for end in (word[-1], "") for each in self._rhymes[len(word), end][:20]]
        for each in dict.fromkeys([*offered, *alike]):
            reading = before + each + after
            is_a_verse = bool(before or after) and (reading in self._verses or reading in poem)
            # 明月 for 秋月 would read 明明月 after 明.
            stutters = before[-1:] == each[0] or after[:1] == each[-1]
            if each not in text and not is_a_verse and not stutters:
                yield each

    def distractors(
        self, couplet: Couplet, blanks: Sequence[Blank], poem: str, instead_of: Sequence[str] = ()
    ) -> tuple[str, ...]:
        """Empty if the bank has nothing like one of the answers."""
        share = DISTRACTORS if len(blanks) == 1 else 2
        chosen: list[str] = []
        for blank in blanks:
            written = (self._script.like(each, poem) for each in self._rivals(couplet, blank, poem))
            rivals = (each for each in written if each not in chosen and each != blank.word)
            ranked = list(rivals if instead_of else islice(rivals, share))
            if not ranked:
                return ()
            onward = max((n for n, each in enumerate(ranked, 1) if each in instead_of), default=0)
            chosen += ranked[onward if onward + share <= len(ranked) else 0 :][:share]
        return tuple(chosen)
