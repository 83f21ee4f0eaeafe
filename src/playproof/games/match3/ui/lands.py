"""A category or a unit as a land on the road, and where on the road the child stands."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from playproof.games.match3.book_pack import Textbook, Unit
from playproof.games.match3.meaning_tiles import meaning_on
from playproof.games.match3.stars import MOST_STARS
from playproof.games.match3.ui.progress import Progress
from playproof.games.match3.ui.scenery import SCENES, scene_of
from playproof.games.match3.words import Level, Word, vocabulary

_TELLING_WORDS = 3
"""A unit with so many words of one category takes that category's scenery."""


class Land(NamedTuple):
    id: str
    """Its address."""
    name: str
    picture: str
    scene: str
    levels: Sequence[Level]
    words: Mapping[str, Word]
    """By id. They include those of its levels."""
    taught: Sequence[str]
    """The ids of its own words. A unit's levels may borrow others."""
    number: int = 0
    """A unit's. A category has none."""
    unplayed: Sequence[Word] = ()

    @property
    def title(self) -> str:
        return f"Unit {self.number} {self.name}" if self.number else self.name


@cache
def topic_lands() -> Sequence[Land]:
    words = vocabulary().words
    return [
        Land(
            *(each.id, each.name, each.picture, scene_of(each.id), each.levels, words),
            taught=[key for key, word in words.items() if word.category == each.id],
        )
        for each in vocabulary().categories.values()
    ]


def faces_of(book: Textbook, unit: Unit) -> list[str]:
    """Its own words come before those that its levels borrow, and pictures before meanings."""
    words = sorted(
        book.words_of(unit), key=lambda e: (bool(meaning_on(e.picture)), e.category != unit.id)
    )
    return [*dict.fromkeys(each.picture for each in words)]


def book_lands(book: Textbook) -> Sequence[Land]:
    """No two have the same scenery, while there is another to give."""
    known, lands = vocabulary().words, list[Land]()
    for unit in book.units:
        topics = Counter(known[key].category for key in unit.taught if key in known)
        fitting = [scene_of(topic) for topic, n in topics.most_common() if n >= _TELLING_WORDS]
        turn = (book.title.grade * 2 + book.title.term + unit.number * 2) % len(SCENES)
        scenes = [*fitting, *[*SCENES][turn:], *SCENES]
        scene = min(scenes, key=[each.scene for each in lands].count)
        face = faces_of(book, unit)[0]
        own = (unit.levels, book.words, unit.taught, unit.number, unit.unplayed)
        lands.append(Land(unit.id, unit.name, face, scene, *own))
    return lands


def following(lands: Sequence[Land], level: str) -> Level | None:
    levels = [each for land in lands for each in land.levels]
    return dict(zip((each.id for each in levels), levels[1:], strict=False)).get(level)


def is_done(land: Land, progress: Progress) -> bool:
    return all(progress.has_won(each.id) for each in land.levels)


def next_level(land: Land, progress: Progress) -> Level:
    """The first that is not won; or else the first that has a star still to give."""
    return min(
        land.levels, key=lambda e: (progress.has_won(e.id), progress.stars(e.id) == MOST_STARS)
    )


def current_land(lands: Sequence[Land], progress: Progress) -> Land:
    """Where the child last tried a new level, or the first one after it that is not done."""
    places = {level.id: n for n, land in enumerate(lands) for level in land.levels}
    at = next((places[key] for key in reversed(progress.played) if key in places), 0)
    return next((e for e in (*lands[at:], *lands) if not is_done(e, progress)), lands[at])
