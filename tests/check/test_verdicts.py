"""The verdict table, the policies, the search and the prechecks."""

from dataclasses import replace

import pytest

from examples.parry import Parry
from playproof import InputError, TickGame, Wait
from playproof.check import NoReadout, Plan, Promise, always, beats, load_plan, score_cap
from playproof.check.judge.statistics import standing, t_quantile
from playproof.core.replay import parse_replay
from tests.check.toys import (
    EXAMPLE,
    Beat,
    beat_plan,
    broken,
    parry_plan,
    promising,
    quickly,
    result,
)

pytestmark = pytest.mark.whole_checks
FULL = {"generations": 15}


def blank(game):
    return 0


def uncopyable(game, memo):
    raise TypeError("it holds an open file")


UNFAIR = {"bot": None, "view": blank, "__deepcopy__": uncopyable}
"""With no view and no copies there is no fair player, and the search is all that plays well."""


def policies(report):
    return {policy["name"]: policy for policy in report.to_json()["policies"]}


@pytest.mark.parametrize("start", [0, -100, -200], ids=["positive", "zero", "negative"])
def test_a_sound_game_passes_whatever_the_sign_of_its_scores(start):
    report = quickly(beat_plan(start=start))
    assert (report.verdict, report.exit_status) == ("pass", 0)
    assert policies(report)["drummer"]["median_score"] == 100 + start


def test_a_mindless_policy_that_beats_the_skilled_bot_is_dominant():
    report = quickly(plan := beat_plan(miss=5))
    assert (report.verdict, report.exit_status) == ("mono_dominant", 1)
    assert "SpamPress(button, 1 on 1 off)" in report.reason
    replay = parse_replay(report.findings[0].recording.replay, lambda _: plan.game)
    assert replay.play()[1].score > 100


def test_a_tie_is_called_only_after_the_full_search():
    flat = beat_plan(start=50, press=lambda game, button: None)
    report = quickly(flat, **FULL)
    assert (report.verdict, report.exit_status, report.search["generations"]) == ("tied", 1, 15)
    short = quickly(flat, generations=5)
    assert short.verdict == "inconclusive" and "cut short" in short.reason


def test_a_search_that_never_scored_calls_no_tie():
    report = quickly(beat_plan(**UNFAIR, press=lambda game, button: None), **FULL)
    assert report.verdict == "inconclusive" and "never scored" in report.reason


def test_a_search_that_is_still_climbing_calls_no_tie():
    plan = beat_plan(**UNFAIR, start=20, plan={"margin": 0.2})
    report = quickly(
        replace(plan, promises=[promising(beats("NoInput", margin=50))]), max_steps=100, **FULL
    )
    assert result(report).status == "unverified" and "still climbing" in result(report).detail


def test_a_fair_player_stands_in_for_a_bot_and_the_search_says_that_it_has_hindsight():
    report = quickly(parry_plan(promises=[], game=Parry), generations=1)
    unaided = quickly(Plan(Parry.spec("parry")), generations=10, jobs=2)
    assert (report.better_play, unaided.better_play, unaided.verdict) == (
        "timer",
        "FairPlayer",
        "pass",
    )
    assert policies(unaided)["Search"]["kind"] == "search"
    assert "hindsight" in unaided.to_json()["search"]["note"]


def test_the_search_finds_a_break_that_no_policy_does():
    plan = beat_plan([promising(score_cap(total=44))], **UNFAIR, miss=-6)
    assert result(quickly(plan, max_steps=100)).status == "held"
    plan = replace(plan, margin=100)  # So that it has a reason to go on.
    detail = result(quickly(plan, max_steps=100, generations=60)).detail
    assert "Found by Search" in detail or "Found by Explorer" in detail


def test_too_few_seeds_are_inconclusive():
    report = quickly(beat_plan(), seeds=4)
    assert report.verdict == "inconclusive" and "too few" in report.reason


def test_a_game_with_no_score_rests_on_its_invariants():
    plan = beat_plan(
        [promising(always("score == 0"))], press=lambda *_: None, plan={"scored": False}
    )
    assert quickly(plan).verdict == "pass"


