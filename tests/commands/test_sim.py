"""`playproof sim` on targets other than a built-in game's own bots."""

import json

import pytest

from tests.check.toys import EXAMPLE
from tests.own_games import write_game


def simulated(cli, *arguments):
    status, out, err = cli("sim", *arguments, "--seeds", 3, "--json")
    assert (status, err) == (0, "")
    return json.loads(out)


def test_the_skilled_bot_plays_unless_a_policy_is_named(cli):
    skilled, mashing = simulated(cli, EXAMPLE), simulated(cli, EXAMPLE, "--bot", "SpamPress")
    assert (skilled["bot"], mashing["bot"]) == ("timer", "SpamPress(button, 1 on 1 off)")
    assert [(run["score"] > 50, run["over"]) for run in skilled["runs"]] == [(True, False)] * 3
    assert [(run["score"] > 50, run["over"]) for run in mashing["runs"]] == [(False, True)] * 3


def test_a_built_in_game_has_a_default_bot_and_takes_policies(cli):
    assert simulated(cli, "match3")["bot"] == "listener"
    idle = simulated(cli, "match3", "--bot", "NoInput", "--max-steps", 5)
    assert [(run["score"], run["duration_ms"]) for run in idle["runs"]] == [(0, 5_000)] * 3


def test_fractional_scores_and_the_step_limit_are_shown(cli, tmp_path):
    arguments = ("--bot", "HoldOnly(grab)", "--set", "bonus=0.25", "--max-steps", 9, "--seeds", 2)
    status, out, _ = cli("sim", write_game(tmp_path), *arguments)
    row = next(line.split() for line in out.splitlines() if line.split()[:1] == ["score"])
    assert status == 0 and row[1:6] == [*["0.375"] * 4, "100.0%"]
    assert "2 of 2 were stopped at the limit of 9 steps" in out


def test_long_figures_are_not_cut_short(cli, tmp_path):
    arguments = ("--bot", "HoldOnly(grab)", "--set", "bonus=-24691", "--seeds", 2)
    assert cli("sim", write_game(tmp_path), *arguments)[1].count("-12,345.25") == 4


@pytest.mark.parametrize(
    ("tick", "arguments", "causes"),
    [
        ("pass", ["--bot", "wizard"], ["'wizard'", "NoInput", "SpamPress(left, 1 on 1 off)"]),
        ("pass", ["--promises", "nowhere.toml"], ["nowhere.toml"]),
        ("while True: pass", ["--step-timeout", 0.3], ["hung", "Random, seed 0", "line 22"]),
        ("1 / 0", [], ["ZeroDivisionError", "Random, seed 0", "line 22"]),
    ],
)
def test_a_fault_is_named(cli, tmp_path, tick, arguments, causes):
    game = write_game(tmp_path, ("        self.x +=", f"        {tick}\n        self.x +="))
    status, out, err = cli("sim", game, *arguments)
    assert (status, out) == (2, "")
    assert [cause for cause in causes if cause not in err] == []


@pytest.mark.engine
def test_an_engines_game_is_played(cli):
    played = simulated(cli, "gym:CartPole-v1")
    assert played["bot"] == "Random" and all(run["score"] >= 8 for run in played["runs"])
