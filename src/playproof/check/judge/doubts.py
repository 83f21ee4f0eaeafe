"""Whether more play could still change the verdict."""

from playproof.check.judge.conflicts import conflicts
from playproof.check.judge.contests import CONVERGED, declared_contests, main_contests, search_state
from playproof.check.judge.fairness import cause_of
from playproof.check.judge.promises import worse_than_expected
from playproof.check.judge.statistics import MIN_SEEDS, MOST_DOUBLINGS
from playproof.check.players.policies import PLANNER, SEARCH
from playproof.check.promises.invariants.comparing import Comparison
from playproof.check.promises.promise import parts_of
from playproof.check.stages.evidence import Evidence

_DEAR_RUNS, _DEAR_RUNS_WHEN_WELL_AHEAD = 5, 8
"""The planner takes no more seeds once it has spent the budgets of this many runs in an engine,
where a budget is about ten times as large as in Python."""


def is_settled(evidence: Evidence) -> bool:
    """Whether the runs so far already show the game to be broken."""
    promises = evidence.plan.promises
    return bool(
        conflicts(promises, evidence.selected)
        or any(map(evidence.earliest_breach, evidence.rules))
        or any(worse_than_expected(evidence, p, each) for p in promises for each in p.precheck)
        or evidence.endless()
    )


def is_worth_a_search(evidence: Evidence) -> bool:
    """Where runs are cheap, it is played if only to show what is possible."""
    is_wanted = evidence.plan.promises or is_behind_or_level(evidence)
    return not is_settled(evidence) and bool(is_wanted or not evidence.effort.has_dear_runs)


def needs_more_search(evidence: Evidence) -> bool:
    """A weak search makes a sound game look degenerate, so any doubt spends the full budget."""
    main = main_contests(evidence)
    bot_has_lost = evidence.has_skilled_bot and any(c.standing == "behind" for c in main)
    if bot_has_lost or is_settled(evidence):
        return False
    if may_blame_the_player(evidence):  # Here the search need only show whether there is room.
        main = [c for c in main if c.standing != "unsure" and cause_of(evidence, c) == "no room"]
    comparisons = parts_of(evidence.plan.promises, Comparison).values()
    declared = [
        c for e in comparisons for c in declared_contests(evidence, e) if c.better == SEARCH
    ]
    return any(contest.standing != "ahead" for contest in main + declared) or any(
        rule.needs_sighting and not any(run.tallies[key].passes for run in evidence.everything())
        for key, rule in evidence.rules.items()
    )


def is_behind_or_level(evidence: Evidence) -> bool:
    """Whether better play has yet to show that it beats every mindless policy."""
    if not evidence.plan.scored or is_settled(evidence):
        return False
    main = main_contests(evidence)
    return not main or any(contest.standing != "ahead" for contest in main)


def is_held_back_by_the_limit(evidence: Evidence) -> bool:
    """Whether the fair player was mostly still scoring when cut off, and its rivals had ended."""
    if not (
        evidence.limit_doublings == 0
        and evidence.effort.has_dear_runs
        and may_blame_the_player(evidence)
    ):
        return False

    def is_cut_off(name: str) -> bool:
        return 2 * sum(run.may_score_again for run in evidence.of(name)) >= len(evidence.seeds)

    rivals = (each.worse for each in main_contests(evidence) if each.standing != "ahead")
    return is_cut_off(evidence.better_play) and not any(map(is_cut_off, rivals))


def may_blame_the_player(evidence: Evidence) -> bool:
    """Whether the fair player is all that speaks for the game, and has not got ahead."""
    return evidence.is_unaided(evidence.better_play) and is_behind_or_level(evidence)


def is_unexplained(evidence: Evidence) -> bool:
    """Whether the fair player has surely fallen short, and nothing yet says why."""
    level = [each for each in main_contests(evidence) if each.standing in ("inside", "behind")]
    settled = ("too fast", "luck", *(["no room"] if search_state(evidence) == CONVERGED else []))
    is_open = bool(level) and not any(cause_of(evidence, each) in settled for each in level)
    return is_open and may_blame_the_player(evidence)


def needs_more_seeds(evidence: Evidence) -> bool:
    """Whether luck alone leaves the verdict in doubt, and more seeds may be taken."""
    if evidence.doublings is None or len(evidence.seeds) < MIN_SEEDS or is_settled(evidence):
        return False
    main = main_contests(evidence)
    standings = {contest.standing for contest in main}
    most = _DEAR_RUNS if any(each.is_narrow for each in main) else _DEAR_RUNS_WHEN_WELL_AHEAD
    most *= 1 if evidence.effort.spares_runs else 10
    is_dear = evidence.better_play == PLANNER and sum(evidence.spent) > most
    if is_dear or evidence.better_play == SEARCH:  # No number of seeds lets the search give a pass.
        return False
    is_a_long_shot = evidence.effort.has_dear_runs and any(c.lead.mean <= 0 for c in main)
    most_doublings = 1 if is_a_long_shot else MOST_DOUBLINGS
    return standings - {"ahead"} == {"unsure"} and evidence.doublings < most_doublings


def may_yet_win(evidence: Evidence) -> bool:
    """Whether more seeds are wanted, and better play is over the bar on average."""
    main, margin = main_contests(evidence), evidence.plan.margin
    return needs_more_seeds(evidence) and all(
        c.lead.mean > margin * abs(c.worse_mean) for c in main
    )
