from itertools import pairwise

import pytest

from playproof import InputError
from playproof.games.match3.ladder import Idea, ideas_of, options_of
from playproof.games.match3.rules.shapes import SHAPES
from playproof.games.match3.textbooks.books import books
from playproof.games.match3.words import vocabulary
from tests.games.match3.scenes import SPEC

JOURNEYS = {
    "categories": vocabulary().categories.values(),
    **{key: book.units for key, book in books().items()},
}


@pytest.mark.parametrize("journey", JOURNEYS)
def test_a_journey_brings_in_every_idea_alone_and_each_unit_starts_plain(journey):
    met = set()
    for unit in JOURNEYS[journey]:
        assert options_of(unit.levels[0].id) == {}
        assert all(ideas_of(a.id) != ideas_of(b.id) for a, b in pairwise(unit.levels))
        for level in unit.levels:
            ideas = {*ideas_of(level.id)}
            assert len(ideas) == 1 or ideas <= met, level.id
            met |= ideas
    assert met == {*Idea}


def test_the_categories_show_every_shape():
    assert {options_of(level).get("shape") for level in vocabulary().levels} == {None, *SHAPES}


@pytest.mark.parametrize("level", ["review", "replay", "homework", "words-0a1b-2", "pep2012-4b-3"])
def test_what_is_on_no_journey_is_plain(level):
    assert options_of(level) == {}


def test_a_level_is_plain_unless_the_ladder_is_asked_for_and_a_replay_names_its_ideas():
    plain = SPEC.new(0, {"level": "zoo-2"}).options
    assert [*plain] == ["level", "words", "moves", "sound"]
    climbed = SPEC.new(0, {"level": "zoo-2", "ladder": True}).options
    assert climbed == {**plain, "moves": 16, "pairs": True}
    assert SPEC.new(0, {"level": "zoo-2", "ladder": True, "moves": 5}).options["moves"] == 5


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"shape": "hart"}, "unknown shape 'hart'"), ({"ladder": 1}, "'ladder' must be true or")],
)
def test_a_bad_idea_names_its_cause(options, cause):
    with pytest.raises(InputError, match=cause):
        SPEC.new(0, options)
