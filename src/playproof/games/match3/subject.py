"""The game as the shared screens and saves know it."""

from collections.abc import Iterable

from playproof.games.match3 import own, results
from playproof.games.match3.words import Word, vocabulary
from playproof.learning.subject import Label, Labeller, ReportCard, Subject


def _labeller(_: str, lists: Iterable[own.WordList]) -> Labeller:
    words: list[Word | own.OwnWord] = [*vocabulary().words.values()]
    own_words = [word for each in lists for word in each.words]
    # A word that only tops a list up has our meaning, which must not hide a teacher's.
    ours = {each.id: each.meaning for each in words}
    words += sorted(own_words, key=lambda each: each.meaning != ours.get(each.id))
    return {e.id: Label(e.word, e.meaning, own.picture_address(e.picture)) for e in words}.get


SUBJECT = Subject(
    game="match3",
    results=results.FORMAT,
    lists=own.FORMAT,
    report=ReportCard("英语单词", "从听到单词到消掉它的时间，加上选图题的时间", _labeller),
    lends=("pictures/", "speech/"),
)
