"""The engine protocol, on top of a machine that knows only input events, frames and readings."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

from playproof.hosts.serving import PROTOCOL, Refusal
from playproof.hosts.unmodified.eye import Eye
from playproof.hosts.unmodified.gestures import Hands, opening

Message = dict[str, Any]
_RUN_MS = 60_000
_PASSED_ON = ("from", "save", "redraw", "draws", "watch", "views")
_TRIAL_STEPS = 40
UNREAD: Message = {"buttons": [], "start": [], "step_ms": 1_000 / 60, "sight": None, "view": {}}
UNREAD |= {"score": "", "over": "", "won": "", "skipped": []}
"""The setup of a game of which nothing is known yet."""


class Machine(Protocol):
    """It carries out orders.

    An order has `events`, a list for each step. With a `seed`, it first loads the game afresh to be
    read by the order's `readings`, and its steps are the opening. It may have the fields of a
    protocol's `step`, and `survey` to be told every so many steps what the game's variables hold.

    What comes of it has `steps`, `over`, `won`, the `scores` as pairs of a step and the new score,
    and `views` and `sprites` for each step if they were wanted, or else an `error`.
    """

    can_fork: bool

    def play(self, order: Message) -> Message: ...

    def picture(self, selectors: Sequence[str]) -> Message: ...


@dataclass
class _Standing:
    held: int = 0
    score: float = 0
    first_score: float | None = None


class Host:
    def __init__(self, machine: Machine) -> None:
        self._machine, self._is_exact = machine, False
        self._run, self._slots = _Standing(), dict[int, _Standing]()

    def _take_up(self, game: Message) -> None:
        self._hands = Hands(game["buttons"], game["step_ms"])
        self._opening = opening(game["start"], game["step_ms"])
        self._eye = Eye(game["sight"]) if game["sight"] else None
        inputs = " ".join([*game["buttons"], *game["start"]]).lower().split()
        self._readings = {
            **{key: game[key] for key in ("score", "over", "won", "view", "step_ms", "skipped")},
            "ignored": game["sight"]["ignored"] if game["sight"] else None,
            "has_touch": not {"touch", "tap", "swipe"}.isdisjoint(inputs),
            "is_exact": self._is_exact,
        }

    def _beginning(self, request: Message) -> Message:
        return {**request, "readings": self._readings, "events": self._opening}

    def _can_save(self, buttons: int) -> bool:
        """A copy of a process may still share something with the original, such as a file."""
        inputs = [1 << n // 5 % buttons if n % 5 < 2 else 0 for n in range(_TRIAL_STEPS)]
        rest = {"inputs": inputs, "watch": True}
        _, original, copy = map(self.step, [{"inputs": [], "save": 0}, rest, {**rest, "from": 0}])
        return "error" not in copy and {**original, "work": 0} == {**copy, "work": 0}

    def hello(self, request: Message) -> Message:
        self._is_exact = request["options"].get("exact") is True
        self._machine.can_fork &= request["options"].get("snapshots") is not False
        game = request.get("game")
        self._take_up(game or UNREAD)
        if "error" in (loaded := self.reset({"seed": 0})):
            return loaded
        if not game:  # Only trials will follow.
            return {"protocol": PROTOCOL, "buttons": ["none"], "tick_ms": 1}
        saves = self._machine.can_fork and self._can_save(len(game["buttons"]))
        return {
            "protocol": PROTOCOL,
            "buttons": game["buttons"],
            "tick_ms": round(game["step_ms"]),
            "max_steps": round(_RUN_MS / game["step_ms"]),
            "saves": saves,
            # If nothing is seen to move, any two states would look alike.
            "redraws": saves and bool(self._eye),
            "pictures": True,
            "dear": True,
            "views": bool(self._eye or game["view"]),
        }

    def trial(self, request: Message) -> Message:
        """A whole run by a setup of its own, with all that can be told of it."""
        self._take_up(request["game"])
        asked = {key: request[key] for key in ("survey", "all_sprites")}
        steps = {**asked, "events": self._hands.events(0, request["inputs"])}
        begun = self._machine.play(self._beginning({**asked, "seed": request["seed"]}))
        return begun if "error" in begun else self._machine.play(steps)

    def _views(self, played: Message) -> list[Message]:
        views: list[Message] = played["views"]
        if self._eye:
            for view, sprites in zip(views, played["sprites"], strict=True):
                view["screen"] = self._eye.view(sprites)
        return views

    def reset(self, request: Message) -> Message:
        played = self._machine.play(self._beginning({**request, "views": True}))
        if "error" in played:
            return {"error": played["error"]}
        self._run = _Standing()
        if self._eye:
            self._eye.begin()
        watched = {key: played[key] for key in ("draws", "looks") if request.get("watch")}
        return {"view": self._views(played)[-1], **watched}

    def _outcome(self, request: Message, played: Message) -> Message:
        if "error" in played:
            return played
        run = replace(self._slots[request["from"]]) if "from" in request else self._run
        events = []
        if run.first_score is None and played["steps"]:
            run.first_score = dict(played["scores"]).get(1, 0)
        for step, score in played["scores"]:
            # Many games set the score back for the next run in the frame that ends this one.
            is_last = played["over"] and step == played["steps"]
            is_wiped = is_last and score < run.score and score in (0, run.first_score)
            if score != run.score and not is_wiped:
                events.append({"step": step, "type": "scored", "points": score - run.score})
                run.score = score
        self._run = run
        run.held = request["inputs"][-1] if request["inputs"] else run.held
        if "save" in request:
            self._slots[request["save"]] = replace(run)
        told: Message = {
            k: played[k] for k in ("steps", "over", "won", "draws", "looks", "work") if k in played
        }
        return {
            **told,
            "events": events,
            "views": self._views(played) if request.get("views") else [],
        }

    def step(self, request: Message) -> Message:
        held = (self._slots[request["from"]] if "from" in request else self._run).held
        order = {key: request[key] for key in _PASSED_ON if key in request}
        order["events"] = self._hands.events(held, request["inputs"])
        return self._outcome(request, self._machine.play(order))

    def picture(self, request: Message) -> Message:
        return self._machine.picture(request.get("selectors", ()))

    def _reply(self, request: Message) -> Message:
        try:
            reply: Message = getattr(self, request["op"])(request)
        except Refusal as refusal:
            return {"error": str(refusal)}
        return reply

    def answer(self, requests: str) -> str:
        return "\n".join(json.dumps(self._reply(json.loads(each))) for each in requests.split("\n"))
