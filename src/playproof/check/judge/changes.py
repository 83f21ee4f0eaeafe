"""What got better or worse since an earlier check of the same game, seed for seed."""

from collections.abc import Iterator, Sequence
from statistics import fmean, median_low

from playproof.check.judge.result import (
    Change,
    Changes,
    Deaths,
    ScoreChange,
    StatusChange,
    Survival,
)
from playproof.check.judge.scorecard import Played, Scorecard
from playproof.check.judge.statistics import MIN_SEEDS, Shift, shift
from playproof.check.players.policies import FAIR_PLAYER, PLANNER, Kind

_MAIN_FIGURES = 4
"""The best mindless play, better play, its lead and its survival share one allowance for error."""
_TRAINED = (FAIR_PLAYER, PLANNER)
_Pair = tuple[Played, Played]


def _status_change(name: str, before: str | None, now: str | None) -> StatusChange:
    change: Change
    if before == now:
        change = "same"
    elif not (before and now):
        change = "added" if now else "removed"
    elif now in ("pass", "held") or (before, now) == ("broken", "inconclusive"):
        change = "better"
    elif before in ("pass", "held") or now == "broken":
        change = "worse"
    else:  # Neither is known to be sound, and a doubt may hide the same fault.
        change = "changed"
    return StatusChange(name, before, now, change)


def _promises(before: Scorecard, now: Scorecard) -> list[StatusChange]:
    old, new = ({each.id: each.status for each in card.invariants} for card in (before, now))
    return [_status_change(name, old.get(name), new.get(name)) for name in new | old]


def _best(policies: Sequence[Played], kind: Kind) -> Played | None:
    of_kind = (each for each in policies if each.kind == kind)
    return max(of_kind, key=lambda each: fmean(each.scores), default=None)


def _in_both(before: Scorecard, now: Scorecard) -> list[_Pair]:
    """The search is left out, since it plays few seeds and stops when the verdict is clear."""
    old = {(each.name, each.kind): each for each in before.policies if each.kind != "search"}
    return [(old[key], each) for each in now.policies if (key := (each.name, each.kind)) in old]


def _names(card: Scorecard) -> set[str]:
    return {each.name for each in card.policies if each.kind != "search"}


def _looked_less(card: Scorecard, other: Scorecard) -> bool:
    """Whether a check lacks some of the other's players because it never looked for them."""
    if card.stopped_early:
        return not _names(card) >= _names(other)
    # It had no budget, or may come from a release that had no routines and no fair player.
    return (not card.search or card.settings is None) and _names(card) < _names(other)


def _best_pair(before: Scorecard, now: Scorecard, kind: Kind) -> _Pair | None:
    """A player that one check never looked for must not pass for a change in the game."""
    shared = [pair for pair in _in_both(before, now) if pair[0].kind == kind]
    sides: Sequence[Sequence[Played]] = before.policies, now.policies
    if shared and (_looked_less(before, now) or _looked_less(now, before)):
        sides = list(zip(*shared, strict=True))
    old, new = (_best(side, kind) for side in sides)
    return (old, new) if old and new else None


def _luck_of_training(pair: _Pair, values: Sequence[float], margin: float) -> float:
    """Each check finds its own routine and fair player, and no interval over seeds sees that."""
    old, new = pair
    return margin * abs(fmean(values)) if old.name != new.name or new.name in _TRAINED else 0


def _score_change(name: str, moved: Shift, *, wants_more: bool) -> ScoreChange:
    change: Change = "same" if moved.is_nil else "within noise"
    if moved.direction:
        change = "better" if (moved.direction > 0) == wants_more else "worse"
    return ScoreChange(name, moved.before, moved.now, moved.difference, change)


def _scores(name: str, pair: _Pair, margin: float, among: int) -> ScoreChange:
    old, new = pair
    least = _luck_of_training(pair, old.scores, margin)
    moved = shift(old.scores, new.scores, among=among, least=least)
    return _score_change(name, moved, wants_more=new.kind == "skilled")


def _best_scores(pair: _Pair, margin: float) -> ScoreChange:
    old, new = pair
    name = new.name if old.name == new.name else f"{old.name}, now {new.name}"
    return _scores(name, pair, margin, _MAIN_FIGURES)


def _lead(skilled: _Pair, mindless: _Pair, margin: float) -> ScoreChange:
    old, new = (
        [ours - theirs for ours, theirs in zip(better.scores, worse.scores, strict=True)]
        for better, worse in zip(skilled, mindless, strict=True)
    )
    least = max(_luck_of_training(pair, pair[0].scores, margin) for pair in (skilled, mindless))
    moved = shift(old, new, among=_MAIN_FIGURES, least=least)
    return _score_change("better play less the best mindless play", moved, wants_more=True)


