"""The music as samples: what the page asks for, through its own mixer, rendered off line."""

import base64
import json
from itertools import combinations

import numpy as np
import pytest

from playproof import Press, Wait
from playproof.core.theatre import Mix
from playproof.games.village.rules.numbers import FADE_FROM_S, SMILE_S
from playproof.games.village.ui.arrangements import ARRANGEMENTS
from playproof.games.village.ui.notation import hz
from playproof.games.village.ui.score import EFFECTS, QUAVER_MS, loops
from playproof.games.village.ui.sound import mix_of
from tests.browser.child import Child
from tests.browser.villager import Villager
from tests.games.village.rules.test_days import smiling
from tests.games.village.scenes import Run

pytestmark = pytest.mark.slow

RATE = 44_100
LOOPS = {"on": loops()["on"], **{name: make() for name, make in ARRANGEMENTS.items()}}
PLACES = {"on": {"go": "field"}, "dusk": {"time": "dusk"}}
STUDIO = """
import json
from functools import partial

import js
from pyodide.ffi import create_proxy
from playproof.browser.music import Mixer, render
from playproof.browser.synth import schedule
from playproof.core.theatre import Mix
from playproof.games.village.ui import arrangements, score

class Timed:
    "An off-line context whose clock can be set, so that a whole scene is cued in advance."
    def __init__(self, context):
        self.context, self.currentTime = context, 0
    def __getattr__(self, name):
        return getattr(self.context, name)

def record(cues, seconds):
    context = Timed(js.OfflineAudioContext.new(1, int(seconds * 44_100), 44_100))
    ready = dict(buffers)
    mixer = Mixer(context, ready)
    for context.currentTime, kind, cue in json.loads(cues):
        if kind == "mix":
            mixer.apply(Mix(*cue))
        elif kind == "effect":
            schedule(context, score.EFFECTS[cue])
        elif kind == "unrendered":
            del ready[cue]
        else:
            ready[cue] = buffers[cue]
    return context.startRendering()

buffers = {}
every = score.loops() | {name: make() for name, make in arrangements.ARRANGEMENTS.items()}
for name, loop in every.items():
    render(loop).then(partial(buffers.__setitem__, name))
js.record = create_proxy(record)
js.isRendered = create_proxy(lambda: len(buffers) == len(every))
"""
SPEAKERS = """
window.playing = new Set();
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...when) {
  playing.add(this);
  this.addEventListener('ended', () => playing.delete(this));
  start.apply(this, when);
};
"""
RECORD = """async ([cues, seconds]) => {
  const samples = (await record(cues, seconds)).getChannelData(0), reader = new FileReader();
  await new Promise((done) => { reader.onload = done; reader.readAsDataURL(new Blob([samples])); });
  return reader.result.split(',')[1];
}"""


@pytest.fixture(scope="module")
def record(chromium, site):
    page = Villager(Child(chromium.new_page(), False), site).page
    page.evaluate("code => playproof.pyodide.runPython(code)", STUDIO)
    page.wait_for_function("() => isRendered()", timeout=120_000)

    def samples(seconds, *cues):
        encoded = page.evaluate(RECORD, [json.dumps(cues), seconds])
        return np.frombuffer(base64.b64decode(encoded), np.float32).astype(float)

    yield samples
    page.close()


@pytest.fixture(scope="module")
def tunes(record):
    """Each alone, once through."""
    return {name: record(it.ms / 1000, (0, "mix", Mix({name: 1}))) for name, it in LOOPS.items()}


def mix_at(tune, happiness=10):
    mix = mix_of(Run(day=1, happiness=happiness, **PLACES.get(tune, {"go": tune})).view)
    assert mix.tune == tune
    return mix


def part(samples, start_s, length_s):
    return samples[round(start_s * RATE) :][: round(length_s * RATE)]


def strength(samples, frequency, start_s, length_s=0.25):
    window = part(samples, start_s, length_s)
    turns = np.exp(-2j * np.pi * frequency / RATE * np.arange(len(window)))
    return abs(window * np.hanning(len(window)) @ turns) / len(window)


