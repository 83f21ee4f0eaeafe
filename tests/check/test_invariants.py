"""Each built-in invariant, on a game that keeps it and on one that breaks it."""

import pytest

from examples.parry import Parried, Parry
from playproof import InputError, Opportunity, Press
from playproof.check import (
    always,
    beats,
    combo_only_on,
    cooldown,
    costs,
    drains,
    entity_caps,
    measured,
    min_interval,
    no_score_for_input,
    no_score_while,
    opening,
    per_opportunity,
    score_cap,
    scores_once,
    sometimes,
    survival_is_only_score,
)
from tests.check import parry_faults as faults
from tests.check.toys import Beat, beat_plan, parry_plan, promising, quickly, result


def variant(**members):
    return type("Variant", (Parry,), members)


class ShieldKeepsTheCombo(Parry):
    def view(self):
        return super().view()._replace(combo=2 if self.shielded else self.combo)


class PressBuildsTheCombo(Parry):
    def press(self, button):
        super().press(button)
        self.combo += 1


class VoidsQuickPresses(Parry):
    cooldown_ms, pulse_cost, last = 0, 0, -1000

    def press(self, button):
        self.pressed_at = self.now_ms if self.now_ms - self.last >= 300 else -1000
        self.last = self.now_ms


class ScoresBeforeTheWindow(Parry):
    def can_parry(self, meteor):
        return meteor.distance <= 200 and not meteor.parried


class ScoresAfterExpiry(Parry):
    def remove(self, meteor):
        super().remove(meteor)
        if not meteor.parried:
            self.award(1, meteor.id)


class RespawnsToScoreAgain(faults.ReusablePulse):
    stage = "spawned"

    def parry(self, meteor):
        self.emit(Opportunity(meteor.id, self.stage))
        super().parry(meteor)


class ResetsToScoreAgain(RespawnsToScoreAgain):
    stage = "reset"


class ComesRoundAgain(Parry):
    """A parried meteor turns round far out, in plain sight, and is then a new chance."""

    def move(self, meteor):
        if meteor.parried and meteor.distance == 400 and self.now_ms < 4_000:
            meteor.parried = False
            self.emit(Opportunity(meteor.id, "reset"))
        super().move(meteor)


def paying_every_frame(*stages):
    """One meteor pays for as long as the pulse lasts, each time under a new id."""

    def parry(game, meteor):
        name = f"{meteor.id}@{game.now_ms}"
        for stage in stages:
            game.emit(Opportunity(name, stage))
        game.energy = 100
        game.award(1, name)

    def emit(game, event):
        if stages or not isinstance(event, Opportunity):
            Parry.emit(game, event)

    return variant(parry=parry, emit=emit)


def draining(amount, every_ms):
    def spend(game, energy):
        is_drain = energy == game.shield_drain
        Parry.spend(game, energy if not is_drain else 0 if game.now_ms % every_ms else amount)

    return variant(spend=spend)


class SpawnsItsOwnTargets(Parry):
    def press(self, button):
        super().press(button)
        self.emit(Opportunity(f"press-{self.now_ms}", "spawned"))
        self.award(1, f"press-{self.now_ms}")


class MashingMilksAMeteor(Parry):
    """Any press pays again for a meteor that is flying away."""

    cooldown_ms = pulse_cost = 0

    def press(self, button):
        super().press(button)
        for meteor in self.meteors:
            if meteor.parried and meteor.distance > 100:
                self.award(3, meteor.id)


FREE = variant(cooldown_ms=0, pulse_cost=0)

