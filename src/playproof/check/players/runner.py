"""Letting a policy, a bot or a recording play a plan's game through its driver."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from itertools import islice
from typing import NamedTuple

from playproof.check.play.controls import IDLE
from playproof.check.play.driver import Driver
from playproof.check.play.guard import Whereabouts, guard
from playproof.check.play.python_driver import in_ticks
from playproof.check.play.steps import Run
from playproof.check.players.policies import Policy, UntilSafe, blind_inputs, policies_of
from playproof.check.promises.plan import Plan, bots_of, game_of
from playproof.check.promises.promise import rules_of
from playproof.check.promises.selectors import condition_of, happening_of
from playproof.core.errors import InputError, quote
from playproof.core.messages import Action, Ended, Refused, Scored, Wait
from playproof.core.randomness import stream

_SCOUTING_STEPS = 60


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

    def policies(self) -> dict[str, Policy]:
        controls = self.driver.controls
        return policies_of(self.plan, controls, controls.other_holds(self._scout))

    def _scout(self) -> list[Sequence[Action]]:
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
        driver, (policy, seed, limit) = self.driver, trial
        with self.guard("the game", trial) as at:
            driver.start(seed, self.plan.options, steps=steps or not policy.is_blind, frames=frames)
            if policy.is_blind:
                driver.advance(islice(blind_inputs(policy, driver.controls, seed), limit))
            elif isinstance(policy.script, UntilSafe):
                self._hold_until_safe(policy.script.press, limit)
            else:
                self._let_the_bot_play(trial, at)
            return self._run()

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
