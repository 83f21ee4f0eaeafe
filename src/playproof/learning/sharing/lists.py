"""A teacher's list, ready to play, and its JSON: the same in storage, in a file and in a link.

Any of these may have been made by anyone, so a list's shape holds it to every rule that its game
relies on. The messages are for the page, in Chinese.
"""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, ClassVar, Self

from playproof.catalog import LEARNING
from playproof.core.errors import InputError, quote
from playproof.core.versions import Data, NewerError
from playproof.learning.items import fingerprint
from playproof.learning.storage.formats import as_json, parse
from playproof.learning.storage.shapes import Count, Rule, sized
from playproof.learning.subject import subject_of

MAX_BYTES = 5_000_000
MAX_ROWS = 5_000
MAX_NAME = 40
MAX_WORD = 40
"""Of an English word or phrase, an answer and a distractor."""
MOST_VERSIONS = 12

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")
_Id = Annotated[str, Rule(re.compile("[0-9a-f]{12}").fullmatch, "不是合适的编号")]


def text(longest: int = MAX_BYTES, *, may_be_empty: bool = False) -> Rule:
    def test(value: str) -> bool:
        is_whole = len(value) <= longest and not _UNPRINTABLE.search(value)
        return is_whole and (may_be_empty or bool(value.strip()))

    return Rule(test, "不是合适的文字")


def differ(values: Iterable[object], what: str) -> None:
    seen = set()
    for value in values:
        if value in seen:
            raise ValueError(f"{what} {quote(value)} 重复了")
        seen.add(value)


@dataclass(frozen=True)
class OwnList:
    """Each learning game has a kind of its own. Two lists are equal if they hold the same."""

    kind: ClassVar[str]

    name: Annotated[str, text(MAX_NAME)]
    id: _Id = field(default="", kw_only=True, compare=False)
    """It outlasts every edit. A list that was never `published` has none."""
    versions: Annotated[tuple[_Id, ...], sized(1, 100)] = field(
        default=(), kw_only=True, compare=False
    )
    """Those that led to this one, which is the last."""
    revision: Count = field(default=0, kw_only=True, compare=False)
    """How many there were, which tells the order of two that are too far apart to share one."""

    @property
    def key(self) -> str:
        return f"{self.kind}-{self.id}"

    @property
    def summary(self) -> str:
        raise NotImplementedError

    def items(self) -> set[str]:
        """Enough to tell whether another list teaches the same."""
        raise NotImplementedError

    def ids(self) -> Iterable[str]:
        """Of its items, where another list could give the same item another."""
        return ()

    def keeping_levels_of(self, earlier: Self) -> Self:
        """The same list, with the levels and ids of an earlier version wherever they still fit."""
        return self

    def ids_since_format_1(self) -> Mapping[str, str]:
        """If it was written in format 1: each id that its items and levels had, and today's."""
        raise NotImplementedError

    def is_like(self, other: Self) -> bool:
        ours, theirs = self.items(), other.items()
        return 2 * len(ours & theirs) > min(len(ours), len(theirs))

    def published(self, list_id: str = "", earlier: Self | None = None) -> Self:
        """As the next version of `earlier`, or else the first. Its id is by default its name's."""
        own = self.keeping_levels_of(earlier) if earlier else self
        list_id = earlier.id if earlier else list_id or fingerprint(f"{self.kind} {self.name}")
        versions, revision = (earlier.versions, earlier.revision + 1) if earlier else ((), 0)
        own = replace(own, id=list_id, versions=versions, revision=revision)
        return own.after([*own.versions, fingerprint(as_json(own))])

    def after(self, versions: Iterable[str]) -> Self:
        return replace(self, versions=tuple(versions)[-MOST_VERSIONS:])


def with_an_id(data: Data) -> Data:
    """The step from format 1, whose key in storage was a fingerprint of its whole text."""
    parts = sorted(data.keys() - {"playproof", "kind", "name"}, reverse=True)
    old = {"playproof": "list", "format": 1} | {key: data[key] for key in ("kind", "name", *parts)}
    list_id = fingerprint(json.dumps(old, ensure_ascii=False, separators=(",", ":")))
    return data | {"id": list_id, "versions": [list_id]}


def game_of(kind: object) -> str:
    for game, taken in LEARNING.items():
        if taken == kind:
            return game
    raise InputError("这份学习单损坏了：看不出它是给哪个游戏的。")


def dumps(own: OwnList) -> str:
    own = own if own.id else own.published()
    version = subject_of(game_of(own.kind)).lists.version
    return as_json({"playproof": "list", "format": version, "kind": own.kind, **vars(own)})


def loads(file: str, game: str | None = None) -> OwnList:
    """With a `game`, a list for any other is refused."""
    try:
        data = parse(file)
    except ValueError:
        data = {}
    if data.pop("playproof", None) != "list":
        raise InputError("这不是一份完整的 Playproof 学习单。")
    try:
        if data.get("kind") not in LEARNING.values() and data.get("format") not in (1, None):
            raise NewerError
        if game not in (None, wanted := game_of(data.get("kind"))):
            raise InputError("这份学习单是给另一个游戏的。请老师重新复制一次链接。")
        own: OwnList = subject_of(wanted).lists.read(data)
    except NewerError:
        raise InputError("这份学习单来自更新的版本。请先更新网站，再打开它。") from None
    except ValueError as error:
        raise InputError(f"这份学习单损坏了：{error}。") from error
    return own if own.id and own.versions else own.published(own.id)
