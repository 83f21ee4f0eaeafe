from collections import Counter

from playproof import Wait
from playproof.core.simulate import choices
from playproof.games.village.bots import place_of
from playproof.games.village.rules import events as did
from playproof.games.village.spec import SPEC
from tests.games.village.scenes import NO, STORY, Run


def at_a_choice():
    run = Run(3)
    run.approach("mimi")
    while not run.view.options:
        run.tap()
    return run


def test_e_answers_nothing_until_an_answer_is_picked():
    run = at_a_choice()
    for _ in range(20):
        run.tap()
        run.act(Wait(1_000))
    assert run.view.options and not run.of(did.Chose)
    last = run.view.options[-1]
    run.tap("up")
    run.tap()
    assert [event.text for event in run.of(did.Chose)] == [last]


def test_no_place_belongs_to_a_tone():
    game, places, last = SPEC.new(1, {}), [], ()
    for action in choices(game, SPEC.bot("ending-4", 1)):
        if (options := game.view().options) and options != last:
            places.append(place_of(STORY, options, NO))
        last = options
        game.act(action)
        if len(places) == 12:
            break
    assert Counter(places) == {0: 4, 1: 4, 2: 4}
