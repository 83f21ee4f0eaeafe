from random import Random

import pytest

from playproof import Refused
from playproof.games.match3.rules.actions import Hammer, Swap
from playproof.games.match3.rules.board import HOLE
from playproof.games.match3.rules.shapes import SHAPES
from playproof.games.match3.ui.hand import Hand
from tests.games.match3.scenes import Scene


def test_tiles_fall_past_holes():
    before = Scene(shape="ring").view.board.holding({19: 0, 11: 1, 3: 2, 43: 3})
    after, origins = before.collapsed([43], Random(0))
    assert origins == {43: 19, 19: 11, 11: 3, 3: -5}
    assert [after.cells[cell] for cell in (43, 35, 27, 19, 11)] == [0, HOLE, HOLE, 1, 2]


def test_a_hole_takes_no_swap_and_no_hammer():
    scene = Scene(shape="ring").begin()
    for action in (Swap(26, 27), Hammer(27)):
        assert scene.act(action) == [Refused("that cell is off the board")]
    assert Hand().drag(26, 1, 0, scene.view.board.holding({26: 0})) is None


@pytest.mark.parametrize("shape", SHAPES)
def test_a_reshuffle_leaves_holes_locks_and_special_tiles_in_place(shape):
    before = Scene(shape=shape, specials=True).view.board
    after, _ = before.reshuffled(Random(0))
    assert after != before and after.others() == before.others()


@pytest.mark.parametrize("shape", SHAPES)
def test_the_arrow_keys_reach_every_tile_and_no_hole(shape):
    board = Scene(shape=shape).view.board
    reached = [Hand.over(board).cursor]
    for cell in reached:
        for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            (hand := Hand(cell)).step(*step, board)
            reached += {hand.cursor} - {*reached}
    assert {*reached} == {*range(64)} - {*SHAPES[shape]}
