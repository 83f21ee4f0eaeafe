"""What a learning game registers, as the `SUBJECT` of its `subject.py`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple, Protocol, Self

from playproof.catalog import LEARNING, package_of
from playproof.core.versions import Data
from playproof.learning.storage.formats import Format


class Results(Protocol):
    """The shape of a game's own save, for one child."""

    def merge(self, other: Self, *, is_past: bool) -> None:
        """Take in the same child's results. Doing it again changes nothing.

        If they are these results as they once were, what has been cleared since stays cleared.
        """

    def rename(self, ids: Mapping[str, str]) -> None:
        """Some items and levels have new ids."""

    def in_words(self) -> str:
        """How far the child has got, or nothing."""


class Label(NamedTuple):
    """An item, as a grown-up knows it."""

    text: str
    note: str = ""
    """A word's meaning, or a couplet's source."""
    picture: str = ""
    """Its address, from any page but the home page."""


Labeller = Callable[[str], Label | None]
"""It gives `None` for an item whose list has been deleted."""


class ReportCard(NamedTuple):
    title: str
    quiz_time: str
    """What counts as time spent answering."""
    labeller: Callable[[str, Iterable[Any]], Labeller]
    """From the text of `source` and the device's lists. It may raise `InputError`."""
    source: str = ""
    """A file beside the game's page that the labels need."""
    has_long_labels: bool = False
    font: str = ""
    """The one of the site's fonts that has the labels' characters."""


class Subject(NamedTuple):
    game: str
    results: Format[Any]
    """Its shape is a `Results`."""
    lists: Format[Any]
    """Its shape is an `OwnList`. The package `authoring` makes them."""
    report: ReportCard
    lends: Sequence[str]
    """The files and folders beside its page that the grown-ups' page uses."""
    rounds_in_format_1: Callable[[Data], Mapping[str, Data]] = lambda _: {}
    """The replays of unfinished rounds, by name, that a save of format 1 held."""


def subject_of(game: str) -> Subject:
    subject: Subject = import_module(f"{package_of(game)}.subject").SUBJECT
    return subject


def every_subject() -> list[Subject]:
    """A game's own page has only its own."""
    return list(map(subject_of, LEARNING))
