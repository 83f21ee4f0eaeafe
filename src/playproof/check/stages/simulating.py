"""Letting one bot or policy play, with no judging. These are `playproof sim`'s tasks."""

import json
from dataclasses import replace
from typing import Any, NamedTuple

from playproof.check.players.policies import NO_INPUT, RANDOM, Policy, selects
from playproof.check.players.runner import Runner, Trial
from playproof.check.promises.plan import bots_of
from playproof.core.errors import unknown
from playproof.core.game import Outcome


class Played(NamedTuple):
    outcome: Outcome
    options: dict[str, object]


def choose_policy(runner: Runner, name: str | None) -> Policy:
    """A family or a pattern means its first member. With no name, a skilled bot is preferred."""
    policies = runner.policies()
    if name is None:
        skilled = (each for each in policies.values() if each.kind == "skilled")
        return next(skilled, policies.get(RANDOM, policies[NO_INPUT]))
    matches = (each for each in policies.values() if selects(name, each, runner.plan))
    if policy := policies.get(name) or next(matches, None):
        return policy
    raise unknown("bot", name, dict.fromkeys([*bots_of(runner.plan), *policies]))


def _plain(value: object) -> Any:
    """The developer's own types could not be unpickled outside the worker."""
    return json.loads(json.dumps(value, default=_number_or_text, skipkeys=True))


def _number_or_text(value: Any) -> float | str:
    try:
        return float(value)
    except (TypeError, ValueError):
        return str(value)


def play_once(runner: Runner, trial: Trial) -> Played:
    run = runner.play(trial, steps=False)
    return Played(replace(run.outcome, stats=_plain(dict(run.outcome.stats))), _plain(run.options))
