"""`playproof check`, its reports and its replays, on games in files."""

import json
import re
import shlex
import subprocess
import sys
import threading
from pathlib import Path
from xml.etree import ElementTree

import pytest

from playproof import InputError
from playproof.check import load_plan
from tests.check.toys import EXAMPLE, TOML, quickly

pytestmark = pytest.mark.whole_checks
QUICK = ("--seeds", 5, "--max-steps", 300, "--generations", 0, "--no-browser")
REUSABLE = ("RING and not meteor.parried\n\n", "RING\n\n")
TICK = "    def tick(self) -> None:\n"
NASTY = "<script>alert(1)</script>|[bold]*x*\\x1b[2J\\x00\\ud800@team"


@pytest.fixture
def game(tmp_path, monkeypatch):
    """Writes the example, with some text replaced, into an empty working folder."""
    monkeypatch.chdir(tmp_path)

    def write(*edits):
        source = EXAMPLE.read_text(encoding="utf-8")
        for old, new in edits:
            assert old in source
            source = source.replace(old, new)
        (tmp_path / "my game.py").write_text(source, encoding="utf-8")
        return "my game.py"

    return write


def at_tick(statement):
    return TICK, f"{TICK}        if self.now_ms == 140:\n            {statement}\n"


def test_json_has_the_documented_fields_and_is_the_same_for_any_job_count(cli, game):
    path = game(REUSABLE, at_tick("print('noise')"))
    status, out, _ = cli("check", path, *QUICK, "--json", "--jobs", 1)
    report = json.loads(out)
    assert (status, report["verdict"], report["warnings"]) == (1, "broken", [])
    assert {
        "name": "NoInput",
        "kind": "monotonous",
        "median_score": 0,
        "fate": "dies",
    }.items() <= report["policies"][0].items()
    assert {each["id"]: each["status"] for each in report["invariants"]}[
        "once-a-meteor"
    ] == "broken"
    assert cli("check", path, *QUICK, "--json", "--jobs", 3)[1] == out


def test_the_search_too_is_the_same_for_any_job_count():
    one, other = (
        quickly(load_plan(EXAMPLE), generations=2, max_steps=250, jobs=jobs).to_json()
        for jobs in (1, 2)
    )
    assert one == other and one["search"]["runs"] > 100


def test_a_failure_shrinks_to_a_replay_that_its_printed_command_reproduces(cli, game):
    _, out, _ = cli("check", game(REUSABLE), *QUICK, "--jobs", 1)
    assert "Mend with per-target-cap" in out
    command = shlex.split(re.search(r"Reproduce: playproof (replay .*once-a-meteor.*)", out)[1])
    with Path(command[1]).open() as file:
        assert [action["type"] for action in json.load(file)["actions"]] == [
            "wait",
            "press",
            "wait",
        ]
    status, out, _ = cli(*command)
    assert status == 0 and re.search(
        r"Breaks once-a-meteor, at step \d+: 'meteor-1' scored again", out
    )
    game()
    assert "No single step breaks a rule" in cli(*command)[1]


def test_the_step_log_has_refusals_opportunities_scores_and_entities(cli, game):
    path = game(
        ("cooldown(300), ", 'score_cap(total=0, policies="SpamPress"), '),
        ("    scores_once,\n", "    scores_once, score_cap,\n"),
    )
    log = json.loads(cli("check", path, *QUICK, "--json", "--jobs", 1)[1])["findings"][0]["log"]
    inputs = {
        (line["accepted"], line["events"]) for line in log if line["input"].startswith("press")
    }
    assert {(True, ""), (False, "refused: cooling down")} <= inputs
    assert (log[-1]["opportunities"], log[-1]["score_change"]) == (["meteor-1"], 1)
    assert log[-1]["entities"] >= 1


def test_text_from_a_game_stays_text_in_every_report(cli, game, tmp_path):
    path = game(
        REUSABLE,
        ("meteor-{self", NASTY + "{self"),
        ('"parry", {"timer"', f'"{NASTY}", {{"{NASTY}"'),
        ("Each meteor pays once", NASTY),
    )
    status, out, _ = cli("check", path, *QUICK, "--jobs", 1, "--report", "out")
    assert status == 1 and "[bold]" in out and "\x1b" not in out

    html = (tmp_path / "out/report.html").read_text(encoding="utf-8")
    assert "<script" not in html and "&lt;script&gt;" in html
    assert html.count("<svg") == 3 and 'href="data:application/json' in html
    assert not re.findall(r'(?:src|href)="(?!data:|#)', html)

    suite = ElementTree.parse(tmp_path / "out/junit.xml").find("testsuite")
    failure = suite.find("testcase[@name='once-a-meteor']/failure")
    assert "<script>" in failure.text and "playproof replay" in failure.text
    assert int(suite.get("tests")) == 9 and int(suite.get("failures")) >= 2

    markdown = (tmp_path / "out/report.md").read_text(encoding="utf-8")
    assert not re.findall(r"(?<!\\)(?:<script|\[bold|\*x)|@team", markdown)
    for field in (
        "Design promise",
        "Implementation invariant",
        "Pattern",
        "Readout",
        "Precheck",
        "Validation",
    ):
        assert markdown.count(f"- {field}: ") >= 6


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (
            at_tick("1 / 0"),
            r"the game raised ZeroDivisionError: .*seed 0, step 7; .*my game\.py, line \d+",
        ),
        (at_tick("while True: pass"), r"the game hung for more than 0\.5 s \(.*seed 0, step 7"),
        (at_tick("raise SystemExit(0)"), r"raised SystemExit: 0 \(.*seed 0, step 7"),
        (at_tick("self.score += 1"), "Scored events add up to"),
        (
            at_tick("self.emit(Launched(__import__('random').random()))"),
            r"not deterministic \(.*seed 0, step 7\)",
        ),
        (
            at_tick("self.emit(Launched(__import__('os').getpid()))"),
            "not deterministic .*two processes differ",
        ),
        (
            ("if view.pulsing:", "if view.pulse:"),
            r"the bot raised AttributeError.*\(timer, seed \d, step 1",
        ),
        (
            ('costs("energy"', 'costs("enrgy"'),
            r"promise 'mashing-loses' .*no field 'enrgy' \(HoldOnly.*step 1",
        ),
        (
            ("FAR, RING, SPEED =", "FAR RING ="),
            r"loading my game\.py raised SyntaxError: .*line \d+",
        ),
        (
            ('invariant=opening("gap_ms >= 400"),', ""),
            r"promise 'fair-start': it needs an invariant.*line \d+",
        ),
    ],
    ids=lambda value: value[:25] if isinstance(value, str) else "",
)
def test_a_faulty_game_exits_2_with_one_message_that_names_the_place(cli, game, edit, cause):
    timeout = 0.5 if "hung" in cause else 60
    status, out, err = cli("check", game(edit), *QUICK, "--jobs", 1, "--step-timeout", timeout)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert re.search(cause, err), err


