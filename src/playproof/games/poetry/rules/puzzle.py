"""每日诗谜: find the day's hidden line among a tray of characters, from the marks of each guess."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from playproof.core.randomness import stream
from playproof.games.poetry.rules.dates import date_of

TRIES = 6
TILES = {5: 17, 7: 24}
"""By the length of the hidden line."""
DECOYS = 3
"""How many other real lines the tray can spell, so that knowing poems is not enough."""
FIRST_DAY = 20_454
"""The day of puzzle number 1: 1 January 2026."""
_VOWELS = ("āēīōūǖ", "áéíóúǘ", "ǎěǐǒǔǚ", "àèìòùǜ")
_UNMARKED = str.maketrans("".join(_VOWELS), "aeiouü" * len(_VOWELS))

Mark = Literal["right", "elsewhere", "absent"]
Clue = Literal["tones", "author", "neighbour", "initials", "meaning"]
CLUES: tuple[Clue, ...] = ("tones", "author", "neighbour", "initials", "meaning")
"""Each wrong guess opens the next. The meaning nearly tells the line, so it comes last."""


class Line(NamedTuple):
    poem: str
    text: str
    """One clause, without its punctuation."""
    pinyin: str


Calendar = Sequence[Sequence[Line]]
"""By month, and by day of the month."""


class Row(NamedTuple):
    guess: str
    marks: Sequence[Mark]


class View(NamedTuple):
    """What a player has to reason from. A clue that is still shut is empty."""

    length: int
    tiles: Mapping[str, str]
    """Each character's pinyin, in the tray's order."""
    rows: Sequence[Row]
    tones: Sequence[int]
    initials: Sequence[str]

    @property
    def found(self) -> dict[int, str]:
        """The characters whose places are known."""
        return {
            at: guess[at]
            for guess, marks in self.rows
            for at, mark in enumerate(marks)
            if mark == "right"
        }

    def mark_of(self, character: str) -> Mark | None:
        """The best that it has had."""
        had = {mark for row in self.rows for x, mark in zip(*row, strict=True) if x == character}
        order: tuple[Mark, ...] = ("right", "elsewhere", "absent")
        return next((mark for mark in order if mark in had), None)


def tone_of(syllable: str) -> int:
    """From 1 to 4, or 0 for the neutral tone."""
    return next((n for n, marked in enumerate(_VOWELS, 1) if {*marked} & {*syllable}), 0)


def initial_of(syllable: str) -> str:
    return syllable[:1].translate(_UNMARKED)


def marks_of(guess: str, answer: str) -> list[Mark]:
    """A character is marked only as often as the answer has it, and right places come first."""
    unfound = Counter(
        wanted for given, wanted in zip(guess, answer, strict=True) if given != wanted
    )
    marks: list[Mark] = []
    for given, wanted in zip(guess, answer, strict=True):
        if given == wanted:
            marks.append("right")
        else:
            marks.append("elsewhere" if unfound[given] > 0 else "absent")
            unfound[given] -= 1
    return marks


def _decoys(hidden: Line, others: Sequence[Line]) -> list[Line]:
    """Lines of other poems, which fit into one tray. Those that share a character come first."""
    chosen, used = [hidden], {*hidden.text}
    for left in range(DECOYS, 0, -1):
        share = -(-(TILES[len(hidden.text)] - len(used)) // left)
        poems = {each.poem for each in chosen}
        fitting = [x for x in others if x.poem not in poems and len({*x.text} - used) <= share]
        if fitting:
            line = min(fitting, key=lambda each: used.isdisjoint(each.text))
            chosen.append(line)
            used |= {*line.text}
    return chosen[1:]


@dataclass(frozen=True)
class Puzzle:
    day: int
    hidden: Line
    decoys: Sequence[Line]
    tiles: Mapping[str, str]
    guesses: tuple[str, ...] = ()

    @classmethod
    def of(cls, calendar: Calendar, day: int) -> Self:
        """It depends on the calendar and the day alone: not on the bank, and not on the child."""
        when = date_of(day)
        hidden = calendar[when.month - 1][when.day - 1]
        others = [x for month in calendar for x in month if len(x.text) == len(hidden.text)]
        stream(day, "puzzle").shuffle(others)
        decoys, tiles = _decoys(hidden, others), dict[str, str]()
        for line in (hidden, *decoys, *others):
            for character, syllable in zip(line.text, line.pinyin.split(), strict=True):
                if len(tiles) < TILES[len(hidden.text)]:
                    tiles.setdefault(character, syllable)
        order = sorted(tiles, key=lambda each: (tiles[each].translate(_UNMARKED), each))
        return cls(day, hidden, decoys, {each: tiles[each] for each in order})

    @property
    def number(self) -> int:
        return self.day - FIRST_DAY + 1

    @property
    def is_solved(self) -> bool:
        return self.hidden.text in self.guesses

    @property
    def is_over(self) -> bool:
        return self.is_solved or len(self.guesses) >= TRIES

    @property
    def clues(self) -> Sequence[Clue]:
        return CLUES[: len(self.guesses) - self.is_solved]

    def after(self, *guesses: str) -> Self:
        """A guess counts only if it is new, of the right length, and made of the tray's tiles."""
        puzzle = self
        for guess in guesses:
            is_sound = len(guess) == len(self.hidden.text) and {*guess} <= self.tiles.keys()
            if is_sound and not puzzle.is_over and guess not in puzzle.guesses:
                puzzle = replace(puzzle, guesses=(*puzzle.guesses, guess))
        return puzzle

    def view(self) -> View:
        answer, syllables = self.hidden.text, self.hidden.pinyin.split()
        return View(
            len(answer),
            self.tiles,
            [Row(guess, marks_of(guess, answer)) for guess in self.guesses],
            [tone_of(each) for each in syllables if "tones" in self.clues],
            [initial_of(each) for each in syllables if "initials" in self.clues],
        )
