"""Honey Village's buttons: their size, the focus, and the way home."""

import pytest

from tests.browser.access import audit, focused
from tests.browser.test_small_screens import FAULTS
from tests.browser.villager import Villager

PHONE = ((360, 640), (640, 360))
WINDOWS = ((800, 600), (1024, 768))


def screens(villager):
    page, keys = villager.page, villager.page.keyboard
    yield "note"
    page.click("#agree")
    yield "title"
    villager.start().debug("day-1", "go-clinic")
    villager.walk("up", 400)
    yield "prompt"
    keys.press("e")
    villager.read_on("#choices")
    yield "choices"
    villager.debug("day-1")
    for name, key in {"errands": "q", "log": "l", "debug": "`", "pause": "Escape"}.items():
        keys.press(key)
        yield name
        keys.press(key)
    keys.press("Escape")
    page.click("#home")
    yield "leaving"
    page.click("#stay")
    villager.debug("ending-E4")
    villager.read_on("#closing")
    yield "closing"


@pytest.mark.parametrize("sizes", [PHONE, WINDOWS], ids=["phone", "computer"])
def test_every_control_is_44_px_and_within_reach(new_child, site, sizes):
    child = new_child(size=sizes[0], touch=sizes == PHONE, hurried=False)
    villager, faults = Villager(child, site), []
    for name in screens(villager):
        for width, height in sizes:
            villager.page.set_viewport_size({"width": width, "height": height})
            villager.picture(f"{width}-{name}")
            assert villager.page.evaluate("visualViewport.scale") == 1
            faults += [f"{name} at {width}: {each}" for each in villager.page.evaluate(FAULTS)]
    assert faults == []


@pytest.fixture
def villager(new_child, site):
    return Villager(new_child(size=(1000, 600), hurried=False), site)


def test_no_clicked_button_takes_the_next_key_and_the_pause_leads_home(villager, site):
    page, keys = villager.page, villager.page.keyboard
    page.click("#agree")
    page.click("#switch-sound")
    assert focused(page) == "name"
    villager.start()

    keys.press("`")
    page.click("#debug-day-1")
    page.click("#debug-go-plaza")
    villager.walk("down", 300)
    walked = page.evaluate("world.toDataURL()")
    keys.press(" ")
    assert page.evaluate("world.toDataURL()") == walked
    keys.press("`")
    villager.picture("pointers")

    keys.press("Escape")
    page.click("#switch-captions")
    keys.press(" ")
    assert page.get_attribute("#switch-captions", "aria-pressed") == "false"
    page.focus("#switch-captions")
    keys.press(" ")
    assert page.get_attribute("#switch-captions", "aria-pressed") == "true"
    villager.picture("pause")
    audit(page)

    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    page.click("#home")
    villager.picture("leaving")
    audit(page)
    page.click("#leave-now")
    page.wait_for_url(site)
    assert asked == []
