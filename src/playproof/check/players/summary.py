"""What is kept of a run: its result, and how it stood up to each rule."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any, NamedTuple

from playproof.check.play.guard import whereabouts
from playproof.check.play.steps import UNNAMED, Fate, Run, Step
from playproof.check.players.policies import selects
from playproof.check.players.runner import Runner, Trial
from playproof.check.promises.invariants.base import Breach, Doubt, Span
from playproof.check.promises.invariants.scoring import unforeseen
from playproof.check.promises.promise import RuleKey
from playproof.core.errors import quote

_CURVE_POINTS = 50


class Tally(NamedTuple):
    """How often one run put one rule to the test, up to its first breach."""

    tests: int
    passes: int
    breach_step: int | None = None
    doubts: int = 0
    doubt: Doubt | None = None
    """The gravest of them."""
    span: Span | None = None


@dataclass(frozen=True)
class Summary:
    """It is plain data, since it travels between processes."""

    trial: Trial
    score: int
    won: bool
    fate: Fate
    length: int
    is_truncated: bool
    per_opportunity: float
    """The points won, penalties aside, over the opportunities that they were won from."""
    payments: Tally
    """How many of its payments were for an opportunity that a player could see coming."""
    awaits_input: bool
    """Whether it ended in a state where nothing happens until the player acts."""
    curve: tuple[int, ...]
    """The score at even intervals up to the limit."""
    tallies: Mapping[RuleKey, Tally]

    @property
    def may_score_again(self) -> bool:
        """A slow scorer may be between two points when it reaches the limit."""
        has_gained = self.curve[-1] > self.curve[len(self.curve) // 4]
        return self.fate == "survives" or (self.fate != "dies" and has_gained)

    def curve_up_to(self, limit: int) -> tuple[int, ...]:
        """The limit may have been doubled since this run, which then had nothing more to gain."""
        stride = max(limit // self.trial.limit, 1)
        return (*self.curve[stride - 1 :: stride], *self.curve[-1:] * _CURVE_POINTS)[:_CURVE_POINTS]


class _FollowedSteps(list[Step[Any]]):
    """Steps that note how far a rule has read, for the message if it raises or hangs."""

    def __iter__(self) -> Iterator[Step[Any]]:
        at = whereabouts()
        for step in super().__iter__():
            at.step = step.number
            yield step


def rules_for(runner: Runner, trial: Trial) -> list[RuleKey]:
    rules = runner.rules.items()
    return [key for key, rule in rules if selects(rule.policies, trial.policy, runner.plan)]


def try_rule(runner: Runner, key: RuleKey, trial: Trial, run: Run) -> tuple[Tally, Breach | None]:
    tests, passes, doubts, span = 0, 0, 0, None
    doubt: Doubt | None = None
    with runner.guard(f"promise {quote(key.promise)}", trial):
        for result in runner.rules[key].judge(replace(run, steps=_FollowedSteps(run.steps))):
            if isinstance(result, Breach):
                return Tally(tests + 1, passes, result.step.number), result
            if isinstance(result, Doubt):
                doubts, doubt = doubts + 1, doubt if doubt and doubt.is_decisive else result
            elif isinstance(result, Span):
                span = result
            else:
                tests, passes = tests + 1, passes + 1 if result else passes
    return Tally(tests, passes, None, doubts, doubt, span), None


def summarise(runner: Runner, trial: Trial) -> Summary:
    return summary_of(runner, trial, runner.play(trial, steps=bool(runner.rules)))


def summary_of(runner: Runner, trial: Trial, run: Run) -> Summary:
    outcome, gains = run.outcome, [0] * (_CURVE_POINTS + 1)
    for number, event in run.scoring:
        gains[-(-number * _CURVE_POINTS // trial.limit)] += event.points
    paid = [event for _, event in run.scoring if event.points > 0 and event.opportunity != UNNAMED]
    opportunities = len({event.opportunity for event in paid})
    doubts = unforeseen(run).values()
    sure = len(paid) - len(doubts)
    return Summary(
        *(trial, outcome.score, outcome.won, run.fate, run.length, run.is_truncated),
        per_opportunity=sum(event.points for event in paid) / opportunities if paid else 0,
        payments=Tally(sure, sure, None, len(doubts), max(doubts, default=None)),
        awaits_input=not (outcome.over or runner.spec.buttons) and runner.due_in(trial) is None,
        curve=tuple(accumulate(gains, initial=outcome.score - sum(gains)))[1:],
        tallies={key: try_rule(runner, key, trial, run)[0] for key in rules_for(runner, trial)},
    )
