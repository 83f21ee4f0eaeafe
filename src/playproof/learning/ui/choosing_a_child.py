"""Who is playing? A learning game asks as it opens, if the device has several children."""

from typing import TypeVar

from htpy import Element, Node, a, button, h1, img, li, p, section, span, ul

from playproof.catalog import GROWNUPS
from playproof.core.markup import layers
from playproof.core.page import (
    Device,
    Drag,
    Fetched,
    Input,
    Key,
    Layers,
    Tap,
    Visibility,
    Visit,
)
from playproof.core.screens import Router, StillScreen
from playproof.learning.format_1 import upgrade
from playproof.learning.learner import Learner
from playproof.learning.opening import open_store
from playproof.learning.record.profiles import AVATARS, Profile, Profiles
from playproof.learning.sharing.shelf import Shelf
from playproof.learning.subject import Subject

_FEW = 6
_Screen = TypeVar("_Screen", bound=StillScreen)


def who_button(child: Profile) -> Element:
    return button("#who.who", data_tap="who", aria_label=f"现在是{child.label}在玩，点一下换人")[
        img(src=child.picture, alt="", draggable="false")
    ]


def _face(tap: str, child: Profile, *, is_first: bool) -> Element:
    return li[
        button(id=tap.replace(" ", "-"), data_tap=tap, data_autofocus=is_first)[
            span(".face")[img(src=child.picture, alt="", draggable="false")],
            span(".label")[child.label],
        ]
    ]


class ChildRouter(Router[_Screen]):
    """A router that shows its screens only to a child whom it knows."""

    def __init__(self, device: Device, subject: Subject, *, asks: bool) -> None:
        """Unless it `asks`, as for a replay, the child who played last is let in."""
        self._device = device
        self._subject, self._store = subject, open_store(device, [subject])
        self._profiles = Profiles(self._store)
        self._shelf = Shelf(self._store)
        self._learners: dict[int, Learner] = {}
        self._route, self._is_hidden, self._day = "", False, device.today()
        self._heard: list[Tap] = []
        """What was heard before anyone had said who is playing."""
        self._admit(self._profiles.last)
        self._is_asking = asks and len(self._profiles.all) > 1

    def _welcome(self) -> None:
        """`_learner` is new. A `Visit` follows before any input but `Fetched`."""
        raise NotImplementedError

    def _react(self, event: Input) -> bool:
        raise NotImplementedError

    def _admit(self, child: Profile) -> None:
        self._is_asking = self._is_adding = False
        if child.number not in self._learners:
            self._learners[child.number] = Learner(
                self._device, self._store, child, self._subject, self._shelf
            )
        self._learner = self._learners[child.number]
        self._learner.profile = child
        self._welcome()

    def _choose(self, child: Profile) -> None:
        self._profiles.choose(child)
        self._admit(child)
        self._react(Visit(self._route))
        while self._heard:
            self._react(self._heard.pop(0))

    def handle(self, event: Input) -> bool:
        match event:
            case Visit(route):
                self._route, self._day = route, self._device.today()
                self._learner.write_time()
            case Visibility(hidden):
                self._is_hidden = hidden
                self._learner.write_time()
                upgrade(self._store, [self._subject], self._device.today())
                self._profiles.refresh()  # The child may have been removed in another tab.
                self._is_asking |= not self._profiles.find(self._learner.profile.number)
                if self._day != self._device.today() and not (hidden or self.replay()):
                    self.handle(Visit(self._route))  # More has fallen due overnight.
            case Tap() | Drag() | Key():
                self._learner.stir()
        if self._is_asking and not isinstance(event, Fetched):
            return self._answer(event)
        if event == Tap("who"):
            self._profiles.refresh()
            self._is_asking = True
            return True
        return self._react(event)

    def _answer(self, event: Input) -> bool:
        match event:
            case Tap("child", number) if child := self._profiles.find(int(number)):
                self._choose(child)
            case Tap("avatar", avatar) if self._is_adding:
                self._choose(self._profiles.add(avatar))
            case Tap("heard"):
                self._heard.append(event)
            case Tap("newcomer"):
                self._is_adding = not self._is_adding
            case Key("escape") if self._is_adding:
                self._is_adding = False
            case Key("escape"):
                self._choose(
                    self._profiles.find(self._learner.profile.number) or self._profiles.last
                )
            case _:
                return False
        return True

    def render(self) -> Layers:
        if not self._is_asking:
            return super().render()
        profiles, free = self._profiles, self._profiles.free_avatars
        aside: Node
        if self._is_adding:
            faces = [_face(f"avatar {x}", Profile(0, x), is_first=x == free[0]) for x in free]
            aside = button("#no-newcomer.aside", data_tap="newcomer")["不加了"]
        else:
            faces = [
                _face(f"child {x.number}", x, is_first=x == profiles.last) for x in profiles.all
            ]
            if len(faces) < len(AVATARS):
                plus = span(".face", aria_hidden="true")["+"]
                faces.append(
                    li[button("#newcomer", data_tap="newcomer")[plus, span(".label")["新朋友"]]]
                )
            aside = a(".aside", href=f"../{GROWNUPS}/")["家长和老师"]
        screen = section("#children", class_={"many": len(faces) > _FEW})[
            h1(".logo")["选一个头像" if self._is_adding else "谁来玩？"],
            ul[faces],
            aside,
            profiles.notice and p(".aside", role="status")[profiles.notice],
        ]
        return layers({"children": screen})
