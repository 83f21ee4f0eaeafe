import json
from pathlib import Path

import pytest

from playproof import InputError, check_conformance, load_game
from tests.games.poetry.scenes import single

SPEC = load_game("poetry")
FIXTURE = Path(__file__).parents[2] / "fixtures" / "replay-format-1-poetry-rules-1.json"


def test_every_size_of_level_keeps_the_protocol():
    check_conformance(SPEC, {"level": "any"}, seeds=range(24))


def test_96_seeds_play_every_level():
    assert {SPEC.new(n, {"level": "any"}).view().level for n in range(7, 103)} == {*range(1, 97)}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"level": 0}, "from 1 to 96"),
        ({"level": 97}, "from 1 to 96"),
        ({"level": True}, "from 1 to 96"),
        ({"levle": 1}, "unknown poetry option 'levle'"),
        ({"level": "review"}, "'questions' is missing"),
        ({"questions": []}, "1 to 8 different"),
        ({"questions": [single().to_data()] * 2}, "1 to 8 different"),
        ({"questions": [single()._replace(line2="{1}").to_data()]}, "'one': .*placeholders"),
        ({"questions": [single()._replace(answers=(1,)).to_data()]}, "a list of text"),
    ],
)
def test_bad_options_name_their_cause(options, cause):
    with pytest.raises(InputError, match=cause):
        SPEC.new(0, options)


@pytest.mark.parametrize(("bot", "stars"), [("scholar", 3), ("guesser", 0), ("first-choice", 0)])
def test_sim_gives_mistakes_and_stars(cli, bot, stars):
    _, out, _ = cli("sim", "poetry", "--bot", bot, "--set", "level=96", "--seeds", 20, "--json")
    runs = json.loads(out)["runs"]
    assert {run["stats"]["stars"] for run in runs} == {stars}
    assert {run["stats"]["mistakes"] for run in runs} == {3 - stars}


def test_a_released_replay_plays_the_same(cli):
    status, out, _ = cli("replay", FIXTURE, "--json")
    played = json.loads(out)
    assert (status, played["won"]) == (0, True)
    assert played["score"] == json.loads(FIXTURE.read_text())["result"]["score"]
