"""From an unmodified game to a verdict: `init`, the `[game]` table and whole checks."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

from playproof import InputError, Wait, check_conformance
from playproof.check import load_plan
from playproof.check.promises.from_toml import parse_promises
from playproof.check.targets import origin_of
from playproof.core.replay import Replay
from playproof.hosts.unmodified.eye import Eye
from tests.check.engines.targets import CATCH, HURDLES, link_to, played

pytestmark = pytest.mark.engine
needs_chromium = pytest.mark.browser
HURDLES_TABLE = """[game]
buttons = ["space"]
start = ["return"]
score = "score"
over = "called('game_over')"
"""


def copy_of(example, table=None):
    game = Path(shutil.copy(example, example.name))
    if table:
        game.with_suffix(".playproof.toml").write_text(table)
    return game


@pytest.mark.parametrize(
    ("example", "table"),
    [
        pytest.param(
            CATCH,
            {"buttons": ["ArrowLeft", "ArrowRight"], "start": ["Space"], "over": "lives <= 0"},
            marks=needs_chromium,
        ),
        (HURDLES, {"buttons": ["Space"], "start": ["Enter"], "over": "called('game_over')"}),
    ],
    ids=["web", "pygame"],
)
def test_init_writes_the_table_and_the_game_then_keeps_the_protocol(cli, example, table):
    game = copy_of(example)
    status, _, err = cli("init", game)
    written = game.with_suffix(".playproof.toml").read_text()
    assert status == 0 and f"playproof check {game}" in err
    assert tomllib.loads(written) == {"game": {"score": "score", **table}}
    assert written.count("\n# ") >= 4
    check_conformance(load_plan(game).game, seeds=[0], max_steps=12)
    assert cli("init", game)[0] == 2 and game.with_suffix(".playproof.toml").read_text() == written


def test_init_keeps_the_arrows_that_a_short_run_cannot_show_and_leaves_out_quitting(cli):
    Path("snake.py").write_text(
        """import pygame, time
screen, x, y, way, score = pygame.display.set_mode((99, 99)), 0, 90, (1, 0), 0
WAYS = {pygame.K_UP: (0, -9), pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0)}
while x < 90 and y > 0:
    for event in pygame.event.get(pygame.KEYDOWN):
        if event.key == pygame.K_q:
            exit()
        if event.key in WAYS and WAYS[event.key][0] != -way[0]:
            way = WAYS[event.key]
    x, y = x + way[0], y + way[1]
    pygame.draw.rect(screen, "red", (x, y, 5, 5))
    pygame.display.flip()
    time.sleep(0.05)