def _deaths(card: Scorecard, player: Played | None, seeds: int) -> Deaths | None:
    if not player or player.deaths is None:
        return None
    steps = player.deaths[:seeds]
    runs = zip(steps, card.seeds, player.scores, strict=False)
    died = sorted((step, seed, score) for step, seed, score in runs if step is not None)
    if not died:
        return Deaths(player.name, steps, card.max_steps, card.step_ms)
    return Deaths(
        *(player.name, steps, card.max_steps, card.step_ms),
        median_step=median_low(step for step, _, _ in died),
        median_score=median_low(score for _, _, score in died),
        earliest_seed=died[0][1],
    )


def _survival(
    before: Scorecard, now: Scorecard, skilled: _Pair | None, seeds: int, margin: float
) -> Survival:
    players = skilled or (_best(before.policies, "skilled"), _best(now.policies, "skilled"))
    old, new = _deaths(before, players[0], seeds), _deaths(now, players[1], seeds)
    if not (skilled and old and new):
        return Survival(old, new, None)
    # A run that outlives the shorter limit cannot be said to have lasted longer in either check.
    limit = min(before.max_steps, now.max_steps)
    lasted = [[limit if n is None else min(n, limit) for n in each.steps] for each in (old, new)]
    least = _luck_of_training(skilled, lasted[0], margin)
    moved = shift(lasted[0], lasted[1], among=_MAIN_FIGURES, least=least)
    if moved.direction:
        return Survival(old, new, "later" if moved.direction > 0 else "sooner")
    return Survival(old, new, "same" if moved.is_nil else "within noise")


def _notes(before: Scorecard, now: Scorecard, seeds: int) -> Iterator[str]:
    """What a reader must know before putting a change down to the game."""
    if before.target and now.target and before.target != now.target:
        yield f"The earlier check was of {before.target}, whose game has the same name."
    if seeds < MIN_SEEDS:
        yield f"It takes {MIN_SEEDS} seeds to tell a change of score from noise."
    if len(before.seeds) != len(now.seeds):
        yield (
            f"The earlier check played {len(before.seeds)} seeds and this one {len(now.seeds)}. "
            f"Scores are compared on the first {seeds}, but each verdict rests on all of its own."
        )
    old, new = ({"max_steps": c.max_steps, **(c.settings or {})} for c in (before, now))
    if differing := [
        f"{k} was {old[k]} and is {new[k]}" for k in new if old.get(k, new[k]) != new[k]
    ]:
        yield f"A change may come from the checks' settings: {'; '.join(differing)}."
    if before.settings is None:
        yield (
            "The earlier report is from an older Playproof, which may have checked differently "
            "and did not record where runs ended."
        )
    for card, other, which in ((before, now, "The earlier check"), (now, before, "This check")):
        if card.out_of_time:
            yield f"{which} ran out of time, so a change may come from the machine's speed."
        if _looked_less(card, other):
            why = " stopped at a broken promise, so it" if card.stopped_early else ""
            yield f"{which}{why} tried fewer ways to play. Only those that both tried are compared."
    if now.better_play and not all(_best(card.policies, "skilled") for card in (before, now)):
        yield "Skill is compared only where both checks had a skilled bot or a fair player."


def changes_since(before: Scorecard, now: Scorecard, margin: float) -> Changes:
    """Both checks begin at the same seed. `margin` is the plan's."""
    seeds, is_scored = (
        min(len(before.seeds), len(now.seeds)),
        before.better_play and now.better_play,
    )
    skilled, mindless = _best_pair(before, now, "skilled"), _best_pair(before, now, "monotonous")
    shared = _in_both(before, now) if is_scored else []
    return Changes(
        seeds=seeds,
        verdict=_status_change("verdict", before.verdict, now.verdict),
        promises=_promises(before, now),
        best_mindless=_best_scores(mindless, margin) if is_scored and mindless else None,
        better_play=_best_scores(skilled, margin) if is_scored and skilled else None,
        lead=_lead(skilled, mindless, margin) if is_scored and skilled and mindless else None,
        policies=[_scores(pair[1].name, pair, margin, len(shared)) for pair in shared],
        survival=_survival(before, now, skilled, seeds, margin),
        notes=list(_notes(before, now, seeds)),
    )
