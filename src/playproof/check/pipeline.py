"""A check from start to end. `_play_and_judge` has the order of work, the cheapest first."""

import time
from collections.abc import Mapping
from os import PathLike
from pathlib import Path

from playproof.check import targets
from playproof.check.judge import doubts
from playproof.check.judge.changes import changes_since
from playproof.check.judge.checklist import manual_checklist
from playproof.check.judge.result import MINDLESS, SKILLED, Result
from playproof.check.judge.scorecard import Scorecard, Seeding, scorecard_of
from playproof.check.judge.verdict import judge, judge_so_far
from playproof.check.play.guard import MEMORY_MB, STEP_TIMEOUT_S, GameError, Limits
from playproof.check.players.hand import HumanLimits
from playproof.check.promises.arguments import positive, whole
from playproof.check.promises.plan import Plan
from playproof.check.reports.earlier import Earlier, read_earlier
from playproof.check.reports.report import Interrupted, Report
from playproof.check.reports.reproducing import check_command, shown_target
from playproof.check.stages.choices import study_the_right_choices
from playproof.check.stages.determinism import check_determinism, confirm_the_runs
from playproof.check.stages.evidence import Evidence
from playproof.check.stages.filming import (
    film_best_and_worst,
    film_the_deciding_runs,
    reel_of_a_breach,
)
from playproof.check.stages.hunting import hunt
from playproof.check.stages.learning import admit_the_fair_player, play_without_limits
from playproof.check.stages.measuring import measure
from playproof.check.stages.planning import (
    admit_the_planner,
    plan_for_the_hunt,
    plan_with_advantages,
)
from playproof.check.stages.probing import double_the_limit, preview, probe, survey
from playproof.check.stages.readouts import looking_at_readouts
from playproof.check.stages.recording import record
from playproof.check.stages.routines import search_for_routines
from playproof.check.stages.searching import double_the_seeds, search
from playproof.check.stages.shrinking import shrink_breaches
from playproof.check.workers.pool import OnProgress, OutOfTimeError, Workers
from playproof.core.errors import InputError, quote

_HUMAN = HumanLimits()
_TIME_TO_PLAY = 0.85
"""The rest of a time limit is kept for loading, confirming the runs and making the report."""


def _find_better_play(evidence: Evidence, workers: Workers, before: Scorecard | None) -> None:
    """Each step is taken only while the verdict is still open."""
    if not doubts.is_settled(evidence):
        search_for_routines(evidence, workers)
    if doubts.is_behind_or_level(evidence):
        admit_the_fair_player(evidence, workers)
    must_catch_up = before and before.limit_doublings and evidence.limit_doublings == 0
    if must_catch_up or doubts.is_held_back_by_the_limit(evidence):
        double_the_limit(evidence, workers)
    while doubts.may_yet_win(evidence):
        double_the_seeds(evidence, workers)
    if doubts.is_behind_or_level(evidence):
        admit_the_planner(evidence, workers)
    while doubts.needs_more_seeds(evidence):
        double_the_seeds(evidence, workers)
    if evidence.rules and not doubts.is_settled(evidence):
        # With no delay, reflexes need a request for each step, which is too slow in an engine.
        if not (evidence.has_skilled_bot or evidence.effort.spares_runs):
            play_without_limits(evidence, workers)
            plan_for_the_hunt(evidence, workers)
        hunt(evidence, workers)
    is_searched = evidence.effort.has_dear_runs and doubts.is_worth_a_search(evidence)
    if is_searched:  # If even hindsight gains nothing, there is nothing to explain.
        search(evidence, workers, doubts.needs_more_search)
    for explain in (play_without_limits, plan_with_advantages):
        if doubts.is_unexplained(evidence):
            explain(evidence, workers)
    if doubts.is_worth_a_search(evidence) and not is_searched:
        search(evidence, workers, doubts.needs_more_search)


def _catch_up(evidence: Evidence, workers: Workers, seeds: int) -> None:
    """Double the seeds as often as an earlier check did. Each time counts as a look."""
    if evidence.doublings is not None and len(evidence.seeds) < seeds:
        while len(evidence.seeds) < seeds or doubts.needs_more_seeds(evidence):
            double_the_seeds(evidence, workers)


def _film(evidence: Evidence, workers: Workers, result: Result) -> None:
    for finding in result.findings:
        # A run that was played far past the limit takes long to draw, and shows nothing new there.
        is_short = not finding.trial or finding.trial.limit <= evidence.limit
        if finding.recording and is_short and finding is not result.verdict_finding:
            finding.reel = workers.run(reel_of_a_breach, (finding.about, finding.recording))
    deciding = {
        rung.policy: rung.title for rung in result.ladder if rung.title in (MINDLESS, SKILLED)
    }
    if len(deciding) == 2:
        result.deciding_runs = film_the_deciding_runs(evidence, workers, deciding)


def _play_and_judge(
    evidence: Evidence,
    workers: Workers,
    *,
    before: Scorecard | None,
    seconds: float | None,
    browser: bool,
    frames: bool,
) -> Result:
    began = time.monotonic()
    survey(evidence, workers)
    seconds = seconds or evidence.effort.seconds
    check_determinism(evidence, workers)
    preview(evidence, workers)
    probe(evidence, workers, evidence.seeds)
    study_the_right_choices(evidence, workers)
    with looking_at_readouts(evidence, workers, browser):
        try:
            with workers.until(seconds and began + _TIME_TO_PLAY * seconds):
                _find_better_play(evidence, workers, before)
                _catch_up(evidence, workers, len(before.seeds) if before else 0)
        except OutOfTimeError:
            evidence.out_of_time = workers.stage
            evidence.set_the_unfinished_aside()
        confirm_the_runs(evidence, workers)
        measure(evidence, workers)
    shrink_breaches(evidence, workers)
    if frames:
        film_best_and_worst(evidence, workers)
    result = judge(evidence)
    for finding in result.findings:
        if finding.trial:
            finding.recording = workers.run(record, finding.trial)
    try:
        if frames:
            _film(evidence, workers, result)
    except GameError:
        if result.verdict != "broken":  # A breach may be the very view that cannot be drawn.
            raise
    return result


