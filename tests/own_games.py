"""A small game of a developer's own, in several files, for the tests of play, build and sim."""

GAME = """\
import json
import statistics
from pathlib import Path

from playproof import TickGame
from playproof.check import NoReadout, Plan, Promise, scores_once

from looks.drawing import render

PRIZE = json.loads((Path(__file__).parent / "prize.json").read_text())


class Walk(TickGame):
    buttons = ("left", "right", "grab")
    x = 0

    def __init__(self, seed, options):
        super().__init__(seed, options)
        self.luck = self.rng.randrange(10**6)

    def tick(self):
        self.x += ("right" in self.held) - ("left" in self.held)

    def press(self, button):
        if button == "grab":
            self.award(statistics.mean([PRIZE, self.options["bonus"]]), "prize")
            if self.score >= self.options.get("goal", 1):
                self.end(won=True)

    def view(self):
        return {"x": self.x, "luck": self.luck}


ONCE = Promise("once", "A prize pays once", invariant=scores_once(), readout=NoReadout("none"))
PLAN = Plan(Walk.spec("<i>walk</i>"), [ONCE], options={"bonus": 0}, render=render)
"""
DRAWING = """\
def render(view):
    return (
        '<div style="width:300px;height:200px;background:tan">Walking <img src="hat.svg">'
        f'<b id="score">{view["x"]}</b> <b id="luck">{view["luck"]}</b></div>'
    )
"""
_HAT = '<svg xmlns="http://www.w3.org/2000/svg" width="12" height="12"/>'


def write_game(folder, *replacements):
    """Each replacement is a pair of old and new text, for the main file."""
    source = GAME
    for old, new in replacements:
        assert old in source
        source = source.replace(old, new)
    (folder / "looks").mkdir(exist_ok=True)
    files = {"walk.py": source, "looks/drawing.py": DRAWING, "prize.json": "0.5", "hat.svg": _HAT}
    for name, text in files.items():
        (folder / name).write_text(text)
    return folder / "walk.py"
