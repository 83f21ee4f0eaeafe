"""Each mode of each learning game is reloaded at every kind of screen, and so is a draft."""

import pytest

from playproof.learning.record.journal import Journal
from playproof.learning.record.profiles import FIRST_CHILD
from playproof.learning.storage.store import Store
from tests.browser.access import audit
from tests.browser.child import Clicks
from tests.browser.reader import Reader
from tests.browser.test_learning import holding, stored
from tests.fakes import Storage
from tests.games.poetry.ui.tab import Tab
from tests.learning.devices import Grownup, holdings

POEM = "春晓\n孟浩然\n春眠不觉晓，处处闻啼鸟。\n夜来风雨声，花落知多少。"
_BOARD = """() => [...document.querySelectorAll('#tiles .tile, .option')]
  .map((tile) => tile.firstChild.style.backgroundImage)"""


def in_every_mode(first, *modes):
    """The first mode is in every run, and the others in the slow tier."""
    slow = [pytest.param(mode, marks=pytest.mark.slow) for mode in modes]
    return pytest.mark.parametrize("mode", [first, *slow])


@pytest.fixture(scope="module")
def home():
    """A device with a list of each kind, something due in each game, and two books in use."""
    tab = Tab()
    tab.tap("favourite")
    tab.miss()
    teacher = Grownup(tab.device.storage)
    routes = {"words": teacher.make("cat\ndog\npig", "单词"), "poems": teacher.make(POEM, "诗")}
    saves = Store(teacher.storage, "/games/").saves()
    store = Store.of({key: text for key, text in saves.items() if ".round." not in key})
    Journal(store, FIRST_CHILD, "match3").answer(20_000, "tiger", "lapsed")
    return holding({f"playproof:/:{key}": text for key, text in store.saves().items()}), routes


def reload(page):
    """It gives what the child holds, which the reload must not have changed."""
    before = holdings(Storage(**stored(page)), "/")
    page.reload()
    page.locator("#splash").wait_for(state="hidden", timeout=90_000)
    page.locator("#loading").wait_for(state="detached")
    assert holdings(Storage(**stored(page)), "/") == before
    return before["熊猫"]


@in_every_mode("fruit-1", "review", "words")
def test_the_match_3(new_child, site, home, mode):
    script, routes = home
    child = new_child(script).open(f"{site}match3/?seed=3#{routes.get(mode, mode)}")
    page, hands, seen = child.page, Clicks(child), set()
    reload(page)
    child.start()
    while (phase := child.wait()) not in ("won", "lost"):
        if phase == "ready" and "offer" not in seen:
            board, _ = child.board()
            phase = "ready" if child.moves_left < 12 else "new"
        if phase not in seen:
            seen.add(phase)
            before = page.evaluate(_BOARD), child.moves_left
            reload(page)
            assert "接着上次" in page.inner_text("#dialog")
            audit(page)
            child.look_at_question()
            page.click("#resume")
            child.wait()
            assert (page.evaluate(_BOARD), child.moves_left) == before
        if phase in ("new", "ready") and "offer" not in seen:
            hands.swap(*board.swaps()[-1])  # Until the moves run out.
        else:
            child.take_turn(child.phase, hands)
    assert seen >= {"question", "ready", "offer"}
    result = page.inner_text("#result h2")
    _, won = reload(page)
    assert page.inner_text("#result h2") == result
    assert len(won) == (phase == "won" and mode != "review")


@in_every_mode("review-mistakes", "level-1", "review", "review-favourites", "poems")
def test_the_poetry_game(new_child, site, home, mode):
    script, routes = home
    route = f"{routes[mode]}-1" if mode in routes else mode
    reader = Reader(new_child(script), f"{site}poetry/#{route}")
    page = reader.page

    def goes_on_as_it_stood():
        before = reader.question, reader.lamps, page.locator(".panel").count()
        reload(page)
        assert "接着上次" in reader.text("#paused")
        reader.read()
        page.click("#resume")
        reader.read()
        assert (reader.question, reader.lamps, page.locator(".panel").count()) == before

    reader.read()
    reader.miss()
    goes_on_as_it_stood()
    assert reader.lamps == 2
    page.keyboard.press("w")
    goes_on_as_it_stood()
    page.keyboard.press("w")
    total = page.locator("#marks > *").count()
    reader.solve(total - 1)
    reader.choose(*reader.question.answers)
    for _ in ("before the result shows", "at the result"):
        _, won = reload(page)
        assert page.is_visible("#result") and len(won) == (mode == "level-1")


@pytest.mark.parametrize("way_out", ["back", "escape", "reload"])
def test_a_draft_keeps_what_was_being_typed(new_child, site, way_out):
    teacher = new_child(hurried=False).open(f"{site}grownups/#lists/new")
    page = teacher.page
    page.fill("#paste", "apple 苹果\ncat 猫")
    page.click("#read")
    page.fill("#edit-meaning-1", "红苹果")
    if way_out == "back":
        page.go_back()
        page.locator("#rows").wait_for(state="detached")
    elif way_out == "escape":
        page.keyboard.press("Escape")
    page.reload()
    teacher.open(f"{site}grownups/#lists/edit")
    assert page.input_value("#edit-meaning-1") == "红苹果"
