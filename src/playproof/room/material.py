"""What a learning game registers for the room. The room knows a game in no other way.

The game's package `room` has `material.py` with a `MATERIAL`, and `listing.py` with `files()`,
which go into a folder of the game's name beside the room's page. One of them is `room.css`.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from importlib import import_module
from random import Random
from typing import NamedTuple

from htpy import Node

from playproof.catalog import package_of
from playproof.core.randomness import stream
from playproof.homework.assignment import Part
from playproof.homework.offer import Texts
from playproof.homework.sheet import needs_of, sheet_of

LETTERS = "ABCD"
"""They name a question's options, on the screen and on paper."""


class Chosen(NamedTuple):
    part: Part
    ids: Collection[str]
    """Of those of its items that are to be asked."""


class Spoken(NamedTuple):
    word: str
    clip: str
    """Its address, or nothing if it has not been recorded."""
    meaning: str


class Option(NamedTuple):
    face: Node
    name: str
    """For screen readers. It never gives the answer away."""


class Card(NamedTuple):
    """A question for the projector. It is drawn many times, so no generator may be in it."""

    name: str
    """As the list of what to look at again has it."""
    asked: Node
    """A question that is spoken has nothing here."""
    answered: Node
    options: Sequence[Option]
    answer: int
    spoken: Spoken | None = None
    files: Sequence[str] = ()
    """The addresses of its pictures."""


class Exercise(NamedTuple):
    """A game's section of a printed sheet."""

    heading: str
    instruction: str
    questions: Node
    key: Node
    script: Sequence[Spoken] = ()
    """What is read aloud for its questions, in their order."""


class Material(NamedTuple):
    """Whatever reads `Texts` raises `InputError` if one is damaged."""

    cards: Callable[[Sequence[Chosen], Texts, Random], Sequence[Card]]
    exercise: Callable[[Sequence[Chosen], Texts, int, str], Exercise]
    """The same version, from 0, and the same style always give the same one."""
    styles: Mapping[str, str] = {}
    """The names of the ways in which its exercise can be set, by id. The first is the usual one."""
    needs: Sequence[str] = ()
    """Files to fetch, besides those that homework does."""


def material_of(game: str) -> Material:
    material: Material = import_module(f"{package_of(game)}.room.material").MATERIAL
    return material


def _games_in(parts: Sequence[Part]) -> list[str]:
    return list(dict.fromkeys(each.game for each in parts))


def files_for(parts: Sequence[Part]) -> list[str]:
    return needs_of(parts) + [path for game in _games_in(parts) for path in material_of(game).needs]


class Selection:
    """What the teacher chose. It has the very items that the same choice has as a homework."""

    def __init__(self, title: str, parts: Sequence[Part], texts: Texts) -> None:
        """It raises `InputError`, in words for the page."""
        sheet = sheet_of(parts, texts)
        self.title, self._texts = title, texts
        self.names = [name for _, name in sheet.parts]
        self._chosen: dict[str, list[Chosen]] = {}
        for place, part in enumerate(parts):
            if ids := {row.id for row in sheet.rows if row.part == place}:
                self._chosen.setdefault(part.game, []).append(Chosen(part, ids))

    @property
    def styles(self) -> dict[str, str]:
        return {k: name for game in self._chosen for k, name in material_of(game).styles.items()}

    def cards(self, seed: int) -> list[Card]:
        """Shuffled. The games take turns by pairs, so that both teams get as many of each."""
        random, pairs, odd = stream(seed, "cards"), list[Sequence[Card]](), list[Card]()
        for game, chosen in self._chosen.items():
            cards = list(material_of(game).cards(chosen, self._texts, random))
            random.shuffle(cards)
            odd += [cards.pop()] if len(cards) % 2 else []
            pairs += (cards[at : at + 2] for at in range(0, len(cards), 2))
        random.shuffle(pairs)
        return [card for pair in pairs for card in pair] + odd

    def exercises(self, version: int, style: str) -> Iterator[Exercise]:
        for game, chosen in self._chosen.items():
            yield material_of(game).exercise(chosen, self._texts, version, style)
