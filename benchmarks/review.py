"""A simulation: 30 days of scheduled review against just as much random practice."""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from benchmarks.learners import MODELS, Model, Trace
from playproof.check.judge.statistics import interval
from playproof.learning.record.journal import Journal
from playproof.learning.record.profiles import FIRST_CHILD
from playproof.learning.storage.memory import MemoryStorage

DAYS = 30
PAUSE_DAYS = 30
SEEDS = 100
GUESS = 0.25
"""The chance that a forgotten word is answered rightly, which the journal takes for a recall."""
FIRST_TRY = 0.7
"""The chance of a right answer on the day that a word is taught."""
EASE_SPREAD = 0.5


class Load(NamedTuple):
    """Words a day."""

    new: int
    reviews: int


LOADS = (Load(6, 6), Load(6, 18), Load(2, 6), Load(2, 18))


class Run(NamedTuple):
    asked: Sequence[Sequence[str]]
    """Each day's words: the reviews, then the new ones."""
    at_end: float
    """The mean chance of recall over every word taught, on the day after the last practice."""
    after_pause: float


def simulate(model: Model, load: Load, seed: int, *, is_scheduled: bool) -> Run:
    """A seed gives both arms the same words, each with its own ease and its own run of luck."""
    journal = Journal(MemoryStorage(), FIRST_CHILD, "match3")
    lots = Random(f"{seed} lots")
    traces: dict[str, Trace] = {}
    luck: dict[str, Random] = {}
    asked: list[list[str]] = []

    def answer(day: int, word: str, is_right: bool) -> None:
        asked[-1].append(word)
        if is_scheduled:
            journal.answer(day, word, "recalled" if is_right else "lapsed")

    for day in range(1, DAYS + 1):
        asked.append([])
        if is_scheduled:
            queue = journal.due(day) + journal.upcoming(day)
        else:
            queue = lots.sample(list(traces), len(traces))
        for word in queue[: load.reviews]:
            was_recalled = luck[word].random() < traces[word].chance(day)
            traces[word].practise(day, was_recalled)
            answer(day, word, luck[word].random() < GUESS or was_recalled)
        for _ in range(load.new):
            word = f"word {len(traces)}"
            dice = luck[word] = Random(f"{seed} {word}")
            traces[word] = model(day, dice.lognormvariate(0, EASE_SPREAD), dice)
            answer(day, word, dice.random() < FIRST_TRY)

    def retention(day: int) -> float:
        return fmean(trace.chance(day) for trace in traces.values())

    return Run(asked, retention(DAYS + 1), retention(DAYS + 1 + PAUSE_DAYS))


def _compared(scheduled: Sequence[float], random: Sequence[float]) -> str:
    gain = interval([100 * (a - b) for a, b in zip(scheduled, random, strict=True)])
    return (
        f"{fmean(scheduled):.1%} | {fmean(random):.1%} | "
        f"{gain.mean:+.1f} ± {gain.high - gain.mean:.1f}"
    )


def report() -> None:
    print(f"A simulation, over seeds 0 to {SEEDS - 1}. Gains are in points, with 95% intervals.")
    print(
        f"| Learner | New, reviews a day | After day {DAYS}: scheduled | Random | Gain "
        f"| {PAUSE_DAYS} days later: scheduled | Random | Gain |"
    )
    for name, model in MODELS.items():
        for load in LOADS:
            arms = [
                [simulate(model, load, seed, is_scheduled=arm) for seed in range(SEEDS)]
                for arm in (True, False)
            ]
            at_end = _compared(*([run.at_end for run in arm] for arm in arms))
            later = _compared(*([run.after_pause for run in arm] for arm in arms))
            print(f"| {name} | {load.new}, {load.reviews} | {at_end} | {later} |")
