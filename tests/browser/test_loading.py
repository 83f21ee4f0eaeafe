"""While Python loads, a child can already choose."""

import json
import time

import pytest

from playproof.learning.sharing import links
from tests.browser.access import audit
from tests.browser.child import REAL_TAPS
from tests.browser.reader import passed
from tests.grownups.files.reading import understood


def held_back(child, address):
    """Open a page whose runtime does not come until the returned function is called."""
    requests = []
    child.page.route("**/*.wasm", lambda route: requests.append(route))
    child.page.goto(address)
    child.until("document.querySelector('#splash progress').value > 0.05")
    return lambda: requests[0].continue_()


def test_a_choice_made_while_python_loads_is_carried_out(new_child, site):
    child = new_child(hurried=False)
    release = held_back(child, f"{site}village/")
    audit(child.page)
    child.page.click("#agree")
    child.page.locator("#splash .logo").wait_for()
    assert child.page.evaluate("document.querySelector('progress').value") < 0.5
    audit(child.page)
    release()
    child.page.locator("#entry").wait_for()


def test_one_who_has_played_sees_the_map_without_a_newcomers_locks(new_child, site):
    child = new_child(passed(3), hurried=False)
    held_back(child, f"{site}poetry/")
    child.page.locator("#map").wait_for()
    assert not child.page.locator(".tally:visible, #onward:visible").count()
    audit(child.page)


def test_the_game_takes_over_the_first_screen_in_place_and_acknowledges_a_press(new_child, site):
    child = new_child(hurried=False)
    page = child.page
    release = held_back(child, f"{site}poetry/")
    page.focus("#to-mistakes")
    before = page.query_selector("#to-mistakes")
    release()
    page.locator("#splash").wait_for(state="hidden")
    assert before.evaluate("link => link === document.activeElement")
    press = """link => {
      link.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
      return getComputedStyle(link).opacity;
    }"""
    assert float(before.evaluate(press)) < 0.7


def test_a_download_that_stalls_says_so_and_may_still_finish(new_child, site):
    child = new_child()
    release = held_back(child, f"{site}match3/")
    for _ in range(50):  # The other downloads put it off for as long as they last.
        if child.page.is_visible("#reload"):
            break
        child.page.clock.fast_forward(21_000)
        child.page.wait_for_timeout(100)
    assert "网络很慢" in child.page.inner_text("#splash")
    release()
    child.page.click("#category-zoo")
    child.page.locator("#road").wait_for()


def seen(page):
    journal = page.evaluate("localStorage['playproof:/:child-1.match3.journal']")
    return set(json.loads(journal)["today"][1])


@pytest.mark.parametrize("saves", ["", "localStorage['playproof:/:child-1.match3'] = '{}'"])
def test_a_level_is_chosen_and_heard_while_python_loads(new_child, site, saves):
    child = new_child(saves, hurried=False)
    page, release = child.page, held_back(child, f"{site}match3/")
    page.locator("#picker").wait_for()
    assert page.locator(".category .traveller").first.is_visible() == (not saves)
    for control in (
        "#category-zoo",
        "#level-zoo-2",
        "#back",
        "#level-fruit-1",
        "#word-1",
        "#start",
    ):
        page.click(control)
    (word,) = child.heard()
    audit(page)
    release()
    page.locator("#board").wait_for()
    assert word in seen(page)


def test_a_teachers_link_is_heard_while_python_loads(new_child, site):
    own = understood("because 因为\ncat 猫").result().published()
    child = new_child(hurried=False)
    release = held_back(child, f"{site}match3/#{links.to_route(own)}")
    assert child.page.get_by_label("听一听：因为").inner_text() == "因为"
    child.page.get_by_label("听一听：猫").click()
    child.page.click("#start")
    assert child.heard() == ["cat"]
    release()
    child.page.locator("#question").wait_for()
    assert "cat" in seen(child.page)


def test_a_browser_below_the_floor_is_told_before_anything_large_is_fetched(new_child, site):
    iphone = "Object.defineProperty(navigator, 'userAgent', { value: 'iPhone' });"
    for script, advice in (("", "Chrome 100"), (iphone, "iOS 16.4")):
        page, fetched = new_child(f"{script}CSS.supports = () => false", touch=True).page, []
        page.on("request", lambda request, to=fetched: to.append(request.url))
        page.goto(f"{site}village/")
        assert advice in page.inner_text("#splash")
        assert not [each for each in fetched if "pyodide" in each or "/app-" in each]


def test_the_second_of_two_quick_taps_makes_no_new_child(new_child, site):
    child = new_child(REAL_TAPS, size=(360, 640), touch=True, hurried=False)
    page = child.open(f"{site}match3/").page
    page.tap("#who")
    box = page.locator("#newcomer").bounding_box()
    page.wait_for_timeout(500)
    session = page.context.new_cdp_session(page)
    spot, now = {"x": box["x"] + box["width"] / 2, "y": box["y"] + 30}, time.time()
    for after, kind in ((0, "Start"), (0.05, "End"), (0.18, "Start"), (0.23, "End")):
        touch = {"touchPoints": [spot] * (kind == "Start"), "timestamp": now + after}
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", **touch})
        page.wait_for_timeout(100)
    assert page.inner_text("h1") == "选一个头像"
    page.wait_for_timeout(500)
    page.touchscreen.tap(**spot)
    page.locator("#picker").wait_for()
