"""The report for a terminal."""

from collections.abc import Mapping, Sequence

from rich import box
from rich.console import Console, JustifyMethod
from rich.table import Table
from rich.text import Text

from playproof.check.judge.result import Changes, Result
from playproof.check.reports import comparison
from playproof.check.reports.reproducing import how_to_reproduce
from playproof.check.reports.wording import FIGURES, headline, method_of, policy_table, printable

_STYLES = {"held": "green", "pass": "green", "unverified": "yellow", "inconclusive": "yellow"}
_CHANGE_STYLES = {"better": "bold green", "worse": "bold red", "same": "dim", "within noise": "dim"}


def _plain(text: Text | str, style: str = "") -> Text:
    return text if isinstance(text, Text) else Text(printable(text), style)


def _status(status: str) -> Text:
    return _plain(status, f"bold {_STYLES.get(status, 'red')}")


def table_of(rows: Sequence[Mapping[str, Text | str]]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for name in rows[0] if rows else ():
        is_short = name in (*FIGURES, "Invariant", "Status", "Change")
        side: JustifyMethod = "right" if name in FIGURES else "left"
        table.add_column(name.lower(), justify=side, no_wrap=is_short, overflow="fold")
    for row in rows:
        table.add_row(*map(_plain, row.values()))
    return table


def _print_changes(changes: Changes, console: Console) -> None:
    rows: list[dict[str, Text | str]] = [
        {**row, "Change": _plain(row["Change"], _CHANGE_STYLES.get(row["Change"], "yellow"))}
        for row in comparison.change_table(changes)
    ]
    console.print(_plain(f"{comparison.TITLE}:", "bold"), table_of(rows))
    for line in comparison.death_lines(changes):
        console.print(_plain(line), soft_wrap=True)
    console.print(_plain(comparison.notes_of(changes), "dim"), soft_wrap=True)
    console.print(_plain(comparison.summary_of(changes), "bold"), end="\n\n", soft_wrap=True)


def print_report(report: Result, console: Console) -> None:
    def say(*parts: Text | str) -> None:
        console.print(Text.assemble(*map(_plain, parts)), soft_wrap=True)

    if report.policies:
        console.print(table_of(policy_table(report)))
    rows = [(each.id, _status(each.status), each.detail) for each in report.invariants]
    console.print(table_of([{"Invariant": a, "Status": b, "Evidence": c} for a, b, c in rows]))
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
    if report.changes:
        _print_changes(report.changes, console)
    if method := method_of(report):
        say(_plain(method, "dim"))
    plain, reason = headline(report), report.reason
    # A pass needs no mending, so its statistics come first and the plain sentence last.
    first, last = (f"In figures, {reason}.", plain) if report.verdict == "pass" else (plain, reason)
    say(_plain(first, "dim" if report.verdict == "pass" else "bold"))
    say(f"{report.game}: ", _status(report.verdict), f" - {last}")
