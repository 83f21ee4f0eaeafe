"""The web host against what a browser does. Each page is a few lines that keep a log."""

import socket
import tempfile
from pathlib import Path

import pytest
from PIL import Image

from playproof import InputError
from tests.check.engines.targets import CATCH, SMALL_SQUARES, assert_none_left, hosted, played

pytestmark = [pytest.mark.engine, pytest.mark.browser]


@pytest.fixture
def page(tmp_path):
    links = []

    def host(html, files=None, **table):
        for name, text in {"index.html": f"<!doctype html>\n{html}", **(files or {})}.items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        links.append(hosted(tmp_path, **{"view": {"log": "log"}, **table}))
        return links[-1]

    yield host
    for link in links:
        link.close()


def test_timers_frames_promises_and_css_animations_follow_one_clock(page):
    link = page(
        """<style>@keyframes grow { to { width: 300px } }
        p { width: 0; animation: grow .5s linear }</style>
        <p></p><script>
        const log = {ticks: 0, awaited: 0}, began = Date.now(), p = document.querySelector("p");
        setTimeout(() => { log.timeout = performance.now(); log.width = p.offsetWidth }, 260);
        setInterval(() => { log.ticks++; log.date = new Date() - began }, 100);
        p.addEventListener("webkitAnimationEnd", (e) => log.animation = Math.round(e.timeStamp));
        (async () => { for (;; log.awaited++)
          log.frame = await new Promise(requestAnimationFrame) })();
        </script>"""
    )
    assert played(link, [0] * 60)[1]["log"] == {
        "timeout": 260,
        "width": 150,
        "ticks": 10,
        "date": 1000,
        "animation": 500,
        "awaited": 60,
        "frame": pytest.approx(1000),
    }


def test_keys_the_mouse_and_a_finger_send_the_events_that_a_browser_would(page):
    link = page(
        """<body style="margin: 0"><canvas width=200 height=100 style="width: 400px"></canvas>
        <button id=go onclick="log.push('go')">Go</button><script>
        var log = []; const canvas = document.querySelector("canvas");
        document.onkeydown = (e) => log.push(`${e.key} ${e.code} ${e.which} ${e.repeat}`);
        canvas.onmousedown = (e) => log.push(`mouse ${e.offsetX} ${e.offsetY} ${e.buttons}`);
        canvas.ontouchstart = (e) => !log.push(`touch ${e.touches[0].clientX}`);
        canvas.addEventListener("touchend", (e) => log.push(`lift ${e.changedTouches[0].clientX}`));
        </script>""",
        buttons=["a", "click 50,20", "touch 10,10", "click #go", "swipe right"],
    )
    assert played(link, [*[1] * 31, 0, 2, 0, 4, 0, 8, 0, 16])[1]["log"] == [
        *("a KeyA 65 false", "a KeyA 65 true", "mouse 100 40 1", "touch 20", "lift 20", "go"),
        *("touch 200", "lift 300"),
    ]


def test_what_loads_late_arrives_in_the_order_asked_for_and_every_run_starts_afresh(page, tmp_path):
    Image.effect_noise((900, 900), 50).save(tmp_path / "large.png")
    Image.new("RGB", (3, 2)).save(tmp_path / "small.png")
    link = page(
        "<script type=module src=main.js></script>",
        {
            "level.json": '{"name": "果园"}',
            "late.js": "export const word = 'imported';",
            "main.js": """const log = [localStorage.runs = Number(localStorage.runs ?? 0) + 1];
            setTimeout(async () => {
              for (const name of ["large", "none", "small"]) {
                const image = Object.assign(new Image(), {src: `${name}.png`});
                image.onload = image.onerror = () => log.push(image.width);
              }
              log.push((await (await fetch("level.json")).json()).name);
              log.push((await import("./late.js")).word);
              new Audio("any.ogg").oncanplaythrough = () => log.push("sound", Math.random());
            }, 600);""",
        },
    )
    first, again, other = (played(link, [0] * 50, seed)[1]["log"] for seed in (1, 1, 2))
    assert first[:-1] == [1, 900, 0, 3, "果园", "imported", "sound"] == other[:-1]
    assert first == again != other


