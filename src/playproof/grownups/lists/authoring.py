"""How a learning game's lists are made: the `AUTHORING` of its `authoring/kit.py`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple, Protocol

from htpy import Node

from playproof.catalog import LEARNING, package_of
from playproof.core.page import Device, Input
from playproof.grownups.files.remarks import Remark
from playproof.grownups.files.values import Row
from playproof.learning.sharing.lists import OwnList, game_of


class Item(Protocol):
    """One row, understood. It is a named tuple, so that a draft can store it."""

    @property
    def row(self) -> int: ...

    @property
    def remarks(self) -> Sequence[Remark]: ...

    @property
    def unconfirmed(self) -> int:
        """How many proposals the teacher has yet to accept."""


class Maker(Protocol):
    """From rows to a list, with nothing of the page."""

    @property
    def evidence(self) -> Mapping[str, Iterable[str]]:
        """Some fields of the reader's `Knowledge`."""

    def read(self, row: Row) -> Any: ...

    def reopen(self, own: Any) -> Sequence[Any]: ...

    def compare(self, items: Sequence[Any]) -> Iterable[Remark]:
        """What only shows between rows, such as a repeat."""

    def gather(self, items: Sequence[Any]) -> tuple[OwnList, Sequence[str]]:
        """The list of these usable rows, with no name yet, and notes on it."""

    def describe(self, item: Any) -> tuple[Sequence[str], Mapping[str, object]]:
        """The lines and the JSON that `playproof pack` gives."""


class Forms(Protocol):
    """The rows of one kind on the page. They change the worksheet that they were given."""

    def draw(self, item: Any, remarks: Node, toggle: Node) -> Node: ...

    def above(self, shown: Sequence[int]) -> Node: ...

    def handle(self, event: Input, shown: Sequence[int]) -> bool: ...

    def open(self, row: int | None) -> None:
        """Put the cursor in a new row, or close whatever is open."""


class Authoring(NamedTuple):
    noun: str
    one: str
    """As in "add one ..."."""
    purpose: str
    """It completes "make this week's ... into a list"."""
    example: str
    columns: str
    """Which columns of its template must be filled in."""
    hint: str
    rows_a_page: int
    glimpse: Callable[[Any], Node]
    """Of a list, for its card."""
    materials: Sequence[str]
    """The files, beside the grown-ups' page, without which no row can be understood."""
    item: type
    maker: Callable[..., Maker]
    """From the `Script` and the materials' texts. It raises `ValueError` if they are not."""
    forms: Callable[[Device, Any], Forms]
    built: Sequence[tuple[str, Callable[[], str]]] = ()
    """The materials that are made from content as the site is built, and their makers."""


def authoring_of(kind: str) -> Authoring:
    authoring: Authoring = import_module(f"{package_of(game_of(kind))}.authoring.kit").AUTHORING
    return authoring


def no_game_for(kind: str) -> str:
    noun = authoring_of(kind).noun
    return f"这是{noun}学习单，可是这个网站没有{noun}游戏。"


def kinds_on(device: Device) -> list[str]:
    return [kind for game, kind in LEARNING.items() if game in device.games]
