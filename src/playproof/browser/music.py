"""Loops of synthesised sound: rendered once off line, then played at a rate, through a filter."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import js

from playproof.browser.synth import schedule
from playproof.core.theatre import Loop, Mix

_SAMPLE_RATE = 44_100
_GLIDE_S = 0.12
_CROSSFADE_S = 0.5
_WOBBLE_HZ = 0.7


def render(loop: Loop) -> Any:
    """A promise of the loop's samples."""
    context = js.OfflineAudioContext.new(1, loop.ms * _SAMPLE_RATE // 1000, _SAMPLE_RATE)
    schedule(context, loop.tones)
    return context.startRendering()


class _Voice(NamedTuple):
    source: Any
    level: Any


class Mixer:
    def __init__(self, context: Any, buffers: Mapping[str, Any]) -> None:
        self._context, self._buffers = context, buffers
        self._playing: dict[str, _Voice] = {}
        self._filter = context.createBiquadFilter()
        self._filter.frequency.value = context.sampleRate / 2
        self._filter.connect(context.destination)
        wave, self._wobble = context.createOscillator(), context.createGain()
        wave.frequency.value, self._wobble.gain.value = _WOBBLE_HZ, 0
        wave.connect(self._wobble)
        wave.start()
        self._mix, self._since = Mix({}), 0.0
        self._places: dict[str, float] = {}
        """How far each tune has got, in seconds."""

    def _start(self, name: str, rate: float, now: float) -> None:
        source, level = self._context.createBufferSource(), self._context.createGain()
        source.buffer, source.loop = self._buffers[name], True
        source.playbackRate.value, level.gain.value = rate, 0
        self._wobble.connect(source.playbackRate)
        source.connect(level).connect(self._filter)
        source.start(now, self._places.get(name, 0) % source.buffer.duration)
        self._playing[name] = _Voice(source, level)

    def _hold_for(self, mix: Mix) -> Mix:
        """The last tune plays on until the next has been rendered."""
        old, new = self._mix.tune, mix.tune
        if not (old and new in mix.gains) or new in self._buffers:
            return mix
        gains = {old if name == new else name: gain for name, gain in mix.gains.items()}
        return mix._replace(gains=gains, tune=old)

    def apply(self, mix: Mix) -> None:
        now, before, mix = self._context.currentTime, self._mix, self._hold_for(mix)
        if before.tune in self._playing:
            played = (now - self._since) * before.rate
            self._places[before.tune] = self._places.get(before.tune, 0) + played
        self._mix, self._since = mix, now
        cutoff = mix.lowpass_hz or self._context.sampleRate / 2
        self._filter.frequency.setTargetAtTime(cutoff, now, _GLIDE_S)
        self._wobble.gain.setTargetAtTime(mix.wobble * mix.rate, now, _GLIDE_S)
        for name in mix.gains.keys() & self._buffers.keys() - self._playing.keys():
            self._start(name, mix.rate, now)
        is_handover = before.tune and mix.tune and before.tune != mix.tune
        glide = _CROSSFADE_S if is_handover else _GLIDE_S
        for name, (source, level) in list(self._playing.items()):
            level.gain.setTargetAtTime(mix.gains.get(name, 0), now, glide)
            source.playbackRate.setTargetAtTime(mix.rate, now, _GLIDE_S)
            if name not in mix.gains:
                source.stop(now + 8 * glide)
                del self._playing[name]
