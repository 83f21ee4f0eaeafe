"""Honey Village's staged breaks and close-ups in Chromium. The pictures go to `screenshots/`."""

import pytest

from playproof import Release, Wait
from playproof.games.village.rules.actions import Debug
from playproof.games.village.rules.view import Listening, Pasting
from playproof.games.village.spec import SPEC
from tests.browser.access import audit
from tests.browser.villager import Villager


class Pair:
    """The honest bot plays a headless twin, and its keys go to the page too."""

    def __init__(self, villager):
        self.villager, self.page = villager.begin(), villager.page
        self.game = SPEC.new(0, {})

    def skip_to(self, *controls):
        for action in self.game.legal_actions():
            if isinstance(action, Release):
                self.villager.perform(action)
                self.game.act(action)
        self.villager.debug(*controls)
        for control in controls:
            self.game.act(Debug(*control.split("-")))
        self.bot = SPEC.bot("ending-4", 0)

    def see(self, name, until):
        for _ in range(2_000):
            if until(view := self.game.view()):
                self.villager.picture(name)
                audit(self.page)
                return
            action = self.bot(view) or Wait(self.game.due_in())
            self.villager.perform(action)
            self.game.act(action)
        raise AssertionError(f"{name} never came")


@pytest.fixture
def pair(new_child, site):
    return Pair(Villager(new_child(size=(960, 540), hurried=False), site))


def rows(view, kind):
    paper = view.look.paper
    return paper.rows if paper and paper.kind == kind else ()


def test_the_early_days_set_up_the_board_the_list_and_the_spoon(pair):
    pair.skip_to("happiness-10")
    pair.see("board", lambda view: len(rows(view, "board")) == 2)
    pair.see("list", lambda view: len(rows(view, "list")) == 3)
    assert "我很听话的" in pair.page.inner_text("#paper.list")
    pair.skip_to("time-dusk", "go-home")
    pair.see("knocking", lambda view: view.pastime and view.pastime.given == 2)
    assert pair.page.locator("#knocking i").count() == 5
    pair.see("dream-ride", lambda view: view.look.picture == "dream-ride")
    pair.skip_to("day-2", "time-dusk")
    pair.see("dream-quilts", lambda view: view.look.picture == "dream-quilts")
    pair.see("spoon", lambda view: view.look.spoon)
    assert pair.page.is_visible("#spoon")
    pair.see("sweetened", lambda view: not view.look.spoon)
    pair.see("listening", lambda v: isinstance(v.pastime, Listening) and len(v.pastime.said) == 5)
    assert pair.page.locator("#listening p").count() == 5


def test_the_square_stares_and_the_board_rewrites_itself(pair):
    pair.skip_to("day-4", "happiness-40", "go-clinic")
    pair.see("stare", lambda view: view.look.is_watched)
    pair.see("crowd", lambda view: view.look.crowd == 52)
    pair.see("crowd-choice", lambda view: view.options)
    pair.see("watched", lambda view: not view.in_scene)
    pair.skip_to("time-dusk", "go-home")
    pair.see("apology", lambda view: view.options)
    pair.see("rewritten", lambda view: view.line and len(rows(view, "board")) == 4)
    assert pair.page.locator("#paper.board s").count() == 3
    pair.skip_to("time-day", "go-fog")
    pair.see("poster", lambda v: isinstance(v.pastime, Pasting) and len(v.pastime.lifted) == 3)
    assert pair.page.locator("#poster kbd").count() == 3
    pair.skip_to("time-day")
    pair.page.keyboard.press("q")
    pair.villager.picture("remark")
    assert pair.page.evaluate("panel.scrollHeight <= panel.clientHeight")


def test_the_list_answers_back(pair):
    pair.skip_to("day-5", "time-dusk")
    pair.see("board-rain", lambda view: view.line and len(rows(view, "board")) == 3)
    pair.see("too-sweet", lambda view: not view.in_scene)
    pair.see("list-answers", lambda view: len(rows(view, "list")) == 6)
    assert "别按了" in pair.page.inner_text("#paper.list") and not pair.villager.has("#dialogue")
    pair.see("list-begs", lambda view: view.line and len(rows(view, "list")) == 5)
