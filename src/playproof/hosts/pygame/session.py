"""The game's own process. The game runs its loop, and each time that it waits, a step may end."""

import asyncio
import gc
import os
import random
import socket
import sys
import traceback
from base64 import b64encode
from contextlib import suppress
from io import BytesIO
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, NoReturn

import pygame

from playproof.hosts.pygame.chance import Dice
from playproof.hosts.pygame.clock import Clock
from playproof.hosts.pygame.controls import Controls
from playproof.hosts.pygame.readings import Readings
from playproof.hosts.pygame.screen import Display
from playproof.hosts.pygame.sources import Sources, Unwind
from playproof.hosts.pygame.surroundings import Surroundings
from playproof.hosts.pygame.survey import Survey
from playproof.hosts.serving import Refusal
from playproof.hosts.unmodified.host import Message

_STEP_WORK, _SPRITES_PER_WORK = 4, 2


class Session:
    def __init__(self, script: Path, line: Any) -> None:
        pygame.font.get_fonts()  # This waits on another program, so it needs the real clock.
        self._line, self._sources = line, Sources(script)
        self._clock = Clock(self._end_a_step)
        self._controls, self._dice = Controls(self._clock), Dice()
        self._display = Display(self._clock, self._controls)
        self._surroundings = Surroundings(self._fail, lambda: self._readings.glance())
        self._next_run: Message | None = None
        self._order: Message = {}
        self._is_warming_up, self._step = False, 0

    def _fork(self) -> None:
        with socket.socket(fileno=os.dup(self._line.fileno())) as carrier:
            _, (descriptor,), *_ = socket.recv_fds(carrier, 1, 1)
        state, loop = random.getstate(), asyncio._get_running_loop()
        if os.fork():
            os.close(descriptor)
            return
        random.setstate(state)  # Python gives a fork new randomness, and takes its loop away.
        asyncio._set_running_loop(loop)
        self._line = Connection(descriptor)

    def _picture(self) -> Message:
        pygame.image.save(self._display.shown, file := BytesIO(), "screen.bmp")
        return {"image": b64encode(file.getvalue()).decode()}

    def _receive(self) -> Message:
        while True:
            try:
                order: Message = self._line.recv()
                if "picture" in order:
                    self._line.send(self._picture())
                elif "fork" in order:
                    self._fork()
                else:
                    return order
            except (EOFError, OSError):
                os._exit(0)

    def _take(self, order: Message) -> None:
        self._order, self._step, self._work = order, 0, 0.0
        self._told: Message = {"scores": [], "views": [], "sprites": [], "looks": []}
        self._dice.tape.follow(order.get("redraw"), order.get("draws", ()))
        self._display.is_noting = any(map(order.get, ("views", "watch", "survey")))
        self._display.is_noting |= self._readings.needs_texts
        if "seed" in order:
            self._dice.tape.next_step()

    def _look(self, score: float | None) -> None:
        order, told, sprites = self._order, self._told, self._display.sprites
        if order.get("views"):
            told["views"].append(self._readings.view())
            told["sprites"].append(self._readings.worth_seeing(sprites))
        if order.get("watch") or order.get("survey"):
            told["looks"].append(hash((*sprites, *self._display.texts, score or 0)))

    def _tell(self) -> None:
        readings = self._readings
        if "seed" in self._order:
            self._look(None)
        told = {**self._told, "steps": self._step, "work": self._work}
        told |= {"over": readings.is_over, "won": readings.is_won}
        told |= {"draws": self._dice.tape.made} if self._order.get("watch") else {}
        if self._survey and "seed" not in self._order:
            told |= self._survey.findings()
        self._line.send(told)

    def _begin_a_step(self) -> None:
        """When the order is used up, this waits for the next, with the game standing still."""
        while self._step == len(self._order["events"]) or self._readings.is_over:
            was_opening = "seed" in self._order
            self._tell()
            if "seed" in (order := self._receive()):
                self._next_run = order
                raise Unwind
            if was_opening:
                self._readings.begin()
            self._take(order)
        if "seed" not in self._order:
            self._dice.tape.next_step()
        self._controls.apply(self._order["events"][self._step])
        self._step += 1

    def _end_a_step(self) -> None:
        if self._next_run or self._is_warming_up:
            raise Unwind
        try:
            if self._step and "seed" not in self._order:
                self._read()
            self._begin_a_step()
        except Exception as error:  # The game may catch exceptions, and must not get ours.
            self._fail(error)

    def _read(self) -> None:
        before = self._readings.told_score
        if self._surroundings.has_quit:
            self._readings.stop("it exits")
        if (score := self._readings.read()) != before:
            self._told["scores"].append((self._step, score))
        self._work += _STEP_WORK + self._display.take_count() / _SPRITES_PER_WORK
        self._look(score)
        if self._survey:
            self._survey.note(self._step, self._order)

    def _fail(self, error: BaseException) -> NoReturn:
        frames = reversed(traceback.extract_tb(error.__traceback__) or traceback.extract_stack())
        places = (
            f" ({f.filename}, line {f.lineno})" for f in frames if self._sources.has(f.filename)
        )
        what = str(error) if isinstance(error, Refusal) else f"{type(error).__name__}: {error}"
        if isinstance(error, ModuleNotFoundError):
            what += f" in {sys.executable}; name the game's own Python with python = under [game]"
        fault = {"error": what + next(places, ""), "steps": self._step}
        while not (self._next_run or self._is_warming_up):
            self._line.send(fault)
            self._next_run = order if "seed" in (order := self._receive()) else None
        raise Unwind

    def _stop(self, how: str) -> NoReturn:
        """The game has quit, which ends the run."""
        if "seed" in self._order:
            self._fail(Refusal(f"{how} before play had begun"))
        self._readings.stop(how)
        while True:
            self._end_a_step()

    def _run(self, order: Message) -> None:
        readings = order["readings"]
        self._sources.forget()
        self._surroundings.begin()
        self._clock.begin(readings["step_ms"], order["seed"])
        self._controls.begin()
        self._dice.begin(order["seed"])
        is_drawn = order.get("pictures") or readings["is_exact"] or self._sources.reads_pixels
        self._display.begin(is_drawing=bool(is_drawn), is_filmed=bool(order.get("pictures")))
        try:
            is_surveyed = bool(order.get("survey"))
            self._readings = Readings(readings, self._sources, self._display, is_surveyed)
        except Refusal as refusal:
            self._fail(refusal)
        parts = self._readings, self._sources, self._display, self._controls, self._clock
        self._survey = Survey(*parts) if order.get("survey") else None
        self._take(order)
        try:
            self._sources.run()
        except (SystemExit, Exception) as error:
            # A game that exits from inside an `except` has crashed, though politely.
            has_exited = isinstance(error, SystemExit)
            crash = error.__context__ if has_exited else error
            if isinstance(crash, Exception) and (not has_exited or error.args not in ((), (0,))):
                if self._is_warming_up:
                    raise crash from None
                self._fail(crash)
        self._stop("it exits")

    def _warm_up(self) -> None:
        """Loading the game once fills the caches, and finds the folder that it runs in."""
        readings = {"score": "0", "over": "False", "won": "", "view": {}, "step_ms": 1_000 / 60}
        order = {"seed": 0, "readings": {**readings, "ignored": None, "is_exact": False}}
        own = self._sources.script.parent
        self._is_warming_up = True
        for folder in (own, Path.cwd(), own.parent, own):
            os.chdir(folder)
            try:
                with suppress(Unwind):
                    self._run(order)
                break
            except (FileNotFoundError, pygame.error):
                continue
            except Exception:
                break  # The first real run will report it.
        self._is_warming_up = False

    def serve(self) -> NoReturn:
        self._warm_up()
        gc.freeze()  # The collector would otherwise touch, and so copy, every page of a fork.
        order = self._receive()
        while True:
            self._next_run = None
            with suppress(Unwind):
                self._run(order)
            order = self._next_run or self._receive()
