"""Playing what the director calls for, and captioning it."""

from collections.abc import Sequence

from playproof.core.page import Device
from playproof.core.theatre import Mix, Tone
from playproof.games.village.rules.numbers import DAYS
from playproof.games.village.rules.view import Look, View
from playproof.games.village.ui.arrangements import ARRANGEMENTS
from playproof.games.village.ui.score import EFFECTS

_CAPTION_MS = 3_500
_WOBBLES = (0, 0, 0.003, 0.008, 0.016)
"""By stage. The filter takes little from a soft arrangement, but every one can go out of tune."""
_EFFECT_CAPTIONS = {
    "ding": "叮！做完了一件幸福小事",
    "bell": "当……当……黄昏的钟声",
    "pulse": "滴……滴……心电监护仪",
    "gulp": "咕咚",
    "stare": "很低的嗡嗡声",
    "step": "许多只脚，同时迈了一步",
    "tap": "语音开始播放",
}
_STAGE_CAPTIONS = {2: "村歌慢了下来", 3: "村歌又慢又闷", 4: "村歌走了调。鸟张着嘴，没有声音"}
_MUSIC_CAPTIONS = {"hum": "有人在哼村歌", "sparrow": "麻雀叫了一声", None: "音乐停了"}


def _tune_of(view: View) -> str | None:
    """The village song as it is played here and now. At the festival it is the anthem itself."""
    if view.look.music != "on":
        return None
    if view.look.is_dusk:
        return "on" if (view.day, view.map) == (DAYS, "plaza") else "dusk"
    return view.map if view.map in ARRANGEMENTS else "on"


def mix_of(view: View) -> Mix:
    look, tune = view.look, _tune_of(view)
    playing = [tune or look.music, "birds" if look.birdsong else "", "rain" if look.rain else ""]
    gains = {name: look.volume / 100 for name in playing if name and look.volume}
    return Mix(gains, look.rate / 100, look.lowpass_hz, _WOBBLES[look.stage], tune)


def _caption_of(before: Look, now: Look) -> str | None:
    if now.volume < before.volume:
        return "所有的声音都在远去" if now.volume else "一片寂静"
    if now.music != before.music and now.music in _MUSIC_CAPTIONS and now.volume:
        return _MUSIC_CAPTIONS[now.music]
    if now.rain and not before.rain:
        return "雨声"
    if now.music == "on" and now.stage != before.stage:
        return _STAGE_CAPTIONS.get(now.stage)
    return None


class Sound:
    def __init__(self, device: Device, look: Look) -> None:
        self._device, self._look = device, look
        self._mix: Mix | None = None
        self._rehearsed: set[str] = set()
        self._caption_ms = 0
        self.is_muted = False
        self.caption: str | None = None

    def _show(self, caption: str | None) -> None:
        if caption:
            self.caption, self._caption_ms = caption, _CAPTION_MS

    def _rehearse(self, tune: str | None) -> None:
        """An arrangement is rendered when it is first wanted, so that the start waits for none."""
        if tune and tune in ARRANGEMENTS and tune not in self._rehearsed:
            self._rehearsed.add(tune)
            self._device.soon(lambda: self._device.theatre.rehearse({tune: ARRANGEMENTS[tune]()}))

    def follow(self, view: View, *, is_hushed: bool) -> None:
        look = view.look
        self._show(_caption_of(self._look, look))
        self._look = look
        mix = Mix({}) if is_hushed or self.is_muted else mix_of(view)
        if mix != self._mix:
            self._mix = mix
            self._rehearse(mix.tune)
            self._device.theatre.mix(mix)

    def play(self, tones: Sequence[Tone]) -> None:
        if self._look.volume and not self.is_muted:
            share = self._look.volume / 100
            self._device.play([tone._replace(gain=tone.gain * share) for tone in tones])

    def effect(self, name: str) -> None:
        self.play(EFFECTS[name])
        if self._look.volume:
            self._show(_EFFECT_CAPTIONS.get(name))

    def elapse(self, ms: int) -> None:
        self._caption_ms -= ms
        if self._caption_ms <= 0:
            self.caption = None
