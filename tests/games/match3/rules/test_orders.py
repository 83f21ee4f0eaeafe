from playproof import Ended, Refused, Scored, Wait
from playproof.games.match3.rules import events as did
from playproof.games.match3.rules.actions import Hammer, Listen, OpenLock, Pause, Resume, Swap
from playproof.games.match3.rules.view import Phase
from tests.games.match3.scenes import (
    MIDDLE_LOCK,
    SWAP_A,
    SWAP_B,
    TWO_MATCHES,
    WORDS,
    Scene,
    board,
    only,
    ready,
)

# Swapping cells 12 and 13 lines up b, and an a then drops beside the two in the second row.
CASCADE = """
    e f a d e f c d
    a a b b c b e f
    e f c d e f c d
    c d e f c d e f
    e f c d e f c d
    c d e f c d e f
    e f c d e f c d
    c d e f c d e f
"""


def test_the_staged_board_has_the_matches_that_the_tests_rely_on():
    staged = board(TWO_MATCHES)
    assert not staged.lines()
    assert (staged.swaps(0), staged.swaps(1), staged.swaps(2)) == ([(2, 10)], [(5, 13)], [])


def test_a_level_starts_with_twelve_moves_three_locks_and_a_spoken_order():
    scene = Scene()
    scene.settle()
    spoken = only(did.Spoke, scene.answer(right=True))
    view = scene.view
    assert (view.moves_left, len(view.board.locks()), len(view.board.cells)) == (12, 3, 64)
    assert spoken[-1] == did.Spoke(view.heard, "order")
    assert view.glow is None


def test_a_line_of_the_word_fills_the_order_and_the_word_is_echoed():
    scene = ready()
    events = scene.play(SWAP_A)
    assert only(Scored, events) == [Scored(1, "order-1")]
    echo, order = only(did.Spoke, events)
    assert echo == did.Spoke("apple", "echo")
    assert order.reason == "order" and order.word != "apple"
    assert (scene.view.orders_done, scene.view.moves_left) == (1, 11)


def test_the_next_order_waits_for_the_echo():
    scene = ready()
    scene.act(SWAP_A)
    assert did.Spoke("apple", "echo") in scene.act(Wait(180))
    assert not only(did.Spoke, scene.act(Wait(1499)))
    assert only(did.Spoke, scene.act(Wait(1)))


def test_a_wrong_clear_costs_a_move_and_leaves_the_order_open():
    scene = ready()
    events = scene.play(SWAP_B)
    assert only(did.WrongClear, events) == [did.WrongClear("apple", ("banana",), mistake=True)]
    assert (scene.view.orders_done, scene.view.moves_left, scene.view.ordering) == (0, 11, True)


def test_a_clear_forced_by_an_unmatchable_word_costs_a_move_but_is_no_mistake():
    scene = ready()
    events = scene.wrong_clear(order="c")
    assert only(did.WrongClear, events) == [did.WrongClear("cherries", ("banana",), mistake=False)]
    assert scene.view.moves_left == 11
    assert only(did.Answered, scene.fill_order()) == [did.Answered("order", "apple", True, True)]


def test_an_order_filled_after_a_mistake_is_graded_wrong():
    scene = ready()
    scene.wrong_clear()
    assert only(did.Answered, scene.fill_order()) == [did.Answered("order", "apple", False, True)]


def test_a_swap_that_lines_up_nothing_bounces_for_free():
    scene = ready()
    assert scene.play(Swap(16, 17)) == [did.Bounced(16, 17)]
    assert (scene.view.board, scene.view.moves_left) == (board(TWO_MATCHES), 12)


def test_a_cascade_fills_the_order():
    events = ready().stage(CASCADE).play(Swap(12, 13))
    assert only(did.Cleared, events)[:2] == [
        did.Cleared((10, 11, 12), "line", 0),
        did.Cleared((8, 9, 10), "line", 1),
    ]
    assert only(Scored, events) and not only(did.WrongClear, events)