def _seeding(plan: Plan, seeds: int | None, before: Scorecard | None) -> Seeding:
    if seeds is not None:
        return Seeding(whole("seeds", seeds), may_double=False)
    return before.seeding(plan.seeds) if before else Seeding(plan.seeds, may_double=True)


def earlier_check(plan: Plan, earlier: Earlier, first_seed: int | None) -> Scorecard:
    """The check that `plan` is to be compared with. Raises `InputError` if there is none."""
    before = earlier.of(plan)
    if first_seed not in (None, before.seeds[0]):
        raise InputError(
            f"the earlier report's seeds start at {before.seeds[0]}, and --against plays the "
            "same ones; leave out --first-seed"
        )
    return before


def check(
    plan: Plan,
    *,
    promises: str | PathLike[str] | None = None,
    set: Mapping[str, object] | None = None,
    against: str | PathLike[str] | Earlier | None = None,
    seeds: int | None = None,
    first_seed: int | None = None,
    max_steps: int | None = None,
    generations: int | None = None,
    human_limits: bool = True,
    reaction_ms: float = _HUMAN.reaction_ms,
    timing_error_ms: float = _HUMAN.timing_error_ms,
    presses_per_second: float = _HUMAN.presses_per_second,
    jobs: int = 1,
    time_limit: float | None = None,
    step_timeout: float = STEP_TIMEOUT_S,
    memory_limit: int = MEMORY_MB,
    scheduler: str | None = None,
    browser: bool = True,
    report: str | PathLike[str] | None = None,
    frames: bool = True,
    progress: OnProgress | None = None,
) -> Report:
    """Check a plan's promises, and whether a mindless strategy beats playing well.

    Raises `InputError` if the plan is wrong, or if the game raises, hangs or is not deterministic.
    Ctrl-C raises `Interrupted`, a `KeyboardInterrupt` whose `report` has the results so far.
    """
    if not isinstance(plan, Plan):
        raise InputError(f"check() takes a Plan, such as load_plan() gives, not {quote(plan)}")
    if not isinstance(against, str | PathLike | Earlier | None):
        raise InputError(f"against must be the path of a report, not {quote(against)}")
    earlier = against if isinstance(against, Earlier | None) else read_earlier(against)
    before = earlier_check(plan, earlier, first_seed) if earlier else None
    if report is not None:
        from playproof.check.reports.files import begin_reports  # Workers never need this.

        begin_reports(Path(report), spared=earlier.file if earlier else None)
    limits = Limits(positive("step_timeout", step_timeout), whole("memory_limit", memory_limit))
    seconds = None if time_limit is None else positive("time_limit", time_limit)
    plan = targets.amended(plan, promises, set or {}, memory_limit)
    count, may_double = _seeding(plan, seeds, before)
    first = before.seeds[0] if before else whole("first_seed", first_seed or 0, 0)
    usual_limit = before.max_steps >> (before.limit_doublings or 0) if before else plan.max_steps
    limit = whole("max_steps", usual_limit if max_steps is None else max_steps)
    budget = whole("generations", plan.generations if generations is None else generations, 0)
    evidence = Evidence(plan, range(first, first + count), limit, budget)
    if max_steps is None and (not before or before.limit_doublings is not None):
        evidence.limit_doublings = 0
    hand = HumanLimits(
        positive("reaction_ms", reaction_ms, or_zero=True),
        positive("timing_error_ms", timing_error_ms, or_zero=True),
        positive("presses_per_second", presses_per_second),
    )
    evidence.human_limits, evidence.doublings = (
        hand if human_limits else None,
        0 if may_double else None,
    )
    if plan.game is None:
        result = manual_checklist(plan)
    else:
        with targets.workers_for(plan, limits, whole("jobs", jobs), scheduler, progress) as workers:
            try:
                result = _play_and_judge(
                    evidence,
                    workers,
                    before=before,
                    seconds=seconds,
                    browser=browser,
                    frames=frames,
                )
            except KeyboardInterrupt:
                result = judge_so_far(evidence, workers.stage)
    made = Report(**vars(result))
    made.settings = {
        "generations": budget,
        "human_limits": human_limits,
        "browser": browser,
        **{name: float(value) for name, value in hand._asdict().items()},
    }
    if before and not made.is_interrupted:
        now = scorecard_of(made, shown_target(plan._origin) if plan._origin else None)
        made.changes = changes_since(before, now, plan.margin)
    if plan._origin:
        flags = {"seeds": count, "first-seed": first, "max-steps": limit, "generations": budget}
        usual = zip(flags.items(), (plan.seeds, 0, plan.max_steps, plan.generations), strict=True)
        changed: dict[str, float] = {
            flag: value for (flag, value), default in usual if value != default
        }
        pairs = zip(hand._asdict().items(), _HUMAN, strict=True)
        changed |= {name.replace("_", "-"): v for (name, v), default in pairs if v != default}
        changed |= {"time-limit": seconds} if seconds else {}
        made.origin, made.command = plan._origin, check_command(plan._origin, changed)
        made.command += "" if human_limits else " --no-human-limits"
    if report is not None:
        made.write(report)
    if made.is_interrupted:
        raise Interrupted(made)
    return made
