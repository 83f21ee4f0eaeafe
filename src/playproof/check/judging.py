"""From the runs to each promise's status."""

from collections.abc import Iterator, Mapping, Sequence

from playproof.check.conflicts import Named, conflicts, prechecked
from playproof.check.findings import shrunk_breach, whole_run
from playproof.check.guard import Guard
from playproof.check.invariants.comparing import Comparison
from playproof.check.invariants.measuring import Measurement, is_number
from playproof.check.plan import CONSISTENT, NO_ENDLESS_SCORING
from playproof.check.policies import SEARCH
from playproof.check.promise import Promise
from playproof.check.results import Finding, InvariantResult, Part
from playproof.check.runner import RuleKey, Summary
from playproof.check.runs import CONVERGED, Contest, Runs
from playproof.check.steps import FATES
from playproof.core.errors import InputError, quote

LONGER = 5
"""A policy that reaches the step limit is played again to this many times the limit."""
_STEPS_TO_MEASURE = 30
"""A measure may take as long as this many hung steps."""


def _broken(what: str, finding: Finding) -> Part:
    return Part(what, "broken", finding.what, finding)


def validating(runs: Runs, promise: Promise, key: RuleKey) -> list[Summary]:
    """The runs that count toward exercising a rule."""
    names = {name for pattern in promise.validation for name in runs.named(pattern)}
    judged = (summary for summary in runs.everything() if key in summary.evidence)
    return [summary for summary in judged if not names or summary.trial.policy in names]


def breaches(runs: Runs, key: RuleKey) -> list[Summary]:
    """Any run's breach counts, whoever was meant to validate the rule. The earliest is first."""
    steps = (
        (each.evidence[key].breach_step, each) for each in runs.everything() if key in each.evidence
    )
    return [
        each for _, each in sorted(((n, s) for n, s in steps if n is not None), key=lambda p: p[0])
    ]


def _rule(runs: Runs, promise: Promise, key: RuleKey) -> Part:
    rule = runs.runner.rules[key]
    pattern = rule.pattern if key.is_readout else promise.pattern or rule.pattern
    if failing := breaches(runs, key):
        return _broken(rule.text, shrunk_breach(runs.runner, key, pattern, failing[0]))
    evidence = [summary.evidence[key] for summary in validating(runs, promise, key)]
    tests, passes = sum(each.tests for each in evidence), sum(each.passes for each in evidence)
    if not tests:
        among = f" under {', '.join(promise.validation)}" if promise.validation else ""
        untold = ", or the game does not tell a value that it needs" * bool(runs.runner.link)
        return Part(rule.text, "unverified", f"never exercised{among}: {rule.unexercised}{untold}")
    if rule.needs_sighting and not passes:
        what = f"it never happened in {tests:,} chances: {rule.text}"
        if not runs.spent_the_budget:
            return Part(rule.text, "unverified", f"{what}; the search did not spend its budget")
        return _broken(rule.text, Finding(promise.id, what, pattern))
    return Part(rule.text, "held", f"exercised {passes:,} times")


def comparison_contests(runs: Runs, comparison: Comparison) -> list[Contest]:
    betters, worses = runs.named(comparison.better), runs.named(comparison.worse)
    return runs.contests(betters, worses, comparison.margin, comparison.measure)


def hidden_patch(runs: Runs, policy: str) -> bool:
    """Uneven mashing far ahead of every even rate suggests code that spots the even ones."""
    if not policy.endswith(", uneven)"):
        return False
    stem = policy.removesuffix("uneven)")
    even = [name for name in runs.probes if name.startswith(stem) and name != policy]
    return all(contest.standing == "ahead" for contest in runs.contests([policy], even, 1.0))


def mend_for(runs: Runs, policy: str, usual: str) -> str:
    """The pattern to advise when `policy` does too well."""
    return "visible-rule" if hidden_patch(runs, policy) else usual


def _comparison(runs: Runs, promise: Promise, comparison: Comparison) -> Part:
    text, contests = comparison.text, comparison_contests(runs, comparison)
    if not contests:
        return Part(text, "unverified", "there were no two policies to compare")
    contests.sort(key=lambda contest: contest.lead.mean)
    if comparison.measure == "score per opportunity" and not any(c.worse_mean for c in contests):
        return Part(text, "unverified", f"never exercised: {comparison.worse} never scored")
    for contest in contests:
        if contest.standing in ("behind", "inside"):
            if contest.better == SEARCH and runs.search_state != CONVERGED:
                return Part(text, "unverified", f"the search {runs.search_state}: {contest}")
            pattern = mend_for(runs, contest.worse, promise.pattern or comparison.pattern)
            what = f"in {comparison.measure}, {contest}"
            return _broken(text, whole_run(runs.runner, promise.id, what, pattern, contest.closest))
    for contest in contests:
        if contest.standing == "unsure":
            return Part(text, "unverified", f"too few seeds to tell: {contest}")
    return Part(text, "held", str(contests[0]))


def _measurement(runs: Runs, promise: Promise, each: Measurement) -> Part:
    timeout_s = runs.runner.timeout_s * _STEPS_TO_MEASURE
    with Guard(f"the measure of {quote(each.name)}", timeout_s=timeout_s):
        figure = each.measure(runs.runner.spec)
        if not is_number(figure):
            raise InputError(f"it must return a number, not {quote(figure)}")
    if each.at_least <= figure <= each.at_most:
        return Part(each.text, "held", f"measured {figure:.4g}")
    what = f"{each.name} was {figure:.4g}"
    return _broken(each.text, Finding(promise.id, what, promise.pattern or each.pattern))


