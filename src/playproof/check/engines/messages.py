"""An engine's replies, which docs/protocol.md describes. Nothing in them is trusted."""

from collections.abc import Mapping
from functools import cache
from io import BytesIO
from types import SimpleNamespace
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from playproof.check.play.driver import Frame, Stretch
from playproof.check.play.steps import MOST_POINTS, UNNAMED, PartialView
from playproof.core.errors import InputError, quote
from playproof.core.messages import Event, Opportunity, Scored
from playproof.hosts.serving import PROTOCOL

Message = Mapping[str, Any]
_Shape = TypeVar("_Shape")
_View = dict[str, Any] | None


class Hello(Struct):
    buttons: Annotated[tuple[str, ...], Meta(min_length=1, max_length=512)]
    tick_ms: Annotated[int, Meta(ge=1, le=60_000)]
    name: str = ""
    exclusive: list[tuple[str, ...]] = []
    moves: dict[str, tuple[str, ...]] = {}
    max_steps: Annotated[int, Meta(ge=1)] = 3_600
    bounded: bool = False
    saves: bool = False
    redraws: bool = False
    pictures: bool = False
    views: bool = True
    dear: bool = False


class _Reset(Struct):
    view: _View = None


class _Steps(Struct):
    steps: int
    over: bool
    won: bool = False
    truncated: bool = False
    events: list[dict[str, Any]] = []
    views: list[_View] = []
    work: Annotated[float, Meta(ge=0)] = 0


class _Watched(Struct):
    draws: list[list[Annotated[float, Meta(ge=0, le=1)]]]
    looks: list[int]


class _Event(Struct):
    step: int
    type: str


class _Scored(Struct):
    points: int | float
    opportunity: str = UNNAMED


class _Picture(Struct):
    width: Annotated[int, Meta(ge=1, le=2_048)]
    height: Annotated[int, Meta(ge=1, le=2_048)]
    rgb: str


class _Image(Struct):
    image: bytes
    regions: dict[str, tuple[int, int, int, int] | None] = {}


def _is_whole(value: object) -> bool:
    return isinstance(value, float) and value.is_integer() and abs(value) < 2**53


def _read(message: Message, shape: type[_Shape]) -> _Shape:
    """A null counts as a missing field, and 3.0 as 3, since some engines have only floats."""
    fields = {k: int(v) if _is_whole(v) else v for k, v in message.items() if v is not None}
    try:
        return msgspec.convert(fields, shape)
    except msgspec.ValidationError as error:
        raise InputError(str(error)) from None


def parse_hello(reply: Message) -> Hello:
    if (version := reply.get("protocol")) != PROTOCOL:
        raise InputError(f"it speaks protocol {quote(version)}, and this release speaks {PROTOCOL}")
    hello = _read(reply, Hello)
    hello.moves = hello.moves or {name: (name,) for name in hello.buttons}
    for names in (hello.buttons, *hello.exclusive, *hello.moves.values()):
        if len(set(names) & set(hello.buttons)) < len(names):
            raise InputError(f"{quote(list(names))} must be a list of different buttons")
    return hello


def parse_reset(reply: Message) -> PartialView:
    return PartialView(_read(reply, _Reset).view or {})


@cache
def _event_type(name: str) -> Any:
    return type(name, (SimpleNamespace, Event), {})


def _event(data: Message, steps: int) -> tuple[int, Event]:
    head = _read(data, _Event)
    if not 1 <= head.step <= steps:
        raise InputError(f"an event's 'step' must be from 1 to {steps}, not {quote(head.step)}")
    if head.type == "scored":
        gain = _read(data, _Scored)
        if not abs(gain.points) < MOST_POINTS:
            raise InputError(f"'points' must be a finite number, not {quote(gain.points)}")
        return head.step, Scored(gain.points, gain.opportunity)  # type: ignore[arg-type]
    if head.type == "opportunity":
        return head.step, _read(data, Opportunity)
    if not head.type.isidentifier():
        raise InputError(f"an event's type must be one word, not {quote(head.type)}")
    fields = {key: value for key, value in data.items() if key not in ("step", "type")}
    return head.step, _event_type(head.type)(**fields)


def _watched(reply: Message, request: Message, steps: int) -> _Watched:
    if not request.get("watch"):
        return _Watched([], [])
    seen = _read(reply, _Watched)
    if not len(seen.draws) == len(seen.looks) == steps:
        raise InputError(f"'draws' and 'looks' must each have {steps} items, one for each step")
    return seen


def parse_restart(reply: Message, request: Message) -> Stretch:
    seen = _watched(reply, request, 1)
    return Stretch(1, False, False, False, [], [], 1, seen.draws, seen.looks)


def parse_stretch(reply: Message, request: Message) -> Stretch:
    told, asked, views = _read(reply, _Steps), len(request["inputs"]), []
    if not (min(1, asked) if told.over else asked) <= told.steps <= asked:
        raise InputError(f"'steps' must be {asked}, or fewer once it is over, not {told.steps}")
    if request.get("views"):
        views = [PartialView(view or {}) for view in told.views or [None] * told.steps]
        if len(views) != told.steps:
            raise InputError(f"it gave {len(views)} views for {told.steps} steps")
    events = [_event(each, told.steps) for each in told.events]
    seen, ending = _watched(reply, request, told.steps), (told.over, told.won, told.truncated)
    return Stretch(
        told.steps, *ending, events, views, told.work or told.steps, seen.draws, seen.looks
    )


def _decoded(picture: _Image) -> Frame:
    from PIL import Image  # Most checks draw nothing, and should not wait for it.

    try:
        with Image.open(BytesIO(picture.image), formats=("PNG", "BMP")) as image:
            return Frame(*image.size, image.convert("RGB").tobytes(), picture.regions)
    except (OSError, Image.DecompressionBombError):
        raise InputError("'image' must be a PNG or BMP file") from None


def parse_frame(reply: Message) -> Frame:
    if "image" in reply:
        return _decoded(_read(reply, _Image))
    picture = _read(reply, _Picture)
    try:
        rgb = bytes.fromhex(picture.rgb)
    except ValueError:
        rgb = b""
    if len(rgb) != 3 * picture.width * picture.height:
        raise InputError("'rgb' must have six hexadecimal digits for each pixel")
    return Frame(picture.width, picture.height, rgb)
