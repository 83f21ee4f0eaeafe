"""All that can be told of a run, from which the checker guesses how to play and read the game."""

import re
from collections import deque
from collections.abc import Iterator, Mapping
from enum import Enum
from numbers import Real
from types import FunctionType, ModuleType
from typing import Any

import pygame
import pygame.locals

from playproof.hosts.pygame.clock import Clock
from playproof.hosts.pygame.controls import Controls
from playproof.hosts.pygame.readings import Expression, Readings, plain
from playproof.hosts.pygame.screen import Display
from playproof.hosts.pygame.sources import Sources
from playproof.hosts.unmodified.host import Message

_DEPTH, _MOST_VALUES, _LONGEST_TEXT, _MOST_SPRITES = 4, 3_000, 40, 250
_DEVICES = {
    "mouse": r"MOUSEBUTTON|mouse\.get_(just_)?(pressed|released)",
    "pointer": r"MOUSEMOTION|mouse\.get_(pos|rel)",
    "touch": "FINGER",
}
_PYGAMES_OWN = frozenset(dir(pygame.locals))


class Survey:
    def __init__(
        self,
        readings: Readings,
        sources: Sources,
        display: Display,
        controls: Controls,
        clock: Clock,
    ) -> None:
        self._readings, self._sources, self._display = readings, sources, display
        self._controls, self._clock = controls, clock
        self._changes: dict[str, list[tuple[int, Any]]] = {}
        self._first_calls: dict[str, int] = {}
        self._texts: list[tuple[int, list[str]]] = []
        self._sprites: list[Any] = []
        paths = {path for each in readings.expressions for path in each.paths}
        self._unseen = {path: Expression(path, f"[{path}]") for path in paths}

    def _parts(self, value: Any) -> Iterator[tuple[str, Any]]:
        if isinstance(value, dict):
            yield from ((f"[{k!r}]", v) for k, v in value.items() if isinstance(k, str))
        elif isinstance(value, type):
            module = self._sources.modules().get(value.__module__)
            own = vars(value).items() if module and not issubclass(value, Enum) else ()
            yield from ((f".{k}", v) for k, v in own if k[:2] != "__")
        elif not isinstance(value, ModuleType | FunctionType | pygame.event.EventType) and not type(
            value
        ).__module__.startswith("playproof"):
            slots = {n: getattr(value, n, None) for n in getattr(type(value), "__slots__", ())}
            fields = {**getattr(value, "__dict__", {}), **slots}
            yield from ((f".{k}", v) for k, v in fields.items() if k[:2] != "__")

    def _variables(self) -> dict[str, Any]:
        scopes: list[Mapping[str, Any]] = self._readings.scopes(with_closures=True)
        roots = ((n, v) for scope in scopes for n, v in list(scope.items()) if n.isidentifier())
        waiting = deque((n, v, 1) for n, v in roots if n[:2] != "__" and n not in _PYGAMES_OWN)
        found, met = dict[str, Any](), set[int]()
        while waiting and len(found) < _MOST_VALUES:
            path, value, depth = waiting.popleft()
            if isinstance(value, Enum):
                found.setdefault(f"{path}.name", value.name)
            elif isinstance(value, Real) or (isinstance(value, str) and len(value) < _LONGEST_TEXT):
                found.setdefault(path, plain(value))
            elif isinstance(value, list | pygame.sprite.AbstractGroup):
                found.setdefault(f"len({path})", len(value))
            elif depth < _DEPTH and id(value) not in met:
                met.add(id(value))
                waiting += ((path + way, part, depth + 1) for way, part in self._parts(value))
        return found

    def note(self, step: int, order: Message) -> None:
        for name in self._readings.calls.keys() - self._first_calls.keys():
            self._first_calls[name] = step
        self._readings.view()
        if order["all_sprites"]:
            sprites = self._display.sprites
            self._sprites.append(sprites if len(sprites) <= _MOST_SPRITES else [])
        if (step - 1) % order["survey"] and not self._readings.is_over:
            return
        if self._unseen:
            scopes = self._readings.scopes(with_closures=True)
            self._unseen = {p: e for p, e in self._unseen.items() if e.value(scopes, {}) is None}
        for name, value in self._variables().items():
            changes = self._changes.setdefault(name, [])
            if not changes or changes[-1][1] != value:
                changes.append((step, value))
        if not self._texts or self._texts[-1][1] != self._display.texts:
            self._texts.append((step, self._display.texts))

    def findings(self) -> Message:
        readings, code = self._readings, "\n".join(self._sources.texts.values())
        frames = [ms for ms, _ in self._clock.frame_lengths.most_common(1)]
        # One that the source spells may be set only later in the game.
        strange = {p for p in self._unseen if not re.search(rf"\b{p.rpartition('.')[2]}\b", code)}
        return {
            "variables": self._changes,
            "calls": {
                n: (self._first_calls.get(n, 0), count) for n, count in readings.calls.items()
            },
            "functions": sorted(self._sources.functions),
            "texts": self._texts,
            "sprites": self._sprites,
            "stopped": readings.stopped,
            "size": self._controls.size,
            "frame_ms": frames[0] if frames else 0,
            "keys": sorted(set(re.findall(r"\bK_\w+", code))),
            "devices": [name for name, sign in _DEVICES.items() if re.search(sign, code)],
            "expressions": {
                each.label: (
                    each.has_given,
                    each.failure,
                    sorted(each.unknown) or sorted(each.paths & strange),
                )
                for each in readings.expressions
            },
        }
