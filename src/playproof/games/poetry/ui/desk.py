"""What the screens share."""

from typing import NamedTuple

from playproof.core.page import Device
from playproof.games.poetry.bank import Bank
from playproof.games.poetry.ui.progress import Progress, Setting
from playproof.learning.learner import Learner


class Desk(NamedTuple):
    """All that a screen works with."""

    device: Device
    progress: Progress
    bank: Bank
    """With the questions of the lists on this device."""
    learner: Learner
    pinyin: Setting = "pinyin"
    """The setting that 拼音 switches on this screen."""
