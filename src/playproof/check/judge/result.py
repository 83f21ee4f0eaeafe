"""What a check found."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from playproof.check.judge.statistics import Interval
from playproof.check.play.steps import Fate
from playproof.check.players.policies import Kind
from playproof.check.players.runner import Trial
from playproof.check.promises.plan import Origin
from playproof.check.promises.promise import PATTERNS
from playproof.check.screens.pictures import Screenshot
from playproof.check.stages.filming import Reel
from playproof.check.stages.recording import LogLine, Recording

Status = Literal["held", "unverified", "broken"]
Verdict = Literal["broken", "mono_dominant", "tied", "inconclusive", "pass"]

MINDLESS, SKILLED = "The best mindless play", "Playing well"
_EXIT_STATUS = {"pass": 0, "inconclusive": 3}
HINDSIGHT = "The search has hindsight: it shows what is possible, not what a player would score."


@dataclass
class Finding:
    """What happened, how to see it again, and what usually mends it."""

    about: str
    """An invariant's id, or the verdict."""
    what: str
    pattern: str
    trial: Trial | None = None
    """The whole run that shows it, which is recorded once the judging is done."""
    recording: Recording | None = None
    file: Path | None = None
    """Where the replay was last written."""
    reel: Reel | None = None

    @property
    def log(self) -> Sequence[LogLine]:
        return self.recording.log if self.recording else ()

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
        return max((part.status for part in self.parts), key=get_args(Status).index)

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
    """The commonest one, or of two that are as common, the more worrying."""
    scores: Mapping[int, int]
    """The key is the seed."""
    wins: int
    curve: Sequence[float]
    lead: Interval | None
    """How far better play is ahead of a monotonous policy."""


class Rung(NamedTuple):
    """One way of playing, in the ladder from doing nothing to the best that was found."""

    title: str
    policy: str
    mean_score: float


@dataclass
class Result:
    game: str
    verdict: Verdict
    reason: str
    invariants: list[InvariantResult]
    seeds: Sequence[int] = ()
    max_steps: int = 0
    command: str = ""
    origin: Origin | None = None
    warnings: list[str] = field(default_factory=list)
    policies: list[PolicyResult] = field(default_factory=list)
    better_play: str | None = None
    verdict_finding: Finding | None = None
    search: Mapping[str, object] | None = None
    """Its `seeds`, `runs`, `generations` and `state`, if it ran."""
    preview: Mapping[int, Sequence[str]] = field(default_factory=dict)
    checklist: list[str] = field(default_factory=list)
    frames: Sequence[Screenshot] = ()
    """These show the best and the worst run, where the driver draws."""
    ladder: Sequence[Rung] = ()
    deciding_runs: Sequence[Reel] = ()
    furthest: str = ""
    """How far play got, in a sentence."""
    is_interrupted: bool = False

    @property
    def exit_status(self) -> int:
        return _EXIT_STATUS.get(self.verdict, 1)

    @property
    def findings(self) -> list[Finding]:
        found = [part.finding for result in self.invariants for part in result.parts]
        return [finding for finding in (*found, self.verdict_finding) if finding]
