"""Players for `sim` and `check`. Each sees only the view, and thinks before every word."""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import permutations
from random import Random

from playproof.core.game import Bot
from playproof.core.messages import Action, Wait
from playproof.games.poetry.rules import actions as do
from playproof.games.poetry.rules.question import filled
from playproof.games.poetry.rules.view import Verse, View

THINKING_MS = 3_000


def _player(decide: Callable[[Verse], Action]) -> Bot[View]:
    has_thought = False

    def choose(view: View) -> Action | None:
        nonlocal has_thought
        if view.verse is None:
            return do.Resume()
        if view.phase == "solved" and view.verse.panel:
            return do.Next()
        if view.phase != "asking":
            return None
        has_thought = not has_thought
        return Wait(THINKING_MS) if has_thought else decide(view.verse)

    return choose


def _free(verse: Verse) -> list[int]:
    """The candidates that are still open, and as long as the selected blank."""
    return [
        index
        for index, (word, state) in enumerate(verse.candidates)
        if state == "free" and len(word) == verse.widths[verse.selected]
    ]


def _pick(verse: Verse, choose: Callable[[list[int]], int]) -> Action:
    free = _free(verse)
    return do.Choose(choose(free)) if free else do.Select(1 - verse.selected)


@cache
def _memory() -> str:
    """The poems by heart. It holds no question and no answer key."""
    from playproof.games.poetry.proofreading import built_in_bank  # A page does not have it.

    return "\n".join("".join(poem.lines) for poem in built_in_bank().poems.values())


def _recall(verse: Verse) -> Action:
    words = [candidate.word for candidate in verse.candidates]
    for guess in permutations(words, len(verse.slots)):
        if filled("".join(verse.lines), guess) in _memory():
            return do.Choose(words.index(guess[verse.selected]))
    return _pick(verse, min)


def _guesser(rng: Random) -> Bot[View]:
    """It takes every hint that it can get, and never repeats an answer."""

    def guess(verse: Verse) -> Action:
        if verse.can_eliminate:
            return do.Eliminate()
        if verse.panel != "poem":
            return do.Open("poem" if verse.panel else "insight")
        return _pick(verse, rng.choice)

    return _player(guess)


def _first(verse: Verse) -> Action:
    """A pair cannot be tried twice, so after each mistake it opens one with the next word."""
    skipped = verse.mistakes if verse.slots == (None, None) else 0
    return _pick(verse, lambda free: free[skipped % len(free)])


BOTS: Mapping[str, Callable[[Random], Bot[View]]] = {
    "scholar": lambda _: _player(_recall),
    "guesser": _guesser,
    "first-choice": lambda _: _player(_first),
}
