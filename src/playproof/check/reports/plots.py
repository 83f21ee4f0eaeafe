"""The plots, as inline SVG."""

import math
from collections.abc import Callable, Iterator, Sequence

import htpy as h

from playproof.check.judge.result import SKILLED, Deaths, PolicyResult, Result, Rung, Survival
from playproof.check.reports.wording import number, printable, ranked

_WIDTH, _ROW, _RUNG, _LABELS = 860, 21, 40, 270
_LINES = ("#b45309", "#be185d", "#6d28d9", "#475569")
_DASHES = ("none", "9 4", "2 3", "9 3 2 3", "16 4", "5 5")
_COLOURS = {"skilled": "#15803d", "search": "#1d4ed8", "monotonous": "#b45309"}


def _axis(
    values: Sequence[float], start: float, end: float
) -> tuple[list[float], Callable[[float], str]]:
    """Round ticks that span `values` and zero, and where a value lies between `start` and `end`."""
    low, high = min(0, *values), max(0, *values)
    rough = (high - low) / 5 or 1
    power = 10.0 ** math.floor(math.log10(rough))
    step = max(1.0, next(power * n for n in (1, 2, 5, 10) if power * n >= rough))
    first, last = math.floor(low / step), max(math.ceil(high / step), math.floor(low / step) + 1)
    ticks = [n * step for n in range(first, last + 1)]
    scale = (end - start) / (ticks[-1] - ticks[0])
    return ticks, lambda value: f"{start + (value - ticks[0]) * scale:.1f}"


def _short(name: str) -> str:
    return printable(name if len(name) <= 38 else f"{name[:37]}…")


def _tick(text: str, x: str | int, y: str | int, anchor: str = "middle") -> h.Element:
    return h.text(".tick", x=x, y=y, dy=4, text_anchor=anchor)[text]


def _svg(height: int, label: str, *content: h.Node) -> h.Element:
    return h.svg(viewBox=f"0 0 {_WIDTH} {height}", role="img", aria_label=label)[content]


def ladder(report: Result) -> h.Element:
    _, x = _axis([rung.mean_score for rung in report.ladder], _LABELS, _WIDTH - 70)

    def bar(index: int, rung: Rung) -> h.Element:
        y, (left, right) = 8 + _RUNG * index, sorted(map(float, (x(0), x(rung.mean_score))))
        is_mindless = index < 2
        kind = "monotonous" if is_mindless else "skilled" if rung.title == SKILLED else "search"
        return h.g(fill=_COLOURS[kind])[
            h.text(x=_LABELS - 14, y=y + 11, text_anchor="end", font_weight="bold")[rung.title],
            _tick(_short(rung.policy), _LABELS - 14, y + 22, "end"),
            h.rect(x=f"{left:.1f}", y=y, width=f"{max(right - left, 2):.1f}", height=26, rx=3),
            h.text(x=f"{right + 8:.1f}", y=y + 18)[number(rung.mean_score)],
        ]

    bars = (bar(*each) for each in enumerate(report.ladder))
    return _svg(
        _RUNG * len(report.ladder) + 6, "Average score, from doing nothing to the best found", bars
    )


def score_by_policy(report: Result) -> h.Element:
    policies = ranked(report)
    ticks, x = _axis([s for each in policies for s in each.scores.values()], _LABELS, _WIDTH - 25)
    bottom = _ROW * len(policies) + 6

    def row(index: int, policy: PolicyResult) -> h.Element:
        y, middle, colour = 14 + _ROW * index, x(policy.median_score), _COLOURS[policy.kind]
        return h.g(fill=colour)[
            h.text(x=_LABELS - 14, y=y + 4, text_anchor="end")[_short(policy.name)],
            (
                h.circle(cx=x(score), cy=y + seed % 5 * 2 - 4, r=3, opacity="0.35")
                for seed, score in policy.scores.items()
            ),
            h.line(x1=middle, x2=middle, y1=y - 8, y2=y + 8, stroke=colour, stroke_width=3),
        ]

    return _svg(
        bottom + 22,
        "Score by policy",
        (h.line(".grid", x1=x(tick), x2=x(tick), y1=0, y2=bottom) for tick in ticks),
        (_tick(number(tick), x(tick), bottom + 12) for tick in ticks),
        (row(*each) for each in enumerate(policies)),
    )


