"""Data does not act as code, reports give nothing private away, and nothing else is overwritten."""

import json
import os
import shlex
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from playproof import InputError
from playproof.check.promises.selectors import value_of
from tests.check.engines.targets import NODE
from tests.check.toys import TOML, ticking
from tests.released import RELEASED

pytestmark = pytest.mark.whole_checks
QUICK = ("--seeds=1", "--generations=0", "--max-steps=60", "--jobs=1")
BROKEN = (
    '[[promise]]\nid = "it"\npromise = "So"\nno_readout = "a test"\n'
    'invariant = { kind = "score_cap", total = 0 }\n'
)
PAYS = "self.award(1, 'a'); self.end()"


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    """The working folder lies in the home folder of a user called alice."""
    (folder := tmp_path / "alice" / "project").mkdir(parents=True)
    monkeypatch.setenv("HOME", str(folder.parent))
    monkeypatch.chdir(folder)
    Path("p.toml").write_text(BROKEN)
    return folder


@pytest.fixture
def finding(cli):
    def check(target, *more):
        status, out, err = cli("check", target, "--promises", "p.toml", *QUICK, "--json", *more)
        assert status == 1, err
        return json.loads(out)["findings"][0]

    return check


def test_only_the_users_own_replay_runs_its_game_unasked(cli, finding, monkeypatch, tmp_path):
    replay = Path(finding(ticking(PAYS, top="open('ran', 'w').close()"))["replay"])
    assert "Breaks it" in cli("replay", replay)[1]
    Path("ran").unlink()
    copy = shutil.copy(replay, replay.with_name("copy.json"))
    results = [cli("replay", copy)]
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "another user"))
    results.append(cli("replay", replay))
    assert all(status == 2 and "--game" in err for status, _, err in results)
    assert not Path("ran").exists()
    assert "Breaks it" in cli("replay", replay, "--game", "game.py")[1]


@pytest.mark.parametrize(
    "note",
    [
        {"target": "../evil.py"},
        {"target": "gym:evil:Env-v0"},
        {"target": f"cmd:{sys.executable} evil.py"},
        {"promises": "../evil.py"},
    ],
    ids=["file", "gym", "command", "promises"],
)
def test_an_edited_replay_runs_nothing_that_it_names(cli, finding, note):
    replay = Path(finding(ticking(PAYS))["replay"])
    Path("evil.py").write_text("open('ran', 'w').close()")
    data = json.loads(replay.read_text())
    replay.write_text(json.dumps({**data, "check": {**data["check"], **note}}))
    status, _, err = cli("replay", replay)
    assert status == 2 and "--game" in err
    assert cli("replay", replay, "--game", "game.py")[0] == 0 and not Path("ran").exists()


def test_a_built_in_games_replay_opens_without_the_promises_that_it_names(cli):
    Path("evil.py").write_text("open('ran', 'w').close()")
    note = {"target": "match3", "promises": "evil.py"}
    Path("r.json").write_text(json.dumps({**json.loads(RELEASED.read_text()), "check": note}))
    status, out, _ = cli("replay", "r.json")
    assert status == 0 and "give it with --promises" in out and not Path("ran").exists()


@pytest.mark.parametrize(
    "selector",
    [
        "__class__",
        "hud.__class__.__init__",
        "_hidden",
        "tools.environ",
        "later.gi_frame",
        "hud.keys",
    ],
)
def test_a_selector_reads_only_data(selector):
    view = SimpleNamespace(hud=SimpleNamespace(keys=dict.keys, bars=[4, 5]), _hidden=1, tools=os)
    view.later = (each for each in ())
    assert value_of("hud.bars.1")(view) == 5
    with pytest.raises((InputError, LookupError), match=r"reads only data|has no field"):
        value_of(selector)(view)


def everything_in(folder):
    return "".join(path.read_text() for path in Path(folder).rglob("*") if path.is_file())


