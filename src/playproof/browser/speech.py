"""Saying a word: the shipped clip, or else the device's voice, or else a report of failure.

Clips play through one `<audio>` element. iOS mutes Web Audio with its silent switch but not this,
and lets an element play by itself only once a gesture has started it.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from playproof.browser.interruptions import on_return

_START_WITHIN_MS = 2_500
_ARRIVE_WITHIN_MS = 15_000
"""How much longer a clip that is still downloading is waited for, if no voice can stand in."""
_NETWORK_LOADING = 2
_VOICE_RATE = 0.85
_NO_VOICE = object()
# Apple's devices list joke voices among these, and in alphabetical order.
_PLAIN_VOICES = ("Samantha", "Alex", "Ava", "Daniel", "Karen", "Microsoft", "Google")
# A missing API shows as an AttributeError.
_FAILURES = (JsException, AttributeError)
# Two samples of silence, to start the element with.
_SILENCE = "data:audio/wav;base64,UklGRigAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQQAAAAAAAAA"


def _merit(voice: Any) -> tuple[bool, bool, bool]:
    return voice.name.startswith(_PLAIN_VOICES), voice.default, voice.lang.upper().endswith("US")


def _english_voice() -> Any:
    """The best English voice that runs on the device; a remote one would send the word away."""
    voices = [
        voice
        for voice in js.speechSynthesis.getVoices()
        if voice.localService and voice.lang.lower().startswith("en")
    ]
    return max(voices, key=_merit, default=None)


def _outrank_silent_switch() -> None:
    """Asked only by a page that speaks, since it also stops another app's music."""
    with suppress(*_FAILURES):
        js.navigator.audioSession.type = "playback"


