"""The web host against what a browser does. Each page is a few lines that keep a log."""

import json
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


def _lids(folder):
    """Pictures of 30 by 30: a solid one, a ring, and one whose pixels a page may not read."""
    (folder / "sealed.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="30">'
        '<rect width="30" height="30"/><foreignObject width="9" height="9"/></svg>'
    )
    Image.new("RGBA", (30, 30), "blue").save(folder / "solid.png")
    ring = Image.new("RGBA", (30, 30), "blue")
    ring.paste((0, 0, 0, 0), (5, 5, 25, 25))
    ring.save(folder / "ring.png")


BOX = "pen.fillRect(10, 10, 30, 30)"
FADE = "(pen.fillStyle = pen.createLinearGradient(0, 0, 9, 9)).addColorStop"
IS_SEEN_UNDER_PAINT = {
    BOX: False,
    f"pen.fillStyle = 'rgba(0, 0, 255, 1)'; {BOX}": False,
    f"{FADE}(0, 'green'); {BOX}": False,
    f"pen.translate(25, -11); pen.rotate(Math.PI / 4); {BOX}": False,
    f"pen.save(); pen.globalCompositeOperation = 'lighter'; pen.restore(); {BOX}": False,
    "pen.arc(23, 23, 9, 0, 7); pen.fill()": False,
    "pen.lineTo(23, 5); pen.lineTo(45, 40); pen.lineTo(0, 40); pen.fill()": False,
    "pen.drawImage(solid, 10, 10)": False,
    "pen.drawImage(sealed, 10, 10)": False,
    "pen.rect(0, 0, 90, 90); pen.rect(10, 10, 30, 30); pen.fill()": False,
    "pen.drawImage(ring, 0, 0, 4, 4, 10, 10, 30, 30)": False,
    "pen.drawImage(painted((own) => own.fillRect(0, 0, 30, 30)), 10, 10)": False,
    f"pen.fillStyle = '#00f8'; {BOX}": True,
    f"pen.globalAlpha = 0.5; {BOX}": True,
    f"{FADE}(0, 'transparent'); {BOX}": True,
    "pen.fillRect(22, 10, 30, 30)": True,
    "pen.arc(23, 23, 9, 0, 7); pen.stroke()": True,
    "pen.lineTo(90, 0); pen.lineTo(90, 90); pen.lineTo(0, 90); pen.fill()": True,
    "pen.drawImage(ring, 10, 10)": True,
    "pen.rect(0, 0, 90, 90); pen.rect(10, 10, 30, 30); pen.fill('evenodd')": True,
    "pen.rect(10, 10, 30, 30); pen.stroke(); pen.fill(new Path2D('M90 0h9v9z'))": True,
    "pen.drawImage(painted((own) => own.fillText('+1', 0, 9)), 10, 10)": True,
}


@pytest.mark.parametrize("is_drawn", [False, True])
def test_what_lies_wholly_under_solid_paint_is_not_seen(page, tmp_path, is_drawn):
    _lids(tmp_path)
    link = page(
        """<canvas width=200 height=100></canvas>
        <img id=solid src=solid.png><img id=ring src=ring.png><img id=sealed src=sealed.svg><script>
        const pen = document.querySelector("canvas").getContext("2d"), lids = [LIDS];
        function painted(paint) {
          const own = Object.assign(document.createElement("canvas"), {width: 30, height: 30});
          return paint(own.getContext("2d")), own;
        }
        let log = 0;
        requestAnimationFrame(function draw() {
          pen.fillStyle = "red"; pen.fillRect(20, 20, 6, 6);
          pen.save(); pen.fillStyle = "blue"; pen.beginPath(); lids[log++]?.(); pen.restore();
          requestAnimationFrame(draw);
        });
        </script>""".replace("LIDS", ",".join(f"() => {{{e}}}" for e in IS_SEEN_UNDER_PAINT)),
        sight=SMALL_SQUARES,
    )
    views = played(link, [0] * len(IS_SEEN_UNDER_PAINT), pictures=is_drawn)[2].views
    seen = ["0_dx" in view["screen"] for view in views]
    assert dict(zip(IS_SEEN_UNDER_PAINT, seen, strict=True)) == IS_SEEN_UNDER_PAINT


def test_a_thing_that_comes_in_behind_a_curtain_is_seen_only_below_it(page):
    link = page(
        """<canvas width=200 height=100></canvas><script>
        const pen = document.querySelector("canvas").getContext("2d");
        let log = -13;
        requestAnimationFrame(function draw() {
          pen.fillRect(20, (log += 10), 6, 6); pen.fillRect(0, 0, 200, 20);
          requestAnimationFrame(draw);
        });
        </script>""",
        sight=SMALL_SQUARES,
    )
    views = played(link, [0] * 3)[2].views
    assert ["0_dx" in view["screen"] for view in views] == [False, False, True]


IS_SEEN_IN_MARKUP = {
    "<b></b><i></i>": False,
    "<i style='z-index: 1'></i><b></b>": False,
    "<b></b><i style='pointer-events: none'></i>": False,
    "<b></b><img src=solid.png>": False,
    "<b style='backface-visibility: hidden; transform: rotateY(180deg)'></b>": False,
    "<u style='overflow: hidden'><b style='top: 40px'></b></u>": False,
    "<i></i><b></b>": True,
    "<i><b></b></i>": True,
    "<i></i><b style='pointer-events: none'></b>": True,
    "<b></b><i style='opacity: .5'></i>": True,
    "<b></b><i style='background: #00f8'></i>": True,
    "<b></b><img src=ring.png>": True,
}


def test_an_element_that_is_covered_cut_off_or_face_down_is_not_seen(page, tmp_path):
    _lids(tmp_path)
    link = page(
        """<style>b, i, u, img { position: absolute; inset: 10px; width: 30px; height: 30px }
        i { background: blue } b { inset: 20px; width: 6px; height: 6px; background: red }</style>
        <img hidden src=solid.png><img hidden src=ring.png><div id=table></div><script>
        let log = 0;
        requestAnimationFrame(function draw() {
          table.innerHTML = SCENES[log++];
          requestAnimationFrame(draw);
        });
        </script>""".replace("SCENES", json.dumps(list(IS_SEEN_IN_MARKUP))),
        sight={**SMALL_SQUARES, "kinds": [{"pattern": ["image", None, 6, 6], "drift": [0, 0]}]},
    )
    views = played(link, [0] * len(IS_SEEN_IN_MARKUP))[2].views
    seen = ["0_dx" in view["screen"] for view in views]
    assert dict(zip(IS_SEEN_IN_MARKUP, seen, strict=True)) == IS_SEEN_IN_MARKUP
