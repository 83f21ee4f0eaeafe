"""Whether a readout's looks follow its value, and nothing else."""

from collections.abc import Iterator, Sequence
from functools import reduce
from io import BytesIO
from itertools import combinations, permutations
from operator import or_
from typing import NamedTuple

import numpy as np
from PIL import Image

from playproof.check.screens.looks import Look, Picture, aligned
from playproof.check.screens.numerals import is_stuck, miscounted, numerals, wrong_number
from playproof.check.screens.pictures import Screenshot
from playproof.check.screens.samples import Sighting

_SPECK = 3
"""Fewer pixels than this are no change at all."""
_PLAIN_PIXELS, _PLAIN_SHARE = 150, 0.05
"""Over its whole range, a gauge must change this many pixels, or else this share of its own."""
_WOBBLE, _TWIN_WOBBLE = 0.08, 0.12
"""How far, as a share of its whole travel, it may go the wrong way or differ at one value."""
_SEGMENTS, _SMALL_COUNT, _FEW_STATES = 6, 12, 8


class _Fault(NamedTuple):
    what: str
    looks: Sequence[Look]
    is_sure: bool = True


class _Gauge:
    """A readout's pictures, in the order of their values."""

    def __init__(self, looks: Sequence[Look], pictures: Sequence[Picture]) -> None:
        self.looks, self.samples = looks, [look.sample for look in looks]
        self.is_opaque = any(look.is_opaque for look in looks)
        self.pictures = aligned(pictures, [(0, 0)] * len(looks))
        if not any(self.changed(0, n) for n in range(len(looks))):  # It may be a moving marker.
            self.pictures = aligned(pictures, [look.corner for look in looks])
        self.pairs = list(combinations(range(len(looks)), 2))
        self.twins = [
            (a, b) for a, b in self.pairs if self.samples[a].state == self.samples[b].state
        ]
        self.is_ordered = isinstance(self.samples[0].value, float)
        self.values = [float(s.value) if self.is_ordered else 0 for s in self.samples]
        self.range = self.values[-1] - self.values[0]
        ends = [(0, len(looks) - 1)] if self.is_ordered else self.pairs
        self.ends, self.signal = max(
            ((pair, self._signal(*pair)) for pair in ends), key=lambda each: each[1].sum()
        )

    def _signal(self, a: int, b: int) -> np.ndarray:
        """The pixels that tell two values apart. On a canvas, whatever passes by is left out."""
        signal = self.pictures[a].changes(self.pictures[b])
        for one, other in self.twins if self.is_opaque else ():
            if {a, b} & {one, other}:
                signal &= ~self.pictures[one].changes(self.pictures[other])
        return signal

    def changed(self, a: int, b: int, *, in_signal: bool = False) -> int:
        changes = self.pictures[a].changes(self.pictures[b])
        count = int((changes & self.signal if in_signal else changes).sum())
        return count if count >= _SPECK else 0

    def is_below(self, a: int, b: int) -> bool:
        return self.samples[a].high <= self.samples[b].low

    def fault(self, what: str, *places: int, is_sure: bool = True) -> _Fault:
        return _Fault(
            what.format(*(self.samples[n] for n in places)),
            [self.looks[n] for n in places],
            is_sure,
        )

    def stands_still(self, *, is_writing: bool) -> Iterator[_Fault]:
        # Play may have stayed within one segment of a coarse gauge.
        is_wide = not self.is_ordered or self.range >= max(map(abs, self.values)) / 3
        ink = reduce(or_, (each.ink for each in self.pictures)).sum()
        least = _SPECK if is_writing or self.is_opaque else min(_PLAIN_PIXELS, _PLAIN_SHARE * ink)
        if (moved := self.signal.sum()) < max(least, _SPECK):
            how = "looks the same" if moved < _SPECK else "hardly changes, being alike"
            how = (
                "shows nothing steady that differs"
                if self.is_opaque and self.changed(*self.ends)
                else how
            )
            more = "" if is_wide else ", and no run took it further"
            yield self.fault(f"{how} at {{}} and at {{}}{more}", *self.ends, is_sure=is_wide)

    def _has_only_moved(self, a: int, b: int) -> bool:
        """The same text is drawn with other pixels when it stands a fraction of one aside."""
        one, other = self.looks[a], self.looks[b]
        return bool(one.text) and one.text == other.text and one.corner != other.corner

    def confuses_values(self) -> Iterator[_Fault]:
        """Each of a few named states needs its own look, and only the first may show nothing."""
        first = min(self.samples, key=lambda sample: sample.step).value
        for n, sample in enumerate(self.samples):
            if sample.value != first and not self.pictures[n].ink.any():
                yield self.fault("paints nothing at {}", n)
        for a, b in self.pairs:
            if self.samples[a].value != self.samples[b].value and not self.changed(a, b):
                yield self.fault("looks the same at {} and at {}", a, b, is_sure=False)

    def follows_something_else(self) -> Iterator[_Fault]:
        """Where its shape tells the value, its colour is free to tell something else."""
        shapes = [(self.pictures[0].outline ^ each.outline).sum() for each in self.pictures]
        far = [
            (a, b)
            for a, b in self.twins
            if self.changed(a, b, in_signal=self.is_opaque) > _TWIN_WOBBLE * self.signal.sum()
            and not self._has_only_moved(a, b)
            and (self.pictures[a].outline ^ self.pictures[b].outline).sum() >= max(shapes) / 4
        ]
        # On a canvas, something may pass in front of it once.
        if far and not (self.is_opaque and set.intersection(*map(set, far))):
            what = "lags or follows something else: it has two looks at the value {}"
            yield self.fault(what, *far[0])

    def _turns(self, end: int) -> tuple[int, int] | None:
        """Two looks of which the one further from an end of the range is more like that end."""
        base, scope = self.pictures[end], self.signal if self.is_opaque else True
        changes = [base.changes(each) & scope for each in self.pictures]
        strengths = [
            np.abs(base.rgb - p.rgb)[c].sum() for p, c in zip(self.pictures, changes, strict=True)
        ]
        counts = [each.sum() for each in changes]
        away = [
            c
            for c, v in zip(counts, self.values, strict=True)
            if abs(v - self.values[end]) > self.range / 8
        ]
        if min(away) >= 0.6 * max(counts):  # A needle is as unlike its start at any other place.
            return None
        for near, far in permutations(range(len(counts)), 2):
            if (self.is_below(far, near) if end else self.is_below(near, far)) and all(
                each[near] - each[far] > _WOBBLE * max(each) for each in (counts, strengths)
            ):
                return near, far
        return None

    def turns_back(self) -> Iterator[_Fault]:
        """A change of colour can mislead a comparison with one end, but not with both."""
        if (pair := self._turns(0)) and self._turns(-1):
            yield self.fault(
                "lags, or does not move one way: it is further along at {} than at {}", *pair
            )

    def is_a_bar(self) -> bool:
        return bool(
            self.signal.sum() >= 0.9 * self.signal.any(0).sum() * self.signal.any(1).sum() > 0
        )

    def repeats_itself(self) -> Iterator[_Fault]:
        for a, c in (pair for pair in self.pairs if not self.changed(*pair)):
            for b in range(a + 1, c):
                is_between = (
                    self.samples[a].high < self.samples[b].low
                    and self.samples[b].high < self.samples[c].low
                )
                if is_between and self.changed(a, b, in_signal=True) > self.signal.sum() / 4:
                    yield self.fault("looks the same at {} and at {}, but not at {}", a, c, b)

    def stalls(self) -> Iterator[_Fault]:
        """A gauge may move in segments, but none may be far longer than the others."""
        starts = [0]
        for n in range(1, len(self.looks)):
            if self.values[n] > self.values[n - 1] and self.changed(starts[-1], n):
                starts.append(n)
        flats = [(a, b - 1) for a, b in zip(starts, [*starts[1:], len(self.looks)], strict=True)]
        flats.sort(key=lambda flat: self.values[flat[0]] - self.values[flat[1]])
        (low, high), last = flats[0], len(self.looks) - 1
        longest = self.values[high] - self.values[low]
        others = [self.values[min(b + 1, last)] - self.values[a] for a, b in flats[1:]]
        if len(flats) == 2 and longest > 0.6 * self.range and len(set(self.values)) > 4:
            what = (
                "has two looks, one from {} to {}; if it is a lamp, declare a true or false value"
            )
            yield self.fault(what, low, high, is_sure=False)
        # A small count that has a look for most of its values must have one for each.
        is_a_count = self.range <= _SMALL_COUNT and 3 * len(flats) > 2 * (self.range + 1)
        is_a_count = is_a_count and all(map(float.is_integer, self.values))
        allowed = 0 if is_a_count else max(0.15 * self.range, 2.5 * float(np.median(others or [0])))
        if len(flats) > 2 and longest > allowed:
            yield self.fault("stays the same from {} to {}, though it moves elsewhere", low, high)
        margin = self.range / (2 if len(flats) <= _SEGMENTS else 10)
        for n, value in enumerate(self.values):
            # An empty bar may paint nothing at one end of its range.
            if (
                not self.pictures[n].ink.any()
                and min(value - self.values[0], self.values[-1] - value) >= margin
            ):
                yield self.fault("paints nothing at {}", n)

    def warns_too_late(self) -> Iterator[_Fault]:
        roles = {sample.role: n for n, sample in enumerate(self.samples) if sample.role}
        if roles and not self.changed(
            roles["at rest"], roles["warning"], in_signal=self.is_opaque and self.is_a_bar()
        ):
            what = "gives no warning in time: when one is due, at {}, it looks as it does at {}"
            yield self.fault(what, roles["warning"], roles["at rest"])


