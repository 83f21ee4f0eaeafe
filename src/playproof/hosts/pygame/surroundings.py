"""Around a game, sound is silent, saved files last for one run, and threads are refused."""

import builtins
import sys
import threading
from collections.abc import Callable
from typing import Any, NoReturn

import pygame

from playproof.hosts.pygame.disk import Disk
from playproof.hosts.serving import Refusal

_ANSWERS = {"get_busy": False, "get_init": (44_100, -16, 2), "get_length": 1.0, "get_volume": 1.0}
_ANSWERS |= {"get_pos": 0, "get_num_channels": 8}


class _Silence:
    """It stands for the mixer and all that it makes. The real one has a thread and a clock."""

    def __init__(self, *_: Any, **__: Any) -> None:
        pass

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name.startswith("_"):
            raise AttributeError(name)
        return lambda *_, **__: _ANSWERS.get(name, self)


class Surroundings:
    def __init__(
        self, fail: Callable[[BaseException], NoReturn], on_quit: Callable[[], None]
    ) -> None:
        self._on_quit = on_quit
        self._disk, self.has_quit = Disk(lambda what: fail(Refusal(what))), False
        silence = _Silence()
        for module in (pygame.mixer, pygame.mixer.music):
            names = (n for n, each in vars(module).items() if callable(each) and n[0] != "_")
            vars(module).update({name: getattr(silence, name) for name in names})
        for module in (pygame.mixer, *([pygame] if hasattr(pygame, "Sound") else [])):
            vars(module).update(Sound=_Silence, Channel=_Silence, SoundType=_Silence)
        vars(pygame).update(init=self._init, quit=self._quit, get_init=lambda: not self.has_quit)
        vars(pygame.display).update(quit=int)
        vars(pygame.font).update(quit=int)

        def refuse(what: str) -> Callable[..., NoReturn]:
            return lambda *_, **__: fail(Refusal(what))

        thread = "it starts a thread, whose timing cannot be made the same in every run"
        threading.Thread.start = refuse(thread)  # type: ignore[method-assign]
        vars(builtins).update(exit=sys.exit, quit=sys.exit)
        vars(builtins).update(input=refuse("it waits for a line from the terminal"))

    def begin(self) -> None:
        self.has_quit = False
        self._disk.begin()

    def _init(self) -> tuple[int, int]:
        self.has_quit = False
        modules = [pygame.display, pygame.font, pygame.joystick, sys.modules.get("pygame.freetype")]
        for module in filter(None, modules):
            module.init()
        return 6, 0

    def _quit(self) -> None:
        self.has_quit = True
        self._on_quit()
