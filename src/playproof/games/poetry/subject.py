"""The game as the shared screens and saves know it."""

from collections.abc import Iterable

from playproof.games.poetry import bank, own, results
from playproof.games.poetry.rules.question import filled
from playproof.learning.subject import Label, Labeller, ReportCard, Subject


def _labeller(source: str, lists: Iterable[own.PoemList]) -> Labeller:
    whole = own.with_lists(bank.loads(source), lists)
    entries = whole.entries

    def label(key: str) -> Label | None:
        if line := whole.line(key):
            poem = whole.poems[line[0]]
            return Label(poem.lines[line[1]], f"背诵 · {poem.source}")
        if key not in entries:
            return None
        question = entries[key].question
        marked = [f"〔{answer}〕" for answer in question.answers]
        return Label(filled(question.line1 + question.line2, marked), question.source)

    return label


SUBJECT = Subject(
    game="poetry",
    results=results.FORMAT,
    lists=own.FORMAT,
    report=ReportCard(
        "古诗词",
        "看题、选词的时间，其余是看提示和诗意",
        _labeller,
        bank.FILE,
        has_long_labels=True,
        font="verse",
    ),
    lends=(bank.FILE,),
    rounds_in_format_1=results.rounds_in_format_1,
)