def _misreading(look: Look, advice: str = "") -> _Fault:
    return _Fault(f"says {look.text[:80]!r} when the value is {look.sample}{advice}", [look])


def _faults_of_numbers(looks: Sequence[Look]) -> Iterator[_Fault]:
    if wrong := wrong_number(looks):
        yield _misreading(wrong, ". If it is meant to, give its unit, or declare what it shows")
    letters = _Gauge(looks, [look.letters for look in looks if look.letters])
    for n, look in enumerate(looks):
        if not letters.pictures[n].ink.any():
            yield _Fault(f"paints nothing at {look.sample}: its number cannot be seen", [look])
    for a, b in letters.pairs:
        if looks[a].text != looks[b].text and not letters.changed(a, b):
            yield letters.fault("looks the same at {} and at {}: its number cannot be seen", a, b)
    if len({look.whole.ink.shape for look in looks}) == 1:  # A bar behind the number must agree.
        bar = _Gauge(looks, [look.backing for look in looks if look.backing])
        if bar.range and bar.signal.mean() > 0.25:
            yield from bar.turns_back()
        if any(bar.changed(*pair) > bar.signal.size / 20 for pair in bar.twins):
            yield from bar.follows_something_else()


def _faults(looks: Sequence[Look], counted: Sequence[Look]) -> Iterator[_Fault]:
    gauge = _Gauge(looks, [look.whole for look in looks])
    if not any(each.ink.any() for each in gauge.pictures):
        yield _Fault("paints nothing that stands out from its background", looks[:1])
    ends = (looks[0].sample.value, looks[-1].sample.value)
    if counted:
        yield from _faults_of_numbers(counted)
    # A word such as "ready" may stand for the number at an end of the range.
    if not counted or any(look.sample.value not in ends for look in looks if not look.letters):
        words = {("".join(filter(str.isalnum, look.text)), look.sources) for look in looks}
        yield from gauge.stands_still(is_writing=len(words) > 1)
        yield from gauge.follows_something_else()
        if not gauge.is_ordered and len({look.sample.value for look in looks}) <= _FEW_STATES:
            yield from gauge.confuses_values()
        if gauge.is_ordered:
            is_frozen = all(look.text == looks[0].text and look.letters for look in looks)
            if is_frozen and is_stuck(looks[0].text, gauge.values[-1]) and gauge.range > 1:
                yield _misreading(looks[0])
            if wrong := miscounted(looks):
                yield _misreading(wrong)
            yield from gauge.repeats_itself()
            if gauge.is_a_bar() if gauge.is_opaque else len(words) == 1:
                yield from gauge.turns_back()
            yield from gauge.stalls()
    yield from gauge.warns_too_late()


