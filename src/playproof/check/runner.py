"""Playing one run and judging it. This is all that a worker does."""

import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, NamedTuple

from playproof.check.controls import IDLE, controls_of
from playproof.check.guard import STEP_TIMEOUT_S, Guard
from playproof.check.invariants.base import Breach, Rule
from playproof.check.invariants.readout import as_rule
from playproof.check.plan import Plan, game_of
from playproof.check.policies import Policy, policies_of, scripted
from playproof.check.selectors import happening_of, names_policy
from playproof.check.steps import Fate, Run, Step
from playproof.core.errors import InputError, quote
from playproof.core.game import Game
from playproof.core.messages import Action, Ended, Event, Refused, Scored, Wait
from playproof.core.randomness import stream

_CURVE_POINTS = 50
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
    opportunities: int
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


_Moves = Callable[[Game[Any], Guard], Iterator[tuple[int, Action]]]


class Runner:
    def __init__(self, plan: Plan, timeout_s: float = STEP_TIMEOUT_S) -> None:
        self.plan = plan
        self.spec = game_of(plan)
        self.timeout_s = timeout_s
        self.controls = controls_of(plan)
        self.policies = policies_of(plan)
        self.rules = rules_of(plan)
        self._is_outcome = (
            happening_of(plan.outcomes)
            if plan.outcomes is not None
            else lambda event: not isinstance(event, Refused | Scored | Ended)
        )

    def guard(self, doing: str, run: Run) -> Guard:
        return Guard(doing, f"{run.policy}, seed {run.seed}", self.timeout_s)

    def play(self, trial: Trial, used: list[int] | None = None) -> Run:
        """`used` collects the inputs, if the policy has any."""
        policy = self.policies[trial.policy] if trial.inputs is None else scripted(trial.inputs)
        used = [] if used is None else used
        moves = (
            self._bot_moves(policy, trial) if policy.bot else self._input_moves(policy, trial, used)
        )
        return self._run(trial.policy, trial.seed, self.plan.options, moves)

    def replay(
        self, policy: str, seed: int, options: Mapping[str, object], actions: Iterable[Action]
    ) -> Run:
        """In a real-time game long waits are cut into ticks, so that every tick is a step."""

        def moves(game: Game[Any], guard: Guard) -> Iterator[tuple[int, Action]]:
            number = 1
            for action in actions:
                for part in self._ticks(action):
                    yield number, part
                    number += isinstance(part, Wait)

        return self._run(policy, seed, options, moves)

    def _ticks(self, action: Action) -> Iterator[Action]:
        tick = self.spec.step_ms
        if not (self.spec.buttons and isinstance(action, Wait) and action.ms > tick):
            yield action
            return
        for start in range(0, action.ms, tick):
            yield Wait(min(tick, action.ms - start))

    def _input_moves(self, policy: Policy, trial: Trial, used: list[int]) -> _Moves:
        def moves(game: Game[Any], guard: Guard) -> Iterator[tuple[int, Action]]:
            assert policy.inputs
            next_input, before = policy.inputs(stream(trial.seed, "policy")), IDLE
            wait, looks = Wait(self.spec.step_ms), policy.name.startswith("SafeWait")
            for number in range(1, trial.limit + 1):
                guard.step = number
                now = next_input(game.view() if looks else None)
                used.append(now)
                for action in self.controls.actions(now, before, game, number):
                    yield number, action
                before = now
                yield number, wait

        return moves

    def _bot_moves(self, policy: Policy, trial: Trial) -> _Moves:
        def moves(game: Game[Any], guard: Guard) -> Iterator[tuple[int, Action]]:
            assert policy.bot
            the_game, guard.doing = guard.doing, "the bot"
            bot = policy.bot(stream(trial.seed, "bot"))
            for number in range(1, trial.limit + 1):
                guard.step, guard.doing = number, the_game
                view = game.view()
                guard.doing = "the bot"
                action = bot(view)
                if not isinstance(action, Action | None):
                    raise InputError(f"it chose {quote(action)}, which is no Action")
                guard.doing = the_game
                if action is not None:
                    yield number, action
                if self.spec.buttons:
                    if not isinstance(action, Wait):
                        yield number, Wait(self.spec.step_ms)
                elif action is None:
                    due = game.due_in()
                    yield number, Wait(self.spec.step_ms if due is None else due)

        return moves

    def _run(self, policy: str, seed: int, options: Mapping[str, object], moves: _Moves) -> Run:
        steps: list[Step[Any]] = []
        outcomes: list[tuple[Step[Any], Event]] = []
        with Guard("the game", f"{policy}, seed {seed}", self.timeout_s) as guard:
            game = self.spec.new(seed, options)
            start = game.outcome()
            view, now, step = game.view(), 0, None
            for number, action in moves(game, guard):
                guard.step = number
                events = game.act(action)
                if not isinstance(events, list | tuple):
                    raise InputError(f"act() must return a list of events, not {quote(events)}")
                step = Step(number, action, tuple(events), view, game.view(), now, now, step)
                if isinstance(action, Wait) and not step.refused:
                    now = step.end_ms = now + action.ms
                view = step.after
                steps.append(step)
                if events:
                    outcomes += [(step, event) for event in events if self._is_outcome(event)]
                    if isinstance(events[-1], Ended):
                        break
            run = Run(policy, seed, steps, game.outcome(), dict(game.options), outcomes)
            _hold_to_protocol(run, start.score)
        return run

    def first_breach(self, key: RuleKey, run: Run) -> Breach | None:
        with self.guard(f"promise {quote(key.promise)}", run):
            return next(
                (each for each in self.rules[key].judge(run) if isinstance(each, Breach)), None
            )

    def summarise(self, trial: Trial, run: Run) -> Summary:
        evidence = {}
        with self.guard("a promise", run) as guard:
            for key, rule in self.rules.items():
                if names_policy(rule.policies, run.policy):
                    guard.doing = f"promise {quote(key.promise)}"
                    evidence[key] = _weigh(rule, run, guard)
        scoring = [
            (step.number, event) for step in run.steps if step.events for event in step.of(Scored)
        ]
        gains = [0] * (_CURVE_POINTS + 1)
        for number, event in scoring:
            gains[-(-number * _CURVE_POINTS // trial.limit)] += event.points
        curve = tuple(accumulate(gains, initial=run.outcome.score - sum(gains)))[1:]
        opportunities = len({event.opportunity for _, event in scoring if event.points > 0})
        outcome = run.outcome
        return Summary(
            trial, outcome.score, outcome.won, run.fate, run.length, opportunities, curve, evidence
        )

    def try_out(self, trial: Trial) -> Summary:
        return self.summarise(trial, self.play(trial))


def _weigh(rule: Rule, run: Run, guard: Guard) -> Evidence:
    tests = passes = 0
    try:
        for result in rule.judge(run):
            tests += 1
            if isinstance(result, Breach):
                return Evidence(tests, passes, result.step.number)
            passes += result
    except BaseException as error:
        guard.step = _step_under_way(error)
        raise
    return Evidence(tests, passes, None)


def _step_under_way(error: BaseException) -> int:
    """Judges keep no count, so read it from the frame that failed."""
    frames = (frame for frame, _ in traceback.walk_tb(error.__traceback__))
    steps = (frame.f_locals.get("step") for frame in frames)
    return next((step.number for step in steps if isinstance(step, Step)), 0)


def _hold_to_protocol(run: Run, first_score: int) -> None:
    """Invariants read events, so a game that keeps things from them would pass unseen."""
    told = first_score + sum(step.points for step in run.steps)
    if abs(told - run.outcome.score) > 1e-6:
        raise InputError(
            f"its score is {run.outcome.score}, but its Scored events add up to {told}"
        )
    if run.steps and run.outcome.over and not run.steps[-1].of(Ended):
        raise InputError("its outcome is over, but its last event was not Ended")
