"""The game as the catalog, the command line and replays know it."""

from collections.abc import Mapping

from playproof.core.codec import require
from playproof.core.errors import InputError, quote, unknown
from playproof.core.game import GameSpec
from playproof.games.poetry.bots import BOTS
from playproof.games.poetry.rules.actions import ACTIONS
from playproof.games.poetry.rules.game import Poetry
from playproof.games.poetry.rules.numbers import LEVELS, QUESTIONS_PER_LEVEL
from playproof.games.poetry.rules.question import Question, parse_question, texts
from playproof.games.poetry.rules.view import View

_OPTIONS = ("level", "questions", "helped")
_STRIDE = 29
"""Any 96 seeds in a row play every level, and a few in a row play levels far apart."""


def _level(seed: int, level: object) -> int | None:
    if level == "review":
        return None
    if level == "any":
        return seed * _STRIDE % LEVELS + 1
    if type(level) is not int or not 1 <= level <= LEVELS:
        raise InputError(f"'level' must be from 1 to {LEVELS}, or 'any', not {quote(level)}")
    return level


def questions_of(options: Mapping[str, object]) -> list[Question]:
    items = require(options, "questions", list)
    questions = list(map(parse_question, items))
    if not 1 <= len({question.id for question in questions}) == len(items) <= QUESTIONS_PER_LEVEL:
        raise InputError(f"'questions' must be 1 to {QUESTIONS_PER_LEVEL} different questions")
    return questions


def _new(seed: int, options: Mapping[str, object]) -> Poetry:
    for key in options:
        if key not in _OPTIONS:
            raise unknown("poetry option", key, _OPTIONS)
    level = _level(seed, options.get("level", 1))
    helped = texts(options, "helped") if "helped" in options else ()
    # A replay carries its questions, so it outlives any change to the bank.
    if level is None or "questions" in options:
        return Poetry(seed, level, questions_of(options), helped)
    from playproof.games.poetry.proofreading import built_in_bank  # A page does not have it.

    return Poetry(seed, level, built_in_bank().level(level), helped)


SPEC: GameSpec[View] = GameSpec(
    name="poetry", rules_version=1, new=_new, actions=ACTIONS, bots=BOTS
)