"""
    )
    cli("init", "snake.py")
    buttons = tomllib.loads(Path("snake.playproof.toml").read_text())["game"]["buttons"]
    assert set(buttons) == {"ArrowUp", "ArrowLeft", "ArrowRight"}


def test_a_game_with_no_sign_of_a_score_is_refused_and_init_says_what_is_missing(cli):
    code = HURDLES.read_text().replace('f"Score {score}"', '""').replace("score", "n")
    Path("game.py").write_text(code)
    status, _, err = cli("check", "game.py")
    assert status == 2 and "not clear what its score is" in err and "game.playproof.toml" in err
    assert cli("init", "game.py")[0] == 1
    assert "score" not in tomllib.loads(Path("game.playproof.toml").read_text())["game"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"score"', '"scroe"', "has no variable 'scroe'. These exist: score, "),
        ('"score"', '"runner"', "and not a number"),
        ('"score"', '"score +"', "is not a Python expression"),
        ("'game_over'", "'gameover'", "no function 'gameover'. These exist: game_over, "),
        ("called('game_over')", "score > 99 and dead", "has no variable 'dead'"),
        ("called('game_over')", "score > 99 and runner.ded", "has no variable 'runner.ded'"),
        ("called('game_over')", "game_over", "it is a function"),
        ("called('game_over')", "score < 0", "was never true, though called('game_over') was"),
        ("called('game_over')", "True", "is true as soon as play begins"),
        (
            "[game]",
            '[game]\nview.y = "runner.why"',
            "view.y = 'runner.why' is wrong",
        ),
    ],
)
def test_a_wrong_expression_is_named_with_what_does_exist(cli, old, new, message):
    status, _, err = cli("check", copy_of(HURDLES, HURDLES_TABLE.replace(old, new)))
    assert status == 2 and message in err


@needs_chromium
@pytest.mark.parametrize(("wrong", "right"), [("lifes", "lives"), ("apple.yy", "apple.y")])
def test_a_wrong_name_in_a_page_is_named_with_those_in_its_closures(cli, wrong, right):
    table = f'[game]\nbuttons = ["left"]\nstart = ["Space"]\nscore = "score"\nover = "{wrong} < 1"'
    status, _, err = cli("check", copy_of(CATCH, table))
    assert status == 2 and f"no variable '{wrong}'. These exist: {right}, " in err


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[game]\nbuttons = ["Spcae"]', "line 2: buttons: 'Spcae' is no input"),
        ('[game]\nbuttons = ["a", "KeyA"]', "none twice"),
        ('[game]\n\nstart = ["wait 999 s"]', "line 3: start: 'wait 999 s' is longer"),
        ("[game]\nscore = 3", "score must be an expression in quotes"),
        ('[game]\nscores = "x"', "unknown key of [game] 'scores'"),
        ('[[game]]\nscore = "x"', "write game as one table"),
    ],
)
def test_a_wrong_table_is_refused_with_its_line(text, message):
    with pytest.raises(InputError) as refusal:
        parse_promises(text)
    assert message in str(refusal.value)


def test_a_table_that_leaves_the_game_at_its_title_is_refused(cli):
    table = HURDLES_TABLE.replace("return", "a").replace('"score"', '"0"')
    status, _, err = cli("check", copy_of(HURDLES, table))
    assert status == 2 and "none of the buttons changes anything" in err


def test_a_script_is_known_by_what_it_imports_even_through_its_own_modules(tmp_path):
    (tmp_path / "src").mkdir()
    (tmp_path / "src/__init__.py").write_text("from . import bird")
    (tmp_path / "src/bird.py").write_text("import pygame as pg")
    (tmp_path / "main.py").write_text("from src import Game")
    (tmp_path / "plan.py").write_text("import src\nfrom playproof.check import Plan")
    assert origin_of(tmp_path).target == origin_of("main.py").target == f"pygame:{tmp_path}/main.py"
    assert origin_of("plan.py").target == str(tmp_path / "plan.py")


def test_a_replay_does_not_bring_in_the_expressions_of_a_file_beside_it(cli):
    game, note = (
        copy_of(HURDLES, HURDLES_TABLE),
        {"target": "hurdles.py", "promises": "theirs.toml"},
    )
    Path("theirs.toml").write_text(HURDLES_TABLE.replace('"score"', '"1234"'))
    replay = json.loads(Replay(load_plan(game).game, 0, {}, [Wait(100)]).dumps())
    Path("run.json").write_text(json.dumps({**replay, "check": note}))
    status, out, _ = cli("replay", "run.json", "--game", game, "--json")
    assert (status, json.loads(out)["score"]) == (0, 0)


def test_the_eye_tells_what_comes_next_from_where_the_player_is():
    kinds = [{"pattern": ["rect", "red", None, None], "drift": [-1, 0]}]
    eye = Eye(
        {"kinds": kinds, "player": ["image", None, 10, 10], "is_last": False, "size": [400, 99]}
    )
    passed, near, far = (["rect", "red", 10, 20 + x, x, 60] for x in (5, 120, 300))
    eye.view([["image", "a", 10, 10, 50, 48]])
    seen = eye.view([passed, far, near, ["image", "b", 10, 10, 50, 50]])
    assert (seen["0_dx"], seen["0_dy"], seen["vy"]) == (70, 10, 2)
    assert (seen["right"], seen["left"], seen["up"]) == (60, 35, 1_000)


@pytest.mark.slow
@pytest.mark.parametrize(
    "example", [pytest.param(CATCH, marks=needs_chromium), HURDLES], ids=["web", "pygame"]
)
def test_a_game_of_skill_passes_with_no_file_and_its_guesses_are_printed(cli, example):
    status, out, err = cli("check", copy_of(example), "--json", "--report", "out")
    assert (status, json.loads(out)["verdict"]) == (0, "pass") and 'score = "score"' in err
    assert Path("out/report.html").read_text().count("data:image/webp") > 20


@pytest.mark.slow
def test_the_same_game_fails_once_holding_the_button_clears_everything(checked):
    Path("easy.py").write_text(HURDLES.read_text().replace(" and runner.bottom == GROUND", ""))
    Path("easy.playproof.toml").write_text(HURDLES_TABLE)
    status, report = checked("easy.py", "--max-steps", 400)
    assert status == 1 and report["findings"][0]["id"] == "no-endless-scoring"


@needs_chromium
@pytest.mark.slow
@pytest.mark.parametrize(("width", "verdict"), [("energy", "held"), ("100", "broken")])
def test_a_promise_reads_the_view_and_its_readout_is_looked_at_in_the_page(checked, width, verdict):
    Path("index.html").write_text(
        f"""<!doctype html><div id=bar style="height: 20px; background: red"></div><script>
        let energy = 100;
        onkeydown = () => {{ energy = Math.max(energy - 10, 10) }};
        setInterval(() => {{ bar.style.width = {width} + "px" }}, 16)</script>"""
    )
    Path("index.playproof.toml").write_text(
        '[game]\nbuttons = ["Space"]\nstart = []\nscore = "0"\nover = "false"\n'
        '[game.view]\nenergy = "energy"\n[[promise]]\nid = "fuel"\npromise = "It never runs dry"\n'
        'invariant = { kind = "always", test = "energy > 0" }\n'
        'readout = { value = "energy", selector = "#bar" }\n'
    )
    _, report = checked("index.html", "--max-steps", 300, "--generations", 0, "--seeds", 1)
    assert report["invariants"][0]["status"] == verdict


def test_the_ledge_is_the_top_of_the_next_thing_that_stands_on_the_ground():
    kinds = [{"pattern": ["rect", "green", None, None], "drift": [-1, 0]}]
    eye = Eye(
        {"kinds": kinds, "player": ["image", None, 10, 10], "is_last": False, "size": [400, 200]}
    )
    bird, hanging = ["image", "a", 10, 10, 50, 80], ["rect", "green", 20, 60, 100, 30]
    passed, near, far = (
        ["rect", "green", 20, h, x, 200 - h / 2] for x, h in ((20, 90), (100, 50), (300, 20))
    )
    assert eye.view([bird, passed, hanging, far, near])["ledge"] == 150 - 80
    assert eye.view([bird, passed])["ledge"] == 120 - 80


def test_the_player_is_found_in_a_game_that_acts_when_a_key_is_let_go():
    game = copy_of(HURDLES, HURDLES_TABLE)
    held = load_plan(game)._origin.setup["sight"]["player"]
    pressed = "pygame.key.get_pressed()[pygame.K_SPACE]"
    released = "pygame.K_SPACE in [each.key for each in pygame.event.get(pygame.KEYUP)]"
    game.write_text(game.read_text().replace(pressed, released))
    assert held and "KEYUP" in game.read_text()
    assert load_plan(game)._origin.setup["sight"]["player"] == held


def test_a_player_whose_picture_changes_its_size_in_a_jump_is_still_the_player():
    game = copy_of(HURDLES, HURDLES_TABLE)
    drawn = next(line for line in game.read_text().splitlines() if '"#2b6cb0"' in line)
    posed = "screen.blit(pygame.Surface((16 if runner.bottom == GROUND else 20, 24)), runner)"
    game.write_text(game.read_text().replace(drawn.strip(), posed))
    _, view, stretch = played(link_to(game), [1] * 6)
    assert stretch.views[0]["screen"]["y"] - view["screen"]["y"] > 20