def surprises(runs: Runs, promise: Promise, pattern: str) -> list[Summary]:
    """The runs whose fate is more worrying than the precheck allows."""
    allowed = FATES.index(promise.precheck[pattern])
    policies = prechecked(promise, runs.named)[pattern]
    played = (summary for policy in policies for summary in runs.longest(policy))
    return [summary for summary in played if FATES.index(summary.fate) > allowed]


def _precheck(runs: Runs, promise: Promise, pattern: str) -> Part:
    text = f"precheck: {pattern} {promise.precheck[pattern]}"
    if not any(map(runs.of, runs.named(pattern))):
        return Part(text, "unverified", f"{pattern} did not run")
    if not (found := surprises(runs, promise, pattern)):
        return Part(text, "held", "no run fared better than that")
    first = found[0]
    doing = "still scoring" if first.fate == "survives" else "no longer scoring"
    what = (
        f"{text}, but {first.trial} was alive and {doing} after {first.length:,} steps, "
        f"with {first.score} ({len(found)} such runs)"
    )
    usual = "score-cap" if first.fate == "survives" else "resource-drain"
    mend = mend_for(runs, first.trial.policy, usual)
    return _broken(text, whole_run(runs.runner, promise.id, what, mend, first))


def _parts(runs: Runs, promise: Promise, on_screen: Mapping[RuleKey, Part]) -> Iterator[Part]:
    for position, invariant in enumerate(promise.invariants):
        if isinstance(invariant, Comparison):
            yield _comparison(runs, promise, invariant)
        elif isinstance(invariant, Measurement):
            yield _measurement(runs, promise, invariant)
        else:
            yield _rule(runs, promise, RuleKey(promise.id, False, position))
    for pattern in promise.precheck:
        yield _precheck(runs, promise, pattern)
    for position in range(len(promise.readouts)):
        key = RuleKey(promise.id, True, position)
        part = _rule(runs, promise, key)
        part.what = f"in the view: {part.what}"
        yield part
        if key in on_screen:
            yield on_screen[key]


def judge_promise(
    runs: Runs, promise: Promise, on_screen: Mapping[RuleKey, Part]
) -> InvariantResult:
    return InvariantResult(promise.id, promise.template(), list(_parts(runs, promise, on_screen)))


def _always_on(
    key: str, promise: str, invariant: str, pattern: str, parts: list[Part]
) -> InvariantResult:
    template = {
        "Design promise": promise,
        "Implementation invariant": invariant,
        "Pattern": pattern,
    }
    return InvariantResult(key, template, parts, declared=False)


def endless(runs: Runs) -> list[Summary]:
    if runs.runner.link and runs.runner.link.hello.bounded:
        return []
    caps = [rule.policies for rule in runs.runner.rules.values() if rule.caps_rate]
    return [
        summary
        for summary in runs.extended
        if summary.fate == "survives"
        and not summary.is_truncated
        and not any(runs.runner.names(c, summary.trial.policy) for c in caps)
    ]


def is_broken(runs: Runs) -> bool:
    """Whether the runs so far already settle the verdict."""
    promises = runs.runner.plan.promises
    return (
        any(breaches(runs, key) for key in runs.runner.rules)
        or any(surprises(runs, promise, each) for promise in promises for each in promise.precheck)
        or bool(endless(runs))
    )


def judge_endless_scoring(runs: Runs) -> InvariantResult:
    text = f"no monotonous policy without a rate cap still scores at {LONGER} times the step limit"
    part = Part(
        text, "held", f"{len(runs.of_kind('monotonous'))} policies die, stall or have a cap"
    )
    if found := endless(runs):
        top = max(found, key=lambda summary: summary.score)
        what = f"{top.trial} was still scoring after {top.length:,} steps, with {top.score}"
        mend = mend_for(runs, top.trial.policy, "score-cap")
        part = _broken(text, whole_run(runs.runner, NO_ENDLESS_SCORING, what, mend, top))
    return _always_on(
        NO_ENDLESS_SCORING, "Mindless play cannot score for ever", text, "score-cap", [part]
    )


def judge_consistency(promises: Sequence[Promise], named: Named) -> InvariantResult:
    text = "no promises contradict each other"
    parts = [
        _broken(text, Finding(CONSISTENT, what, "resolve-conflict"))
        for what in conflicts(promises, named)
    ]
    held = Part(text, "held", "no contradiction of a known form")
    return _always_on(
        CONSISTENT, "The design can be built", text, "resolve-conflict", parts or [held]
    )


def judge_unfinished(runs: Runs, promise: Promise, why: str) -> InvariantResult:
    parts = [
        Part(
            rule.text,
            "broken",
            f"by {found[0].trial}, at step {found[0].evidence[key].breach_step}",
        )
        for key, rule in runs.runner.rules.items()
        if key.promise == promise.id and (found := breaches(runs, key))
    ]
    unfinished = Part("the whole promise", "unverified", why)
    return InvariantResult(promise.id, promise.template(), parts or [unfinished])
