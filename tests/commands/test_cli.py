import json
import socket

import pytest

from tests.released import RELEASED


def test_sim_prints_one_json_object_with_the_documented_fields(cli):
    status, out, err = cli("sim", "match3", "--bot", "listener", "--seeds", 3, "--json")
    runs = json.loads(out)["runs"]
    assert (status, err, [run["seed"] for run in runs]) == (0, "", [0, 1, 2])
    assert set(runs[0]) == {"seed", "won", "score", "duration_ms", "stats"}
    assert set(runs[0]["stats"]) >= {"moves", "continues", "questions", "order_ms", "popup_ms"}


def test_sim_prints_the_distributions_of_the_same_runs(cli):
    arguments = ("sim", "match3", "--bot", "guesser", "--seeds", 40, "--set", "moves=30")
    runs = json.loads(cli(*arguments, "--json")[1])["runs"]
    status, out, _ = cli(*arguments)
    moves = [run["stats"]["moves"] for run in runs]
    row = next(line.split() for line in out.splitlines() if line.split()[:1] == ["moves"])
    assert status == 0 and f"won {sum(run['won'] for run in runs)} of 40" in out
    assert (int(row[1]), int(row[4])) == (min(moves), max(moves)) and max(moves) > 27


def test_sim_takes_numbers_switches_and_lists_as_options(cli):
    settings = ("--set", "sound=False", "--set", "moves=5", "--set", "words=a, b,c,d,e,ice cream")
    _, out, _ = cli("sim", "match3", "--bot", "listener", "--seeds", 1, "--json", *settings)
    options = json.loads(out)["options"]
    assert (options["sound"], options["moves"]) == (False, 5)
    assert options["words"] == ["a", "b", "c", "d", "e", "ice cream"]


def test_content_lists_every_word_with_its_category(cli):
    status, out, _ = cli("content", "words", "--json")
    items = json.loads(out)["items"]
    assert (
        status == 0
        and {"word": "apple", "category": "fruit"}.items()
        <= next(item for item in items if item["word"] == "apple").items()
    )
    assert f"{len(items)} words in" in cli("content", "words")[1]


def test_content_says_of_every_word_whether_it_has_a_clip_and_what_its_tile_shows(cli, monkeypatch):
    monkeypatch.setattr(
        "playproof.games.match3.textbooks.coverage.clip_of", lambda word: word != "red"
    )
    listed = json.loads(cli("content", "words", "--json")[1])
    items = {item["id"]: item for item in listed["items"]}
    assert {key for key, item in items.items() if not item["clip"]} == {"red", "read~past"}
    assert (items["apple"]["tile"], items["apple"]["picture"]) == ("picture", "red-apple")
    assert (items["because"]["tile"], items["because"]["picture"]) == ("meaning", None)
    assert items["apple"]["places"] == ["fruit", "pep2012-3b-5", "pep2024-3a-4", "starters"]
    assert items["the"]["unplayable"] and not items["because"]["unplayable"]
    assert {"fruit-1", "pep2012-4b-3-1"} <= {level["id"] for level in listed["levels"]}
    assert all(word in items for level in listed["levels"] for word in level["words"])
    first = {"id": "pep2012-3a", "entries": 64, "playable": 64, "clips": 63}
    assert first.items() <= listed["books"][0].items()
    assert "63 (98%)" in cli("content", "words")[1]


def test_content_fails_on_a_fault_in_a_book(cli, monkeypatch):
    monkeypatch.setattr("playproof.games.match3.textbooks.proofreading.LEAST_PLAYABLE", 1)
    status, out, err = cli("content", "words", "--json")
    assert (status, out) == (2, "")
    assert "pep2012-5a has less than 100% of its entries playable" in err


def test_content_fails_on_a_fault_and_names_the_file(cli, monkeypatch):
    monkeypatch.setattr("playproof.commands.content.has_picture", lambda name: name != "banana")
    status, out, err = cli("content", "words", "--json")
    assert (status, out) == (2, "")
    assert "words.toml" in err and "banana has the unknown picture" in err


def test_replay_tells_the_result_and_lists_the_events(cli):
    assert "won with score 8" in cli("replay", RELEASED)[1]
    events = json.loads(cli("replay", RELEASED, "--json")[1])["events"]
    assert {"type": "refused", "reason": "a hammer does not break a lock"} in events
    assert events[-1] == {"type": "ended", "won": True}


def test_a_truncated_replay_names_the_file_and_the_place(cli, tmp_path):
    path = tmp_path / "[red]cut.json"
    path.write_bytes(RELEASED.read_bytes()[:300])
    status, out, err = cli("replay", path)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "[red]cut.json: it is not valid JSON at line 1, column" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (
            "sim match3 --bot wizard",
            "'wizard'; choose from: listener, lock-lover, guesser, glow-follower",
        ),
        ("sim chess --bot listener", "unknown game 'chess'; choose from: match3, poetry"),
        ("sim match3 --bot listener --seeds 0", "--seeds"),
        ("sim match3 --bot listener --set moves", "--set takes KEY=VALUE"),
        ("sim match3 --bot listener --set moves=many", "'moves' must be a whole number"),
        ("content songs", "unknown content 'songs'"),
        ("replay nowhere.json", "nowhere.json: No such file"),
        ("replay .", "Is a directory"),
        ("replay x --watch --json", "do not go together"),
        ("build out --only chess", "unknown game 'chess'"),
        ("build " + "x" * 300, "File name too long"),
        ("sim match3 --bot listener --seeds " + "9" * 30, "--seeds"),
        ("play --port 70000", "--port"),
        ("dance", "dance"),
    ],
)
def test_bad_usage_exits_2_and_names_the_cause(cli, arguments, cause):
    status, out, err = cli(*arguments.split())
    assert (status, out) == (2, "")
    assert cause in err and "Traceback" not in err


def test_a_busy_port_is_named_with_the_way_out(cli):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        status, _, err = cli("--port", port, "--no-browser")
    assert status == 2 and f"port {port} is in use" in err and "--port" in err
