"""From the evidence to the status of each promise, and of the two that are always on."""

from collections.abc import Iterator, Sequence

from playproof.check.judge import contests
from playproof.check.judge.conflicts import Selected, conflicts, prechecked
from playproof.check.judge.fairness import cause_of, what_to_add
from playproof.check.judge.result import Finding, InvariantResult, Part
from playproof.check.play.steps import FATES
from playproof.check.players.policies import SEARCH
from playproof.check.players.summary import Summary, Tally
from playproof.check.promises.invariants.comparing import Comparison
from playproof.check.promises.invariants.measuring import Measurement
from playproof.check.promises.plan import CONSISTENT, NO_ENDLESS_SCORING
from playproof.check.promises.promise import Promise, RuleKey
from playproof.check.screens.samples import Sighting
from playproof.check.stages.evidence import Evidence
from playproof.check.stages.probing import LONGER

_MANY_DOUBTS = 8

_OUT_OF_TIME = "time ran out"


def _broken(what: str, finding: Finding) -> Part:
    return Part(what, "broken", finding.what, finding)


def _doubt(tallies: Sequence[Tally]) -> str | None:
    """A few doubtful tests come about by chance. Two in five, in all or in one run, do not."""
    if not (gravest := max((each.doubt for each in tallies if each.doubt), default=None)):
        return None
    doubts, tests = sum(each.doubts for each in tallies), sum(each.tests for each in tallies)
    counts = [(doubts, tests), *((t.doubts, t.tests) for t in tallies if t.doubts >= _MANY_DOUBTS)]
    for doubted, sure in counts:
        if gravest.is_decisive or 3 * doubted > 2 * sure:
            return f"{doubted:,} times in {doubted + sure:,}, {gravest.why}"
    return None


def _rule(evidence: Evidence, promise: Promise, key: RuleKey) -> Part:
    rule = evidence.rules[key]
    text = f"in the view: {rule.text}" if key.is_readout else rule.text
    pattern = rule.pattern if key.is_readout else promise.pattern or rule.pattern
    if failing := evidence.earliest_breach(key):
        what, recording = evidence.short_breaches[key]
        inputs, ms = sum(1 for line in recording.log if line.input), recording.log[-1].ms
        what += (
            f". Found by {failing.trial}, and shrunk to {inputs} "
            f"{'input' if inputs == 1 else 'inputs'} over {ms / 1000:g} s"
        )
        return _broken(text, Finding(promise.id, what, pattern, recording=recording))
    tallies = [summary.tallies[key] for summary in evidence.validating(key)]
    tests, passes = sum(each.tests for each in tallies), sum(each.passes for each in tallies)
    # A sighting stands whatever else was missed, but not seeing something takes every chance.
    everyones = [each.tallies[key] for each in evidence.everything() if key in each.tallies]
    if not (rule.needs_sighting and passes) and (doubt := _doubt(everyones)):
        return Part(text, "unverified", doubt)
    if not tests:
        among = f" under {', '.join(promise.validation)}" if promise.validation else ""
        why = f"never exercised{among}: {rule.unexercised}"
        if not evidence.abilities.opportunities:
            why += ", or the game does not tell a value that it needs"
        return Part(text, "unverified", why)
    if rule.needs_sighting and not passes:
        what = f"it never happened in {tests:,} chances: {rule.text}"
        if not contests.spent_the_budget(evidence):
            return Part(text, "unverified", f"{what}; the search did not spend its budget")
        return _broken(text, Finding(promise.id, what, pattern))
    return Part(text, "held", f"exercised {passes:,} times")


def _comparison(evidence: Evidence, promise: Promise, comparison: Comparison) -> Part:
    text, played = comparison.text, contests.declared_contests(evidence, comparison)
    if not played:
        return Part(text, "unverified", "there were no two policies to compare")
    if comparison.measure == "score per opportunity" and not any(c.worse_mean for c in played):
        return Part(text, "unverified", f"never exercised: {comparison.worse} never scored")
    for contest in played:
        if contest.standing in ("behind", "inside"):
            if evidence.out_of_time and evidence.is_unaided(contest.better):
                return Part(text, "unverified", f"{_OUT_OF_TIME}: {contest}")
            state = contests.search_state(evidence)
            if contest.better == SEARCH and state != contests.CONVERGED:
                return Part(text, "unverified", f"the search {state}: {contest}")
            if evidence.is_unaided(contest.better) and cause_of(evidence, contest) == "unknown":
                return Part(text, "unverified", f"{what_to_add(evidence)}: {contest}")
            usual = promise.pattern or comparison.pattern
            pattern = contests.mend_for(evidence, contest.worse, usual)
            what = f"in {comparison.measure}, {contest}"
            return _broken(text, Finding(promise.id, what, pattern, contest.closest.trial))
    if comparison.measure == "score per opportunity":
        runs = [run for name in evidence.selected(comparison.worse) for run in evidence.of(name)]
        if doubt := _doubt([run.payments for run in runs]):
            return Part(text, "unverified", doubt)
    for contest in played:
        if contest.standing == "unsure":
            return Part(text, "unverified", f"too few seeds to tell: {contest}")
    if comparison.better != SEARCH == played[0].better and comparison.margin:
        return Part(text, "unverified", f"only a search with hindsight is ahead: {played[0]}")
    return Part(text, "held", str(played[0]))


