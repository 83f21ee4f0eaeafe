"""A child at a real browser. It knows only what the page shows and what it plays aloud."""

import re

from playproof.games.match3.rules.board import HOLE, LOCK, RAINBOW, ROCKET, Board
from playproof.games.match3.sentence_texts import sentence_texts
from playproof.games.match3.sentences import sentence_clip
from playproof.games.match3.words import vocabulary
from tests.soak import SOAK

EARS = """
window.heard = [];
window.starting = 0;
const clips = new WeakMap(), urls = new Map();
const blob = Response.prototype.blob, createObjectURL = URL.createObjectURL;
Response.prototype.blob = async function () {
  const made = await blob.call(this);
  clips.set(made, this.url);
  return made;
};
URL.createObjectURL = (made) => {
  const url = createObjectURL(made);
  urls.set(url, clips.get(made));
  return url;
};
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
  const clip = (urls.get(this.src) || this.src).match(/(speech|sentences)\\/.*/);
  const playing = play.call(this);
  window.speaker = this;
  starting++;
  playing.then(() => clip && heard.push(clip[0]), () => {}).finally(() => starting--);
  return playing;
};
"""
# A test taps faster than any child, and the page would take some of its taps for double ones.
_UNHURRIED_TAPS = """
let tappedAt = 0;
const pointerTime = { configurable: true, get: () => (tappedAt += 1000) };
Object.defineProperty(PointerEvent.prototype, 'timeStamp', pointerTime);
"""
REAL_TAPS = "delete PointerEvent.prototype.timeStamp"
NO_AUDIO = "for (const api of ['Audio', 'AudioContext', 'speechSynthesis']) delete window[api];"
_LOOK = """(selector) => [...document.querySelectorAll(selector)].map((tile) => ({
  picture: tile.firstChild?.style.backgroundImage ?? '',
  glows: tile.classList.contains('glow') }))"""
_CENTRE = """(id) => {
  const box = document.getElementById(id).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""
_LIFT_SHIELD = "document.querySelector('#dialog .shield')?.getAnimations()[0]?.finish()"
_PHASE_ONCE_SPEECH_HAS_STARTED = "starting === 0 && document.getElementById('board')?.dataset.phase"
_NOT_WORDS = {"": HOLE, "locked": LOCK, "idea-specials": ROCKET, "rainbow-ball": RAINBOW}
_WAITING_FOR_THE_CHILD = ("ready", "question", "offer", "won", "lost")


class Child:
    def __init__(self, page, hurried=False):
        """A hurried child winds the page's clock on instead of sitting through animations."""
        self.page = page
        self.hurried = hurried
        self.by_picture = {word.picture: word.word for word in vocabulary().words.values()}
        self.by_clip = {word.clip: word.word for word in vocabulary().words.values()}
        for level, texts in sentence_texts().items():
            self.by_clip |= {sentence_clip(level, word): word for word in texts}
        page.add_init_script(EARS + _UNHURRIED_TAPS)
        if hurried:
            page.clock.install()

    def open(self, address):
        self.page.goto(address)
        self.page.locator("#splash:not(.failed)").wait_for(state="hidden", timeout=90_000)
        assert not self.page.is_visible("#splash"), self.page.inner_text("#splash")
        return self

    def start(self):
        self.page.click("#start")
        self.page.wait_for_selector("#board")
        while self.page.evaluate("!!document.getElementById('learnt')"):
            self.page.evaluate(_LIFT_SHIELD)
            self.page.click("#learnt")
        return self.wait()

    @property
    def phase(self):
        return self.page.get_attribute("#board", "data-phase")

    @property
    def moves_left(self):
        return int(self.page.inner_text("#moves-left"))

    def until(self, expression):
        for _ in range(1500):
            if value := self.page.evaluate(expression):
                return value
            self.page.wait_for_timeout(20)
        raise AssertionError(f"never true: {expression}")

    def wait(self):
        """Wait until the game wants something of the child, and return what."""
        for _ in range(1000):
            phase = self.until(_PHASE_ONCE_SPEECH_HAS_STARTED)
            if phase in _WAITING_FOR_THE_CHILD:
                return phase
            if self.hurried:
                self.page.clock.run_for(400)
            else:
                self.page.wait_for_timeout(40)
        raise AssertionError(f"stuck in {self.phase}")

    def heard(self):
        (clips,) = self.until("starting === 0 && [heard]")
        return [self.by_clip[clip] for clip in clips]

    def _look(self, selector):
        """Each tile's word (or its kind, if it has none), and the word that the child is after."""
        tiles = self.page.evaluate(_LOOK, selector)
        names = ["".join(re.findall(r"pictures/(.*)\.svg", tile["picture"])) for tile in tiles]
        words = [self.by_picture.get(name) or _NOT_WORDS.get(name, LOCK) for name in names]
        glowing = [word for word, tile in zip(words, tiles, strict=True) if tile["glows"]]
        return words, (glowing or self.heard()[-1:] or [None])[0]

    def right_option(self):
        words, wanted = self._look(".option")
        return words.index(wanted)

    def board(self):
        """The board, and the kind of tile that is wanted."""
        words, wanted = self._look("#tiles > *")
        kinds = sorted(word for word in {*words, wanted} if isinstance(word, str))
        cells = bytes(kinds.index(word) if word in kinds else word for word in words)
        return Board(cells), kinds.index(wanted)

    def wrong_swap(self):
        board, wanted = self.board()
        return next(swap for swap in board.swaps() if swap not in board.swaps(wanted))

    def centre(self, cell):
        return self.page.evaluate(_CENTRE, f"cell-{cell}")

    def look_at_question(self):
        """A new question takes no tap at first. CSS times that, so the page's clock does not."""
        if self.hurried:
            self.page.evaluate(_LIFT_SHIELD)

    def play_on(self, hands):
        """Play to the end as one who listens and opens a lock when stuck."""
        while (phase := self.wait()) not in ("won", "lost"):
            self.take_turn(phase, hands)
        return phase

    def can_play(self, hands):
        """Whether an order gets filled; in the long form, whether the level is won."""
        if SOAK:
            return self.play_on(hands) == "won"
        for _ in range(24):  # An order may have no match for many turns, and a lock takes two.
            self.take_turn(self.wait(), hands)
            if self.wait() == "ready" and "订单 1 /" not in self.page.inner_text("#app"):
                return True
        return False

    def take_turn(self, phase, hands):
        if phase == "question":
            hands.answer(self.right_option())
        elif phase == "offer":
            self.page.click("#continue")
        else:
            board, wanted = self.board()
            if swaps := [each for each in board.swaps(wanted) if not {*each} & {*board.specials()}]:
                hands.swap(*swaps[0])
            elif to_tap := board.specials() or board.locks():
                hands.touch(to_tap[0])
            else:
                hands.swap(*board.swaps()[0])


