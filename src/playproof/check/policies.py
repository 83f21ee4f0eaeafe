"""The ways of playing that every game is tried with."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, cycle, repeat
from random import Random
from typing import Any, Literal

from playproof.check.controls import IDLE, Controls
from playproof.check.guard import Guard
from playproof.check.plan import Plan, game_of
from playproof.check.selectors import condition_of
from playproof.core.errors import InputError, quote
from playproof.core.game import Bot

Kind = Literal["monotonous", "skilled", "search"]
Inputs = Callable[[Any], int]
"""Gives the next step's input. Only `SafeWait` looks at the view that it is passed."""

NO_INPUT, SEARCH = "NoInput", "Search"

# Steps on and steps off. The fastest tap may score many times what a leisurely one does.
_REAL_TIME_RATES = ((1, 1), (2, 2), (3, 3), (5, 5), (3, 12), (3, 27))
_TURN_RATES = ((1, 1), (1, 4))
_SETTLING_STEPS = 60


@dataclass(frozen=True)
class Policy:
    """It has `inputs` or a `bot`, each made afresh for a run from a seeded generator."""

    name: str
    kind: Kind
    inputs: Callable[[Random], Inputs] | None = None
    bot: Callable[[Random], Bot[Any]] | None = None


def _blind(
    name: str, sequence: Callable[[Random], Iterator[int]], kind: Kind = "monotonous"
) -> Policy:
    def start(rng: Random) -> Inputs:
        inputs = sequence(rng)
        return lambda _: next(inputs, IDLE)

    return Policy(name, kind, start)


def _looping(name: str, loop: Sequence[int]) -> Policy:
    return _blind(name, lambda _: cycle(loop))


def scripted(inputs: Sequence[int]) -> Policy:
    return _blind(SEARCH, lambda _: iter(inputs), "search")


def _uneven(name: str, pick: Callable[[Random], int], longest: int, rest: int) -> Policy:
    def sequence(rng: Random) -> Iterator[int]:
        while True:
            yield from repeat(pick(rng), rng.randint(1, longest))
            yield from repeat(IDLE, rng.randint(min(rest, 1), rest))

    return _blind(name, sequence)


def _safe_wait(plan: Plan, name: str, press: int) -> Policy:
    """Holds the button until it is safe, then waits. With no `safe`, it holds it at the start."""
    if plan.safe is None:
        return _blind(name, lambda _: repeat(press, _SETTLING_STEPS))
    is_safe = condition_of(plan.safe)
    return Policy(name, "monotonous", lambda _: lambda view: IDLE if is_safe(view) else press)


def _for_button(plan: Plan, controls: Controls, button: int) -> Iterator[Policy]:
    name, press = controls.names[button], controls.only(button)
    is_real_time = bool(game_of(plan).buttons)
    yield _looping(f"HoldOnly({name})", [press])
    for on, off in _REAL_TIME_RATES if is_real_time else _TURN_RATES:
        yield _looping(f"SpamPress({name}, {on} on {off} off)", [press] * on + [IDLE] * off)
    if is_real_time:
        yield _uneven(f"SpamPress({name}, uneven)", lambda _: press, 3, 3)
    yield _safe_wait(plan, f"SafeWait({name})", press)


def _alternating(plan: Plan, controls: Controls) -> Iterator[Policy]:
    names = controls.names
    if len(names) == 1:
        yield _looping(
            f"Alternate({names[0]}, rest, 30 each)", [controls.only(0)] * 30 + [IDLE] * 30
        )
    for a, b in combinations(range(len(names)), 2):
        for steps in (1, 15) if game_of(plan).buttons else (1,):
            loop = [controls.only(a)] * steps + [controls.only(b)] * steps
            yield _looping(f"Alternate({names[a]}, {names[b]}, {steps} each)", loop)


def policies_of(plan: Plan, controls: Controls, timeout_s: float) -> dict[str, Policy]:
    game = game_of(plan)
    with Guard("the game", "a first look at its choices, seed 0", timeout_s) as guard:
        holds = controls.other_holds(guard)
    policies = [_looping(NO_INPUT, [IDLE])]
    for button in range(len(controls.names)):
        policies += _for_button(plan, controls, button)
    policies += [_looping(f"HoldOnly({name})", [held]) for name, held in holds.items()]
    policies += _alternating(plan, controls)
    if controls.names:
        policies.append(_uneven("Random", controls.random, *((12, 24) if game.buttons else (1, 0))))
    for name, bot in {**game.bots, **plan.bots}.items():
        if name == SEARCH or any(name == policy.name for policy in policies):
            raise InputError(f"a bot cannot be called {quote(name)}, since a policy is")
        policies.append(
            Policy(name, "monotonous" if name in plan.monotonous else "skilled", bot=bot)
        )
    return {policy.name: policy for policy in policies}
