"""The names of buttons and of the steps of `start`, and the input events that they stand for."""

import re
from collections.abc import Sequence
from string import ascii_uppercase, digits
from typing import Any, NamedTuple

from playproof.hosts.serving import Refusal

Event = tuple[Any, ...]
"""One of ("key", code, is_down), ("mouse", is_down), ("touch", is_down), ("place", x, y),
("aim", selector), ("centre",), and ("nudge", dx, dy) in shares of the screen."""

_CROSSING_MS = 800
"""How long a hand takes to move the pointer across the screen."""
_SWIPE = 0.25
_TITLE_MS, _BETWEEN_MS, _HELD_STEPS = 500, 300, 3
_LONGEST_WAIT_MS = 120_000
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
KEYS = (
    *(f"Arrow{side.title()}" for side in DIRECTIONS),
    *("Space", "Enter", "Escape", "Tab", "Backspace", "Comma", "Period", "Slash", "Semicolon"),
    *(f"{key}{side}" for key in ("Shift", "Control", "Alt") for side in ("Left", "Right")),
    *(f"Key{letter}" for letter in ascii_uppercase),
    *(f"Digit{digit}" for digit in digits),
)
_SPELLINGS = {
    **{re.sub("^(arrow|key|digit)", "", key.lower()): key for key in KEYS},
    **{key.lower(): key for key in KEYS},
    " ": "Space",
    "spacebar": "Space",
    "return": "Enter",
    "esc": "Escape",
    "shift": "ShiftLeft",
    "lshift": "ShiftLeft",
    "rshift": "ShiftRight",
    "alt": "AltLeft",
    "ctrl": "ControlLeft",
    "control": "ControlLeft",
    "lctrl": "ControlLeft",
    "rctrl": "ControlRight",
    ",": "Comma",
    ".": "Period",
    "/": "Slash",
    ";": "Semicolon",
}
_DEVICES = {"click": "mouse", "mouse": "mouse", "touch": "touch", "tap": "touch"}
_EXAMPLES = (
    'a key such as "Space", "ArrowLeft" or "a"; "click" or "touch", alone or with a place as in '
    '"click 240,160" or "click #start"; "pointer left", "pointer 240,160" or "swipe left"'
)


class Gesture(NamedTuple):
    press: Sequence[Event] = ()
    release: Sequence[Event] = ()
    heading: tuple[int, int] = (0, 0)
    """Where it moves the pointer for as long as it is held."""


def key_named(name: str) -> str | None:
    """Its `KeyboardEvent.code`. It may also be spelt as a `key`, or as pygame does."""
    return _SPELLINGS.get((name.strip() or name).lower().removeprefix("k_"))


def _going_to(place: str) -> list[Event]:
    if spot := re.fullmatch(r"(\d{1,5})\s*[, ]\s*(\d{1,5})", place):
        return [("place", int(spot[1]), int(spot[2]))]
    return [("aim", place)] if place else []


def gesture_of(name: str) -> Gesture:
    if key := key_named(name):
        return Gesture([("key", key, True)], [("key", key, False)])
    verb, _, rest = name.strip().partition(" ")
    verb, rest = verb.lower(), rest.strip()
    heading = DIRECTIONS.get(rest.lower())
    if verb in ("pointer", "mouse") and rest:
        return Gesture(heading=heading) if heading else Gesture(_going_to(rest))
    if verb == "swipe" and heading:
        stroke = [("nudge", heading[0] * _SWIPE / 2, heading[1] * _SWIPE / 2)] * 2
        return Gesture([("centre",), ("touch", True), *stroke, ("touch", False)])
    if device := _DEVICES.get(verb):
        return Gesture([*_going_to(rest), (device, True)], [(device, False)])
    raise Refusal(f"{name[:60]!r} is no input; give {_EXAMPLES}")


def pause_of(step: str) -> int | None:
    """The milliseconds of a step of `start` such as "wait 500" or "wait 2 s"."""
    if not (pause := re.fullmatch(r"\s*wait\s+(\d+(?:\.\d+)?)\s*(ms|s)?\s*", step.lower())):
        return None
    if (ms := float(pause[1]) * (1_000 if pause[2] == "s" else 1)) > _LONGEST_WAIT_MS:
        raise Refusal(f"{step[:60]!r} is longer than {_LONGEST_WAIT_MS // 1_000} s")
    return round(ms)


def opening(start: Sequence[str], step_ms: float) -> list[Sequence[Event]]:
    """The events of each step that gets a game past its title, which has time to appear first."""
    steps: list[Sequence[Event]] = []
    for name in start:
        pause = pause_of(name)
        if pause is None:
            pause, gesture = _BETWEEN_MS if steps else _TITLE_MS, gesture_of(name)
            held = [gesture.press, *[()] * (_HELD_STEPS - 1), gesture.release, ()]
        else:
            held = []
        steps += [*[()] * round(pause / step_ms), *held]
    return steps


class Hands:
    def __init__(self, buttons: Sequence[str], step_ms: float) -> None:
        self._gestures = [(1 << n, gesture_of(name)) for n, name in enumerate(buttons)]
        self._stride = step_ms / _CROSSING_MS
        self._known: dict[tuple[int, int], list[Event]] = {}

    def _events(self, before: int, now: int) -> list[Event]:
        events: list[Event] = []
        for bit, gesture in self._gestures:
            events += gesture.release if bit & before & ~now else ()
        for bit, gesture in self._gestures:
            events += gesture.press if bit & now & ~before else ()
        dx, dy = (sum(g.heading[n] for bit, g in self._gestures if bit & now) for n in (0, 1))
        return [("nudge", dx * self._stride, dy * self._stride), *events] if dx or dy else events

    def events(self, held: int, inputs: Sequence[int]) -> list[list[Event]]:
        """Those of each step, where `held` was the input before the first."""
        changes = list(zip([held, *inputs], inputs, strict=False))
        for change in set(changes) - self._known.keys():
            self._known[change] = self._events(*change)
        return [self._known[change] for change in changes]
