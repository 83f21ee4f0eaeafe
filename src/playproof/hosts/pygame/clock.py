"""Every clock that a game can read or wait on. Time passes only while the game waits."""

import asyncio
import datetime
import selectors
import time
from collections import Counter
from collections.abc import Callable
from typing import Any

import pygame

_EPOCH_S = 1_700_000_000
_REFRESH_MS = 1_000 / 60
_SLACK_MS = 1e-6
_MOST_READINGS, _MOST_POLLS = 2_000, 20
"""A game that asks so often, with no time passing, is waiting in a loop of its own."""


class Clock:
    def __init__(self, end_a_step: Callable[[], None]) -> None:
        self._end_a_step = end_a_step
        self.begin(_REFRESH_MS, 0)
        self._replace_pygames()
        self._replace_pythons()

    def begin(self, step_ms: float, seed: int) -> None:
        self.step_ms, self.now, self._step_end = step_ms, 0.0, 0.0
        self._epoch_s = _EPOCH_S + seed % 10**8
        self._readings = self._polls = 0
        self._shown_at: float | None = None
        self.frame_lengths = Counter[float]()

    def wait(self, ms: float) -> None:
        self._readings = self._polls = 0
        until = self.now + max(ms, 0)
        if not self._step_end:  # The game has loaded.
            self._end_a_step()
            self._step_end = until + self.step_ms if ms < self.step_ms + 0.5 else self.step_ms
        while until >= self._step_end - _SLACK_MS:
            self.now = self._step_end
            self._step_end += self.step_ms
            self._end_a_step()
        self.now = max(until, self.now)

    def read_ms(self) -> float:
        self._readings += 1
        if self._readings > _MOST_READINGS:
            self.wait(1)
            self._readings = _MOST_READINGS - 10
        return self.now

    def note_a_poll(self) -> None:
        self._polls += 1
        if self._polls > _MOST_POLLS:
            self.wait(self.step_ms)
            self._polls = _MOST_POLLS - 2

    def note_a_frame(self, is_new: bool) -> None:
        """A game that never waits is held to the pace of a screen."""
        if self._shown_at == self.now:
            if not is_new:
                return self.note_a_poll()
            self.wait(_REFRESH_MS)
        if self._shown_at is not None:
            self.frame_lengths[round(self.now - self._shown_at, 4)] += 1
        self._shown_at = self.now
        return None

    def _replace_pygames(self) -> None:
        clock = self

        class GameClock:
            def __init__(self) -> None:
                self._last, self._passed = clock.now, 0

            def tick(self, framerate: float = 0) -> int:
                clock.wait(self._last + 1_000 / framerate - clock.now if framerate > 0 else 0)
                self._passed = round(clock.now) - round(self._last)
                self._last = clock.now
                return self._passed

            def get_time(self) -> int:
                return self._passed

            def get_fps(self) -> float:
                return 1_000 / self._passed if self._passed else 0.0

            tick_busy_loop, get_rawtime = tick, get_time

        def pause(ms: int) -> int:
            clock.wait(ms)
            return ms

        vars(pygame.time).update(Clock=GameClock, wait=pause, delay=pause)
        vars(pygame.time).update(get_ticks=lambda: round(clock.read_ms()))
        if hasattr(pygame, "Clock"):
            vars(pygame).update(Clock=GameClock)

    def _replace_pythons(self) -> None:
        clock = self

        def since(start: Callable[[], float]) -> Callable[[], float]:
            return lambda: start() + clock.read_ms() / 1_000

        def in_ns(read: Callable[[], float]) -> Callable[[], int]:
            return lambda: round(read() * 1e9)

        wall, steady = since(lambda: clock._epoch_s), since(lambda: 1_000)
        readers = {
            "time": wall,
            "monotonic": steady,
            "perf_counter": steady,
            "process_time": steady,
        }
        vars(time).update(readers, sleep=lambda seconds: clock.wait(seconds * 1_000))
        vars(time).update({f"{name}_ns": in_ns(read) for name, read in readers.items()})

        class Moment(datetime.datetime):
            @classmethod
            def now(cls, tz: datetime.tzinfo | None = None) -> Any:
                return cls.fromtimestamp(wall(), tz)

        class Selector(selectors.SelectSelector):
            def select(self, timeout: float | None = None) -> list[Any]:
                if timeout != 0:
                    clock.wait(clock.step_ms if timeout is None else timeout * 1_000)
                return []

        def new_event_loop() -> asyncio.AbstractEventLoop:
            return asyncio.SelectorEventLoop(Selector())

        vars(datetime).update(datetime=Moment)
        vars(selectors).update(DefaultSelector=Selector)
        for module in (asyncio, asyncio.events):
            vars(module).update(new_event_loop=new_event_loop)
