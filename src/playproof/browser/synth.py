"""Playing synthesised effects through Web Audio. Where there is none, they are silent."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from playproof.browser.interruptions import on_return
from playproof.core.theatre import Tone

_ATTACK_S = 0.008
_RELEASE = 4  # A held note takes this many times as long to die away as it took to swell.
_SILENCE = 0.0001  # An exponential ramp cannot reach zero.
_REST_AFTER_MS = 10_000
_WAKING_MS = 500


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
        level.linearRampToValueAtTime(tone.gain, start + (tone.swell_ms / 1000 or _ATTACK_S))
        if tone.swell_ms:
            level.setValueAtTime(tone.gain, end)
        gone = end + (tone.swell_ms * _RELEASE or tone.ms) / 1000
        level.exponentialRampToValueAtTime(_SILENCE, gone)
        oscillator.connect(envelope).connect(context.destination)
        oscillator.start(start)
        oscillator.stop(gone)


class Synth:
    """A running context costs CPU even when silent, so it rests until it is wanted."""

    def __init__(self) -> None:
        self.context: Any = None
        self._ignore = create_proxy(lambda _: None)
        self._on_quiet = create_proxy(self._rest)
        self._alarm = 0
        self._has_music = self._is_resting = False
        self._waking_until = 0.0
        on_return(self._wake)

    def unlock(self) -> None:
        """Call in every gesture: a context starts suspended, and a phone call suspends it again."""
        with suppress(JsException, AttributeError):
            if not self.context:
                self.context = js.AudioContext.new()
                self.context.onstatechange = create_proxy(self._note_state)
            self._wake()

    def note_music(self, is_playing: bool) -> None:
        if is_playing != self._has_music:
            self._has_music = is_playing
            self._stay_awake()

    def _note_state(self, _: object) -> None:
        # While it is "interrupted", something else has the speaker, and is left to finish.
        if self.context.state == "suspended" and not (self._is_resting or js.document.hidden):
            self._wake()

    def _wake(self) -> None:
        if self.context:
            self._stay_awake()
            if self.context.state != "running":
                self.context.resume().catch(self._ignore)

    def _stay_awake(self) -> None:
        """It ends a rest, but not an interruption."""
        if self._is_resting:
            self._is_resting = False
            self._waking_until = js.performance.now() + _WAKING_MS
            self.context.resume().catch(self._ignore)
        js.clearTimeout(self._alarm)
        self._alarm = js.setTimeout(self._on_quiet, _REST_AFTER_MS)

    def _rest(self) -> None:
        if self.context and self.context.state == "running" and not self._has_music:
            self._is_resting = True
            self.context.suspend().catch(self._ignore)

    def play(self, tones: Sequence[Tone]) -> None:
        if not self.context:
            return
        self._stay_awake()
        # Notes scheduled on a suspended context would all sound together when it resumes.
        if self.context.state == "running" or js.performance.now() < self._waking_until:
            schedule(self.context, tones)
