"""A pupil at a real browser, who knows the poems and sees only what the page shows."""

import json

from playproof.games.poetry.proofreading import built_in_bank

KEY = "playproof:/:child-1.poetry"


def passed(levels, **more):
    """A script that leaves a save in which the first `levels` are passed, unless there is one."""
    best = {
        n: {"stars": 1 + n * 7 % 3, "score": 900 + n * 20, "ms": 1} for n in range(1, levels + 1)
    }
    save = json.dumps({"format": 2, "best": best, **more})
    return f"localStorage[{KEY!r}] ??= {save!r}"


class Reader:
    def __init__(self, child, address, touch=False):
        self.page = child.open(address).page
        self.press = self.page.tap if touch else self.page.click
        self.page.locator("#loading:not(:has(#retry))").wait_for(state="detached")
        if child.hurried:  # From here on, time passes only in `wait`.
            self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 5)

    def wait(self, ms):
        self.page.clock.run_for(ms)

    def read(self):
        """Look at a new question until the page takes taps on it."""
        self.wait(800)

    def text(self, selector):
        return "".join(self.page.inner_text(selector).split())

    @property
    def question(self):
        key = self.page.get_attribute(".couplet", "id").removeprefix("couplet-")
        return built_in_bank().entries[key].question

    @property
    def lamps(self):
        return self.page.locator(".lamp:not(.out)").count()

    @property
    def save(self):
        return json.loads(self.page.evaluate(f"localStorage[{KEY!r}]"))

    def place_of(self, word):
        return self.page.locator(".candidate span").all_inner_texts().index(word)

    def choose(self, *words):
        for word in words:
            self.press(f"#choose-{self.place_of(word)}")

    def solve(self, count=1):
        for _ in range(count):
            self.choose(*self.question.answers)
            self.wait(720)
            self.read()

    def miss(self, nth=0):
        question = self.question
        wrong = [(word, *question.answers[1:]) for word in question.distractors]
        self.choose(*[*wrong, question.answers[::-1]][nth])
        self.wait(400)

    def reach_two_blanks(self):
        while len(self.question.answers) < 2:
            self.solve()
        return self.question
