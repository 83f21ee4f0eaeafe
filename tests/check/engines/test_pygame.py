"""The pygame host against what pygame does. Each game is a few lines that keep a log."""

import subprocess
import textwrap
import venv
from pathlib import Path

import pygame
import pytest

from playproof import InputError
from tests.check.engines.targets import HURDLES, SMALL_SQUARES, assert_none_left, hosted, played

pytestmark = pytest.mark.engine
START = "import pygame, random, time\npygame.init()\nscreen = pygame.display.set_mode((200, 100))\n"


@pytest.fixture
def game(tmp_path):
    def host(code, options=None, **table):
        (tmp_path / "main.py").write_text(START + textwrap.dedent(code))
        return hosted(tmp_path, options, **{"view": {"log": "log"}, **table})

    return host


@pytest.mark.parametrize(
    "wait",
    ["clock.tick(50)", "time.sleep(0.02)", "pygame.time.delay(20)", "await asyncio.sleep(0.02)"],
)
def test_every_way_of_waiting_moves_every_clock(game, wait):
    code = f"""
    import asyncio
    async def main():
        clock, began, log = pygame.time.Clock(), time.time(), dict(frames=0, timers=0)
        pygame.time.set_timer(pygame.USEREVENT, 100)
        while True:
            {wait}
            log["timers"] += len(pygame.event.get(pygame.USEREVENT))
            log.update(frames=log["frames"] + 1, ticks=pygame.time.get_ticks())
            log["seconds"] = round(time.time() - began, 3)
    asyncio.run(main())
    """
    log = played(game(code, step_ms=20), [0] * 50)[1]["log"]
    assert log == {"frames": 50, "timers": 10, "ticks": 1000, "seconds": 1}


def test_a_loop_that_never_waits_runs_at_the_pace_of_a_screen(game):
    code = "log = 0\nwhile True:\n    screen.fill(0)\n    pygame.display.flip()\n    log += 1\n"
    link = game(code)
    assert played(link, [0] * 70)[1]["log"] - played(link, [0] * 10)[1]["log"] == 60


def test_the_queue_the_keyboard_and_the_mouse_agree(game):
    code = """
    log, clock = [], pygame.time.Clock()
    while True:
        clock.tick(60)
        for event in pygame.event.get([pygame.KEYDOWN, pygame.KEYUP, pygame.MOUSEBUTTONDOWN]):
            place = list(event.pos) if event.type == pygame.MOUSEBUTTONDOWN else event.key
            keys, buttons = pygame.key.get_pressed(), pygame.mouse.get_pressed()
            log.append([place, keys[pygame.K_LEFT], buttons[0]])
    """
    link = game(code, buttons=["K_LEFT", "click 30,40", "pointer right", "click"], step_ms=20)
    assert played(link, [1, 0, 2, 0, 4, 4, 8])[1]["log"] == [
        *([pygame.K_LEFT, True, False], [pygame.K_LEFT, False, False]),
        *([[30, 40], False, True], [[40, 40], False, True]),
    ]


@pytest.mark.parametrize("has_forks", [True, False])
def test_a_run_gives_the_same_score_and_last_frame_again_and_in_another_process(has_forks):
    def last(link, seed):
        score, _, stretch = played(link, [0] * 52 + [1] + [0] * 40, seed, pictures=True)
        return score, stretch.steps, link.picture().rgb

    table = {
        "start": ["Enter"],
        "score": "score",
        "over": "called('game_over')",
        "step_ms": 100 / 3,
    }
    one, other = hosted(HURDLES, {"snapshots": has_forks}, **table), hosted(HURDLES, **table)
    assert last(one, 3) == last(one, 3) == last(other, 3) != last(one, 4)
    assert (one.hello.saves, last(one, 3)[0]) == (has_forks, 1)


def test_a_bare_except_does_not_keep_the_game_from_starting_again(game):
    code = "log = 0\nwhile True:\n    try: time.sleep(0.02)\n    except: pass\n    log += 1\n"
    link = game(code, {"snapshots": False}, step_ms=20)
    assert played(link, [0] * 5)[1]["log"] == played(link, [0] * 5)[1]["log"] == 5


