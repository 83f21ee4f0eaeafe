"""What play shows of a child's knowing an item."""

from typing import Literal, NamedTuple

from playproof.learning.record.schedule import Result


class Mark(NamedTuple):
    item: str
    result: Result | Literal["unheard", "confused"]
    chosen: str = ""
    """What it was confused with."""
