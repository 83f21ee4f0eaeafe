import io
import re
from base64 import b64decode
from random import Random

import pytest
from PIL import Image

from playproof import Wait
from playproof.check import load_plan
from playproof.check.engines.loading import engine_driver
from playproof.check.players.hand import HumanLimits
from playproof.check.players.planner import Outing, plan_a_run
from playproof.check.players.runner import Runner, Trial
from tests.check.engines.targets import CRISP, EXAMPLES, GAMES, HOP, link_to

pytestmark = pytest.mark.engine
every_game = pytest.mark.parametrize("game", CRISP, ids=lambda path: path.stem)


def presses(link, seed, steps):
    rng, bits = Random(seed), len(link.hello.buttons)
    spans = (
        [rng.getrandbits(bits) & rng.getrandbits(bits)] * rng.randint(1, 25) for _ in range(steps)
    )
    return [held for span in spans for held in span][:steps]


@every_game
def test_the_shortcut_and_saved_states_play_as_the_library_does_from_the_start(game):
    quick, exact = link_to(f"crisp:{game}"), link_to(f"crisp:{game}", exact=True)
    scored = 0
    for seed in range(8):
        inputs = presses(quick, seed, 250)
        quick.reset(seed)
        exact.reset(seed)
        first = {"inputs": inputs[:20], "save": 0}
        *_, resumed = quick.steps([first, {"inputs": [1] * 90}, {"inputs": inputs[20:], "from": 0}])
        whole = exact.steps([first, {"inputs": inputs[20:]}])[1]
        assert resumed._replace(work=0) == whole._replace(work=0)
        scored += len(resumed.events)
    assert scored


def test_the_example_keeps_its_promises_and_the_report_shows_frames(checked, tmp_path):
    flags = ("--promises", EXAMPLES / "hop.toml", "--max-steps", 900, "--report", "out")
    status, report = checked(HOP, *flags)
    assert (status, report["better_play"].partition("(")[0]) == (0, "FairPlayer"), report["reason"]
    page = (tmp_path / "out/report.html").read_text()
    assert page.count('alt="Best: ') == page.count('alt="Worst: ') == 4
    frames = [
        Image.open(io.BytesIO(b64decode(d))) for d in re.findall('image/png;base64,([^"]+)', page)
    ]
    assert {frame.size for frame in frames} == {(100, 60)} and len(frames[-1].getcolors()) > 3


@pytest.mark.parametrize(
    ("old", "new", "statuses"),
    [
        ("@playproof", "", ["unverified", "unverified"]),
        ("rock.isPassed = true;", "", ["broken", "held"]),
        ("energy * 0.6", "60", ["held", "broken"]),
        ("energy * 0.6", "ticks % 60", ["held", "broken"]),
        ("energy * 0.6", "(energy * 3) % 61", ["held", "broken"]),
    ],
)
def test_annotations_are_what_lets_a_promise_hold_or_break(checked, tmp_path, old, new, statuses):
    (tmp_path / "main.js").write_text((EXAMPLES / "hop.js").read_text().replace(old, new))
    flags = ("--promises", EXAMPLES / "hop.toml", "--max-steps", 300, "--generations", 0)
    _, report = checked("crisp:main.js", *flags, "--jobs", 1)
    assert [each["status"] for each in report["invariants"][:2]] == statuses


def plans_well():
    plan = load_plan("crisp:main.js")
    runner = Runner(plan, engine_driver(plan.game), 10)
    trials = [Trial(runner.policies()["NoInput"], seed, 900) for seed in range(3)]
    runs = [plan_a_run(runner, Outing(trial, HumanLimits(), 200_000)) for trial in trials]
    return sum(run.summary.score for run in runs) > 0.7 * 3 * 16


COIN = """
let side;
function update() {
  if (ticks % 50 === 0) {
    if (ticks && side === input.isPressed) addScore(1);
    side = rnd() < 0.5;
  }
  color(side ? "red" : "blue");
  box(PLACE, 50, 10);
  color("green");
  COVER;
  if (ticks >= 800) end();
}
"""


@pytest.mark.parametrize(
    ("place", "cover", "is_shown"),
    [(50, "", True), (150, "", False), (50, "box(50, 50, 20)", False)],
)
def test_the_planner_knows_only_what_is_on_the_screen(tmp_path, place, cover, is_shown):
    (tmp_path / "main.js").write_text(COIN.replace("PLACE", str(place)).replace("COVER", cover))
    assert plans_well() == is_shown


