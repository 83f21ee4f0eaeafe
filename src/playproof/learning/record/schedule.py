"""When a word or a question comes back. FSRS decides, in whole days of the device's calendar."""

from datetime import UTC, datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from fsrs import Scheduler

Result = Literal["recalled", "lapsed", "hinted", "prompted"]
"""`learning/evidence.py` says which an answer is."""
Standing = Literal["known", "fresh", "untested", "shaky"]

KNOWN_FROM_DAYS = 7
KNOWN_FROM_RECALLS = 4
"""On different days, with no miss between. With fewer, guessing among three pictures gets there."""
_LONGEST_GAP_DAYS = 365
_LATEST_DAYS = 21
"""An answer that is later than this lengthens no interval, since the clock may be wrong."""
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class Memory(NamedTuple):
    stability: float = 0
    """Days until the chance of recall falls to 90%; 0 until there is an answer without a hint."""
    difficulty: float = 0
    graded: int = 0
    """The day of the last recall or lapse."""
    asked: int = 0
    due: int = 0
    last: Result = "prompted"
    streak: int = 0
    """The days with a recall since the last lapse."""
    since: int = 0
    """The first of those days."""
    recalls: int = 0
    lapses: int = 0

    def is_due(self, today: int) -> bool:
        """One asked in the future was asked under a wrong clock, and could wait for years."""
        return self.due <= today or self.asked > today + 1

    def urgency(self, today: int) -> float:
        """The higher, the likelier that it is forgotten."""
        return (today - self.graded) / max(self.stability, 0.1)

    @property
    def standing(self) -> Standing:
        if self.last != "recalled":
            return "untested" if self.last == "prompted" else "shaky"
        if self.stability < KNOWN_FROM_DAYS:
            return "shaky" if self.lapses else "fresh"
        has_lasted = self.graded - self.since >= KNOWN_FROM_DAYS
        return "known" if has_lasted and self.streak >= KNOWN_FROM_RECALLS else "fresh"


@cache
def scheduler() -> "Scheduler":
    """A level already repeats its words, so there are no steps of minutes."""
    from fsrs import Scheduler  # Start-up needs only the stored due days.

    return Scheduler(
        learning_steps=(),
        relearning_steps=(),
        maximum_interval=_LONGEST_GAP_DAYS,
        enable_fuzzing=False,
    )


def after(memory: Memory | None, result: Result, today: int) -> Memory:
    """An answer given earlier today is fresh in the mind, so then only a first lapse is news.

    An item waits at most a week until it is known.
    """
    if memory and memory.asked == today and (result != "lapsed" or memory.last == "lapsed"):
        return memory
    if memory and result == "prompted":
        return memory._replace(asked=today)
    memory = memory or Memory()
    if result in ("hinted", "prompted"):
        return memory._replace(asked=today, due=today + 1, last=result)
    from fsrs import Card, Rating, State

    now, waited = _EPOCH + timedelta(today), today - memory.graded
    card, is_recall = Card(card_id=0, due=now), result == "recalled"
    is_credible = 0 <= waited <= memory.stability + _LATEST_DAYS
    if memory.stability:
        card.state, card.step = State.Review, None
        card.stability, card.difficulty = memory.stability, memory.difficulty
        # FSRS would take a miss on the day of a recall for a small step down from that recall.
        card.last_review = now - timedelta(max(waited * is_credible, not is_recall))
    since = memory.since if is_credible else today - KNOWN_FROM_DAYS * (memory.standing == "known")
    card, _ = scheduler().review_card(card, Rating.Good if is_recall else Rating.Again, now)
    assert card.stability and card.difficulty
    new = Memory(
        stability=round(card.stability, 3),
        difficulty=round(card.difficulty, 2),
        graded=today,
        asked=today,
        due=(card.due - _EPOCH).days,
        last=result,
        streak=memory.streak + 1 if is_recall else 0,
        since=since if is_recall and memory.streak else today,
        recalls=memory.recalls + is_recall,
        lapses=memory.lapses + (not is_recall),
    )
    if new.standing == "known":
        return new
    return new._replace(due=min(new.due, today + KNOWN_FROM_DAYS))
