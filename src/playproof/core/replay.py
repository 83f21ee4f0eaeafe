"""Recording a run, the replay file, and playing one back."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from playproof.core.codec import action_types, decode_action, encode, require
from playproof.core.errors import InputError, quote
from playproof.core.game import GameSpec, Outcome, View
from playproof.core.messages import Action, Event, Wait
from playproof.core.nesting import shallow_json
from playproof.core.versions import Steps, latest, migrated

_STEPS: Steps = ()
FORMAT = latest(_STEPS)
# Timers may repeat, so a damaged wait could otherwise keep playback busy for ever.
MAX_DAYS = 90
_DAY_MS = 86_400_000


def _result_of(outcome: Outcome) -> dict[str, object]:
    return {"won": outcome.won, "score": outcome.score, "duration_ms": outcome.duration_ms}


@dataclass(frozen=True)
class Replay:
    spec: GameSpec[Any]
    seed: int
    options: Mapping[str, object]
    actions: Sequence[Action]
    result: Mapping[str, object] | None = None
    """How the run stood when it was recorded, to notice a file that no longer plays the same."""

    def dumps(self, **more: object) -> str:
        data = {
            "format": FORMAT,
            "game": self.spec.name,
            "rules": self.spec.rules_version,
            "seed": self.seed,
            "options": self.options,
            "result": self.result,
            **more,
            "actions": [encode(action) for action in self.actions],
        }
        return json.dumps(data, separators=(",", ":")) + "\n"

    def play(self) -> tuple[list[Event], Outcome]:
        game = self.spec.new(self.seed, self.options)
        events = [event for action in self.actions for event in game.act(action)]
        self.confirm(game.outcome())
        return events, game.outcome()

    def confirm(self, outcome: Outcome) -> None:
        for key, played in _result_of(outcome).items():
            if self.result is not None and self.result.get(key) != played:
                raise InputError(
                    f"it was recorded with {key} {quote(self.result.get(key))} but plays to "
                    f"{played}, so it is damaged or edited; remove its 'result' to play it anyway"
                )


def parse_replay(text: str | bytes, find_game: Callable[[str], GameSpec[Any]]) -> Replay:
    data = parse_object(text)
    if (version := require(data, "format", int)) not in range(1, FORMAT + 1):
        advice = "; update Playproof to open it" if version > FORMAT else ""
        raise InputError(f"it has format {quote(version)} and this release reads {FORMAT}{advice}")
    data = migrated(data, _STEPS)
    spec = find_game(require(data, "game", str))
    if (rules := require(data, "rules", int)) != spec.rules_version:
        raise InputError(
            f"it was played under {spec.name} rules {quote(rules)} "
            f"and this release has rules {spec.rules_version}"
        )
    return Replay(
        spec,
        require(data, "seed", int),
        {**spec.former_options, **require(data, "options", dict)},
        _parse_actions(require(data, "actions", list), spec),
        None if data.get("result") is None else require(data, "result", dict),
    )


def parse_object(text: str | bytes) -> dict[str, Any]:
    if not text.strip():
        raise InputError("it is empty")
    try:
        data = shallow_json(text)
    except json.JSONDecodeError as error:
        raise InputError(
            f"it is not valid JSON at line {error.lineno}, column {error.colno} ({error.msg})"
        ) from error
    except UnicodeDecodeError as error:
        raise InputError("it is not UTF-8, UTF-16 or UTF-32 text") from error
    except ValueError as error:
        raise InputError("its JSON is nested too deeply or has too long a number") from error
    if not isinstance(data, dict):
        raise InputError(f"it must hold a JSON object, not {quote(data)}")
    return data


def _parse_actions(items: list[object], spec: GameSpec[Any]) -> list[Action]:
    types = action_types(spec.actions)
    actions = []
    waited = 0
    for number, item in enumerate(items, 1):
        try:
            action = decode_action(item, types)
            if isinstance(action, Wait):
                waited += action.ms
                if action.ms < 0:
                    raise InputError(f"a wait cannot last {quote(action.ms)} ms")
                if waited > MAX_DAYS * _DAY_MS:
                    raise InputError(f"the waits add up to more than {MAX_DAYS} days")
        except InputError as error:
            raise InputError(f"action {number}: {error}") from error
        actions.append(action)
    return actions


class Recorder(Generic[View]):
    """A run that remembers its actions, refused ones included."""

    def __init__(self, spec: GameSpec[View], seed: int, options: Mapping[str, object]) -> None:
        self.game = spec.new(seed, options)
        self._spec = spec
        self._seed = seed
        self._actions: list[Action] = []
        self._has_crashed = False

    def act(self, action: Action) -> Sequence[Event]:
        last = self._actions[-1] if self._actions else None
        # The protocol makes two waits equal to their sum, which keeps replays short.
        if isinstance(action, Wait) and isinstance(last, Wait) and self._can_merge(last, action):
            self._actions[-1] = Wait(last.ms + action.ms)
        else:
            self._actions.append(action)
        try:
            return self.game.act(action)
        except Exception:
            self._has_crashed = True
            raise

    def _can_merge(self, last: Wait, wait: Wait) -> bool:
        return min(last.ms, wait.ms) >= 0 and not self.game.outcome().over

    def replay(self) -> Replay:
        """A crash leaves no result: half an action is nothing that a mended game would match."""
        result = None if self._has_crashed else _result_of(self.game.outcome())
        return Replay(self._spec, self._seed, self.game.options, tuple(self._actions), result)
