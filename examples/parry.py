"""Parry: a one-button game. Tap as a meteor enters the ring, or hold to hide behind a shield.

playproof check examples/parry.py
"""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from playproof import Action, Bot, Event, GameSpec, Opportunity, Press, Release, TickGame, Wait
from playproof.check import (
    NoReadout,
    Plan,
    Promise,
    Readout,
    Step,
    always,
    beats,
    combo_only_on,
    cooldown,
    costs,
    drains,
    entity_caps,
    measured,
    no_score_for_input,
    no_score_while,
    opening,
    per_opportunity,
    scores_once,
)

FAR, RING, SPEED = 480, 60, 10


@dataclass(frozen=True)
class Launched(Event):
    gap_ms: int


@dataclass(frozen=True)
class Parried(Event):
    pass


@dataclass(frozen=True)
class Exhausted(Event):
    pass


@dataclass
class Meteor:
    id: str
    distance: int = FAR
    parried: bool = False


class View(NamedTuple):
    incoming: tuple[int, ...]
    outgoing: tuple[int, ...]
    pulsing: bool
    shielded: bool
    energy: int
    combo: int
    lives: int
    score: int


class Parry(TickGame[View]):
    cooldown_ms, pulse_ms, shield_after_ms = 300, 60, 200
    pulse_cost, shield_drain = 30, 1

    def __init__(self, seed: int, options: Mapping[str, object]) -> None:
        super().__init__(seed, options)
        self.meteors: list[Meteor] = []
        self.launched, self.launch_at = 0, 0
        self.pressed_at = -self.cooldown_ms
        self.shielded = False
        self.energy, self.combo, self.lives = 100, 1, 3

    @property
    def pulsing(self) -> bool:
        return self.now_ms - self.pressed_at <= self.pulse_ms

    def objection(self, button: str) -> str | None:
        if self.now_ms - self.pressed_at < self.cooldown_ms:
            return "cooling down"
        return "out of energy" if self.energy < self.pulse_cost else None

    def press(self, button: str) -> None:
        self.pressed_at = self.now_ms
        self.spend(self.pulse_cost)

    def spend(self, energy: int) -> None:
        if self.energy >= self.pulse_cost > self.energy - energy:
            self.emit(Exhausted())
        self.energy -= energy

    def tick(self) -> None:
        holding = bool(self.held) and self.now_ms - self.pressed_at >= self.shield_after_ms
        self.shielded = holding and self.energy > 0
        if self.shielded:
            self.spend(self.shield_drain)
            self.combo = 1
        elif not self.held and self.now_ms % 100 == 0:
            self.energy = min(100, self.energy + 1)
        if self.now_ms >= self.launch_at:
            self.launch()
        for meteor in list(self.meteors):
            self.move(meteor)

    def next_gap(self) -> int:
        return self.rng.randrange(600, 1400, 20)

    def launch(self) -> None:
        gap = self.next_gap()
        self.launched += 1
        self.launch_at = self.now_ms + gap
        self.meteors.append(Meteor(f"meteor-{self.launched}"))
        self.emit(Opportunity(self.meteors[-1].id, "spawned"))
        self.emit(Launched(gap))

    def move(self, meteor: Meteor) -> None:
        meteor.distance += SPEED if meteor.parried else -SPEED
        if meteor.distance == RING and not meteor.parried:
            self.emit(Opportunity(meteor.id, "opened"))
        if self.pulsing and self.can_parry(meteor):
            self.parry(meteor)
        elif meteor.distance <= 0:
            self.crash(meteor)
            self.remove(meteor)
        elif meteor.distance > FAR:
            self.remove(meteor)

    def can_parry(self, meteor: Meteor) -> bool:
        return meteor.distance <= RING and not meteor.parried

    def parry(self, meteor: Meteor) -> None:
        meteor.parried = True
        self.emit(Parried())
        self.award(self.combo, meteor.id)
        self.combo = min(self.combo + 1, 3)
        self.energy = min(100, self.energy + self.pulse_cost)

    def crash(self, meteor: Meteor) -> None:
        if not self.shielded:
            self.combo = 1
            self.lives -= 1
            if not self.lives:
                self.end()

    def remove(self, meteor: Meteor) -> None:
        self.meteors.remove(meteor)
        self.emit(Opportunity(meteor.id, "expired"))

    def view(self) -> View:
        incoming = tuple(each.distance for each in self.meteors if not each.parried)
        outgoing = tuple(each.distance for each in self.meteors if each.parried)
        state = (self.pulsing, self.shielded, self.energy, self.combo, self.lives, self.score)
        return View(incoming, outgoing, *state)


