import hashlib
import io
import json
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from playproof import InputError, Press, Release, Wait
from playproof.core.replay import parse_replay
from playproof.core.simulate import choices
from playproof.games.village.rules.events import Spoke
from playproof.games.village.spec import SPEC
from playproof.site.bundle import bundle

FIXTURE = Path(__file__).parents[2] / "fixtures" / "replay-format-1-village-rules-1.json"


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_each_bot_reaches_its_ending(cli, number):
    _, out, _ = cli("sim", "village", "--bot", f"ending-{number}", "--seeds", 2, "--json")
    runs = json.loads(out)["runs"]
    assert {(r["stats"]["ending"], r["stats"]["quests"]) for r in runs} == {(f"E{number}", 15)}
    assert {run["won"] for run in runs} == {number == 3}
    assert {run["stats"]["worst_stage"] for run in runs} == {4 if number < 3 else 3}


@pytest.mark.parametrize(("number", "clues"), [(1, 0), (2, 9), (3, 9), (4, 0)])
def test_each_ending_takes_about_half_an_hour_of_ordinary_keys(number, clues):
    game, kinds = SPEC.new(0, {}), set()
    for action in choices(game, SPEC.bot(f"ending-{number}", 0)):
        kinds.add(type(action))
        game.act(action)
        if game.outcome().over:
            break
    assert kinds == {Press, Release, Wait}
    assert game.outcome().stats["clues"] == clues
    assert 25 <= game.outcome().duration_ms / 60_000 <= 35


@pytest.mark.parametrize("options", [{"name": ""}, {"name": "九" * 9}, {"name": 7}, {"nome": "x"}])
def test_bad_options_name_their_cause(options):
    with pytest.raises(InputError, match=r"1 to 8 characters|unknown village option 'nome'"):
        SPEC.new(0, options)


def test_the_name_changes_nothing_but_itself():
    """This is why a saved replay can leave it out. The other name is full of words with typos."""
    released, name = parse_replay(FIXTURE.read_bytes(), lambda _: SPEC), "幸福快乐@"
    events, outcome = replace(released, options={**released.options, "name": name}).play()
    renamed = [
        Spoke(each.speaker.replace(name, "小满"), each.text.replace(name, "小满"))
        if isinstance(each, Spoke)
        else each
        for each in events
    ]
    assert renamed != events and (renamed, outcome) == released.play()


@pytest.mark.parametrize("script", [0, 3, "1", True, [1]])
def test_an_unknown_script_is_refused(script):
    with pytest.raises(InputError, match="'script' must be from 1 to 2"):
        SPEC.new(0, {"script": script})


@pytest.mark.parametrize(
    ("suffix", "digest"),
    [
        ("", "9f91bbddc80dad72"),
        ("-wanderer", "e026f7882387b38b"),
    ],
)
def test_a_replay_of_an_earlier_script_gives_every_event_that_it_gave_then(suffix, digest):
    """The digests were taken with the code that recorded these."""
    text = FIXTURE.with_stem(FIXTURE.stem + suffix).read_bytes()
    events, _ = parse_replay(text, lambda _: SPEC).play()
    assert hashlib.sha256(repr(events).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("has_replay", [False, True])
def test_the_earlier_scripts_are_sent_only_with_a_replay(has_replay):
    names = zipfile.ZipFile(io.BytesIO(bundle("village", has_replay=has_replay))).namelist()
    assert sum("-script/" in name for name in names) == (12 if has_replay else 0)


def test_a_released_replay_plays_the_same(cli):
    status, out, _ = cli("replay", FIXTURE, "--json")
    assert (status, json.loads(out)["stats"]["ending"]) == (0, "E3")