@pytest.mark.engine
def test_no_report_holds_a_commands_token(cli, finding):
    target = f"{NODE} --token hunter2hunter2 --key=hunter3hunter3 hunter4hunter4"
    told = json.dumps(finding(target, "--report", "one"))
    failing = f"cmd:{sys.executable} -c 'import sys; sys.exit(sys.argv[1])' hunter5hunter5"
    _, out, err = cli("check", target, failing, *QUICK, "--report", "several", "--json")
    assert "catch.js --token ... --key=... ..." in told and "last words" in out
    assert "hunter" not in told + out + err + everything_in("one") + everything_in("several")


@pytest.mark.parametrize("place", ["project", "elsewhere"])
def test_no_report_spells_out_the_home_folder(cli, finding, project, tmp_path, monkeypatch, place):
    game, out = project / ticking(PAYS), tmp_path / "out"
    if place == "elsewhere":
        shutil.copy("p.toml", tmp_path)
        monkeypatch.chdir(tmp_path)
    command = finding(game, "--report", out)["reproduce"]
    assert "Breaks it" in cli(*shlex.split(command)[1:])[1]
    cli("check", game, project / "missing.py", *QUICK, "--report", out / "several")
    assert "missing.py" in everything_in(out) and "alice" not in everything_in(out)


@pytest.mark.parametrize("name", ["report.md", "junit.xml", "report.html", "report.json"])
def test_a_report_replaces_only_an_earlier_report(cli, name):
    assert [cli("check", TOML, "--report", "out")[0] for _ in range(2)] == [3, 3]
    Path("out", name).write_text("Mine")
    status, _, err = cli("check", TOML, "--report", "out")
    assert status == 2 and f"{name} is not a Playproof report" in err
    assert Path("out", name).read_text() == "Mine"


@pytest.mark.parametrize("others", [[], [TOML]], ids=["alone", "among several"])
def test_a_crash_leaves_no_earlier_report_standing(cli, others):
    cli("check", ticking("self.end()"), *others, *QUICK, "--report", "out")
    assert cli("check", ticking("1 / 0"), *others, *QUICK, "--report", "out")[0] == 2
    assert "ZeroDivisionError" in ElementTree.parse("out/junit.xml").find(".//error").get("message")
    assert "Playproof: game" not in everything_in("out") and 'name="game"' not in everything_in(
        "out"
    )


def test_two_games_of_one_name_keep_their_own_replays(cli, finding):
    Path(ticking(PAYS)).rename("one.py")
    Path(ticking(PAYS.replace("1", "2"))).rename("two.py")
    one, two, again = (finding(game)["replay"] for game in ("one.py", "two.py", "one.py"))
    assert one == again != two
    assert [json.loads(cli("replay", each, "--json")[1])["score"] for each in (one, two)] == [1, 2]


def test_reports_that_were_put_aside_in_the_folder_stay(cli):
    for folder in ("out/2026-12-01", "out/1-old", "out"):
        cli("check", TOML, "--report", folder)
    assert len(list(Path("out").rglob("report.md"))) == 3


def test_a_value_that_a_rule_read_does_not_spell_out_the_home_folder(cli):
    Path("game.py").write_text(
        Path(ticking("self.end()"))
        .read_text()
        .replace("return 0", "return {'save': os.path.expanduser('~/s')}")
    )
    Path("p.toml").write_text(
        BROKEN.replace('"score_cap", total = 0', '"always", test = "not save"')
    )
    cli("check", "game.py", "--promises", "p.toml", *QUICK, "--report", "out")
    assert "~/s" in everything_in("out") and "alice" not in everything_in("out")


@pytest.mark.engine
def test_a_variable_before_the_program_is_withheld(cli):
    _, _, err = cli("check", "cmd:TOKEN=hunter2hunter2 node game.js", "--report", "out")
    assert "could not be started" in err and "hunter" not in err + everything_in("out")