def test_words_on_the_screen_give_the_score_and_not_the_high_score(game):
    code = """
    while True:
        for words in ("High Score: 500", "Score: 1,003"):
            screen.blit(pygame.font.Font(None, 20).render(words, True, "red"), (0, 0))
        pygame.display.flip()
    """
    assert played(game(code, score="number_after('score')", view={}), [0] * 3)[0] == 1003


def test_a_saved_state_goes_on_with_the_same_randomness(game):
    link = game("while True:\n    log = random.random()\n    time.sleep(0.01)\n")
    link.reset(0)
    ahead = {"inputs": [0] * 5, "views": True}
    _, original, copy = link.steps([{"inputs": [0], "save": 1}, ahead, {**ahead, "from": 1}])
    assert original.views == copy.views and len({view["log"] for view in copy.views}) == 5


def test_the_score_is_kept_when_the_function_that_had_it_returns_and_the_script_exits(game):
    code = """
    def main():
        for score in range(8):
            time.sleep(0.05)
        score += 100
    main()
    exit('Game over!')
    """
    score, _, stretch = played(game(code, score="score", view={}), [0] * 99)
    assert (score, stretch.over) == (107, True)


def test_a_saved_high_score_reaches_neither_the_disk_nor_the_next_run(game, tmp_path):
    (tmp_path / "best.txt").write_text("5")
    code = """
    from pathlib import Path
    log = [open("best.txt").read()]
    with open("best.txt", "a") as file:
        file.write("0")
    Path("new.txt").write_text("x")
    log += [Path("best.txt").read_text(), Path("new.txt").stat().st_size]
    Path("new.txt").replace("best.txt")
    Path("best.txt").unlink()
    import sqlite3
    sqlite3.connect("scores.db").execute("create table best (score)")
    pygame.image.save(screen, "shot.png")
    time.sleep(9)
    """
    link = game(code, {"snapshots": False})
    assert played(link, [0])[1]["log"] == played(link, [0])[1]["log"] == ["5", "50", 1]
    assert (tmp_path / "best.txt").read_text() == "5"
    assert {each.name for each in tmp_path.iterdir()} == {"best.txt", "main.py"}


def test_a_game_runs_in_the_environment_beside_it_which_has_no_playproof(game, tmp_path):
    venv.create(tmp_path / ".venv", symlinks=True)
    (packages,) = tmp_path.glob(".venv/lib/*/site-packages")
    for each in Path(pygame.__file__).parent.parent.glob("pygame*"):
        (packages / each.name).symlink_to(each)
    (packages / "only_here.py").write_text("WORD = 'found'")
    link = game("from only_here import WORD as log\ntime.sleep(9)")
    assert played(link, [0])[1]["log"] == "found"
    with pytest.raises(InputError, match="No module named 'absent'"):
        game("import absent")


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("1 / 0", "ZeroDivisionError: division by zero (main.py, line 5)"),
        ("try: 1 / 0\nexcept Exception: exit(1)", "ZeroDivisionError"),
        ("try: screen.fill((256, 0, 0))\nfinally: pygame.quit()", "ValueError"),
        ("while True: pass", "hung for more than 6 s"),
        ("import ctypes; ctypes.string_at(0)", "its process died"),
        ("import threading; threading.Timer(1, print).start()", "it starts a thread"),
        ("hoard = [b'x' * 2**24 for _ in range(99)]; sum(iter(int, 1))", "400 MB of memory"),
    ],
)
def test_a_faulty_game_is_named_and_leaves_no_process(cli, tmp_path, code, message):
    (tmp_path / "main.py").write_text(f"{START}time.sleep(1)\n{code}\n")
    slack = 2 if "hung" in message else 60
    status, _, err = cli("check", "main.py", "--memory-limit", 400, "--step-timeout", slack)
    assert status == 2 and message in err
    assert_none_left(str(tmp_path))


