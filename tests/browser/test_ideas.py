"""The match-3's ideas, played from the screen and the speaker alone."""

import pytest

from tests.browser.access import audit
from tests.browser.child import Clicks, Fingers, Keys


@pytest.mark.parametrize(
    ("level", "hands"), [("fruit-2", Fingers), ("fruit-3", Keys), ("zoo-2", Clicks)]
)
def test_an_idea_is_shown_once_and_its_level_can_be_played(site, new_child, level, hands):
    child = new_child(size=(360, 640), touch=hands is Fingers).open(f"{site}match3/?seed=3#{level}")
    page = child.page
    page.click("#start")
    page.wait_for_selector("#lesson")
    while not page.is_visible("#demo-hand .finger"):
        page.clock.run_for(300)
    audit(page)
    box = page.locator("#learnt").bounding_box()
    assert box["y"] + box["height"] <= 640
    page.keyboard.press("Escape")
    assert child.can_play(hands(child))
    page.keyboard.press("r")
    page.keyboard.press("r")
    assert child.wait() == "question"
