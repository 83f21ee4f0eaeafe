"""The suite passes a sound game, and names each way of breaking it."""

import random
from dataclasses import dataclass

import pytest

from playproof import (
    Action,
    Ended,
    GameSpec,
    Outcome,
    Refused,
    Scored,
    Wait,
    check_conformance,
)


@dataclass(frozen=True)
class Press(Action):
    pass


class Lamp:
    """Lights after a while. Press it while lit, three times, to win."""

    def __init__(self, seed, options):
        self.options = {}
        self.rng = random.Random(seed)
        self.now = self.score = 0
        self.lit_at = self.delay()

    def delay(self):
        return self.rng.randrange(100, 2000)

    def act(self, action):
        if self.score == 3:
            return [Refused("over")]
        if isinstance(action, Wait) and action.ms >= 0:
            return self.wait(action.ms)
        return self.press() if action in Lamp.legal_actions(self) else self.refuse()

    def wait(self, ms):
        self.now += ms
        return []

    def refuse(self):
        return [Refused("not now")]

    def press(self):
        self.score += 1
        self.lit_at = self.now + self.delay()
        return [Scored(1, f"light-{self.score}")] + [Ended(True)] * (self.score == 3)

    def view(self):
        return self.now >= self.lit_at

    def legal_actions(self):
        return [Press()] if self.now >= self.lit_at and self.score < 3 else []

    def due_in(self):
        return self.lit_at - self.now if self.now < self.lit_at and self.score < 3 else None

    def outcome(self):
        return Outcome(self.score == 3, self.score == 3, self.score, self.now, {})


class Unseeded(Lamp):
    def delay(self):
        return random.randrange(100, 2000)


class RefusalDrawsARandomNumber(Lamp):
    def refuse(self):
        self.rng.random()
        return super().refuse()


class RefusalCostsTime(Lamp):
    def refuse(self):
        self.now += 1
        return super().refuse()


class RefusesInSilence(Lamp):
    def refuse(self):
        return []


class CountsFrames(Lamp):
    def wait(self, ms):
        return super().wait(ms // 16 * 16)


class OffersTooMuch(Lamp):
    def legal_actions(self):
        return [Press()]


class ScoresFromNowhere(Lamp):
    def press(self):
        return [Scored(1, ""), *super().press()[1:]]


class ScoresInSecret(Lamp):
    def press(self):
        return super().press()[1:]


class NeverSaysItEnded(Lamp):
    def press(self):
        return super().press()[:1]


class HidesItsTimer(Lamp):
    def wait(self, ms):
        was_lit = self.view()
        super().wait(ms)
        return [Scored(0, "lit")] * (self.view() and not was_lit)

    def due_in(self):
        return None


class SharesItsState(Lamp):
    def view(self):
        return vars(self).setdefault("log", [])

    def press(self):
        self.view().append("press")
        return super().press()


class PlaysOnAfterTheEnd(Lamp):
    def act(self, action):
        return [] if self.score == 3 else super().act(action)


def spec(game, actions=(Press,)):
    return GameSpec("lamp", 1, game, actions, {})


def test_a_sound_game_passes():
    check_conformance(spec(Lamp))


@pytest.mark.parametrize(
    ("game", "breach"),
    [
        (Unseeded, "not deterministic"),
        (RefusalDrawsARandomNumber, "a refused action changed it"),
        (RefusalCostsTime, "refused but changed the game"),
        (RefusesInSilence, "single Refused with a reason"),
        (CountsFrames, "two waits do not equal their sum"),
        (OffersTooMuch, "legal but was refused"),
        (ScoresFromNowhere, "names no opportunity"),
        (ScoresInSecret, "not the sum of the score events"),
        (NeverSaysItEnded, "Ended must come once"),
        (HidesItsTimer, "sooner than due_in"),
        (SharesItsState, "changed a view that was handed out"),
        (PlaysOnAfterTheEnd, "after the end"),
    ],
)
def test_each_breach_is_named_with_its_seed_and_step(game, breach):
    with pytest.raises(AssertionError, match=rf"lamp, seed \d+, step \d+: .*{breach}"):
        check_conformance(spec(game))


def test_an_undeclared_action_cannot_be_replayed():
    with pytest.raises(AssertionError, match=r"must survive JSON: .*unknown action type 'press'"):
        check_conformance(spec(Lamp, actions=()))
