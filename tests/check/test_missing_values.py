"""An engine may leave a value out of a view. That costs the step, and not the rest of the run."""

import pytest

from playproof import TickGame
from playproof.check import (
    Plan,
    Readout,
    always,
    combo_only_on,
    costs,
    drains,
    entity_caps,
    no_score_while,
)
from playproof.check.play.steps import PartialView
from tests.check.toys import promising, quickly, result


def game(is_faulty, is_told):
    class Game(TickGame):
        """Its faults begin at 400 ms, well after the gap."""

        fuel, combo = 1_000, 0

        @property
        def is_broken(self):
            return is_faulty and self.now_ms >= 400

        def press(self, button):
            self.fuel -= 0 if self.is_broken else 5
            self.combo += 1

        def tick(self):
            self.fuel -= 0 if self.is_broken else 1
            if self.is_broken:
                self.combo += 1
                self.award(1, f"tick-{self.now_ms}")
            if self.now_ms == 600:
                self.end()

        def view(self):
            hud = {"hp": -1 if self.is_broken else 1}
            rocks = "abc" if self.is_broken else "a"
            told = {"hud": hud, "fuel": self.fuel, "combo": self.combo, "on": 1, "rocks": rocks}
            return PartialView(told if is_told(self.now_ms) else {"hud": {}, "on": None})

    return Game.spec("gap")


@pytest.mark.parametrize(
    "invariant",
    [
        always("hud.hp >= 0"),
        no_score_while("on"),
        costs("fuel", 5),
        drains("fuel", during="on", per_second=50),
        combo_only_on("combo", "press"),
        entity_caps(count=2, entities="rocks"),
    ],
    ids=lambda invariant: invariant.text,
)
def test_a_rule_is_still_judged_after_a_step_without_its_value(invariant):
    def status(is_faulty, is_told):
        plan = Plan(game(is_faulty, is_told), [promising(invariant)])
        return result(quickly(plan, seeds=1)).status

    assert [status(each, lambda ms: ms != 60) for each in (False, True)] == ["held", "broken"]
    assert status(True, lambda ms: ms < 200) == "unverified"


def test_a_readout_may_not_go_missing_once_it_has_been_told():
    promise = promising(always("on"), readout=Readout("fuel", "#fuel"))
    report = quickly(Plan(game(False, lambda ms: ms != 60), [promise]), seeds=1)
    assert "fuel was missing from the view" in result(report).detail
