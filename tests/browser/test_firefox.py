"""Each page, played briefly in Firefox with real input. The pictures go to `screenshots/`."""

import io

import pytest
from PIL import Image, ImageStat

from playproof.games.poetry.proofreading import built_in_bank
from tests.browser import test_poetry_screens, test_screens
from tests.browser.child import Child
from tests.browser.firefox import firefox

pytestmark = pytest.mark.extra_tools

PHONE, DESKTOP = (375, 667), (1280, 720)


@pytest.fixture(scope="module")
def child(tmp_path_factory):
    with firefox(tmp_path_factory.mktemp("firefox")) as tab:
        yield Child(tab)


@pytest.fixture
def tab(child):
    child.page.errors.clear()
    yield child.page
    assert child.page.evaluate("document.querySelector('#splash').hidden")
    assert child.page.errors == []


def visit(tab, address, size):
    tab.set_size(*size)
    tab.goto(address)
    tab.until("document.querySelector('#splash')?.hidden")


def picture(tab, name):
    path = test_screens.FOLDER / f"firefox-{name}.png"
    tab.screenshot(path)
    return Image.open(io.BytesIO(path.read_bytes())).convert("RGB")


def test_a_word_is_heard_and_its_order_is_filled_with_a_swipe(child, tab, site):
    visit(tab, f"{site}match3/?seed=3", PHONE)
    tab.click("#category-fruit")
    tab.click(".stop.next")
    assert child.start() == "question" and child.heard() == ["pear"]
    assert tab.evaluate(test_screens.MISFITS, None) == []
    tab.click(f"#option-{child.right_option()}")
    assert child.wait() == "ready"
    board, wanted = child.board()
    tab.stroke(*(f"#cell-{cell}" for cell in board.swaps(wanted)[0]), pointer="touch")
    tab.wait_for_selector("#orders .picture:not(.empty)")
    assert tab.evaluate(test_screens.MISFITS, None) == []
    picture(tab, "match3")


def test_a_couplet_is_solved_and_another_tab_pauses_the_level(tab, site):
    visit(tab, f"{site}poetry/#level-1", PHONE)
    key = tab.get_attribute(".couplet", "id").removeprefix("couplet-")
    (answer,) = built_in_bank().entries[key].question.answers
    tab.wait_for_timeout(800)  # A new question takes no tap at first.
    assert tab.evaluate(test_poetry_screens.MISFITS, False) == []
    picture(tab, "poetry")
    tab.click(f"#choose-{tab.all_texts('.candidate span').index(answer)}")
    tab.wait_for_selector("#marks .clean")
    with tab.hidden():
        tab.wait_for_selector("#paused")
    tab.click("#resume")
    tab.wait_for_selector(".couplet")


def test_the_village_is_drawn_and_takes_keys(tab, site):
    visit(tab, f"{site}village/?seed=0", DESKTOP)
    tab.click("#agree")
    tab.keyboard.press(*"Lan")
    tab.click("#switch-instant")
    tab.click("#start")
    tab.wait_for_selector("#dialogue")
    while tab.evaluate("!!document.querySelector('#dialogue')"):
        tab.keyboard.press("e")
        tab.wait_for_timeout(200)
    assert min(ImageStat.Stat(picture(tab, "village").crop((320, 180, 960, 540))).stddev) > 20
    tab.keyboard.press("l")
    assert "你叫Lan，" in tab.inner_text("#log")


def test_a_grown_up_types_a_list_and_gets_its_link(tab, site):
    visit(tab, f"{site}grownups/#lists/new", DESKTOP)
    tab.click("#paste")
    tab.keyboard.press(*"apple", "Enter", *"dragon")
    tab.click("#read")
    assert len(tab.all_texts(".list-row")) == 2
    tab.until("[...document.images].every((image) => image.naturalWidth)")
    picture(tab, "grownups")
    tab.click("#save-list")
    assert "/match3/#list=" in tab.until("document.querySelector('#link')?.value")
