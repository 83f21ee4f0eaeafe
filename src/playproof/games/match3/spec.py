"""The game as the catalog, the command line and replays know it."""

from collections.abc import Mapping

from playproof.core.codec import require
from playproof.core.errors import InputError, quote, unknown
from playproof.core.game import GameSpec
from playproof.games.match3.bots import BOTS
from playproof.games.match3.own import is_picture_name
from playproof.games.match3.rules.actions import ACTIONS
from playproof.games.match3.rules.game import Match3, Setup
from playproof.games.match3.rules.numbers import DECOYS, START_MOVES, WORDS
from playproof.games.match3.rules.view import View
from playproof.games.match3.words import vocabulary

_MAX_MOVES = 99


def _setup(options: Mapping[str, object]) -> Setup:
    levels = vocabulary().levels
    defaults = {"level": next(iter(levels)), "words": [], "moves": START_MOVES, "sound": True}
    defaults |= {"pictures": [], "asks": [], "decoys": []}
    for key in options:
        if key not in defaults:
            raise unknown("match3 option", key, defaults)
    given = {**defaults, **options}
    values = (require(given, key, type(default)) for key, default in defaults.items())
    level, words, moves, sound, pictures, asks, decoys = values
    # A replay carries its words, so it outlives any change to the level that it was played on.
    if "words" not in options:
        if level not in levels:
            raise unknown("level", level, levels)
        words = levels[level].words
    elif (
        not all(isinstance(w, str) and w for w in words) or not len(words) == len({*words}) == WORDS
    ):
        raise InputError(f"'words' must be {WORDS} different words, not {quote(words)}")
    if not 1 <= moves <= _MAX_MOVES:
        raise InputError(f"'moves' must be from 1 to {_MAX_MOVES}, not {quote(moves)}")
    if len(pictures) not in (0, WORDS + len(decoys)) or not all(map(is_picture_name, pictures)):
        raise InputError(f"'pictures' must name a picture for each word, not {quote(pictures)}")
    if len(asks) != sum(word in asks for word in words):
        raise InputError(f"'asks' must be different words of the level, not {quote(asks)}")
    if len(decoys) != DECOYS * len(asks) or not all(isinstance(e, str) and e for e in decoys):
        raise InputError(f"'decoys' must be {DECOYS} words for each of 'asks', not {quote(decoys)}")
    return Setup(level, tuple(words), moves, sound, tuple(pictures), tuple(asks), tuple(decoys))


SPEC: GameSpec[View] = GameSpec(
    name="match3",
    rules_version=1,
    new=lambda seed, options: Match3(seed, _setup(options)),
    actions=ACTIONS,
    bots=BOTS,
)
