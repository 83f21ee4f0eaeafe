"""A run of the story that a test can steer."""

from playproof import Press, Release, Wait
from playproof.games.village.bots import place_of
from playproof.games.village.library import built_in_story
from playproof.games.village.rules.actions import Debug
from playproof.games.village.spec import SPEC
from playproof.games.village.wayfinding import keys_toward

STORY = built_in_story()
GENTLE, UNSURE, NO = range(3)


class Run:
    def __init__(self, day=None, seed=0, **controls):
        self.game = SPEC.new(seed, {})
        self.events = []
        if day:
            self.debug(day=day)
        self.debug(**controls)
        self.read()
        self.events = []

    @property
    def view(self):
        return self.game.view()

    @property
    def stats(self):
        return self.game.outcome().stats

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def act(self, *actions):
        for action in actions:
            self.events += self.game.act(action)

    def debug(self, **controls):
        self.act(*(Debug(control, str(value)) for control, value in controls.items()))

    def tap(self, button="e"):
        self.act(Press(button), Release(button))

    def walk(self, button, ms):
        self.act(Press(button), Wait(ms), Release(button))

    def read(self, answer=GENTLE, until=lambda: False):
        while self.view.in_scene and not until():
            if self.view.options:
                for _ in range(place_of(STORY, self.view.options, answer) + 1):
                    self.tap("down")
            self.tap() if self.view.line else self.act(Wait(self.game.due_in()))

    def approach(self, name):
        while keys := keys_toward(STORY.maps, self.view, name):
            self.act(*keys)
        assert self.view.near == name

    def use(self, *names, answer=GENTLE):
        for name in names:
            self.approach(name)
            self.tap()
            self.read(answer)
