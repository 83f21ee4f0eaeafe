"""What just happened, for the animations that the view alone cannot tell.

Each cue has a serial number. It goes into an element's id, so the element is made anew and its
animation plays again.
"""

from dataclasses import dataclass

from playproof.core.messages import Event
from playproof.games.match3.rules import events as did

STUCK_AFTER_BOUNCES = 3


@dataclass
class Cues:
    utterance: int = 0
    move_serial: int = 0
    move_change: int = 0
    toast_serial: int = 0
    toast: str = ""
    nudge_serial: int = 0
    nudged: int | None = None
    grown: tuple[int, ...] = ()
    bounces: int = 0
    """Since the last clear."""
    pointed: int | None = None

    def tell(self, text: str) -> None:
        self.toast_serial += 1
        self.toast = text

    def nudge(self, lock: int) -> None:
        self.nudge_serial += 1
        self.nudged = lock

    def note(self, event: Event) -> None:
        match event:
            case did.Spoke():
                self.utterance += 1
            case did.MovesChanged(change):
                self.move_serial += 1
                self.move_change = change
            case did.LockGrew(cell):
                self.grown += (cell,)
            case did.Cleared():
                self.grown, self.nudged, self.pointed, self.bounces = (), None, None, 0
            case did.Bounced():
                self.bounces += 1
                if self.bounces == STUCK_AFTER_BOUNCES:
                    self.tell("连不成？点锁箱，或先消别的图")
            case did.Reshuffled():
                self.tell("没有能消的了，免费洗牌！")
