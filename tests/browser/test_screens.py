"""Every screen fits every size. The pictures go to `screenshots/`, to be looked at."""

import pytest

from tests.browser.access import audit
from tests.browser.child import Clicks
from tests.browser.probes import FOLDER
from tests.soak import SOAK

pytestmark = pytest.mark.soak
SIZES = ((320, 480), (568, 320), (1024, 768), *[(1440, 900), (768, 1024)] * SOAK)

MISFITS = """() => {
  const scope = document.querySelector('#dialog') || document.body;
  const shown = scope.querySelectorAll(
    'a, button, h1, h2, p, dt, .card, .mascot, .plate, #board, #how');
  const misfits = [...shown].filter((element) => {
    const box = element.getBoundingClientRect();
    return box.left < -1 || box.top < -1
      || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
  });
  return misfits.map((element) => element.id || element.className || element.tagName);
}"""

CLIPPED = """() => [...document.querySelectorAll('.game')]
  .filter((card) => card.scrollWidth > card.clientWidth).map((card) => card.className)"""


def look(page, name):
    audit(page)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.screenshot(path=FOLDER / f"{width}x{height}-{name}.png", animations="disabled")
        if name == "home":  # It scrolls down, but never across.
            assert page.evaluate("document.documentElement.scrollWidth") <= width
            assert page.evaluate(CLIPPED) == [], f"at {width}×{height}"
        else:
            assert page.evaluate(MISFITS) == [], f"{name} at {width}×{height}"
    page.set_viewport_size({"width": 800, "height": 600})


def test_every_screen_fits_without_scrolling(new_child, site):
    child = new_child()
    page, clicks = child.page, Clicks(child)
    page.goto(site)
    look(page, "home")
    child.open(f"{site}match3/?seed=3")
    look(page, "picker")
    page.click("#to-stickers")
    page.wait_for_selector("#stickers")
    audit(page)
    page.click("#back")
    page.click("#category-fruit")
    page.wait_for_selector("#road")
    audit(page)
    page.click(".stop.next")
    page.click("#word-0")
    look(page, "meet")
    child.start()
    look(page, "question")
    clicks.answer(child.right_option())
    child.wait()
    look(page, "board")
    page.click("#pause")
    look(page, "pause")
    page.click("#resume")
    child.play_on(clicks)
    look(page, "won")

    page.click("#restart")
    while (phase := child.wait()) != "offer":
        if phase == "question":
            clicks.answer((child.right_option() + 1) % 3)
            continue
        if child.moves_left == 9:
            look(page, "glow")
        clicks.swap(*child.wrong_swap())
    look(page, "offer")
    page.click("#give-up")
    look(page, "lost")


def test_the_home_page_sets_the_story_apart_for_older_players(new_child, site):
    page = new_child().page
    page.goto(site)
    links = {part: page.locator(f".{part} a").all() for part in ("children", "older")}
    assert {part: [a.get_attribute("href") for a in each] for part, each in links.items()} == {
        "children": ["match3/", "poetry/"],
        "older": ["village/"],
    }
    assert "13 岁以上" in page.inner_text(".older")


@pytest.mark.parametrize("page", ["match3", "poetry", "grownups"])
def test_the_way_home_from_a_childs_page_does_not_lead_to_the_story(new_child, site, page):
    tab = new_child().open(f"{site}{page}/").page
    tab.locator("a[href^='../']").first.click()
    tab.locator(".children .game").first.wait_for()
    assert "village" not in tab.content()
