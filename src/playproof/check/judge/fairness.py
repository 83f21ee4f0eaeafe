"""What it means when the fair player is not ahead, in a game that has no skilled bot.

A weak player looks like a tie. So the game is blamed only if no other kind of player does better,
or if the same player does once it has an advantage that no person has.
"""

from collections.abc import Sequence
from statistics import fmean, median
from typing import Literal

from playproof.check.judge.contests import Contest, contests
from playproof.check.players.policies import PLANNER, SEARCH, UNLIMITED
from playproof.check.players.summary import Summary
from playproof.check.promises.plan import game_of
from playproof.check.stages.evidence import Evidence, Obstacle

Cause = Literal["no room", "too fast", "luck", "unknown"]
EXPLANATIONS: dict[Cause, str] = {
    "no room": "",
    "too fast": "; only a player without human limits does better, so give more warning or time",
    "luck": "; only knowing what will be drawn does better, so show a cue for the right choice",
}
_ADVICE: dict[Obstacle | None, str] = {
    None: "If a person can, put all that they see in the view, or give the game a skilled bot",
    "unplannable": "It could not look ahead, which needs a game that can be copied, and that takes "
    "all its randomness from its generators. Put all that a player sees in the view, or give the "
    "game a skilled bot",
    "by heart": "One sequence of inputs wins on every seed, and might be a secret that has to be "
    "learnt by heart. If a person can see what to do, give the game a skilled bot",
}
_ADVICE_FOR_ENGINES = (
    "If a person can, put all that they see in the view, or let the engine offer 'saves' and "
    "'redraws'. The crisp host does, unless it is asked to be exact"
)
_KEPT_BY_SKILL = 1 / 3


def what_to_add(evidence: Evidence) -> str:
    """The words for a game in which only hindsight has beaten mindless play."""
    advice = _ADVICE[evidence.obstacle] if evidence.abilities.redraws else _ADVICE_FOR_ENGINES
    return (
        "the fair player found no way to beat mindless play, though a search with hindsight did. "
        + advice
    )


def needs_more_than_a_hand(evidence: Evidence) -> bool:
    if not (evidence.human_limits and game_of(evidence.plan).buttons):
        return False
    # A planner that has used its budget up plays mindlessly, however easy the game is.
    if evidence.better_play == PLANNER and median(evidence.spent) >= 1:
        return False
    played = contests(evidence, [UNLIMITED], evidence.of_kind("monotonous"), evidence.plan.margin)
    return bool(played) and all(each.standing == "ahead" for each in played)


def has_room(evidence: Evidence, contest: Contest) -> bool:
    """Whether even the search, with all its hindsight, gets ahead of this mindless policy."""
    ceiling = contests(evidence, [SEARCH], [contest.worse], evidence.plan.margin)
    return not ceiling or ceiling[0].lead.mean > evidence.plan.margin * abs(ceiling[0].worse_mean)


def _is_luck(evidence: Evidence, mindless: str) -> bool:
    """Whether the planner's lead is nearly all gone once it cannot know the draws."""
    if not evidence.foreseeing:
        return False

    def mean(runs: Sequence[Summary]) -> float:
        return fmean(run.score for run in runs[: len(evidence.foreseeing)])

    pairs = zip(evidence.foreseeing, evidence.unforeseeing, strict=True)
    if 3 * sum(one.score > other.score for one, other in pairs) < 2 * len(evidence.foreseeing):
        return False
    theirs = mean(evidence.of(mindless))
    knowing, guessing = mean(evidence.foreseeing) - theirs, mean(evidence.unforeseeing) - theirs
    return knowing > evidence.plan.margin * abs(theirs) and guessing < _KEPT_BY_SKILL * knowing


def cause_of(evidence: Evidence, contest: Contest) -> Cause:
    if needs_more_than_a_hand(evidence):
        return "too fast"
    if not has_room(evidence, contest):
        return "no room"
    return "luck" if _is_luck(evidence, contest.worse) else "unknown"
