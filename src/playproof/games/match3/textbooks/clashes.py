"""Which two entries may not share a board, because a child who knows both could still be unsure."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import combinations, product
from typing import Any

from playproof.core.codec import require
from playproof.games.match3.glosses import senses_in
from playproof.games.match3.picture_tables import picture_tables
from playproof.games.match3.textbooks.books import Entry, picture_of, read_toml
from playproof.games.match3.textbooks.sounds import sound_alike
from playproof.games.match3.words import CONTENT, items_of, vocabulary, word_lists

GROUPS = CONTENT / "alike" / "groups.toml"
Pairs = set[frozenset[str]]


def _pairs(groups: Iterable[Iterable[str]]) -> Pairs:
    return {frozenset(pair) for group in groups for pair in combinations(group, 2)}


def _parse_groups(data: Mapping[str, Any]) -> dict[str, Pairs]:
    listed = {way: _pairs(word_lists(data, f"{way}s_alike")) for way in ("sound", "look", "mean")}
    for table in items_of(require(data, "could_name", list), dict, "could_name"):
        words, tiles = (items_of(require(table, key, list), str, key) for key in ("words", "tiles"))
        listed["mean"] |= _pairs(product(words, tiles))
    return listed


@cache
def listed_pairs() -> Mapping[str, Pairs]:
    """The ids that "sound", "look" or "mean" alike by `GROUPS` or by the categories' groups."""
    listed = read_toml(GROUPS, _parse_groups)
    for way, groups in vocabulary().alike.items():
        listed[way] |= _pairs(groups)
    return listed


@cache
def _meanings(entry: Entry) -> frozenset[str]:
    return frozenset(key for sense in senses_in(entry.meaning) for key in sense)


@cache
def clash(one: Entry, other: Entry) -> str:
    """How they are alike: "sound", "look" or "mean". It is empty if they may share a board."""
    listed, ids = listed_pairs(), frozenset((one.id, other.id))
    spellings = frozenset((one.spoken, other.spoken))
    if spellings in listed["sound"] or sound_alike(one.spoken, other.spoken):
        return "sound"
    if ids in listed["mean"] or _meanings(one) & _meanings(other):
        return "mean"
    if ids in listed["look"] or picture_tables().look_alike(picture_of(one), picture_of(other)):
        return "look"
    return ""
