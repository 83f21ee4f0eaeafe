"""A check from start to end. `_run` has the order of work, cheapest first."""

from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from statistics import median

from playproof.check import judging, probing, search_rounds, verdict
from playproof.check.arguments import positive, whole
from playproof.check.checklist import manual_checklist
from playproof.check.determinism import check_determinism
from playproof.check.guard import MEMORY_MB, STEP_TIMEOUT_S
from playproof.check.plan import Plan
from playproof.check.policies import SEARCH
from playproof.check.reproducing import check_command
from playproof.check.results import Interrupted, PolicyResult, Report, SearchResult
from playproof.check.runner import Runner
from playproof.check.runs import CONVERGED, Runs
from playproof.check.screens import filming
from playproof.check.screens.readouts import start_looking
from playproof.check.statistics import Interval
from playproof.check.work import OnProgress, Work
from playproof.check.workers.pool import Pool
from playproof.core.errors import InputError, quote


def check(
    plan: Plan,
    *,
    seeds: int | None = None,
    first_seed: int = 0,
    max_steps: int | None = None,
    generations: int | None = None,
    jobs: int = 1,
    browser: bool = True,
    step_timeout: float = STEP_TIMEOUT_S,
    memory_mb: int = MEMORY_MB,
    scheduler: str | None = None,
    frames: bool = True,
    progress: OnProgress | None = None,
) -> Report:
    """Check a plan's promises, and whether a mindless strategy beats playing well.

    Raises `InputError` if the plan is wrong, or if the game raises, hangs or is not deterministic.
    Ctrl-C raises `Interrupted`, a `KeyboardInterrupt` whose `report` has the results so far.
    """
    if not isinstance(plan, Plan):
        raise InputError(f"check() takes a Plan, such as load_plan() gives, not {quote(plan)}")
    if plan.game is None:
        return manual_checklist(plan)
    limit = plan.max_steps if max_steps is None else max_steps
    may_add_seeds = seeds is None
    seeds = plan.seeds if seeds is None else seeds
    generations = plan.generations if generations is None else generations
    for name, number in (
        ("seeds", seeds),
        ("max_steps", limit),
        ("jobs", jobs),
        ("memory_mb", memory_mb),
    ):
        whole(name, number)
    whole("generations", generations, 0)
    whole("first_seed", first_seed, 0)
    positive("step_timeout", step_timeout)
    flags = {
        "seeds": (seeds, plan.seeds),
        "first-seed": (first_seed, 0),
        "max-steps": (limit, plan.max_steps),
        "generations": (generations, plan.generations),
    }
    command = check_command(plan._origin, {k: v for k, (v, usual) in flags.items() if v != usual})
    runner = Runner(plan, step_timeout, memory_mb)
    pool = Pool(runner, jobs, scheduler)
    work = Work(runner, pool, range(first_seed, first_seed + seeds), limit, generations, progress)
    try:
        with closing(pool):
            report = _run(work, browser=browser, frames=frames, may_add_seeds=may_add_seeds)
    except KeyboardInterrupt:
        raise Interrupted(replace(_so_far(work), command=command)) from None
    return replace(report, command=command)


def _run(work: Work, *, browser: bool, frames: bool, may_add_seeds: bool) -> Report:
    runs, plan, link = work.runs, work.plan, work.runner.link
    is_filmed = bool(link and link.hello.pictures)
    probing.check_policy_names(runs)
    work.tell("Determinism", 0, 1)
    check_determinism(work.runner, work.pool, work.seeds, work.limit)
    preview = probing.preview(work) if work.tactics.previews_seeds else {}
    probing.probe(work, work.seeds)
    consistency = judging.judge_consistency(plan.promises, runs.named)
    # The browser goes on in a thread, beside the search.
    looking = None if is_filmed else start_looking(runs, browser)
    if consistency.status == "held" and not judging.is_broken(runs):
        search_rounds.search(work)
        if may_add_seeds and search_rounds.needs_more_seeds(work):
            search_rounds.double_the_seeds(work)
    work.tell("Readouts", 0, 1)
    if is_filmed:
        filming.confirm_the_best(runs)
    on_screen = looking.result() if looking else filming.look_at_readouts(runs)
    promises = work.tracked("Shrinking", plan.promises, len(plan.promises))
    results = [judging.judge_promise(runs, promise, on_screen) for promise in promises]
    results += [judging.judge_endless_scoring(runs), consistency]
    decided, reason, finding = verdict.decide(runs, results)
    return Report(
        game=work.runner.spec.name,
        verdict=decided,
        reason=reason,
        invariants=results,
        origin=plan._origin,
        warnings=list(verdict.warnings(runs)),
        policies=list(_policy_results(runs, {c.worse: c.lead for c in runs.main_contests()})),
        frames=list(filming.best_and_worst(runs)) if is_filmed and frames else [],
        better_play=runs.better_play if plan.scored else None,
        verdict_finding=finding,
        search=_search_result(runs),
        preview=preview,
        seeds=work.seeds,
        max_steps=work.limit,
    )


def _so_far(work: Work) -> Report:
    """It plays nothing more, so a breach is named but has no replay."""
    runs, text = work.runs, f"the check was interrupted at the stage '{work.stage}'"
    results = [judging.judge_unfinished(runs, promise, text) for promise in work.plan.promises]
    broken = [result.id for result in results if result.status == "broken"]
    return Report(
        game=work.runner.spec.name,
        verdict="broken" if broken else "inconclusive",
        reason=f"the game breaks {', '.join(broken)}; {text}" if broken else text,
        invariants=results,
        origin=work.plan._origin,
        policies=list(_policy_results(runs, leads={})),
        seeds=work.seeds,
        max_steps=work.limit,
        is_interrupted=True,
    )


def _search_result(runs: Runs) -> SearchResult | None:
    if not runs.populations:
        return None
    state = runs.search_state
    if runs.generations < runs.budget:
        state = "stopped once the verdict no longer depended on it"
    elif state == CONVERGED:
        state = "converged on its full budget"
    played = sum(population.runs for population in runs.populations)
    return SearchResult(len(runs.populations), played, runs.generations, state)


def _policy_results(runs: Runs, leads: Mapping[str, Interval]) -> Iterator[PolicyResult]:
    for name in (*runs.probes, SEARCH):
        if played := runs.of(name):
            yield PolicyResult(
                name=name,
                kind=runs.kind(name),
                median_score=median(each.score for each in played),
                fate=runs.fate(name),
                scores={each.trial.seed: each.score for each in played},
                wins=sum(each.won for each in played),
                curve=[median(at) for at in zip(*(each.curve for each in played), strict=True)],
                lead=leads.get(name),
            )
