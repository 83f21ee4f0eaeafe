"""The nine ways in which a game commonly fails its design, each planted in the example."""

from examples import parry
from examples.parry import RING, Parry
from playproof import Opportunity
from playproof.check import NoReadout, Promise, survival_is_only_score
from tests.check.toys import parry_plan


class WeakOnlyInProse(Parry):
    """The design says that mashing is bad, but every press pays."""

    def press(self, button):
        super().press(button)
        self.award(1, f"press-{self.now_ms}")


class ReusablePulse(Parry):
    def can_parry(self, meteor):
        return meteor.distance <= RING


class SafeScoring(Parry):
    def crash(self, meteor):
        super().crash(meteor)
        if self.shielded:
            self.award(1, meteor.id)


class HiddenTesterPatch(Parry):
    """Presses are free, and the code looks for a tester's even rhythm and voids it."""

    pulse_ms = 120

    def __init__(self, seed, options):
        super().__init__(seed, options)
        self.presses = [-900, -400, -300]

    def objection(self, button):
        return None

    def press(self, button):
        self.presses.append(self.now_ms)
        a, b, c, d = self.presses[-4:]
        if not d - c == c - b == b - a:
            self.pressed_at = self.now_ms


class NumbersOnly(Parry):
    """The pulse was made shorter until mashing scored less; the cooldown was never written."""

    cooldown_ms, pulse_ms = 0, 40


class UnboundedEntities(Parry):
    def remove(self, meteor):
        if not meteor.parried:
            super().remove(meteor)


class SeedSurprise(Parry):
    def next_gap(self):
        return 100 if self.rng.random() < 0.06 else super().next_gap()


class Survival(Parry):
    def parry(self, meteor):
        meteor.parried = True
        self.emit(Opportunity(f"survival-{meteor.id}", "spawned"))
        self.award(1, f"survival-{meteor.id}")


def invisible():
    """The rules are right, and the energy bar is never drawn."""
    return parry_plan(
        render=lambda view: parry.render(view).replace('id="energy"', 'id="energy" opacity="0"')
    )


def conflicting():
    survival = Promise(
        "survival-pays",
        "Survival is the only score",
        invariant=survival_is_only_score(),
        readout=NoReadout("a test"),
    )
    return parry_plan(Survival, [parry.PROMISES[2], survival])


def plan_of(game):
    return lambda: parry_plan(game)


# For each: its plan, the invariant that must break, and the pattern that the finding must advise.
FAULTS = {
    "prose-only weakness": (plan_of(WeakOnlyInProse), "mashing-loses", "earned-score"),
    "reusable pulse": (plan_of(ReusablePulse), "once-a-meteor", "per-target-cap"),
    "safe scoring": (plan_of(SafeScoring), "shield-is-costly", "safe-state-no-score"),
    "hidden tester patch": (plan_of(HiddenTesterPatch), "mashing-loses", "visible-rule"),
    "numbers only": (plan_of(NumbersOnly), "mashing-loses", "cooldown"),
    "unbounded entities": (plan_of(UnboundedEntities), "sky-stays-clear", "entity-cap"),
    "seed surprise": (plan_of(SeedSurprise), "fair-start", "fair-opening"),
    "conflict": (conflicting, "promises-agree", "resolve-conflict"),
    "invisible rule": (invisible, "mashing-loses", "visible-readout"),
}
