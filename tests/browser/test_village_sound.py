"""The music as samples: the page's own mixer, rendered off line."""

import cmath
import math

import pytest

from playproof.games.village.ui.score import QUAVER_MS, hz
from tests.browser.villager import Villager

RATE = 44_100
RENDER = """
from functools import partial

import js
from pyodide.ffi import create_proxy
from playproof.browser.music import Mixer, render
from playproof.games.village.rules.actions import Debug
from playproof.games.village.spec import SPEC
from playproof.games.village.ui import score, sound

def samples(buffers, happiness, volume, done):
    game = SPEC.new(0, {})
    game.act(Debug("happiness", happiness))
    context = js.OfflineAudioContext.new(1, 3 * 44_100, 44_100)
    Mixer(context, buffers).apply(sound.mix_of(game.view().look._replace(volume=volume)))
    context.startRendering().then(lambda buffer: done(buffer.getChannelData(0)))

buffers = {}
for name, loop in score.loops().items():
    render(loop).then(partial(buffers.__setitem__, name))
js.samples = create_proxy(partial(samples, buffers))
js.isRendered = create_proxy(lambda: len(buffers) == len(score.loops()))
"""


def strength(samples, frequency, start_s, length_s=0.25):
    window = samples[int(start_s * RATE) : int((start_s + length_s) * RATE)]
    turn, size = -2j * math.pi * frequency / RATE, len(window)
    terms = (
        x * math.sin(math.pi * n / size) ** 2 * cmath.exp(turn * n) for n, x in enumerate(window)
    )
    return abs(sum(terms)) / size


@pytest.mark.slow
def test_each_stage_has_its_rate_its_filter_and_its_birds(new_child, site):
    page = Villager(new_child(hurried=False), site).page
    page.evaluate("code => playproof.pyodide.runPython(code)", RENDER)
    page.wait_for_function("() => isRendered()")

    def rendered(happiness, volume=100):
        render = "async (a) => [...await new Promise((done) => samples(...a, done))]"
        return page.evaluate(render, [str(happiness), volume])

    # The third note, an A, with its fifteenth harmonic far above both filters.
    note, brightness, birds = hz("A5"), {}, {}
    for happiness, rate in {10: 1, 40: 1, 70: 0.96, 90: 0.91, 100: 0.84}.items():
        samples, start = rendered(happiness), 4 * QUAVER_MS / 1000 / rate + 0.02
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

    full, half, none = (max(rendered(10, volume)) for volume in (100, 50, 0))
    assert 0.05 < full < 1 and half == pytest.approx(full / 2, rel=0.01) and none == 0
