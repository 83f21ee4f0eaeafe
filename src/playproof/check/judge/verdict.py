"""The verdict, and the whole result around it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import median

from playproof.check.judge import promises
from playproof.check.judge.contests import (
    CONVERGED,
    Contest,
    main_contests,
    mend_for,
    search_state,
    spent_the_budget,
)
from playproof.check.judge.fairness import EXPLANATIONS, cause_of, has_room, what_to_add
from playproof.check.judge.result import (
    MINDLESS,
    SKILLED,
    Finding,
    InvariantResult,
    PolicyResult,
    Result,
    Rung,
    Verdict,
)
from playproof.check.judge.statistics import MIN_SEEDS, Interval
from playproof.check.judge.warnings import warnings
from playproof.check.play.steps import FATES
from playproof.check.players.policies import NO_INPUT, SEARCH, UNLIMITED
from playproof.check.promises.plan import game_of
from playproof.check.stages.evidence import Evidence


def _why_sure(evidence: Evidence, contest: Contest) -> str | None:
    """More words for a contest that is lost or tied, or `None` if better play may be too weak."""
    has_converged = search_state(evidence) == CONVERGED
    if contest.better == SEARCH:
        return "" if has_converged else None
    if evidence.has_skilled_bot:
        is_spent = spent_the_budget(evidence) and not has_room(evidence, contest)
        return "" if has_converged or is_spent or contest.standing == "behind" else None
    cause = cause_of(evidence, contest)
    is_sure = has_converged if cause == "no room" else cause != "unknown"
    return EXPLANATIONS[cause] if is_sure else None


def _doubts(evidence: Evidence, results: Sequence[InvariantResult]) -> Iterator[str]:
    if (seeds := len(evidence.seeds)) < MIN_SEEDS:
        yield f"the seeds are too few: {seeds}, where a verdict needs {MIN_SEEDS}"
    contests, state = main_contests(evidence), search_state(evidence)
    if evidence.plan.scored and not contests:
        yield "there is no skilled bot, and the search did not run"
    for contest in contests:
        if contest.standing != "ahead":
            is_level = contest.lead.mean <= 0 and evidence.of(SEARCH)
            is_sure = contest.standing != "unsure" or evidence.obstacle or is_level
            if evidence.is_unaided(contest.better) and is_sure and has_room(evidence, contest):
                yield f"{what_to_add(evidence)}: {contest}"
            if state != CONVERGED and (contest.standing != "unsure" or contest.better == SEARCH):
                yield f"the search {state}: {contest}"
            yield f"the seeds are too few to tell: {contest}"
    if contests and evidence.better_play == SEARCH:
        yield f"{what_to_add(evidence)}: {contests[0]}"
    if unverified := [result.id for result in results if result.status == "unverified"]:
        yield f"unverified: {', '.join(unverified)}"


def _decide(
    evidence: Evidence, results: Sequence[InvariantResult]
) -> tuple[Verdict, str, Finding | None]:
    """Take the first row of the table in docs/checker.md that applies."""
    if broken := [result.id for result in results if result.status == "broken"]:
        return "broken", f"the game breaks {', '.join(broken)}", None
    contests = main_contests(evidence)
    if stage := evidence.out_of_time:
        so_far = f". So far the closest contest is {contests[0]}" if contests else ""
        return (
            "inconclusive",
            f"time ran out at the stage '{stage}'; raise --time-limit{so_far}",
            None,
        )
    rows: tuple[tuple[Verdict, str, str], ...] = (
        ("mono_dominant", "behind", "a monotonous policy beats better play"),
        ("tied", "inside", f"better play stays inside the {evidence.plan.margin:.0%} margin"),
    )
    for verdict, standing, summary in rows:
        for contest in contests:
            if contest.standing == standing and (why := _why_sure(evidence, contest)) is not None:
                what = f"{summary}: {contest}{why}"
                mend = mend_for(evidence, contest.worse, "risk-for-reward")
                return verdict, what, Finding(verdict, what, mend, contest.closest.trial)
    if doubt := next(_doubts(evidence, results), None):
        return "inconclusive", doubt, None
    held = "every invariant held"
    return "pass", f"{held}; the closest contest is {contests[0]}" if contests else held, None


def _search_result(evidence: Evidence) -> dict[str, object] | None:
    if not evidence.populations:
        return None
    state = search_state(evidence)
    if evidence.generations < evidence.budget:
        state = "stopped once the verdict no longer depended on it"
    elif state == CONVERGED:
        state = "converged on its full budget"
    seeds, runs = len(evidence.populations), sum(each.runs for each in evidence.populations)
    return {"seeds": seeds, "runs": runs, "generations": evidence.generations, "state": state}


def _policy_results(evidence: Evidence, leads: Mapping[str, Interval]) -> Iterator[PolicyResult]:
    for name in (*evidence.probes, SEARCH):
        if played := evidence.of(name):
            fates = Counter(each.fate for each in played)
            yield PolicyResult(
                name=name,
                kind=played[0].trial.policy.kind,
                median_score=median(each.score for each in played),
                fate=max(reversed(FATES), key=fates.__getitem__),
                scores={each.trial.seed: each.score for each in played},
                deaths=[r.length if r.fate == "dies" and not r.won else None for r in played],
                wins=sum(each.won for each in played),
                curve=[
                    median(at)
                    for at in zip(
                        *(each.curve_up_to(evidence.limit) for each in played), strict=True
                    )
                ],
                lead=leads.get(name),
            )


def _ladder(evidence: Evidence) -> Iterator[Rung]:
    mean = evidence.mean_score
    yield Rung("Doing nothing", NO_INPUT, mean(NO_INPUT))
    mindless = max(evidence.of_kind("monotonous"), key=mean)
    yield Rung(MINDLESS, mindless, mean(mindless))
    if (better := evidence.better_play) != SEARCH:
        yield Rung(SKILLED, better, mean(better))
    for title, name in (("Perfect reflexes", UNLIMITED), ("Hindsight", SEARCH)):
        # A search that stopped early, below better play, is no ceiling.
        if (count := len(evidence.of(name))) and evidence.of(better) and mean(name) >= mean(better):
            title += f", on {count} seeds" if count < len(evidence.seeds) and name != better else ""
            yield Rung(SKILLED if name == better else title, name, mean(name))


def _furthest(evidence: Evidence) -> str:
    runs = [*evidence.everything(), *evidence.of(SEARCH)]
    score, length = max(run.score for run in runs), max(run.length for run in runs)
    return f"Play got as far as a score of {score:,.6g}, and {length:,} steps."


def judge(evidence: Evidence) -> Result:
    plan, leads = evidence.plan, {each.worse: each.lead for each in main_contests(evidence)}
    results = [promises.judge_promise(evidence, promise) for promise in plan.promises]
    results.append(promises.judge_endless_scoring(evidence))
    results.append(promises.judge_consistency(plan.promises, evidence.selected))
    verdict, reason, finding = _decide(evidence, results)
    return Result(
        *(game_of(plan).name, verdict, reason, results, evidence.seeds, evidence.limit),
        warnings=list(warnings(evidence)),
        policies=list(_policy_results(evidence, leads)),
        better_play=evidence.better_play if plan.scored else None,
        verdict_finding=finding,
        search=_search_result(evidence),
        preview=evidence.preview,
        frames=evidence.frames,
        ladder=list(_ladder(evidence)) if plan.scored else (),
        furthest=_furthest(evidence),
        step_ms=game_of(plan).step_ms if game_of(plan).buttons else None,
        doublings=evidence.doublings,
        limit_doublings=evidence.limit_doublings,
        is_out_of_time=bool(evidence.out_of_time),
    )


def judge_so_far(evidence: Evidence, stage: str) -> Result:
    """Nothing more is played after an interruption, so a breach is named but has no replay."""
    plan, why = evidence.plan, f"the check was interrupted at the stage '{stage}'"
    results = [promises.judge_unfinished(evidence, promise, why) for promise in plan.promises]
    broken = ", ".join(result.id for result in results if result.status == "broken")
    return Result(
        game_of(plan).name,
        "broken" if broken else "inconclusive",
        f"the game breaks {broken}; {why}" if broken else why,
        *(results, evidence.seeds, evidence.limit),
        policies=list(_policy_results(evidence, leads={})),
        is_interrupted=True,
    )
