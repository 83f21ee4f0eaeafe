"""The wording that the reports share for what has changed since an earlier check."""

import math
from collections.abc import Iterator

from playproof.check.judge.result import Changes, Deaths, ScoreChange, StatusChange
from playproof.check.reports.wording import number

TITLE = "Since the earlier check"
_MOST_NAMED = 4


def _figures(changes: Changes) -> Iterator[tuple[str, ScoreChange]]:
    titles = ("skill's lead", "better play", "the best mindless play")
    figures = (changes.lead, changes.better_play, changes.best_mindless)
    return ((title, each) for title, each in zip(titles, figures, strict=True) if each)


def _named(changes: Changes, change: str) -> list[str]:
    """Other policies are only counted, since dozens of them may move together."""
    names = ["the verdict"] if changes.verdict.change == change else []
    promises = [each.name for each in changes.promises if each.change == change]
    names += [f"{len(promises)} promises"] if promises[_MOST_NAMED:] else promises
    names += [title for title, each in _figures(changes) if each.change == change]
    if count := sum(each.change == change for each in changes.moved_policies):
        names.append(f"{count} other {'policy' if count == 1 else 'policies'}")
    return names


def summary_of(changes: Changes) -> str:
    sentences = [
        f"{change.capitalize()}: {', '.join(names)}."
        for change in ("better", "worse", "changed", "added", "removed")
        if (names := _named(changes, change))
    ]
    if changes.survival.change in ("later", "sooner"):
        sentences.append(f"Better play dies {changes.survival.change}.")
    nothing = "Nothing changed." if changes.is_nil else "Nothing changed beyond noise."
    return " ".join(sentences) or nothing


def _signed(value: float) -> str:
    return f"+{number(value)}" if value > 0 else number(value + 0.0)


def _status_row(what: str, each: StatusChange) -> tuple[str, ...]:
    return what, each.before or "", each.now or "", "", each.change


def _score_row(what: str, each: ScoreChange) -> tuple[str, ...]:
    _, low, high = each.difference
    by = _signed(low) if low == high else f"{_signed(low)} to {_signed(high)}"
    is_shown = each.change != "same" and math.isfinite(low)
    return what, number(each.before), number(each.now), by if is_shown else "", each.change


def change_table(changes: Changes) -> list[dict[str, str]]:
    """The verdict and the main figures, and the promises and other policies that moved."""
    rows = [_status_row("Verdict", changes.verdict)]
    rows += [_status_row(f"Promise {p.name}", p) for p in changes.promises if p.change != "same"]
    for title, each in _figures(changes):
        who = "" if each is changes.lead else f": {each.name}"
        rows.append(_score_row(title.capitalize() + who, each))
    rows += [_score_row(each.name, each) for each in changes.moved_policies]
    headings = ("What", "Before", "Now", "Moved by", "Change")
    return [dict(zip(headings, row, strict=True)) for row in rows]


def _moment(deaths: Deaths, step: int) -> str:
    return f"step {step:,}" + (
        f" ({number(step * deaths.step_ms / 1000)} s)" if deaths.step_ms else ""
    )


def _where(deaths: Deaths, dies: str) -> str:
    died = sorted(step for step in deaths.steps if step is not None)
    if deaths.median_step is None or deaths.median_score is None:
        return f"{deaths.policy} {dies} in none of {len(deaths.steps)} runs."
    text = (
        f"{deaths.policy} {dies} in {len(died)} of {len(deaths.steps)} runs, typically at "
        f"{_moment(deaths, deaths.median_step)} with a score of {number(deaths.median_score)}"
    )
    if died[0] == died[-1]:
        return f"{text}."
    first, last = _moment(deaths, died[0]), _moment(deaths, died[-1])
    return f"{text}; first at {first}, on seed {deaths.earliest_seed}, and last at {last}."


def death_lines(changes: Changes) -> list[str]:
    before, now, change = changes.survival
    lines = [f"Before, {_where(before, 'died')}"] if before and before != now else []
    if now:
        lines.append(f"{'As before' if before == now else 'Now'}, {_where(now, 'dies')}")
    return [*lines, "That difference is within noise."] if change == "within noise" else lines


def notes_of(changes: Changes) -> str:
    method = (
        f"Scores are means over the same {changes.seeds} seeds. Less is better for mindless play."
    )
    return " ".join([method, *changes.notes])
