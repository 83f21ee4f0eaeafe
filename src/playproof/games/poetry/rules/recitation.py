"""Learning a poem by heart: more of it fades each round, and is rebuilt from tiles."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from playproof.core.randomness import stream
from playproof.games.poetry.rules.clauses import bare, clauses

FADES = 4
"""The rounds of a passage hide a third, two thirds, all but each clause's start, and all."""
PASSAGE_LENGTH = 64
"""In characters. A 律诗 is one passage."""
DECOYS = 3
FEWEST_TILES = 6
LINES_PER_SLIP = 8
"""A poem is known by heart with at most one flawed line in this many."""


class Round(NamedTuple):
    lines: Sequence[int]
    fade: int
    """From 1 to `FADES`."""

    @property
    def is_blind(self) -> bool:
        return self.fade == FADES


class Clause(NamedTuple):
    line: int
    start: int
    """Where it stands among the poem's characters, which leave out the punctuation."""
    text: str


class Place(NamedTuple):
    """How far a child has got. With the poem, it is the whole state."""

    seed: int
    round: int = 0
    step: int = 0
    """How many of the round's clauses are rebuilt."""
    spent: tuple[int, ...] = ()
    """The tiles that have been placed in the next one."""
    flawed: tuple[int, ...] = ()
    """The round's lines that have had a slip or a peek."""


class Placed(NamedTuple):
    tile: int


class Slipped(NamedTuple):
    line: int
    is_lapse: bool
    """Whether nothing was shown, and the line had no flaw before."""


class Peeked(NamedTuple):
    line: int
    is_hint: bool
    """Whether nothing was shown, and the line had no flaw before."""


class Rebuilt(NamedTuple):
    line: int
    is_recall: bool
    """Whether nothing was shown, and the line had no flaw."""


Event = Placed | Slipped | Peeked | Rebuilt


