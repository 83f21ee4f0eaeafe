"""Playing one run and judging it. This is all that a worker does."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple, get_args, get_type_hints

from playproof.check.controls import controls_of
from playproof.check.guard import STEP_TIMEOUT_S, Guard
from playproof.check.invariants.base import Breach, Rule
from playproof.check.invariants.readout import as_rule
from playproof.check.moves import Move, Moves, Table, from_bot, from_inputs, from_recording
from playproof.check.plan import Plan, game_of
from playproof.check.policies import Policy, policies_of, scripted
from playproof.check.selectors import happening_of, names_policy
from playproof.check.steps import Fate, Run, Step
from playproof.core.errors import InputError, quote
from playproof.core.messages import Action, Ended, Event, Opportunity, Refused, Scored, Wait

_CURVE_POINTS = 50
_STAGES = get_args(get_type_hints(Opportunity)["stage"])
PREVIEW = 10


class Trial(NamedTuple):
    """Enough to play a run again."""

    policy: str
    seed: int
    limit: int
    inputs: tuple[int, ...] | None = None
    """What the search found; a policy makes its own."""

    def __str__(self) -> str:
        return f"{self.policy}, seed {self.seed}"


class RuleKey(NamedTuple):
    promise: str
    is_readout: bool
    position: int


class Evidence(NamedTuple):
    """What one run showed of one rule."""

    tests: int
    passes: int
    breach_step: int | None


@dataclass(frozen=True)
class Summary:
    """What is kept of a run. It is plain data, since it travels between processes."""

    trial: Trial
    score: int
    won: bool
    fate: Fate
    length: int
    per_opportunity: float
    """Points won, penalties aside, over the opportunities that they were won from."""
    curve: tuple[int, ...]
    """The score at even intervals up to the limit."""
    evidence: Mapping[RuleKey, Evidence]


def rules_of(plan: Plan) -> dict[RuleKey, Rule]:
    rules = {}
    for promise in plan.promises:
        for position, invariant in enumerate(promise.invariants):
            if isinstance(invariant, Rule):
                rules[RuleKey(promise.id, False, position)] = invariant
        for position, readout in enumerate(promise.readouts):
            rules[RuleKey(promise.id, True, position)] = as_rule(readout)
    return rules


class Runner:
    def __init__(self, plan: Plan, timeout_s: float = STEP_TIMEOUT_S) -> None:
        self.plan = plan
        self.spec = game_of(plan)
        self.timeout_s = timeout_s
        self.controls = controls_of(plan)
        self.rules = rules_of(plan)
        self._is_outcome = (
            happening_of(plan.outcomes)
            if plan.outcomes is not None
            else lambda event: not isinstance(event, Refused | Scored | Ended)
        )

    @cached_property
    def policies(self) -> dict[str, Policy]:
        return policies_of(self.plan, self.controls, self.timeout_s)

    def guard(self, doing: str, run: Run) -> Guard:
        return Guard(doing, f"{run.policy}, seed {run.seed}", self.timeout_s)

    def names(self, pattern: str, policy: str) -> bool:
        """Whether a policy, or the search, is among those that `pattern` names."""
        if pattern in ("monotonous", "skilled") and pattern not in self.policies:
            return policy in self.policies and self.policies[policy].kind == pattern
        return names_policy(pattern, policy)

    def play(self, trial: Trial, used: list[int] | None = None) -> Run:
        """`used` collects the inputs, if the policy has any."""
        policy = self.policies[trial.policy] if trial.inputs is None else scripted(trial.inputs)

        def moves(table: Table) -> Iterator[Move]:
            if policy.bot:
                return from_bot(table, policy, trial.limit)
            return from_inputs(
                table, policy, trial.limit, self.controls, [] if used is None else used
            )

        return self._run(trial.policy, trial.seed, self.plan.options, moves)

    def replay(
        self, policy: str, seed: int, options: Mapping[str, object], actions: Iterable[Action]
    ) -> Run:
        return self._run(policy, seed, options, lambda table: from_recording(table, actions))

    def _run(self, policy: str, seed: int, options: Mapping[str, object], moves: Moves) -> Run:
        steps: list[Step[Any]] = []
        outcomes: list[tuple[Step[Any], Event]] = []
        with Guard("the game", f"{policy}, seed {seed}", self.timeout_s) as guard:
            game = self.spec.new(seed, options)
            start = game.outcome()
            view, now, step = game.view(), 0, None
            for number, action in moves(Table(self.spec, seed, game, guard, steps)):
                guard.step = number
                events = game.act(action)
                if not isinstance(events, list | tuple):
                    raise InputError(f"act() must return a list of events, not {quote(events)}")
                step = Step(number, action, tuple(events), view, game.view(), now, now, step)
                if isinstance(action, Wait) and not step.refused:
                    now = step.end_ms = now + action.ms
                view = step.after
                steps.append(step)
                for event in events:
                    _check_event(event)
                    if self._is_outcome(event):
                        outcomes.append((step, event))
                if events and isinstance(events[-1], Ended):
                    break
            run = Run(policy, seed, steps, game.outcome(), dict(game.options), outcomes)
            _hold_to_protocol(run, start.score)
        return run

    def first_breach(self, key: RuleKey, run: Run) -> Breach | None:
        with self.guard(f"promise {quote(key.promise)}", run) as guard:
            results = self.rules[key].judge(_followed(run, guard))
            return next((each for each in results if isinstance(each, Breach)), None)

    def summarise(self, trial: Trial, run: Run) -> Summary:
        evidence = {}
        with self.guard("a promise", run) as guard:
            followed = _followed(run, guard)
            for key, rule in self.rules.items():
                if self.names(rule.policies, run.policy):
                    guard.doing = f"promise {quote(key.promise)}"
                    evidence[key] = _weigh(rule, followed)
        scoring = [
            (step.number, event) for step in run.steps if step.events for event in step.of(Scored)
        ]
        gains = [0] * (_CURVE_POINTS + 1)
        for number, event in scoring:
            gains[-(-number * _CURVE_POINTS // trial.limit)] += event.points
        curve = tuple(accumulate(gains, initial=run.outcome.score - sum(gains)))[1:]
        paid = [event for _, event in scoring if event.points > 0]
        opportunities = len({event.opportunity for event in paid})
        each = sum(event.points for event in paid) / opportunities if paid else 0
        outcome = run.outcome
        return Summary(
            trial, outcome.score, outcome.won, run.fate, run.length, each, curve, evidence
        )

    def try_out(self, trial: Trial) -> Summary:
        return self.summarise(trial, self.play(trial))


class _Followed(list[Step[Any]]):
    """Steps that tell a guard how far a judge has read."""

    def __init__(self, steps: Iterable[Step[Any]], guard: Guard) -> None:
        super().__init__(steps)
        self._guard = guard

    def __iter__(self) -> Iterator[Step[Any]]:
        for step in super().__iter__():
            self._guard.step = step.number
            yield step


def _followed(run: Run, guard: Guard) -> Run:
    return replace(run, steps=_Followed(run.steps, guard))


def _weigh(rule: Rule, run: Run) -> Evidence:
    tests = passes = 0
    for result in rule.judge(run):
        tests += 1
        if isinstance(result, Breach):
            return Evidence(tests, passes, result.step.number)
        passes += result
    return Evidence(tests, passes, None)


def _check_event(event: object) -> None:
    if not isinstance(event, Event):
        raise InputError(f"it answered with {quote(event)}, which is no Event")
    if isinstance(event, Scored) and not (
        isinstance(event.opportunity, str)
        and isinstance(event.points, int | float)
        and math.isfinite(event.points)
    ):
        raise InputError(f"{quote(event)} needs a number of points and an opportunity's id as text")
    if isinstance(event, Opportunity) and not (
        isinstance(event.id, str) and event.stage in _STAGES
    ):
        raise InputError(f"{quote(event)} needs an id as text, and one of: {', '.join(_STAGES)}")


def _hold_to_protocol(run: Run, first_score: int) -> None:
    """Invariants read events, so a game that keeps things from them would pass unseen."""
    told = first_score + sum(step.points for step in run.steps)
    if abs(told - run.outcome.score) > 1e-6:
        raise InputError(
            f"its score is {run.outcome.score}, but its Scored events add up to {told}"
        )
    if run.steps and run.outcome.over and not run.steps[-1].of(Ended):
        raise InputError("its outcome is over, but its last event was not Ended")