def spectra(samples, size=4096):
    """The frequencies, and the power at each in every stretch of `size` samples."""
    frames = np.lib.stride_tricks.sliding_window_view(samples, size)[:: size // 2]
    return np.fft.rfftfreq(size, 1 / RATE), abs(np.fft.rfft(frames * np.hanning(size))) ** 2


def decibels(power):
    return 10 * np.log10(power + 1e-20)


def loudness(samples):
    """A-weighted, since a bass note has far more power than it has loudness."""
    frequencies, powers = spectra(samples)
    f2 = frequencies**2
    weight = f2**2 / (f2 + 20.6**2) / (f2 + 12194**2) * 12194**2
    weight /= np.sqrt((f2 + 107.7**2) * (f2 + 737.9**2))
    return decibels(powers.mean(0) @ weight**2)


def likeness(a, b):
    return np.corrcoef(a, b)[0, 1]


def pitches(samples):
    """How much of each semitone it has, from A1 up."""
    frequencies, powers = spectra(samples, 16_384)
    return (
        np.histogram(frequencies, 55 * 2 ** ((np.arange(85) - 0.5) / 12), weights=powers.mean(0))[0]
        ** 0.5
    )


def test_each_stage_has_its_rate_its_filter_and_its_birds(record):
    # The third note, an A, with its fifteenth harmonic far above both filters.
    note, brightness, birds = hz("A5"), {}, {}
    for happiness, rate in {10: 1, 40: 1, 70: 0.96, 90: 0.91, 100: 0.84}.items():
        samples = record(3, (0, "mix", mix_at("on", happiness)._replace(wobble=0)))
        start = 4 * QUAVER_MS / 1000 / rate + 0.02
        heard = max(range(80, 103), key=lambda share: strength(samples, note * share / 100, start))
        assert heard == round(rate * 100)
        overtone = strength(samples, 15 * note * rate, start)
        brightness[happiness] = overtone / strength(samples, note * rate, start)
        birds[happiness] = strength(samples, 3000 * rate, 0.41 / rate, 0.06)
    # Resampling alone dulls the overtone a little, so the filters are held against S2.
    assert brightness[70] > 0.6 * brightness[10]
    assert 0.25 < brightness[90] / brightness[70] < 0.5
    assert 0.05 < brightness[100] / brightness[70] < 0.12
    assert birds[100] * 5 < min(birds[level] for level in (10, 40, 70, 90))


def test_the_arrangements_are_level_with_each_other(tunes):
    levels = {name: loudness(samples) for name, samples in tunes.items()}
    assert max(levels.values()) - min(levels.values()) < 2, levels


def test_the_arrangements_differ_in_length_in_pitch_and_in_rhythm(tunes):
    def onsets(samples):
        return np.diff(spectra(part(samples, 0, 17), 2048)[1] ** 0.5, axis=0).clip(0).sum(1)

    for a, b in combinations(tunes, 2):
        assert abs(len(tunes[a]) - len(tunes[b])) > 2 * RATE
        assert likeness(pitches(tunes[a]), pitches(tunes[b])) < 0.8, (a, b)
        assert likeness(onsets(tunes[a]), onsets(tunes[b])) < 0.3, (a, b)


@pytest.mark.parametrize("name", ARRANGEMENTS)
def test_an_arrangement_has_died_away_where_it_begins_again(tunes, name):
    assert abs(tunes[name][-RATE // 100 :]).max() < 0.02 * abs(tunes[name]).max()


@pytest.mark.parametrize("name", LOOPS)
def test_every_arrangement_sags_and_wavers_in_the_last_stage(record, tunes, name):
    def spectrum(samples):
        frequencies, powers = spectra(samples, 32_768)
        return frequencies, powers.mean(0) ** 0.5

    mix = mix_at(name, 100)
    frequencies, healthy = spectrum(part(tunes[name], 0, 8 * mix.rate))
    wavering, steady = (
        spectrum(record(8, (0, "mix", each)))[1] for each in (mix, mix._replace(wobble=0))
    )

    def fit(share):
        return likeness(np.interp(frequencies * 100 / share, frequencies, healthy), wavering)

    assert abs(max(range(75, 106), key=fit) - 84) <= 1
    # A wavering note spreads its power over the frequencies beside it.
    tune = frequencies > 300
    assert (wavering[tune] ** 4).sum() < 0.7 * (steady[tune] ** 4).sum()


def test_no_effect_clips_or_is_lost_in_any_arrangement(record, tunes):
    """An effect is heard if some third of an octave has more of it than of the music."""

    def bands(samples):
        frequencies, powers = spectra(samples)
        edges = 180 * 2 ** (np.arange(16) / 3)
        return np.add.reduceat(powers, np.searchsorted(frequencies, edges), axis=1)[:, :-1]

    weather = record(7, (0, "mix", Mix({"birds": 1, "rain": 1})))
    music = {name: each + np.resize(weather, len(each)) for name, each in tunes.items()}
    # The music is louder than this in a band for only a tenth of the time.
    usual = {name: np.percentile(bands(each), 90, axis=0) for name, each in music.items()}
    margins = {}
    for effect in EFFECTS:
        alone = record(4, (0.1, "effect", effect))
        for name, samples in music.items():
            assert abs(alone).max() + abs(samples).max() < 0.9, (effect, name)
            margins[effect, name] = decibels((bands(alone).max(0) / usual[name]).max())
    assert {pair: margin for pair, margin in margins.items() if margin < 6} == {}


def test_a_change_of_place_is_a_crossfade_and_a_tune_goes_on_where_it_was_left(record, tunes):
    dusk, lake = Mix({"dusk": 1}, tune="dusk"), Mix({"lake": 1}, tune="lake")
    samples = record(17, (0, "mix", dusk), (4, "mix", lake), (10, "mix", dusk))

    def shares(start):
        """How much of each tune there is, by least squares."""
        both = [part(tunes["dusk"], start, 0.2), part(tunes["lake"], start - 4, 0.2)]
        return np.linalg.lstsq(np.transpose(both), part(samples, start, 0.2), rcond=None)[0]

    going, coming = np.transpose([shares(start) for start in (4, 4.5, 5, 7)])
    assert going[0] > 0.7 and 0.2 < going[1] < 0.5 and going[-1] < 0.01 and coming[-1] > 0.99
    assert np.allclose((going + coming)[1:], 1, atol=0.1)
    assert likeness(part(samples, 14, 3), part(tunes["dusk"], 8, 3)) > 0.99


def test_the_last_tune_plays_on_until_the_next_is_rendered(record, tunes):
    dusk, lake = Mix({"dusk": 1}, tune="dusk"), Mix({"lake": 1}, tune="lake")
    waiting = (0, "unrendered", "lake"), (0, "mix", dusk), (1, "mix", lake)
    samples = record(8, *waiting, (3, "rendered", "lake"), (3, "mix", lake))
    assert np.allclose(part(samples, 2, 1), part(tunes["dusk"], 2, 1), atol=1e-3)
    assert likeness(part(samples, 6, 2), part(tunes["lake"], 3, 2)) > 0.99


def test_day_sixs_smile_fades_every_sound_to_nothing_in_its_last_twenty_seconds(record):
    run = smiling()
    run.act(Press("e"))
    cues = []
    for second in range(SMILE_S):
        cues.append((second, "mix", mix_of(run.view)))
        run.act(Wait(1000))
    assert "rain" in cues[0][2].gains
    faded = record(SMILE_S + 2, *cues, (SMILE_S, "mix", mix_of(run.view)))
    whole = record(SMILE_S, cues[0])
    shares = [
        part(faded, second + 0.5, 0.5).std() / part(whole, second + 0.5, 0.5).std()
        for second in range(SMILE_S)
    ]
    wanted = np.interp(range(SMILE_S), (FADE_FROM_S, SMILE_S), (1, 0))
    assert np.allclose(shares, wanted, atol=0.01)
    assert abs(part(faded, SMILE_S + 1, 1)).max() == 0


def test_in_play_the_lakes_arrangement_takes_over_from_the_song(new_child, site):
    villager = Villager(new_child(SPEAKERS, hurried=False), site).begin()
    for place, tune in (("field", "on"), ("lake", "lake")):
        villager.debug(f"go-{place}")
        is_playing = (
            "(ms) => [...playing].some((it) => Math.abs(it.buffer.duration - ms / 1000) < 0.01)"
        )
        villager.page.wait_for_function(is_playing, arg=LOOPS[tune].ms, polling=100)
    # The birds sing on beside it.
    villager.page.wait_for_function("() => playing.size === 2", polling=100)
