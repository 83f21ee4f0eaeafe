"""The verdict, and the warnings that never change it."""

from collections.abc import Iterator, Sequence

from playproof.check.findings import whole_run
from playproof.check.invariants.comparing import Comparison
from playproof.check.judging import hidden_patch, mend_for
from playproof.check.policies import NO_INPUT, SEARCH
from playproof.check.results import Finding, InvariantResult, Verdict
from playproof.check.runs import CONVERGED, Contest, Runs
from playproof.check.statistics import MIN_SEEDS
from playproof.check.steps import FATES

# A monotonous policy is strong if better play leads by less than this share of its score.
_STRONG_WITHIN = 0.5
_ALIKE = 0.1


def decide(runs: Runs, results: Sequence[InvariantResult]) -> tuple[Verdict, str, Finding | None]:
    """The first row of the table in docs/checker.md that applies."""
    if broken := [result.id for result in results if result.status == "broken"]:
        return "broken", f"the game breaks {', '.join(broken)}", None
    contests = sorted(runs.main_contests(), key=lambda contest: contest.lead.mean)
    margin, state = runs.runner.plan.margin, runs.search_state
    rows: tuple[tuple[Verdict, str, str], ...] = (
        ("mono_dominant", "behind", "a monotonous policy beats better play"),
        ("tied", "inside", f"better play stays inside the {margin:.0%} margin"),
    )
    for verdict, standing, summary in rows:
        for contest in contests:
            rests_on_search = verdict == "tied" or contest.better == SEARCH
            if contest.standing == standing and (state == CONVERGED or not rests_on_search):
                what = f"{summary}: {contest}"
                mend = mend_for(runs, contest.worse, "risk-for-reward")
                return verdict, what, whole_run(runs.runner, verdict, what, mend, contest.closest)
    if doubt := next(_doubts(runs, results), None):
        return "inconclusive", doubt, None
    held = "every invariant held"
    if runs.better_play == SEARCH and contests:
        held += "; with no skilled bot, this cannot tell skill from luck"
    return "pass", f"{held}; the closest contest is {contests[0]}" if contests else held, None


def _doubts(runs: Runs, results: Sequence[InvariantResult]) -> Iterator[str]:
    seeds = len(runs.of(NO_INPUT))
    if seeds < MIN_SEEDS:
        yield f"the seeds are too few: {seeds}, where a verdict needs {MIN_SEEDS}"
    contests = runs.main_contests()
    if runs.runner.plan.scored and not contests:
        yield "there is no skilled bot, and the search did not run"
    for contest in sorted(contests, key=lambda contest: contest.lead.mean):
        if contest.standing == "ahead":
            continue
        if runs.search_state != CONVERGED and (
            contest.standing == "inside" or contest.better == SEARCH
        ):
            yield f"the search {runs.search_state}: {contest}"
        yield f"the seeds are too few to tell: {contest}"
    if unverified := [result.id for result in results if result.status == "unverified"]:
        yield f"unverified: {', '.join(unverified)}"


def is_narrow(contest: Contest) -> bool:
    return contest.lead.mean < _STRONG_WITHIN * abs(contest.worse_mean)


def warnings(runs: Runs) -> Iterator[str]:
    promises = runs.runner.plan.promises
    compared = {
        name
        for promise in promises
        for each in promise.invariants
        if isinstance(each, Comparison) and each.measure != "score per opportunity"
        for name in runs.named(each.worse)
    }
    strong = [
        contest
        for contest in runs.main_contests()
        # A search may be weak where people are not, so a strong policy is worth a word anyway.
        if (contest.standing == "ahead" or (runs.runner.link and contest.worse_mean > 0))
        and contest.worse not in compared
        and is_narrow(contest)
    ]
    if strong:
        # Of several that do as well, holding a button is the plainest.
        best = max(each.worse_mean for each in strong)
        level = [each for each in strong if each.worse_mean >= best - _ALIKE * abs(best)]
        plain = [each for each in level if each.worse.startswith(("HoldOnly", NO_INPUT))]
        yield f"A monotonous policy is strong: {min(plain or level, key=lambda c: c.lead.mean)}."
    expected = [
        (promise.id, pattern, fate)
        for promise in promises
        for pattern, fate in promise.precheck.items()
    ]
    if runs.longest(NO_INPUT)[0].fate == "capped" and not any(
        NO_INPUT in runs.named(p) for _, p, _ in expected
    ):
        yield "Idle stall: NoInput did not end the game. If that is meant, say so in a precheck."
    for key, pattern, fate in expected:
        fates = {summary.fate for name in runs.named(pattern) for summary in runs.longest(name)}
        if fates and all(FATES.index(each) < FATES.index(fate) for each in fates):
            seen = " or ".join(sorted(fates))
            yield f"'{key}' expects the fate '{fate}' of {pattern}, but it was only '{seen}'."
    for policy in runs.probes:
        if hidden_patch(runs, policy):
            yield (
                f"{policy} scores over twice what any even rate does. The code may be spotting "
                "even tapping instead of enforcing a rule that the player can see."
            )
    if runs.better_play != SEARCH and any(c.standing != "ahead" for c in runs.main_contests()):
        for contest in runs.contests([SEARCH], [runs.better_play], runs.runner.plan.margin):
            if contest.standing == "ahead":
                yield f"The skilled bot may be weak: {contest}."
