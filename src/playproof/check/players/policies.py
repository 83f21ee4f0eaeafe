"""The ways of playing that every game is tried with. A policy is plain data."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import chain, combinations, cycle, pairwise, product, repeat
from typing import Literal

from playproof.check.play.controls import FEW_MOVES, IDLE, Controls
from playproof.check.players.reflexes import Reflexes
from playproof.check.players.tells import Tell
from playproof.check.promises.plan import Plan, bots_of, game_of
from playproof.core.errors import InputError, quote
from playproof.core.randomness import stream

Kind = Literal["monotonous", "skilled", "search"]

NO_INPUT, HOLD_ONLY, SPAM_PRESS = "NoInput", "HoldOnly", "SpamPress"
ALTERNATE, SAFE_WAIT, RANDOM, SEARCH = "Alternate", "SafeWait", "Random", "Search"
ROUTINE, TELL, FAIR_PLAYER, RELAY = "Routine", "Tell", "FairPlayer", "Relay"
PLANNER, UNLIMITED = f"{FAIR_PLAYER}(looking ahead)", f"{FAIR_PLAYER}(no limits)"

# A rhythm is steps on and steps off. The fastest tap may score many times what a slow one does.
_REAL_TIME_RHYTHMS = [(1, 1), (2, 2), (3, 3), (5, 5), (3, 12), (3, 27)]
_TURN_RHYTHMS = [(1, 1), (1, 4)]
_SETTLING_STEPS = 60


@dataclass(frozen=True)
class Fixed:
    """These inputs once, and then the loop for ever."""

    opening: tuple[int, ...] = ()
    loop: tuple[int, ...] = (IDLE,)


@dataclass(frozen=True)
class Uneven:
    """One input, or any at random, held and let go for random numbers of steps."""

    press: int | None
    longest_hold: int
    longest_rest: int


@dataclass(frozen=True)
class UntilSafe:
    """One input, held whenever the plan's `safe` condition is false."""

    press: int


@dataclass(frozen=True)
class Relay:
    """One policy plays up to a step, and then a blind one takes over."""

    first: "Policy"
    step: int
    then: "Policy"


@dataclass(frozen=True)
class Policy:
    family: str
    """One of the names above, or else the name of a bot."""
    script: Fixed | Uneven | UntilSafe | Tell | Reflexes | Relay | None = None
    """How it chooses its inputs. A bot has none."""
    moves: tuple[str, ...] = ()
    rhythm: tuple[int, int] | None = None
    kind: Kind = "monotonous"

    @property
    def is_blind(self) -> bool:
        return isinstance(self.script, Fixed | Uneven)

    @property
    def name(self) -> str:
        details = list(self.moves)
        if self.rhythm:
            on, off = self.rhythm
            details.append(f"{on} each" if self.family == ALTERNATE else f"{on} on {off} off")
        elif self.family == SPAM_PRESS and self.script:
            details.append("uneven")
        return f"{self.family}({', '.join(details)})" if details else self.family


def found_by_search(inputs: Sequence[int]) -> Policy:
    return Policy(SEARCH, Fixed(tuple(inputs)), kind="search")


def fair_player(reflexes: Reflexes) -> Policy:
    return Policy(FAIR_PLAYER, reflexes, kind="skilled")


def planned(inputs: Sequence[int]) -> Policy:
    """What the fair player did on one seed by looking ahead."""
    return Policy(FAIR_PLAYER, Fixed(tuple(inputs)), ("looking ahead",), kind="skilled")


def relay(first: Policy, step: int, then: Policy) -> Policy:
    words = f"{first.name} for {step} steps", f"then {then.name}"
    return Policy(RELAY, Relay(first, step, then), words, kind="search")


def tells_for(kind: str, options: int) -> Iterator[Policy]:
    for way in ("longest", "shortest", "never the same twice"):
        yield Policy(TELL, Tell(way, kind), (kind, way))
    for start, stride in product(range(options), (1, -1) if options > 2 else (1,)):
        yield cycling(kind, tuple((start + stride * n) % options for n in range(options)))


