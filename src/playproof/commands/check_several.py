"""`playproof check` with several targets."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from playproof.check.reports.files import SCRATCH, note_errors, writing_to
from playproof.check.reports.markdown import markdown_table
from playproof.check.reports.report import Report
from playproof.check.reports.reproducing import how_to_reproduce
from playproof.check.reports.terminal import table_of
from playproof.check.reports.wording import printable
from playproof.check.targets import described
from playproof.commands.output import cause_of, messages, print_json, results

_BY_GRAVITY = (0, 3, 1, 2)
_NO_VERDICT = ("error", "not run")


def _row(target: str, result: Report | str) -> tuple[str, str, str]:
    if isinstance(result, str):
        return target, "error", result
    again = [f"Reproduce: {how_to_reproduce(result, each)}" for each in result.findings[:1]]
    return target, result.verdict, " ".join([f"{result.reason}.", *result.warnings, *again])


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
            messages.print(
                f"{number} of {len(targets)}: {printable(shown := described(target)[0])}"
            )
            try:
                report = check_one(target, folder)
                name = f"{number}-{re.sub(r'[^0-9A-Za-z]+', '-', report.game)[:40]}"
                keep(report, folder and folder / name, SCRATCH / name)
            except Exception as error:
                done.append(described(target, cause_of(error)))
                continue
            done.append((shown, report))
            if report.is_interrupted:
                break
    except KeyboardInterrupt:
        pass
    skipped = [described(target)[0] for target in targets[len(done) :]]
    cells = [_row(*each) for each in done] + [(each, "not run", "interrupted") for each in skipped]
    rows = [{"Target": target, "Verdict": verdict, "Why": why} for target, verdict, why in cells]
    statuses = [2 if isinstance(result, str) else result.exit_status for _, result in done]
    if folder:
        with writing_to(folder):
            (folder / "summary.md").write_text(markdown_table(rows) + "\n", encoding="utf-8")
        note_errors(folder, {name: why for name, verdict, why in cells if verdict in _NO_VERDICT})
    if as_json:
        entries = [
            {"target": target, "verdict": None, "error": result}
            if isinstance(result, str)
            else {"target": target, "error": None, **result.to_json()}
            for target, result in done
        ]
        print_json({"results": entries, "not_run": skipped})
    else:
        results.print(table_of(rows))
    return max([*statuses, 3 if skipped else 0], key=_BY_GRAVITY.index)
