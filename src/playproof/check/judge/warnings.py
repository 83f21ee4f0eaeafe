"""The warnings, which never change the verdict."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from math import sqrt

from playproof.check.judge.contests import contests, main_contests, spots_even_tapping
from playproof.check.play.steps import FATES
from playproof.check.players.blind import is_too_fast
from playproof.check.players.hand import HumanLimits
from playproof.check.players.policies import HOLD_ONLY, NO_INPUT, SEARCH, TELL, Fixed
from playproof.check.promises.invariants.comparing import Comparison
from playproof.check.promises.plan import game_of
from playproof.check.promises.promise import parts_of
from playproof.check.stages.evidence import Evidence

_ALIKE = 0.1
_DEVIATIONS = 4.5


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


def _turbo_button(evidence: Evidence) -> Iterator[str]:
    spec, limits = game_of(evidence.plan), evidence.human_limits or HumanLimits()
    for contest in main_contests(evidence)[:1]:
        script = evidence.policies[contest.worse].script
        has_won = spec.buttons and contest.standing in ("behind", "inside")
        if has_won and isinstance(script, Fixed) and is_too_fast(script, spec.step_ms, limits):
            yield f"{contest.worse} is faster than a hand can tap, so it needs a turbo button."


def _tells(evidence: Evidence) -> Iterator[str]:
    tells = [name for name, each in evidence.policies.items() if each.family == TELL]
    plain = [name for name in evidence.of_kind("monotonous") if evidence.policies[name].is_blind]
    for name in sorted(tells, key=lambda name: -sum(run.score for run in evidence.of(name)))[:1]:
        played = contests(evidence, [name], plain, 0.5)
        if played and all(each.standing == "ahead" for each in played):
            yield f"A choice gives itself away: {played[0]}."
    pairs = [pair for run in evidence.right_choices for pair in pairwise(run)]
    places = Counter(place for run in evidence.right_choices for place in run)
    repeats = sum(one == other for one, other in pairs)
    by_chance = len(pairs) * sum((count / places.total()) ** 2 for count in places.values())
    if abs(repeats - by_chance) > _DEVIATIONS * sqrt(by_chance):
        yield (
            f"The right choice stayed in the same place {repeats} times in {len(pairs)}, where "
            f"chance gives about {by_chance:.0f}. A player can use that, so draw each place afresh."
        )


def warnings(evidence: Evidence) -> Iterator[str]:
    yield from _strong_policy(evidence)
    yield from _surprising_fates(evidence)
    yield from _turbo_button(evidence)
    yield from _tells(evidence)
    for policy in evidence.policies:
        if spots_even_tapping(evidence, policy):
            yield (
                f"{policy} scores over twice what any even rate does. The code may be spotting "
                "even tapping instead of enforcing a rule that the player can see."
            )
    if evidence.has_skilled_bot and any(c.standing != "ahead" for c in main_contests(evidence)):
        for contest in contests(evidence, [SEARCH], [evidence.better_play], evidence.plan.margin):
            if contest.standing == "ahead":
                yield f"The skilled bot may be weak: {contest}."
