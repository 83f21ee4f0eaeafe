"""A level, a review or a round of a list that is under way. It is stored as its replay."""

import json
from copy import copy
from dataclasses import dataclass, field
from typing import Any

from playproof.core.game import GameSpec
from playproof.core.page import Storage
from playproof.core.replay import Replay, parse_replay
from playproof.learning.record.profiles import Profile
from playproof.learning.storage.formats import Format, as_json
from playproof.learning.storage.saves import Save, set_aside

SET_ASIDE = "上次没玩完的那一局读不出来，已另存一份，这一局从头开始。"


@dataclass
class Round:
    replay: dict[str, Any] = field(default_factory=dict)
    """It is empty if there is no round."""
    notes: list[str] = field(default_factory=list)
    """What its game needs besides."""
    decided_on: int | None = None
    """The day on which it was won or lost. It stays that day until its result has been seen."""
    abandoned: dict[str, Any] = field(default_factory=dict)
    """The replay of the round that was restarted, where a child may go back to it."""


FORMAT = Format(Round)


def key_of(child: Profile, game: str, name: str) -> str:
    return child.key(f"{game}.round.{name}")


def replay_in(data: dict[str, Any], spec: GameSpec[Any]) -> Replay:
    return parse_replay(json.dumps(data), lambda _: spec)


class Bookmark:
    """The place of one child's round at one level. Several tabs may hold it."""

    def __init__(self, storage: Storage, key: str) -> None:
        self._storage, self._key = storage, key
        self._save = Save(storage, key, FORMAT)
        self._taken: dict[str, Any] = {}
        """The replay as this page last took it up or kept it."""

    def _stored(self) -> Round:
        self._save.refresh()
        return self._save.data

    @property
    def is_unfinished(self) -> bool:
        return bool(self._stored().replay) and self._save.data.decided_on is None

    @property
    def is_overtaken(self) -> bool:
        """Whether another tab has played on."""
        return self._stored().replay not in ({}, self._taken)

    def is_under_way(self, today: int) -> bool:
        return bool(self._stored().replay) and self._save.data.decided_on in (None, today)

    def take_up(self, today: int) -> Round | None:
        self._taken = self._stored().replay
        return copy(self._save.data) if self.is_under_way(today) else None

    def keep(self, new: Round) -> None:
        """A round that another tab has played since is not replaced."""
        over, self._taken = self._taken, new.replay

        def change(stored: Round) -> None:
            if stored.replay in ({}, over):
                vars(stored).clear()
                vars(stored).update(vars(new))

        self._save.update(change)

    def drop(self) -> None:
        self.keep(Round())

    def set_aside(self) -> None:
        """Move a round that cannot be played to where no later one replaces it."""
        try:
            set_aside(self._storage, self._key, as_json(self._stored()))
        except OSError:
            self._taken = {}  # Nothing is written over it, then.
        else:
            self.drop()
