"""One child's results, kept up to date in storage."""

from playproof.core.page import Storage
from playproof.games.match3.results import FORMAT, Best
from playproof.games.match3.rules.numbers import ORDERS
from playproof.learning.record.profiles import FIRST_CHILD, Profile
from playproof.learning.storage.saves import Save


class Progress:
    def __init__(self, storage: Storage, child: Profile = FIRST_CHILD) -> None:
        self._save = Save(storage, child.key("match3"), FORMAT)

    @property
    def muted(self) -> bool:
        return self._save.data.muted

    @property
    def notice(self) -> str | None:
        return self._save.notice

    def refresh(self) -> None:
        self._save.refresh()

    def toggle_mute(self) -> None:
        muted = not self.muted
        self._save.update(lambda data: setattr(data, "muted", muted))

    def best(self, level: str) -> Best | None:
        return self._save.data.best.get(level)

    def has_won(self, level: str) -> bool:
        best = self.best(level)
        return best is not None and best.orders == ORDERS

    def record(self, level: str, result: Best) -> bool:
        """Keep `result` if it is the best so far, and say whether it beat an earlier one."""
        self.refresh()
        best = self.best(level)
        if best and not result.beats(best):
            return False
        self._save.update(lambda data: data.record(level, result))
        return best is not None
