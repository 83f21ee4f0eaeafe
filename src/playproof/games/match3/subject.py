"""The game as the shared screens and saves know it."""

import json
import pkgutil
from collections.abc import Iterable, Mapping
from functools import cache

from playproof.games.match3 import own, results
from playproof.games.match3.book_pack import BOOKS, LABELS
from playproof.games.match3.words import vocabulary
from playproof.learning.subject import Label, Labeller, ReportCard, Subject


@cache
def _of_books() -> Mapping[str, tuple[str, str, str]]:
    if BOOKS.is_dir():
        from playproof.games.match3.packing import labels  # No page has this module.

        data = labels()
    else:
        data = pkgutil.get_data(__name__, LABELS) or b""
    table: dict[str, tuple[str, str, str]] = json.loads(data)
    return table


def _labeller(_: str, lists: Iterable[own.WordList]) -> Labeller:
    known = {e.id: (e.word, e.meaning, e.picture) for e in vocabulary().words.values()}
    known = {**_of_books(), **known}
    own_words = [word for each in lists for word in each.words]
    # A word that only tops a list up has our meaning, which must not hide a teacher's.
    ours = {each.id: each.meaning for each in vocabulary().words.values()}
    for each in sorted(own_words, key=lambda each: each.meaning != ours.get(each.id)):
        known[each.id] = (each.word, each.meaning, each.picture)

    def label(key: str) -> Label | None:
        if key not in known:
            return None
        word, meaning, picture = known[key]
        return Label(word, meaning, own.picture_address(picture))

    return label


SUBJECT = Subject(
    game="match3",
    results=results.FORMAT,
    lists=own.FORMAT,
    report=ReportCard("英语单词", "从听到单词到消掉它的时间，加上选图题的时间", _labeller),
    lends=("pictures/", "speech/"),
)
