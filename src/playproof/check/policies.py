"""The ways of playing that every game is tried with."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, cycle, pairwise, product, repeat
from random import Random
from typing import Any, Literal

from playproof.check.controls import FEW_MOVES, IDLE, Controls, Dials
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
_Rates = tuple[tuple[int, int], ...]
_CROWDED_RATES: _Rates = ((1, 1), (3, 12))
_TURN_RATES: _Rates = ((1, 1), (1, 4))
_SETTLING_STEPS = 60


@dataclass(frozen=True)
class Policy:
    """It has `inputs` or a `bot`, each made afresh for a run from a seeded generator."""

    name: str
    kind: Kind
    inputs: Callable[[Random], Inputs] | None = None
    bot: Callable[[Random], Bot[Any]] | None = None
    sequence: Callable[[Random], Iterator[int]] | None = None
    """Its inputs beforehand, if it never looks at the view."""


def _blind(
    name: str, sequence: Callable[[Random], Iterator[int]], kind: Kind = "monotonous"
) -> Policy:
    def start(rng: Random) -> Inputs:
        inputs = sequence(rng)
        return lambda _: next(inputs, IDLE)

    return Policy(name, kind, start, sequence=sequence)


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


def _is_crowded(controls: Controls) -> bool:
    return isinstance(controls, Dials) and len(controls.moves) > FEW_MOVES


def _for_move(plan: Plan, controls: Controls, name: str) -> Iterator[Policy]:
    press, is_real_time = controls.moves[name], bool(game_of(plan).buttons)
    rates: _Rates = _REAL_TIME_RATES if is_real_time else _TURN_RATES
    if _is_crowded(controls):
        rates = _CROWDED_RATES[: 1 if len(controls.moves) > 2 * FEW_MOVES else None]
    yield _looping(f"HoldOnly({name})", [press])
    for on, off in rates:
        yield _looping(f"SpamPress({name}, {on} on {off} off)", [press] * on + [IDLE] * off)
    if is_real_time and not _is_crowded(controls):
        yield _uneven(f"SpamPress({name}, uneven)", lambda _: press, 3, 3)
    if plan.safe is not None or not _is_crowded(controls):
        yield _safe_wait(plan, f"SafeWait({name})", press)


def _alternating(plan: Plan, controls: Controls) -> Iterator[Policy]:
    moves = controls.moves
    if len(moves) == 1:
        ((name, press),) = moves.items()
        yield _looping(f"Alternate({name}, rest, 30 each)", [press] * 30 + [IDLE] * 30)
    pairs = list(combinations(moves, 2))
    lengths = (1, 15) if game_of(plan).buttons else (1,)
    if _is_crowded(controls):  # Opposites tend to be listed side by side.
        pairs, lengths = list(pairwise(moves))[: 2 * FEW_MOVES], (15,)
    for (a, b), steps in product(pairs, lengths):
        yield _looping(
            f"Alternate({a}, {b}, {steps} each)", [moves[a]] * steps + [moves[b]] * steps
        )


def policies_of(plan: Plan, controls: Controls, timeout_s: float) -> dict[str, Policy]:
    game = game_of(plan)
    with Guard("the game", "a first look at its choices, seed 0", timeout_s) as guard:
        holds = controls.other_holds(guard)
    policies = [_looping(NO_INPUT, [IDLE])]
    for name in controls.moves:
        policies += _for_move(plan, controls, name)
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
