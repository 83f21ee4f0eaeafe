"""The report for a pull request, with each promise in the six-field template."""

import re
from collections.abc import Iterator, Mapping, Sequence

from playproof.check.judge.result import Changes, Finding, Result
from playproof.check.reports import comparison
from playproof.check.reports.reproducing import how_to_reproduce
from playproof.check.reports.wording import FIGURES, headline, method_of, policy_table, printable


def _text(text: str) -> str:
    escaped = re.sub(r"([\\`*_\[\]<>|~&!#$])", r"\\\1", printable(text))
    # GitHub would turn these into a mention or a link, even when escaped.
    return re.sub(r"(@|\bwww(?=\.)|:(?=//))", "\\1\u2060", escaped)


def _code(text: str) -> str:
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {printable(text)} {fence}"


def _finding(report: Result, finding: Finding) -> Iterator[str]:
    yield f"> **Found:** {_text(finding.what)}.  "
    yield f"> **Reproduce:** {_code(how_to_reproduce(report, finding))}  "
    yield f"> **Mend with** {finding.advice}"
    yield ""


def _changes(changes: Changes) -> Iterator[str]:
    yield from (f"### {comparison.TITLE}", "")
    yield from (f"**{_text(comparison.summary_of(changes))}**", "")
    yield from (markdown_table(comparison.change_table(changes)), "")
    for line in (*comparison.death_lines(changes), comparison.notes_of(changes)):
        yield from (_text(line), "")


def _lines(report: Result) -> Iterator[str]:
    yield from (f"## Playproof: {_text(report.game)}: {_code(report.verdict)}", "")
    yield from (f"**{_text(headline(report))}**", "")
    yield from (f"Why: {_text(report.reason)}. {_text(method_of(report))}", "")
    if report.verdict_finding:
        yield from _finding(report, report.verdict_finding)
    for warning in report.warnings:
        yield from (f"**Warning:** {_text(warning)}", "")
    if report.changes:
        yield from _changes(report.changes)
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
        yield from ("### Policies", "", markdown_table(policy_table(report)))


def as_markdown(report: Result) -> str:
    return "\n".join(_lines(report)) + "\n"


def markdown_table(rows: Sequence[Mapping[str, str]]) -> str:
    rule = ["--:" if name in FIGURES else "---" for name in rows[0]]
    lines = [list(rows[0]), rule, *(list(map(_text, row.values())) for row in rows)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
