"""Writing reports and replays to a folder."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playproof.check.judge.result import Result
from playproof.check.reports.html import as_html
from playproof.check.reports.junit import as_junit
from playproof.check.reports.markdown import as_markdown
from playproof.check.reports.reproducing import replay_text
from playproof.core.errors import InputError

SCRATCH = Path(".playproof")
"""Where replays go when no report is asked for."""


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise InputError(f"cannot write {error.filename or folder}: {error.strerror}") from error


def write_replays(report: Result, folder: Path) -> None:
    game = "".join(c if c.isalnum() else "-" for c in report.game[:40])
    uses = Counter[str]()
    for finding in report.findings:
        if finding.recording:
            uses[finding.about] += 1
            suffix = f".{uses[finding.about]}" if uses[finding.about] > 1 else ""
            path = folder / f"{game}.{finding.about}{suffix}.json"
            with writing_to(folder):
                path.write_text(replay_text(report, finding, folder), encoding="utf-8")
            finding.file = path


def write_reports(report: Result, folder: Path) -> None:
    write_replays(report, folder / "replays")
    with writing_to(folder):
        (folder / "report.html").write_text(as_html(report), encoding="utf-8")
        (folder / "report.md").write_text(as_markdown(report), encoding="utf-8")
        (folder / "junit.xml").write_bytes(as_junit(report))