def _featured(report: Result) -> Iterator[tuple[PolicyResult, str]]:
    """Better play, the search, and the strongest monotonous policies."""
    policies = ranked(report)
    for policy in policies:
        if policy.name == report.better_play or policy.kind == "search":
            yield policy, _COLOURS[policy.kind]
    yield from zip((each for each in policies if each.kind == "monotonous"), _LINES, strict=False)


def score_over_time(report: Result) -> h.Element:
    featured, left, right, bottom = list(_featured(report)), 60, _WIDTH - _LABELS, 250
    ticks, y = _axis([score for policy, _ in featured for score in policy.curve], bottom, 12)

    quarter = (right - left) // 4

    def line(index: int, policy: PolicyResult, colour: str) -> h.Element:
        gap = (right - left) / (len(policy.curve) - 1)
        points = " ".join(f"{left + n * gap:.1f},{y(each)}" for n, each in enumerate(policy.curve))
        dashes, key_y = _DASHES[index % len(_DASHES)], 18 + index * _ROW
        return h.g(fill=colour)[
            h.g(fill="none", stroke=colour, stroke_width=2, stroke_dasharray=dashes)[
                h.polyline(points=points),
                h.line(x1=right + 8, x2=right + 36, y1=key_y, y2=key_y),
            ],
            h.text(x=right + 42, y=22 + index * _ROW)[_short(policy.name)],
        ]

    return _svg(
        bottom + 26,
        "Median score over time",
        (h.line(".grid", x1=left, x2=right, y1=y(tick), y2=y(tick)) for tick in ticks),
        (_tick(number(tick), left - 8, y(tick), "end") for tick in ticks),
        (
            _tick(f"step {report.max_steps * n // 4:,}", left + quarter * n, bottom + 16)
            for n in range(5)
        ),
        (line(index, *each) for index, each in enumerate(featured)),
    )


def survival(change: Survival) -> h.Element:
    """For each check, a line that steps down wherever a run of better play is lost."""
    sides = (("Before", change.before, "#475569", "9 4"), ("Now", change.now, "#15803d", "none"))
    told = [(title, deaths, colour, dashes) for title, deaths, colour, dashes in sides if deaths]
    left, right, bottom = 60, _WIDTH - _LABELS, 170
    ends = [each.max_steps if n is None else n for _, each, _, _ in told for n in each.steps]
    steps, x = _axis(ends, left, right)
    counts, y = _axis([len(each.steps) for _, each, _, _ in told], bottom, 30)

    def line(index: int, title: str, deaths: Deaths, colour: str, dashes: str) -> h.Element:
        died, runs = sorted(n for n in deaths.steps if n is not None), len(deaths.steps)
        path = f"M{x(0)},{y(runs)}"
        path += "".join(f"H{x(step)}V{y(runs - n)}" for n, step in enumerate(died, 1))
        path += f"H{x(deaths.max_steps)}" if len(died) < runs else ""
        key_y = 36 + index * _ROW
        return h.g(fill=colour)[
            h.g(fill="none", stroke=colour, stroke_width=2, stroke_dasharray=dashes)[
                h.path(d=path), h.line(x1=right + 8, x2=right + 36, y1=key_y, y2=key_y)
            ],
            h.text(x=right + 42, y=key_y + 4)[_short(f"{title}: {deaths.policy}")],
        ]

    return _svg(
        bottom + 26,
        "Runs of better play that are not yet lost, by step",
        _tick("Runs not yet lost", left, 10, "start"),
        (h.line(".grid", x1=left, x2=right, y1=y(tick), y2=y(tick)) for tick in counts),
        (_tick(number(tick), left - 8, y(tick), "end") for tick in counts),
        (_tick(f"step {number(tick)}", x(tick), bottom + 16) for tick in steps),
        (line(index, *each) for index, each in enumerate(told)),
    )
