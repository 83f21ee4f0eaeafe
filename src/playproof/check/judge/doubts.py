"""Whether more play could still change the verdict."""

from playproof.check.judge.conflicts import conflicts
from playproof.check.judge.contests import declared_contests, main_contests
from playproof.check.judge.promises import worse_than_expected
from playproof.check.judge.statistics import MIN_SEEDS
from playproof.check.players.policies import SEARCH
from playproof.check.promises.invariants.comparing import Comparison
from playproof.check.promises.promise import parts_of
from playproof.check.stages.evidence import Evidence


def is_settled(evidence: Evidence) -> bool:
    """Whether the runs so far already show the game to be broken."""
    promises = evidence.plan.promises
    return bool(
        conflicts(promises, evidence.selected)
        or any(map(evidence.earliest_breach, evidence.rules))
        or any(worse_than_expected(evidence, p, each) for p in promises for each in p.precheck)
        or evidence.endless()
    )


def needs_more_search(evidence: Evidence) -> bool:
    """A weak search makes a sound game look degenerate, so any doubt spends the full budget."""
    main = main_contests(evidence)
    bot_has_lost = evidence.better_play != SEARCH and any(c.standing == "behind" for c in main)
    if bot_has_lost or is_settled(evidence):
        return False
    comparisons = parts_of(evidence.plan.promises, Comparison).values()
    declared = [
        c for e in comparisons for c in declared_contests(evidence, e) if c.better == SEARCH
    ]
    return (
        any(contest.standing != "ahead" for contest in main + declared)
        or (evidence.effort.has_few_seeds and any(contest.is_narrow for contest in main))
        or any(
            rule.needs_sighting
            and not any(run.tallies[key].passes for run in evidence.everything())
            for key, rule in evidence.rules.items()
        )
    )


def needs_more_seeds(evidence: Evidence) -> bool:
    """Whether better play leads by the margin on average, and luck leaves that in doubt."""
    if not evidence.effort.has_few_seeds or is_settled(evidence):
        return False
    unsure = [contest for contest in main_contests(evidence) if contest.standing != "ahead"]
    return bool(unsure) and all(
        each.lead.mean > evidence.plan.margin * abs(each.worse_mean) and each.seeds >= MIN_SEEDS
        for each in unsure
    )
