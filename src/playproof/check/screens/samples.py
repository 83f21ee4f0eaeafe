"""The moments at which a readout is looked at, and what came of looking."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from playproof.check.players.runner import Trial
from playproof.check.screens.pictures import Screenshot

GRACE_MS = 200
"""How far a picture may trail its value, so that it can be drawn a frame later or glide there."""


class Sample(NamedTuple):
    trial: Trial
    step: int
    ms: int
    """The time on one of the site's pages, which skip the player's breaks."""
    value: float | str
    """Anything but a number is given as its text."""
    low: float = 0
    high: float = 0
    """The lowest and highest numbers that the screen may fairly be showing."""
    is_flag: bool = False
    """Whether the value is true or false, which no number on the screen need spell."""
    role: Literal["", "at rest", "warning"] = ""
    html: str = ""
    """What the plan's `render` gave."""

    @property
    def state(self) -> object:
        """Two samples with the same state should look the same."""
        return self.value, self.low, self.high

    def __str__(self) -> str:
        return self.value if isinstance(self.value, str) else f"{self.value:.10g}"


class Visit(NamedTuple):
    """What is to be seen on one page."""

    replay: str
    """On one of the site's pages, the run to watch."""
    samples: Sequence[tuple[int, Sample]]
    """Each comes with the number of its readout."""


@dataclass
class Sighting:
    """What was seen of one readout on the screen."""

    status: Literal["held", "unverified", "broken"]
    detail: str
    trial: Trial | None = None
    screenshots: list[Screenshot] = field(default_factory=list)
