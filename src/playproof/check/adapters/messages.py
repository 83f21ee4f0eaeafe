"""Reading an engine's replies, which docs/protocol.md describes. Nothing in them is trusted."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from types import SimpleNamespace
from typing import Any, NamedTuple

from playproof.check.selectors import Glimpse
from playproof.core.codec import require
from playproof.core.errors import InputError, quote
from playproof.core.messages import Event, Opportunity, Scored
from playproof.hosts.serving import PROTOCOL

UNNAMED = "(unnamed)"
"""The opportunity of points whose game did not say what earned them."""
_MOST_BUTTONS = 512
_DEFAULT_STEPS = 3_600

Message = Mapping[str, Any]


def _optional(reply: Message, key: str, kind: type, default: object) -> Any:
    return default if reply.get(key) is None else require(reply, key, kind)


def _whole(reply: Message, key: str, least: int, most: int, default: int | None = None) -> int:
    """Some engines have only floating-point numbers."""
    value = reply.get(key, default)
    if type(value) not in (int, float) or not least <= value <= most or value != int(value):
        raise InputError(
            f"'{key}' must be a whole number from {least} to {most}, not {quote(value)}"
        )
    return int(value)


def _names(names: object, what: str, among: Sequence[str] | None = None) -> tuple[str, ...]:
    if (
        not isinstance(names, list)
        or not all(isinstance(name, str) and (among is None or name in among) for name in names)
        or len(set(names)) != len(names)
    ):
        kind = "names" if among is None else "buttons"
        raise InputError(f"{what} must be a list of different {kind}, not {quote(names)}")
    return tuple(names)


@dataclass(frozen=True)
class Hello:
    name: str | None
    buttons: tuple[str, ...]
    exclusive: Sequence[tuple[str, ...]]
    moves: Mapping[str, tuple[str, ...]]
    tick_ms: int
    max_steps: int
    bounded: bool
    saves: bool
    pictures: bool


def parse_hello(reply: Message) -> Hello:
    if (version := reply.get("protocol")) != PROTOCOL:
        raise InputError(f"it speaks protocol {quote(version)}, and this release speaks {PROTOCOL}")
    buttons = _names(reply.get("buttons"), "'buttons'")
    if not 1 <= len(buttons) <= _MOST_BUTTONS:
        raise InputError(f"it must have 1 to {_MOST_BUTTONS} buttons, not {len(buttons)}")
    moves = _optional(reply, "moves", dict, None) or {name: [name] for name in buttons}
    return Hello(
        name=_optional(reply, "name", str, None),
        buttons=buttons,
        exclusive=[_names(g, "a group", buttons) for g in _optional(reply, "exclusive", list, [])],
        moves={name: _names(held, "a move", buttons) for name, held in moves.items()},
        tick_ms=_whole(reply, "tick_ms", 1, 60_000),
        max_steps=min(_whole(reply, "max_steps", 1, 2**53, _DEFAULT_STEPS), 100_000),
        bounded=_optional(reply, "bounded", bool, False),
        saves=_optional(reply, "saves", bool, False),
        pictures=_optional(reply, "pictures", bool, False),
    )


class Batch(NamedTuple):
    steps: int
    over: bool
    won: bool
    truncated: bool
    events: list[tuple[int, Event]]
    """Each with its step, counted from 1."""
    views: list[Glimpse]

    @property
    def gains(self) -> list[tuple[int, Scored]]:
        return [(step, event) for step, event in self.events if isinstance(event, Scored)]


@cache
def _event_type(name: str) -> Any:
    return type(name, (SimpleNamespace, Event), {})


def _event(data: object, steps: int) -> tuple[int, Event]:
    if not isinstance(data, dict):
        raise InputError(f"an event must be an object, not {quote(data)}")
    step, kind = _whole(data, "step", 1, steps), require(data, "type", str)
    if kind == "scored":
        points = data.get("points")
        if type(points) not in (int, float) or not abs(points) < 1e100:  # type: ignore[arg-type]
            raise InputError(f"'points' must be a finite number, not {quote(points)}")
        return step, Scored(data["points"], _optional(data, "opportunity", str, UNNAMED))
    if kind == "opportunity":
        return step, Opportunity(require(data, "id", str), require(data, "stage", str))
    if not kind.isidentifier():
        raise InputError(f"an event's type must be one word, not {quote(kind)}")
    fields = {key: value for key, value in data.items() if key not in ("step", "type")}
    return step, _event_type(kind)(**fields)


def parse_view(view: object) -> Glimpse:
    if not isinstance(view, dict | None):
        raise InputError(f"a view must be an object, not {quote(view)}")
    return Glimpse(view or {})


def parse_batch(reply: Message, asked: int, *, views: bool) -> Batch:
    over = require(reply, "over", bool)
    steps = _whole(reply, "steps", min(1, asked) if over else asked, asked)
    shown = _optional(reply, "views", list, None) if views else []
    if shown and len(shown) != steps:
        raise InputError(f"it gave {len(shown)} views for {steps} steps")
    return Batch(
        steps,
        over,
        _optional(reply, "won", bool, False),
        _optional(reply, "truncated", bool, False),
        [_event(each, steps) for each in _optional(reply, "events", list, [])],
        list(map(parse_view, shown or [None] * steps * views)),
    )


class Picture(NamedTuple):
    width: int
    height: int
    rgb: bytes


def parse_picture(reply: Message) -> Picture:
    width, height = (_whole(reply, side, 1, 2_048) for side in ("width", "height"))
    try:
        rgb = bytes.fromhex(require(reply, "rgb", str))
    except ValueError:
        rgb = b""
    if len(rgb) != 3 * width * height:
        raise InputError("'rgb' must have six hexadecimal digits for each pixel")
    return Picture(width, height, rgb)
