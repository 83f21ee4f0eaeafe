"""The fair player and its hand, the search for mindless routines, tells, and the deep hunt."""

from dataclasses import dataclass
from random import Random
from statistics import fmean, pstdev

import pytest

from benchmarks.verdicts import GAMES
from playproof import (
    Action,
    Ended,
    GameSpec,
    Outcome,
    Press,
    Release,
    Scored,
    TickGame,
    Wait,
    stream,
)
from playproof.check import Plan, always, check, load_plan, no_score_while
from playproof.check.players.hand import Hand, HumanLimits
from playproof.check.reports.wording import headline
from tests.check.toys import promising, quickly, result

pytestmark = pytest.mark.whole_checks
SMALL = {"seeds": 12, "generations": 5, "jobs": 2}


class Lamp(TickGame):
    """A press while the lamp is lit pays 3, and any other costs 2."""

    tick_ms, lit_ms, is_shown, lit = 50, 600, True, 0

    def tick(self):
        self.lit = max(self.lit - self.tick_ms, 0)
        if not self.lit and self.rng.random() < 0.06:
            self.lit = self.lit_ms
        if self.now_ms >= 4_000:
            self.end()

    def press(self, button):
        self.award(3 if self.lit else -2, f"press-{self.now_ms}")
        self.lit = 0

    def view(self):
        return {"lit": self.is_shown and self.lit > 0, "score": self.score}


def lamp(bots=None, **rules):
    return Plan(type("Lamp", (Lamp,), rules).spec("lamp", bots), max_steps=100)


def test_a_hand_is_late_a_little_off_and_no_faster_than_its_limit():
    def landings(seed):
        hand = Hand(HumanLimits(), 10, Random(seed))
        for step, wanted in enumerate((1, 0, 1, 0), 1):
            hand.decide(step, wanted)
        held = [hand.input_at(step) for step in range(100)]
        return [(step - 1) * 10 for step in range(1, 100) if held[step] > held[step - 1]]

    firsts, seconds = zip(*map(landings, range(300)), strict=True)
    assert fmean(firsts) == pytest.approx(250, abs=6) and pstdev(firsts) == pytest.approx(30, abs=5)
    assert min(b - a for a, b in zip(firsts, seconds, strict=True)) >= 125


def test_a_game_that_a_person_can_win_passes_with_no_bot():
    report = check(lamp(), **SMALL)
    assert (report.verdict, report.better_play) == ("pass", "FairPlayer")
    assert {p.name: p.kind for p in report.policies}["FairPlayer"] == "skilled"
    assert headline(report).startswith("Skill wins: playing well scores")


def test_a_bot_that_plays_badly_does_not_condemn_a_sound_game():
    def clumsy(rng):
        return lambda view: rng.choice((Press("button"), Release("button")))

    assert check(lamp({"clumsy": clumsy}), **SMALL).verdict == "pass"


def test_a_game_that_is_too_fast_for_a_person_passes_only_without_the_limits():
    report = check(lamp(lit_ms=100), **SMALL)
    assert report.verdict == "tied" and "without human limits" in report.reason
    assert check(lamp(lit_ms=100), human_limits=False, **SMALL).verdict == "pass"
    assert check(lamp(lit_ms=100), reaction_ms=0, timing_error_ms=0, **SMALL).verdict == "pass"


def test_hindsight_over_a_draw_that_is_never_shown_is_no_skill():
    report = check(lamp(is_shown=False, lit_ms=200), **SMALL)
    assert report.verdict == "tied" and "only knowing what will be drawn" in report.reason


def test_a_view_that_tells_nothing_is_no_pass():
    report = check(lamp(view=lambda game: 0), **SMALL)
    assert report.verdict == "inconclusive" and "in the view" in report.reason


def test_a_rhythm_that_no_list_has_is_found_and_named():
    def press(game, button):
        game.gaps = (*getattr(game, "gaps", ())[-2:], game.now_ms)
        is_secret = [b - a for a, b in zip(game.gaps, game.gaps[1:], strict=False)] == [100, 200]
        game.award(50, f"secret-{game.now_ms}") if is_secret else Lamp.press(game, button)

    def watcher(rng):
        return lambda view: Press("button") if view["lit"] else Release("button")

    report = check(lamp({"watcher": watcher}, press=press), **SMALL)
    assert report.verdict == "mono_dominant"
    assert "again and again: button" in report.reason and "faster than a hand" in str(
        report.warnings
    )


