"""A question, and what makes one playable."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from playproof.core.codec import require
from playproof.core.errors import InputError, quote
from playproof.games.poetry.rules.numbers import CANDIDATES

PLACEHOLDER = re.compile(r"\{([01])\}")


class Question(NamedTuple):
    id: str
    chapter: int
    category: str
    line1: str
    line2: str
    """In both lines, `{0}` and `{1}` stand for the answers."""
    answers: tuple[str, ...]
    distractors: tuple[str, ...]
    source: str
    insight: str

    @property
    def lines(self) -> tuple[str, str]:
        """As the poet wrote them."""
        return filled(self.line1, self.answers), filled(self.line2, self.answers)

    @property
    def words(self) -> tuple[str, ...]:
        return self.answers + self.distractors

    def to_data(self) -> dict[str, object]:
        return {k: list(v) if isinstance(v, tuple) else v for k, v in self._asdict().items()}

    def faults(self) -> Iterator[str]:
        if len(self.answers) not in (1, 2):
            yield f"it has {len(self.answers)} answers, and must have one or two"
            return
        wanted = [f"{{{slot}}}" for slot in range(len(self.answers))]
        found = re.findall(r"\{[^{}]*\}|[{}]", f"{self.line1}\n{self.line2}")
        if found != wanted:
            yield (
                f"its answers need the placeholders {' '.join(wanted)}, "
                f"but its lines have {' '.join(found) or 'none'}"
            )
        if not 0 < len(self.distractors) <= max(CANDIDATES) - len(self.answers):
            yield f"it needs a distractor, and at most {max(CANDIDATES)} candidates"
        if not all(self.words):
            yield "a candidate is empty"
        for word in dict.fromkeys(self.words):
            if self.words.count(word) > 1:
                yield f"it offers {word} twice"


def filled(line: str, words: Sequence[str]) -> str:
    return PLACEHOLDER.sub(lambda blank: words[int(blank[1])], line)


def texts(data: Mapping[str, Any], key: str) -> tuple[str, ...]:
    items = require(data, key, list)
    if not all(isinstance(item, str) for item in items):
        raise InputError(f"{quote(key)} must be a list of text, not {quote(items)}")
    return tuple(items)


def parse_question(data: object) -> Question:
    if not isinstance(data, dict):
        raise InputError(f"a question must be an object, not {quote(data)}")
    question = Question(
        id=require(data, "id", str),
        chapter=require(data, "chapter", int),
        answers=texts(data, "answers"),
        distractors=texts(data, "distractors"),
        **{k: require(data, k, str) for k in ("category", "line1", "line2", "source", "insight")},
    )
    if fault := next(question.faults(), None):
        raise InputError(f"question {quote(question.id)}: {fault}")
    return question
