"""Fading, tiles and passages, apart from any screen."""

from itertools import pairwise

import pytest

from playproof.games.poetry.proofreading import built_in_bank, built_in_library
from playproof.games.poetry.rules import recitation as rules
from playproof.games.poetry.rules.clauses import bare
from playproof.games.poetry.rules.recitation import Peeked, Place, Rebuilt, Recitation, Slipped

LINES = ["床前明月光，疑是地上霜。", "举头望明月，低头思故乡。"]


def reciting(number=0, lines=LINES, place=None):
    course = rules.course(rules.passages(lines, ()))
    return Recitation(lines, course, place or Place(7, number))


def tiles_that_are(recitation, right):
    wanted = recitation.characters[recitation.hidden(recitation.clause)[0]]
    return [
        number
        for number, at in enumerate(recitation.tiles)
        if (recitation.characters[at] == wanted) == right and number not in recitation.place.spent
    ]


def finish(recitation):
    events = []
    while recitation.clause:
        events += recitation.choose(tiles_that_are(recitation, right=True)[-1])
    return [event for event in events if isinstance(event, Rebuilt)]


def test_each_round_hides_what_the_last_one_hid_and_more_until_nothing_shows():
    rounds = map(reciting, range(4))
    hidden = [{at for clause in each.clauses for at in each.hidden(clause)} for each in rounds]
    assert all(before < after for before, after in pairwise(hidden))
    assert set(range(20)) - hidden[2] == {0, 5, 10, 15}
    assert hidden[3] == set(range(20))


@pytest.mark.parametrize(("number", "is_recall"), [(0, False), (2, False), (3, True)])
def test_only_a_line_rebuilt_with_nothing_shown_is_a_recall(number, is_recall):
    recitation = reciting(number)
    assert finish(recitation) == [Rebuilt(0, is_recall), Rebuilt(1, is_recall)]
    assert recitation.is_by_heart == is_recall


def test_a_slip_spoils_its_own_line_once():
    recitation = reciting(3)
    wrong = tiles_that_are(recitation, right=False)[0]
    slips = [*recitation.choose(wrong), *recitation.choose(wrong)]
    assert slips == [Slipped(0, is_lapse=True), Slipped(0, is_lapse=False)]
    assert finish(recitation) == [Rebuilt(0, is_recall=False), Rebuilt(1, is_recall=True)]
    assert not recitation.is_by_heart


def test_a_peek_spoils_a_recall_but_is_free_while_text_shows():
    assert reciting(1).peek() == [Peeked(0, is_hint=False)]
    recitation = reciting(3)
    assert recitation.peek() == [Peeked(0, is_hint=True)]
    assert finish(recitation)[0] == Rebuilt(0, is_recall=False)


def test_a_spent_or_absent_tile_does_nothing():
    recitation = reciting(3)
    recitation.choose(tile := tiles_that_are(recitation, right=True)[0])
    place = recitation.place
    assert [recitation.choose(each) for each in (tile, -1, 99)] == [[], [], []]
    assert recitation.place == place


@pytest.mark.parametrize(
    "place",
    [Place(7, 4), Place(7, -1), Place(7, 0, 5), Place(7, 3, 0, (99,)), Place(7, 3, 4, (0,))],
)
def test_a_place_that_does_not_fit_the_poem_starts_afresh(place):
    assert reciting(place=place).place == Place(7)


def test_every_poem_falls_into_passages_and_can_be_recited_whole():
    for key, poem in built_in_bank().poems.items():
        stanzas = built_in_library().pages[key].stanzas
        parts = rules.passages(poem.lines, stanzas)
        assert [line for part in parts for line in part] == [*range(len(poem.lines))]
        assert max(len(bare("".join(poem.lines[x.start : x.stop]))) for x in parts) <= 64, key
        assert len(parts) == 1 or set(stanzas) <= {part.start for part in parts}
        course = rules.course(parts)
        recitation = Recitation(poem.lines, course, Place(1, len(course) - 1))
        assert len(finish(recitation)) == len(poem.lines) and recitation.is_by_heart
