"""Playing synthesised effects through Web Audio. Where there is none, they are silent."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from playproof.core.theatre import Tone

_ATTACK_S = 0.008
_SILENCE = 0.0001  # An exponential ramp cannot reach zero.


def schedule(context: Any, tones: Sequence[Tone]) -> None:
    now = context.currentTime
    for tone in tones:
        start = now + tone.at_ms / 1000
        end = start + tone.ms / 1000
        oscillator, envelope = context.createOscillator(), context.createGain()
        oscillator.type = tone.wave
        oscillator.frequency.setValueAtTime(tone.hz, start)
        if tone.to_hz:
            oscillator.frequency.exponentialRampToValueAtTime(tone.to_hz, end)
        level = envelope.gain
        level.setValueAtTime(0, start)
        level.linearRampToValueAtTime(tone.gain, start + _ATTACK_S)
        level.exponentialRampToValueAtTime(_SILENCE, end + tone.ms / 1000)
        oscillator.connect(envelope).connect(context.destination)
        oscillator.start(start)
        oscillator.stop(end + tone.ms / 1000)


class Synth:
    def __init__(self) -> None:
        self.context: Any = None
        self._ignore = create_proxy(lambda _: None)

    def unlock(self) -> None:
        """Call in every gesture: a context starts suspended, and a phone call suspends it again."""
        with suppress(JsException, AttributeError):
            self.context = self.context or js.AudioContext.new()
            if self.context.state != "running":
                self.context.resume().catch(self._ignore)

    def play(self, tones: Sequence[Tone]) -> None:
        # Notes scheduled on a suspended context would all sound together when it resumes.
        if self.context and self.context.state == "running":
            schedule(self.context, tones)