def _screenshot(look: Look, caption: str) -> Screenshot:
    image = Image.open(BytesIO(look.screen))
    if image.width < 400:  # The few pixels of a small frame must stay sharp.
        return Screenshot(caption, look.screen)
    image.convert("RGB").save(file := BytesIO(), "JPEG", quality=85)
    return Screenshot(caption, file.getvalue())


def sighting_of(selector: str, seen: Sequence[Look]) -> Sighting:
    if not seen:
        return Sighting("unverified", "its value never changed")
    looks = sorted(
        seen,
        key=lambda look: (
            str(type(look.sample.value)),
            look.sample.value,
            look.sample.high - look.sample.low,
        ),
    )
    counted = [
        look
        for look in looks
        if look.letters and isinstance(look.sample.value, float) and not look.sample.is_flag
    ]
    is_legible = any(look.letters and look.letters.ink.any() for look in counted)
    if not (is_legible and len({tuple(numerals(look.text)) for look in counted}) > 1):
        counted = []
    blocked = [
        _Fault(f"{look.obstacle} at {look.sample}", [look]) for look in looks if look.obstacle
    ]
    faults = blocked or list(_faults(looks, counted))
    fault = next((each for each in faults if each.is_sure), faults[0] if faults else None)
    shots = [
        _screenshot(
            look, f"{selector} at {look.sample} ({look.sample.trial}, step {look.sample.step})"
        )
        for look in (fault.looks if fault else (looks[0], looks[-1]))
    ]
    if fault:
        first = fault.looks[0].sample
        what = f"{selector} {fault.what} ({first.trial}, step {first.step})"
        return Sighting("broken" if fault.is_sure else "unverified", what, first.trial, shots)
    how = "its number is the value" if counted else "its picture follows the value"
    span = (
        f", from {looks[0].sample} to {looks[-1].sample}"
        if isinstance(looks[0].sample.value, float)
        else ""
    )
    return Sighting("held", f"{how} at {len(looks)} moments{span}", None, shots)