def _split(lines: Sequence[str], part: range) -> list[range]:
    """Halved at the end of a sentence, until each part is short enough."""
    ends = list(accumulate(len(bare(lines[n])) for n in part))
    cuts = [n for n in range(1, len(part)) if not lines[part[n - 1]].endswith(("，", "、", "："))]
    if ends[-1] <= PASSAGE_LENGTH or not cuts:
        return [part]
    pieces = -(-ends[-1] // PASSAGE_LENGTH)
    cut = min(cuts, key=lambda n: abs(ends[n - 1] - ends[-1] * (pieces // 2) / pieces))
    return _split(lines, part[:cut]) + _split(lines, part[cut:])


def passages(lines: Sequence[str], stanzas: Sequence[int]) -> list[range]:
    """`stanzas` has the first line of each stanza but the first. A short poem stays whole."""
    is_long = len(bare("".join(lines))) > PASSAGE_LENGTH
    starts = [0, *(stanzas if is_long else ()), len(lines)]
    return [each for pair in pairwise(starts) for each in _split(lines, range(*pair))]


def course(parts: Sequence[range]) -> list[Round]:
    """Each passage fades in turn. The last round is always the whole poem, with nothing shown."""
    rounds = [Round(part, fade) for part in parts for fade in range(1, FADES + 1)]
    return rounds if len(parts) == 1 else [*rounds, Round(range(parts[-1].stop), FADES)]


class Recitation:
    def __init__(self, lines: Sequence[str], rounds: Sequence[Round], place: Place) -> None:
        """A place that does not fit, as after a change to the poem, gives way to the start."""
        self.rounds, self.place = rounds, place
        self.characters = bare("".join(lines))
        self.clauses: list[Clause] = []
        start = 0
        for number, line in enumerate(lines):
            for text in filter(bare, clauses(line)):  # Not a closing quote that stands alone.
                self.clauses.append(Clause(number, start, text))
                start += len(bare(text))
        if not self._fits():
            self.place = Place(place.seed)

    def _fits(self) -> bool:
        _, number, step, spent, _ = self.place
        if not (0 <= number < len(self.rounds) and 0 <= step <= len(self._steps)):
            return False
        if not (clause := self.clause):
            return not spent
        tiles, gaps = dict(enumerate(self.tiles)), self.gaps(clause)
        placed = [self.characters[tiles[each]] for each in dict.fromkeys(spent) if each in tiles]
        return len(spent) < len(gaps) and placed == [self.characters[x] for x in gaps[: len(spent)]]

    @property
    def round(self) -> Round:
        return self.rounds[self.place.round]

    @property
    def _steps(self) -> list[Clause]:
        lines = self.round.lines
        return [clause for clause in self.clauses if clause.line in lines]

    @property
    def clause(self) -> Clause | None:
        """The one being rebuilt; none once the round is over."""
        return next(iter(self._steps[self.place.step :]), None)

    @property
    def is_by_heart(self) -> bool:
        """Whether the last round is over, with few enough flaws."""
        is_over = self.place.round == len(self.rounds) - 1 and not self.clause
        return is_over and len(self.place.flawed) <= len(self.round.lines) // LINES_PER_SLIP

    def gaps(self, clause: Clause) -> list[int]:
        """The characters that this round hides, which include all that the last one hid."""
        length = len(bare(clause.text))
        order = list(range(clause.start + 1, clause.start + length))
        stream(self.place.seed, f"fade {clause.start}").shuffle(order)
        count = ((length + 1) // 3, 2 * length // 3, length - 1, length)[self.round.fade - 1]
        return sorted([*order, clause.start][: max(1, count)])

    def hidden(self, clause: Clause) -> list[int]:
        """Its gaps that have yet to be filled."""
        current = self.clause
        if not current or clause.start < current.start or clause.line not in self.round.lines:
            return []
        return self.gaps(clause)[len(self.place.spent) if clause == current else 0 :]

    @property
    def tiles(self) -> list[int]:
        """The clause's gaps and some decoys from the rest of the poem, as places in the poem."""
        if not (clause := self.clause):
            return []
        rng = stream(self.place.seed, f"tiles {self.place.round} {clause.start}")
        others = {each: at for at, each in enumerate(self.characters) if each not in clause.text}
        tiles = self.gaps(clause)
        wanted = max(DECOYS, FEWEST_TILES - len(tiles))
        tiles += rng.sample(list(others.values()), min(wanted, len(others)))
        rng.shuffle(tiles)
        return tiles

    def _flaw(self, line: int) -> bool:
        """Say whether it is evidence: the line's first flaw, with nothing shown."""
        if line in self.place.flawed:
            return False
        self.place = self.place._replace(flawed=(*self.place.flawed, line))
        return self.round.is_blind

    def choose(self, tile: int) -> list[Event]:
        """Nothing follows a tile that is not there to be chosen."""
        place, clause, tiles = self.place, self.clause, self.tiles
        if not clause or tile not in range(len(tiles)) or tile in place.spent:
            return []
        wanted, *rest = self.hidden(clause)
        if self.characters[tiles[tile]] != self.characters[wanted]:
            return [Slipped(clause.line, self._flaw(clause.line))]
        if rest:
            self.place = place._replace(spent=(*place.spent, tile))
            return [Placed(tile)]
        self.place = place._replace(step=place.step + 1, spent=())
        if self.clause and self.clause.line == clause.line:
            return [Placed(tile)]
        is_recall = self.round.is_blind and clause.line not in place.flawed
        return [Placed(tile), Rebuilt(clause.line, is_recall)]

    def peek(self) -> list[Event]:
        clause = self.clause
        return [Peeked(clause.line, self._flaw(clause.line))] if clause else []

    def start(self, number: int) -> None:
        """Any round may be taken at any time: a child may know the poem already."""
        if number in range(len(self.rounds)):
            self.place = Place(self.place.seed, number)
