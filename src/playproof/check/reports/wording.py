"""Wording that the reports share."""

from collections.abc import Sequence

from playproof.check.judge.result import HINDSIGHT, MINDLESS, SKILLED, PolicyResult, Result
from playproof.check.players.policies import SEARCH
from playproof.check.promises.promise import PATTERNS
from playproof.check.stages.recording import LogLine

_LONGEST = 2_000
FIGURES = (
    *("Median", "Wins", "Trails by (95%)", "Step", "ms", "Score", "Entities"),
    *("Before", "Now", "Moved by"),
)
"""The headings of the columns that are set to the right."""


def printable(text: str) -> str:
    """One line, with control characters spelt out: terminals obey them, and XML refuses them."""
    line = "".join(
        c if c.isprintable() or c == "\u3000" else repr(c)[1:-1] for c in text[:_LONGEST]
    )
    return f"{line}..." if len(text) > _LONGEST else line


def number(value: float) -> str:
    return f"{value:.2g}" if 0 < abs(value) < 1 else f"{value:,.1f}".removesuffix(".0")


def headline(report: Result) -> str:
    """What won, by how much, and what to change, for a reader who knows none of the terms."""
    rungs = {rung.title: rung for rung in report.ladder}
    broken = [each for each in report.invariants if each.status == "broken"]
    advice = f" {PATTERNS[report.findings[0].pattern]}" if report.findings else ""
    if broken:
        return f"The game breaks its promise “{broken[0].template['Design promise']}”.{advice}"
    if SKILLED not in rungs:
        return "Every promise held." if report.verdict == "pass" else "The check could not decide."
    opening = {
        "pass": "Skill wins",
        "tied": "Skill hardly matters",
        "mono_dominant": "Mindless play wins",
    }.get(report.verdict, "The check could not decide")
    skilled, mindless = rungs[SKILLED], rungs[MINDLESS]
    who = "a search with hindsight" if skilled.policy == SEARCH else "playing well"
    return (
        f"{opening}: {who} scores {number(skilled.mean_score)} on average, and the best mindless "
        f"play, {mindless.policy}, scores {number(mindless.mean_score)}.{advice}"
    )


def method_of(report: Result) -> str:
    if not report.seeds:
        return ""
    text = f"Seeds {report.seeds[0]} to {report.seeds[-1]}, up to {report.max_steps:,} steps each."
    if report.better_play and (report.search or report.better_play != SEARCH):
        text += f" Better play is {report.better_play}."
    if setup := report.origin and report.origin.setup:
        text += f" The score is {setup['score']}, and a run ends once {setup['over']}."
    text = f"{text} {report.furthest}".strip()
    if report.is_interrupted:
        return f"{text} Only the runs that had finished are shown."
    if not (search := report.search):
        why = ", since a cheaper check had failed" if report.verdict == "broken" else ""
        return f"{text} The search did not run{why}."
    how = "{runs:,} runs over {generations} generations on {seeds} seeds, and {state}"
    return f"{text} The search played {how.format(**search)}. {HINDSIGHT}"


def ranked(report: Result) -> list[PolicyResult]:
    return sorted(report.policies, key=lambda policy: -policy.median_score)


def policy_table(report: Result, *, with_wins: bool = False) -> list[dict[str, str]]:
    """For each policy, the best first, its cells by their headings."""
    can_be_won, rows = with_wins and any(policy.wins for policy in report.policies), []
    for policy in ranked(report):
        played, seeds, lead = len(policy.scores), len(report.seeds), policy.lead
        # A precheck calls any end `dies`, but a reader should not take a win for a death.
        has_won = policy.fate == "dies" and 2 * policy.wins > played
        row = {
            "Policy": policy.name + (f" ({played} of {seeds} seeds)" if played < seeds else ""),
            "Kind": policy.kind,
            "Median": number(policy.median_score),
            "Fate": "wins" if has_won else policy.fate,
            "Wins": f"{policy.wins} of {played}",
            "Trails by (95%)": f"{number(lead.low)} to {number(lead.high)}"
            if lead and played > 1
            else "",
        }
        rows.append({name: cell for name, cell in row.items() if can_be_won or name != "Wins"})
    return rows


def log_table(log: Sequence[LogLine]) -> list[dict[str, str]]:
    headings, rows = ("Step", "ms", "Input", "Events", "Score", "Entities"), []
    for line in log:
        score = f"{line.score} ({line.score_change:+})" if line.score_change else line.score
        cells = line.step, line.ms, line.input, line.events, score, line.entities
        rows.append(dict(zip(headings, map(str, cells), strict=True)))
    return rows