def test_a_fault_in_a_worker_is_reported_the_same(cli, game):
    rare = "self.shielded and self.energy == 3 and self.now_ms < 1600"
    path = game((TICK, f"{TICK}        assert not ({rare}), 'rare'\n"))
    alone, shared = (cli("check", path, *QUICK, "--jobs", jobs) for jobs in (1, 2))
    assert alone[0] == shared[0] == 2 and "rare (HoldOnly(button), seed " in shared[2]
    assert alone[2].partition(";")[0] == shared[2].partition(";")[0]


def test_a_hang_is_caught_off_the_main_thread_too(game):
    plan, errors = load_plan(game(at_tick("while True: pass"))), []

    def run():
        with pytest.raises(InputError, match="hung") as caught:
            quickly(plan, step_timeout=0.3)
        errors.append(caught.value)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    thread.join(60)
    assert errors


def test_a_view_that_changes_after_it_is_handed_out_is_an_error(cli, game):
    path = game(("View(incoming, outgoing,", "View(incoming, self.meteors,"))
    assert "changed a view that it had handed out" in cli("check", path, *QUICK)[2]


def test_a_view_that_differs_between_runs_is_not_deterministic(cli, game):
    path = game(("View(incoming, outgoing,", "View(incoming, __import__('random').random(),"))
    assert "the game is not deterministic" in cli("check", path, *QUICK)[2]


def test_json_stays_clean_when_a_game_writes_straight_to_the_descriptor(game):
    path = game(at_tick("__import__('os').write(1, b'noise')"))
    command = [sys.executable, "-m", "playproof", "check", path, "--json", *map(str, QUICK)]
    done = subprocess.run(command, capture_output=True)
    assert json.loads(done.stdout)["verdict"] == "inconclusive" and b"noise" in done.stderr


def test_a_misspelt_policy_in_a_file_names_its_line(cli, tmp_path):
    (tmp_path / "p.toml").write_text(TOML.read_text().replace('"NoInput"', '"Idle"'))
    err = cli("check", EXAMPLE, "--promises", tmp_path / "p.toml")[2]
    assert "p.toml: line 10: promise 'three-lives': unknown policy 'Idle'" in err


def test_without_a_simulator_there_is_a_manual_checklist_that_says_so(cli):
    status, out, _ = cli("check", TOML)
    assert status == 3 and "There is no simulator" in out and "[ ] no-free-lunch: " in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nowhere.py"], "nowhere.py: No such file"),
        (["chess"], "neither a .py file"),
        (["match3", "--promises", "none.toml"], "none.toml: No such file"),
        (["match3", "--report", EXAMPLE], "cannot write"),
    ],
)
def test_bad_usage_names_the_cause(cli, arguments, cause):
    status, _, err = cli("check", *arguments)
    assert status == 2 and cause in err


def test_the_pytest_plugin_makes_each_promise_a_test(pytester):
    source = (
        EXAMPLE.read_text(encoding="utf-8")
        .replace(*REUSABLE)
        .replace("render=render", "max_steps=300")
    )
    pytester.makepyfile(
        game=source,
        test_game="from playproof.check import load_plan\ntest_parry = load_plan('game.py')",
    )
    run = pytester.runpytest_subprocess("-v", "--playproof-seeds=5")
    run.stdout.fnmatch_lines(
        [
            "*test_parry::once-a-meteor FAILED*",
            "*test_parry::shield-is-costly FAILED*",
            "*test_parry::sky-stays-clear PASSED*",
            "*test_parry::(verdict) FAILED*",
            "Reproduce: playproof replay *once-a-meteor.json",
            "unverified: the plan has no render function*",
        ]
    )


def test_the_table_calls_no_win_a_death_and_marks_a_median_of_fewer_seeds(cli, game):
    table = cli("check", "poetry", "--seeds", 12, "--generations", 1, "--no-browser")[1]
    assert re.search(r"scholar +skilled +[\d,.]+ +wins", table)
    assert re.search(r"Search \(\d of 12 seeds\)", table)
    assert re.search(r"monotonous +[\d,.]+ +dies", table)