def _measurement(promise: Promise, each: Measurement, figure: float) -> Part:
    if each.at_least <= figure <= each.at_most:
        return Part(each.text, "held", f"measured {figure:.4g}")
    what = f"{each.name} was {figure:.4g}"
    return _broken(each.text, Finding(promise.id, what, promise.pattern or each.pattern))


def worse_than_expected(evidence: Evidence, promise: Promise, selector: str) -> list[Summary]:
    """The runs whose fate is more worrying than this entry of the precheck allows."""
    allowed = FATES.index(promise.precheck[selector])
    policies = prechecked(promise, evidence.selected)[selector]
    played = (summary for policy in policies for summary in evidence.longest(policy))
    return [summary for summary in played if FATES.index(summary.fate) > allowed]


def _precheck(evidence: Evidence, promise: Promise, selector: str) -> Part:
    text = f"precheck: {selector} {promise.precheck[selector]}"
    if not any(map(evidence.of, evidence.selected(selector))):
        return Part(text, "unverified", f"{selector} did not run")
    if not (found := worse_than_expected(evidence, promise, selector)):
        return Part(text, "held", "no run fared better than that")
    first = found[0]
    doing = "still scoring" if first.fate == "survives" else "no longer scoring"
    what = (
        f"{text}, but {first.trial} was alive and {doing} after {first.length:,} steps, "
        f"with {first.score} ({len(found)} such runs)"
    )
    usual = "score-cap" if first.fate == "survives" else "resource-drain"
    mend = contests.mend_for(evidence, first.trial.policy.name, usual)
    return _broken(text, Finding(promise.id, what, mend, first.trial))


def _on_screen(promise: Promise, selector: str, seen: Sighting) -> Part:
    part = Part(f"on screen: {selector}", seen.status, seen.detail)
    if seen.status == "broken":
        finding = Finding(promise.id, seen.detail, "visible-readout", seen.trial)
        part = _broken(part.what, finding)
    part.screenshots = seen.screenshots
    return part


def _parts(evidence: Evidence, promise: Promise) -> Iterator[Part]:
    for position, invariant in enumerate(promise.invariants):
        key = RuleKey(promise.id, False, position)
        if isinstance(invariant, Comparison):
            yield _comparison(evidence, promise, invariant)
        elif isinstance(invariant, Measurement):
            yield _measurement(promise, invariant, evidence.figures[key])
        else:
            yield _rule(evidence, promise, key)
    for selector in promise.precheck:
        yield _precheck(evidence, promise, selector)
    for position, readout in enumerate(promise.readouts):
        key = RuleKey(promise.id, True, position)
        yield _rule(evidence, promise, key)
        if key in evidence.sightings:
            yield _on_screen(promise, readout.selector, evidence.sightings[key])


def _as_far_as_played(evidence: Evidence, part: Part) -> Part:
    """Play that was never reached might have broken what has held so far."""
    is_unproven = evidence.out_of_time and part.status == "held"
    return Part(part.what, "unverified", _OUT_OF_TIME) if is_unproven else part


def judge_promise(evidence: Evidence, promise: Promise) -> InvariantResult:
    parts = [_as_far_as_played(evidence, part) for part in _parts(evidence, promise)]
    return InvariantResult(promise.id, promise.template(), parts)


def judge_unfinished(evidence: Evidence, promise: Promise, why: str) -> InvariantResult:
    parts = [
        Part(rule.text, "broken", f"by {run.trial}, at step {run.tallies[key].breach_step}")
        for key, rule in evidence.rules.items()
        if key.promise == promise.id and (run := evidence.earliest_breach(key))
    ]
    unfinished = Part("the whole promise", "unverified", why)
    return InvariantResult(promise.id, promise.template(), parts or [unfinished])


def _always_on(key: str, promise: str, pattern: str, parts: list[Part]) -> InvariantResult:
    words = {"Design promise": promise, "Implementation invariant": parts[0].what}
    return InvariantResult(key, {**words, "Pattern": pattern}, parts, declared=False)


def judge_endless_scoring(evidence: Evidence) -> InvariantResult:
    text = f"no monotonous policy without a rate cap still scores at {LONGER} times the step limit"
    count = len(evidence.of_kind("monotonous"))
    part = Part(text, "held", f"{count} policies die, stall or have a cap")
    if top := max(evidence.endless(), key=lambda summary: summary.score, default=None):
        what = f"{top.trial} was still scoring after {top.length:,} steps, with {top.score}"
        mend = contests.mend_for(evidence, top.trial.policy.name, "score-cap")
        part = _broken(text, Finding(NO_ENDLESS_SCORING, what, mend, top.trial))
    promise = "Mindless play cannot score for ever"
    return _always_on(NO_ENDLESS_SCORING, promise, "score-cap", [_as_far_as_played(evidence, part)])


def judge_consistency(promises: Sequence[Promise], selected: Selected) -> InvariantResult:
    text, mend = "no promises contradict each other", "resolve-conflict"
    parts = [_broken(text, Finding(CONSISTENT, c, mend)) for c in conflicts(promises, selected)]
    held = Part(text, "held", "no contradiction of a known form")
    return _always_on(CONSISTENT, "The design can be built", mend, parts or [held])
