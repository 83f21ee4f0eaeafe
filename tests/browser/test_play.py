"""Whole levels, played with real input in Chromium."""

import functools
import json
import re
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from playproof import load_game
from playproof.core.replay import parse_replay
from tests.browser.child import NO_AUDIO, Clicks, Drags, Fingers, Keys
from tests.browser.probes import python
from tests.released import RELEASED

LOG_EVENTS = """
import json
from playproof.core.codec import encode
from playproof.core.replay import Recorder

log, act = [], Recorder.act

def logged(self, action):
    events = act(self, action)
    log.extend(encode(event) for event in events)
    return events

Recorder.act = logged
"""


class PlainHost(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        known = path.endswith((".html", ".css", ".js", ".svg"))
        return super().guess_type(path) if known else "application/octet-stream"


def figure(child, name):
    return child.page.inner_text(f"#figure-{name} dd")


def outcome(child):
    text = child.page.evaluate("playproof.host.page.replay()")
    return parse_replay(text, load_game).play()[1]


def set_hidden(child, hidden):
    """Headless Chromium has no background tabs, so tell the page as a browser would."""
    child.page.evaluate(
        """hidden => {
          Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
          document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
        }""",
        hidden,
    )


def test_a_level_is_won_by_ear_and_clicks_and_its_replay_plays_the_same_on_cpython(
    new_child, site, cli, tmp_path
):
    child = new_child(animated=True).open(f"{site}match3/?seed=3")
    page = child.page
    python(child, LOG_EVENTS)
    page.click("#category-fruit")
    page.click(".stop.next")
    page.click("#word-3")
    assert len(child.heard()) == 1
    child.start()
    assert child.play_on(Clicks(child)) == "won"

    assert "8 / 8" in page.inner_text("#result") and figure(child, "accuracy") == "100%"
    badge = f"已答 {figure(child, 'questions')} 题 · 时长占比 {figure(child, 'quiz')}"
    assert page.text_content("#badge") == badge
    with page.expect_download() as download:
        page.click("#save-replay")
    download.value.save_as(tmp_path / "run.json")
    status, out, _ = cli("replay", tmp_path / "run.json", "--json")
    in_browser = json.loads(python(child, "json.dumps(log)"))
    assert status == 0 and len(in_browser) > 60
    assert json.loads(out)["events"] == in_browser

    page.click("#home")
    page.locator("#level-fruit-2 .traveller").wait_for()
    assert page.locator("#level-fruit-1 .level-stars > :not(.empty)").count() == 3
    page.click("#back")
    page.locator("#picker").wait_for()
    page.reload()
    page.locator("#splash").wait_for(state="hidden", timeout=90_000)
    assert "已通过 1 /" in page.get_attribute("#category-fruit", "aria-label")


@pytest.mark.soak
def test_a_level_is_played_by_drags_from_a_plain_host_under_a_sub_path(new_child, cli, tmp_path):
    assert cli("build", tmp_path / "class 2" / "games", "--only", "match3")[0] == 0
    handler = functools.partial(PlainHost, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        root = f"http://127.0.0.1:{server.server_port}/class%202/games/"
        child, asked = new_child(animated=True), []
        child.page.on("request", lambda request: asked.append(request.url))
        child.page.goto(root)
        assert child.page.locator(".game").evaluate("link => link.href") == f"{root}match3/"
        child.open(f"{root}match3/?seed=8#zoo-1").start()
        assert child.can_play(Drags(child))
        server.shutdown()
    assert [url for url in asked if not url.startswith((root, "blob:", "data:"))] == []


@pytest.mark.slow
def test_a_level_is_won_by_keys_alone(new_child, site):
    child = new_child().open(f"{site}match3/?seed=5#toys-1")
    page, keys = child.page, Keys(child)
    page.keyboard.press("Enter")
    child.wait()
    child.take_turn("question", keys)
    child.wait()

    page.clock.run_for(2_000)
    child.until("speaker.ended")
    heard = child.heard()
    page.keyboard.press("s")
    assert child.heard() == [*heard, heard[-1]]

    page.keyboard.press("H")
    assert page.get_attribute("#hammer", "aria-pressed") == "true"
    keys.touch(next(cell for cell in (0, 1) if cell not in child.board()[0].locks()))
    child.wait()
    assert page.is_disabled("#hammer") and child.moves_left == 12

    assert child.play_on(keys) == "won"
    page.keyboard.press("r")
    assert child.wait() == "question" and "已答 0 题" in page.text_content("#badge")


@pytest.mark.slow
def test_a_level_is_won_by_touch_on_a_phone_with_no_audio_at_all(new_child, site):
    child = new_child(NO_AUDIO, size=(360, 640), touch=True).open(f"{site}match3/?seed=3#farm-1")
    page, fingers = child.page, Fingers(child)
    page.tap("#word-0")
    page.get_by_text("没有发出声音").wait_for()
    page.tap("#start")
    while (phase := child.wait()) not in ("won", "lost"):
        page.locator(".option.glow" if phase == "question" else "#tiles .glow").first.wait_for()
        assert page.locator("#order .picture").count() == 0
        assert not re.search("[A-Za-z]", page.inner_text("#app"))
        child.take_turn(phase, fingers)
    assert (phase, child.heard(), figure(child, "accuracy")) == ("won", [], "—")


@pytest.mark.slow
def test_a_child_who_never_listens_gets_hints_three_chances_and_a_kind_retry(new_child, site):
    child = new_child().open(f"{site}match3/?seed=4#fruit-1")
    page, clicks = child.page, Clicks(child)
    child.start()
    clicks.answer((child.right_option() + 1) % 3)
    first, again = child.heard()
    assert first == again and page.locator(".option.answer").count() == 1

    glowing = []
    while child.wait() == "ready":
        glowing.append(page.locator("#tiles .glow").count() > 0)
        clicks.swap(*child.wrong_swap())
    assert glowing[:4] == [False, False, False, True]

    for chances in (3, 2, 1):
        assert f"本关续步机会 {chances} / 3" in page.inner_text("#offer")
        page.click("#continue")
        child.wait()
        clicks.answer((child.right_option() + 1) % 3)
        child.wait()
    assert child.phase == "lost"
    page.click("#restart")
    assert child.wait() == "question"


def test_a_burst_of_input_during_an_animation_makes_one_move(new_child, site):
    child = new_child().open(f"{site}match3/?seed=3#fruit-1")
    child.take_turn(child.start(), Clicks(child))
    child.wait()
    swaps = child.board()[0].swaps()
    child.page.clock.pause_at(child.page.evaluate("Date.now() / 1000 + 2"))
    for swap in swaps[:4]:
        Drags(child).swap(*swap)
        Clicks(child).swap(*swap)
        child.page.keyboard.press("Space")
    assert child.phase == "swap"
    assert (child.wait(), child.moves_left) == ("ready", 11)


def test_a_background_tab_stops_the_order_clock_and_the_word_is_said_on_return(new_child, site):
    child = new_child().open(f"{site}match3/?seed=3#fruit-1")
    child.take_turn(child.start(), Clicks(child))
    child.wait()
    heard = child.heard()
    set_hidden(child, True)
    before = outcome(child)
    child.page.clock.run_for(600_000)
    assert child.heard() == heard
    child.page.clock.pause_at(child.page.evaluate("Date.now() / 1000 + 2"))
    set_hidden(child, False)
    assert outcome(child).stats["order_ms"] == before.stats["order_ms"]
    assert outcome(child).duration_ms >= before.duration_ms + 600_000
    assert child.heard() == [*heard, heard[-1]]


def test_a_replay_can_be_watched(new_child, serving):
    with serving("replay", RELEASED, "--watch", "--port", 0) as address:
        child = new_child().open(address)
        child.page.click("#start")
        while child.page.inner_text("#note") != "回放结束":
            child.page.clock.fast_forward(30_000)
        assert "通关" in child.page.inner_text("#result")


def test_a_double_tap_on_a_lock_does_not_answer_its_question(new_child, site):
    child = new_child().open(f"{site}match3/?seed=3#fruit-1")
    child.take_turn(child.start(), Clicks(child))
    child.wait()
    child.page.add_style_tag(content="#dialog .shield { animation-play-state: paused !important }")
    Clicks(child).touch(child.board()[0].locks()[0])
    box = child.page.locator("#option-1").bounding_box()
    child.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert child.phase == "question"