def cycling(kind: str, places: tuple[int, ...]) -> Policy:
    words = f"again and again: {' '.join(str(place + 1) for place in places)}"
    return Policy(TELL, Tell("cycle", kind, places), (kind, words))


def selects(selector: str, policy: Policy, plan: Plan) -> bool:
    """A selector is a kind, a family, or a name in which `*` stands for any text."""
    if selector in ("monotonous", "skilled") and selector not in bots_of(plan):
        return policy.kind == selector
    return selector == policy.family or fnmatchcase(policy.name, selector)


def blind_inputs(policy: Policy, controls: Controls, seed: int) -> Iterator[int]:
    """The endless inputs of a policy that never looks at the view."""
    script, rng = policy.script, stream(seed, "policy")
    if isinstance(script, Fixed):
        yield from chain(script.opening, cycle(script.loop))
    while isinstance(script, Uneven):
        press = controls.random(rng) if script.press is None else script.press
        yield from repeat(press, rng.randint(1, script.longest_hold))
        yield from repeat(IDLE, rng.randint(min(script.longest_rest, 1), script.longest_rest))


def _for_move(plan: Plan, controls: Controls, name: str) -> Iterator[Policy]:
    press, is_real_time = controls.moves[name], bool(game_of(plan).buttons)
    rhythms = _REAL_TIME_RHYTHMS if is_real_time else _TURN_RHYTHMS
    if controls.is_crowded:
        rhythms = [(1, 1)] if len(controls.moves) > 2 * FEW_MOVES else [(1, 1), (3, 12)]
    yield Policy(HOLD_ONLY, Fixed(loop=(press,)), (name,))
    for on, off in rhythms:
        yield Policy(SPAM_PRESS, Fixed(loop=(press,) * on + (IDLE,) * off), (name,), (on, off))
    if is_real_time and not controls.is_crowded:
        yield Policy(SPAM_PRESS, Uneven(press, 3, 3), (name,))
    if plan.safe is not None:
        yield Policy(SAFE_WAIT, UntilSafe(press), (name,))
    elif not controls.is_crowded:
        yield Policy(SAFE_WAIT, Fixed((press,) * _SETTLING_STEPS), (name,))


def _alternating(plan: Plan, controls: Controls) -> Iterator[Policy]:
    moves, pairs = controls.moves, list(combinations(controls.moves, 2))
    lengths = [1, 15] if game_of(plan).buttons else [1]
    if len(moves) == 1:
        ((name, press),) = moves.items()
        yield Policy(ALTERNATE, Fixed(loop=(press,) * 30 + (IDLE,) * 30), (name, "rest"), (30, 30))
    if controls.is_crowded:  # Opposite moves tend to be listed side by side.
        pairs, lengths = list(pairwise(moves))[: 2 * FEW_MOVES], [15]
    for (a, b), steps in product(pairs, lengths):
        loop = (moves[a],) * steps + (moves[b],) * steps
        yield Policy(ALTERNATE, Fixed(loop=loop), (a, b), (steps, steps))


def policies_of(
    plan: Plan, controls: Controls, other_holds: dict[str, int], tells: Sequence[Policy]
) -> dict[str, Policy]:
    policies = [Policy(NO_INPUT, Fixed())]
    for name in controls.moves:
        policies += _for_move(plan, controls, name)
    policies += [Policy(HOLD_ONLY, Fixed(loop=(held,)), (n,)) for n, held in other_holds.items()]
    policies += [*_alternating(plan, controls), *tells]
    if controls.names:
        script = Uneven(None, 12, 24) if game_of(plan).buttons else Uneven(None, 1, 0)
        policies.append(Policy(RANDOM, script))
    for name in bots_of(plan):
        if name in (SEARCH, FAIR_PLAYER) or any(name == policy.name for policy in policies):
            raise InputError(f"a bot cannot be called {quote(name)}, since a policy is")
        policies.append(Policy(name, kind="monotonous" if name in plan.monotonous else "skilled"))
    return {policy.name: policy for policy in policies}
