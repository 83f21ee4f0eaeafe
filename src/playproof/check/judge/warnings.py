"""The warnings, which never change the verdict."""

from collections.abc import Iterator

from playproof.check.judge.contests import contests, main_contests, spots_even_tapping
from playproof.check.play.steps import FATES
from playproof.check.players.policies import HOLD_ONLY, NO_INPUT, SEARCH
from playproof.check.promises.invariants.comparing import Comparison
from playproof.check.promises.promise import parts_of
from playproof.check.stages.evidence import Evidence

_ALIKE = 0.1


def _strong_policy(evidence: Evidence) -> Iterator[str]:
    compared = {
        name
        for each in parts_of(evidence.plan.promises, Comparison).values()
        if each.measure != "score per opportunity"
        for name in evidence.selected(each.worse)
    }
    strong = [
        each
        for each in main_contests(evidence)
        if each.is_narrow
        and each.worse not in compared
        # A search may be weak where people are not, so a strong policy is worth a word anyway.
        and (each.standing == "ahead" or (evidence.effort.has_few_seeds and each.worse_mean > 0))
    ]
    if strong:
        # Of several that do about as well, holding a button is the plainest.
        best = max(each.worse_mean for each in strong)
        level = [each for each in strong if each.worse_mean >= best - _ALIKE * abs(best)]
        plain = [c for c in level if evidence.policies[c.worse].family in (HOLD_ONLY, NO_INPUT)]
        yield f"A monotonous policy is strong: {min(plain or level, key=lambda c: c.lead.mean)}."


def _surprising_fates(evidence: Evidence) -> Iterator[str]:
    expected = [(p.id, *entry) for p in evidence.plan.promises for entry in p.precheck.items()]
    is_declared = any(NO_INPUT in evidence.selected(selector) for _, selector, _ in expected)
    if evidence.longest(NO_INPUT)[0].fate == "capped" and not (is_declared or evidence.is_untimed):
        yield "Idle stall: NoInput did not end the game. If that is meant, say so in a precheck."
    for key, selector, fate in expected:
        fates = {run.fate for name in evidence.selected(selector) for run in evidence.longest(name)}
        if fates and all(FATES.index(each) < FATES.index(fate) for each in fates):
            seen = " or ".join(sorted(fates))
            yield f"'{key}' expects the fate '{fate}' of {selector}, but it was only '{seen}'."


def warnings(evidence: Evidence) -> Iterator[str]:
    yield from _strong_policy(evidence)
    yield from _surprising_fates(evidence)
    for policy in evidence.policies:
        if spots_even_tapping(evidence, policy):
            yield (
                f"{policy} scores over twice what any even rate does. The code may be spotting "
                "even tapping instead of enforcing a rule that the player can see."
            )
    if any(contest.standing != "ahead" for contest in main_contests(evidence)):
        for contest in contests(evidence, [SEARCH], [evidence.better_play], evidence.plan.margin):
            if contest.standing == "ahead":
                yield f"The skilled bot may be weak: {contest}."