class Clicks:
    def __init__(self, child):
        self.child = child
        self.page = child.page

    def answer(self, option):
        self.child.look_at_question()
        self.page.click(f"#option-{option}")

    def touch(self, cell):
        self.page.mouse.click(*self.child.centre(cell))

    def swap(self, a, b):
        self.touch(a)
        self.touch(b)


class Drags(Clicks):
    def swap(self, a, b):
        start, end = self.child.centre(a), self.child.centre(b)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=4)
        self.page.mouse.up()


class Fingers(Clicks):
    """Real touch events. It taps with a wobble, and swipes to swap."""

    def _stroke(self, start, end):
        session = self.page.context.new_cdp_session(self.page)
        for kind, points in (("Start", [start]), ("Move", [end]), ("End", [])):
            touches = [{"x": x, "y": y} for x, y in points]
            session.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches}
            )
        session.detach()

    def answer(self, option):
        self.child.look_at_question()
        self.page.tap(f"#option-{option}")

    def touch(self, cell):
        x, y = self.child.centre(cell)
        self._stroke((x, y), (x + 7, y + 5))

    def swap(self, a, b):
        self._stroke(self.child.centre(b), self.child.centre(a))


class Keys(Clicks):
    def answer(self, option):
        self.page.keyboard.press(str(option + 1))

    def touch(self, cell, key="Space"):
        self.page.keyboard.press("ArrowUp")  # The cursor shows once a key is used.
        cursor = self.page.get_attribute("#tiles", "aria-activedescendant")
        row, column = divmod(int(cursor.removeprefix("cell-")), 8)
        down, right = cell // 8 - row, cell % 8 - column
        for arrow, times in (("Down", down), ("Up", -down), ("Right", right), ("Left", -right)):
            for _ in range(times):
                self.page.keyboard.press(f"Arrow{arrow}")
        self.page.keyboard.press(key)

    def swap(self, a, b):
        self.touch(a)
        self.touch(b, "Enter")
