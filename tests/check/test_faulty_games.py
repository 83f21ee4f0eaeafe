"""A faulty Python game or set-up gives one message and exit 2, and never a verdict."""

import subprocess
import sys
import time

import psutil
import pytest

from playproof import InputError
from playproof.check import check, load_plan
from playproof.check.play import shell
from playproof.check.promises import from_python
from playproof.check.reports import reproducing
from tests.check.toys import TOML, beat_plan, quickly, ticking

pytestmark = pytest.mark.whole_checks
SWALLOWS = "while True:\n            try: time.sleep(1)\n            except: pass"


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("tick", "cause"),
    [
        ("self.score = float('nan')", "its score is nan"),
        ("self.award(float('inf'), 'a')", "it scored inf"),
        ("self.award(1e308, 'a')", "it scored 1e+308"),
        ("self.award(10**400, 'a')", "needs a number of points"),
        (SWALLOWS, "hung for more than 0.5 s (NoInput, seed 0, step 1; game.py, line "),
        (
            "sum(range(10**15))",
            "hung for more than 0.5 s (NoInput, seed 0, step 1; game.py, line 8",
        ),
        ("os.kill(os.getpid(), 11)", "died of signal 11"),
        ("raise KeyboardInterrupt", "the game raised KeyboardInterrupt"),
    ],
    ids=["nan", "infinite", "overflows", "huge", "bare except", "inside C", "crash", "interrupt"],
)
def test_a_faulty_tick_is_named(cli, tick, cause):
    timeout = 0.5 if "hung" in cause else 60
    flags = ("--step-timeout", timeout, "--max-steps", 20, "--jobs", 1)
    status, out, err = cli("check", ticking(tick), *flags)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err


def test_a_file_that_hangs_as_it_loads_is_named(cli, monkeypatch):
    monkeypatch.setattr(from_python, "_LOAD_TIMEOUT_S", 0.3)
    status, _, err = cli("check", ticking("pass", top="sum(range(10**15))"))
    assert status == 2 and "loading game.py hung for more than 0.3 s (game.py, line 3)" in err


@pytest.mark.parametrize("others", [[], [TOML]], ids=["alone", "among several"])
def test_an_internal_error_never_exits_1(cli, monkeypatch, others):
    monkeypatch.setattr("playproof.check.pipeline.manual_checklist", lambda plan: 1 / 0)
    status, out, err = cli("check", TOML, *others, "--json")
    assert status == 2 and "internal error, please report it: ZeroDivisionError" in out + err


def test_check_takes_the_commands_options_as_keywords(tmp_path):
    hoarder = load_plan(ticking("HOARD.append(b'x' * 2**22)", top="HOARD = []"))
    with pytest.raises(InputError, match="used more than 200 MB"):
        check(hoarder, memory_limit=200, step_timeout=60, first_seed=3)
    game = ticking("self.award(self.options['wage'], 'pay'); self.end()")
    report = quickly(load_plan(game), set={"wage": 7}, seeds=1, report="out")
    assert report.policies[0].median_score == 7 and (tmp_path / "out/report.html").exists()


def test_end_takes_won_by_position():
    report = quickly(beat_plan(tick=lambda game: game.end(True)), seeds=1)
    assert {policy.wins for policy in report.policies} == {1}


def test_a_checked_file_may_itself_load_a_plan(tmp_path):
    (tmp_path / "outer.py").write_text(
        f"from playproof.check import load_plan\nPLAN = load_plan({ticking('self.end()')!r})"
    )
    assert quickly(load_plan("outer.py")).game == "game"


@pytest.mark.parametrize(
    ("system", "command"),
    [("linux", "playproof check 'my game.py'"), ("win32", 'playproof check "my game.py"')],
)
def test_a_printed_command_is_quoted_for_the_systems_shell(tmp_path, monkeypatch, system, command):
    (tmp_path / ticking("pass")).rename("my game.py")
    origin = load_plan("my game.py")._origin
    monkeypatch.setattr(shell.sys, "platform", system)
    assert reproducing.check_command(origin, {}) == command


def test_what_python_prints_as_it_starts_is_not_taken_for_an_answer(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("print('Welcome', end='', flush=True)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert quickly(load_plan(ticking("self.end()"))).verdict == "inconclusive"


def test_the_callers_own_memory_is_not_charged_to_the_game():
    ballast = b"x" * 200 * 2**20
    plan = beat_plan(tick=lambda game: (time.sleep(0.002), game.end()))
    assert quickly(plan, memory_limit=150, seeds=12).verdict and ballast


def test_a_hung_worker_does_not_outlive_a_checker_that_is_killed(tmp_path):
    game = ticking("open('pid', 'w').write(str(os.getpid())); time.sleep(300)")
    with subprocess.Popen([sys.executable, "-m", "playproof", "check", game, "--jobs=1"]) as run:
        while not ((tmp_path / "pid").exists() and (pid := (tmp_path / "pid").read_text())):
            assert run.poll() is None
            time.sleep(0.05)
        worker = psutil.Process(int(pid))
        run.kill()
    assert not psutil.wait_procs([worker], timeout=20)[1] or worker.status() == "zombie"


@pytest.mark.parametrize(
    "top",
    [
        "import atexit; atexit.register(lambda: os._exit(0))",
        "os.path.exists('save') and os._exit(0); open('save', 'w').close()",
        "import threading; threading.Thread(target=time.sleep, args=[300]).start()",
    ],
    ids=["at exit", "second load", "thread"],
)
def test_what_a_file_does_as_it_loads_cannot_decide_how_the_command_ends(top):
    command = [sys.executable, "-m", "playproof", "check", ticking("1 / 0", top=top), "--jobs=1"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
