"""The match-3's page open on a fake device."""

import re

from markupsafe import Markup

from playproof.core.messages import Wait
from playproof.core.page import Tap, Visit
from playproof.games.match3.rules.view import Phase
from playproof.games.match3.spec import SPEC
from playproof.games.match3.ui.page import make_page
from tests.fakes import Device
from tests.games.match3.scenes import AT_REST, Scene


class Screen:
    def __init__(self, route="fruit-1", replay=None, storage=None):
        self.device = Device(storage)
        self.page = make_page(self.device, replay)
        self.send(Visit(route))

    @property
    def scene(self):
        return Scene(game=self.page._screen._game)

    @property
    def view(self):
        return self.scene.view

    def send(self, *events):
        for event in events:
            self.page.handle(event)
        return self

    def skip_lessons(self):
        while 'id="learnt"' in self.html():
            self.send(Tap("learnt"))
        return self

    def settle(self):
        if self.view.phase is Phase.INTRO:
            self.skip_lessons()
        while self.view.phase not in AT_REST:
            self.page.elapse(self.page.due_in())
        return self

    def answer(self, right=True):
        return self.send(Tap("answer", str(self.scene.pick(right).option))).settle()

    def tap(self, *cells):
        return self.send(*(Tap("cell", str(cell)) for cell in cells))

    def html(self, layer=None):
        layers = self.page.render()
        return str(layers[layer]) if layer else "".join(map(str, layers.values()))

    def text(self, layer=None):
        return Markup(re.sub("<", " <", self.html(layer))).striptags()

    def play_on(self, until, player="listener"):
        """As a perfect listener would, with nothing staged, so that the run can be replayed."""
        play, bot = self.page._screen, SPEC.bot(player, 0)
        while not (until(self.view) or self.view.phase.is_over):
            play.act(bot(self.view) or Wait(play._game.due_in()))
        return self

    def win(self):
        while self.view.phase is Phase.READY:
            self.scene.restage()
            self.tap(2, 10).settle()
        return self


def playing(route="fruit-1", order="a"):
    screen = Screen(route).send(Tap("start")).settle().answer()
    screen.scene.stage(order=order)
    return screen


def readable(html):
    """All that a child could read, or have read out."""
    labels = re.findall(r'(?:aria-label|title|alt)="([^"]*)"', html)
    return " ".join([Markup(html).striptags(), *labels])
