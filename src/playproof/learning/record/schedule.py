"""When a word or a question comes back. FSRS decides, in whole days of the device's calendar."""

from datetime import UTC, datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from fsrs import Scheduler

Result = Literal["recalled", "lapsed", "hinted"]
RESULTS: tuple[Result, ...] = ("recalled", "lapsed", "hinted")
Standing = Literal["known", "fresh", "shaky"]

KNOWN_FROM_DAYS = 7
_LONGEST_GAP_DAYS = 365
_LATEST_DAYS = 21
"""An answer that is later than this counts as on time, since the clock may be wrong."""
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class Memory(NamedTuple):
    stability: float = 0
    """Days until the chance of recall falls to 90%; 0 until there is an answer without a hint."""
    difficulty: float = 0
    graded: int = 0
    """The day of the last recall or lapse."""
    asked: int = 0
    due: int = 0
    last: Result = "hinted"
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
            return "shaky"
        if self.stability >= KNOWN_FROM_DAYS:
            return "known"
        return "shaky" if self.lapses else "fresh"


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
    """An answer given earlier today is fresh in the mind, so then only a first lapse is news."""
    if memory and memory.asked == today and (result != "lapsed" or memory.last == "lapsed"):
        return memory
    memory = memory or Memory()
    if result == "hinted":
        return memory._replace(asked=today, due=today + 1, last=result)
    from fsrs import Card, Rating, State

    now = _EPOCH + timedelta(today)
    card = Card(card_id=0, due=now)
    if memory.stability:
        card.state, card.step = State.Review, None
        card.stability, card.difficulty = memory.stability, memory.difficulty
        waited, meant = today - memory.graded, max(round(memory.stability), 1)
        card.last_review = now - timedelta(
            meant if waited > meant + _LATEST_DAYS else max(waited, 0)
        )
    is_recall = result == "recalled"
    card, _ = scheduler().review_card(card, Rating.Good if is_recall else Rating.Again, now)
    assert card.stability and card.difficulty
    return Memory(
        stability=round(card.stability, 3),
        difficulty=round(card.difficulty, 2),
        graded=today,
        asked=today,
        due=(card.due - _EPOCH).days,
        last=result,
        recalls=memory.recalls + is_recall,
        lapses=memory.lapses + (not is_recall),
    )
