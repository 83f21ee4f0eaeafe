"""The children who share this device, and where each one's saves are kept."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from playproof.core.page import Storage
from playproof.learning.items import new_id
from playproof.learning.storage.formats import Format
from playproof.learning.storage.saves import Save
from playproof.learning.storage.shapes import Rule, between

KEY = "profiles"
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

_CHILD = re.compile(r"child-([1-9][0-9]{0,8})\.")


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
        return f"child-{self.number}.{save}"


FIRST_CHILD = Profile(1, next(iter(AVATARS)))


@dataclass
class Child:
    avatar: Annotated[str, Rule(AVATARS.__contains__, "不认识")]
    name: str
    marks: list[str] = field(default_factory=list)
    """Two profiles that share one are the same child's, whatever their numbers and names."""
    is_removed: bool = False


@dataclass
class Roster:
    last: int = 0
    issued: Annotated[int, between(0, 10**8)] = 0
    children: dict[Annotated[int, between(1, 10**9 - 1)], Child] = field(default_factory=dict)


FORMAT = Format(Roster)


def number_in(key: str) -> int | None:
    """Of the child whose save this is."""
    return int(found[1]) if (found := _CHILD.match(key)) else None


class Profiles:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.save = Save(storage, KEY, FORMAT)
        self.all: list[Profile] = []
        """Never empty."""
        self.removed: list[Profile] = []
        """Their saves are all still there."""
        self.refresh()

    @property
    def notice(self) -> str | None:
        return self.save.notice

    @property
    def last(self) -> Profile:
        """The child who played last."""
        return self.find(self.save.data.last) or self.all[0]

    @property
    def free_avatars(self) -> list[str]:
        return [name for name in AVATARS if all(name != child.avatar for child in self.all)]

    def find(self, number: int) -> Profile | None:
        return next((child for child in self.all if child.number == number), None)

    @property
    def is_vacant(self) -> bool:
        """Whether its only child is the stand-in of a device on which nobody has played."""
        child, *others = self.all
        with suppress(OSError):
            others += [child] if self._storage.keys(child.key("")) else []
        return not others and child.number not in self.save.data.children

    def marks(self, child: Profile) -> list[str]:
        entry = self.save.data.children.get(child.number)
        return entry.marks if entry else []

    def _next_number(self) -> int:
        """A number is never used twice, so a tab left open cannot write into a newcomer's saves."""
        roster = self.save.data
        return max([roster.issued, *roster.children, *(each.number for each in self.all)]) + 1

    def refresh(self) -> None:
        """Saves whose child is not listed, as after damage to the list, get a profile again."""
        self.save.refresh()
        listed, self.all, self.removed = self.save.data.children, [], []
        for number, each in sorted(listed.items()):
            group = self.removed if each.is_removed else self.all
            group.append(Profile(number, each.avatar, each.name))
        with suppress(OSError):
            numbers = {n for key in self._storage.keys("child-") if (n := number_in(key))}
            for number in sorted(numbers - listed.keys()):
                self.all.append(Profile(number, (self.free_avatars or [*AVATARS])[0]))
        self.all = sorted(self.all) or [FIRST_CHILD._replace(number=self._next_number())]

    def _change(self, change: Callable[[Roster], object]) -> None:
        self.refresh()
        known, mark = list(self.all), new_id()

        def apply(roster: Roster) -> None:
            for number, avatar, name in known:
                roster.children.setdefault(number, Child(avatar, name, [f"{mark}-{number}"]))
            change(roster)
            roster.issued = min(max([roster.issued, *roster.children]), 10**8)

        self.save.update(apply)
        self.refresh()

    def choose(self, child: Profile) -> None:
        if child != self.last:
            self._change(lambda roster: setattr(roster, "last", child.number))

    def keep(self, child: Profile, marks: Sequence[str] = ()) -> None:
        name, fresh = " ".join(child.name.split())[:MAX_NAME], new_id()
        label = name or AVATARS[child.avatar]
        taken = {each.label for each in self.all if each.number != child.number}
        if label in taken:  # A number tells two children of one name apart.
            names = (f"{label[: MAX_NAME - 2]}{n}" for n in range(2, len(taken) + 3))
            name = next(each for each in names if each not in taken)

        def change(roster: Roster) -> None:
            entry = roster.children.setdefault(child.number, Child(child.avatar, name))
            entry.avatar, entry.name = child.avatar, name
            entry.marks = list(dict.fromkeys([*entry.marks, *marks])) or [fresh]

        self._change(change)

    def _unless_taken(self, avatar: str) -> str:
        free = self.free_avatars
        return avatar if avatar in free or not free else free[0]

    def add(self, avatar: str, name: str = "", marks: Sequence[str] = ()) -> Profile:
        self.refresh()
        child = Profile(self._next_number(), self._unless_taken(avatar), name)
        self.keep(child, marks)
        return child

    def remove(self, child: Profile) -> None:
        def change(roster: Roster) -> None:
            if entry := roster.children.get(child.number):
                entry.is_removed = True

        self._change(change)

    def bring_back(self, child: Profile) -> None:
        self.refresh()
        self.all = [] if self.is_vacant else self.all
        back = child._replace(avatar=self._unless_taken(child.avatar))

        def change(roster: Roster) -> None:
            if entry := roster.children.get(child.number):
                entry.avatar, entry.is_removed = back.avatar, False

        self.save.update(change)
        self.refresh()

    def erase(self, child: Profile) -> None:
        """For good, with all of the child's saves. It raises `OSError` where storage is blocked."""
        for key in self._storage.keys(child.key("")):
            self._storage.remove(key)
        self.save.update(lambda roster: roster.children.pop(child.number, None))
        self.refresh()
