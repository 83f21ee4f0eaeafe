"""The game as the catalog, the command line and replays know it."""

from collections.abc import Mapping

from playproof.core.errors import InputError, quote, unknown
from playproof.core.game import GameSpec
from playproof.games.village.bots import BOTS
from playproof.games.village.library import built_in_story
from playproof.games.village.rules.actions import ACTIONS
from playproof.games.village.rules.game import Village
from playproof.games.village.rules.numbers import DEFAULT_NAME, LONGEST_NAME
from playproof.games.village.rules.view import View


def _new(seed: int, options: Mapping[str, object]) -> Village:
    for key in options:
        if key != "name":
            raise unknown("village option", key, ["name"])
    name = options.get("name", DEFAULT_NAME)
    if not isinstance(name, str) or not 1 <= len(name) <= LONGEST_NAME:
        raise InputError(
            f"'name' must be text of 1 to {LONGEST_NAME} characters, not {quote(name)}"
        )
    return Village(built_in_story(), seed, name)


# It lists no `buttons`: the checker would then take every tick of a half-hour story as a step.
SPEC: GameSpec[View] = GameSpec(
    name="village", rules_version=1, new=_new, actions=ACTIONS, bots=BOTS, step_ms=100
)
