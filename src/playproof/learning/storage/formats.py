"""A stored format: today's shape, and the steps that lead to it from each older version."""

import json
from dataclasses import dataclass
from typing import Generic, TypeVar

from playproof.core.nesting import shallow_json
from playproof.core.versions import Data, Steps, latest, migrated
from playproof.learning.storage.shapes import decode

_T = TypeVar("_T")


def parse(text: str | bytes) -> Data:
    if not isinstance(data := shallow_json(text), dict):
        raise ValueError("看不出它的格式")
    return data


def as_json(value: object) -> str:
    """Storage counts characters, so Chinese is not escaped. Half of an emoji has to be."""
    text = json.dumps(value, default=vars, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="backslashreplace").decode()


@dataclass(frozen=True)
class Format(Generic[_T]):
    shape: type[_T]
    """A dataclass."""
    steps: Steps = ()

    @property
    def version(self) -> int:
        return latest(self.steps)

    def read(self, data: Data) -> _T:
        """It raises `NewerError` for a later version, and any other `ValueError` for damage."""
        return decode(self.shape, migrated(data, self.steps))

    def loads(self, text: str) -> _T:
        return self.read(parse(text))

    def dumps(self, value: _T) -> str:
        """It raises `ValueError` rather than give a text that `loads` would refuse."""
        text = as_json({"format": self.version, **vars(value)})
        self.read(json.loads(text))
        return text
