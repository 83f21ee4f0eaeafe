"""Reading the JSON of an earlier check, for `--against`."""

import json
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple

import msgspec

from playproof.check.judge.scorecard import Scorecard
from playproof.check.promises.plan import Plan
from playproof.check.reports.reproducing import shown_target
from playproof.check.reports.wording import printable
from playproof.core.errors import InputError, quote

_MOST_MB = 50
_ADVICE = "give the report.json that --report writes, or what playproof check --json prints"


class Earlier(NamedTuple):
    """A report's file, and the games that were checked to the end in it."""

    file: Path
    cards: Sequence[Scorecard]

    def has(self, plan: Plan) -> bool:
        return any(plan.game and card.game == plan.game.name for card in self.cards)

    def of(self, plan: Plan) -> Scorecard:
        """A game is known by its name, so that it may have moved. Its target settles a draw."""
        if plan.game is None:
            raise InputError("--against needs a game to play, and this target has only promises")
        name, file = plan.game.name, self.file
        if not (named := [card for card in self.cards if card.game == name]):
            games = ", ".join(dict.fromkeys(quote(card.game) for card in self.cards[:10]))
            raise InputError(
                f"{file} is a report of {games}, and not of {quote(name)}; "
                "give --against a report of the same game"
            )
        if named[1:]:
            target = plan._origin and shown_target(plan._origin)
            named = [card for card in named if card.target and _is_same(card.target, target)]
        if not named:
            raise InputError(
                f"{file} has several games called {quote(name)}; "
                "give --against the report.json in the numbered folder of the one that you mean"
            )
        return named[0]


def _is_same(target: str, other: str | None) -> bool:
    return other is not None and Path(target) == Path(other)


def _check_shape(card: Scorecard) -> None:
    seeds = list(card.seeds)
    if seeds != list(range(seeds[0], seeds[0] + len(seeds))):
        raise ValueError("its seeds do not follow each other")
    if not card.max_steps or len(seeds) % 2 ** (card.doublings or 0):
        raise ValueError("no check has that step limit and that number of seeds")
    for each in (policy for policy in card.policies if policy.kind != "search"):
        if any(runs is not None and len(runs) != len(seeds) for runs in (each.scores, each.deaths)):
            raise ValueError(f"{quote(each.name)} does not have one run for each seed")


def _cards_in(content: bytes) -> list[Scorecard]:
    # Given bytes, this takes the UTF-16 or the BOM that a shell may write.
    data = json.loads(content)
    entries = data.get("results", [data]) if isinstance(data, dict) else data
    if entries is data:
        raise ValueError("it is not a JSON object")
    checked = [e for e in msgspec.convert(entries, list[dict[str, object]]) if not e.get("error")]
    cards = [msgspec.convert(entry, Scorecard) for entry in checked]
    finished = [card for card in cards if card.seeds and not card.interrupted]
    for card in finished:
        _check_shape(card)
    return finished


def read_earlier(place: str | PathLike[str]) -> Earlier:
    """`place` is a report in JSON, of one target or of several, or the folder that holds it."""
    file = Path(place).expanduser()
    try:
        file = file / "report.json" if file.is_dir() else file
        with file.open("rb") as opened:
            content = opened.read(_MOST_MB * 2**20 + 1)
    except OSError as error:
        raise InputError(f"cannot read {file}: {error.strerror}; {_ADVICE}") from None
    if len(content) > _MOST_MB * 2**20:
        raise InputError(
            f"{file} is over {_MOST_MB} MB, which is too large for a report; {_ADVICE}"
        )
    if not content:
        raise InputError(
            f"{file} is empty. Either the check that printed it failed, or the shell emptied it "
            "for this command's >; send the new report to another file than --against reads"
        )
    try:
        cards = _cards_in(content)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        is_syntax = isinstance(error, json.JSONDecodeError | UnicodeError)
        why = printable(f"it is not JSON: {error}" if is_syntax else str(error))[:200]
        raise InputError(f"{file} is not a Playproof report ({why}); {_ADVICE}") from None
    if not cards:
        raise InputError(
            f"{file} has nothing to compare with, since its check failed, was interrupted or "
            "played no game; check again without --against"
        )
    return Earlier(file, cards)
