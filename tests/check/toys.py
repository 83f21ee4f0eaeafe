"""Small games for the checker's tests, and a quick way to check one."""

from dataclasses import replace
from pathlib import Path

from examples import parry
from playproof import Press, Release, TickGame
from playproof.check import NoReadout, Plan, Promise, check

EXAMPLE = Path(parry.__file__)
TOML = EXAMPLE.with_name("more_promises.toml")


def promising(invariant, **fields):
    fields.setdefault("readout", NoReadout("a test"))
    return Promise("it", "It holds", invariant=invariant, **fields)


def quickly(plan, **settings):
    defaults = {"seeds": 6, "max_steps": 400, "generations": 0, "browser": False}
    return check(plan, **{**defaults, **settings})


def parry_plan(game=parry.Parry, promises=None, **changes):
    spec = game.spec("parry", {"timer": parry.timer})
    promises = parry.PROMISES if promises is None else promises
    return replace(parry.PLAN, game=spec, promises=promises, **changes)


def result(report, name="it"):
    return next(each for each in report.invariants if each.id == name)


def broken(report):
    return {each.id for each in report.invariants if each.status == "broken"}


class Beat(TickGame):
    """Two seconds of ten beats. A press on a beat scores 10 once; `miss` is for any other."""

    start, miss, ticks = 0, -3, 100

    def __init__(self, seed, options):
        super().__init__(seed, options)
        self.beats = sorted(self.rng.sample(range(1, 100, 3), 10))
        self.now = 0

    def view(self):
        return {"on_beat": self.now in self.beats, "down": bool(self.held), "score": self.score}

    def press(self, button):
        if self.now in self.beats:
            self.beats.remove(self.now)
            self.award(10, f"beat-{self.now}")
        elif self.miss:
            self.award(self.miss, "miss")

    def tick(self):
        self.now += 1
        if self.now == self.ticks:
            if self.start:
                self.award(self.start, "start")
            self.end()


def drummer(rng):
    return lambda view: (
        Release("button") if view["down"] else Press("button") if view["on_beat"] else None
    )


def beat_plan(promises=(), bot=drummer, plan=None, **rules):
    game = type("Beat", (Beat,), rules)
    return Plan(game.spec("beat", {"drummer": bot} if bot else {}), promises, **(plan or {}))


def ticking(tick, start="pass", top=""):
    """Write a game whose tick is this line into the working folder, and give its file's name."""
    Path("game.py").write_text(
        f"import os, random, time\nfrom playproof import TickGame\n{top}\n"
        "class Game(TickGame):\n"
        f"    def __init__(self, seed, options): super().__init__(seed, options); {start}\n"
        f"    def view(self): return 0\n    def tick(self):\n        {tick}\n"
        "SPEC = Game.spec('game')\n"
    )
    return "game.py"
