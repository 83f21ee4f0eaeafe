"""Letting a policy, a bot or a recording play a plan's game through its driver."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from functools import cached_property
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from playproof.check.play.controls import FEW_CHOICES, IDLE
from playproof.check.play.driver import Driver, Keep
from playproof.check.play.guard import Whereabouts, guard
from playproof.check.play.python_driver import in_ticks
from playproof.check.play.steps import Run
from playproof.check.players.policies import (
    Policy,
    Relay,
    UntilSafe,
    blind_inputs,
    policies_of,
    tells_for,
)
from playproof.check.players.reflexes import Reflexes
from playproof.check.players.tells import Guesser, Tell
from playproof.check.promises.plan import Plan, bots_of, game_of
from playproof.check.promises.promise import rules_of
from playproof.check.promises.selectors import condition_of, happening_of
from playproof.core.codec import type_name
from playproof.core.errors import InputError, quote
from playproof.core.messages import Action, Ended, Refused, Scored, Wait
from playproof.core.randomness import stream

_SCOUTING_STEPS = 60


def training_seed(rng: Random) -> int:
    """Whatever is chosen by playing is chosen on these, far from the seeds that it is scored on."""
    return rng.randrange(10**8, 10**9)


class Trial(NamedTuple):
    """Enough to play a run again."""

    policy: Policy
    seed: int
    limit: int

    def __str__(self) -> str:
        return f"{self.policy.name}, seed {self.seed}"


class Runner:
    """Each worker has one, and hands it to every task."""

    def __init__(self, plan: Plan, driver: Driver, timeout_s: float) -> None:
        self.plan, self.driver, self.timeout_s = plan, driver, timeout_s
        self.spec, self.rules = game_of(plan), rules_of(plan.promises)
        self._is_draw = (
            happening_of(plan.outcomes)
            if plan.outcomes is not None
            else lambda event: not isinstance(event, Refused | Scored | Ended)
        )

    def guard(self, doing: str, trial: Trial | str) -> AbstractContextManager[Whereabouts]:
        return guard(doing, str(trial), self.timeout_s)

    def other_holds(self) -> dict[str, int]:
        return self.driver.controls.other_holds(lambda: self._offers)

    def policies(self) -> dict[str, Policy]:
        tells: list[Policy] = []
        for kind in () if self.spec.buttons else self.driver.controls.names:
            counts = (sum(type_name(type(a)) == kind for a in legal) for legal in self._offers)
            if 1 < (most := max(counts, default=0)) <= FEW_CHOICES:
                tells += tells_for(kind, most)
        return policies_of(self.plan, self.driver.controls, self.other_holds(), tells)

    @cached_property
    def _offers(self) -> list[Sequence[Action]]:
        """The legal actions along a short random run."""
        driver, rng, offers = self.driver, stream(0, "scout"), []
        with self.guard("the game", "a first look at its choices, seed 0"):
            driver.start(0, self.plan.options)
            for number in range(1, _SCOUTING_STEPS + 1):
                offers.append(list(driver.legal_actions()))
                if offers[-1]:
                    driver.act(number, rng.choice(offers[-1]))
                if not driver.is_over:
                    driver.act(number, Wait(self.spec.step_ms))
                if driver.is_over:
                    break
        return list(offers)

    def inputs_of(self, trial: Trial) -> list[int]:
        """A blind policy's inputs are known up to the limit without playing."""
        if not trial.policy.is_blind:
            return self.play(trial).inputs
        inputs = blind_inputs(trial.policy, self.driver.controls, trial.seed)
        return list(islice(inputs, trial.limit))

    def play(self, trial: Trial, *, steps: bool = True, frames: bool = False) -> Run:
        policy = trial.policy
        least: Keep = "views" if isinstance(policy.script, Reflexes) else "steps"
        keep: Keep = "steps" if steps else "events" if policy.is_blind else least
        with self.guard("the game", trial) as at:
            self.driver.start(trial.seed, self.plan.options, keep, frames=frames)
            self._follow(trial, at)
            return self._run()

    def views_of(self, trial: Trial) -> Sequence[Any]:
        """All that a blind policy or a set of reflexes sees."""
        with self.guard("the game", trial) as at:
            self.driver.start(trial.seed, self.plan.options, "views")
            return self._follow(trial, at)

    def _follow(self, trial: Trial, at: Whereabouts) -> Sequence[Any]:
        driver, (policy, seed, limit) = self.driver, trial
        match policy.script:
            case Reflexes() as reflexes:
                return reflexes.play(driver, seed, limit, self.spec.step_ms)
            case Relay(first, step, then):
                self._follow(Trial(first, seed, min(step, limit)), at)
                self._follow(Trial(then, seed, max(limit - step, 0)), at)
            case UntilSafe(press):
                self._hold_until_safe(press, limit)
            case Tell() as tell:
                self._guess(tell, trial)
            case None:
                self._let_the_bot_play(trial, at)
            case _:
                return driver.advance(islice(blind_inputs(policy, driver.controls, seed), limit))
        return []

    def _guess(self, tell: Tell, trial: Trial) -> None:
        """Where there is nothing to choose it waits, or else gets on as a held button would."""
        driver, guesser = self.driver, Guesser(tell, stream(trial.seed, "policy"))
        for number in range(1, trial.limit + 1):
            legal = driver.legal_actions()
            if options := [each for each in legal if type_name(type(each)) == tell.kind]:
                driver.act(number, guesser.choose(options, driver.view))
            elif legal and driver.due_in() is None:
                driver.act(number, legal[number % len(legal)])
            if not driver.is_over:
                driver.act(number, Wait(self.spec.step_ms))
            if driver.is_over:
                return

    def replay(self, trial: Trial, options: Mapping[str, object], actions: Sequence[Action]) -> Run:
        """`trial` gives the seed, and names the run in messages."""
        with self.guard("the game", trial):
            self.driver.start(trial.seed, options)
            self.driver.replay(actions)
            return self._run()

    def due_in(self, trial: Trial) -> int | None:
        with self.guard("the game", trial):
            return self.driver.due_in()

    def _run(self) -> Run:
        run = self.driver.run()
        run.tick_ms = self.spec.step_ms if self.spec.buttons else None
        run.draws = [(step, e) for step in run.steps for e in step.events if self._is_draw(e)]
        return run

    def _hold_until_safe(self, press: int, limit: int) -> None:
        assert self.plan.safe is not None
        is_safe = condition_of(self.plan.safe)
        for _ in range(limit):
            if self.driver.is_over:
                return
            self.driver.advance([IDLE if is_safe(self.driver.view) else press])

    def _let_the_bot_play(self, trial: Trial, at: Whereabouts) -> None:
        driver, spec, number = self.driver, self.spec, 1
        at.doing = "the bot"
        bot = bots_of(self.plan)[trial.policy.family](stream(trial.seed, "bot"))
        while number <= trial.limit and not driver.is_over:
            at.step, at.doing = number, "the bot"
            action = bot(driver.view)
            if not isinstance(action, Action | None):
                raise InputError(f"it chose {quote(action)}, which is no Action")
            at.doing = "the game"
            if action is None:
                due = None if spec.buttons else driver.due_in()
                action = Wait(spec.step_ms if due is None else due)
            elif spec.buttons and not isinstance(action, Wait):
                driver.act(number, action)
                action = Wait(spec.step_ms)
            for part in in_ticks(spec, action):
                if number > trial.limit or driver.is_over:
                    return
                driver.act(number, part)
                number += 1
