"""The event queue, its timers, the keyboard and the mouse."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

import pygame
from pygame.event import Event

from playproof.hosts.pygame.clock import Clock
from playproof.hosts.serving import Refusal
from playproof.hosts.unmodified import gestures

_LONGEST_QUEUE, _MOUSE = 4_096, -1
_OWN_NAMES = {
    "Enter": "RETURN",
    "ShiftLeft": "LSHIFT",
    "ShiftRight": "RSHIFT",
    "AltLeft": "LALT",
    "AltRight": "RALT",
    "ControlLeft": "LCTRL",
    "ControlRight": "RCTRL",
}
_REPLACED = {
    pygame.event: ("get", "poll", "wait", "peek", "clear", "post", "pump"),
    pygame.key: ("get_pressed", "get_just_pressed", "get_just_released", "get_mods", "set_repeat"),
    pygame.mouse: ("get_pressed", "get_just_pressed", "get_just_released", "get_pos", "get_rel"),
}


def _constant(code: str) -> int:
    name = _OWN_NAMES.get(code) or code.removeprefix("Arrow").removeprefix("Digit").upper()
    return int(getattr(pygame, f"K_{code[3:].lower() if code.startswith('Key') else name}"))


def _types(given: Any) -> Collection[int]:
    return [given] if isinstance(given, int) else given


class _Keys:
    def __init__(self, down: Collection[int]) -> None:
        self._down = frozenset(down)

    def __getitem__(self, key: int) -> bool:
        return key in self._down

    def __contains__(self, state: object) -> bool:
        return bool(self._down) or not state

    def __iter__(self) -> Iterator[bool]:
        return (n < len(self._down) for n in range(len(self)))

    def __len__(self) -> int:
        return 512


class Controls:
    """A method such as `key_get_pressed` takes the place of `pygame.key.get_pressed`."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        for module, names in _REPLACED.items():
            prefix = module.__name__.rpartition(".")[2]
            vars(module).update({name: getattr(self, f"{prefix}_{name}") for name in names})
        vars(pygame.key).update(get_focused=lambda: True)
        vars(pygame.mouse).update(get_focused=lambda: True, set_pos=self._put_the_mouse)
        vars(pygame.time).update(set_timer=self._set_timer)
        self.begin()

    def begin(self) -> None:
        self._queue: list[Event] = []
        self._timers: dict[int, tuple[float, float, int, Event]] = {}
        """By the event's type: when it is next due, its interval, and how often it still comes."""
        self._keys, self._changes, self._fresh = (
            set[int](),
            set[tuple[int, bool]](),
            set[tuple[int, bool]](),
        )
        """What has gone down or up since the queue was last pumped, and what had by then."""
        self._repeat = 0, 0
        self._button = self._is_touching = False
        self.size, self._place, self._travel = (1, 1), (0.5, 0.5), (0, 0)

    # What the checker does

    def _key(self, code: str, is_down: bool) -> None:
        key = _constant(code)
        (self._keys.add if is_down else self._keys.discard)(key)
        self._changes.add((key, is_down))
        text = chr(key) if key < 128 else ""
        fields = {"key": key, "unicode": text, "mod": self.key_get_mods(), "scancode": 0}
        self._queue.append(event := Event(pygame.KEYDOWN if is_down else pygame.KEYUP, fields))
        if is_down and text.isprintable() and text:
            self._queue.append(Event(pygame.TEXTINPUT, text=text))
        self._timers.pop(pygame.KEYDOWN, None)
        if is_down and (delay := self._repeat[0]):
            self._timers[event.type] = self._clock.now + delay, self._repeat[1] or delay, 0, event

    def _finger(self, kind: int, dx: float = 0, dy: float = 0) -> None:
        x, y = self._place
        self._queue.append(Event(kind, x=x, y=y, dx=dx, dy=dy, finger_id=0, touch_id=0))

    def _move(self, x: float, y: float) -> None:
        (old_x, old_y), place = self.mouse_get_pos(), self._place
        self._place = min(max(x, 0), 0.9999), min(max(y, 0), 0.9999)
        new_x, new_y = position = self.mouse_get_pos()
        if any(way := (new_x - old_x, new_y - old_y)):
            self._travel = self._travel[0] + way[0], self._travel[1] + way[1]
            buttons = self.mouse_get_pressed()
            self._queue.append(Event(pygame.MOUSEMOTION, pos=position, rel=way, buttons=buttons))
            if self._is_touching:
                self._finger(pygame.FINGERMOTION, x - place[0], y - place[1])

    def _click(self, is_down: bool, *, is_touch: bool) -> None:
        self._changes.add((_MOUSE, is_down))
        if is_touch:
            self._is_touching = is_down
            self._finger(pygame.FINGERDOWN if is_down else pygame.FINGERUP)
        self._button, kind = is_down, pygame.MOUSEBUTTONDOWN if is_down else pygame.MOUSEBUTTONUP
        self._queue.append(Event(kind, pos=self.mouse_get_pos(), button=1, touch=is_touch))

    def apply(self, events: Sequence[gestures.Event]) -> None:
        for kind, *details in events:
            if kind == "key":
                self._key(*details)
            elif kind in ("mouse", "touch"):
                self._click(details[0], is_touch=kind == "touch")
            elif kind == "place":
                self._move((details[0] + 0.5) / self.size[0], (details[1] + 0.5) / self.size[1])
            elif kind == "nudge":
                self._move(self._place[0] + details[0], self._place[1] + details[1])
            elif kind == "centre":
                self._move(0.5, 0.5)
            else:
                raise Refusal(f'a place in pygame is as in "click 240,160", not {details[0]!r}')
        del self._queue[_LONGEST_QUEUE:]

    # What the game calls

    def _set_timer(self, event: Any, millis: int, loops: int = 0) -> None:
        event = Event(event) if isinstance(event, int) else event
        self._timers.pop(event.type, None)
        if millis > 0:
            self._timers[event.type] = self._clock.now + millis, millis, int(loops), event

    def _put_the_mouse(self, *place: Any) -> None:
        x, y = place if place[1:] else place[0]
        self._place = (x + 0.5) / self.size[0], (y + 0.5) / self.size[1]

    def event_pump(self) -> None:
        self._clock.note_a_poll()
        self._fresh, self._changes = self._changes, set()
        while due := [each for each in self._timers.values() if each[0] <= self._clock.now + 1e-6]:
            at, interval, loops, event = min(due, key=lambda each: each[0])
            self._queue.append(event)
            self._timers[event.type] = at + interval, interval, loops - 1, event
            if loops == 1:
                del self._timers[event.type]

    def event_get(
        self, eventtype: Any = None, pump: bool = True, exclude: Any = None
    ) -> list[Event]:
        self.event_pump()
        queue, self._queue, taken = self._queue, [], list[Event]()
        for event in queue:
            is_wanted = eventtype is None or event.type in _types(eventtype)
            is_left = not is_wanted or (exclude is not None and event.type in _types(exclude))
            (self._queue if is_left else taken).append(event)
        return taken

    def event_poll(self) -> Event:
        if not self._queue:
            self.event_pump()
        return self._queue.pop(0) if self._queue else Event(pygame.NOEVENT)

    def event_wait(self, timeout: int = 0) -> Event:
        until = self._clock.now + timeout
        while (event := self.event_poll()).type == pygame.NOEVENT:
            if timeout and self._clock.now >= until:
                break
            self._clock.wait(self._clock.step_ms)
        return event

    def event_peek(self, eventtype: Any = None, pump: bool = True) -> bool:
        self.event_pump()
        return any(eventtype is None or each.type in _types(eventtype) for each in self._queue)

    def event_clear(self, eventtype: Any = None, pump: bool = True) -> None:
        self.event_get(eventtype)

    def event_post(self, event: Event) -> bool:
        self._queue.append(event)
        return True

    def key_get_pressed(self) -> _Keys:
        return _Keys(self._keys)

    def key_get_just_pressed(self) -> _Keys:
        return _Keys([key for key, is_down in self._fresh if is_down and key != _MOUSE])

    def key_get_just_released(self) -> _Keys:
        return _Keys([key for key, is_down in self._fresh if not is_down and key != _MOUSE])

    def key_get_mods(self) -> int:
        names = (name for name in _OWN_NAMES.values() if getattr(pygame, f"K_{name}") in self._keys)
        return sum(getattr(pygame, f"KMOD_{name}", 0) for name in names)

    def key_set_repeat(self, delay: int = 0, interval: int = 0) -> None:
        self._repeat = delay, interval

    def mouse_get_pressed(self, num_buttons: int = 3, desktop: bool = False) -> tuple[bool, ...]:
        return self._button, *[False] * (num_buttons - 1)

    def mouse_get_just_pressed(self) -> tuple[bool, ...]:
        return (_MOUSE, True) in self._fresh, *[False] * 4

    def mouse_get_just_released(self) -> tuple[bool, ...]:
        return (_MOUSE, False) in self._fresh, *[False] * 4

    def mouse_get_pos(self, desktop: bool = False) -> tuple[int, int]:
        return int(self._place[0] * self.size[0]), int(self._place[1] * self.size[1])

    def mouse_get_rel(self) -> tuple[int, int]:
        travel, self._travel = self._travel, (0, 0)
        return travel