def test_a_strong_policy_and_an_idle_stall_warn_and_change_nothing():
    strong = quickly(beat_plan(start=300))
    assert strong.verdict == "pass" and "monotonous policy is strong" in strong.warnings[0]
    stall = quickly(beat_plan(ticks=None), max_steps=200)
    assert policies(stall)["NoInput"]["fate"] == "capped"
    assert stall.exit_status == 0 and any("Idle stall" in each for each in stall.warnings)


class Farm(Beat):
    """The fastest tap never dies, and scores for as long as `harvest` ticks."""

    harvest, last = 10**9, 0

    def press(self, button):
        self.last = self.now
        if self.now < self.harvest:
            self.award(1, f"tap-{self.now}")

    def tick(self):
        self.now += 1
        if self.now - self.last > 2:
            self.end()


def test_endless_scoring_is_broken_unless_it_stops_or_has_a_declared_cap():
    report = quickly(Plan(Farm.spec("farm")), max_steps=100)
    assert broken(report) == {"no-endless-scoring"} and "after 500 steps" in report.findings[0].what
    fates = {name: policy["fate"] for name, policy in policies(report).items()}
    assert fates["SpamPress(button, 1 on 1 off)"] == "survives"
    assert fates["SpamPress(button, 3 on 3 off)"] == "dies"

    seasonal = type("Seasonal", (Farm,), {"harvest": 200})
    assert not broken(quickly(Plan(seasonal.spec("farm")), max_steps=100))
    capped = Plan(Farm.spec("farm"), [promising(score_cap(per_second=26))])
    assert not broken(quickly(capped, max_steps=100))
    for cap in (score_cap(per_second=26, policies="NoInput"), score_cap(total=10**6)):
        uncapped = Plan(Farm.spec("farm"), [promising(cap)])
        assert broken(quickly(uncapped, max_steps=100)) == {"no-endless-scoring"}


def test_a_fate_worse_than_its_precheck_is_broken_and_a_milder_one_warns():
    def precheck(fate, **rules):
        promise = promising(always("score < 999"), precheck={"NoInput": fate})
        return quickly(beat_plan([promise], **rules), max_steps=100)

    assert "NoInput, seed 0 was alive" in result(precheck("dies", ticks=None)).detail
    assert result(precheck("dies", ticks=450)).status == "held"
    assert "expects the fate 'survives'" in precheck("survives").warnings[0]


def test_promises_that_contradict_each_other_are_named():
    def conflict(one, other):
        promises = [
            Promise(
                name,
                "So",
                **{"invariant": always("score < 999"), **fields},
                readout=NoReadout("a test"),
            )
            for name, fields in (("one", one), ("other", other))
        ]
        return result(quickly(beat_plan(promises)), "promises-agree")

    fates = conflict({"precheck": {"SpamPress": "dies"}}, {"precheck": {"Spam*": "capped"}})
    assert fates.status == "broken" and "'one' gives" in fates.detail and "'other'" in fates.detail
    circle = conflict(
        {"invariant": beats("Random")}, {"invariant": beats("drummer", better="Random")}
    )
    assert "'one' and 'other'" in circle.detail and "beat itself" in circle.detail


def test_every_button_gets_every_policy_on_the_same_seeds():
    class Stick(TickGame):
        buttons = ("left", "right")

        def view(self):
            return self.now_ms

        def tick(self):
            if self.held == ("right",):
                self.award(1, f"tick-{self.now_ms}")

    found = policies(quickly(Plan(Stick.spec("stick"), safe=lambda ms: ms >= 200), max_steps=60))
    assert {len(policy["scores"]) for policy in found.values()} == {6}
    expected = {
        "NoInput": 0,
        "HoldOnly(left)": 0,
        "HoldOnly(right)": 60,
        "HoldOnly(left+right)": 0,
        "SpamPress(right, 1 on 1 off)": 30,
        "SpamPress(right, 3 on 12 off)": 12,
        "Alternate(left, right, 15 each)": 30,
        "SafeWait(right)": 10,
    }
    assert {name: found[name]["median_score"] for name in expected} == expected
    assert len(set(found["Random"]["scores"])) > 1


def test_a_misspelt_policy_is_an_error():
    for fields in ({"validation": "Spam"}, {"precheck": {"Spam": "dies"}}):
        with pytest.raises(InputError, match="promise 'it': unknown policy 'Spam'"):
            quickly(beat_plan([promising(always("score < 9"), **fields)]))
    with pytest.raises(InputError, match=r"unknown policy 'Hold'; choose from: .*HoldOnly"):
        quickly(beat_plan([promising(beats("Hold"))]))


