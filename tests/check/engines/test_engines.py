import json
import shlex

import pytest

from playproof import Press, Wait, check_conformance
from playproof.check import load_plan
from tests.check.engines.targets import EXAMPLES, GAMES, GODOT, HOP, NODE

pytestmark = pytest.mark.engine
needs_godot = pytest.mark.extra_tools


@pytest.mark.parametrize(
    "target",
    [
        HOP,
        f"crisp:{GAMES / 'keys.js'}",
        "gym:CartPole-v1",
        "gym:Pendulum-v1",
        NODE,
        pytest.param(GODOT, marks=needs_godot),
    ],
    ids=["crisp", "crisp-keys", "gym", "gym-box", "node", "godot"],
)
def test_every_adapter_keeps_the_game_protocol(target):
    check_conformance(load_plan(target).game, seeds=range(2), max_steps=25)


def test_the_node_client_passes_whatever_the_job_count(checked):
    (status, one), (_, two) = (checked(NODE, "--jobs", jobs, "--max-steps", 200) for jobs in (1, 2))
    assert (status, one["game"]) == (0, "catch") and one == two


@needs_godot
def test_the_godot_client_plays_the_same_game_as_the_node_one(checked):
    flags = ("--max-steps", 100, "--generations", 1)
    assert checked(GODOT, *flags)[1]["policies"] == checked(NODE, *flags)[1]["policies"]


def test_an_input_that_was_not_foreseen_is_still_played_rightly():
    spec = load_plan(HOP).game
    views = []
    for foreseen in ([], [0] * 100):
        game = spec.new(1, {})
        game.foresee(foreseen)
        for action in (Wait(170), Press("button"), Wait(170)):
            game.act(action)
        views.append(game.view())
    assert views[0] == views[1] and views[0]["energy"] == pytest.approx(74)


def test_a_replay_never_starts_a_command_unless_it_is_given(cli, checked, tmp_path):
    (tmp_path / "p.toml").write_text(
        '[[promise]]\nid = "safe"\npromise = "No life is lost"\nno_readout = "a test"\n'
        'invariant = { kind = "always", test = "lives == 3" }\n'
    )
    status, report = checked(NODE, "--promises", "p.toml", "--jobs", 1, "--max-steps", 60)
    (finding,) = report["findings"]
    assert status == 1 and "shrunk to 0 inputs" in finding["what"]
    status, _, err = cli("replay", finding["replay"])
    assert status == 2 and "may not start a command" in err and "--game" in err
    _, out, _ = cli(*shlex.split(finding["reproduce"])[1:], "--json")
    assert json.loads(out)["breaches"][0].startswith("safe, at step")


def test_several_targets_give_one_summary_and_a_bad_one_stops_no_other(cli, tmp_path):
    targets = ("crisp:missing.js", NODE, "gym:Nope-v0", EXAMPLES / "hop.toml")
    status, out, _ = cli("check", *targets, "--json", "--report", "out")
    results = json.loads(out)["results"]
    assert status == 2
    assert [each["verdict"] for each in results] == [None, "pass", None, "inconclusive"]
    assert "No such file" in results[0]["error"] and "Nope" in results[2]["error"]
    assert (tmp_path / "out/2-catch/report.html").exists()
    assert (tmp_path / "out/summary.md").read_text().count("| error |") == 2