def test_a_score_in_a_closure_is_read_as_it_stood_when_the_game_ended(page):
    html = """<script>(function () {
      let score = 0;
      class Round { lose() { score = 0 } }
      setInterval(() => { if ((score += 5) === 15) new Round().lose() }, 100);
    })()</script>"""
    link = page(html, score="score", over="called('lose')", view={})
    score, _, stretch = played(link, [0] * 100)
    assert (score, stretch.steps, stretch.over) == (15, 18, True)


def test_a_game_that_reads_its_canvas_gets_real_pixels(page):
    link = page(
        """<canvas></canvas><script>const pen = document.querySelector("canvas").getContext("2d");
        var log; pen.fillStyle = "#102030"; pen.fillRect(0, 0, 9, 9);
        setTimeout(() => { log = [...pen.getImageData(1, 1, 1, 1).data] }, 900)</script>"""
    )
    assert played(link, [0] * 60)[1]["log"] == [16, 32, 48, 255]


def test_the_page_reaches_no_server_and_no_hidden_file(page):
    with socket.create_server(("127.0.0.1", 0)) as server:
        link = page(
            f"""<script>var log = [];
            for (const place of ["http://127.0.0.1:{server.getsockname()[1]}/", ".env", "open.txt"])
              fetch(place).then((got) => got.ok, () => false).then((ok) => log.push(ok));
            </script>""",
            {".env": "secret", "open.txt": "fine"},
        )
        assert played(link, [0] * 3)[1]["log"] == [False, False, True]
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_script_from_another_site_is_named_and_then_taken_from_a_copy(page):
    html = '<script src="https://cdn.invalid/3/lib.js"></script><script>var log = Lib</script>'
    with pytest.raises(InputError, match=r"Lib is not defined.*save a copy .* as lib\.js"):
        page(html)
    assert played(page(html, {"lib.js": "var Lib = 7"}), [0])[1]["log"] == 7


def test_a_run_gives_the_same_score_and_last_frame_again_and_in_another_process():
    def last(link, seed):
        score, _, stretch = played(link, [1] * 30 + [0] * 300 + [2] * 50, seed, pictures=True)
        return score, stretch.steps, link.picture().rgb

    table = {"buttons": ["left", "right"], "start": ["Space"], "score": "score"}
    one, other = hosted(CATCH, **table), hosted(CATCH, **table)
    assert last(one, 3) == last(one, 3) == last(other, 3) != last(one, 4)
    assert one.picture()[:2] == (360, 300)
    one.close(), other.close()


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("\nnothing.here()", "nothing is not defined (index.html, line 3)"),
        ("(async () => { await 0; JSON.parse('{') })()", "SyntaxError"),
        ("document.createElement('canvas').getContext('2d').arc(0, 0, -1, 0, 1)", "is negative"),
        ("for (;;);", "hung for more than 6 s"),
        ("new Worker('w.js')", "it starts a Web Worker, which cannot be made to go the same way"),
        ("for (const all = []; ; ) all.push(new Uint8Array(1e7).fill(1))", "1,500 MB of memory"),
    ],
)
def test_a_faulty_page_is_named_and_leaves_nothing_behind(
    cli, tmp_path, monkeypatch, code, message
):
    monkeypatch.setattr(tempfile, "tempdir", scratch := tempfile.mkdtemp())
    (tmp_path / "index.html").write_text(
        f"<!doctype html>\n<script>setTimeout(() => {{ {code} }}, 900)</script>"
    )
    slack = 2 if "hung" in message else 60
    status, _, err = cli("check", tmp_path, "--memory-limit", 1500, "--step-timeout", slack)
    assert status == 2 and message in err
    assert_none_left(scratch)
    Path(scratch).rmdir()


def test_what_lies_wholly_under_something_solid_is_not_seen(page):
    link = page(
        """<canvas width="200" height="100"></canvas><script>
        const pen = document.querySelector("canvas").getContext("2d");
        const lids = [["blue", 10], ["#00f8", 10], ["rgba(0, 0, 255, .5)", 10], ["blue", 22]];
        let log = -1;
        (function draw() {
          const [colour, left] = lids[log++] ?? lids[0];
          pen.fillStyle = "red"; pen.fillRect(20, 20, 6, 6);
          pen.fillStyle = colour; pen.fillRect(left, 10, 30, 30);
          requestAnimationFrame(draw);
        })();
        </script>""",
        sight=SMALL_SQUARES,
    )
    views = played(link, [0] * 4)[2].views
    assert ["0_dx" in view["screen"] for view in views] == [False, True, True, True]
