"""No replay of an unaltered game breaks a promise, whatever its player and its device did."""

from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random

import pytest

from playproof import Ended, Press, Release, Wait
from playproof.check import load_plan
from playproof.check.stages.replaying import play_replay
from playproof.check.targets import runner_of
from playproof.core.replay import Recorder
from playproof.core.simulate import choices
from playproof.games.match3.rules import actions as match3
from playproof.games.match3.rules.events import Spoke
from playproof.games.poetry.proofreading import built_in_bank
from playproof.games.poetry.rules import actions as poetry
from playproof.games.village.rules.actions import BUTTONS, Debug
from playproof.games.village.rules.debugging import CONTROLS
from tests.released import FIXTURES, RELEASED
from tests.soak import SOAK

pytestmark = pytest.mark.soak

ROUNDS = 20 if SOAK else 1
WAITS_MS = (0, 1, 219, 700, 13_000, 100_000)
MOST_CHOICES = 6_000


@cache
def runner_for(game):
    return runner_of(load_plan(game))


def breaches(game, text):
    return play_replay(runner_for(game), (text, "the replay", False)).breaches


def record(game, bot, seed, options, stray, *, chance=0.2, thinks=True):
    """The bot plays, and before each choice `stray` may put in a few actions of its own."""
    spec, rng, events = runner_for(game).spec, Random(seed), []
    recorder = Recorder(spec, seed, options)
    actions = choices(recorder.game, spec.bot(bot, seed))
    for action in islice(actions, MOST_CHOICES):
        if thinks or action != Wait(3_000):
            events += recorder.act(action)
        for extra in stray(rng, events) if rng.random() < chance else ():
            events += recorder.act(extra)
        if recorder.game.outcome().over:
            break
    return recorder.replay(), events


def with_split_waits(replay):
    rng, actions = Random(replay.seed), []
    for action in replay.actions:
        if isinstance(action, Wait):
            first = rng.randint(0, min(action.ms, rng.choice(WAITS_MS)))
            actions += [Wait(first), Wait(action.ms - first)]
        else:
            actions.append(action)
    return replace(replay, actions=actions)


def assert_breaks_nothing(replay):
    """A recorder has already joined each run of waits into one."""
    assert breaches(replay.spec.name, replay.dumps()) == []
    assert breaches(replay.spec.name, with_split_waits(replay).dumps()) == []


def stray_in_match3(rng, events):
    wait, cell = Wait(rng.choice(WAITS_MS)), rng.randrange(-2, 70)
    word = next((each.word for each in reversed(events) if isinstance(each, Spoke)), "")
    return rng.choice(
        [
            [wait],
            [match3.Unheard(word)],
            [match3.Listen(), wait, match3.Listen()],
            [match3.Pause(), wait, match3.Listen(), match3.Resume()],
            [match3.Pause(), match3.Unheard(word), wait, match3.Resume()],
            [match3.Hammer(cell)],
            [match3.Swap(cell, cell + 1)],
            [match3.Answer(rng.randrange(4))],
        ]
    )


def stray_in_poetry(rng, _):
    wait, panel = Wait(rng.choice(WAITS_MS)), poetry.Open(rng.choice(poetry.PANELS))
    return rng.choice(
        [
            [wait],
            [poetry.Pause(), wait, poetry.Choose(0), poetry.Resume()],
            [poetry.Choose(rng.randrange(9)), poetry.Choose(rng.randrange(9))],
            [poetry.Select(rng.randrange(3))],
            [poetry.Move()],
            [poetry.Eliminate(), poetry.Eliminate()],
            [panel, wait, rng.choice((poetry.Close(), poetry.Next()))],
        ]
    )


def stray_in_the_village(rng, _):
    wait, button = Wait(rng.choice(WAITS_MS)), rng.choice(BUTTONS)
    return rng.choice([[wait], [Press(button), Release(button)]])


def use_the_debug_panel(rng, _):
    control = rng.choice(list(CONTROLS))
    return [Debug(control, rng.choice(CONTROLS[control]))]


def test_the_command_finds_no_breach_in_the_first_release_of_the_match3(cli):
    status, out, _ = cli("replay", RELEASED, "--game", "match3")
    assert status == 0 and "No single step breaks a rule" in out


@pytest.mark.parametrize("game", ["match3", "poetry", "village"])
def test_a_released_replay_breaks_nothing(game):
    assert breaches(game, (FIXTURES / f"replay-format-1-{game}-rules-1.json").read_bytes()) == []


@pytest.mark.parametrize("bot", ["lock-lover", "guesser"])
@pytest.mark.parametrize(
    "options",
    [{}, {"sound": False}, {"moves": 4}, {"moves": 5}, {"moves": 99}, {"words": list("abcdef")}],
    ids=str,
)
def test_a_match3_replay_breaks_nothing(options, bot):
    for seed in range(2 * ROUNDS):
        assert_breaks_nothing(record("match3", bot, seed, options, stray_in_match3)[0])


@pytest.mark.parametrize("moves", [1, 2, 3, 4, 5, 12])
def test_a_match3_replay_with_no_time_to_think_breaks_nothing(moves):
    for seed in range(6 * ROUNDS):
        played = record("match3", "guesser", seed, {"moves": moves}, None, chance=0, thinks=False)
        assert_breaks_nothing(played[0])


@pytest.mark.parametrize("bot", ["scholar", "guesser"])
@pytest.mark.parametrize("questions", [None, 1, 8], ids=["level", "short review", "review"])
def test_a_poetry_replay_breaks_nothing(questions, bot):
    for seed in range(4 * ROUNDS):
        options = {"level": "any"}
        if questions:
            asked = Random(seed).sample(list(built_in_bank().entries.values()), questions)
            options = {"level": "review", "questions": [each.question.to_data() for each in asked]}
        replay, _ = record("poetry", bot, seed, options, stray_in_poetry, thinks=seed % 2 == 0)
        assert_breaks_nothing(replay)


def test_a_village_replay_breaks_nothing():
    for seed in range(ROUNDS):
        options = {"name": "否定"}
        replay, events = record(
            "village", "wanderer", seed, options, stray_in_the_village, chance=0.02
        )
        assert any(isinstance(event, Ended) for event in events)
        assert_breaks_nothing(replay)


@pytest.mark.parametrize("bot", ["ending-1", "ending-3"])
def test_a_village_replay_that_uses_the_debug_panel_breaks_nothing(bot):
    for seed in range(ROUNDS):
        assert_breaks_nothing(record("village", bot, seed, {}, use_the_debug_panel, chance=0.04)[0])
