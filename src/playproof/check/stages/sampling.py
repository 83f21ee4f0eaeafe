"""Choosing the runs and the moments at which to look at each readout."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from itertools import pairwise
from typing import Any, NamedTuple

from playproof.check.play.steps import Run, Step, fields_of
from playproof.check.players.runner import Trial
from playproof.check.promises.invariants.base import occurrences
from playproof.check.promises.invariants.readout import AWAY, Readout, is_figure, reader_of
from playproof.check.promises.promise import RuleKey
from playproof.check.promises.selectors import happening_of
from playproof.check.screens.samples import GRACE_MS, Sample
from playproof.check.stages.evidence import Evidence
from playproof.core.errors import quote

_LEVELS, _STATES, _FEW_VALUES = 17, 6, 4
_SETTLED_MS = 1_000


class Moment(NamedTuple):
    sample: Sample
    step: Step[Any]
    unrest: float
    """How far the value has ranged in the last second."""
    jump: float
    """How far it had moved just before the time of grace, which a lagging gauge would show."""


def runs_to_see(evidence: Evidence, keys: Sequence[RuleKey], *, are_cheap: bool) -> list[Trial]:
    """A few runs that between them have each readout's extremes and its faintest warning."""
    runs = sorted(evidence.everything(), key=lambda r: -sum(r.tallies[k].tests for k in keys))
    wanted: list[set[int]] = []
    for key in keys:
        spans = {n: span for n, run in enumerate(runs) if (span := run.tallies[key].span)}
        lows = {n: span.low for n, span in spans.items()}
        highs = {n: -span.high for n, span in spans.items()}
        warnings = {n: span.faintest_warning for n, span in spans.items() if span.faintest_warning}
        for figures in (lows, highs, warnings):
            least = min(figures.values(), default=None)
            wanted.append({n for n, figure in figures.items() if figure == least})
        wanted.append({n for n, run in enumerate(runs) if run.tallies[key].tests})
    chosen = []
    while wanted := [each for each in wanted if each]:
        best = max(range(len(runs)), key=lambda n: sum(n in each for each in wanted))
        chosen.append(runs[best].trial)
        wanted = [each for each in wanted if best not in each]
    if are_cheap:  # Each family of policies brings the game into states of its own.
        chosen += {run.trial.policy.family: run.trial for run in reversed(runs)}.values()
    return list(dict.fromkeys(chosen))


def _watched_ms(step: Step[Any]) -> int:
    return 0 if getattr(step.before, "paused", False) else step.end_ms - step.start_ms


