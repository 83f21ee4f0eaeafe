"""Someone who plays at random in a real browser for a long time, and what the page then holds."""

import json
from random import Random

from tests.endurance.monkey import KEYS, ROUTES, SAVES

_SIZES = [(320, 568), (375, 667), (667, 375), (768, 1024), (1280, 720)]
_NAMED_KEYS = {"enter": "Enter", "escape": "Escape", "backspace": "Backspace", "tab": "Tab"}
_NAMED_KEYS |= {f"arrow{way.lower()}": f"Arrow{way}" for way in ("Up", "Down", "Left", "Right")}
_WALKING = [*"wasdeeeef"]
# The sound stays on, or one early tap could keep audio nodes out of the whole run.
_KEYS = [key for key in KEYS if key != "m"]
_SAVES = {key: text.replace('"muted":true', '"muted":false') for key, text in SAVES.items()}

_SETUP = f"""
Object.assign(localStorage, {json.dumps(_SAVES)});
window.sounds = 0;
AudioContext.prototype.createGain = function () {{
  sounds++;
  return BaseAudioContext.prototype.createGain.call(this);
}};
// Leaving the page would free whatever it had leaked.
addEventListener("click", (event) => {{
  if (event.target.closest("a:not([href^='#'])")) event.preventDefault();
}}, true);
"""
# Playwright keeps each of its pages visible, so the page is told what a browser would tell it.
_SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  dispatchEvent(new Event(hidden ? "blur" : "focus"));
  document.dispatchEvent(new Event("visibilitychange"));
}"""
_AIM = """([kind, which]) => {
  const groups = {};
  for (const control of document.querySelectorAll("#app :is([data-tap], a[href^='#'])")) {
    if (control.matches(":disabled, [data-tap='mute'], [data-tap='switch sound']")) continue;
    if (control.closest("[inert]") || !control.checkVisibility()) continue;
    (groups[control.dataset.tap?.split(" ")[0]] ??= []).push(control);
  }
  const pick = (list, share) => list[Math.floor(share * list.length)];
  const control = pick(pick(Object.values(groups), kind) ?? [document.body], which);
  control.scrollIntoView({ block: "nearest" });
  const box = control.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""
# A run keeps its actions on purpose, as its replay.
_COUNT = """
import gc
from playproof.core.messages import Action
gc.collect()
sum(not issubclass(type(each), Action) for each in gc.get_objects())
"""
_IN_PYTHON = """(count) => {
  const { pyodide } = playproof;
  return {
    python_objects: pyodide.runPython(count),
    wasm_bytes: pyodide._module.HEAPU8.length,
  };
}"""
_METRICS = {
    "js_heap_bytes": "JSHeapUsedSize",
    "dom_nodes": "Nodes",
    "listeners": "JSEventListeners",
    "audio_nodes": "AudioHandlers",
}


class Runner:
    def __init__(self, context, site, game, seed):
        self.game, self.inputs, self.errors = game, 0, []
        self._random = Random(f"{game} {seed}")
        self._held = None
        self._is_hidden = False
        self.page = page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.message))
        page.on("console", lambda line: line.type != "error" or self.errors.append(line.text))
        page.add_init_script(_SETUP)
        page.goto(f"{site}{game}/?seed={seed}")
        page.locator("#splash").wait_for(state="hidden", timeout=120_000)
        self._tools = context.new_cdp_session(page)
        self._tools.send("Performance.enable")

    @property
    def sounds(self):
        return self.page.evaluate("sounds")

    def _aim(self):
        return self.page.evaluate(_AIM, [self._random.random(), self._random.random()])

    def _tap(self):
        self._random.choice((self.page.touchscreen.tap, self.page.mouse.click))(*self._aim())

    def _tap_anywhere(self):
        size = self.page.viewport_size
        self.page.mouse.click(*(self._random.randrange(size[side]) for side in ("width", "height")))

    def _drag(self):
        mouse, (x, y) = self.page.mouse, self._aim()
        mouse.move(x, y)
        mouse.down()
        mouse.move(x + self._random.randint(-80, 80), y + self._random.randint(-80, 80))
        mouse.up()

    def _let_go(self):
        if self._held:
            self.page.keyboard.up(self._held)
            self._held = None

    def _press(self):
        """It stays down until the next input, so that the villager walks."""
        is_walking = self.game == "village" and self._random.random() < 0.8
        key = self._random.choice(_WALKING if is_walking else _KEYS)
        self._held = _NAMED_KEYS.get(key, key)
        self.page.keyboard.down(self._held)

    def _resize(self):
        width, height = self._random.choice(_SIZES)
        self.page.set_viewport_size({"width": width, "height": height})

    def _switch_tabs(self):
        self._is_hidden = not self._is_hidden
        self.page.evaluate(_SET_HIDDEN, self._is_hidden)

    def _visit(self, route=None):
        route = self._random.choice(ROUTES[self.game]) if route is None else route
        self.page.evaluate("(route) => { location.hash = route; }", route)

    def step(self):
        self._let_go()
        self.inputs += 1
        habits = {
            self._tap: 20 if self.game == "village" else 55,
            self._press: 70 if self.game == "village" else 20,
            self._drag: 10,
            self._tap_anywhere: 5,
            self._resize: 4,
            self._switch_tabs: 3,
            self._visit: 2,
        }
        (habit,) = self._random.choices(list(habits), list(habits.values()))
        (self._switch_tabs if self._is_hidden else habit)()

    def measure(self):
        """After collection. A learning game is on its first screen; the village has no way back."""
        self._let_go()
        if self._is_hidden:
            self._switch_tabs()
        self._visit("")
        self.page.wait_for_timeout(100)
        for _ in range(2):  # Out of choosing an avatar, and then out of choosing a child.
            if self.page.evaluate("Boolean(document.getElementById('children'))"):
                self.page.keyboard.press("Escape")
        # Each collector frees proxies that hold the other's objects.
        for _ in range(2):
            held = self.page.evaluate(_IN_PYTHON, _COUNT)
            self._tools.send("HeapProfiler.collectGarbage")
        metrics = self._tools.send("Performance.getMetrics")["metrics"]
        values = {each["name"]: int(each["value"]) for each in metrics}
        return held | {gauge: values[name] for gauge, name in _METRICS.items()}
