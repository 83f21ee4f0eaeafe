"""The pilot, with a person's hand, in small games that it sees only through the eye."""

from random import Random
from statistics import fmean

import pytest

from playproof.check.play.driver import Effort
from playproof.check.players.hand import HumanLimits
from playproof.check.players.reflexes import Reflexes
from playproof.check.players.tactics import Tactician, Tactics, steering_of
from playproof.hosts.unmodified.eye import Eye
from playproof.hosts.unmodified.tracking import Tracker

MOVES = {"ArrowLeft": 1, "ArrowRight": 2, "ArrowUp": 4, "ArrowDown": 8}
SIDEWAYS = (((-1, 0), 1), ((1, 0), 2))
BLIND = Tactics(SIDEWAYS, 5, False, None, 0, 0, (), 12, 5, 0, 0, 0, 1)


class Toy:
    effort = Effort()

    def __init__(self, seed):
        kinds = [{"pattern": ["rect", "thing", None, None], "drift": [0, 0]}]
        sight = {"player": ["rect", "me", None, None], "is_last": False, "size": [400, 400]}
        self.eye, self.rng = Eye({**sight, "kinds": kinds}), Random(seed)
        self.x, self.score, self.steps, self.is_over = 200, 0, 0, False
        self.begin()
        self.view = self.look()

    def look(self):
        return {"screen": self.eye.view(self.sprites())}

    def advance(self, inputs):
        views = []
        for held in inputs:
            self.steps += 1
            self.x = min(max(self.x + 5 * (bool(held & 2) - bool(held & 1)), 30), 370)
            self.step(held)
            views.append(self.look())
            if self.is_over:
                break
        return views


class Hail(Toy):
    def begin(self):
        self.stones = []

    def step(self, _):
        self.stones = [(x, y + 4) for x, y in self.stones if y < 400]
        self.stones += [(self.rng.randrange(400), 0)] * (self.steps % 35 == 0)
        self.is_over = any(abs(x - self.x) < 35 and y > 370 for x, y in self.stones)
        self.score = self.steps // 100

    def sprites(self):
        stones = [["rect", "thing", 10, 10, *each] for each in self.stones]
        return [["rect", "me", 60, 20, self.x, 385], *stones]


class Squash(Toy):
    def begin(self):
        self.ball, self.speed = [200, 100], [4, 4]

    def step(self, _):
        self.ball = [at + by for at, by in zip(self.ball, self.speed, strict=True)]
        self.speed[0] *= 1 if 5 < self.ball[0] < 395 else -1
        if self.ball[1] <= 5:
            self.speed = [self.rng.choice((-5, -3, 3, 5)) if 20 < self.ball[0] < 380 else 0, 4]
        elif self.ball[1] >= 380:
            self.is_over = abs(self.ball[0] - self.x) > 35
            self.score, self.speed[1] = self.score + (not self.is_over), -4

    def sprites(self):
        return [["rect", "me", 60, 20, self.x, 385], ["rect", "thing", 10, 10, *self.ball]]


class Snake(Toy):
    """It moves one cell in every six steps."""

    def begin(self):
        self.body, self.way, self.wish, self.food = [(5, 10), (4, 10)], (1, 0), (1, 0), (12, 4)

    def step(self, held):
        for way, press in steering_of(MOVES).items():
            if held & press and way != (-self.way[0], -self.way[1]):
                self.wish = way
        if self.steps % 6:
            return
        self.way = self.wish
        head = self.body[0][0] + self.way[0], self.body[0][1] + self.way[1]
        self.is_over = head in self.body[:-1] or not (min(head) >= 0 and max(head) < 20)
        self.body = [head, *self.body[: None if head == self.food else -1]]
        if head == self.food:
            self.score, self.food = self.score + 1, tuple(self.rng.sample(range(2, 18), 2))

    def sprites(self):
        cells = [*(("me", each) for each in self.body), ("thing", self.food)]
        return [["rect", look, 20, 20, 20 * x + 10, 20 * y + 10] for look, (x, y) in cells]


def mean_score(game, tactics):
    toys = [game(seed) for seed in range(4)]
    for seed, toy in enumerate(toys):
        Reflexes(tactics, HumanLimits()).play(toy, seed, 1_200, 17)
    return fmean(toy.score for toy in toys)


TURNING = BLIND._replace(
    ways=tuple(steering_of(MOVES).items()), speed=20 / 6, keeps_going=True, margin=-5, inertia=1
)


@pytest.mark.parametrize(
    ("game", "blind", "sight", "least"),
    [
        (Hail, BLIND, {"feared": (0,)}, 10),
        (Squash, BLIND, {"sought": 0}, 5),
        (Snake, TURNING, {"sought": 0, "feared": (-1,)}, 6),
    ],
    ids=["it steps out of the way", "it meets a ball off the wall", "it leads a snake to food"],
)
def test_a_pilot_does_well_only_by_what_it_sees(game, blind, sight, least):
    assert mean_score(game, blind._replace(**sight)) >= least > 2 * mean_score(game, blind)


def test_training_finds_the_speed_and_that_a_snake_keeps_going():
    snake = Snake(0)
    tactician = Tactician(snake.advance([0] * 70), MOVES, 15, 0, Random(0))
    tried = [tactician.fresh() for _ in range(20)]
    assert {round(each.speed, 1) for each in tried} == {3.3}
    assert sum(each.keeps_going for each in tried) > 10
    assert all(each.sought != -1 for each in tried)


def test_a_button_steers_only_if_its_opposite_is_there_too():
    moves = {"Space": 1, "a": 2, "KeyD": 4, "ArrowUp": 8}
    assert steering_of(moves) == {(-1, 0): 2, (1, 0): 4}


def test_a_speed_lasts_until_the_next_move_is_due():
    tracker, speeds = Tracker(), []
    for x in (0, 0, 0, 12, 12, 12, 24, 24, 24, 24, 24):
        tracker.see([["rect", "red", 5, 5, x, 0]])
        speeds.append(tracker.speed_of(0)[0])
    assert speeds == [0, 0, 0, 4, 4, 4, 4, 4, 4, 4, 0]
