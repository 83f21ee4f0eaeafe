"""The figures that the design asks for, over 1,000 seeds."""

from functools import cache
from statistics import mean, median

import pytest

from playproof.core.simulate import play_out
from tests.games.match3.scenes import SPEC


@cache
def runs(bot, seeds=1000, **options):
    outcomes = [play_out(SPEC.new(seed, options), SPEC.bot(bot, seed)) for seed in range(seeds)]
    assert all(outcome.over for outcome in outcomes)
    return outcomes


def wins(outcomes):
    return mean(outcome.won for outcome in outcomes)


def test_the_listener_usually_wins_and_often_needs_a_continue():
    assert 12 <= median(run.stats["moves"] for run in runs("listener")) <= 16
    assert 0.40 <= mean(run.stats["continues"] > 0 for run in runs("listener")) <= 0.70
    assert wins(runs("listener")) >= 0.92


def test_the_lock_lover_wins_without_one():
    assert 8 <= median(run.stats["moves"] for run in runs("lock-lover")) <= 12
    assert mean(run.stats["continues"] > 0 for run in runs("lock-lover")) <= 0.03
    assert wins(runs("lock-lover")) >= 0.99


def test_between_them_most_of_the_time_is_quiz():
    both = runs("listener") + runs("lock-lover")
    assert 11 <= mean(run.stats["questions"] for run in both) <= 15
    shares = [(run.stats["order_ms"] + run.stats["popup_ms"]) / run.duration_ms for run in both]
    assert 0.75 <= mean(shares) <= 0.90


@pytest.mark.slow
def test_guessing_loses_and_the_glow_helps_only_a_little():
    assert wins(runs("guesser")) <= 0.05
    assert wins(runs("guesser")) < wins(runs("glow-follower")) < 0.2


def test_without_sound_the_glow_is_as_good_as_listening():
    assert wins(runs("glow-follower", 100, sound=False)) >= 0.9
    assert wins(runs("guesser", 100, sound=False)) <= 0.1
