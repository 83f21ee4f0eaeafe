"""The report that a check gives its caller, and its form for scripts."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from playproof.check.judge.result import Result
from playproof.check.reports.json_form import as_json


@dataclass
class Report(Result):
    """`verdict`, `warnings`, `exit_status`, `to_json()` and `write()` are public."""

    def to_json(self) -> dict[str, object]:
        """What `--json` prints."""
        return as_json(self)

    def write(self, folder: str | PathLike[str]) -> None:
        """Write the HTML, Markdown, JSON and JUnit reports, and the replays, into `folder`."""
        from playproof.check.reports.files import write_reports  # Workers never need this.

        write_reports(self, Path(folder))


class Interrupted(KeyboardInterrupt):
    def __init__(self, report: Report) -> None:
        super().__init__()
        self.report = report
