"""The headless host against the untouched library in Chromium: the same score and last frame."""

from random import Random

import pytest

from playproof.check.play.controls import GroupedButtons
from playproof.site.vendored import vendored
from tests.check.engines.targets import CRISP, link_to

# The library seeds its generators from Math.random as it loads, and is driven by these two clocks.
BEFORE = """(word) => {
  Math.random = () => (word + 0.5) / 0xffffffff;
  window.now = -1e9;
  performance.now = () => now;
  window.requestAnimationFrame = (next) => { window.nextFrame = next; };
  window.cloneDeep = structuredClone;
  window.sss = new Proxy({}, { get: () => () => {} });
  window.images = [];
  const create = document.createElement.bind(document);
  document.createElement = (tag) => {
    const made = create(tag);
    if (tag === "img") images.push(made);
    return made;
  };
}"""
LOADED = """(word) => {
  Math.random = () => (word = (word * 48271) % 2147483647) / 2147483647;
  window.init = (settings) => Object.assign(window, settings);
}"""
PLAY = """async ([inputs, buttons]) => {
  const theme = /dark|pixel|crt/i.test(window.options?.theme) ? "dark" : "simple";
  window.options = { ...window.options, theme, isSoundEnabled: false, isCapturing: false };
  window.title = window.description = "";
  onLoad();
  await new Promise((resolve) => setTimeout(resolve));
  const canvas = document.querySelector("canvas");
  canvas.style.cssText = `position:absolute;left:500px;top:500px;width:${canvas.width}px`;
  let before = [];
  for (const input of inputs) {
    while (images.some((image) => !image.complete)) await new Promise((go) => setTimeout(go));
    const held = buttons.filter((_, n) => Math.floor(input / 2 ** n) % 2);
    const along = (axis, size) => {
      const stop = held.findLast((name) => name.match(`^${axis}\\\\d`))?.slice(1);
      return 500 + (stop ? Math.floor(((stop - 0.5) / 12) * size) - size / 2 : 0);
    };
    const at = { pageX: along("x", canvas.width), pageY: along("y", canvas.height) };
    const send = (type, fields) => document.dispatchEvent(Object.assign(new Event(type), fields));
    send("mousemove", at);
    for (const code of buttons.filter((name) => !/^[xy]\\d/.test(name))) {
      if (held.includes(code) === before.includes(code)) continue;
      const device = code === "button" ? "mouse" : "key";
      send(device + (held.includes(code) ? "down" : "up"), { code, ...at });
    }
    before = held;
    now = Math.max(now, 0) + 100;
    nextFrame();
  }
  const pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
  return [score, [...pixels].filter((_, n) => n % 4 < 3)];
}"""


def both_ways(chromium, game, seed, most=400):
    """The score and last frame, headless and in the browser."""
    link = link_to(f"crisp:{game}")
    rng, hello = Random(seed), link.hello
    buttons = GroupedButtons(hello.buttons, hello.exclusive, hello.moves)
    spans = ([buttons.random(rng) * rng.randrange(2)] * rng.randint(1, 25) for _ in range(most))
    inputs = [held for span in spans for held in span][:most]
    link.reset(seed)
    quick = link.play(inputs)
    link.reset(seed, pictures=True)
    link.play(inputs)
    headless = sum(event.points for _, event in quick.events), link.picture().rgb
    link.close()

    word = (seed * 2654435761 + 1013904223) % 2147483646 + 1
    with chromium.new_page() as page:
        page.evaluate(BEFORE, word)
        page.add_script_tag(path=vendored("crisp-game-lib.js"))
        page.evaluate(LOADED, word)
        page.add_script_tag(path=game)
        score, rgb = page.evaluate(PLAY, [inputs[: quick.steps], link.hello.buttons])
    return headless, (pytest.approx(score), bytes(rgb))


@pytest.mark.parametrize("game", CRISP, ids=lambda path: path.stem)
def test_the_same_seed_and_inputs_give_the_same_score_and_last_frame(chromium, game):
    for seed in range(2):
        headless, real = both_ways(chromium, game, seed)
        assert headless[0] == real[0]
        assert sum(a != b for a, b in zip(headless[1], real[1], strict=True)) == 0
        assert len(set(real[1])) > 1
