"""Mindless strategies beyond the fixed list: loops, rhythms, and openings that lead into them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise, product, zip_longest
from random import Random

from playproof.check.play.controls import IDLE
from playproof.check.players.hand import HumanLimits
from playproof.check.players.policies import ROUTINE, Fixed, Policy

_Inputs = tuple[int, ...]
_MOST_LOOPS = 260


def _primitive(loop: _Inputs) -> _Inputs:
    return next(loop[:n] for n in range(1, len(loop) + 1) if loop[:n] * (len(loop) // n) == loop)


def _stretched(inputs: Sequence[int], times: int) -> _Inputs:
    return tuple(each for each in inputs for _ in range(times))


def _loops(presses: Sequence[int]) -> Iterator[_Inputs]:
    """Every loop up to the longest length of which there are not too many."""
    length = 2
    while (len(presses) + 1) ** length <= max(_MOST_LOOPS, (len(presses) + 1) ** 2):
        for loop in product((*presses, IDLE), repeat=length):
            if loop == _primitive(loop) == max(loop[n:] + loop[:n] for n in range(length)):
                yield loop
        length += 1


def _openings(presses: Sequence[int], second: int) -> Iterator[_Inputs]:
    holds = sorted({*range(1, 7), *(max(round(second * n / 6), 1) for n in (1, 2, 3, 4, 6, 9, 12))})
    for press in presses:
        yield from ((press,) * steps for steps in holds)
        beat = max(second // 8, 1)
        yield from (_stretched((press, IDLE), beat) * taps for taps in range(2, 6))


def candidates(presses: Sequence[int], second: int, beat: int, rng: Random) -> list[Fixed]:
    """The kinds take turns, so that any budget tries some of each.

    `second` is a second in steps, and `beat` is the usual number of steps between two scores.
    """
    loops = list(_loops(presses))
    periods = range(2, max(5 * second // 2, 12))
    beats = [(press,) + (IDLE,) * (period - 1) for period in periods for press in presses]
    holds = [
        _stretched((press,), on) + (IDLE,) * (period - on)
        for press, period in product(presses, periods)
        for on in {period // 4, period // 2, 3 * period // 4} - {0, 1}
    ]
    openings = list(_openings(presses, second))
    endings = [(press,) for press in presses] + [(press, IDLE) for press in presses]
    orders = [
        order
        for length in range(2, 7)
        if len(presses) ** length <= _MOST_LOOPS
        for order in product(presses, repeat=length)
        if order == _primitive(order)
    ]
    pace = beat if beat > 2 else max(second // 4, 2)
    taps = {press: (press,) * (pace // 2) + (IDLE,) * (pace - pace // 2) for press in presses}
    kinds = [
        [Fixed(loop=sum((taps[press] for press in order), ())) for order in orders],
        [Fixed(loop=_stretched(order, pace)) for order in orders],
        [Fixed(loop=loop) for loop in loops],
        [Fixed(opening) for opening in openings],
        [Fixed((IDLE,) * rng.randrange(len(loop)), loop) for loop in beats * 4],
        [Fixed(loop=loop) for loop in beats],
        [Fixed(loop=_stretched(loop, max(second // n, 2))) for loop in loops for n in (8, 3)],
        [Fixed((IDLE,) * rng.randrange(len(loop)), loop) for loop in holds],
        [Fixed(opening, loop) for opening, loop in product(openings, endings)],
        [Fixed(a + b) for a, b in product(openings, rng.sample(openings, 6)) if a[0] != b[0]],
    ]
    for kind in kinds[4:]:
        rng.shuffle(kind)
    # The first four are short lists of exact patterns, so they get two turns to the others' one.
    turns = [iter(kind) for kind in kinds]
    mixed = (each for row in zip_longest(*turns[:4], *turns) for each in row if each)
    return list(dict.fromkeys(mixed))


def varied(script: Fixed, presses: Sequence[int], rng: Random) -> Fixed:
    """A step more or less, or another input, somewhere in its opening or its loop."""
    parts = [list(script.opening), list(script.loop)]
    part = rng.choice(parts)
    at, roll = rng.randrange(len(part) + 1), rng.random()
    if roll < 0.4:
        part[at:at] = (part[at - 1 : at] or [IDLE]) * rng.choice((1, 1, 2, 4))
    elif roll < 0.75:
        del part[at : at + rng.choice((1, 1, 2, 4))]
    else:
        part[at : at + 1] = [rng.choice((IDLE, *presses))]
    return Fixed(tuple(parts[0]), _primitive(tuple(parts[1]) or (IDLE,)))


def _in_words(inputs: _Inputs, names: Mapping[int, str], tick_ms: int) -> str:
    stretches = ((press, len(list(steps)) * tick_ms) for press, steps in groupby(inputs))
    return ", ".join(f"{names.get(press, 'wait')} {ms} ms" for press, ms in stretches)


def routine(script: Fixed, moves: Mapping[str, int], tick_ms: int) -> Policy:
    """The policy, named in words that a designer can try by hand."""
    names = {press: name for name, press in moves.items()}
    if len(script.loop) > 1:
        ending = f"again and again: {_in_words(script.loop, names, tick_ms)}"
    else:
        ending = f"hold {names[script.loop[0]]}" if script.loop[0] else "nothing"
    words = (
        f"{_in_words(script.opening, names, tick_ms)}, then {ending}" if script.opening else ending
    )
    return Policy(ROUTINE, script, (words,))


def is_too_fast(script: Fixed, tick_ms: int, limits: HumanLimits) -> bool:
    twice = script.loop * 2
    presses = [n for n in range(len(twice)) if twice[n] & ~twice[n - 1]]
    gaps_ms = [(b - a) * tick_ms for a, b in pairwise(presses)]
    return min(gaps_ms, default=1_000) < 1_000 / limits.presses_per_second
