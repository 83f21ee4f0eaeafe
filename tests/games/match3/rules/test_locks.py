from playproof import Refused
from playproof.games.match3.rules import events as did
from playproof.games.match3.rules.actions import Hammer, OpenLock
from playproof.games.match3.rules.board import around
from playproof.games.match3.rules.view import Phase
from tests.games.match3.scenes import LEFT_LOCK, MIDDLE_LOCK, RIGHT_LOCK, Scene, only, ready


def test_a_right_answer_blasts_three_by_three_and_adds_a_move():
    scene = ready()
    events = scene.open_lock(MIDDLE_LOCK, right=True)
    assert only(did.Cleared, events)[0] == did.Cleared(tuple(around(MIDDLE_LOCK)), "blast", 0)
    assert (scene.view.moves_left, scene.stats["moves"]) == (13, 0)
    assert scene.view.board.locks() == [LEFT_LOCK, RIGHT_LOCK]


def test_a_wrong_answer_keeps_the_lock_and_costs_a_move():
    scene = ready()
    before = scene.view.board
    scene.open_lock(MIDDLE_LOCK, right=False)
    assert (scene.view.board, scene.view.moves_left, scene.stats["moves"]) == (before, 11, 1)


def test_a_wrong_answer_on_the_last_move_brings_the_offer():
    scene = ready(moves=1)
    scene.open_lock(MIDDLE_LOCK, right=False)
    assert (scene.view.phase, scene.view.moves_left) == (Phase.OFFER, 0)


def test_a_retried_lock_asks_a_new_question_even_after_another_lock():
    for seed in range(30):
        scene = ready(seed=seed)
        first, second, _, again = (
            only(did.Answered, scene.open_lock(cell, right=False))[0].word
            for cell in (MIDDLE_LOCK, MIDDLE_LOCK, LEFT_LOCK, MIDDLE_LOCK)
        )
        assert first != second != again


def test_the_order_is_spoken_again_after_a_lock():
    for right in (True, False):
        events = ready().open_lock(MIDDLE_LOCK, right)
        assert only(did.Spoke, events)[-1] == did.Spoke("apple", "resume")


def test_each_lock_regrows_on_its_own_count_of_four_moves():
    scene = ready()
    scene.open_lock(MIDDLE_LOCK, right=True)
    standing = []
    for move in range(1, 8):
        if move == 3:
            scene.restage().open_lock(LEFT_LOCK, right=True)
        scene.wrong_clear()
        standing.append(len(scene.view.board.locks()))
    assert standing == [2, 2, 1, 2, 2, 3, 3]


def test_new_locks_touch_no_other():
    for seed in range(100):
        locks = Scene(seed).view.board.locks()
        assert all(set(around(lock)) & set(locks) == {lock} for lock in locks)


def test_only_a_lock_asks_a_question():
    assert ready().act(OpenLock(0)) == [Refused("there is no lock there")]


def test_the_opening_question_wins_a_hammer_or_lets_the_child_in_without_one():
    for right in (True, False):
        view = Scene().begin(hammer=right).view
        assert (view.phase, view.hammers, view.moves_left) == (Phase.READY, int(right), 12)


def test_the_hammer_removes_one_tile_once_and_costs_no_move():
    scene = ready()
    events = scene.play(Hammer(0))
    assert events == [did.Cleared((0,), "hammer", 0)]
    assert (scene.view.hammers, scene.view.moves_left, scene.view.orders_done) == (0, 12, 0)
    assert scene.act(Hammer(1)) == [Refused("there is no hammer")]


def test_a_hammer_used_on_a_lock_is_refused_and_kept():
    scene = ready()
    assert scene.act(Hammer(MIDDLE_LOCK)) == [Refused("a hammer does not break a lock")]
    assert scene.view.hammers == 1


def test_a_move_lost_to_a_wrong_answer_counts_toward_regrowth():
    scene = ready()
    scene.open_lock(MIDDLE_LOCK, right=True)
    scene.open_lock(LEFT_LOCK, right=False)
    assert scene.view.regrowing == (3,)
