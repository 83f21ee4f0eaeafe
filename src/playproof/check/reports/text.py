"""Wording that the reports share."""

from playproof.check.results import HINDSIGHT, PolicyResult, Report

_LONGEST = 2_000


def printable(text: str) -> str:
    """One line, with control characters spelt out: terminals obey them, and XML refuses them."""
    line = "".join(
        c if c.isprintable() or c == "\u3000" else repr(c)[1:-1] for c in text[:_LONGEST]
    )
    return line + "..." * (len(text) > _LONGEST)


def number(value: float) -> str:
    return f"{value:.2g}" if 0 < abs(value) < 1 else f"{value:,.1f}".removesuffix(".0")


def lead_of(policy: PolicyResult) -> str:
    if policy.lead is None or len(policy.scores) < 2:
        return ""
    return f"{number(policy.lead.low)} to {number(policy.lead.high)}"


def method_of(report: Report) -> str:
    if not report.seeds:
        return ""
    text = f"Seeds {report.seeds[0]} to {report.seeds[-1]}, up to {report.max_steps:,} steps each."
    if report.better_play:
        text += f" Better play is {report.better_play}."
    if report.is_interrupted:
        return f"{text} Only the runs that had finished are shown."
    if not (search := report.search):
        why = ", since a cheaper check had failed" if report.verdict == "broken" else ""
        return f"{text} The search did not run{why}."
    return (
        f"{text} The search played {search.runs:,} runs over {search.generations} generations "
        f"on {search.seeds} seeds, and {search.state}. {HINDSIGHT}"
    )


def ranked(report: Report) -> list[PolicyResult]:
    return sorted(report.policies, key=lambda policy: -policy.median_score)


def name_of(report: Report, policy: PolicyResult) -> str:
    """A median of fewer seeds cannot be set against the others', so it says so."""
    played = len(policy.scores)
    return policy.name + f" ({played} of {len(report.seeds)} seeds)" * (played < len(report.seeds))


def ending_of(policy: PolicyResult) -> str:
    """To a precheck any end is `dies`, but a reader should not take a win for a death."""
    return "wins" if policy.fate == "dies" and 2 * policy.wins > len(policy.scores) else policy.fate
