"""The children who share this device, and where each one's saves are kept."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from playproof.catalog import LEARNING
from playproof.core.page import Storage
from playproof.core.saves import Data, Save

KEY = "playproof.profiles"
FORMAT = 1
MAX_NAME = 12

AVATARS = {
    "panda": "熊猫",
    "rabbit-face": "小兔",
    "tiger-face": "小虎",
    "fox": "狐狸",
    "frog": "青蛙",
    "cat-face": "小猫",
    "dog-face": "小狗",
    "monkey-face": "小猴",
    "lion": "狮子",
    "koala": "考拉",
    "pig-face": "小猪",
    "unicorn": "独角兽",
    "owl": "猫头鹰",
    "octopus": "章鱼",
    "spouting-whale": "鲸鱼",
    "t-rex": "恐龙",
}
"""By their name in Fluent Emoji Flat. No two children share one, so no more can play."""

_FIRST = 1
_NUMBER = "[1-9][0-9]{0,8}"
_LATER = "playproof.child-"


class Profile(NamedTuple):
    number: int
    avatar: str
    name: str = ""

    @property
    def label(self) -> str:
        return self.name or AVATARS[self.avatar]

    @property
    def picture(self) -> str:
        """From any page but the home page."""
        return f"../avatars/{self.avatar}.svg"

    def key(self, save: str) -> str:
        """The first child's are the keys from before there were profiles, so nothing is moved."""
        return f"playproof.{save}" if self.number == _FIRST else f"{_LATER}{self.number}.{save}"


FIRST_CHILD = Profile(_FIRST, next(iter(AVATARS)))


def _is_sound(data: Data) -> bool:
    children = data.get("children", {})
    return (
        all(type(data.get(key, 0)) is int for key in ("last", "issued"))
        and 0 <= data.get("issued", 0) < 10**8
        and isinstance(children, dict)
        and all(
            re.fullmatch(_NUMBER, number)
            and isinstance(child, dict)
            and child.get("avatar") in list(AVATARS)
            and isinstance(child.get("name"), str)
            for number, child in children.items()
        )
    )


class Profiles:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._save = Save(storage, KEY, FORMAT, _is_sound)
        self.all: list[Profile] = []
        """Never empty."""
        self.refresh()

    @property
    def notice(self) -> str | None:
        return self._save.notice

    @property
    def last(self) -> Profile:
        """The child who played last."""
        return self.find(self._save.data.get("last", 0)) or self.all[0]

    @property
    def free_avatars(self) -> list[str]:
        return [name for name in AVATARS if all(name != child.avatar for child in self.all)]

    def find(self, number: int) -> Profile | None:
        return next((child for child in self.all if child.number == number), None)

    def refresh(self) -> None:
        """Saves whose child is not listed, as after damage to the list, get a profile again."""
        self._save.refresh()
        listed = self._save.data.get("children", {})
        self.all = [Profile(int(n), each["avatar"], each["name"]) for n, each in listed.items()]
        for number in sorted(self._with_saves() or (() if listed else [_FIRST])):
            if not self.find(number):
                self.all.append(Profile(number, (self.free_avatars or [*AVATARS])[0]))
        self.all.sort()

    def _with_saves(self) -> set[int]:
        numbers = set()
        with suppress(OSError):
            for key in self._storage.keys("playproof."):
                if later := re.match(rf"{_LATER}({_NUMBER})\.", key):
                    numbers.add(int(later[1]))
                elif key.split(".")[1] in LEARNING:
                    numbers.add(_FIRST)
        return numbers

    def _change(self, change: Callable[[Data], object]) -> None:
        known = {str(each.number): {"avatar": each.avatar, "name": each.name} for each in self.all}

        def apply(data: Data) -> None:
            data["children"] = known | data.get("children", {})
            change(data)

        self._save.update(apply)
        self.refresh()

    def choose(self, child: Profile) -> None:
        if child != self.last:
            self.refresh()
            self._change(lambda data: data.update(last=child.number))

    def keep(self, child: Profile) -> None:
        self.refresh()
        entry = {"avatar": child.avatar, "name": " ".join(child.name.split())[:MAX_NAME]}
        self._change(lambda data: data["children"].update({str(child.number): entry}))

    def add(self, avatar: str) -> Profile:
        """A number is never used twice, so a tab left open cannot write into a newcomer's saves."""
        self.refresh()
        child = Profile(max(self.all[-1].number, self._save.data.get("issued", 0)) + 1, avatar)
        self._change(lambda data: data.update(issued=child.number))
        self.keep(child)
        return child

    def remove(self, child: Profile) -> None:
        """With all of the child's saves. It raises `OSError` where storage is blocked."""
        self.refresh()
        for game in LEARNING:
            for key in self._storage.keys(child.key(game)):
                self._storage.remove(key)
        self._change(lambda data: data["children"].pop(str(child.number), None))
