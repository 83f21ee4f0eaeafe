from collections import Counter
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from playproof.games.match3.rules.board import CELLS, LOCK, Board, adjacent, around, deal
from tests.games.match3.scenes import TWO_MATCHES, Refill, board, drawn

# Few kinds make lines and swaps common; all seven make them rare.
boards = (
    st.integers(2, 7)
    .flatmap(
        lambda kinds: st.lists(
            st.sampled_from([0, LOCK, 1, 2, 3, 4, 5][:kinds]), min_size=64, max_size=64
        )
    )
    .map(lambda cells: Board(bytes(cells)))
)
seeds = st.integers(0, 10**9).map(Random)
lock_places = st.sets(st.sampled_from(CELLS), max_size=3)


def lined_up(cells):
    """The slow, obvious way: look at every three in a row."""
    threes = [(r * 8 + c, r * 8 + c + 1, r * 8 + c + 2) for r in range(8) for c in range(6)]
    threes += [(cell, cell + 8, cell + 16) for cell in range(48)]
    return {
        cell for a, b, c in threes if cells[a] == cells[b] == cells[c] != LOCK for cell in (a, b, c)
    }


@given(boards)
def test_lines_are_exactly_the_threes_in_a_row(board):
    found = {cell: kind for kind, cells in board.lines().items() for cell in cells}
    assert found == {cell: board.cells[cell] for cell in lined_up(board.cells)}


@given(lock_places, seeds)
def test_swaps_are_exactly_those_that_make_a_line(locks, rng):
    board = deal(dict.fromkeys(locks, LOCK), rng)
    made = {
        (a, b): {board.swapped(a, b).cells[cell] for cell in lined_up(board.swapped(a, b).cells)}
        for a in CELLS
        for b in (a + 1, a + 8)
        if b in CELLS and adjacent(a, b) and not {a, b} & locks
    }
    assert board.swaps() == sorted(swap for swap, kinds in made.items() if kinds)
    for kind in range(6):
        assert board.swaps(kind) == sorted(swap for swap in made if kind in made[swap])
        assert board.can_match(kind) == bool(board.swaps(kind))


@given(lock_places, seeds)
def test_a_new_board_has_its_locks_no_line_and_a_swap(locks, rng):
    board = deal(dict.fromkeys(locks, LOCK), rng)
    assert set(board.locks()) == locks
    assert not lined_up(board.cells)
    assert board.swaps()


@given(boards, st.sets(st.sampled_from(CELLS)), seeds)
def test_tiles_fall_straight_down_in_order_and_locks_stay(board, cleared, rng):
    after, origins = board.collapsed(cleared, rng)
    assert after.locks() == [cell for cell in board.locks() if cell not in cleared]
    assert max(after.cells) <= LOCK
    for column in range(8):
        left = [board.cells[c] for c in CELLS[column::8] if c not in cleared]
        survivors = [kind for kind in left if kind != LOCK]
        tiles = [kind for kind in after.cells[column::8] if kind != LOCK]
        assert tiles[len(tiles) - len(survivors) :] == survivors
    for cell, origin in origins.items():
        assert origin < cell and origin % 8 == cell % 8
        assert origin < 0 or after.cells[cell] == board.cells[origin]


@given(lock_places, seeds)
def test_a_reshuffle_keeps_the_tiles_and_locks_and_is_playable(locks, rng):
    board = deal(dict.fromkeys(locks, LOCK), rng)
    after, origins = board.reshuffled(rng)
    assert Counter(after.cells) == Counter(board.cells)
    assert after.locks() == board.locks()
    assert not lined_up(after.cells) and after.swaps()
    assert all(after.cells[cell] == board.cells[origin] for cell, origin in origins.items())


def test_tiles_that_cannot_be_arranged_are_replaced():
    after, _ = Board(bytes([LOCK] + [0] * 63)).reshuffled(Random(1))
    assert after.locks() == [0]
    assert not after.lines() and after.swaps()


def test_tiles_fall_past_a_lock():
    after, _ = board(TWO_MATCHES).collapsed([35, 43], Refill())
    expected = """
        a a c a e f b b
        c d a b c b e d
        e f c d e f c e
        c d e # c d e f
        e f c f e f c d
        c d e d c d e f
        # f c d e f c #
        c d e f c d e f
    """
    assert drawn(after) == expected.split()


def test_a_line_does_not_wrap_round_the_edge():
    picture = TWO_MATCHES.replace("c d a f c b e d", "b d a f c b e d")
    assert drawn(board(picture))[6:9] == ["b", "b", "b"]
    assert board(picture).lines() == {}
    assert not adjacent(7, 8)


def test_a_blast_stops_at_the_edge():
    assert around(0) == [0, 1, 8, 9]
    assert around(27) == [18, 19, 20, 26, 27, 28, 34, 35, 36]
