import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playproof import InputError, Wait, load_game
from playproof.core.messages import Press, Release
from playproof.core.playback import Playback
from playproof.core.replay import Recorder, parse_replay
from playproof.core.simulate import choices
from tests.released import RELEASED

SPEC = load_game("match3")

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=5,
)


def edited(**changes):
    return json.dumps({**json.loads(RELEASED.read_text()), **changes})


def test_a_recorded_run_plays_back_the_same():
    recorder = Recorder(SPEC, 5, {"level": "zoo-1"})
    live = [e for a in choices(recorder.game, SPEC.bot("lock-lover", 5)) for e in recorder.act(a)]
    assert parse_replay(recorder.replay().dumps(), load_game).play() == (
        live,
        recorder.game.outcome(),
    )


def test_the_replay_of_a_crash_plays_once_the_fault_is_mended():
    recorder = Recorder(SPEC, 0, {})
    recorder.game.act = None
    with pytest.raises(TypeError):
        recorder.act(Wait(500))
    assert parse_replay(recorder.replay().dumps(), load_game).play()[1].duration_ms == 500


def test_waits_in_a_row_are_recorded_as_one():
    recorder = Recorder(SPEC, 0, {})
    for ms in (100, 0, 250):
        recorder.act(Wait(ms))
    assert recorder.replay().actions == (Wait(350),)


def test_the_released_replay_still_plays():
    """If this fails, replays that users saved no longer open: keep their rules playable."""
    _, outcome = parse_replay(RELEASED.read_bytes(), load_game).play()
    assert (outcome.won, outcome.score, outcome.stats["continues"]) == (True, 8, 2)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_replay_saved_again_by_an_editor_opens(encoding):
    text = json.dumps(json.loads(RELEASED.read_text()), indent=2).replace("\n", "\r\n")
    assert parse_replay(text.encode(encoding), load_game).play()[1].won


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b" \n", "it is empty"),
        (b'{"format": 1,\n "game', "not valid JSON at line 2"),
        (b"\x89PNG\xff\xfe", "not UTF-8"),
        (b"[" * 100_000, "nested too deeply"),
        (b"[1]", "must hold a JSON object"),
        (b"{}", "'format' is missing"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_replay_names_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_replay(text, load_game)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 2}, "format 2 .* update Playproof"),
        ({"game": "chess"}, "unknown game 'chess'"),
        ({"rules": 7}, "match3 rules 7"),
        ({"seed": 1.0}, "'seed' must be a whole number"),
        ({"seed": 99}, "damaged or edited"),
        ({"options": {"moves": -1}}, "'moves' must be from"),
        (
            {"actions": [{"type": "wait", "ms": 1}, {"type": "fly"}]},
            "action 2: unknown action type",
        ),
        ({"actions": [{"type": "swap", "a": 1}]}, "action 1: 'b' is missing"),
        ({"actions": [{"type": "swap", "a": "1", "b": 2}]}, "action 1: 'a' must be a whole"),
        ({"actions": [{"type": "listen", "loud": 1}]}, "has no field 'loud'"),
        ({"actions": [{"type": "wait", "ms": -5}]}, "cannot last -5 ms"),
        ({"actions": [{"type": "wait", "ms": 10**15}]}, "more than 90 days"),
    ],
)
def test_a_damaged_replay_names_the_cause(changes, cause):
    with pytest.raises(InputError, match=cause):
        parse_replay(edited(**changes), load_game).play()


@given(st.data(), json_values)
def test_any_damage_either_is_refused_or_plays_to_the_recorded_result(data, value):
    replay = json.loads(RELEASED.read_text())
    recorded = dict(replay["result"])
    place = data.draw(st.sampled_from([replay, replay["options"], *replay["actions"][:8]]))
    place[data.draw(st.sampled_from(sorted(set(place) - {"result"})))] = value
    with suppress(InputError):
        _, outcome = parse_replay(json.dumps(replay), load_game).play()
        assert (outcome.won, outcome.duration_ms) == (recorded["won"], recorded["duration_ms"])


@given(st.integers(1, 5000))
def test_playback_at_any_pace_gives_the_same_events(stride):
    replay = parse_replay(RELEASED.read_bytes(), load_game)
    game, playback, events = SPEC.new(replay.seed, replay.options), Playback(replay.actions), []
    while playback.due_in() is not None:
        playback.feed(stride + 50, lambda action: events.extend(game.act(action)), lambda: False)
    assert events == replay.play()[0]


def test_a_break_takes_no_time_wherever_it_falls_in_a_stretch():
    pause, resume, played = Press("pause"), Release("pause"), []
    playback = Playback([Wait(10), pause, Wait(5_000), resume, Wait(100)])
    playback.feed(40, played.append, lambda: played[-1:] == [pause])
    assert played[-2:] == [resume, Wait(30)] and playback.due_in() == 70
