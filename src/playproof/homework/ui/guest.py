"""A game's own screens inside the homework page, so that Python starts once for both games.

A game names its files from its own folder. Here they get that folder in front.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, cast

from playproof.core.page import Device, Group, Layers, Voice
from playproof.learning.evidence import Answer, Sign
from playproof.learning.learner import Learner

# Text that a user wrote has its quotation marks and angle brackets escaped, so none of it matches.
_ADDRESS = re.compile(r'( src="| href="| style="[^"]*url\(|<style[^<]*url\()(?!#|data:)')


def beside(game: str, path: str) -> str:
    return path and f"../{game}/{path}"


@lru_cache(maxsize=512)
def _rebased(game: str, html: str) -> str:
    return _ADDRESS.sub(rf"\1../{game}/", html)


def rebased(game: str, layers: Layers) -> Layers:
    return {
        key: Group(_rebased(game, each.empty), [_rebased(game, e) for e in each.children])
        if isinstance(each, Group)
        else _rebased(game, each)
        for key, each in layers.items()
    }


class _Voice:
    def __init__(self, game: str, voice: Voice) -> None:
        self._game, self._voice = game, voice
        self.unsaid, self.hush = voice.unsaid, voice.hush

    def preload(self, clips: Sequence[str]) -> None:
        self._voice.preload([beside(self._game, clip) for clip in clips])

    def say(self, word: str, clip: str, *, restart: bool, fallback: str = "") -> None:
        clip, fallback = beside(self._game, clip), beside(self._game, fallback)
        self._voice.say(word, clip, restart=restart, fallback=fallback)


class _Device:
    def __init__(self, game: str, device: Device) -> None:
        self._game, self._device, self.voice = game, device, _Voice(game, device.voice)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._device, name)

    def prefetch(self, paths: Sequence[str]) -> None:
        self._device.prefetch([beside(self._game, path) for path in paths])


def device_for(game: str, device: Device) -> Device:
    return cast("Device", _Device(game, device))


class Overheard(Learner):
    """Homework goes into the child's journal like any play, and each answer to `listener` too."""

    listener: Callable[[Answer], None] | None = None

    def note(self, signs: Iterable[Sign], *, in_review: bool = False) -> None:
        for sign in (signs := list(signs)):
            if self.listener and isinstance(sign, Answer):
                self.listener(sign)
        super().note(signs, in_review=in_review)
