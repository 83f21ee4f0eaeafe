"""What is remembered of a child: the best result on each level, and the mute."""

from typing import NamedTuple

from playproof.core.page import Storage
from playproof.core.saves import Data, Save
from playproof.games.match3.rules.numbers import ORDERS
from playproof.learning.profiles import FIRST_CHILD, Profile

FORMAT = 1


class Best(NamedTuple):
    orders: int
    moves: int

    def beats(self, other: "Best") -> bool:
        return (self.orders, -self.moves) > (other.orders, -other.moves)


def _is_sound(data: Data) -> bool:
    best = data.get("best", {})
    return (
        isinstance(data.get("muted", False), bool)
        and isinstance(best, dict)
        and all(
            isinstance(entry, dict) and all(type(entry.get(key)) is int for key in Best._fields)
            for entry in best.values()
        )
    )


class Progress:
    def __init__(self, storage: Storage, child: Profile = FIRST_CHILD) -> None:
        self._save = Save(storage, child.key("match3"), FORMAT, _is_sound)

    @property
    def muted(self) -> bool:
        return bool(self._save.data.get("muted"))

    @property
    def notice(self) -> str | None:
        return self._save.notice

    def refresh(self) -> None:
        self._save.refresh()

    def toggle_mute(self) -> None:
        muted = not self.muted
        self._save.update(lambda data: data.update(muted=muted))

    def best(self, level: str) -> Best | None:
        entry = self._save.data.get("best", {}).get(level)
        return Best(entry["orders"], entry["moves"]) if entry else None

    def has_won(self, level: str) -> bool:
        best = self.best(level)
        return best is not None and best.orders == ORDERS

    def record(self, level: str, result: Best) -> bool:
        """Keep `result` if it is the best so far, and say whether it beat an earlier one."""
        self.refresh()
        best = self.best(level)
        if best and not result.beats(best):
            return False

        def keep(data: Data) -> None:
            """A write may be retried later, by when another tab may have done better."""
            stored = data.setdefault("best", {}).get(level)
            if not stored or result.beats(Best(*(stored[key] for key in Best._fields))):
                data["best"][level] = result._asdict()

        self._save.update(keep)
        return best is not None