def test_nothing_carries_over_to_the_next_order():
    next_words = set()
    for seed in range(20):
        scene = ready(seed=seed).stage(CASCADE, order="b")
        events = scene.play(Swap(12, 13))
        assert len(only(did.Cleared, events)) > 1
        assert scene.view.orders_done == 1
        next_words.add(scene.view.heard)
    assert "apple" in next_words


def test_tiles_destroyed_outright_fill_no_order():
    scene = ready().stage(order="d")
    events = scene.open_lock(MIDDLE_LOCK, right=True)
    blast = only(did.Cleared, events)[0]
    assert [board(TWO_MATCHES).cells[cell] for cell in blast.cells].count(3) == 2
    assert not only(Scored, events)
    three_around_the_lock = TWO_MATCHES.replace("c d e # c d", "c f d # c d")
    events = ready().stage(three_around_the_lock, order="d").open_lock(MIDDLE_LOCK, right=True)
    assert not only(Scored, events) and not only(did.WrongClear, events)


def test_a_line_that_falls_into_place_after_the_hammer_fills_the_order_for_free():
    scene = ready().stage(CASCADE)
    assert only(Scored, scene.play(Hammer(10)))
    assert scene.view.moves_left == 12


def test_the_next_order_is_any_other_word_matchable_or_not():
    seen = set()
    for seed in range(60):
        scene = ready(seed=seed)
        scene.play(SWAP_A)
        word = scene.view.heard
        seen.add((word, scene.view.board.can_match(WORDS.index(word))))
    assert {word for word, _ in seen} == set(WORDS) - {"apple"}
    assert {matchable for _, matchable in seen} >= {False}


def test_eight_orders_win_even_on_the_last_move():
    scene = ready(moves=8)
    events = [event for _ in range(8) for event in scene.fill_order()]
    assert [event.opportunity for event in only(Scored, events)] == [
        f"order-{n}" for n in range(1, 9)
    ]
    assert events[-1] == Ended(won=True)
    assert not only(did.ContinueOffered, events)
    assert (scene.view.moves_left, scene.game.outcome().score) == (0, 8)


def test_the_board_refuses_input_while_it_moves():
    scene = ready()
    scene.act(SWAP_B)
    phases = set()
    while scene.view.phase is not Phase.READY:
        phases.add(scene.view.phase)
        for action in (SWAP_A, Hammer(0), OpenLock(MIDDLE_LOCK)):
            assert scene.act(action) == [Refused("the board is moving")]
        scene.act(Wait(scene.game.due_in()))
    assert phases == {Phase.SWAP, Phase.POP, Phase.FALL}
    assert scene.view.moves_left == 11


def test_impossible_swaps_are_refused():
    scene = ready()
    assert scene.act(Swap(7, 8)) == [Refused("those cells are not neighbours")]
    assert scene.act(Swap(3, 3)) == [Refused("those cells are not neighbours")]
    assert scene.act(Swap(-1, 0)) == [Refused("that cell is off the board")]
    assert scene.act(Swap(26, MIDDLE_LOCK)) == [Refused("a lock does not move")]


def test_a_dead_board_reshuffles_for_free():
    dead = " ".join("cdef"[(column + 2 * row) % 4] for row in range(8) for column in range(8))
    scene = Scene().begin()
    scene.game._board = board(dead)
    assert did.Reshuffled() in scene.play(Swap(0, 1))
    assert scene.view.board.swaps() and not scene.view.board.lines()
    assert scene.view.moves_left == 12


def test_a_fraction_is_refused_since_a_replay_could_not_hold_it():
    for action in (Wait(0.5), Swap(2.0, 10.0), Hammer(True)):
        assert ready().act(action) == [Refused("cells, options and times are whole numbers")]


def test_a_pause_freezes_an_animation_and_refuses_all_play():
    scene = ready()
    scene.act(SWAP_A)
    scene.act(Pause())
    assert (scene.game.due_in(), scene.act(Wait(60_000)), scene.view.phase) == (
        None,
        [],
        Phase.SWAP,
    )
    scene.play(Resume())
    scene.act(Pause())
    for action in (SWAP_A, Hammer(0), OpenLock(MIDDLE_LOCK), Listen(), Pause()):
        assert scene.act(action) == [Refused("the game is paused")]
