"""While Python loads, a newcomer can already choose."""

import pytest

from tests.browser.access import audit
from tests.browser.reader import passed


def held_back(child, address):
    """Open a page whose runtime does not come until the returned function is called."""
    requests = []
    child.page.route("**/*.wasm", lambda route: requests.append(route))
    child.page.goto(address)
    child.until("document.querySelector('#splash progress').value > 0.05")
    return lambda: requests[0].continue_()


@pytest.mark.parametrize(
    ("game", "choice", "then"),
    [("match3", "#category-zoo", "#level-zoo-1"), ("village", "[data-tap=agree]", "#entry")],
)
def test_a_choice_made_while_python_loads_is_carried_out(new_child, site, game, choice, then):
    child = new_child(hurried=False)
    release = held_back(child, f"{site}{game}/")
    audit(child.page)
    child.page.click(choice)
    child.page.locator("#splash .logo").wait_for()
    assert child.page.evaluate("document.querySelector('progress').value") < 0.5
    audit(child.page)
    release()
    child.page.locator(then).wait_for()


def test_one_who_has_played_sees_the_title_and_no_newcomers_map(new_child, site):
    child = new_child(passed(3), hurried=False)
    held_back(child, f"{site}poetry/")
    child.page.wait_for_timeout(1000)
    assert child.page.inner_text("body").split()[0] == "古诗词填空"
    assert not child.page.locator("#map").count()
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
    child.page.locator("#meet").wait_for()
