"""The game as the catalog, the command line and replays know it."""

from collections.abc import Mapping

from playproof.core.errors import InputError, quote, unknown
from playproof.core.game import GameSpec
from playproof.games.village.bots import BOTS
from playproof.games.village.library import LATEST_SCRIPT, SCRIPTS, built_in_story
from playproof.games.village.rules.actions import ACTIONS
from playproof.games.village.rules.game import Village
from playproof.games.village.rules.numbers import DEFAULT_NAME, LONGEST_NAME
from playproof.games.village.rules.view import View

_OPTIONS = ("name", "script")


def _new(seed: int, options: Mapping[str, object]) -> Village:
    for key in options:
        if key not in _OPTIONS:
            raise unknown("village option", key, _OPTIONS)
    name = options.get("name", DEFAULT_NAME)
    if not isinstance(name, str) or not 1 <= len(name) <= LONGEST_NAME:
        raise InputError(
            f"'name' must be text of 1 to {LONGEST_NAME} characters, not {quote(name)}"
        )
    script = options.get("script", LATEST_SCRIPT)
    if type(script) is not int or script not in SCRIPTS:
        raise InputError(f"'script' must be from 1 to {LATEST_SCRIPT}, not {quote(script)}")
    return Village(built_in_story(script), seed, name)


# It lists no `buttons`: the checker would then take every tick of a half-hour story as a step.
SPEC: GameSpec[View] = GameSpec(
    name="village",
    rules_version=1,
    new=_new,
    actions=ACTIONS,
    bots=BOTS,
    step_ms=100,
    former_options={"script": 1},
)
