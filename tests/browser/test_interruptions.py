"""Sound comes back. The tests stand in for a phone's system: it pauses, suspends and hides."""

from tests.browser.reader import Reader
from tests.browser.villager import Villager

# Whatever reaches the speaker passes an analyser, which keeps its last 0.7 s.
SYSTEM = """
navigator.audioSession = { type: 'auto' };
window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    window.context = this;
    this.ear = new AnalyserNode(this, { fftSize: 32768 });
    this.ear.connect(super.destination);
  }
  get destination() { return this.ear; }
  get state() { return this.isInterrupted ? 'interrupted' : super.state; }
  resume() { this.isInterrupted = false; return super.resume(); }
};
window.interrupt = () => { context.isInterrupted = true; return context.suspend(); };
window.hide = (value) => {
  Object.defineProperty(document, 'hidden', { value, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
};
window.isAudible = () => {
  const samples = new Float32Array(context.ear.fftSize);
  context.ear.getFloatTimeDomainData(samples);
  return context.state === 'running' && samples.some((sample) => Math.abs(sample) > 0.005);
};
"""
RUNNING = "context.state === 'running'"
UNSAID = "playproof.host.page._device.voice.unsaid()"


def test_a_word_that_the_system_cut_off_is_said_again(new_child, site):
    child = new_child(SYSTEM).open(f"{site}match3/?seed=3#fruit-1")
    page = child.page
    page.click("#mute")
    page.evaluate("speaker.defaultPlaybackRate = 0.07")
    child.start()
    assert page.evaluate("navigator.audioSession.type") == "playback"
    child.until(f"{UNSAID} === undefined")

    page.evaluate("speaker.pause(), interrupt()")
    assert page.evaluate(UNSAID) == "pear"  # So an answer now would not count as listening.
    page.evaluate("dispatchEvent(new Event('focus'))")
    assert child.heard() == ["pear"] * 2
    child.until(f"{RUNNING} && {UNSAID} === undefined")

    page.evaluate("speaker.pause()")
    page.click("#dialog h2")
    assert child.heard() == ["pear"] * 3

    page.evaluate("hide(true), speaker.defaultPlaybackRate = 4")
    assert page.evaluate("speaker.paused")
    page.evaluate("hide(false)")
    page.clock.run_for(500)
    child.until("heard.length === 4 && speaker.ended")
    page.click("#dialog h2")
    page.evaluate("dispatchEvent(new Event('focus'))")
    assert child.heard() == ["pear"] * 4


def test_the_poetry_games_effects_come_back_and_heed_the_silent_switch(new_child, site):
    child = new_child(SYSTEM)
    reader = Reader(child, f"{site}poetry/#level-1")
    page = reader.page
    page.click("#pinyin")
    child.until(RUNNING)
    page.evaluate("context.suspend()")
    child.until(RUNNING)

    page.evaluate("hide(true), interrupt()")
    page.evaluate("hide(false)")
    child.until(f"{RUNNING} && !isAudible()")
    page.click("#resume")
    reader.read()
    reader.choose(*reader.question.answers)
    child.until("isAudible()")
    assert page.evaluate("navigator.audioSession.type") == "auto"


def test_silent_audio_rests_and_the_key_that_wakes_it_is_heard(new_child, site):
    child = new_child(SYSTEM)
    reader = Reader(child, f"{site}poetry/#level-1")
    reader.page.click("#pinyin")
    child.until(RUNNING)
    reader.wait(11_000)
    child.until("context.state === 'suspended'")
    reader.page.wait_for_timeout(200)
    assert not reader.page.evaluate(RUNNING)
    reader.page.keyboard.press("1")
    child.until("isAudible()")


def test_the_villages_music_stops_while_hidden_and_comes_back_without_a_key(new_child, site):
    child = new_child(SYSTEM, hurried=False)
    villager = Villager(child, site).begin()
    villager.debug("day-1", "go-clinic")
    child.until("isAudible()")
    villager.page.evaluate("playproof.host.page._device._synth._rest()")
    villager.page.wait_for_timeout(200)
    assert villager.page.evaluate(RUNNING)  # Music gets no rest.
    villager.page.evaluate("hide(true)")
    child.until("!isAudible()")
    villager.page.evaluate("interrupt()")
    villager.page.evaluate("hide(false)")
    child.until("isAudible()")
