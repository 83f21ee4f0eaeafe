"""How the bots fare on each kind of level. A level's kind is the ideas that it has."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from statistics import mean

from playproof.core.game import GameSpec, Outcome
from playproof.core.simulate import play_out
from playproof.games.match3.ladder import ideas_of
from playproof.games.match3.rules.view import View
from playproof.games.match3.spec import level_ids, picked_by


@cache
def kinds() -> Mapping[str, Sequence[str]]:
    """The levels of each, under a name such as "plain" or "specials+shape"."""
    levels: dict[str, list[str]] = {}
    for level in sorted(level_ids(), key=lambda each: len(ideas_of(each))):
        levels.setdefault("+".join(ideas_of(level)) or "plain", []).append(level)
    return levels


def games(spec: GameSpec[View], kind: str, bot: str, count: int) -> list[Outcome]:
    levels = kinds()[kind]
    return [
        play_out(
            spec.new(seed, {"level": picked_by(seed, levels), "ladder": True}),
            spec.bot(bot, seed),
        )
        for seed in range(count)
    ]


def percent_won(outcomes: Iterable[Outcome]) -> float:
    return mean(100 * each.won for each in outcomes)


def quiz_share(outcomes: Iterable[Outcome]) -> float:
    """The mean, as a percentage."""
    return mean(
        100 * (int(each.stats["order_ms"]) + int(each.stats["popup_ms"])) / each.duration_ms
        for each in outcomes
    )
