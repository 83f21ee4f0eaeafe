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
Change = Literal["better", "worse", "same", "within noise", "changed", "added", "removed"]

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
    deaths: Sequence[int | None]
    """For each seed, the step at which the run was lost, unless it was won or reached the limit."""
    wins: int
    curve: Sequence[float]
    lead: Interval | None
    """How far better play is ahead of a monotonous policy."""


class Rung(NamedTuple):
    """One way of playing, in the ladder from doing nothing to the best that was found."""

    title: str
    policy: str
    mean_score: float


class StatusChange(NamedTuple):
    """The verdict, or a promise's status, in an earlier check and in this one."""

    name: str
    before: str | None
    now: str | None
    change: Change


class ScoreChange(NamedTuple):
    """A mean score in an earlier check and in this one."""

    name: str
    before: float
    now: float
    difference: Interval
    change: Change


class Deaths(NamedTuple):
    """Where a policy's runs were lost. The medians are of the lost runs, if there are any."""

    policy: str
    steps: Sequence[int | None]
    max_steps: int
    step_ms: int | None
    median_step: int | None = None
    median_score: float | None = None
    earliest_seed: int | None = None


class Survival(NamedTuple):
    """Where better play dies, in each check that tells."""

    before: Deaths | None
    now: Deaths | None
    change: Literal["later", "sooner", "same", "within noise"] | None


@dataclass
class Changes:
    """How a check differs from an earlier one. A figure that either of them lacks is `None`."""

    seeds: int
    """How many seeds both checks played."""
    verdict: StatusChange
    promises: Sequence[StatusChange]
    best_mindless: ScoreChange | None
    better_play: ScoreChange | None
    lead: ScoreChange | None
    policies: Sequence[ScoreChange]
    survival: Survival
    notes: Sequence[str]

    @property
    def moved_policies(self) -> list[ScoreChange]:
        """Those that surely moved, apart from any that a main figure shows."""
        shown = {each.name for each in (self.best_mindless, self.better_play) if each}
        return [p for p in self.policies if p.change in ("better", "worse") and p.name not in shown]

    @property
    def _kinds(self) -> set[str | None]:
        statuses, figures = (self.verdict, *self.promises), (self.best_mindless, self.better_play)
        compared = (*statuses, *figures, self.lead, *self.policies, self.survival)
        return {each.change for each in compared if each}

    @property
    def is_nil(self) -> bool:
        return self._kinds <= {"same", None}

    @property
    def is_changed(self) -> bool:
        return not self._kinds <= {"same", "within noise", None}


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
    step_ms: int | None = None
    """How long a step lasts, in a real-time game."""
    limit_doublings: int | None = None
    """How often the step limit was doubled, if it was allowed to be."""
    is_out_of_time: bool = False
    doublings: int | None = None
    """How often the seeds were doubled, if they were allowed to be."""
    settings: Mapping[str, float | bool] = field(default_factory=dict)
    """The options of the check that can move its result, apart from the seeds and the limit."""
    changes: Changes | None = None

    @property
    def exit_status(self) -> int:
        return _EXIT_STATUS.get(self.verdict, 1)

    @property
    def findings(self) -> list[Finding]:
        found = [part.finding for result in self.invariants for part in result.parts]
        return [finding for finding in (*found, self.verdict_finding) if finding]
