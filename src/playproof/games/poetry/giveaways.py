"""Which questions are answered by verse that is on the screen."""

import re
from collections.abc import Collection, Iterable, Iterator

from playproof.games.poetry.bank import Bank
from playproof.games.poetry.rules.question import PLACEHOLDER, Question

_PUNCTUATION = re.compile(r"\W")


def _shows(question: Question, text: str, hidden: Collection[str]) -> bool:
    for template, line in zip((question.line1, question.line2), question.lines, strict=True):
        answers = (question.answers[int(slot)] for slot in PLACEHOLDER.findall(template))
        is_open = any(all(answer not in word for word in hidden) for answer in answers)
        if is_open and _PUNCTUATION.sub("", line) in text:
            return True
    return False


def given_away(bank: Bank, lines: Iterable[str], hidden: Collection[str] = ()) -> Iterator[str]:
    """The ids of the questions whose answers stand in these lines, but for the `hidden` words."""
    text = _PUNCTUATION.sub("", "".join(lines))
    for key, entry in bank.entries.items():
        first, last = entry.question.answers[0], entry.question.answers[-1]
        if (first in text or last in text) and _shows(entry.question, text, hidden):
            yield key


def share_a_line(one: Question, other: Question) -> bool:
    return any(line and line in other.lines for line in one.lines)


def apart(questions: Iterable[Question], most: int) -> list[Question]:
    """The first few of which none gives another away."""
    chosen: list[Question] = []
    for question in questions:
        if not any(share_a_line(question, each) for each in chosen):
            chosen.append(question)
        if len(chosen) == most:
            break
    return chosen
