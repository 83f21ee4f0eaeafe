"""Choosing keys for a game's buttons from their names. A key is a `KeyboardEvent.code`."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

_DIRECTIONS = {
    "left": ("ArrowLeft", "KeyA"),
    "right": ("ArrowRight", "KeyD"),
    "up": ("ArrowUp", "KeyW"),
    "down": ("ArrowDown", "KeyS"),
}
_COMPASS = {"west": "left", "east": "right", "north": "up", "south": "down"}
_NAMED = {
    "space": "Space",
    "enter": "Enter",
    "shift": "ShiftLeft",
    **{letter.lower(): f"Key{letter}" for letter in ascii_uppercase},
    **{digit: f"Digit{digit}" for digit in "0123456789"},
}
# P, R and N are left for the page, which pauses, restarts and draws a new seed with them.
_SPARE = ("Space", *(_NAMED[name] for name in "zxcvbjkl1234567890qefghimotuy"))
ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}


def direction_of(button: str) -> str | None:
    """The direction in a name such as `left`, `move_left`, `ArrowLeft` or `west`."""
    words = (word.lower() for word in re.findall("[A-Z]?[a-z]+|[A-Z]+", button))
    return next((way for word in words if (way := _COMPASS.get(word, word)) in _DIRECTIONS), None)


def keys_for(buttons: Sequence[str]) -> dict[str, list[str]]:
    """No key serves two buttons. Of two that go left, the first gets the arrow and the second A."""
    keys: dict[str, list[str]] = {button: [] for button in buttons}

    def give(button: str, choices: Sequence[str]) -> None:
        taken = {key for given in keys.values() for key in given}
        keys[button] += [key for key in choices if key not in taken][:1]

    for button in buttons:
        give(button, [key for name, key in _NAMED.items() if name == button.lower()])
    for _ in ("arrows", "letters"):
        for button in buttons:
            give(button, _DIRECTIONS.get(direction_of(button) or "", ()))
    for button in buttons:
        give(button, () if keys[button] else _SPARE)
    return keys


def label_of(key: str) -> str:
    if key.startswith("Arrow"):
        return ARROWS[key.removeprefix("Arrow").lower()]
    return key.removeprefix("Key").removeprefix("Digit").removesuffix("Left")
