"""`playproof check` with several targets."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from rich import box
from rich.table import Column, Table

from playproof.check.reports.files import SCRATCH, writing_to
from playproof.check.reports.markdown import summary_table
from playproof.check.reports.text import printable
from playproof.check.reproducing import how_to_reproduce
from playproof.check.results import Report
from playproof.commands.output import messages, print_json, results
from playproof.core.errors import InputError

_BY_GRAVITY = (0, 3, 1, 2)


def _row(target: str, result: Report | str) -> list[str]:
    if isinstance(result, str):
        return [target, "error", result]
    again = [f"Reproduce: {how_to_reproduce(result, each)}" for each in result.findings[:1]]
    return [target, result.verdict, " ".join([f"{result.reason}.", *result.warnings, *again])]


def check_several(
    targets: Sequence[str],
    check_one: Callable[[str, Path | None], Report],
    keep: Callable[[Report, Path | None, Path], None],
    folder: Path | None,
    *,
    as_json: bool,
) -> int:
    """Prints one summary, and gives the gravest exit status."""
    done: list[tuple[str, Report | str]] = []
    try:
        for number, target in enumerate(targets, 1):
            messages.print(f"{number} of {len(targets)}: {printable(target)}")
            try:
                report = check_one(target, folder)
                name = f"{number}-{re.sub(r'[^0-9A-Za-z]+', '-', report.game)[:40]}"
                keep(report, folder and folder / name, SCRATCH / name)
            except InputError as error:
                done.append((target, str(error)))
                continue
            done.append((target, report))
            if report.is_interrupted:
                break
    except KeyboardInterrupt:
        pass
    skipped = list(targets[len(done) :])
    rows = [_row(*each) for each in done] + [[each, "not run", "interrupted"] for each in skipped]
    statuses = [2 if isinstance(result, str) else result.exit_status for _, result in done]
    if folder:
        with writing_to(folder):
            (folder / "summary.md").write_text(summary_table(rows), encoding="utf-8")
    if as_json:
        entries = [
            {"target": target, "verdict": None, "error": result}
            if isinstance(result, str)
            else {"target": target, "error": None, **result.to_json()}
            for target, result in done
        ]
        print_json({"results": entries, "not_run": skipped})
    else:
        columns = (
            Column("target", overflow="fold"),
            Column("verdict", no_wrap=True),
            Column("why", overflow="fold"),
        )
        table = Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False)
        for row in rows:
            table.add_row(*map(printable, row))
        results.print(table)
    return max([*statuses, 3 * bool(skipped)], key=_BY_GRAVITY.index)
