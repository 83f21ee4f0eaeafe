"""The poetry game in a real browser, along the paths that are easiest to leave untried."""

import json
from pathlib import Path

import pytest

from playproof.games.poetry.proofreading import built_in_bank
from tests.browser.reader import Reader, passed

HIDE = """(hidden) => {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}"""


def test_a_level_by_touch_from_the_home_page_replays_the_same_headless(new_child, site, cli):
    child = new_child(size=(360, 640), touch=True)
    child.page.goto(site)
    reader = Reader(child, site + child.page.get_attribute(".game.poetry", "href"), touch=True)
    reader.press("#onward")
    assert "映日别样红" in reader.text(".couplet")
    reader.read()
    reader.press("#favourite")
    reader.solve(8)
    assert (reader.text("h1"), reader.page.locator(".couplets li").count()) == ("字字珠玑", 8)
    reader.press("#unfold-p64-3a")
    assert "毕竟西湖六月中" in reader.text(".poem")
    with reader.page.expect_download() as download:
        reader.press("#save-replay")
    assert json.loads(cli("replay", Path(download.value.path()), "--json")[1])["score"] == 1320
    reader.press("#onward")
    reader.page.wait_for_selector("#hud:has-text('第 2 关')")
    assert (reader.save["best"]["1"]["stars"], reader.save["favourites"]) == (3, {"p64-3a": True})


def test_slots_swaps_and_hints_by_mouse_and_by_keyboard(new_child, site):
    reader = Reader(new_child(passed(59)), f"{site}poetry/#level-60")
    page, keys = reader.page, reader.page.keyboard
    first, second = reader.reach_two_blanks().answers
    reader.choose(second)
    page.click("#move")
    assert (reader.text("#slot-0"), reader.text("#slot-1")) == ("", second)
    page.click("#slot-1")
    reader.choose(second, first)
    assert page.get_attribute("#sheet", "data-phase") == "solved"
    reader.wait(720)
    reader.read()

    question = reader.reach_two_blanks()
    first, second = (str(reader.place_of(word) + 1) for word in question.answers)
    for key in ("ArrowRight", first, "Backspace", first, "s", "e", "i", second):
        keys.press(key)
    reader.wait(5_000)
    assert reader.text(".insight") == question.insight and reader.lamps == 3
    assert page.locator(".eliminated").count() == 3
    keys.press("Enter")
    assert reader.question != question


def test_a_double_click_counts_once_and_a_restart_outlives_the_old_timer(new_child, site):
    reader = Reader(new_child(), f"{site}poetry/#level-1")
    reader.page.dblclick(f"#choose-{reader.place_of('桃花')}")
    reader.wait(400)
    reader.page.dblclick(f"#choose-{reader.place_of('荷花')}")
    assert (reader.lamps, reader.text("#score")) == (2, "50")
    reader.press("#pause")
    reader.press("#restart")
    reader.wait(5_000)
    assert (reader.question.id, reader.lamps, reader.text("#score")) == ("p64-3a", 3, "0")


def test_a_tap_meant_for_the_last_question_does_not_touch_the_next(new_child, site):
    reader = Reader(new_child(), f"{site}poetry/#level-1")
    page = reader.page
    reader.choose("荷花")
    reader.wait(720 + 400)
    assert page.is_disabled("#panel-insight")
    page.click("#panel-insight", force=True)
    reader.wait(400)
    assert page.is_enabled("#panel-insight") and not page.is_visible(".panel")
    reader.choose(*reader.question.answers)
    page.click("#panel-insight")
    page.click("#next")
    page.click("#choose-0")
    assert (reader.text(".slot"), reader.lamps, reader.text("#score")) == ("", 3, "270")


def test_a_pause_or_a_hidden_tab_freezes_the_advance_and_covers_the_verse(new_child, site):
    reader = Reader(new_child(), f"{site}poetry/#level-1")
    page = reader.page
    for pause in (lambda: page.keyboard.press("Escape"), lambda: page.evaluate(HIDE, True)):
        reader.read()
        question = reader.question
        reader.choose(*question.answers)
        reader.wait(500)
        pause()
        reader.wait(60_000)
        page.evaluate(HIDE, False)
        assert page.locator(".couplet, .candidate").count() == 0 and page.is_visible("#lamps")
        page.keyboard.press("Enter")
        reader.wait(200)
        assert reader.question == question
        reader.wait(20)
        assert reader.question != question


def test_the_shield_then_losing_then_a_review_after_a_reload(new_child, site):
    child = new_child()
    reader = Reader(child, f"{site}poetry/#level-1")
    page, level = reader.page, built_in_bank().level(1)
    reader.solve(5)
    assert reader.text("#shield") == "有护灯"
    reader.miss()
    assert (reader.lamps, reader.text("#shield")) == (3, "护灯") and "护灯替你" in reader.text(
        "#prompt"
    )
    reader.solve()
    for nth in range(3):
        reader.miss(nth)
    assert reader.text("h1") == "灯熄了" and not reader.save["best"]
    assert reader.save["mistakes"] == {level[5].id: 1, level[6].id: 3}

    page.clock.resume()
    page.goto("about:blank")
    reader = Reader(child, f"{site}poetry/")
    page.click("#to-mistakes")
    page.click("#review")
    assert reader.question == level[6]
    reader.read()
    reader.solve(2)
    page.click("#finish")
    page.wait_for_selector("#book:has-text('错题本是空的')")


@pytest.mark.parametrize("failure", ["offline", "sign-in page"])
def test_the_bank_shows_that_it_is_loading_and_a_failed_load_offers_a_retry(
    new_child, site, failure
):
    child, requests = new_child(hurried=False, expect_errors=True), []
    page = child.page
    page.route("**/bank.json", lambda route: requests.append(route))
    child.open(f"{site}poetry/#level-1")
    assert "正在载入题库" in page.inner_text("#loading")
    child.until("document.querySelector('#loading progress')")
    while len(requests) < 2:  # The loader's, which has not come in time, and the game's own.
        page.wait_for_timeout(20)
    requests[1].abort() if failure == "offline" else requests[1].fulfill(body="<p>请登录")
    page.click("#retry")
    while len(requests) < 3:
        page.wait_for_timeout(20)
    requests[2].continue_()
    page.wait_for_selector("#couplet-p64-3a")
    page.evaluate("location.hash = ''")
    page.wait_for_selector("#map")
    assert len(requests) == 3
