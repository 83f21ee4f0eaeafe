"""The planner: its hand, and that it knows no draw that a player could not."""

import hashlib
from random import Random
from statistics import fmean

import pytest

from playproof import TickGame
from playproof.check import Plan, check
from playproof.check.play.python_driver import PythonDriver
from playproof.check.players.hand import HumanLimits, PlannedHand
from playproof.check.players.planner import Outing, plan_a_run
from playproof.check.players.runner import Runner, Trial
from playproof.hosts.draws import Tape

pytestmark = pytest.mark.whole_checks
ROUNDS, SIDES = 20, ("north", "east", "south", "west")


def swapped(rng, cards):
    for n in range(len(cards) - 1, 0, -1):
        other = rng.randrange(n + 1)
        cards[n], cards[other] = cards[other], cards[n]
    return cards


def shuffled(rng, cards):
    rng.shuffle(cards)
    return cards


DEALS = {
    "one by one": lambda rng, _: [rng.choice(SIDES) for _ in range(ROUNDS)],
    "by weights": lambda rng, _: rng.choices(SIDES, k=ROUNDS),
    "shuffled": lambda rng, _: shuffled(rng, list(SIDES) * ROUNDS),
    "swapped": lambda rng, _: swapped(rng, list(SIDES) * ROUNDS),
    "as bits": lambda rng, _: [SIDES[rng.getrandbits(2)] for _ in range(ROUNDS)],
    "by a second generator": lambda rng, _: Random(rng.random()).choices(SIDES, k=ROUNDS),
}


class Guess(TickGame):
    """All its cards are dealt at the start, and one is settled every 800 ms."""

    buttons, tick_ms, guess, shown = SIDES, 100, None, staticmethod(lambda card: None)

    def __init__(self, seed, options):
        super().__init__(seed, options)
        self.cards = self.deal(self.rng, seed)[:ROUNDS]

    def press(self, button):
        self.guess = button

    def tick(self):
        if self.now_ms % 800 == 0:
            if self.cards.pop(0) == self.guess:
                self.award(1, f"card-{self.now_ms}")
            if not self.cards:
                self.end()

    def view(self):
        return {"cue": self.cards and self.shown(self.cards[0]), "guess": self.guess}


def scrambled(card):
    """A cue that no rule over the view can read, since it is one of many long texts."""
    return hashlib.md5(card.encode()).hexdigest()


def guessing(deal, **rules):
    rules = {name: staticmethod(each) for name, each in {"deal": deal, **rules}.items()}
    return Plan(type("Guess", (Guess,), rules).spec("guess"), max_steps=200)


def planned(plan, seeds=4, budget=150_000, **advantages):
    runner = Runner(plan, PythonDriver(plan.game), 10)
    idle = runner.policies()["HoldOnly(north)"]
    trials = (Trial(idle, seed, plan.max_steps) for seed in range(seeds))
    return [plan_a_run(runner, Outing(t, HumanLimits(), budget, **advantages)) for t in trials]


def mean_score(runs):
    return fmean(run.summary.score for run in runs)


@pytest.mark.parametrize("deal", DEALS)
def test_it_does_no_better_than_chance_on_cards_that_were_dealt_unseen_at_the_start(deal):
    assert mean_score(planned(guessing(DEALS[deal]))) < ROUNDS * 0.37


@pytest.mark.slow
def test_a_hint_that_lies_half_the_time_tells_it_nothing():
    def deal(rng, _):
        cards = rng.choices(SIDES[:2], k=ROUNDS)
        return [Card(each, each if rng.random() < 0.5 else other(each)) for each in cards]

    def other(card):
        return SIDES[1 - SIDES.index(card)]

    class Card(str):
        def __new__(cls, face, hint=None):
            card = super().__new__(cls, face)
            card.hint = hint
            return card

    assert (
        mean_score(planned(guessing(deal, shown=lambda card: card.hint), 6, 10**6)) < ROUNDS * 0.65
    )


def test_it_reads_a_set_in_a_view_but_no_private_name():
    def shown(card):
        return {frozenset(SIDES) - {card}, *range(0, 80, 8)}

    deal = DEALS["one by one"]
    assert mean_score(planned(guessing(deal, shown=shown), 1, 400_000)) > ROUNDS * 0.7
    assert mean_score(planned(guessing(deal, shown=lambda card: {"_face": card}), 3)) < ROUNDS * 0.4


def test_it_wins_where_the_same_cards_are_shown_or_foreseen():
    deal = DEALS["shuffled"]
    # Guessing afresh at a whole shuffled deck, each time that a card shows, is dear.
    assert mean_score(planned(guessing(deal, shown=scrambled), 2, 10**6)) > ROUNDS * 0.7
    assert mean_score(planned(guessing(deal), 2, foresees_until=200)) > ROUNDS * 0.7


@pytest.mark.parametrize("key", [lambda _, seed: seed, lambda rng, _: rng.getrandbits(32)])
def test_it_declines_a_game_whose_secrets_come_from_one_number_by_arithmetic(key):
    def deal(rng, seed):
        number = key(rng, seed)
        return [SIDES[hash((number, n)) // 7 % 4] for n in range(ROUNDS)]

    assert planned(guessing(deal), 1) == [None]


@pytest.mark.slow
def test_a_secret_that_is_the_same_on_every_seed_is_no_skill():
    secret = Random(5).choices(SIDES, k=ROUNDS)
    report = check(guessing(lambda *_: secret), seeds=6, jobs=2)
    assert report.verdict == "inconclusive" and "by heart" in report.reason


def test_a_taped_generator_gives_what_it_would_have_and_can_be_made_to_repeat_it():
    def drawn(seed):
        rng = Random(seed)
        return (
            [deal(rng, seed) for deal in DEALS.values()],
            round(rng.gauss(), 6),
            rng.sample(range(99), 5),
        )

    tape, methods = Tape(), dict(vars(Random))
    with tape.running():
        tape.next_step()
        noted = drawn(1)
        tape.follow(0, tape.made)
        tape.next_step()
        repeated = drawn(2)
    assert noted == repeated == drawn(1) != drawn(2)
    assert dict(vars(Random)) == methods


def test_a_planned_hand_is_off_by_its_errors_and_presses_no_faster_than_its_limit():
    plan = [0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 2, 2, 0, 0]
    errors = [0, 0, 0, 1, 0, 0, -1, 0, 0, 0, -2, 0, 0, 0]
    inputs, _ = PlannedHand(gap=5).carry_out(plan, errors, 0, 14, 2)
    assert inputs == [0, 0, 0, 0, 1, 0, 0, 0, 0, 2, 2, 2, 0, 0]

    hand, mashed = PlannedHand(gap=5), []
    for now in range(0, 100, 4):
        more, hand = hand.carry_out([1, 0] * 50, [0], now, now + 4, 0)
        mashed += more
    presses = [n for n in range(100) if mashed[n] > ([0, *mashed])[n]]
    assert len(presses) > 12 and min(map(int.__sub__, presses[1:], presses)) >= 5
