"""The game as the catalog, the command line and replays know it."""

from collections.abc import Mapping, Sequence

from playproof.core.codec import require
from playproof.core.errors import InputError, quote, unknown
from playproof.core.game import GameSpec
from playproof.games.match3.book_pack import BOOKS
from playproof.games.match3.bots import BOTS
from playproof.games.match3.clips import overrun_ms
from playproof.games.match3.ladder import options_of
from playproof.games.match3.own import is_picture_name
from playproof.games.match3.rules.actions import ACTIONS
from playproof.games.match3.rules.game import Match3, Setup
from playproof.games.match3.rules.numbers import DECOYS, START_MOVES, WORDS
from playproof.games.match3.rules.shapes import SHAPES
from playproof.games.match3.rules.view import View
from playproof.games.match3.words import Word, vocabulary

_MAX_MOVES = 99
_MAX_OVERRUN_MS = 10_000
_STRIDE = 1_009
"""A prime above the count of levels: with `level=any`, seeds in a row come to each one once."""


def _book_levels() -> Mapping[str, Sequence[Word]]:
    """A page has none here: it gives a level's words itself, from the book's pack."""
    if not BOOKS.is_dir():
        return {}
    from playproof.games.match3.packing import book_levels

    return book_levels()


def level_ids() -> list[str]:
    return [*vocabulary().levels, *_book_levels()]


def picked_by(seed: int, levels: Sequence[str]) -> str:
    return levels[seed * _STRIDE % len(levels)]


def _of_level(level: str, seed: int) -> dict[str, object]:
    """The options that a level stands for."""
    if level == "any":
        level = picked_by(seed, level_ids())
    if level in vocabulary().levels:
        return {"level": level, "words": list(vocabulary().levels[level].words)}
    if not (words := _book_levels().get(level)):
        raise unknown("level", level, level_ids())
    overruns = [overrun_ms(each.word) for each in words]
    return {
        "level": level,
        "words": [each.word for each in words],
        "pictures": [each.picture for each in words],
        "overruns": overruns if any(overruns) else [],
    }


def _setup(options: Mapping[str, object], seed: int) -> Setup:
    first = next(iter(vocabulary().levels))
    defaults = {"level": first, "words": [], "moves": START_MOVES, "sound": True}
    defaults |= {"pictures": [], "asks": [], "decoys": [], "overruns": []}
    defaults |= {"specials": False, "shape": "", "pairs": False, "sentence_ms": 0}
    for key in options:
        if key not in (known := [*defaults, "ladder"]):
            raise unknown("match3 option", key, known)
    given = {**defaults, **options}
    # A replay carries its words, so it outlives any change to the level that it was played on.
    if "words" not in options:
        filled = _of_level(require(given, "level", str), seed)
        given = {**given, **filled, **options, "level": filled["level"]}
    # A level's id alone is the plain game, as it is in old replays.
    if require({"ladder": False, **options}, "ladder", bool):
        given |= {
            k: v for k, v in options_of(require(given, "level", str)).items() if k not in options
        }
    values = {key: require(given, key, type(default)) for key, default in defaults.items()}
    words, moves, shape = values["words"], values["moves"], values["shape"]
    pictures, asks, decoys, overruns = (
        values[k] for k in ("pictures", "asks", "decoys", "overruns")
    )
    if shape and shape not in SHAPES:
        raise unknown("shape", shape, SHAPES)
    if not all(isinstance(w, str) and w for w in words) or not len(words) == len({*words}) == WORDS:
        raise InputError(f"'words' must be {WORDS} different words, not {quote(words)}")
    if not 1 <= moves <= _MAX_MOVES:
        raise InputError(f"'moves' must be from 1 to {_MAX_MOVES}, not {quote(moves)}")
    if len(pictures) not in (0, WORDS + len(decoys)) or not all(map(is_picture_name, pictures)):
        raise InputError(f"'pictures' must name a picture for each word, not {quote(pictures)}")
    if len(asks) != sum(word in asks for word in words):
        raise InputError(f"'asks' must be different words of the level, not {quote(asks)}")
    if len(decoys) != DECOYS * len(asks) or not all(isinstance(e, str) and e for e in decoys):
        raise InputError(f"'decoys' must be {DECOYS} words for each of 'asks', not {quote(decoys)}")
    are_times = all(type(each) is int and 0 <= each <= _MAX_OVERRUN_MS for each in overruns)
    if len(overruns) not in (0, WORDS) or not are_times:
        raise InputError(
            f"'overruns' must be from 0 to {_MAX_OVERRUN_MS} for each word, not {quote(overruns)}"
        )
    if not 0 <= (ms := values["sentence_ms"]) <= _MAX_OVERRUN_MS:
        raise InputError(f"'sentence_ms' must be from 0 to {_MAX_OVERRUN_MS}, not {quote(ms)}")
    if ms and values["pairs"]:
        raise InputError("an order cannot be both a sentence and two words; drop 'pairs'")
    return Setup._make(tuple(v) if isinstance(v := values[k], list) else v for k in Setup._fields)


SPEC: GameSpec[View] = GameSpec(
    name="match3",
    rules_version=1,
    new=lambda seed, options: Match3(seed, _setup(options, seed)),
    actions=ACTIONS,
    bots=BOTS,
)
