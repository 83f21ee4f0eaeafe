"""The table that `playproof sim` prints: a row for each figure of some runs."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence

from rich import box
from rich.table import Column, Table

from playproof.check.reports.wording import printable
from playproof.core.game import Outcome

_BARS = " ▁▂▃▄▅▆▇█"
_BINS, _BINS_OF_FRACTIONS = 12, 8
_HEADINGS = ("min", "median", "mean", "max", "above 0")


def _histogram(values: Sequence[float], are_whole: bool) -> str:
    low, span = min(values), max(values) - min(values) + are_whole
    if not span:
        return _BARS[-1]
    bins = min(int(span), _BINS) if are_whole else _BINS_OF_FRACTIONS
    counts = Counter(min(int((value - low) * bins // span), bins - 1) for value in values)
    tallest = max(counts.values())
    return "".join(_BARS[-(-counts[n] * (len(_BARS) - 1) // tallest)] for n in range(bins))


def _fraction(value: float) -> str:
    return f"{value:,.6g}" if abs(value) < 10_000 else f"{value:,.2f}"


def _cells(values: Sequence[float]) -> list[str]:
    low, high = min(values), max(values)
    median, mean = statistics.median(values), statistics.mean(values)
    if are_whole := all(value == int(value) for value in values):
        middle = f"{median:,.1f}".removesuffix(".0")
        figures = [f"{int(low):,}", middle, f"{mean:,.1f}", f"{int(high):,}"]
    else:
        figures = [_fraction(each) for each in (low, median, mean, high)]
    share = sum(value > 0 for value in values) / len(values)
    return [*figures, f"{share:.1%}", _histogram(values, are_whole)]


def distributions(outcomes: Sequence[Outcome]) -> Table:
    """A figure that only some runs report is summed up over those."""
    # Fractions need the room, and their figures must never be cut short.
    is_tight = any(outcome.score % 1 for outcome in outcomes)
    columns = (Column(heading, justify="right", no_wrap=is_tight) for heading in _HEADINGS)
    table = Table("", *columns, "spread", box=box.SIMPLE_HEAD, collapse_padding=is_tight)
    rows = [{"score": o.score, "duration_ms": o.duration_ms, **o.stats} for o in outcomes]
    for name in dict.fromkeys(name for row in rows for name in row):
        told = [row[name] for row in rows if name in row]
        numbers = [v for v in told if isinstance(v, int | float) and math.isfinite(v)]
        label = printable(name) + (f" (in {len(told):,})" if len(told) < len(rows) else "")
        if len(numbers) == len(told):
            table.add_row(label, *_cells(numbers))
        else:
            counts = sorted(Counter(map(str, told)).items())
            spread = ", ".join(f"{printable(value)} ×{count}" for value, count in counts)
            table.add_row(label, *[""] * len(_HEADINGS), spread)
    return table
