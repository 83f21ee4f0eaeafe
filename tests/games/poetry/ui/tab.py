"""The poetry page open on a fake device."""

import json
import re
from functools import cache

from playproof.core.page import Fetched, Tap, Visit
from playproof.games.poetry.proofreading import built_in_bank
from playproof.games.poetry.ui.page import make_page
from tests.fakes import Device, at

KEY = at("child-1.poetry")


@cache
def bank_text():
    return built_in_bank().dumps()


class Tab:
    def __init__(self, route="level-1", storage=None, replay=None):
        self.device = Device(storage)
        self.page = make_page(self.device, replay)
        self.page.handle(Visit(route))
        self.page.handle(Fetched("bank.json", bank_text()))

    @property
    def html(self):
        return "".join(self.page.render().values())

    @property
    def save(self):
        return json.loads(self.device.storage.items[KEY])

    def round(self, name="level-1"):
        return json.loads(self.device.storage.items.get(f"{KEY}.round.{name}", "null"))

    @property
    def question(self):
        return built_in_bank().entries[re.search('id="couplet-(.*?)"', self.html)[1]].question

    def tap(self, *taps):
        """A tap that comes too soon to count is made again, every 50 ms."""
        for tap in taps:
            assert f'data-tap="{tap}"' in self.html
            for _ in range(20):
                if self.page.handle(Tap(*tap.split())):
                    break
                self.page.elapse(50)
            while self.device.routes:
                self.page.handle(Visit(self.device.routes.pop()))

    def choose(self, *words):
        for word in words:
            named = f'data-tap="(choose .)"[^>]*aria-label="(?:[^"]* )?{word}"'  # After any pinyin.
            self.tap(re.search(named, self.html)[1])

    def solve(self, count=1):
        for _ in range(count):
            self.choose(*self.question.answers)
            self.page.elapse(720)

    def miss(self):
        self.choose(self.question.distractors[0], *self.question.answers[1:])
        self.page.elapse(400)
