"""A developer plays, edits and publishes a game of their own."""

import re

from playwright.sync_api import expect

from playproof import stream
from playproof.site.build import read_folder
from tests.browser.static_host import StaticHost
from tests.own_games import DRAWING, write_game

BOOT_MS = 90_000


def reaches(page, state):
    expect(page.locator("body")).to_have_attribute("data-state", state, timeout=BOOT_MS)


def drawn(page, selector):
    return page.frame_locator("#screen").locator(selector)


def luck_of(seed):
    return str(stream(seed, "game").randrange(10**6))


def test_a_game_is_played_by_keys_and_its_replay_is_judged(new_child, serving, cli, tmp_path):
    game, page = write_game(tmp_path), new_child(hurried=False).page
    with serving("play", game, "--port", 0, "--seed", 7, "--set", "bonus=1") as address:
        page.goto(address)
        reaches(page, "ready")
        expect(page.locator("h1")).to_have_text("<i>walk</i>")
        expect(drawn(page, "#luck")).to_have_text(luck_of(7))
        page.keyboard.down("ArrowLeft")
        expect(drawn(page, "#score")).to_have_text(re.compile(r"-\d\d"))
        page.keyboard.press("p")
        reaches(page, "paused")
        page.keyboard.up("ArrowLeft")
        page.keyboard.press("Enter")
        for score in ("0.75", "1.5"):
            page.keyboard.press("Space")
            expect(page.locator("#score")).to_have_text(score)
        expect(page.locator("#heading")).to_have_text("You won")

        with page.expect_download() as download:
            page.click("#save")
        status, out, _ = cli("replay", download.value.path(), "--game", game)
        assert status == 0 and "seed 7: won with score 1.5" in out and "Breaks once" in out

        page.fill("#seed", "12")
        page.keyboard.press("Enter")
        expect(drawn(page, "#luck")).to_have_text(luck_of(12))
        expect(page.locator("#score")).to_have_text("0")
        assert page.url.endswith("#seed=12")
        page.close()


def test_the_built_site_is_played_by_touch_under_a_sub_path(new_child, cli, tmp_path):
    crash = ("self.end(won=True)", "raise ValueError('<b>greedy</b>')")
    assert cli("build", tmp_path / "site", "--game", write_game(tmp_path, crash))[0] == 0
    host, page = StaticHost(), new_child(size=(360, 640), touch=True, hurried=False).page
    host.publish(read_folder(tmp_path / "site"), "games/walk/")
    try:
        page.goto(f"{host.address}games/walk/#seed=3")
        reaches(page, "ready")
        expect(drawn(page, "#luck")).to_have_text(luck_of(3))
        expect(drawn(page, "img")).to_have_js_property("naturalWidth", 12)
        for size in ({"width": 640, "height": 360}, {"width": 360, "height": 640}):
            page.set_viewport_size(size)
            for button in page.locator("[data-button]").all():
                assert min(button.bounding_box()[side] for side in ("width", "height")) >= 48
                expect(button).to_be_in_viewport(ratio=1)
                button.tap(trial=True, position={"x": 40, "y": 24})  # Nothing lies over it.
        page.tap("#go")
        page.tap("[data-button=right]")
        expect(drawn(page, "#score")).to_have_text(re.compile(r"^[1-9]\d*"))
        for score in ("0.25", "0.5", "0.75"):
            page.tap("[data-button=grab]")
            expect(page.locator("#score")).to_have_text(score)
        page.tap("[data-button=grab]")
        told = re.compile(r'"walk.py", line 28.*ValueError: <b>greedy</b>', re.DOTALL)
        expect(page.locator("#traceback")).to_have_text(told)
        page.tap("#restart")
        reaches(page, "ready")
    finally:
        host.stop()


def test_an_edit_reloads_the_game_and_a_slip_is_named(new_child, serving, tmp_path):
    page, drawing = new_child(hurried=False).page, tmp_path / "looks/drawing.py"
    with serving("play", write_game(tmp_path), "--port", 0) as address:
        page.goto(address)
        reaches(page, "ready")
        luck = drawn(page, "#luck").inner_text()
        drawing.write_text(f"{DRAWING}def (\n")
        expect(page.locator("#problem")).to_contain_text("drawing.py, line 6", timeout=BOOT_MS)
        expect(drawn(page, "div")).to_contain_text("Walking")

        drawing.write_text(DRAWING.replace("Walking", "Running"))
        expect(drawn(page, "div")).to_contain_text("Running", timeout=BOOT_MS)
        expect(drawn(page, "#luck")).to_have_text(luck)
        expect(page.locator("#problem")).to_be_hidden()
        page.close()


def test_a_game_that_hangs_is_stopped_and_the_page_says_so(new_child, serving, tmp_path):
    loop = "while __import__('sys').platform == 'emscripten': pass"
    hang = ("        self.x +=", f"        {loop}\n        self.x +=")
    # The page's ten looks at the worker take a second, in place of ten.
    hurry = """{
      const usual = setInterval;
      window.setInterval = (act, ms) => usual(() => window.isHurried && act(), ms / 10);
    }"""
    page = new_child(hurry, hurried=False).page
    with serving("play", write_game(tmp_path, hang), "--port", 0) as address:
        page.goto(address)
        reaches(page, "ready")
        page.evaluate("window.isHurried = true")
        page.click("#go")
        expect(page.locator("#traceback")).to_contain_text("hung for more than 10 s")
        page.close()
