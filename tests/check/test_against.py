"""`--against`: what got better or worse since an earlier check."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest
from msgspec import structs

from playproof import InputError, Press, Release, TickGame
from playproof.check import Interrupted, Plan, always, check
from playproof.check.judge.changes import changes_since
from playproof.check.judge.scorecard import Played, Promised, Scorecard
from playproof.check.reports.comparison import death_lines, summary_of
from playproof.check.reports.earlier import read_earlier
from tests.check.toys import TOML, beat_plan, parry_plan, promising, quickly, ticking
from tests.released import CHECK_OF_PARRY

pytestmark = pytest.mark.whole_checks
QUICK = ("--generations", 0, "--no-browser", "--jobs", 1)
SMALL = ("--seeds", 5, "--max-steps", 20, *QUICK)
NOISY = [10, 30, 20, 50, 40, 25, 35, 15]


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def again(plan, against="out", **settings):
    return check(plan, against=against, **{"generations": 0, "browser": False, **settings})


def card(verdict="pass", promises=(), **policies):
    """A policy whose name starts with `Fair` or `bot` is skilled."""
    played = [
        Played(name, "skilled" if name.startswith(("Fair", "bot")) else "monotonous", scores)
        for name, scores in policies.items()
    ]
    promised = [Promised(*each) for each in dict(promises).items()]
    seeds = range(len(played[0].scores) if played else 8)
    return Scorecard("game", verdict, seeds, 100, played, promised, "bot", {"runs": 1}, settings={})


def plus(amount, scores=NOISY):
    return [each + amount for each in scores]


def test_a_small_steady_change_shows_through_large_differences_between_seeds():
    before = card(bot=plus(50), idle=NOISY, hold=plus(-9))
    changes = changes_since(before, card(bot=plus(50), idle=plus(-1), hold=plus(-8)), 0.2)
    assert {each.name: each.change for each in changes.policies} == {
        "bot": "same",
        "idle": "better",
        "hold": "worse",
    }
    assert (changes.lead.before, changes.lead.now) == (50, 51)
    assert summary_of(changes) == (
        "Better: skill's lead, the best mindless play. Worse: 1 other policy."
    )


def test_fresh_luck_for_thirty_policies_is_seldom_called_a_change():
    rng = random.Random(1)

    def lucky():
        names = ["bot", *(f"mash{n}" for n in range(30))]
        return card(**{name: [rng.gauss(100, 20) for _ in range(8)] for name in names})

    compared = [changes_since(lucky(), lucky(), 0.2) for _ in range(100)]
    assert sum(each.is_changed for each in compared) <= 10
    assert "Nothing changed beyond noise." in map(summary_of, compared)


def test_four_seeds_are_too_few_to_call_a_change():
    changes = changes_since(card(bot=[1] * 4), card(bot=[9] * 4), 0.2)
    assert not changes.is_changed and "It takes 5 seeds" in changes.notes[0]


@pytest.mark.parametrize(
    ("player", "gain", "change"),
    [("bot", 2, "better"), ("FairPlayer", 2, "within noise"), ("FairPlayer", 20, "better")],
)
def test_a_player_that_was_trained_afresh_must_move_by_the_margin(player, gain, change):
    before, now = (card(idle=[0] * 8, **{player: plus(n)}) for n in (0, gain))
    changes = changes_since(before, now, 0.2)
    assert (changes.better_play.change, changes.lead.change) == (change, change)


@pytest.mark.parametrize(
    ("fields", "change"),
    [
        ({}, "worse"),
        ({"verdict": "broken", "search": None}, "same"),
        ({"search": None}, "same"),
        ({"settings": None}, "same"),
    ],
    ids=["it looked", "it was broken", "it had no budget", "it is from an older release"],
)
def test_a_new_routine_is_worse_unless_the_earlier_check_never_looked_for_one(fields, change):
    before = structs.replace(card("tied", idle=NOISY), **fields)
    now = card("tied", idle=NOISY, Routine=plus(40), FairPlayer=plus(41))
    changes = changes_since(before, now, 0.2)
    assert (changes.best_mindless.change, changes.lead) == (change, None)
    assert "only where both checks had a skilled bot" in changes.notes[-1]
    assert ("tried fewer ways to play" in " ".join(changes.notes)) == bool(fields)


def test_a_broken_promise_that_was_removed_or_is_now_unverified_is_not_called_better():
    before = card("tied", {"a": "broken", "b": "broken", "c": "broken", "d": "held"})
    now = card("inconclusive", {"a": "held", "b": "unverified", "d": "broken", "e": "held"})
    assert summary_of(changes_since(before, now, 0.2)) == (
        "Better: a. Worse: d. Changed: the verdict, b. Added: e. Removed: c."
    )


def test_an_unchanged_game_with_a_fair_player_reports_no_change():
    plan = beat_plan(bot=None)
    settings = {"generations": 5, "human_limits": False, "frames": False}
    first = quickly(plan, first_seed=7, max_steps=120, report="out", **settings).to_json()
    second = again(plan, **settings).to_json()
    assert second["better_play"] == "FairPlayer" and second["seeds"] == [7, 8, 9, 10, 11, 12]
    assert {**second, "against": None} == first
    assert (second["against"]["summary"], second["against"]["notes"]) == ("Nothing changed.", [])


class Gamble(TickGame):
    """Every policy gets 100, and a press on the third tick alone gets a bonus on most seeds."""

    bonus = (0, 35, 45, 55, 30, 0, 50, 45, 40, 45)

    def __init__(self, seed, options):
        super().__init__(seed, options)
        self.seed, self.presses = seed, []

    def view(self):
        return self.now_ms

    def press(self, button):
        self.presses.append(self.now_ms)

    def tick(self):
        if self.now_ms >= 100:
            self.award(100 + self.bonus[self.seed % 10] * (self.presses == [60]), "prize")
            self.end()


def gamble(**rules):
    def bot(rng):
        return {60: Press("button"), 80: Release("button")}.get

    return Plan(type("Gamble", (Gamble,), rules).spec("gamble", {"bot": bot}), seeds=5)


@pytest.mark.parametrize("lacking", [(), ("doublings", "settings")], ids=["told", "inferred"])
def test_doubled_seeds_are_doubled_again_and_not_taken_as_one_look(lacking):
    first = check(gamble(), generations=0, browser=False).to_json()
    assert (first["doublings"], first["verdict"]) == (2, "pass")
    Path("old.json").write_text(json.dumps({k: v for k, v in first.items() if k not in lacking}))
    assert {**again(gamble(), "old.json").to_json(), "against": None} == first
    # This game would have passed at the first look.
    sure = again(gamble(bonus=[90] * 10), "old.json").to_json()
    assert (sure["seeds"], sure["doublings"]) == (first["seeds"], 2)
    assert sure["against"]["lead"]["change"] == "better"


def test_seeds_that_were_fixed_stay_fixed_and_options_that_are_given_win():
    quickly(gamble(), seeds=5, max_steps=50, report="out")
    same = again(gamble())
    assert (same.verdict, len(same.seeds), same.max_steps) == ("inconclusive", 5, 50)
    other = again(gamble(), seeds=8, max_steps=60, reaction_ms=100, generations=1).to_json()
    assert (len(other["seeds"]), other["against"]["seeds"]) == (8, 5)
    notes = " ".join(other["against"]["notes"])
    assert "max_steps was 50 and is 60; generations was 0 and is 1; reaction_ms was 250.0" in notes
    with pytest.raises(InputError, match="leave out --first-seed"):
        again(gamble(), first_seed=3)


def test_it_says_where_better_play_died_and_where_it_dies_now():
    quickly(beat_plan(), report="out")
    changes = again(beat_plan(ticks=300)).changes
    assert changes.survival.change == "later"
    assert death_lines(changes) == [
        "Before, drummer died in 6 of 6 runs, typically at step 100 (2 s) with a score of 100.",
        "Now, drummer dies in 6 of 6 runs, typically at step 300 (6 s) with a score of 100.",
    ]
    assert "dies in none of 6 runs" in death_lines(again(beat_plan(ticks=999)).changes)[1]


def test_a_run_that_is_won_is_no_death():
    def win(self):
        self.end(won=True)

    report = quickly(beat_plan(tick=win)).to_json()
    assert {step for each in report["policies"] for step in each["deaths"]} == {None}


def test_a_fix_shows_in_every_report_and_a_name_stays_text():
    promises = [promising(always("score >= 0"))]
    quickly(beat_plan(promises), report="out")
    old = Path("out/report.json").read_text(encoding="utf-8")
    Path("out/report.json").write_text(old.replace('"drummer"', '"<script>|\\u001b"'))
    report = again(beat_plan(promises, miss=0), "out/report.json", report="out").to_json()
    assert report["against"]["promises"][0] == {
        "name": "it",
        "before": "broken",
        "now": "held",
        "change": "better",
    }
    assert json.loads(Path("out/report.json").read_bytes())["against"] == report["against"]
    markdown, page = (Path("out", name).read_text("utf-8") for name in ("report.md", "report.html"))
    assert "| Promise it | broken | held |  | better |" in markdown
    assert "<td>Promise it</td><td>broken</td><td>held</td>" in page
    assert r"Before, \<script\>\|\\x1b died" in markdown
    assert r"Before, &lt;script&gt;|\x1b died" in page and "<script>" not in page


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_that_a_release_printed_is_read_as_any_shell_saves_it(encoding):
    Path("old.json").write_text(CHECK_OF_PARRY.read_text("utf-8"), encoding, newline="\r\n")
    changes = again(parry_plan(), "old.json").changes
    assert (summary_of(changes), changes.lead.before) == ("Nothing changed.", 17.5)
    assert death_lines(changes) == ["Now, timer dies in none of 6 runs."]


def edited(**fields):
    return json.dumps({**json.loads(CHECK_OF_PARRY.read_bytes()), **fields}).encode()


def one_policy(scores):
    return edited(policies=[{"name": "NoInput", "kind": "monotonous", "scores": scores}])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"<!doctype html>", "it is not JSON"),
        (b"\x89PNG\xff\xfe", "it is not JSON"),
        (b"[" * 100_000, "not a Playproof report"),
        (b"[]", "not a JSON object"),
        (b'{"name": "a package"}', "missing required field"),
        (b'{"results": 3}', "not a Playproof report"),
        (edited(seeds=[0, 2, 4, 6, 8, 10]), "seeds do not follow"),
        (edited(max_steps=10**9), "max_steps"),
        (one_policy([1]), "one run for each seed"),
        (one_policy([float("nan")] * 6), "scores"),
        (edited(interrupted=True), "was interrupted"),
        (edited(), "is a report of 'parry', and not of 'game'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused_before_anything_is_played_or_removed(cli, content, message):
    Path("out").mkdir()
    Path("out/report.md").write_text("## Playproof: the last report")
    Path("old.json").write_bytes(content)
    game = ticking("open('played', 'w').close()")
    status, out, err = cli("check", game, *SMALL, "--against", "old.json", "--report", "out")
    assert (status, out) == (2, "") and message in err and "old.json" in err
    assert not Path("played").exists() and [*Path("out").iterdir()] == [Path("out/report.md")]


def test_a_file_that_is_huge_or_missing_and_a_target_with_no_game_are_refused(cli):
    with Path("huge.json").open("wb") as file:
        file.truncate(60 * 2**20)
    with pytest.raises(InputError, match="over 50 MB"):
        read_earlier("huge.json")
    with pytest.raises(InputError, match=r"cannot read report\.json"):
        read_earlier(".")
    assert "needs a game to play" in cli("check", TOML, "--against", CHECK_OF_PARRY)[2]


def test_the_earlier_report_outlives_a_game_that_does_not_load_or_crashes(cli):
    cli("check", ticking("self.end()"), *SMALL, "--report", "out")
    kept, both = Path("out/report.json").read_bytes(), ("--against", "out", "--report", "out")
    for fault in ("((", "1 / 0"):
        assert cli("check", ticking(fault), *QUICK, *both)[0] == 2
        assert {each.name for each in Path("out").iterdir()} == {"report.json", "junit.xml"}
        assert Path("out/report.json").read_bytes() == kept
    out = cli("check", ticking("self.award(1, 'gift'); self.end()"), *QUICK, *both)[1]
    assert "Since the earlier check" in out and "Worse: the best mindless play" in out
    assert Path("out/report.json").read_bytes() != kept


def test_the_earlier_report_outlives_an_interruption():
    def interrupt(stage, done, total):
        if stage == "Policies":
            raise KeyboardInterrupt

    quickly(beat_plan(), report="out")
    kept = Path("out/report.json").read_bytes()
    with pytest.raises(Interrupted) as stop:
        again(beat_plan(), report="out", progress=interrupt)
    assert stop.value.report.changes is None and Path("out/report.json").read_bytes() == kept


def test_each_of_several_targets_is_compared_with_its_own_earlier_check(cli):
    """The first two games have one name, so only their targets tell them apart."""
    for name, points in (("one.py", 1), ("two.py", 2)):
        Path(ticking(f"self.award({points}, 'gift'); self.end()")).rename(name)
    cli("check", "one.py", "two.py", *SMALL, "--report", "out")
    Path("new.py").write_text(Path("one.py").read_text().replace("'game'", "'new'"))
    both = ("--against", "out", "--report", "out")
    _, out, err = cli("check", "two.py", "new.py", "one.py", *SMALL, *both, "--json")
    summaries = [(each["against"] or {}).get("summary") for each in json.loads(out)["results"]]
    assert summaries == ["Nothing changed.", None, "Nothing changed."]
    assert "lacks this game" in err and "Nothing changed." in Path("out/summary.md").read_text()
    assert "Nothing changed." in cli("check", "two.py", *QUICK, "--against", "out")[1]
    Path("copy.py").write_text(Path("two.py").read_text())
    assert "was of two.py" in cli("check", "copy.py", *QUICK, "--against", "out/1-game")[1]
    assert "several games called 'game'" in cli("check", ticking("pass"), "--against", "out")[2]


def test_in_python_another_games_report_is_refused_and_stays():
    plan = beat_plan()
    quickly(plan, report="out")
    with pytest.raises(InputError, match="a report of 'beat', and not of 'other'"):
        again(replace(plan, game=replace(plan.game, name="other")), report="out")
    assert Path("out/report.html").exists()
