"""A teacher's poems as questions of the bank, so that the books and the review take them too."""

from collections.abc import Iterable, Iterator

from playproof.games.poetry.bank import Bank, Entry, Poem
from playproof.games.poetry.rules.numbers import QUESTIONS_PER_LEVEL
from playproof.games.poetry.rules.question import Question
from playproof.learning.lists import OwnList, OwnPoem, PoemList, fingerprint

OWN = "own-"
"""Begins the id of such a question."""


def _poems(own: OwnList | None) -> Iterator[tuple[Poem, OwnPoem]]:
    for each in own.poems if isinstance(own, PoemList) else ():
        yield Poem(each.title, each.author, "", each.lines), each


def _questions(poem: Poem, written: OwnPoem) -> Iterator[Question]:
    """An id comes from the couplet and its blanks alone, so it outlasts other edits."""
    for line1, line2, answers, distractors, category in written.questions:
        key = OWN + fingerprint("\n".join((line1, line2, *answers)))
        yield Question(key, 1, category, line1, line2, answers, distractors, poem.source, "")


def with_lists(bank: Bank, lists: Iterable[OwnList]) -> Bank:
    """A couplet that the bank has too borrows its pinyin."""
    if not (own := [each for listed in lists for each in _poems(listed)]):
        return bank
    poems, entries = dict(bank.poems), dict(bank.entries)
    readings = {entry.question.lines: entry.pinyin for entry in entries.values()}
    for poem, written in own:
        key = OWN + fingerprint("".join(poem.lines))
        poems[key] = poem
        for question in _questions(poem, written):
            entries[question.id] = Entry(question, key, readings.get(question.lines, ()))
    return bank._replace(poems=poems, entries=entries)


def rounds_of(own: OwnList | None) -> list[list[Question]]:
    """In the teacher's order; but a couplet that is asked twice waits for a later round."""
    questions = {each.id: each for poem in _poems(own) for each in _questions(*poem)}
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