@pytest.mark.parametrize(("second", "is_shown"), [("ll\\nl", True), ("ll\\nll", False)])
def test_two_characters_that_look_alike_are_alike_to_the_planner(tmp_path, second, is_shown):
    script = COIN.replace("PLACE", "150").replace("COVER", 'char(side ? "a" : "b", 50, 50)')
    (tmp_path / "main.js").write_text(f'characters = ["\\nll\\nll\\n", "\\n{second}\\n"];{script}')
    assert plans_well() == is_shown


def test_a_pointer_game_is_played_all_over_its_screen(checked):
    status, report = checked(f"crisp:{GAMES / 'pointer.js'}", "--max-steps", 1700)
    assert status == 0 and "HoldOnly(button at left)" in report["by_name"]


def test_endless_mashing_is_broken_and_its_replay_plays(cli, checked):
    status, report = checked(f"crisp:{GAMES / 'rewinding.js'}", "--max-steps", 400)
    assert (status, report["by_name"]["SpamPress(button, 1 on 1 off)"]["fate"]) == (1, "survives")
    assert report["by_name"]["NoInput"]["fate"] == "dies"
    _, out, _ = cli("replay", report["findings"][0]["replay"])
    assert "unfinished with score 500" in out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "shift_jis"])
def test_a_script_may_be_saved_in_any_usual_way(tmp_path, encoding):
    text = "// ジャンプ\r\n" + (EXAMPLES / "hop.js").read_text().replace("\n", "\r\n")
    (tmp_path / "main.js").write_bytes(text.encode(encoding))
    assert load_plan("crisp:main.js").game.new(0, {}).view()["energy"] == 100


def test_state_that_cannot_be_saved_is_not_held_against_the_game(checked, tmp_path):
    (tmp_path / "main.js").write_text(
        "const next = (() => { let count = 0; return () => count++; })();\n"
        "function update() { if (next() !== ticks) throw 'lost'; if (ticks > 200) end(); }"
    )
    assert checked("crisp:main.js", "--max-steps", 300, "--generations", 10)[0] == 3


def test_the_last_view_keeps_counting_frames():
    game = load_plan(f"crisp:{GAMES / 'rewinding.js'}").game.new(0, {})
    game.act(Wait(60_000))
    assert game.view()["ticks"] == game.outcome().duration_ms // 17 == 101


@pytest.mark.parametrize(("wage", "verdict"), [(1, "tied"), (-1, "inconclusive")])
def test_equal_gains_are_a_tie_but_equal_costs_may_hide_a_goal(checked, tmp_path, wage, verdict):
    (tmp_path / "main.js").write_text(
        f"function update() {{ score += {wage}; if (ticks > 50) end() }}"
    )
    assert checked("crisp:main.js", "--max-steps", 99, "--generations", 15)[1]["verdict"] == verdict


def test_promise_callbacks_run_after_each_frame(tmp_path):
    (game := tmp_path / "later.js").write_text(
        """async function update() {
          await null;
          if (ticks % 10 === 1) Promise.resolve().then(() => 0).then(() => addScore(1));
          if (ticks > 45) end();
        }"""
    )
    (link := link_to(f"crisp:{game}")).reset(0)
    played = link.play([0] * 100)
    assert (len(played.events), played.steps, played.over) == (5, 46, True)


def test_a_character_from_an_image_file_collides_by_its_pixels(tmp_path, cli):
    (game := tmp_path / "main.js").write_text(
        """characters = ["dot.png"];
        audioFiles = { bgm: "none.mp3" };
        function update() {
          char("a", 50, 50);
          if (box(ticks, 50, 2).isColliding.char.a) addScore(1);
          if (ticks > 98) end();
        }"""
    )
    status, _, error = cli("check", f"crisp:{game}")
    assert status == 2 and "dot.png is no image file" in error
    scores = []
    for width in (4, 12):
        Image.new("RGBA", (width, 4), "red").save(tmp_path / "dot.png")
        (link := link_to(f"crisp:{game}", exact=width > 4)).reset(0)
        scores.append(len(link.play([0] * 100).events))
    assert scores[1] - scores[0] == 8 and scores[0]
