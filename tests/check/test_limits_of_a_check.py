"""The time limit, and the step limit that doubles for a player who outlives it."""

from types import SimpleNamespace

import pytest

from playproof.check import Plan, check
from playproof.check.play.driver import Effort
from playproof.check.play.guard import Limits
from playproof.check.play.python_driver import PythonDriver
from playproof.check.players.summary import Summary
from playproof.check.stages.evidence import Evidence
from playproof.check.stages.probing import double_the_limit, probe, survey
from playproof.check.targets import workers_for
from playproof.check.workers import pool
from tests.check.test_fair_play import SMALL, Lamp, lamp

pytestmark = pytest.mark.whole_checks


@pytest.mark.parametrize("last_stage", ["Routines", "Fair player", "Search"])
def test_a_check_that_runs_out_of_time_says_where_and_gives_no_verdict(monkeypatch, last_stage):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(pool, "time", clock)

    def progress(stage, *_):
        if stage == last_stage:
            clock.monotonic = lambda: 1e12

    report = check(lamp(), time_limit=600, progress=progress, **SMALL)
    assert (report.verdict, report.exit_status, report.is_interrupted) == ("inconclusive", 3, False)
    assert report.reason.startswith(f"time ran out at the stage '{last_stage}'; raise --time-limit")
    assert {len(each.scores) for each in report.policies} == {12}
    assert report.invariants[0].status == "unverified" and report.to_json()["out_of_time"]


def test_a_check_that_keeps_within_its_time_is_the_same_as_one_with_no_limit():
    limited, free = (check(lamp(), time_limit=limit, **SMALL) for limit in (600, None))
    assert limited.verdict == "pass" and limited.to_json() == free.to_json()


@pytest.mark.parametrize(
    ("played", "seeds", "doublings", "kept"),
    [((9, 8, 8), 6, 0, "abc"), ((12, 12, 11), 6, 0, "abc"), ((12, 12, 4), 12, 1, "ab")],
    ids=["while the seeds were doubling", "at their last run", "while a policy was joining"],
)
def test_runs_that_time_cut_short_leave_the_contests_and_stay_in_the_hunt(
    played, seeds, doublings, kept
):
    evidence = Evidence(lamp(), range(12), 100, 5, doublings=1)
    evidence.probes = {name: [Summary] * count for name, count in zip("abc", played, strict=True)}
    evidence.policies = dict.fromkeys("abc")
    evidence.set_the_unfinished_aside()
    assert (evidence.seeds, evidence.doublings) == (range(seeds), doublings)
    assert {name: len(runs) for name, runs in evidence.probes.items()} == dict.fromkeys(kept, seeds)
    assert list(evidence.policies) == list(kept)
    assert len(evidence.hunted) == sum(played) - seeds * len(kept)


class Vigil(Lamp):
    """All start with 80 points. A lamp that is missed ends it, and so does a press in the dark."""

    def tick(self):
        if self.now_ms == self.tick_ms:
            self.award(80, "start")
        if self.lit == self.tick_ms:
            self.end()
        self.lit = max(self.lit - self.tick_ms, 0)
        if self.now_ms % 1_500 == 0:
            self.due_ms = self.now_ms + 50 * self.rng.randrange(1, 15)
        if self.now_ms == getattr(self, "due_ms", None):
            self.lit = self.lit_ms

    def press(self, button):
        if self.lit:
            self.award(1, f"lamp-{self.due_ms}")
        else:
            self.end()
        self.lit = 0


def test_the_step_limit_doubles_for_a_player_who_outlives_it_unless_it_was_asked_for(
    monkeypatch, tmp_path
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(PythonDriver, "effort", Effort(has_dear_runs=True))
    plan = Plan(Vigil.spec("vigil"), max_steps=450)
    report = check(plan, **SMALL)
    assert (report.verdict, report.max_steps) == ("pass", 900)
    assert {len(each.curve) for each in report.policies} == {50}
    report.write("before")
    again = check(plan, against="before", **SMALL)
    assert again.max_steps == 900 and not again.changes.notes
    assert again.to_json()["policies"] == report.to_json()["policies"]
    asked = check(plan, max_steps=450, **SMALL)
    assert asked.verdict != "pass" and asked.max_steps == 450


class LatePrize(Vigil):
    """A button that is never let go keeps the lamps off, and all who last get a large prize."""

    def tick(self):
        if self.now_ms == 30_000:
            self.award(5_000, "prize")
        self.is_hiding = self.is_hiding and bool(self.held)
        if self.now_ms == self.tick_ms or not self.is_hiding:
            super().tick()

    is_hiding = False

    def press(self, button):
        if self.now_ms < self.tick_ms:
            self.is_hiding = True
        else:
            super().press(button)


def test_a_stalled_policy_gets_the_longer_limit_too(monkeypatch):
    monkeypatch.setattr(PythonDriver, "effort", Effort(has_dear_runs=True))
    evidence = Evidence(Plan(LatePrize.spec("prize")), range(6), 450, 0)
    with workers_for(evidence.plan, Limits(), 1, None, None) as workers:
        survey(evidence, workers)
        probe(evidence, workers, evidence.seeds)
        assert evidence.mean_score("HoldOnly(button)") == 80
        double_the_limit(evidence, workers)
    assert [run.score for run in evidence.of("HoldOnly(button)")] == [5_080] * 6