CASES = {
    "beats": (beats("SpamPress"), Parry, FREE),
    "once": (scores_once(), Parry, faults.ReusablePulse),
    "once, window": (scores_once(window=True), Parry, ScoresBeforeTheWindow),
    "once, expiry": (scores_once(), ScoresBeforeTheWindow, ScoresAfterExpiry),
    "once, reset": (scores_once(), ComesRoundAgain, RespawnsToScoreAgain),
    "per opportunity": (per_opportunity("SpamPress"), Parry, MashingMilksAMeteor),
    "raw input": (no_score_for_input(), Parry, faults.WeakOnlyInProse),
    "raw input, disguised": (no_score_for_input(), Parry, SpawnsItsOwnTargets),
    "safe score": (no_score_while("shielded"), Parry, faults.SafeScoring),
    "safe multiplier": (no_score_while("shielded", multiplier="combo"), Parry, ShieldKeepsTheCombo),
    "min interval": (min_interval(300), VoidsQuickPresses, FREE),
    "cooldown": (cooldown(300), Parry, variant(cooldown_ms=280)),
    "cooldown after": (cooldown(200, Press, after=Parried), Parry, FREE),
    "total cap": (score_cap(total=8, policies="SpamPress"), Parry, FREE),
    "rate cap": (score_cap(per_second=6, window_ms=2000), Parry, faults.ReusablePulse),
    "drain": (drains("energy", during="shielded", per_second=50), Parry, variant(shield_drain=0)),
    "drain in steps": (
        drains("energy", during="shielded", per_second=50),
        draining(10, 200),
        draining(7, 200),
    ),
    "cost": (costs("energy", 30), Parry, variant(pulse_cost=29)),
    "combo": (combo_only_on("combo", "parried"), Parry, PressBuildsTheCombo),
    "entity count": (entity_caps(count=4), Parry, faults.UnboundedEntities),
    "entity lifetime": (entity_caps(lifetime_ms=2500), Parry, faults.UnboundedEntities),
    "entities in view": (
        entity_caps(count=2, entities="outgoing"),
        Parry,
        faults.UnboundedEntities,
    ),
    "always": (always("energy >= 0"), Parry, variant(shield_drain=9)),
    "sometimes": (sometimes("shielded", when="lives > 0"), Parry, variant(shield_after_ms=10**6)),
    "opening": (opening("gap_ms >= 600"), Parry, faults.SeedSurprise),
    "survival": (survival_is_only_score(), faults.Survival, Parry),
}


@pytest.mark.parametrize("name", CASES)
def test_an_invariant_holds_where_it_is_kept_and_breaks_where_it_is_not(name):
    invariant, *games = CASES[name]
    search = {"generations": 15, "max_steps": 40, "seeds": 1} if name == "sometimes" else {}
    # Only a comparison needs enough seeds for statistics.
    size = {} if name in ("beats", "per opportunity", "opening") else {"seeds": 3}
    results = [
        result(
            quickly(parry_plan(game, [promising(invariant)], scored=not search), **size | search)
        )
        for game in games
    ]
    assert [each.status for each in results] == ["held", "broken"], [
        each.detail for each in results
    ]


@pytest.mark.parametrize(
    "invariant",
    [
        always("lives > 0", when="score > 9000"),
        sometimes("shielded", when="score > 9000"),
        no_score_while("lives > 3"),
        cooldown(300, "teleport"),
        cooldown(300, "presss", after="press"),
        score_cap(total=5, policies="NoInput"),
        sometimes("score > 9000"),
        min_interval(300),
        costs("energy", 5, on="teleport"),
        drains("energy", during="lives > 3", per_second=5),
        combo_only_on("lives", Parried),
        per_opportunity("NoInput"),
    ],
    ids=lambda invariant: invariant.text,
)
def test_an_invariant_that_no_run_exercised_is_unverified(invariant):
    report = quickly(parry_plan(promises=[promising(invariant)]), seeds=5, max_steps=250)
    assert (result(report).status, report.verdict, report.exit_status) == (
        "unverified",
        "inconclusive",
        3,
    )


def test_only_the_validating_policies_count_as_exercise_but_any_run_can_break_it():
    unexercised = promising(scores_once(), validation="NoInput")
    assert result(quickly(parry_plan(promises=[unexercised]))).status == "unverified"
    assert result(quickly(parry_plan(faults.ReusablePulse, [unexercised]))).status == "broken"


def test_without_lifecycle_events_an_id_scores_once_and_an_input_may_not_score():
    promises = [promising([scores_once(), no_score_for_input()])]
    assert [part.status for part in result(quickly(beat_plan(promises))).parts] == [
        "held",
        "broken",
    ]

    def press(game, button):
        game.award(1, "the-same")

    assert result(quickly(beat_plan([promising(scores_once())], press=press))).status == "broken"


def test_points_paid_a_tick_after_an_input_are_never_called_clean():
    def tick(game):
        Beat.tick(game)
        if game.held and game.now < 100:
            game.award(1, f"tick-{game.now}")

    plan = beat_plan([promising(no_score_for_input())], press=lambda *_: None, tick=tick)
    assert result(quickly(plan)).status == "unverified"


