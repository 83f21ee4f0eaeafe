"""Dialogs, reduced motion and other hosts. The tests that walk the screens `audit` each one."""

import pytest

from playproof.site.pages import missing_page
from tests.browser.access import audit, focused, note_strangers, problems, tab_round
from tests.browser.child import Keys
from tests.browser.reader import Reader
from tests.browser.static_host import StaticHost
from tests.browser.villager import Villager

CARELESS = b"""<!doctype html><html lang="en"><title>Careless</title><link rel="icon" href="data:,">
<p style="color: #ddd">Pale</p> <button style="outline: none"></button>
<span data-tap="go">Go</span> <div role="dialog" aria-label="Ignored">Well?</div>"""
MOVING = """() => document.getAnimations()
  .filter((each) => each.animationName && each.effect.getComputedTiming().endTime > 1)
  .map((each) => each.animationName)"""


@pytest.fixture
def hosts():
    ours, other = StaticHost(), StaticHost()
    ours.publish({"index.html": CARELESS, "guarded.html": missing_page()})
    other.publish({"count.txt": b""})
    yield ours, other
    ours.stop()
    other.stop()


def holds_focus(page, *stops):
    """Tab visits these and nothing else, and Shift+Tab goes the other way round."""
    forward = tab_round(page)
    assert sorted(forward) == sorted(stops)
    assert tab_round(page, "Shift+Tab") == forward[::-1]


def test_the_audit_finds_each_fault_of_a_careless_page(new_child, hosts):
    page = new_child().page
    page.goto(hosts[0].address)
    assert {each.partition(":")[0] for each in problems(page)} == {
        "color-contrast",
        "button-name",
        "no-policy",
        "no-keyboard",
        "focus-outside-dialog",
        "focus-unseen",
    }


def test_a_call_on_another_host_is_noticed_and_the_policy_stops_it(chromium, hosts):
    (ours, other), strangers = hosts, []
    call = "url => fetch(url, { mode: 'no-cors' }).then(() => 'sent', () => 'stopped')"
    url = f"{other.address}count.txt"
    with chromium.new_context() as context:
        note_strangers(context, strangers)
        page = context.new_page()
        page.goto(f"{ours.address}guarded.html")
        assert page.evaluate(call, url) == "stopped" and other.sent == []
        page.goto(ours.address)
        assert page.evaluate(call, url) == "sent" and strangers == [url]


@pytest.mark.parametrize("path", ["licenses/", "no-such-page"])
def test_a_page_without_a_game_passes(new_child, site, path):
    page = new_child(expect_errors=path != "licenses/").page
    page.goto(site + path)
    audit(page)


def test_match3s_dialogs_hold_the_focus_and_give_it_to_the_board(new_child, site):
    child = new_child(animated=True).open(f"{site}match3/?seed=3#fruit-1")
    page = child.page
    assert "point" in page.evaluate(MOVING)
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate(MOVING) == []
    page.keyboard.press("Enter")
    assert child.wait() == "question"
    holds_focus(page, "question-speaker", "option-0", "option-1", "option-2")
    Keys(child).answer(child.right_option())
    child.wait()
    assert focused(page) == "tiles"
    page.keyboard.press("Escape")
    holds_focus(page, "home", "resume", "restart", "to-words")
    page.keyboard.press("Escape")
    assert focused(page) == "tiles"


def test_poetrys_pause_holds_the_focus_and_gives_it_back(new_child, site):
    page = Reader(new_child(), f"{site}poetry/#level-1").page
    page.focus("#choose-2")
    page.keyboard.press("p")
    holds_focus(page, "resume", "restart", "leave", "mute")
    page.keyboard.press("Escape")
    assert focused(page) == "choose-2"


def test_the_villages_panels_hold_the_focus_and_its_canvas_can_rest(new_child, site):
    villager = Villager(new_child(size=(1000, 600), hurried=False), site).begin()
    page = villager.page
    villager.debug("day-6", "go-lake")
    audit(page)
    page.keyboard.press("q")
    audit(page)
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    audit(page)
    switches = (f"switch-{name}" for name in ("sound", "captions", "instant", "flashes"))
    holds_focus(page, "close", "home", *switches)
    page.press("#switch-captions", "Space")
    assert page.get_attribute("#switch-captions", "aria-pressed") == "false"
    page.press("#close", "Enter")

    def pictures():
        for _ in range(4):
            villager.wait(250)
            yield page.evaluate("document.getElementById('world').toDataURL()")

    assert len({*pictures()}) > 1 and "fall" in page.evaluate(MOVING)
    page.emulate_media(reduced_motion="reduce")
    assert len({*pictures()}) == 1 and page.evaluate(MOVING) == []
