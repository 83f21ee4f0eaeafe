import json
import signal
import subprocess
import sys
import time
import uuid
from functools import partial

import pytest

from tests.check.engines.targets import assert_none_left, unruly

pytestmark = pytest.mark.engine
LIMITS = ("--step-timeout", 1, "--memory-limit", 400)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("hang", "the game hung for more than 1 s (Random, seed 0, steps 1 to 256)"),
        ("hoard", "used more than 400 MB of memory"),
        ("rubbish", "printed 'Loading level...' on standard output"),
        ("die", "exited with status 7; its last words were: out of cheese"),
        ("short", "broke the protocol: 'steps' must be"),
        ("nan", "'points' must be a finite number"),
        ("error", "failed: no such level (Random, seed 0, step 3)"),
        ("quoted", "Expected `int`, got `str`"),
        ("newer", "it speaks protocol 2"),
        ("clock", "is not deterministic"),
        ("twice", "sent more replies than it got requests"),
    ],
)
def test_an_unruly_engine_is_stopped_and_named_and_leaves_no_process(cli, fault, message):
    marker = uuid.uuid4().hex
    slack = () if fault == "hang" else ("--step-timeout", 60)
    status, out, err = cli("check", unruly(fault, marker), *LIMITS, *slack, "--json")
    assert (status, out) == (2, "") and message in err and "unruly.py" in err
    assert_none_left(marker)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("if (ticks > 5) for (;;);", "hung for more than 1 s"),
        ("for (const hoard = []; ticks > 5; ) hoard.push(new Uint8Array(1e7).fill(1));", "400 MB"),
        ("\nif (ticks > 5) nothing.here();", "main.js, line 2) (Random, seed 0, step 7)"),
        ("if (ticks > 400) char('a', 1, 1, {color: 'orange'});", 'Unknown color "orange"'),
        ("addScore(undefined);", "the score became NaN"),
        ("// @playproof readout lives: livez\n", "the readout lives: livez is not defined"),
        ("let = = 1;", "did not load: SyntaxError"),
        ("// @playproof readout\n", "line 1: @playproof takes"),
    ],
)
def test_a_faulty_crisp_game_is_named(cli, tmp_path, body, message):
    (tmp_path / "main.js").write_text(f"function update() {{ {body} }}")
    slack = () if "hung" in message else ("--step-timeout", 60)
    status, _, err = cli("check", "crisp:main.js", *LIMITS, *slack)
    assert status == 2 and message in err
    assert_none_left(str(tmp_path))


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("fault=crash", "died of signal 11"),
        ("fault=hoard", "400 MB"),
        ("fault=raise", "ZeroDivisionError: division by zero"),
        ("fault=vector", "wrap the environment to add up the parts of a vector reward"),
        ("fault=infinite", "one finite number"),
        ("fault=none", "its reward is None"),
        ("fault=huge", "one finite number"),
        ("space=Text", "its action space is a Text"),
    ],
)
def test_a_faulty_environment_is_named(cli, setting, message):
    status, _, err = cli("check", "gym:toy_envs:Toy-v0", "--set", setting, "--memory-limit", 400)
    assert status == 2 and message in err


@pytest.mark.parametrize(
    ("fault", "message"),
    [("HOARD.append(b'x' * 2**24)", "MB of memory"), ("os._exit(1)", "ended its process")],
)
def test_a_python_game_that_eats_memory_or_dies_is_named(tmp_path, fault, message):
    (tmp_path / "game.py").write_text(
        "import os\nfrom playproof import TickGame\nHOARD = []\n"
        f"class Game(TickGame):\n    def view(self): return 0\n    def tick(self): {fault}\n"
        "SPEC = Game.spec('game')\n"
    )
    command = [sys.executable, "-m", "playproof", "check", "game.py", "--memory-limit", "400"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 2 and message in done.stderr


@pytest.mark.parametrize(
    ("module", "arguments", "extra"),
    [
        ("gymnasium", ["gym:CartPole-v1"], "gym"),
        ("py_mini_racer", ["crisp:main.js"], "crisp"),
        ("distributed", ["match3", "--scheduler", "tcp://127.0.0.1:1"], "dask"),
    ],
)
def test_a_missing_extra_says_what_to_install(cli, monkeypatch, tmp_path, module, arguments, extra):
    (tmp_path / f"{module}.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setitem(sys.modules, module, None)
    status, _, err = cli("check", *arguments)
    assert status == 2 and f'pip install ".[{extra}]"' in err


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_being_stopped_keeps_the_results_so_far(tmp_path, stop, request):
    marker = uuid.uuid4().hex
    command = [sys.executable, "-m", "playproof", "check", unruly("slow", marker), "--json"]
    if signal.getsignal(stop) == signal.SIG_IGN:
        request.addfinalizer(partial(signal.signal, stop, signal.signal(stop, signal.SIG_DFL)))
    with subprocess.Popen(
        [*command, "--seeds", "999", "--report", "out"], stdout=subprocess.PIPE
    ) as run:
        while not (tmp_path / "well-under-way").exists():
            assert run.poll() is None
            time.sleep(0.05)
        run.send_signal(stop)
        report = json.loads(run.communicate()[0])
    assert (run.returncode, report["verdict"], report["interrupted"]) == (3, "inconclusive", True)
    assert 0 < len(report["policies"][0]["scores"]) < 999
    assert "interrupted" in (tmp_path / "out/report.html").read_text()
    assert_none_left(marker)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_game_that_differs_between_processes_is_caught_at_any_job_count(cli, jobs):
    status, _, err = cli("check", unruly("pid", "marker"), "--jobs", jobs)
    assert status == 2 and "two processes differ" in err


@pytest.mark.parametrize(("fault", "jobs"), [("tired", 1), ("tired", 2), ("late", 2)])
def test_a_game_that_turns_random_after_many_runs_or_late_in_one_is_caught(cli, fault, jobs):
    status, _, err = cli("check", unruly(fault, "marker"), "--jobs", jobs, "--generations", 2)
    assert (status, err.count("\n")) == (2, 1) and "is not deterministic" in err
