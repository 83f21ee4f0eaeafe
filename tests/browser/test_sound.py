"""Speech, its fallbacks, and the effects."""

import json

import pytest

from tests.browser.child import Clicks
from tests.browser.probes import python

VOICE = """
window.voiced = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, 'speechSynthesis', { value: {
  speaking: false,
  paused: true,
  resume() { this.paused = false; },
  cancel() {},
  getVoices: () => [
    { name: 'Tingting', lang: 'zh-CN', localService: true, default: true },
    { name: 'Google US English', lang: 'en-US', localService: false, default: false },
    { name: 'Albert', lang: 'en-US', localService: true, default: false },
    { name: 'Daniel', lang: 'en-GB', localService: true, default: false },
  ],
  speak(target) {
    if (!target.text) return;
    voiced.push([target.text, target.lang]);
    const type = window.voiceDoes;
    if (type !== 'nothing') queueMicrotask(() => target['on' + type]({ target, type }));
  },
}});
"""
RENDER_EFFECTS = """
import js, json
from playproof.browser.synth import schedule
from playproof.core.messages import Ended, Scored
from playproof.games.match3.rules import events as did
from playproof.games.match3.ui.effects import effect_of

def peak(event):
    context = js.OfflineAudioContext.new(1, 3 * 8000, 8000)
    schedule(context, effect_of(event))
    context.startRendering().then(measure)

def measure(buffer):
    samples = buffer.getChannelData(0).to_py()
    peaks.append((max(map(abs, samples)), max(map(abs, samples[-4000:]))))
    if len(peaks) == len(events):
        js.peaks = json.dumps(peaks)

events = [did.Swapped(0, 1), did.Bounced(0, 1), Scored(1, "order-1"), Ended(True), Ended(False)]
events += [did.Cleared((0,), cause, 0) for cause in ("line", "blast", "hammer")]
peaks = []
for event in events:
    peak(event)
"""


def without_clips(new_child, site, voice_does):
    child = new_child(f"{VOICE}; window.voiceDoes = '{voice_does}'", expect_errors=True)
    child.page.route("**/*.mp3", lambda route: route.fulfill(status=404))
    child.open(f"{site}match3/?seed=3#fruit-1").start()
    child.until("voiced.length")
    return child


def test_without_its_clip_a_word_is_said_by_an_english_voice_on_the_device(new_child, site):
    child = without_clips(new_child, site, "start")
    child.page.clock.run_for(6_000)
    assert child.page.evaluate("voiced") == [["pear", "en-GB"]]
    assert child.page.locator(".glow").count() == 0
    assert not child.page.evaluate("speechSynthesis.paused")


@pytest.mark.parametrize("voice_does", ["error", "nothing"])
def test_when_the_voice_fails_too_the_right_picture_glows(new_child, site, voice_does):
    child = without_clips(new_child, site, voice_does)
    child.page.locator(".option.glow").wait_for()
    assert child.page.get_attribute(".option.glow", "aria-label") == "梨，在发光"


def test_mashing_the_speaker_lets_the_word_finish_and_queues_nothing(new_child, site):
    child = new_child().open(f"{site}match3/?seed=3#fruit-1")
    child.start()
    child.until("speaker.ended")
    child.page.evaluate("speaker.defaultPlaybackRate = 0.07")
    for _ in range(6):
        child.page.clock.run_for(300)
        child.page.keyboard.press("s")
        child.heard()
    child.page.evaluate("speaker.playbackRate = 4")
    child.until("speaker.ended")
    assert child.heard() == ["pear", "pear"]


def test_effects_are_audible_and_short_and_the_mute_stops_them_but_not_speech(new_child, site):
    count_notes = """window.notes = 0;
      AudioContext.prototype.createOscillator = function () {
        notes++; return new OscillatorNode(this);
      };"""
    child = new_child(count_notes).open(f"{site}match3/?seed=3#fruit-1")
    page = child.page
    python(child, RENDER_EFFECTS)
    peaks = json.loads(child.until("window.peaks"))
    assert all(0.03 < loudest < 0.5 and tail == 0 for loudest, tail in peaks)

    child.take_turn(child.start(), Clicks(child))
    child.wait()
    assert page.evaluate("notes") > 0
    page.click("#mute")
    notes, heard = page.evaluate("notes"), child.heard()
    child.take_turn("ready", Clicks(child))
    child.wait()
    assert page.evaluate("notes") == notes and len(child.heard()) > len(heard)
    assert python(
        child, "json.loads(js.localStorage.getItem('playproof:/:child-1.match3'))['muted']"
    )


def test_an_order_is_a_sentence_that_its_echo_does_not_cut_off(new_child, site):
    child = new_child().open(f"{site}match3/?seed=3#farm-3")
    child.take_turn(child.start(), hands := Clicks(child))
    child.page.evaluate("speaker.defaultPlaybackRate = 0.07")
    assert child.wait() == "ready"
    board, wanted = child.board()
    hands.swap(*board.swaps(wanted)[0])
    assert child.wait() == "ready" and "订单 2 /" in child.page.inner_text("#app")
    folders = [clip.split("/")[0] for clip in child.page.evaluate("heard")]
    assert folders == ["speech", "speech", "sentences", "sentences"]  # No echo broke in.


@pytest.mark.parametrize("trouble", ["missing", "stalled"])
def test_without_its_sentence_an_order_is_the_clip_of_its_word(new_child, site, trouble):
    child, held = new_child(expect_errors=True), []
    answer = {"missing": lambda e: e.fulfill(status=404), "stalled": lambda e: held.append(e)}
    child.page.route("**/sentences/**", answer[trouble])
    child.open(f"{site}match3/?seed=3#farm-3")
    child.take_turn(child.start(), Clicks(child))
    child.page.clock.run_for(3_000)
    child.until("heard.length === 3")
    assert child.wait() == "ready" and child.can_play(Clicks(child))
    assert all(clip.startswith("speech/") for clip in child.page.evaluate("heard"))
    assert child.page.locator(".glow").count() == 0
    for route in held:
        route.abort()
