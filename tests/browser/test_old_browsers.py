"""Each game, played briefly in WebKit and in Chromium 103. The pictures go to `screenshots/`."""

import pytest
from PIL import Image, ImageStat

from playproof.games.poetry.proofreading import built_in_bank
from tests.browser import test_poetry_screens, test_screens, webdriven
from tests.browser.child import Child
from tests.browser.probes import FOLDER

pytestmark = pytest.mark.extra_tools


@pytest.fixture(scope="module", params=["webkit", "chromium_103"])
def child(request):
    with getattr(webdriven, request.param)() as tab:
        tab.name = request.param
        yield Child(tab)


def visit(child, address):
    child.page.goto(address)
    child.page.until("document.querySelector('#splash').matches('[hidden], .failed')")
    assert child.page.evaluate("document.querySelector('#splash.failed')?.innerText") is None
    return child.page


def picture(tab, name):
    tab.screenshot(path := FOLDER / f"{tab.name}-{name}.png")
    return Image.open(path).convert("RGB")


def test_an_order_is_won_with_a_swap(child, site):
    tab = visit(child, f"{site}match3/?seed=3")
    tab.click("#category-fruit")
    tab.click(".stop.next")
    tab.click("#start")
    assert child.wait() == "question"
    tab.until("heard.length || document.querySelector('.option.glow') !== null")
    tab.wait_for_timeout(600)  # A new question takes no tap at first.
    tab.click(f"#option-{child.right_option()}")
    tab.until("!document.querySelector('.option')")
    assert child.wait() == "ready"
    tab.wait_for_timeout(1500)
    board, wanted = child.board()
    tab.stroke(*(f"#cell-{cell}" for cell in board.swaps(wanted)[0]))
    tab.wait_for_selector("#orders .picture:not(.empty)")
    picture(tab, "match3")
    assert tab.evaluate(test_screens.MISFITS, None) == []
    tab.click("#pause")
    tab.wait_for_selector("#paused")


def test_a_couplet_is_answered(child, site):
    tab = visit(child, f"{site}poetry/#level-1")
    key = tab.get_attribute(".couplet", "id").removeprefix("couplet-")
    (answer,) = built_in_bank().entries[key].question.answers
    tab.wait_for_timeout(800)
    picture(tab, "poetry")
    assert tab.evaluate(test_poetry_screens.MISFITS, False) == []
    assert tab.evaluate("document.querySelector('.cell').offsetWidth") > 30
    tab.click(f"#choose-{tab.all_texts('.candidate span').index(answer)}")
    tab.wait_for_selector("#marks .clean")


def test_a_list_is_read(child, site):
    tab = visit(child, f"{site}grownups/#lists/new")
    tab.click("#paste")
    tab.keyboard.press(*"apple")
    tab.click("#read")
    assert len(tab.all_texts(".list-row")) == 1


def test_the_village_is_walked_and_talked_in(child, site):
    tab = visit(child, f"{site}village/?seed=0")
    for control in ("#agree", "#switch-instant", "#start"):
        tab.click(control)
    tab.wait_for_selector("#dialogue")
    while tab.evaluate("!!document.querySelector('#dialogue')"):
        tab.keyboard.press("e")
        tab.wait_for_timeout(350)
    for _ in range(40):  # Somebody stands near the start.
        if not tab.evaluate("!!document.querySelector('#prompt')"):
            tab.keyboard.press("w", delay=150)
    tab.keyboard.press("e")
    tab.wait_for_selector("#dialogue")
    assert min(ImageStat.Stat(picture(tab, "village")).stddev) > 20
