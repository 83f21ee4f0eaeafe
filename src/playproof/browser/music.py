"""Loops of synthesised sound: rendered once off line, then played at a rate, through a filter."""

from collections.abc import Mapping
from typing import Any

import js

from playproof.browser.synth import schedule
from playproof.core.theatre import Loop, Mix

_SAMPLE_RATE = 44_100
_GLIDE_S = 0.12


def render(loop: Loop) -> Any:
    """A promise of the loop's samples."""
    context = js.OfflineAudioContext.new(1, loop.ms * _SAMPLE_RATE // 1000, _SAMPLE_RATE)
    schedule(context, loop.tones)
    return context.startRendering()


class Mixer:
    def __init__(self, context: Any, buffers: Mapping[str, Any]) -> None:
        self._context, self._buffers = context, buffers
        self._playing: dict[str, tuple[Any, Any]] = {}
        self._filter = context.createBiquadFilter()
        self._filter.frequency.value = context.sampleRate / 2
        self._filter.connect(context.destination)

    def _start(self, name: str, rate: float) -> None:
        source, level = self._context.createBufferSource(), self._context.createGain()
        source.buffer, source.loop = self._buffers[name], True
        source.playbackRate.value, level.gain.value = rate, 0
        source.connect(level).connect(self._filter)
        source.start()
        self._playing[name] = source, level

    def apply(self, mix: Mix) -> None:
        now = self._context.currentTime
        cutoff = mix.lowpass_hz or self._context.sampleRate / 2
        self._filter.frequency.setTargetAtTime(cutoff, now, _GLIDE_S)
        for name in mix.gains.keys() & self._buffers.keys() - self._playing.keys():
            self._start(name, mix.rate)
        for name, (source, level) in list(self._playing.items()):
            level.gain.setTargetAtTime(mix.gains.get(name, 0), now, _GLIDE_S)
            source.playbackRate.setTargetAtTime(mix.rate, now, _GLIDE_S)
            if name not in mix.gains:
                source.stop(now + 8 * _GLIDE_S)
                del self._playing[name]
