"""The report for a pull request, with each promise in the six-field template."""

import re
from collections.abc import Iterable, Iterator, Sequence

from playproof.check.reports.text import (
    ending_of,
    lead_of,
    method_of,
    name_of,
    number,
    printable,
    ranked,
)
from playproof.check.reproducing import how_to_reproduce
from playproof.check.results import Finding, Report


def _text(text: str) -> str:
    escaped = re.sub(r"([\\`*_\[\]<>|~&!#$])", r"\\\1", printable(text))
    # GitHub would turn these into a mention or a link, even when escaped.
    return re.sub(r"(@|\bwww(?=\.)|:(?=//))", "\\1\u2060", escaped)


def _code(text: str) -> str:
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {printable(text)} {fence}"


def _finding(report: Report, finding: Finding) -> Iterator[str]:
    yield f"> **Found:** {_text(finding.what)}.  "
    yield f"> **Reproduce:** {_code(how_to_reproduce(report, finding))}  "
    yield f"> **Mend with** {finding.advice}"
    yield ""


def _lines(report: Report) -> Iterator[str]:
    yield from (f"## Playproof: {_text(report.game)}: {_code(report.verdict)}", "")
    yield from (f"Why: {_text(report.reason)}. {_text(method_of(report))}", "")
    if report.verdict_finding:
        yield from _finding(report, report.verdict_finding)
    for warning in report.warnings:
        yield from (f"**Warning:** {_text(warning)}", "")
    for result in report.invariants:
        yield from (f"### {_text(result.id)}: {result.status}", "")
        yield from (f"- {name}: {_text(words)}" for name, words in result.template.items())
        yield from (f"- Result: {result.status}; {_text(result.detail)}", "")
        for part in result.parts:
            if part.finding:
                yield from _finding(report, part.finding)
    if report.checklist:
        yield from ("### Manual checklist", "")
        yield from (f"- [ ] {_text(item)}" for item in report.checklist)
    if report.policies:
        yield from ("### Policies", "", "| Policy | Kind | Median score | Fate | Trails by (95%) |")
        yield "|---|---|--:|---|--:|"
        for each in ranked(report):
            cells = (
                _text(name_of(report, each)),
                each.kind,
                number(each.median_score),
                ending_of(each),
                lead_of(each),
            )
            yield f"| {' | '.join(cells)} |"


def as_markdown(report: Report) -> str:
    return "\n".join(_lines(report)) + "\n"


def summary_table(rows: Iterable[Sequence[str]]) -> str:
    """Of several checks: each one's target, verdict and reason."""
    lines = (f"| {' | '.join(map(_text, row))} |\n" for row in rows)
    return "".join(["| Target | Verdict | Why |\n|---|---|---|\n", *lines])