def render(view: View) -> str:
    meteors = "".join(
        f'<circle cx="{130 + distance}" cy="190" r="11" fill="{colour}"/>'
        for distances, colour in ((view.incoming, "#ff8a5b"), (view.outgoing, "#7ee0c3"))
        for distance in distances
    )
    glow = 0.3 if view.pulsing else 0
    return f"""
    <svg viewBox="0 -40 640 460" width="780" style="background:#171c3a;font:20px sans-serif">
      <circle cx="100" cy="190" r="{RING + 30}" fill="#fff" fill-opacity="{glow}"
              stroke="#5a66b0" stroke-dasharray="6 6"/>
      <circle cx="100" cy="190" r="20" fill="#ffd95b"
              stroke="#6cc8ff" stroke-width="{12 if view.shielded else 0}"/>
      {meteors}
      <g id="energy"><rect x="20" y="20" width="200" height="18" rx="4" fill="#343c74"/>
        <rect x="20" y="20" width="{2 * view.energy}" height="18" rx="4" fill="#6cc8ff"/></g>
      <text id="combo" x="250" y="36" fill="#7ee0c3">combo ×{view.combo}</text>
      <text id="lives" x="400" y="36" fill="#ff7597">{"♥" * view.lives}</text>
      <text id="score" x="620" y="36" fill="#fff" text-anchor="end">{view.score}</text>
    </svg>"""


def timer(rng: Random) -> Bot[View]:
    """Taps when a meteor is in the ring."""

    def choose(view: View) -> Action | None:
        if view.pulsing:
            return Release("button")
        return Press("button") if view.incoming and view.incoming[0] <= RING - SPEED else None

    return choose


def shields_in_one_hold(spec: GameSpec[View]) -> int:
    """How often the shield comes up if the button is held for ten seconds."""
    game, count = spec.new(0, {}), 0
    game.act(Press("button"))
    for _ in range(500):
        was_shielded = game.view().shielded
        game.act(Wait(20))
        if game.view().shielded and not was_shielded:
            count += 1
    return count


def meteors_are_in_the_sky(step: Step[View]) -> bool:
    return all(0 <= distance <= FAR for distance in step.after.incoming + step.after.outgoing)


PROMISES = [
    Promise(
        "mashing-loses",
        "Mashing must lose to timing",
        invariant=[beats("SpamPress"), cooldown(300), costs("energy", 30), no_score_for_input()],
        readout=Readout("energy", "#energy", warns_of=Exhausted),
        precheck={"SpamPress": "dies"},
        validation="SpamPress",
    ),
    Promise(
        "once-a-meteor",
        "Each meteor pays once",
        invariant=[scores_once(window=True), per_opportunity("SpamPress")],
        readout=NoReadout("a parried meteor flies away, so there is nothing to decide"),
    ),
    Promise(
        "shield-is-costly",
        "The shield is safe, but earns nothing and runs out",
        invariant=[
            no_score_while("shielded", multiplier="combo"),
            drains("energy", during="shielded", per_second=50),
            always(
                lambda step: step.after.lives == step.before.lives,
                when="shielded",
                text="no life is lost while shielded",
            ),
            measured("shields raised by one long hold", shields_in_one_hold, at_most=1),
        ],
        readout=Readout("energy", "#energy", warns_of=Exhausted),
        precheck={"HoldOnly": "dies", "NoInput": "dies"},
        validation="HoldOnly",
    ),
    Promise(
        "combo-is-earned",
        "Only a parry builds the combo",
        invariant=[combo_only_on("combo", Parried), always("combo <= 1", when="score == 0")],
        readout=Readout("combo", "#combo"),
    ),
    Promise(
        "sky-stays-clear",
        "Spent meteors are removed",
        invariant=[
            entity_caps(count=5, lifetime_ms=2_500),
            always(meteors_are_in_the_sky, text="no meteor stays after it lands or leaves the sky"),
        ],
        readout=NoReadout("it changes no decision"),
    ),
    Promise(
        "fair-start",
        "No two early meteors come closer than the cooldown allows",
        invariant=opening("gap_ms >= 400"),
        readout=NoReadout("the meteors themselves are in plain sight"),
    ),
]

PLAN = Plan(Parry.spec("parry", {"timer": timer}), PROMISES, outcomes=Launched, render=render)
