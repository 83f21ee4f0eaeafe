"""States of a game that a player could not tell from the true one.

A world has had the same inputs as the true run and has always looked the same, but each random draw
in it is a guess, for as long as the guess fits what was seen. So whoever plans in worlds knows no
draw that was never shown, however long ago it was made.
"""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random

from playproof.check.play.driver import Branch, Chance, Driver, Stretch

_Draw = tuple[int, int]
"""A step, and a place among its draws."""
_BEFORE_THE_START = -1
_ANY, _HALVINGS = (0.0, 1 - 1e-9), 4
_TRIES_PER_DRAW, _LUCK = 12, 3
_DRAWS_PER_STEP = 4
"""So many draws are taken to cost as much as a step."""
_RECENT_SLOTS, _OLD_SLOTS, _BATCH = 8, 20, 256
SLOTS = _RECENT_SLOTS + _OLD_SLOTS


class UnplannableError(Exception):
    """The game does not play the same again, though it is given the same draws."""


def _looks(stretch: Stretch) -> list[tuple[int, bool]]:
    """Each comes with whether the game ended there."""
    return [(look, stretch.over and n == stretch.steps) for n, look in enumerate(stretch.looks, 1)]


@dataclass
class Past:
    """The true run so far. Its start counts as step 0, which has draws and a look but no input."""

    driver: Driver
    seed: int
    options: Mapping[str, object]
    charge: Callable[[float], None]
    """It is told of the work that each replay takes."""
    patience: int
    """How many fresh guesses a world may try before it turns to the truth."""
    luck: int = _LUCK
    """It rises when they work, and falls when they do not."""
    inputs: list[int] = field(default_factory=list)
    draws: list[Sequence[float]] = field(default_factory=list)
    looks: list[tuple[int, bool]] = field(default_factory=list)
    stops: list[int] = field(default_factory=list)
    """The steps at which the worlds have caught up."""
    ranges: dict[_Draw, tuple[float, float]] = field(default_factory=dict)
    """Where a draw can lie, if guesses have failed."""
    narrowed: list[_Draw] = field(default_factory=list)
    """The draws whose ranges have changed, in order."""
    last_mended: _Draw = (0, 0)
    """A fresh guess of it made a world fit. The next misfit often lies there, or just after."""

    def narrow(self, draw: _Draw, low: float, high: float) -> None:
        self.ranges[draw] = low, high
        self.narrowed.append(draw)

    def extend(self, inputs: Sequence[int], stretch: Stretch) -> None:
        self.inputs += inputs[: stretch.steps]
        self.draws += stretch.draws
        self.looks += _looks(stretch)
        self.stops.append(len(self.inputs))

    def is_retraced(
        self,
        draws: Sequence[Sequence[float]],
        redraw: int,
        start: tuple[int, int | None] = (_BEFORE_THE_START, None),
        saves: Mapping[int, int] | None = None,
        seed: int | None = None,
    ) -> bool:
        """Whether the inputs look the same with these draws, from a step and its slot until now.

        `saves` has the slots in which to keep the states at some of the steps.
        """
        (first, slot), now, saves = start, len(self.inputs), saves or {}
        if first == _BEFORE_THE_START:
            self.charge(len(draws[0]) // _DRAWS_PER_STEP)
            chance = Chance(redraw, draws[:1], watch=True)
            begun = self.driver.restart(self.seed if seed is None else seed, self.options, chance)
            if _looks(begun) != self.looks[:1]:
                return False
        ends = sorted({*range(max(first, 0) + _BATCH, now, _BATCH), *saves, now})
        for done, end in pairwise([max(first, 0), *ends]):
            chance = Chance(redraw + done + 1, draws[done + 1 : end + 1], watch=True)
            branch = Branch(slot, self.inputs[done:end], saves.get(end), chance)
            (stretch,), slot = self.driver.branch(done, [branch]), None
            self.charge(stretch.work + sum(map(len, chance.draws)) // _DRAWS_PER_STEP)
            if _looks(stretch) != self.looks[done + 1 : end + 1]:
                return False
        return True


class World:
    def __init__(self, past: Past, rng: Random, first_slot: int) -> None:
        self._past, self._rng, self._first_slot = past, rng, first_slot
        self._redraw = rng.getrandbits(30)
        self._draws: list[list[float]] = []
        self._heard = 0
        """How many of the past's narrowings it has taken in."""
        self._slots: dict[int, int] = {}
        """By step, where its states are saved."""

    def catch_up(self) -> int:
        """Follow the true run as far as it has got, and give the slot of that state."""
        past, known = self._past, len(self._draws)
        self._draws += map(list, past.draws[known:])
        ranges = {draw: past.ranges[draw] for draw in past.narrowed[self._heard :]}
        stale = [(at, n) for (at, n), (a, b) in ranges.items() if not a <= self._draws[at][n] <= b]
        new = [(at, n) for at in range(known, len(past.draws)) for n in range(len(past.draws[at]))]
        for draw in (*stale, *new):
            self._set(draw, self._rng.uniform(*past.ranges.get(draw, _ANY)))
        start = self._saved_before(min([known, *(step for step, _ in stale)]))
        if not self._keep(start):
            start = self._mend(start)
            if not self._keep(start):
                raise UnplannableError
        self._heard = len(past.narrowed)
        return self._slots[len(past.inputs)]

    def _set(self, draw: _Draw, value: float) -> None:
        self._draws[draw[0]][draw[1]] = value

    def _saved_before(self, step: int) -> int:
        return max((each for each in self._slots if each < step), default=_BEFORE_THE_START)

    def _fits(self, start: int, saves: Mapping[int, int] | None = None) -> bool:
        origin = start, self._slots.get(start)
        return self._past.is_retraced(self._draws, self._redraw, origin, saves)

    def _keep(self, start: int) -> bool:
        """As `_fits`, but it saves the last few stops, and every eighth of the older ones."""
        stops, saves = self._past.stops, {}
        for n in range(len(stops) - 1, -1, -1):
            age, is_eighth = len(stops) - n, n % _RECENT_SLOTS == 0
            if stops[n] <= start or age > _RECENT_SLOTS * _OLD_SLOTS:
                break
            if is_eighth:
                saves[stops[n]] = self._first_slot + _RECENT_SLOTS + n // _RECENT_SLOTS % _OLD_SLOTS
            elif age < _RECENT_SLOTS:
                saves[stops[n]] = self._first_slot + n % _RECENT_SLOTS
        has_fitted = self._fits(start, saves)
        kept = {s: slot for s, slot in self._slots.items() if s <= start}
        self._slots = {s: slot for s, slot in kept.items() if slot not in saves.values()}
        self._slots |= saves if has_fitted else {}
        return has_fitted

    def _mend(self, start: int) -> int:
        """Change the guesses that no longer fit, and give the step from which anything changed.

        It looks ever further back. The truth is the last resort, since a world built from it may
        keep some of it: a hint that may be a lie does not tell which it was.
        """
        past, reach = self._past, 1
        start = self._saved_before(start + 1)
        while not self._fits_by_chance(start):
            guessed = self._draws[start + 1 :]
            self._draws[start + 1 :] = map(list, past.draws[start + 1 :])
            if self._fits(start):
                guesses = [
                    ((step, n), guess)
                    for step, some in enumerate(guessed, start + 1)
                    for n, guess in enumerate(some)
                    if guess != past.draws[step][n]
                ]
                past.luck -= 1
                for draw, wrong in self._misfits(guesses, start, do_fail=True):
                    if not self._has_a_partner(draw, wrong, start):
                        self._guess_again(draw, wrong, start)
                return start
            if start == _BEFORE_THE_START:
                raise UnplannableError
            self._draws[start + 1 :] = guessed
            for _ in range(reach):
                start = self._saved_before(start)
            reach *= 2
        past.luck = min(past.luck + 2, _LUCK)
        return start

    def _unshown(self, start: int) -> list[_Draw]:
        steps = range(start + 1, len(self._draws))
        draws = ((step, n) for step in steps for n in range(len(self._draws[step])))
        return [draw for draw in draws if len(set(self._past.ranges.get(draw, _ANY))) > 1]

    def _fits_by_chance(self, start: int) -> bool:
        """Guess one of the draws since `start` afresh, or all of them, until the world fits."""
        past, rng = self._past, self._rng
        free = self._unshown(start)
        # In a game that shows its draws exactly this never works, so it is soon tried but little.
        most = past.patience if past.luck > 0 else past.patience // 12
        at = bisect_left(free, past.last_mended)
        near = free[at : at + 2] or free
        for attempt in range(min(most, _TRIES_PER_DRAW * len(free))):
            one = rng.choice(near if attempt < most // 4 else free)
            chosen = free if attempt % 2 and len(free) < _TRIES_PER_DRAW else [one]
            old = {draw: self._draws[draw[0]][draw[1]] for draw in chosen}
            for draw in chosen:
                self._set(draw, rng.uniform(*past.ranges.get(draw, _ANY)))
            if self._fits(start):
                past.last_mended = one
                return True
            for draw, guess in old.items():
                self._set(draw, guess)
        return False

    def _misfits(
        self, guesses: Sequence[tuple[_Draw, float]], start: int, *, do_fail: bool = False
    ) -> list[tuple[_Draw, float]]:
        """Put back as many of the old guesses as fit, and give the others."""
        if not do_fail:
            for draw, guess in guesses:
                self._set(draw, guess)
            if self._fits(start):
                return []
            for (step, n), _ in guesses:
                self._set((step, n), self._past.draws[step][n])
        if len(guesses) < 2:
            return list(guesses)
        first = self._misfits(guesses[: len(guesses) // 2], start)
        return first + self._misfits(guesses[len(guesses) // 2 :], start, do_fail=not first)

    def _has_a_partner(self, draw: _Draw, wrong: float, start: int) -> bool:
        """Whether the guess fits after all once another draw changes. It is then kept by chance."""
        past, truth = self._past, self._draws[draw[0]][draw[1]]
        others = [each for each in self._unshown(start) if each != draw]
        others.sort(key=lambda each: (abs(each[0] - draw[0]), abs(each[1] - draw[1])))
        self._set(draw, wrong)
        fits = False
        for other in others[: past.patience // 3]:
            old, (low, high) = self._draws[other[0]][other[1]], past.ranges.get(other, _ANY)
            self._set(other, low if old > (low + high) / 2 else high)
            if (fits := self._fits(start)) and self._rng.random() < 0.5:
                return True
            self._set(other, old)
            if fits:
                break
        self._set(draw, truth)
        return fits

    def _guess_again(self, draw: _Draw, wrong: float, start: int) -> None:
        """A draw that can be neither much more nor much less has been shown.

        Otherwise a player knows only a bound. A bird that is late may still land at any time.
        """
        past, truth = self._past, self._past.draws[draw[0]][draw[1]]
        low, high = past.ranges.get(draw, _ANY)

        def fits(value: float) -> bool:
            self._set(draw, value)
            return self._fits(start)

        near, (back, far) = truth, (low, high) if wrong < truth else (high, low)
        if fits(back):  # Only some values are ruled out, as by a door that was empty.
            if not any(fits(self._rng.uniform(low, high)) for _ in range(_TRIES_PER_DRAW)):
                self._set(draw, back)
        elif fits(far):
            for _ in range(_HALVINGS):
                middle = (near + wrong) / 2
                near, wrong = (middle, wrong) if fits(middle) else (near, middle)
            past.narrow(draw, *sorted((near, far)))
            if not fits(self._rng.uniform(near, far)):
                self._set(draw, far)
        else:
            past.narrow(draw, truth, truth)
            self._set(draw, truth)
