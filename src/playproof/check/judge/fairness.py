"""What it means when the fair player is not ahead, in a game that has no skilled bot.

A weak player looks like a tie. So the game is blamed only if no other kind of player does better,
or if the only one that does is faster than a person.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import Literal

from playproof.check.judge.contests import Contest, contests
from playproof.check.players.policies import SEARCH
from playproof.check.promises.plan import game_of
from playproof.check.stages.evidence import UNLIMITED, Evidence

Cause = Literal["no room", "too fast", "luck", "unknown"]
EXPLANATIONS: dict[Cause, str] = {
    "no room": "",
    "too fast": "; only a player without human limits does better, so give more warning or time",
    "luck": "; only knowing what will be drawn does better, so show a cue for the right choice",
    "unknown": "the fair player found no way to beat mindless play, though a search with hindsight "
    "did. If a person can, put all that they see in the view, or give the game a skilled bot",
}


def _is_ahead(scores: Sequence[float], evidence: Evidence, mindless: str) -> bool:
    """The average decides, since a doubt must not be held against the game."""
    theirs = evidence.mean_score(mindless)
    return fmean(scores) > theirs + evidence.plan.margin * abs(theirs)


def is_too_fast(evidence: Evidence) -> bool:
    if not (evidence.human_limits and game_of(evidence.plan).buttons):
        return False
    played = contests(evidence, [UNLIMITED], evidence.of_kind("monotonous"), evidence.plan.margin)
    return bool(played) and all(each.standing == "ahead" for each in played)


def has_room(evidence: Evidence, contest: Contest) -> bool:
    """Whether even the search, with all its hindsight, gets ahead of this mindless policy."""
    ceiling = contests(evidence, [SEARCH], [contest.worse], evidence.plan.margin)
    return not ceiling or ceiling[0].lead.mean > evidence.plan.margin * abs(ceiling[0].worse_mean)


def cause_of(evidence: Evidence, contest: Contest) -> Cause:
    if is_too_fast(evidence):
        return "too fast"
    if not has_room(evidence, contest):
        return "no room"
    foreseeing = (evidence.planned_scores, evidence.redrawn_scores)
    if all(scores and not _is_ahead(scores, evidence, contest.worse) for scores in foreseeing):
        return "luck"
    return "unknown"
