"""How a person's presses become a developer's game's actions. It needs no browser."""

from examples import parry
from playproof import Press, Refused, Release, Wait
from playproof.browser.own_game.session import Session
from playproof.check.play.python_driver import PythonDriver

SPEC = parry.PLAN.game


def test_a_person_gets_the_run_that_a_policy_with_the_same_inputs_gets():
    # The second press of each pair comes in the cooldown, and is held until that ends.
    inputs = ([1] * 3 + [0] * 4 + [1] * 14 + [0] * 30) * 8
    driver, session = PythonDriver(SPEC), Session(SPEC, 4, {})
    driver.start(4, {})
    views = driver.advance(inputs)
    for held in inputs[: len(views)]:
        session.want("button", bool(held))
        session.elapse(20)
    events, outcome = session.recorder.replay().play()
    assert events == [event for _, event in driver.run().events]
    assert Refused("cooling down") in events
    assert (session.game.view(), outcome) == (views[-1], driver.run().outcome)


def test_a_tap_between_two_ticks_lasts_for_one_and_taps_do_not_pile_up():
    session = Session(SPEC, 0, {})
    for is_down in [True, False] * 50:
        session.want("button", is_down)
    session.elapse(1_000)
    actions = session.recorder.replay().actions
    assert list(actions) == [Press("button"), Wait(20), Release("button"), Wait(980)]
