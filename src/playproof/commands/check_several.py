"""`playproof check` with several targets."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from playproof.check.play.shell import shown_path
from playproof.check.reports import comparison, json_form
from playproof.check.reports.files import SCRATCH, note_errors, write_json, writing_to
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
    changes = result.changes
    since = [f"{comparison.TITLE}: {comparison.summary_of(changes)}"] if changes else []
    return target, result.verdict, " ".join([f"{result.reason}.", *since, *result.warnings, *again])


def _as_json(
    done: Sequence[tuple[str, Report | str]], skipped: list[str], path_text: Callable[[Path], str]
) -> dict[str, object]:
    entries = [
        {"target": target, "verdict": None, "error": result}
        if isinstance(result, str)
        else {**json_form.as_json(result, path_text), "target": target, "error": None}
        for target, result in done
    ]
    return {"not_run": skipped, "results": entries}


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
        is_finished = not skipped and all(
            isinstance(result, Report) and not result.is_interrupted for _, result in done
        )
        write_json(_as_json(done, skipped, shown_path), folder, is_finished=is_finished)
    if as_json:
        print_json(_as_json(done, skipped, str))
    else:
        results.print(table_of(rows))
    return max([*statuses, 3 if skipped else 0], key=_BY_GRAVITY.index)
