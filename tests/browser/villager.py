"""Someone at Honey Village's keyboard, on a clock that moves only when they let it."""

from playproof import Press, Release, Wait
from tests.browser.probes import FOLDER

KEYS = {"up": "w", "left": "ArrowLeft", "down": "s", "right": "ArrowRight", "e": "e"}
_STOP_THE_CLOCK = """() => {
  const start = Math.ceil(performance.now());
  window.moment = 0;
  performance.now = () => start + moment;
  // Frames come only as time passes. Otherwise the same one is drawn sixty times a second.
  window.requestAnimationFrame = (callback) => { window.nextFrame = callback; };
}"""
_PASS = """(ms) => {
  for (; ms > 0; ms -= 250) {
    moment += Math.min(ms, 250);
    const frame = window.nextFrame;
    window.nextFrame = undefined;
    if (frame) frame(performance.now());
    else playproof.host.dispatch(undefined);
  }
}"""


class Villager:
    def __init__(self, child, site, query="?seed=0"):
        self.page = child.open(f"{site}village/{query}").page
        self.page.wait_for_selector("#agree")

    def begin(self, name="", instant=True):
        self.page.click("#agree")
        self.page.keyboard.insert_text(name)
        return self.start(instant)

    def start(self, instant=True):
        page = self.page
        if instant:
            page.click("#switch-instant")
        page.evaluate(_STOP_THE_CLOCK)
        page.click("#start")
        page.wait_for_selector("#card")
        return self

    def wait(self, ms):
        self.page.evaluate(_PASS, ms)

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def walk(self, button, ms):
        self.page.keyboard.down(KEYS[button])
        self.wait(ms)
        self.page.keyboard.up(KEYS[button])

    def perform(self, action):
        match action:
            case Wait(ms):
                self.wait(ms)
            case Press(button):
                self.page.keyboard.down(KEYS[button])
            case Release(button):
                self.page.keyboard.up(KEYS[button])

    def read_on(self, until):
        """Press E through a scene until a selector matches."""
        for _ in range(300):
            if self.has(until):
                return
            self.wait(400)
            if self.has("#dialogue") and not self.has(until):
                self.page.keyboard.press("e")
        raise AssertionError(f"{until} never showed")

    def debug(self, *controls):
        self.page.keyboard.press("`")
        for control in controls:
            self.page.click(f"#debug-{control}")
        self.page.keyboard.press("`")

    def picture(self, name):
        return self.page.screenshot(path=FOLDER / f"village-{name}.png", animations="disabled")