class Speech:
    def __init__(self, on_failure: Callable[[str], object]) -> None:
        self._on_failure = on_failure
        self._audio: Any = None
        self._unlocked = False
        self._loaded: dict[str, str] = {}
        self._spared: list[str] = []
        self._word: str | None = None
        self._fallback = ""
        self._has_begun = self._is_repeat = False
        self._started_clip: str | None = None
        self._attempt: object = None
        """The clip's promise or the utterance that is being waited for."""
        self._deadline = 0
        self._is_slow = self._is_last_try = self._is_link_dead = False
        self._on_deadline = create_proxy(self._time_out)
        self._utterance: Any = None
        self._on_utterance = create_proxy(self._note_utterance)
        self._on_refusal = create_proxy(self._note_refusal)
        with suppress(*_FAILURES):
            self._audio = js.Audio.new()
        with suppress(*_FAILURES):
            js.speechSynthesis.getVoices()  # The list fills only some time after it is asked for.
        on_return(self._say_what_was_cut_off)

    def unlock(self) -> None:
        """Call in every gesture: not each one counts, such as the touch that ends a scroll."""
        self._say_what_was_cut_off()
        if self._unlocked or self._is_busy():
            return
        self._unlocked, self._started_clip = True, None
        with suppress(*_FAILURES):
            self._audio.src = _SILENCE
            self._audio.play().catch(self._on_refusal)
        with suppress(*_FAILURES):
            if _english_voice():
                js.speechSynthesis.speak(js.SpeechSynthesisUtterance.new(""))

    def _note_refusal(self, error: Any) -> None:
        if getattr(error, "name", None) == "NotAllowedError":
            self._unlocked = False

    def _is_cut_off(self) -> bool:
        """Whether the system has paused the clip: for a call, or as headphones came out."""
        return bool(self._started_clip and self._audio.paused and not self._audio.ended)

    def _say_what_was_cut_off(self) -> None:
        if self._word and self._started_clip and self._is_cut_off():
            self.say(self._word, self._started_clip, restart=True, fallback=self._fallback)

    def preload(self, clips: Sequence[str]) -> None:
        """Hold these clips in memory, and no others, so that a level needs no network."""
        # The element may still be reading its clip, so that one goes next time.
        urls = [*self._loaded.values(), *self._spared]
        self._spared = [url for url in urls if self._audio and self._audio.src == url]
        for url in urls:
            if url not in self._spared:
                js.URL.revokeObjectURL(url)
        self._loaded = {}
        with suppress(*_FAILURES):
            for clip in filter(None, clips):
                blob = js.fetch(clip).then(lambda response: response.ok and response.blob())
                blob.then(partial(self._hold, self._loaded, clip), lambda _: None)

    def _hold(self, loaded: dict[str, str], clip: str, blob: Any) -> None:
        if blob is not False and loaded is self._loaded:
            loaded[clip] = js.URL.createObjectURL(blob)

    def say(self, word: str, clip: str, *, restart: bool, fallback: str = "") -> None:
        if word == self._word and not restart and self._is_busy():
            return
        said_before = word == self._word and not self.unsaid()
        self.hush()
        self._word, self._fallback = word, fallback
        self._has_begun = self._is_repeat = said_before
        _outrank_silent_switch()
        # Start at once, while the gesture that asked for it still counts.
        self._play(word, clip)

    def _play(self, word: str, clip: str) -> None:
        with suppress(*_FAILURES):
            if clip:
                self._audio.src = self._loaded.get(clip, clip)
                self._wait_for(playing := self._audio.play())
                playing.then(lambda _: self._begin(playing, clip), partial(self._fail, playing))
                return
        self._speak(word)

    def _wait_for(self, attempt: object, ms: int = _START_WITHIN_MS) -> None:
        js.clearTimeout(self._deadline)
        self._attempt = attempt
        self._deadline = 0 if attempt is None else js.setTimeout(self._on_deadline, ms)

    def _begin(self, attempt: object, clip: str | None) -> None:
        if attempt is self._attempt:
            self._wait_for(None)
            self._has_begun, self._started_clip = True, clip
            self._is_link_dead &= not clip

    def _fail(self, attempt: object, error: Any) -> None:
        """A clip that fails gives way to its fallback, then the device's voice, then a report."""
        if attempt is not self._attempt or self._word is None:
            return
        was_the_voice = attempt is self._utterance or attempt is _NO_VOICE
        self._note_refusal(error)
        self._silence()
        if was_the_voice:
            self._wait_or_report(self._word)
        else:
            fallback, self._fallback = self._fallback, ""
            self._play(self._word, fallback)

    def _time_out(self) -> None:
        if self._attempt is not self._utterance and self._attempt is not _NO_VOICE:
            self._is_link_dead |= self._is_last_try
            self._is_slow = self._audio.networkState == _NETWORK_LOADING
        self._fail(self._attempt, None)

    def _wait_or_report(self, word: str) -> None:
        """Once a clip has not come at all, no other is waited for until one plays."""
        if not self._is_slow or self._is_last_try or self._is_link_dead:
            self._on_failure(word)
            return
        self._is_last_try, clip = True, self._audio.src
        self._wait_for(playing := self._audio.play(), _ARRIVE_WITHIN_MS)
        playing.then(lambda _: self._begin(playing, clip), partial(self._fail, playing))

    def unsaid(self) -> str | None:
        is_heard = self._is_repeat or (self._has_begun and not self._is_cut_off())
        return None if is_heard else self._word

    def hush(self) -> None:
        self._word, self._is_slow, self._is_last_try = None, False, False
        self._silence()

    def _silence(self) -> None:
        self._wait_for(None)
        self._started_clip = None
        with suppress(*_FAILURES):
            self._audio.pause()
        if self._utterance:
            self._utterance = None
            js.speechSynthesis.cancel()

    def _is_busy(self) -> bool:
        if self._attempt is not None:
            return True
        if self._utterance:
            return bool(js.speechSynthesis.speaking)
        return bool(self._audio) and not (self._audio.paused or self._audio.ended)

    def _speak(self, word: str) -> None:
        self._wait_for(_NO_VOICE, 0)  # The page hears of a failure after the input that caused it.
        with suppress(*_FAILURES):
            if voice := _english_voice():
                self._utterance = utterance = js.SpeechSynthesisUtterance.new(word)
                utterance.voice, utterance.lang, utterance.rate = voice, voice.lang, _VOICE_RATE
                utterance.onstart = utterance.onerror = self._on_utterance
                self._wait_for(utterance)
                js.speechSynthesis.speak(utterance)
                if js.speechSynthesis.paused:  # A pause by the system outlasts `cancel`.
                    js.speechSynthesis.resume()

    def _note_utterance(self, event: Any) -> None:
        if event.target == self._utterance and event.type == "start":
            self._begin(self._utterance, None)
        elif event.target == self._utterance:
            self._fail(self._utterance, None)
