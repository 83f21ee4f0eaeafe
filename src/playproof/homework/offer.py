"""What a learning game registers for homework. Homework knows a game in no other way.

The game's package `homework` has `offer.py` with an `OFFER`, and `asking.py` with an `ASKING`.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import NamedTuple

from playproof.catalog import package_of
from playproof.core.page import Device
from playproof.core.screens import StillScreen
from playproof.homework.assignment import Part
from playproof.learning.learner import Learner

Texts = Mapping[str, str]
"""Fetched files, by their address from any page but the home page."""


class Item(NamedTuple):
    """One thing that is asked."""

    id: str
    """As in the child's journal."""
    name: str
    """A word, or a couplet with its blanks marked."""
    note: str
    """Its meaning, or its source."""
    candidates: tuple[str, ...]
    """What it may be mistaken for, as a teacher reads them."""


class Contents(NamedTuple):
    name: str
    items: Sequence[Item]
    """In an order that does not depend on how they are dealt into levels."""


class Volume(NamedTuple):
    """A textbook, or another group of things that can be set."""

    id: str
    name: str
    needs: Sequence[str]
    """The files that `Offer.choices` reads for it."""


@dataclass(frozen=True)
class Choice:
    part: Part
    name: str
    count: int
    """Of its items."""


class Offer(NamedTuple):
    """Whatever reads `Texts` raises `InputError` if one is damaged or lacks what is named."""

    title: str
    counted_as: str
    """What follows a count of items, as in 10 个单词."""
    volumes: Callable[[], Sequence[Volume]]
    choices: Callable[[str, Texts], Sequence[Choice]]
    """Of the volume with this id."""
    needs: Callable[[Part], Sequence[str]]
    contents: Callable[[Part, Texts], Contents]
    """All of the part's, whatever its `only` says."""
    on_disk: Callable[[str], str]
    """The text of a file that is needed, where there is no site to fetch it from."""


class Job(NamedTuple):
    """What a game is given to play one round of a part."""

    device: Device
    """Its paths are those beside the game's own page."""
    learner: Learner
    """The homework takes its answers from the signs that this learner is told."""
    part: Part
    texts: Texts
    unasked: Sequence[str]
    """The ids of the part's items that have no answer yet. There is at least one."""
    withheld: Collection[str]
    """Those of the whole homework. The round must not give their answers away."""
    resumes: bool
    """Whether the game's stored round of homework, if it has one, is of this job."""
    end: Callable[[bool], None]
    """The round calls it to be left, and says whether the child asked to go on."""


class Card(NamedTuple):
    """An item that a child can meet before being asked it. Paths are as in `Texts`."""

    id: str
    word: str
    clip: str
    picture: str
    meaning: str
    is_written: bool
    """Whether the picture is only the meaning, written out."""


class Asking(NamedTuple):
    stylesheets: Sequence[str]
    """Like the next three, by their path beside the game's page."""
    scripts: Sequence[str]
    lends: Sequence[str]
    """How the paths of the other files that a round uses begin."""
    emblem: str
    advice: str
    """What a child should know before starting, if anything."""
    wording: Sequence[str]
    """What it shows that the game's own page does not, for the font."""
    round_of: Callable[[Job], StillScreen]
    candidate_of: Callable[[str], str] = str
    """The candidate that an `Answer`'s `chosen` stands for."""
    cards_of: Callable[[Part, Texts], Sequence[Card]] = lambda part, texts: ()


def offer_of(game: str) -> Offer:
    offer: Offer = import_module(f"{package_of(game)}.homework.offer").OFFER
    return offer


def asking_of(game: str) -> Asking:
    asking: Asking = import_module(f"{package_of(game)}.homework.asking").ASKING
    return asking