def test_a_score_before_the_first_spawn_shrinks_like_any_other():
    def tick(game):
        Beat.tick(game)
        if game.now == 50:
            game.emit(Opportunity("late", "spawned"))

    assert (
        "had not spawned"
        in result(quickly(beat_plan([promising(scores_once())], tick=tick))).detail
    )


def test_penalties_do_not_hide_a_target_that_pays_twice():
    def press(game, button):
        game.award(4, f"second-{game.now // 50}")
        game.award(-5, "tiring")

    plan = beat_plan([promising(per_opportunity("*1 on 1 off*"))], press=press)
    assert result(quickly(plan)).status == "broken"


def test_a_rate_cap_sees_a_step_longer_than_its_window_and_takes_a_kind_of_policy():
    def tick(game):
        game.award(1, f"tick-{game.now_ms}")

    cap = score_cap(per_second=1, window_ms=10, policies="monotonous")
    assert result(quickly(beat_plan([promising(cap)], tick=tick), max_steps=20)).status == "broken"


def test_holding_goes_on_after_a_refused_press():
    def objection(game, button):
        return "get ready" if game.now < 5 else None

    cap = score_cap(total=0, policies="HoldOnly")
    assert (
        result(quickly(beat_plan([promising(cap)], objection=objection, miss=1))).status == "broken"
    )


@pytest.mark.parametrize(
    ("bounds", "status"),
    [({"at_least": 20}, "held"), ({"at_least": 21}, "broken"), ({"at_most": 19}, "broken")],
)
def test_a_measured_figure_is_held_to_its_bounds(bounds, status):
    tick = measured("the tick", lambda spec: spec.step_ms, **bounds)
    (part,) = result(quickly(parry_plan(promises=[promising(tick)]), seeds=1)).parts
    assert (part.status, part.detail.split()[-1]) == (status, "20")


@pytest.mark.parametrize("figure", [None, True, float("nan")])
def test_a_measure_must_give_a_number(figure):
    with pytest.raises(InputError, match="the measure of 'it' failed: it must return a number"):
        quickly(
            parry_plan(promises=[promising(measured("it", lambda _: figure, at_most=1))]), seeds=1
        )


@pytest.mark.parametrize(
    "game",
    [paying_every_frame("spawned"), paying_every_frame(), ResetsToScoreAgain],
    ids=["fresh ids", "fresh ids and no lifetimes", "reset on every frame"],
)
def test_an_opportunity_that_nobody_could_see_coming_is_no_evidence(game):
    promise = promising([scores_once(), per_opportunity("SpamPress")])
    for part in result(quickly(parry_plan(game, [promise]))).parts:
        assert part.status == "unverified" and "seen coming" in part.detail


LIMIT = 90


def has_energy(step):
    view = step.after
    return view.energy > LIMIT or not view.lives


@pytest.mark.parametrize(
    ("test", "words"),
    [
        (lambda s: s.after.energy > LIMIT, "s.after.energy > LIMIT. It read s.after.energy = 70"),
        (
            has_energy,
            "The test is `view = step.after; return view.energy > LIMIT or not view.lives`",
        ),
        (has_energy, "view.energy = 70, LIMIT = 90, view.lives = 3"),
        ("energy > lives", "It read energy = 3, lives = 3"),
    ],
    ids=["lambda", "source", "locals", "text"],
)
def test_a_false_condition_shows_its_source_and_the_values_that_it_read(test, words):
    assert words in result(quickly(parry_plan(promises=[promising(always(test))]), seeds=1)).detail


def test_a_target_that_pays_on_every_frame_is_not_hidden_by_honest_ones():
    def tick(game):
        if 400 <= game.now < 406:
            game.award(1, f"boss@{game.now}")
        game.now += 1
        if game.now % 10 == 0:
            game.award(1, f"coin-{game.now}")

    plan = beat_plan([promising(scores_once())], tick=tick, press=lambda *_: None)
    assert [result(quickly(plan, seeds=1, max_steps=n)).status for n in (70, 450)] == [
        "held",
        "unverified",
    ]


@pytest.mark.parametrize("test", [lambda s: (n > 0 for n in s.after.incoming), lambda s: [False]])
def test_a_test_that_gives_many_truth_values_is_an_error(test):
    with pytest.raises(InputError, match="give one truth value"):
        quickly(parry_plan(promises=[promising(always(test))]), seeds=1)
