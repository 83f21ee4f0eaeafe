"""How a learning game's lists are made: the `AUTHORING` of its `authoring/kit.py`."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, NamedTuple, Protocol

from htpy import Node

from playproof.catalog import LEARNING, package_of
from playproof.core.page import Device, Input
from playproof.grownups.lists.preview import Preview
from playproof.grownups.reading.sheet import Sheet
from playproof.learning.sharing.lists import OwnList, game_of


class Editor(Protocol):
    @property
    def problem_rows(self) -> Sequence[int]: ...

    @property
    def unconfirmed(self) -> int:
        """How many proposals the teacher has yet to accept."""

    @property
    def summary(self) -> str:
        """Of the list so far, if that is quick to say."""

    def show_problems(self) -> None: ...

    def handle(self, event: Input) -> bool: ...

    def draw(self) -> Node: ...

    def result(self, name: str) -> OwnList | None: ...

    def work(self) -> object:
        """All that the teacher has done, as the `Authoring`'s `work`."""


class Material(NamedTuple):
    """A file beside the grown-ups' page, without which no row can be understood."""

    path: str
    noun: str
    read: Callable[[str], object]
    """It raises `ValueError` if the text is anything else."""


class Authoring(NamedTuple):
    noun: str
    purpose: str
    """It completes "make this week's ... into a list"."""
    example: str
    columns: str
    """Which columns of its template must be filled in."""
    glimpse: Callable[[Any], Node]
    """Of a list, for its card."""
    work: type
    """The dataclass in which a draft is stored."""
    editor: Callable[[Device, Any, Any], Editor]
    """From a `Sheet`, a list or a `work`, and from the material."""
    preview: Callable[[Sheet, str, Any], Preview]
    material: Material | None = None
    knows_topic: Callable[[str], object] = lambda _: False
    """Whether a heading in a file names one of the game's own categories."""


def authoring_of(kind: str) -> Authoring:
    authoring: Authoring = import_module(f"{package_of(game_of(kind))}.authoring.kit").AUTHORING
    return authoring


def kinds_on(device: Device) -> list[str]:
    return [kind for game, kind in LEARNING.items() if game in device.games]


def is_known_topic(name: str) -> bool:
    return any(authoring_of(kind).knows_topic(name) for kind in LEARNING.values())
