"""Playing one run and judging it. This is all that a worker does."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, chain, islice, repeat
from typing import Any, NamedTuple, get_args, get_type_hints

from playproof.check.adapters.game import LinkedGame, inputs_of, link_of
from playproof.check.adapters.link import LOAD_TIMEOUT_S
from playproof.check.adapters.messages import UNNAMED
from playproof.check.controls import IDLE, controls_of
from playproof.check.guard import MEMORY_MB, STEP_TIMEOUT_S, Guard, Limits
from playproof.check.invariants.base import Breach, Rule
from playproof.check.invariants.readout import as_rule
from playproof.check.moves import Move, Moves, Table, from_bot, from_inputs, from_recording
from playproof.check.plan import Plan, game_of
from playproof.check.policies import Policy, policies_of, scripted
from playproof.check.selectors import UntoldError, happening_of, names_policy
from playproof.check.steps import Fate, Run, Step, fate_of
from playproof.core.errors import InputError, quote
from playproof.core.game import Outcome
from playproof.core.messages import Action, Ended, Event, Opportunity, Refused, Scored, Wait
from playproof.core.randomness import stream

_CURVE_POINTS = 50
_STAGES = get_args(get_type_hints(Opportunity)["stage"])
_MOST_FORESEEN = 500_000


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
    is_truncated: bool
    """The game itself cut the run off, at a limit of its own."""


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
    def __init__(
        self, plan: Plan, timeout_s: float = STEP_TIMEOUT_S, memory_mb: int = MEMORY_MB
    ) -> None:
        self.plan = plan
        self.spec = game_of(plan)
        self.timeout_s = timeout_s
        self.limits = Limits(timeout_s, memory_mb)
        self.link = link_of(self.spec)
        if self.link:
            self.link.limits = self.limits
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

    def _policy(self, trial: Trial) -> Policy:
        return self.policies[trial.policy] if trial.inputs is None else scripted(trial.inputs)

    def _foreseen(self, trial: Trial) -> list[int] | None:
        if not (sequence := self._policy(trial).sequence):
            return None
        return list(
            islice(chain(sequence(stream(trial.seed, "policy")), repeat(IDLE)), trial.limit)
        )

    def inputs_of(self, trial: Trial) -> list[int]:
        """Of an engine's run, at each step."""
        if (inputs := self._foreseen(trial)) is None:
            inputs = inputs_of(
                self.spec, (step.action for step in self.play(trial).steps), trial.limit
            )
        return inputs

    def play(self, trial: Trial, used: list[int] | None = None) -> Run:
        """`used` collects the inputs, if the policy has any."""
        policy = self._policy(trial)

        def moves(table: Table) -> Iterator[Move]:
            if isinstance(table.game, LinkedGame):
                table.game.foresee(self._foreseen(trial) or ())
            if policy.bot:
                return from_bot(table, policy, trial.limit)
            return from_inputs(
                table, policy, trial.limit, self.controls, [] if used is None else used
            )

        return self._run(trial.policy, trial.seed, self.plan.options, moves)

    def replay(
        self, policy: str, seed: int, options: Mapping[str, object], actions: Sequence[Action]
    ) -> Run:
        def moves(table: Table) -> Iterator[Move]:
            if isinstance(table.game, LinkedGame):
                table.game.foresee(inputs_of(self.spec, actions, _MOST_FORESEEN))
            return from_recording(table, actions)

        return self._run(policy, seed, options, moves)

    def _run(self, policy: str, seed: int, options: Mapping[str, object], moves: Moves) -> Run:
        steps: list[Step[Any]] = []
        outcomes: list[tuple[Step[Any], Event]] = []
        place, (timeout_s, memory_mb) = f"{policy}, seed {seed}", self.limits
        if self.link:  # It watches its own process, and may have to start it first.
            self.link.place, timeout_s, memory_mb = place, 2 * timeout_s + LOAD_TIMEOUT_S, 0
        with Guard("the game", place, timeout_s, memory_mb) as guard:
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
            results = _judged(self.rules[key], _followed(run, guard))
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
        return _summary(trial, run.outcome, run.length, scoring, evidence)

    def try_out(self, trial: Trial) -> Summary:
        if not self.link or self.rules or (inputs := self._foreseen(trial)) is None:
            return self.summarise(trial, self.play(trial))
        # With no rule to judge, an engine's run needs no steps or views: only its points.
        self.link.place = str(trial)
        self.link.reset(trial.seed)
        batch = self.link.play(inputs)
        gains = batch.gains
        stats = {"truncated": int(batch.truncated)}
        outcome = Outcome(batch.over, batch.won, sum(e.points for _, e in gains), 0, stats)
        return _summary(trial, outcome, batch.steps, gains, {})


def _summary(
    trial: Trial,
    outcome: Outcome,
    length: int,
    scoring: Sequence[tuple[int, Scored]],
    evidence: Mapping[RuleKey, Evidence],
) -> Summary:
    gains = [0] * (_CURVE_POINTS + 1)
    for number, event in scoring:
        gains[-(-number * _CURVE_POINTS // trial.limit)] += event.points
    curve = tuple(accumulate(gains, initial=outcome.score - sum(gains)))[1:]
    paid = [event for _, event in scoring if event.points > 0 and event.opportunity != UNNAMED]
    opportunities = len({event.opportunity for event in paid})
    each = sum(event.points for event in paid) / opportunities if paid else 0
    is_truncated = outcome.over and bool(outcome.stats.get("truncated"))
    fate = fate_of(length, scoring, has_ended=outcome.over and not is_truncated)
    return Summary(
        trial, outcome.score, outcome.won, fate, length, each, curve, evidence, is_truncated
    )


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


def _judged(rule: Rule, run: Run) -> Iterator[Breach | bool]:
    """A rule can say nothing of a value that an engine does not tell."""
    with suppress(UntoldError):
        yield from rule.judge(run)


def _weigh(rule: Rule, run: Run) -> Evidence:
    tests = passes = 0
    for result in _judged(rule, run):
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
