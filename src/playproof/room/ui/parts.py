"""The small pieces that the room's screens share."""

from enum import StrEnum
from typing import NamedTuple

from htpy import Element, VoidElement, a, button, img

from playproof.catalog import GROWNUPS
from playproof.core.markup import icon
from playproof.core.page import Device
from playproof.room.links import route_of
from playproof.room.material import Selection

TITLE = "课堂"
PICKER = f"../{GROWNUPS}/#classes"


class Prop(StrEnum):
    PANDA = "panda"
    TIGER = "tiger-face"
    TROPHY = "trophy"
    CROWN = "crown"
    POPPER = "party-popper"
    EYES_SHUT = "see-no-evil-monkey"


class Visiting(NamedTuple):
    """All that a screen works with."""

    device: Device
    selection: Selection
    choice: str
    """As the address has it."""

    def link(self, view: str, settings: str = "") -> str:
        return f"#{route_of(view, settings, self.choice)}"


def picture(name: str, class_: str = "") -> VoidElement:
    return img(class_=class_ or None, src=f"pictures/{name}.svg", alt="", draggable="false")


def back_link(href: str = PICKER, name: str = "选别的内容") -> Element:
    return a("#back.plain", href=href)[f"‹ {name}"]


def fullscreen_button() -> Element:
    """`fullscreen.js` answers it, and shows it only where the browser can fill the screen."""
    return button("#fullscreen.plain", type="button")[icon("fullscreen"), "全屏"]
