"""What the screens share."""

from typing import NamedTuple

from playproof.core.page import Device, Input
from playproof.core.screens import StillScreen
from playproof.games.poetry.bank import Bank
from playproof.games.poetry.ui.progress import Progress
from playproof.learning.learner import Learner


class Desk(NamedTuple):
    """All that a screen works with."""

    device: Device
    progress: Progress
    bank: Bank
    """With the questions of the lists on this device."""
    learner: Learner


class Screen(StillScreen):
    def ignores(self, event: Input) -> bool:
        """Whether `event` comes so soon that it was meant for what showed before."""
        return False

    def is_overtaken(self, event: Input) -> bool:
        """Whether `event` must first bring up what another tab has played since."""
        return False
