"""Writing reports and replays to a folder, without harming anything else that is there."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from playproof.check.judge.result import Result
from playproof.check.play.shell import shown_path
from playproof.check.reports import own_replays
from playproof.check.reports.html import as_html
from playproof.check.reports.json_form import as_json
from playproof.check.reports.junit import as_junit, errors_as_junit
from playproof.check.reports.markdown import as_markdown
from playproof.check.reports.reproducing import replay_text
from playproof.core.errors import InputError

SCRATCH = Path(".playproof")
"""Where replays go when no report is asked for."""
_OWN_FILES = {
    "report.html": rb"<!doctype html><html lang=.en.><head>.*?<title>[^<]*: (broken|mono_dominant|tied|inconclusive|pass)</title>",  # noqa: E501
    "report.md": rb"## Playproof: ",
    "report.json": rb'\{"game": "([^"\\]|\\.)*", "verdict": "\w+", "reason": |\{"not_run": \[.*?\], "results": \[',  # noqa: E501
    "summary.md": rb"\| Target \| Verdict \| Why \|",
    "junit.xml": rb"<\?xml [^>]*>\s*<testsuites>\s*<testsuite [^>]*>\s*<testcase classname=.playproof\.",  # noqa: E501
}
"""How each of the files that a check writes begins."""
_UNFINISHED = "the check did not finish"


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise InputError(f"cannot write {error.filename or folder}: {error.strerror}") from error


def _is_own(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return bool(re.match(_OWN_FILES[path.name], file.read(20_000), re.DOTALL))


def _refuse_to_overwrite(folder: Path, *names: str) -> None:
    for path in (folder / name for name in names):
        if os.path.lexists(path) and not _is_own(path):
            raise InputError(f"{path} is not a Playproof report; move it, or choose another folder")


def note_errors(folder: Path, errors: Mapping[str, str]) -> None:
    """Leave a JUnit file with these targets' errors, or none if there are none."""
    with writing_to(folder):
        _refuse_to_overwrite(folder, "junit.xml")
        if errors:
            (folder / "junit.xml").write_bytes(errors_as_junit(errors))
        else:
            (folder / "junit.xml").unlink(missing_ok=True)


def begin_reports(folder: Path, *, of_several: bool = False, spared: Path | None = None) -> None:
    """Take away the last check's reports, so that they cannot stand in for one that crashes.

    The report that this check is compared with is `spared`, for the next try to be compared with.
    """
    with writing_to(folder):
        # The last check of several targets had a numbered folder for each row of its summary.
        summary = folder / "summary.md"
        rows = summary.read_bytes().count(b"\n") - 2 if _is_own(summary) else 0
        for place in (folder, *(each for n in range(rows) for each in folder.glob(f"{n + 1}-*/"))):
            for path in filter(_is_own, (place / name for name in _OWN_FILES)):
                if not (spared and path.resolve() == spared.resolve()):
                    path.unlink()
        note_errors(folder, {"check": _UNFINISHED})
        _refuse_to_overwrite(
            folder, "report.json", *(["summary.md"] if of_several else ["report.html", "report.md"])
        )


def write_replays(report: Result, folder: Path) -> None:
    """A replay takes the place only of an earlier one of the same game and promise."""
    game = "".join(c if c.isalnum() else "-" for c in report.game[:40])
    origin, written = report.origin, set[Path]()
    for finding in (each for each in report.findings if each.recording):
        text = replay_text(report, finding, folder).encode()
        with writing_to(folder):
            for number in count(1):
                path = folder / f"{game}.{finding.about}{f'.{number}' if number > 1 else ''}.json"
                if not os.path.lexists(path):
                    break
                is_ours = own_replays.is_from(path, origin) if origin else path.read_bytes() == text
                if is_ours and path not in written:
                    break
            path.write_bytes(text)
            if origin:
                own_replays.remember(path, origin)
        finding.file = path
        written.add(path)


def write_json(data: Mapping[str, object], folder: Path, *, is_finished: bool) -> None:
    """An unfinished check cannot be compared with, so it never replaces one that can."""
    with writing_to(folder):
        _refuse_to_overwrite(folder, "report.json")
        if is_finished or not (folder / "report.json").exists():
            (folder / "report.json").write_text(json.dumps(data) + "\n", encoding="utf-8")


def write_reports(report: Result, folder: Path) -> None:
    with writing_to(folder):
        _refuse_to_overwrite(folder, "report.html", "report.md", "report.json", "junit.xml")
        write_replays(report, folder / "replays")
        (folder / "report.html").write_text(as_html(report), encoding="utf-8")
        (folder / "report.md").write_text(as_markdown(report), encoding="utf-8")
        (folder / "junit.xml").write_bytes(as_junit(report))
    write_json(as_json(report, shown_path), folder, is_finished=not report.is_interrupted)
