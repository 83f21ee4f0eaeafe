"""Whatever goes wrong, the page says so in Chinese and offers a way on."""

import pytest

from playproof import load_game
from playproof.core.replay import parse_replay
from tests.browser.access import audit
from tests.browser.child import Clicks
from tests.browser.probes import python


def message(page):
    page.locator("#reload").wait_for()
    return page.inner_text("#splash p")


@pytest.mark.parametrize(
    "file",
    [
        "*.wasm",
        "python_stdlib.zip",
        "app-*.bin",
        "pyodide.js",
        "pyodide.asm.js",
        "*-lock.json",
        "linked.js",
    ],
)
def test_a_failed_download_is_reported(new_child, site, file):
    page = new_child(expect_errors=True).page
    page.route(f"**/{file}", lambda route: route.abort())
    page.goto(f"{site}match3/")
    assert "没有下载完整" in message(page)


def test_a_browser_without_webassembly_is_told_so(new_child, site):
    page = new_child("delete window.WebAssembly", expect_errors=True).page
    page.goto(f"{site}match3/")
    assert "这个浏览器运行不了游戏" in page.inner_text("#splash p")
    audit(page)


def test_blocked_storage_stops_nothing_and_a_crash_offers_its_replay(new_child, site):
    blocked = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })"
    child = new_child(blocked, expect_errors=True).open(f"{site}match3/?seed=3")
    assert "不能保存" in child.page.inner_text(".notice")
    child.page.click("#category-fruit")
    child.page.click(".stop.next")
    child.take_turn(child.start(), Clicks(child))
    child.wait()

    python(child, "from playproof.games.match3.rules.game import Match3; Match3._swap = None")
    Clicks(child).swap(*child.wrong_swap())
    assert "游戏出了点问题" in message(child.page)
    assert child.page.evaluate("document.activeElement.id") == "reload"
    audit(child.page)
    with child.page.expect_download() as download:
        child.page.click("#report")
    replay = parse_replay(download.value.path().read_bytes(), load_game)
    assert type(replay.actions[-1]).__name__ == "Swap"
    assert replay.play()[1].stats["moves"] == 1


def test_a_loader_that_never_comes_is_reported_after_a_wait(new_child, site):
    page = new_child(expect_errors=True).page
    page.route("**/loader-*.js", lambda route: route.abort())
    page.goto(f"{site}village/")
    assert "没有下载完整" not in page.inner_text("#splash")
    page.eval_on_selector("#no-loader", "notice => notice.getAnimations()[0].finish()")
    assert "没有下载完整" in page.inner_text("#splash")
    audit(page)


def test_a_level_waits_for_pictures_that_did_not_come(new_child, site):
    child = new_child(expect_errors=True)
    page = child.page
    page.route("**/pictures/*.svg", lambda route: route.abort())
    child.open(f"{site}match3/#fruit-1")
    page.locator("#retry").wait_for()
    assert "图片" in page.inner_text(".notice")
    page.unroute_all()
    page.click("#retry")
    assert child.start() == "question"