def test_the_preview_has_each_seeds_first_ten_random_outcomes():
    preview = quickly(parry_plan(promises=[]), max_steps=800).preview
    assert [len(outcomes) for outcomes in preview.values()] == [10] * 6
    assert preview[0] != preview[1] and preview[0][0].startswith("launched(gap_ms=")


@pytest.mark.parametrize(
    ("confidence", "freedom", "tabled"),
    [(0.95, 1, 12.706), (0.95, 2, 4.303), (0.95, 5, 2.571), (0.95, 19, 2.093), (0.99, 10, 3.169)],
)
def test_students_t_agrees_with_the_tables(confidence, freedom, tabled):
    assert t_quantile(confidence, freedom) == pytest.approx(tabled, abs=0.001)


@pytest.mark.parametrize(
    ("better", "worse", "expected"),
    [
        ([121] * 5, [100] * 5, "ahead"),
        ([120] * 5, [100] * 5, "inside"),
        ([-79] * 5, [-100] * 5, "ahead"),
        ([-81] * 5, [-100] * 5, "inside"),
        ([-101] * 5, [-100] * 5, "behind"),
        ([1] * 5, [0] * 5, "ahead"),
        ([0] * 5, [0] * 5, "inside"),
        ([0, 0, 0, 0, 500], [10] * 5, "unsure"),
        ([20, 200, 30, 160, 50], [10, 150, 15, 120, 30], "ahead"),
    ],
)
def test_the_margin_works_seed_for_seed_at_any_sign(better, worse, expected):
    assert standing(better, worse, 0.2) == expected


def test_a_slow_endless_scorer_is_played_to_the_longer_limit():
    def tick(game):
        game.now += 1
        if game.now % 60 == 0:
            game.award(1, f"tick-{game.now}")

    assert "no-endless-scoring" in broken(quickly(beat_plan(tick=tick, miss=0), max_steps=100))


def test_a_bots_long_wait_counts_tick_by_tick_against_the_limit():
    def tick(game):
        game.award(1, f"tick-{game.now_ms}")

    found = policies(
        quickly(beat_plan(bot=lambda rng: lambda view: Wait(1000), tick=tick), max_steps=70)
    )
    assert found["drummer"]["median_score"] == found["NoInput"]["median_score"] == 70


def test_a_narrower_precheck_is_an_exception_to_a_wider_one():
    def tick(game):
        if game.score:
            game.end()

    fates = {"monotonous": "dies", "NoInput": "capped"}
    plan = beat_plan([promising(always("score < 999"), precheck=fates)], tick=tick)
    assert broken(quickly(plan, max_steps=50)) == set()


def test_a_search_that_was_cut_short_convicts_nobody():
    report = quickly(beat_plan(plan={"monotonous": ["drummer"]}), generations=1)
    assert report.verdict == "inconclusive" and "cut short" in report.reason


def test_an_edited_plan_is_the_one_that_the_workers_check():
    plan = replace(load_plan(EXAMPLE), promises=[promising(always("score < 2"))])
    assert [broken(quickly(plan, jobs=jobs)) for jobs in (1, 2)] == [{"it"}] * 2


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: quickly(beat_plan(), seeds=6.0), "seeds must be a whole number"),
        (lambda: Plan(None, bots=["x"]), "must be dictionaries"),
        (lambda: quickly(beat_plan(miss=float("nan"))), "needs a number of points"),
    ],
)
def test_bad_input_to_the_api_names_its_cause(attempt, cause):
    with pytest.raises(InputError, match=cause):
        attempt()


def test_a_view_that_is_refreshed_in_place_is_an_error():
    def view(game):
        state = vars(game).setdefault("state", {})
        state["now"] = game.now
        return state

    with pytest.raises(InputError, match="changed a view that it had handed out"):
        quickly(beat_plan(bot=None, view=view))


def test_by_sign_one_huge_win_does_not_hide_six_sure_ones():
    snowballing, flat = [30, 40, 30, 50, 40, 9_000], [10] * 6
    assert standing(snowballing, flat, 0.2) == "unsure"
    assert standing(snowballing, flat, 0.2, by_sign=True) == "ahead"
    assert standing([11, *snowballing[1:]], flat, 0.2, by_sign=True) == "unsure"
