"""The `[game]` table of a promises file, which says how to play and read an unmodified game."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from playproof.core.errors import InputError, quote, unknown
from playproof.hosts.serving import Refusal
from playproof.hosts.unmodified.gestures import gesture_of, pause_of

_MOST_BUTTONS, _MOST_STEPS, _MOST_VALUES = 32, 50, 64
_BUILT_IN_VALUES = ("screen",)


class GameTable(NamedTuple):
    """What is `None` is left to be guessed."""

    buttons: Sequence[str] | None = None
    start: Sequence[str] | None = None
    score: str | None = None
    over: str | None = None
    won: str | None = None
    view: Mapping[str, str] = {}
    python: str | None = None


def _expression(key: str, value: object) -> str:
    if not isinstance(value, str) or not value.strip():
        raise InputError(f"{key} must be an expression in quotes, not {quote(value)}")
    return value


def _inputs(key: str, value: object) -> list[str]:
    names: Any = [value] if isinstance(value, str) else value
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise InputError(f'{key} must be a list such as ["Space", "click"], not {quote(value)}')
    if len(names) > (most := _MOST_BUTTONS if key == "buttons" else _MOST_STEPS):
        raise InputError(f"{key} may have at most {most} inputs")
    try:
        gestures = [gesture_of(n) for n in names if key == "buttons" or pause_of(n) is None]
    except Refusal as refusal:
        raise InputError(f"{key}: {refusal}") from None
    if key == "buttons" and not (names and all(gestures.count(each) == 1 for each in gestures)):
        raise InputError("buttons must name at least one input, and none twice")
    return names


def _view(value: object) -> dict[str, str]:
    if not isinstance(value, dict) or len(value) > _MOST_VALUES:
        raise InputError(f"view must be a table of at most {_MOST_VALUES} names and expressions")
    for name in value:
        if not name.isidentifier() or name in _BUILT_IN_VALUES:
            raise InputError(f"a value of the view cannot be called {quote(name)}")
    return {name: _expression(name, each) for name, each in value.items()}


def game_field(key: str, value: object) -> Any:
    """One key's value, checked."""
    if key not in GameTable._fields:
        raise unknown("key of [game]", key, GameTable._fields)
    if key in ("buttons", "start"):
        return _inputs(key, value)
    return _view(value) if key == "view" else _expression(key, value)