def test_a_fault_that_only_good_play_reaches_is_hunted_down():
    def tick(game):
        Lamp.tick(game)
        game.held_for = getattr(game, "held_for", 0) + 1 if game.held else 0
        if game.held_for > 12 and game.score >= 7:
            game.award(1, f"rest-{game.now_ms}")

    def view(game):
        return {**Lamp.view(game), "resting": getattr(game, "held_for", 0) > 3, "down": game.held}

    def watcher(rng):
        return lambda v: Release("button") if v["down"] else Press("button") if v["lit"] else None

    game = lamp({"watcher": watcher}, tick=tick, view=view).game
    plan = Plan(game, [promising(no_score_while("resting"))], max_steps=100)
    assert result(check(plan, seeds=12, generations=0)).status == "held"
    assert "Found by Relay(watcher for" in result(check(plan, seeds=12, generations=15)).detail


def test_a_fault_behind_states_that_earn_nothing_is_reached_by_novelty():
    class Safe(TickGame):
        buttons, tick_ms, open_locks = ("a", "b", "c"), 100, 0

        def press(self, button):
            is_right = button == "cabbacbca"[min(self.open_locks, 8)]
            self.open_locks = self.open_locks + 1 if is_right else 0

        def tick(self):
            if self.now_ms >= 15_000:
                self.end()

        def view(self):
            return {"open_locks": self.open_locks}

    plan = Plan(Safe.spec("safe"), [promising(always("open_locks < 8"))], max_steps=150)
    assert "Found by Explorer" in result(check(plan, seeds=6, jobs=2)).detail


@dataclass(frozen=True)
class Pick(Action):
    place: int


def quiz(tell):
    class Quiz:
        def __init__(self, seed, options):
            self.options, self.score, self.places, rng = {}, 0, [0], stream(seed, "quiz")
            for turn in range(12):
                allowed = [n for n in range(3) if tell != "no repeat" or n != self.places[-1]]
                loop = {"cycle": (0, 2, 1), "odd cycle": (2, 0, 0, 1)}.get(tell)
                self.places.append(loop[turn % len(loop)] if loop else rng.choice(allowed))
            del self.places[0]

        def act(self, action):
            if isinstance(action, Wait):
                return []
            is_right = action.place == self.places.pop(0)
            self.score += 1 if is_right else 0
            events = [Scored(1, f"question-{len(self.places)}")] if is_right else []
            return events if self.places else [*events, Ended(True)]

        def view(self):
            right = "correct" if tell == "longest" else "right"
            return {"answers": [right if self.places[:1] == [n] else "wrong" for n in range(3)]}

        def legal_actions(self):
            return [Pick(n) for n in range(3)] if self.places else []

        def due_in(self):
            return None

        def outcome(self):
            return Outcome(not self.places, not self.places, self.score, 0, {})

    def scholar(rng):
        return lambda view: Pick([each == "wrong" for each in view["answers"]].index(False))

    return Plan(GameSpec("quiz", 1, Quiz, [Pick], {"scholar": scholar}))


@pytest.mark.parametrize(
    ("tell", "passes", "warning"),
    [
        (None, True, None),
        ("longest", False, "gives itself away: Tell(pick, longest)"),
        ("cycle", False, "gives itself away: Tell(pick, again and again: 1 3 2)"),
        ("odd cycle", False, "gives itself away: Tell(pick, again and again: 3 1 1 2)"),
        ("no repeat", True, "stayed in the same place 0 times"),
    ],
)
def test_a_quiz_is_tried_for_tells(tell, passes, warning):
    report = quickly(quiz(tell), seeds=12, max_steps=20)
    assert (report.verdict == "pass") == passes
    assert warning in str(report.warnings) if warning else not report.warnings


def test_more_seeds_are_taken_only_when_luck_leaves_doubt_and_none_were_asked_for():
    def careless(rng):
        is_awake = rng.random() < 0.35
        return lambda view: Press("button") if view["lit"] and is_awake else Release("button")

    plan = Plan(lamp({"careless": careless}).game, max_steps=100, seeds=5, generations=0)
    assert check(plan, seeds=5).verdict == "inconclusive"
    report = check(plan)
    assert report.verdict == "pass" and len(report.seeds) in (10, 20, 40)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "first_seed"), [("boxer", 100_000), ("orchard", 0)])
def test_a_late_fault_is_found_although_the_reflexes_are_wasteful_or_weak(game, first_seed):
    plan = load_plan(GAMES / f"{game}.py", options={"faulty": True})
    assert check(plan, first_seed=first_seed).verdict == "broken"
