"""The first rules that a person would try, in a game whose view tells what is on its screen.

A run of such a game is dear, so training cannot wait for chance to hit on these.
"""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from playproof.check.players.features import Feature
from playproof.check.players.reflexes import Reflex
from playproof.check.players.tactics import steering_of

_SIDES = {"x": ("left", "right"), "y": ("up", "down")}
_Terms = tuple[tuple[Feature, float], ...]


def _seen(name: str, absent: float = 0) -> Feature:
    return Feature(((False, "screen"), (False, name)), "number", absent=absent)


def _against(terms: _Terms) -> _Terms:
    return tuple((feature, -weight) for feature, weight in terms)


class Instincts:
    """What is seen is named as in hosts/unmodified/eye.py.

    `late` is the hand's delay in steps, and `habit` is the input that pays best when it is held.
    """

    def __init__(
        self, views: Sequence[Any], moves: Mapping[str, int], late: int, habit: int, rng: Random
    ) -> None:
        self._rng, self._late, self._presses = rng, late, list(moves.values())
        screens = [view.get("screen") for view in views]
        self._screens = [each for each in screens if isinstance(each, dict) and "scene" in each]
        names = [name for screen in self._screens for name in screen]
        # A kind of thing that is often there is tried often.
        self._kinds = [name.removesuffix("_dx") for name in names if name.endswith("_dx")]
        self._own_axes = [a for screen in self._screens for a in _SIDES if screen[f"v{a}"]]
        # A kind that tells its own speed, and never has any, may be only a line of the scoreboard.
        resting = {n[:-3] for n in names if n.endswith("_vx")}
        resting -= {
            k for k in resting for s in self._screens if s.get(f"{k}_vx") or s.get(f"{k}_vy")
        }
        self._kinds += [kind for kind in self._kinds if kind not in resting] * 4
        ways = steering_of(moves)
        self._axes = [(ways[-x, -y], ways[x, y]) for x, y in ((1, 0), (0, 1)) if (x, y) in ways]
        steering = ways.values()
        self._actions = [press for press in self._presses if press not in steering]
        self._habit = habit
        self._values = {
            name: [view[name] for view in views if type(view.get(name)) in (int, float)]
            for view in views[:1]
            for name, value in view.items()
            if type(value) in (int, float) and name != "score"
        }
        self._ways: list[Callable[[], list[Reflex]]] = []
        if self._axes and self._values:
            self._ways.append(self._keep_to_the_middle)
        if self._kinds:
            # One who is often at rest is running, and must jump. One who never is, is flying.
            is_running = 5 * sum(not screen["vy"] for screen in self._screens) > len(self._screens)
            likelier = self._react if is_running else self._flap
            self._ways += [self._react, self._keep_level, *[likelier] * (0 if self._axes else 4)]

    def __bool__(self) -> bool:
        return bool(self._ways)

    def _usual(self, name: str, share: float) -> float:
        """The size below which this share of its values lie, where it has any."""
        sizes = sorted(abs(s[name]) for s in self._screens if 0 < abs(s.get(name, 0)) < 1_000)
        return float(sizes[int(share * len(sizes))]) if sizes else 1

    def _ahead(self, kind: str, axis: str) -> _Terms:
        """Where the thing will be, from where the player will be, once a press has landed."""
        own, its = (self._late * self._rng.choice((0, 0.5, 1, 1)) for _ in range(2))
        return (
            (_seen(f"{kind}_d{axis}"), 1.0),
            (_seen(f"v{axis}"), -own),
            (_seen(f"{kind}_v{axis}"), its),
        )

    def _keep_to_the_middle(self) -> list[Reflex]:
        """Steer one of the view's own values back to 0, as a driver does."""
        rng, name = self._rng, self._rng.choice(list(self._values))
        size, (back, on) = abs(rng.choice(self._values[name])) * rng.random(), self._axes[0]
        terms = ((Feature(((False, name),), "number"), 1.0),)
        held = self._habit & ~(back | on) if rng.random() < 0.8 else 0
        hold = rng.choice((1, 3, 4, 5))
        return [
            Reflex(terms, size, back | held, hold, 0),
            Reflex(_against(terms), size, on | held, hold, 0),
            Reflex(((_seen("x"), 0.0),), -1, held, 1, 0),
        ]

    def _react(self) -> list[Reflex]:
        """Press when something in line with the player comes near."""
        rng, sides = self._rng, [side for pair in _SIDES.values() for side in pair]
        met = [side for screen in self._screens for side in sides if screen[side] < 1_000]
        side, late = rng.choice(met or sides), max(self._late, 4)
        terms = ((_seen(side, 1_000), -1.0),)
        presses = self._actions or self._presses
        press = rng.choice([*presses, *[each for each in presses if each == self._habit] * 2])
        hold, rest = rng.choice((1, late // 2, late, 2 * late)), rng.choice((1, 1, late))
        return [Reflex(terms, -self._usual(side, rng.random() * 0.7), press, hold, rest)]

    def _keep_level(self) -> list[Reflex]:
        """Press whenever the player is too far to one side of something, as in flying or aiming."""
        rng, kind = self._rng, self._rng.choice(self._kinds)
        axis = rng.choice(self._own_axes or ["y"])
        terms = self._ahead(kind, axis)
        level = rng.choice([s[name] for s in self._screens if (name := f"{kind}_d{axis}") in s])
        sign, press = rng.choice((-1, -1, 1)), rng.choice(self._actions or self._presses)
        rest = rng.randint(1 + self._late // 2, self._late + 4)
        return [Reflex(terms if sign > 0 else _against(terms), sign * level, press, 1, rest)]

    def _flap(self) -> list[Reflex]:
        """Press whenever the player is about to sink too near to what it must fly over."""
        rng, late = self._rng, max(self._late, 1)
        terms = ((_seen("ledge"), -1.0), (_seen("vy"), late * rng.uniform(0.5, 1.1)))
        room = rng.choice(self._screens)["scene"]["size"][1] * rng.uniform(0.03, 0.2)
        press = rng.choice(self._actions or self._presses)
        return [Reflex(terms, -room, press, 1, late + rng.randint(0, 4))]

    def one(self) -> list[Reflex]:
        return self._rng.choice(self._ways)()
