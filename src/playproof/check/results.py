"""What a check found."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Literal, NamedTuple

from playproof.check.patterns import PATTERNS
from playproof.check.plan import Origin
from playproof.check.policies import Kind
from playproof.check.statistics import Interval
from playproof.check.step_log import LogLine
from playproof.check.steps import Fate
from playproof.core.replay import Replay

Status = Literal["held", "unverified", "broken"]
Verdict = Literal["broken", "mono_dominant", "tied", "inconclusive", "pass"]

_EXIT_STATUS = {"pass": 0, "inconclusive": 3}
HINDSIGHT = "The search has hindsight: it shows what is possible, not what a player would score."


def worst(statuses: Iterable[Status]) -> Status:
    return max(statuses, key=("held", "unverified", "broken").index, default="held")


class Screenshot(NamedTuple):
    caption: str
    image: bytes
    """PNG or JPEG."""


@dataclass
class Finding:
    """What happened, how to see it again, and what usually mends it."""

    about: str
    """An invariant's id, or the verdict."""
    what: str
    pattern: str
    replay: Replay | None = None
    policy: str = ""
    log: Sequence[LogLine] = ()
    file: Path | None = None
    """Where the replay was last written."""

    @property
    def advice(self) -> str:
        return f"{self.pattern}: {PATTERNS[self.pattern]}"


@dataclass
class Part:
    """One invariant, precheck or readout of a promise."""

    what: str
    status: Status
    detail: str
    finding: Finding | None = None
    screenshots: Sequence[Screenshot] = ()


@dataclass
class InvariantResult:
    id: str
    template: Mapping[str, str]
    parts: list[Part]
    declared: bool = True

    @property
    def status(self) -> Status:
        return worst(part.status for part in self.parts)

    @property
    def detail(self) -> str:
        """The part that decided the status."""
        return next(part.detail for part in self.parts if part.status == self.status)


@dataclass
class PolicyResult:
    name: str
    kind: Kind
    median_score: float
    fate: Fate
    scores: Mapping[int, int]
    """By seed."""
    wins: int
    curve: Sequence[float]
    lead: Interval | None
    """How far better play is ahead of a monotonous policy."""


@dataclass
class SearchResult:
    seeds: int
    runs: int
    generations: int
    state: str


@dataclass
class Report:
    """`verdict`, `warnings`, `exit_status`, `to_json()` and `write()` are public."""

    game: str
    verdict: Verdict
    reason: str
    invariants: list[InvariantResult]
    command: str = ""
    origin: Origin | None = None
    warnings: list[str] = field(default_factory=list)
    policies: list[PolicyResult] = field(default_factory=list)
    better_play: str | None = None
    verdict_finding: Finding | None = None
    search: SearchResult | None = None
    preview: Mapping[int, Sequence[str]] = field(default_factory=dict)
    seeds: Sequence[int] = ()
    max_steps: int = 0
    checklist: list[str] = field(default_factory=list)
    frames: Sequence[Screenshot] = ()
    """Of the best and the worst run, where the engine draws."""
    is_interrupted: bool = False

    @property
    def exit_status(self) -> int:
        return _EXIT_STATUS.get(self.verdict, 1)

    @property
    def findings(self) -> list[Finding]:
        found = [part.finding for result in self.invariants for part in result.parts]
        return [finding for finding in (*found, self.verdict_finding) if finding]

    def to_json(self) -> dict[str, object]:
        """What `--json` prints."""
        from playproof.check.reports.as_json import as_json

        return as_json(self)

    def write(self, folder: str | PathLike[str]) -> None:
        """Write the HTML, JUnit and Markdown reports, and the replays, into `folder`."""
        from playproof.check.reports.files import write_reports

        write_reports(self, Path(folder))


class Interrupted(KeyboardInterrupt):
    def __init__(self, report: Report) -> None:
        super().__init__()
        self.report = report