def _timeline(readout: Readout, trial: Trial, run: Run, *, is_timed: bool) -> Iterator[Moment]:
    """The end screen is left out, and on a screen that `is_timed`, all that lasts no time."""
    read, ms = reader_of(readout), 0
    grace = GRACE_MS if is_timed or run.tick_ms else 0
    # Each value of late, with the time until which it held.
    lasted: deque[tuple[int, Any]] = deque()
    for step, later in pairwise(run.steps if run.outcome.over else [*run.steps, *run.steps[-1:]]):
        ms += _watched_ms(step)
        for value in (read(step.before), after := read(step.after)):
            if lasted and lasted[-1][1] == value:
                lasted.pop()
            if value is not None and value is not AWAY:
                lasted.append((ms, value))
        while lasted and lasted[0][0] < ms - _SETTLED_MS:
            lasted.popleft()
        is_seen = (_watched_ms(later) and not (run.tick_ms and step.is_input)) or not is_timed
        if after is None or after is AWAY or not is_seen:
            continue
        fair = [after, *(value for until, value in lasted if until > ms - grace)]
        if all(is_figure(value) for _, value in lasted):
            low, high, values = float(min(fair)), float(max(fair)), [v for _, v in lasted]
            old = next(value for until, value in lasted if until >= ms - max(grace, 1) * 3 // 2)
            sample = Sample(trial, step.number, ms, float(after), low, high, type(after) is bool)
            yield Moment(sample, step, max(values) - min(values), old - min(max(old, low), high))
        elif all(value == after for value in fair):
            yield Moment(Sample(trial, step.number, ms, quote(after)), step, len(lasted), 0)


def _warnings(
    readout: Readout, run: Run, line: Sequence[Moment], pool: Sequence[Moment]
) -> Iterator[tuple[Moment, Moment]]:
    """Each moment by which a consequence had to be warned of, after a moment at rest."""
    if not (readout.warns_of and run.steps):
        return
    read, is_consequence = reader_of(readout), happening_of(readout.warns_of)
    at_rest = read(run.steps[0].before)
    rest = next((moment for moment in pool if read(moment.step.after) == at_rest), None)
    for step in (each for each in run.steps if occurrences(each, is_consequence)):
        by_ms = step.end_ms - readout.lead_ms
        due = next((moment for moment in reversed(line) if moment.step.end_ms <= by_ms), None)
        if due and rest and due.sample.value != rest.sample.value:
            yield rest, due


def _fields(view: Any) -> Iterator[tuple[object, object]]:
    for name, value in fields_of(view).items():
        if value is None or isinstance(value, int | str | Enum):
            yield name, value


def _in_other_states(twins: Sequence[Sequence[Moment]]) -> Iterator[Moment]:
    """Pairs of moments with the same value, which differ in one of the view's few-valued fields."""
    seen: dict[object, set[object]] = defaultdict(set)
    pairs: dict[object, tuple[Moment, Moment]] = {}
    for group in twins:
        first = dict(_fields(group[0].step.after))
        for moment in group:
            for name, value in _fields(moment.step.after):
                seen[name].add(value)
                if value != first.get(name):
                    pairs.setdefault(name, (group[0], moment))
    names = sorted((n for n in pairs if len(seen[n]) <= _FEW_VALUES), key=lambda n: len(seen[n]))
    return (moment for name in names[:_STATES] for moment in pairs[name])


def moments_to_see(readout: Readout, runs: Mapping[Trial, Run], *, is_timed: bool) -> list[Moment]:
    """Levels across its range, the same levels at other times, its jumps and its warnings."""
    lines = {t: list(_timeline(readout, t, run, is_timed=is_timed)) for t, run in runs.items()}
    pool = sorted((m for line in lines.values() for m in line), key=lambda m: m.unrest)
    figures = [m for m in pool if isinstance(m.sample.value, float)]
    pool = (
        figures
        if 2 * len(figures) > len(pool)
        else [m for m in pool if isinstance(m.sample.value, str)]
    )
    twins: dict[object, list[Moment]] = defaultdict(list)
    calmest: dict[Any, list[Moment]] = {}
    for moment in pool:
        group = twins[moment.sample.state]
        group.append(moment)
        calmest.setdefault(moment.sample.value, group)
    if len(values := sorted(calmest)) < 2:
        return []
    if len(values) > _LEVELS and pool is figures:
        marks = (values[0] + (values[-1] - values[0]) * n / (_LEVELS - 1) for n in range(_LEVELS))
        values = sorted({min(values, key=lambda value: abs(value - mark)) for mark in marks})
    levels = [calmest[value] for value in values[:_LEVELS]]
    chosen = [group[0] for group in levels]
    for group in (levels[0], levels[len(levels) // 2], levels[-1]):
        chosen += [group[len(group) // 2], group[-1]]
    chosen += _in_other_states(sorted(twins.values(), key=len, reverse=True))
    chosen += [end(pool, key=lambda m: m.jump) for end in (min, max)]

    def gap(pair: tuple[Moment, Moment]) -> float:
        one, other = (moment.sample.value for moment in pair)
        return abs(one - other) if isinstance(one, float) and isinstance(other, float) else 0

    warnings = [pair for t, run in runs.items() for pair in _warnings(readout, run, lines[t], pool)]
    if warnings:
        rest, due = min(warnings, key=gap)
        chosen.append(rest._replace(sample=rest.sample._replace(role="at rest")))
        chosen.append(due._replace(sample=due.sample._replace(role="warning")))
    return list({(id(m.step), m.sample.role): m for m in chosen}.values())
