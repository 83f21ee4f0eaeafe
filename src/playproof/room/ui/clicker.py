"""A presenter's clicker. Only two of its buttons can be relied on, so they reach every control:
the one that turns back moves a mark round the controls, and the one that goes on presses it."""

from collections.abc import Sequence
from typing import NamedTuple

from htpy import Attribute, Element, b, button, kbd, p, span

from playproof.core.page import Device, Input, Key, KeyUp, Tap

_MOVE = ("pageup", "arrowleft", "arrowup")
_PRESS = ("pagedown", "arrowright", "arrowdown", " ", "enter")
_SAY = ("b", ".")
"""What the button that blanks a slide sends."""
_SLIDE_SHOW = ("f5", "escape")
"""One button sends these by turns. Left to the browser, the first would reload the page."""


class Stop(NamedTuple):
    """A control that the mark stops at."""

    tap: str
    name: str
    """What pressing it does."""


def _id_of(tap: str) -> str:
    return tap.replace(" ", "-")


class Clicker:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._held: str | None = None
        self.mark = ""
        """The `tap` of the marked control, if one is."""

    def put(self, tap: str) -> None:
        """The focus follows, since Enter and the space bar press whatever has it."""
        self.mark = tap
        self._device.focus(_id_of(tap) or "stage")

    def read(self, event: Input, stops: Sequence[Stop]) -> Input | None:
        """A key becomes the `Tap` that it stands for, or `None` if it has been dealt with here."""
        taps = [each.tap for each in stops]
        match event:
            case KeyUp():
                self._held = None
            case Key(key) if key == self._held or key in _SLIDE_SHOW:
                pass  # An arrow key repeats, and would race through the questions.
            case Key(key) if key in _SAY:
                return Tap("say")
            case Key(key) if key in _MOVE + _PRESS:
                self._held = key if key.startswith("arrow") else None
                place = taps.index(self.mark) if self.mark in taps else -1
                if key in _PRESS and place >= 0:
                    return Tap(*self.mark.split())
                self.put(taps[(place + 1) % len(taps)])
            case _:
                return event
        return None

    def control(self, tap: str, class_: str = "", **more: Attribute) -> Element:
        looks: list[str | dict[str, bool]] = [class_, {"marked": tap == self.mark}]
        return button(id=_id_of(tap), class_=looks, type="button", data_tap=tap, **more)

    def legend(self, stops: Sequence[Stop]) -> Element:
        pressing = next((each.name for each in stops if each.tap == self.mark), "开始选")
        return p("#legend")[
            len(stops) > 1 and span[kbd["上一页"], "移动黄框"], span[kbd["下一页"], b[pressing]]
        ]
