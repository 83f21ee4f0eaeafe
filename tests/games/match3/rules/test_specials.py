from random import Random

import pytest

from playproof import Refused, Scored, Wait
from playproof.games.match3.rules import events as did
from playproof.games.match3.rules.actions import Hammer, SetOff, Swap
from playproof.games.match3.rules.board import HOLE, RAINBOW, ROCKET
from playproof.games.match3.rules.shapes import SHAPES
from playproof.games.match3.rules.specials import burst_of
from playproof.games.match3.rules.view import Phase
from tests.games.match3.scenes import SPEC, Scene, board, only

REST = """
    e f c d e f c d
    c d e f c d e f
    e f c d e f c d
    c d e f c d e f
    e f c d e f c d
"""
FOUR = "c d a f c d e f   a a c a e f c d   c d e f c d e f" + REST
FIVE = "c d a f c d e f   a a c a a f c d   c d e f c d e f" + REST
ELL = " a a c a e f c d   e f a d c d e f   c d a f c d e f" + REST
SCATTERED = """
    c d a f c d e f
    a + c # . a + a
    c a e f c d e f
    e a c d e f c d
    c d e f c d * f
    e f c d e f c d
    c d e f c d e f
    e a c d e f c +
"""


def staged(picture, specials=True):
    return Scene(specials=specials).begin().stage(picture)


def fired(scene, cell):
    scene.game._tile_rng = Random(1)
    return scene.play(SetOff(cell))


@pytest.mark.parametrize(
    ("picture", "swap", "special"),
    [(FOUR, Swap(2, 10), ROCKET), (FIVE, Swap(2, 10), RAINBOW), (ELL, Swap(3, 2), RAINBOW)],
)
def test_a_long_line_fills_its_order_and_leaves_a_special_where_the_tile_went(
    picture, swap, special
):
    scene = staged(picture)
    events = scene.act(swap) + scene.act(Wait(180))
    assert len(only(Scored, events)) == 1
    assert scene.view.burst.leaves == ((swap.b, special),)
    scene.settle()
    assert scene.view.board.cells.count(special) == 1


def test_the_plain_game_leaves_none():
    scene = staged(FIVE, specials=False)
    assert not only(did.SpecialMade, scene.play(Swap(2, 10)))
    assert not scene.view.board.specials()


def test_a_level_starts_with_one_rocket():
    start = Scene(specials=True).view.board
    assert [start.cells[cell] for cell in start.specials()] == [ROCKET]


def test_a_rocket_takes_its_row_and_column_and_passes_over_locks_and_holes():
    lone = board(SCATTERED).holding({14: 0})
    assert burst_of(lone, 9).cells == (1, 8, 9, 10, 13, 14, 15, 17, 25, 33, 41, 49, 57)


def test_a_rocket_sets_off_what_it_meets_and_a_rainbow_does_not():
    burst = burst_of(board(SCATTERED), 9)
    steps = dict(zip(burst.cells, burst.steps, strict=True))
    assert (steps[14], steps[38], steps[47]) == (5, 8, 9)
    assert 63 not in steps
    assert {9, 14, 63}.isdisjoint(burst_of(board(SCATTERED), 38).cells)


def test_a_rocket_is_free_and_a_rainbow_gives_two_moves():
    scene = staged(SCATTERED)
    fired(scene, 38)
    assert scene.view.moves_left == 14
    fired(scene, 63)
    assert (scene.view.moves_left, scene.view.tally.moves) == (14, 0)


def test_sweeping_the_ordered_word_is_neither_a_filled_order_nor_a_wrong_clear():
    assert {type(event) for event in fired(staged(SCATTERED), 9)} == {did.Cleared, did.MovesChanged}


def test_what_blooms_is_the_same_whichever_word_is_ordered_and_every_word_has_a_match():
    boards = set()
    for order in "abcdef":
        fired(scene := Scene(specials=True).begin().stage(SCATTERED, order), 38)
        boards.add(scene.view.board)
    (bloomed,) = boards
    assert all(map(bloomed.can_match, range(6))) and not bloomed.lines()


def test_a_hammer_and_a_blast_spare_special_tiles():
    scene = staged(SCATTERED.replace("a + c #", "a c + #"))
    assert scene.act(Hammer(10)) == [Refused("a hammer does not break a special tile")]
    assert scene.act(SetOff(0)) == [Refused("there is no special tile there")]
    assert only(did.Cleared, scene.open_lock(11, True))[0].cells == (2, 3, 4, 11, 18, 19, 20)


@pytest.mark.parametrize("shape", ["", *SHAPES])
def test_whatever_is_played_with_every_idea_a_ready_board_is_sound(shape):
    options = {"specials": True, "pairs": True, "shape": shape, "moves": 40}
    for seed in range(3):
        game, rng = SPEC.new(seed, options), Random(seed)
        while not game.outcome().over:
            view = game.view()
            assert [n for n, e in enumerate(view.board.cells) if e == HOLE] == [
                *SHAPES.get(shape, ())
            ]
            if view.phase is Phase.READY:
                assert view.board.swaps() and not view.board.lines()
                assert len(view.board.locks()) + len(view.regrowing) == 3
            assert not only(Refused, game.act(rng.choice([*game.legal_actions(), Wait(900)])))
