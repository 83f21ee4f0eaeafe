"""Whether more play could still change the verdict."""

from playproof.check.judge.conflicts import conflicts
from playproof.check.judge.contests import CONVERGED, declared_contests, main_contests, search_state
from playproof.check.judge.fairness import cause_of, has_room
from playproof.check.judge.promises import worse_than_expected
from playproof.check.judge.statistics import MIN_SEEDS, MOST_DOUBLINGS
from playproof.check.players.policies import FAIR_PLAYER, SEARCH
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
    bot_has_lost = evidence.has_skilled_bot and any(c.standing == "behind" for c in main)
    if bot_has_lost or is_settled(evidence):
        return False
    if may_blame_the_player(evidence):  # Here the search need only show whether there is room.
        main = [each for each in main if not has_room(evidence, each)]
    comparisons = parts_of(evidence.plan.promises, Comparison).values()
    declared = [
        c for e in comparisons for c in declared_contests(evidence, e) if c.better == SEARCH
    ]
    return (
        any(contest.standing != "ahead" for contest in main + declared)
        or (evidence.effort.has_few_seeds and any(c.is_narrow and c.better == SEARCH for c in main))
        or any(
            rule.needs_sighting
            and not any(run.tallies[key].passes for run in evidence.everything())
            for key, rule in evidence.rules.items()
        )
    )


def is_behind_or_level(evidence: Evidence) -> bool:
    """Whether better play has yet to show that it beats every mindless policy."""
    if not evidence.plan.scored or is_settled(evidence):
        return False
    main = main_contests(evidence)
    return not main or any(contest.standing != "ahead" for contest in main)


def may_blame_the_player(evidence: Evidence) -> bool:
    """Whether the fair player is all that speaks for the game, and has not got ahead."""
    is_unaided = FAIR_PLAYER in evidence.policies and not evidence.has_skilled_bot
    return is_unaided and is_behind_or_level(evidence)


def may_be_too_fast(evidence: Evidence) -> bool:
    level = [each for each in main_contests(evidence) if each.standing != "ahead"]
    is_open = search_state(evidence) != CONVERGED or all(has_room(evidence, c) for c in level)
    return may_blame_the_player(evidence) and is_open


def may_be_luck(evidence: Evidence) -> bool:
    level = (each for each in main_contests(evidence) if each.standing in ("inside", "behind"))
    return may_blame_the_player(evidence) and any(cause_of(evidence, c) == "unknown" for c in level)


def needs_more_seeds(evidence: Evidence) -> bool:
    """Whether luck alone leaves the verdict in doubt, and more seeds may be taken."""
    main = main_contests(evidence)
    unsure = [contest for contest in main if contest.standing == "unsure"]
    if evidence.doublings is None or len(evidence.seeds) < MIN_SEEDS or is_settled(evidence):
        return False
    if evidence.better_play == SEARCH:  # Each further seed costs a whole search.
        margin = evidence.plan.margin
        is_promising = all(c.lead.mean > margin * abs(c.worse_mean) for c in main)
        return bool(unsure) and is_promising and not evidence.doublings
    is_decided = any(contest.standing in ("inside", "behind") for contest in main)
    return bool(unsure) and not is_decided and evidence.doublings < MOST_DOUBLINGS
