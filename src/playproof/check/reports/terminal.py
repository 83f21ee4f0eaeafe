"""The report for a terminal."""

from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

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
from playproof.check.results import Report
from playproof.check.step_log import LogLine

_STYLES = {"held": "green", "pass": "green", "unverified": "yellow", "inconclusive": "yellow"}


def _plain(text: object, style: str = "") -> Text:
    return Text(printable(str(text)), style)


def _status(status: str) -> Text:
    return _plain(status, f"bold {_STYLES.get(status, 'red')}")


def _table(*columns: str | Column) -> Table:
    folding = (Column(c, overflow="fold") if isinstance(c, str) else c for c in columns)
    return Table(*folding, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)


def _right(header: str) -> Column:
    return Column(header, justify="right", no_wrap=True)


def log_table(lines: Sequence[LogLine]) -> Table:
    table = _table(
        _right("step"), _right("ms"), "input", "events", _right("score"), _right("entities")
    )
    for line in lines:
        score = f"{line.score} ({line.score_change:+})" if line.score_change else line.score
        cells = (line.step, line.ms, line.input, line.events, score, line.entities)
        table.add_row(*(_plain(cell, "" if line.accepted else "dim") for cell in cells))
    return table


def print_report(report: Report, console: Console) -> None:
    def say(*parts: Text | str) -> None:
        console.print(
            Text.assemble(*(p if isinstance(p, Text) else _plain(p) for p in parts)), soft_wrap=True
        )

    if report.policies:
        table = _table("policy", "kind", _right("median"), "fate", _right("trails by (95%)"))
        for policy in ranked(report):
            cells = (
                name_of(report, policy),
                policy.kind,
                number(policy.median_score),
                ending_of(policy),
                lead_of(policy),
            )
            table.add_row(*map(_plain, cells))
        console.print(table)
    table = _table(Column("invariant", no_wrap=True), Column("status", no_wrap=True), "evidence")
    for result in report.invariants:
        table.add_row(_plain(result.id), _status(result.status), _plain(result.detail))
    console.print(table)
    if report.checklist:
        say("There is no simulator, so check these by hand:")
        for item in report.checklist:
            say(f"  [ ] {item}")
        say()
    for finding in report.findings:
        say(_plain(f"{finding.about}: ", "bold red"), f"{finding.what}.")
        say(f"  Reproduce: {how_to_reproduce(report, finding)}")
        say(f"  Mend with {finding.advice}")
        say()
    for warning in report.warnings:
        say(_plain("Warning: ", "yellow"), warning)
    if method := method_of(report):
        say(_plain(method, "dim"))
    say(f"{report.game}: ", _status(report.verdict), f" - {report.reason}")
