from playproof import Ended
from playproof.games.match3.rules import events as did
from playproof.games.match3.rules.actions import GiveUp, TakeContinue
from playproof.games.match3.rules.view import Continues, Phase
from tests.games.match3.scenes import only, ready


def run_out(scene):
    while scene.view.phase is Phase.READY:
        events = scene.wrong_clear()
    return events


def test_three_continues_ask_one_two_and_two_questions_for_five_moves_each():
    scene = ready()
    for chances, needed in ((3, 1), (2, 2), (1, 2)):
        assert did.ContinueOffered(chances) in run_out(scene)
        assert scene.view.continues == Continues(chances, needed, 0)
        scene.play(TakeContinue())
        for _ in range(needed):
            assert (scene.view.phase, scene.view.moves_left) == (Phase.QUESTION, 0)
            scene.answer(right=True)
        assert (scene.view.phase, scene.view.moves_left) == (Phase.READY, 5)
        assert scene.view.heard == "apple"
    assert run_out(scene)[-1] == Ended(won=False)
    assert (scene.stats["moves"], scene.stats["continues"]) == (27, 3)


def test_a_failed_continue_uses_a_chance_and_the_answers_must_be_in_a_row():
    scene = ready(moves=1)
    run_out(scene)
    scene.play(TakeContinue())
    assert did.ContinueOffered(2) in scene.answer(right=False)
    scene.play(TakeContinue())
    scene.answer(right=True)
    assert did.ContinueOffered(1) in scene.answer(right=False)
    scene.play(TakeContinue())
    scene.answer(right=True)
    assert scene.view.moves_left == 0
    assert scene.answer(right=False)[-1] == Ended(won=False)


def test_declining_ends_the_level_without_using_a_chance():
    scene = ready(moves=1)
    run_out(scene)
    assert scene.play(GiveUp())[-1] == Ended(won=False)
    assert scene.stats["continues"] == 0


def test_an_order_is_not_placed_until_there_is_a_move_to_fill_it_with():
    scene = ready(moves=1)
    assert [spoke.reason for spoke in only(did.Spoke, scene.fill_order())] == ["echo"]
    scene.play(TakeContinue())
    assert only(did.Spoke, scene.answer(right=True))[-1].reason == "order"