@pytest.fixture(scope="module")
def classic(tmp_path_factory):
    """A Python that has classic pygame."""
    venv.create(folder := tmp_path_factory.mktemp("classic"), symlinks=True, with_pip=True)
    python = str(folder / "bin/python")
    subprocess.run([python, "-m", "pip", "install", "-q", "pygame==2.6.1"], check=True)
    return python


@pytest.mark.extra_tools
@pytest.mark.parametrize(
    "drawing",
    [
        "screen.fill(9, (60, 50, -40, 9)); screen.blit(pygame.Surface((9, 30)), (55, 40))",
        "pygame.draw.aaline(screen, 'blue', (0, 0), (1999, 1999))",
    ],
)
def test_classic_pygame_survives_a_negative_size_and_a_smooth_line(game, classic, drawing):
    code = f"""
    log, screen = 0, pygame.display.set_mode((2000, 2000))
    while True:
        screen.fill("red", (20, 20, 6, 6))
        {drawing}
        pygame.display.flip()
    """
    link = game(code, sight=SMALL_SQUARES, python=classic)
    assert "0_dx" in played(link, [0] * 3)[1]["screen"]


@pytest.mark.extra_tools
def test_classic_pygame_plays_the_same_run_as_pygame_ce(classic):
    table = {
        "start": ["Enter"],
        "score": "score",
        "over": "called('game_over')",
        "step_ms": 100 / 3,
    }
    table["view"] = {"is_ce": "hasattr(pygame, 'IS_CE')"}
    inputs = [0] * 52 + [1] + [0] * 200
    ours, theirs = (
        played(hosted(HURDLES, python=each, **table), inputs, 3) for each in (None, classic)
    )
    assert (ours[0], ours[2].steps) == (theirs[0], theirs[2].steps) and ours[0] > 0
    assert (ours[1]["is_ce"], theirs[1]["is_ce"]) == (True, False)


@pytest.mark.parametrize(
    ("lid", "is_seen"),
    [
        ("screen.fill('blue', (10, 10, 30, 30))", False),
        ("pygame.draw.rect(screen, 'blue', (10, 10, 30, 30))", False),
        ("screen.blit(pygame.Surface((30, 30)), (10, 10))", False),
        ("pygame.draw.rect(screen, 'blue', (10, 10, 30, 30), border_radius=5)", False),
        ("pygame.draw.circle(screen, 'blue', (23, 23), 9)", False),
        ("pygame.draw.polygon(screen, 'blue', [(23, 5), (45, 40), (0, 40)])", False),
        ("screen.blit(pygame.Surface((30, 30)).convert_alpha(), (10, 10))", False),
        ("pygame.draw.circle(screen, 'blue', (23, 23), 9, 2)", True),
        ("pygame.draw.polygon(screen, 'blue', [(90, 0), (90, 90), (0, 90)])", True),
        ("lid = pygame.Surface((30, 30)); lid.set_colorkey(0); screen.blit(lid, (10, 10))", True),
        ("lid = pygame.Surface((30, 30)); lid.set_alpha(128); screen.blit(lid, (10, 10))", True),
        ("pygame.draw.rect(screen, 'blue', (10, 10, 30, 30), 2)", True),
        ("screen.blit(pygame.Surface((30, 30), pygame.SRCALPHA), (10, 10))", True),
        ("screen.fill('blue', (22, 10, 30, 30))", True),
        ("screen.blit(screen, (3, 3))", False),
        ("screen.blit(screen.subsurface((0, 0, 30, 30)), (10, 10))", False),
    ],
)
def test_what_lies_wholly_under_something_solid_is_not_seen(game, lid, is_seen):
    code = f"""
    log = 0
    while True:
        screen.fill("red", (20, 20, 6, 6))
        {lid}
        pygame.display.flip()
    """
    assert ("0_dx" in played(game(code, sight=SMALL_SQUARES), [0] * 3)[1]["screen"]) == is_seen
