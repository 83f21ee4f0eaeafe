"""The order of work, cheapest first."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from statistics import median
from typing import TypeVar

from playproof.check import judging, verdict
from playproof.check.checklist import manual_checklist
from playproof.check.determinism import check_determinism
from playproof.check.evidence import CONVERGED, Runs
from playproof.check.guard import MEMORY_MB, STEP_TIMEOUT_S
from playproof.check.invariants.comparing import Comparison
from playproof.check.plan import Plan
from playproof.check.policies import NO_INPUT, SEARCH
from playproof.check.pool import Pool
from playproof.check.reproducing import check_command
from playproof.check.results import Interrupted, PolicyResult, Report, SearchResult
from playproof.check.runner import PREVIEW, Runner, Summary, Trial
from playproof.check.screens import filming
from playproof.check.screens.readouts import start_looking
from playproof.check.search import ROUND, Population, evolve
from playproof.check.selectors import positive, whole
from playproof.check.statistics import MIN_SEEDS, Interval
from playproof.check.step_log import in_words
from playproof.core.errors import InputError, quote, unknown

_FOUNDERS = 4
_SHORT_RUN = 1_000
_FAR_AHEAD = 3
"""The lookahead leaves a seed alone once it has this many times the best policy's score,
unless its runs are so short that a full round costs little."""

Progress = Callable[[str, int, int], None]
"""Told the stage, and how much of it is done, out of how much."""
_Item = TypeVar("_Item")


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
    progress: Progress | None = None,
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
    work = _Work(runner, pool, range(first_seed, first_seed + seeds), limit, generations, progress)
    try:
        with closing(pool):
            return replace(
                work.run(browser=browser, frames=frames, may_add_seeds=may_add_seeds),
                command=command,
            )
    except KeyboardInterrupt:
        raise Interrupted(replace(work.so_far(), command=command)) from None


def _may_score_again(summary: Summary) -> bool:
    """A slow scorer may be between two points when it reaches the limit."""
    return summary.fate == "survives" or summary.curve[-1] > summary.curve[len(summary.curve) // 4]


def _preview(runner: Runner, trial: Trial) -> list[str]:
    return [in_words(event) for _, event in runner.play(trial).outcomes[:PREVIEW]]


class _Work:
    def __init__(
        self,
        runner: Runner,
        pool: Pool,
        seeds: Sequence[int],
        limit: int,
        generations: int,
        progress: Progress | None,
    ) -> None:
        self.runner = runner
        self.plan = runner.plan
        self.seeds = seeds
        self.limit = limit
        self.pool = pool
        self.stage = "Starting"
        self.runs = Runs(runner, generations)
        self.progress = progress

    def tell(self, stage: str, done: int, total: int) -> None:
        self.stage = stage
        if self.progress:
            self.progress(stage, done, total)

    def so_far(self) -> Report:
        """It plays nothing more, so a breach is named but has no replay."""
        runs, text = self.runs, f"the check was interrupted at the stage '{self.stage}'"
        results = [judging.judge_unfinished(runs, promise, text) for promise in self.plan.promises]
        broken = [result.id for result in results if result.status == "broken"]
        return Report(
            game=self.runner.spec.name,
            verdict="broken" if broken else "inconclusive",
            reason=f"the game breaks {', '.join(broken)}; {text}" if broken else text,
            invariants=results,
            origin=self.plan._origin,
            policies=list(self.policy_results(leads={})),
            seeds=self.seeds,
            max_steps=self.limit,
            is_interrupted=True,
        )

    def run(self, *, browser: bool, frames: bool, may_add_seeds: bool) -> Report:
        runs, link = self.runs, self.runner.link
        is_filmed = bool(link and link.hello.pictures)
        self.check_policy_names()
        self.tell("Determinism", 0, 1)
        check_determinism(self.runner, self.pool, self.seeds, self.limit)
        preview = {} if link else self.preview()
        self.probe(self.seeds)
        consistency = judging.judge_consistency(self.plan.promises, runs.named)
        # The browser goes on in a thread, beside the search.
        looking = None if is_filmed else start_looking(runs, browser)
        if consistency.status == "held" and not self.is_broken():
            self.search()
            if link and may_add_seeds and not self.is_broken() and self.needs_more_seeds():
                self.double_the_seeds()
        self.tell("Readouts", 0, 1)
        if is_filmed:
            filming.confirm_the_best(runs)
        on_screen = looking.result() if looking else filming.look_at_readouts(runs)
        promises = self.tracked("Shrinking", self.plan.promises, len(self.plan.promises))
        results = [judging.judge_promise(runs, promise, on_screen) for promise in promises]
        results += [judging.judge_endless_scoring(runs), consistency]
        decided, reason, finding = verdict.decide(runs, results)
        return Report(
            game=self.runner.spec.name,
            verdict=decided,
            reason=reason,
            invariants=results,
            origin=self.plan._origin,
            warnings=list(verdict.warnings(runs)),
            policies=list(self.policy_results({c.worse: c.lead for c in runs.main_contests()})),
            frames=list(filming.best_and_worst(runs)) if is_filmed and frames else [],
            better_play=runs.better_play if self.plan.scored else None,
            verdict_finding=finding,
            search=self.search_result(),
            preview=preview,
            seeds=self.seeds,
            max_steps=self.limit,
        )

    def tracked(self, stage: str, items: Iterable[_Item], total: int) -> Iterator[_Item]:
        self.tell(stage, 0, total)
        for done, item in enumerate(items, 1):
            yield item
            self.tell(stage, done, total)

    def check_policy_names(self) -> None:
        """A misspelt policy would otherwise make its promise empty."""
        known = [*self.runner.policies, SEARCH]
        choices = list(dict.fromkeys(name.partition("(")[0] for name in known))
        for promise in self.plan.promises:
            groups = [*promise.precheck, *promise.validation]
            for each in promise.invariants:
                groups += [each.better, each.worse] if isinstance(each, Comparison) else []
            missing = [p for p in groups if p != "better play" and not self.runs.named(p)]
            missing += [
                rule.policies
                for key, rule in self.runner.rules.items()
                if key.promise == promise.id
                and not any(self.runner.names(rule.policies, n) for n in known)
            ]
            if missing:
                fault = unknown("policy", missing[0], choices)
                raise InputError(f"{promise._place}promise {quote(promise.id)}: {fault}")

    def preview(self) -> dict[int, list[str]]:
        """Played by whoever is likely to live long enough to see ten outcomes."""
        player = (self.runs.of_kind("skilled") or list(self.runner.policies))[0]
        trials = [Trial(player, seed, self.limit) for seed in self.seeds]
        previews = self.tracked("Preview", self.pool.map(_preview, trials), len(trials))
        return dict(zip(self.seeds, previews, strict=True))

    def probe(self, seeds: Sequence[int]) -> None:
        runs = self.runs
        trials = [Trial(name, seed, self.limit) for name in runs.probes for seed in seeds]
        for summary in self.tracked("Policies", self.pool.map(Runner.try_out, trials), len(trials)):
            runs.probes[summary.trial.policy].append(summary)
        must_die = {
            name
            for promise in self.plan.promises
            for pattern, fate in promise.precheck.items()
            for name in runs.named(pattern)
            if fate == "dies"
        }
        # Any idler may be a slow scorer, unless there is no score. An engine is too slow to ask.
        slow = set(runs.probes) if self.plan.scored and not self.runner.link else {NO_INPUT}
        alive = [
            summary
            for name in runs.of_kind("monotonous")
            for summary in runs.of(name)
            if summary.fate != "dies"
            and not summary.is_truncated
            and summary.trial.seed in seeds
            and (
                name in must_die
                or (name in slow and summary.trial.seed == self.seeds[0])
                or _may_score_again(summary)
            )
        ]
        is_hurried = self.runner.link and not self.plan.promises
        if is_hurried:
            alive.sort(key=lambda summary: (summary.fate != "survives", -summary.score))
        longer = [each.trial._replace(limit=self.limit * judging.LONGER) for each in alive]
        with closing(self.pool.map(Runner.try_out, longer)) as played:
            for summary in self.tracked("Fates", played, len(longer)):
                runs.extended.append(summary)
                if is_hurried and judging.endless(runs):
                    break

    def is_broken(self) -> bool:
        runs = self.runs
        return (
            any(judging.breaches(runs, key) for key in self.runner.rules)
            or any(
                judging.surprises(runs, p, each) for p in self.plan.promises for each in p.precheck
            )
            or bool(judging.endless(runs))
        )

    def needs_more_search(self) -> bool:
        """A weak search makes a sound game look degenerate, so any doubt spends the full budget."""
        runs = self.runs
        main = runs.main_contests()
        if runs.better_play != SEARCH and any(contest.standing == "behind" for contest in main):
            return False
        declared = [
            contest
            for promise in self.plan.promises
            for each in promise.invariants
            if isinstance(each, Comparison)
            for contest in judging.comparison_contests(runs, each)
            if contest.better == SEARCH
        ]
        unseen = (
            key
            for key, rule in self.runner.rules.items()
            if rule.needs_sighting
            and not any(each.evidence[key].passes for each in runs.everything())
        )
        # A warning must not rest on a search that stopped at the first sure lead.
        is_narrow = self.runner.link and any(map(verdict.is_narrow, main))
        is_open = any(contest.standing != "ahead" for contest in main + declared)
        return bool(is_open or is_narrow) or any(unseen)

    def founders(self, index: int) -> list[str]:
        names = [name for name, policy in self.runner.policies.items() if policy.inputs]
        results = {name: self.runs.of(name)[index] for name in names}
        return sorted(names, key=lambda n: (results[n].score, results[n].length), reverse=True)[
            :_FOUNDERS
        ]

    def new_populations(self) -> list[Population]:
        """For the seeds that have none yet."""
        runs, is_linked = self.runs, bool(self.runner.link)
        share = 1 if is_linked else 3  # An engine has no bot, so all rests on the search.
        seeds = self.seeds[: max(MIN_SEEDS + 1, len(self.seeds) // share)]
        tops = [max(runs.of(name)[n].score for name in runs.probes) for n in range(len(seeds))]
        may_stop = not self.runner.rules and self.limit > _SHORT_RUN
        bars = [max(top, median(tops)) * _FAR_AHEAD * may_stop for top in tops]
        return [
            Population(
                seeds[n], self.limit, self.founders(n), goal=bars[n] if bars[n] > 0 else math.inf
            )
            for n in range(len(runs.populations), len(seeds))
        ]

    def search(self) -> None:
        runs = self.runs
        if not runs.budget or not self.runner.controls.names:
            return
        populations = self.new_populations()
        while runs.generations < runs.budget:
            if all(each.members and each.members[0].score >= each.goal for each in populations):
                populations = [replace(each, goal=math.inf) for each in populations]
            self.tell("Search", runs.generations, runs.budget)
            jobs = [(each, min(ROUND, runs.budget - runs.generations)) for each in populations]
            runs.populations = populations = list(self.pool.map(evolve, jobs))
            if self.is_broken() or not self.needs_more_search():
                return

    def needs_more_seeds(self) -> bool:
        """Better play leads by the margin on average, and luck leaves that in doubt."""
        contests, margin = self.runs.main_contests(), self.plan.margin
        unsure = [contest for contest in contests if contest.standing != "ahead"]
        return bool(unsure) and all(
            contest.lead.mean > margin * abs(contest.worse_mean) and contest.seeds >= MIN_SEEDS
            for contest in unsure
        )

    def double_the_seeds(self) -> None:
        runs, known = self.runs, len(self.seeds)
        self.seeds = range(self.seeds[0], self.seeds[0] + 2 * known)
        self.probe(self.seeds[known:])
        jobs = [(each, runs.generations) for each in self.new_populations()]
        runs.populations += list(self.tracked("Search", self.pool.map(evolve, jobs), len(jobs)))

    def search_result(self) -> SearchResult | None:
        runs = self.runs
        if not runs.populations:
            return None
        state = runs.search_state
        if runs.generations < runs.budget:
            state = "stopped once the verdict no longer depended on it"
        elif state == CONVERGED:
            state = "converged on its full budget"
        played = sum(population.runs for population in runs.populations)
        return SearchResult(len(runs.populations), played, runs.generations, state)

    def policy_results(self, leads: Mapping[str, Interval]) -> Iterator[PolicyResult]:
        runs = self.runs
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
