"""A sheet of words while the teacher mends it. Only a row that changes is read again."""

from dataclasses import dataclass

from playproof.games.match3.authoring.pictures import Pictures
from playproof.games.match3.authoring.words import Item, gather, read_row, read_rows
from playproof.games.match3.own import OwnWord, WordList
from playproof.grownups.reading.sheet import Remark, Row, Sheet, by_row
from playproof.learning.sharing.lists import MAX_ROWS

_GARBLED = "\ufffd"


def _row_of(number: int, own: OwnWord, pictures: Pictures) -> tuple[Row, Item]:
    """With only the cells that it needs, so that a picture that was found follows a new word."""
    for count in (1, 2, 3):
        cells = dict(zip(OwnWord._fields[:count], own, strict=False))
        row = Row(number, cells | {"category": own.category})
        item = read_row(row, pictures)
        if (item.word, item.picture, item.meaning) == own[:3]:
            break
    return row, item


@dataclass
class Work:
    sheet: Sheet
    removed: list[int]


class WordTable:
    def __init__(self, source: Sheet | WordList | Work, pictures: Pictures) -> None:
        self._pictures = pictures
        self.removed = set(source.removed if isinstance(source, Work) else ())
        source = source.sheet if isinstance(source, Work) else source
        if isinstance(source, WordList):
            read = [_row_of(n, own, pictures) for n, own in enumerate(source.words, 1)]
        else:
            read = list(zip(source.rows, read_rows(source, pictures), strict=True))
        self.rows = {row.number: row for row, _ in read}
        self._read = {row.number: item for row, item in read}
        self._said = by_row(source.remarks if isinstance(source, Sheet) else ())
        """By the file's reader, of the rows that have not been changed."""
        self.notes = source.notes if isinstance(source, Sheet) else []
        self._last = max([0, *self.rows, *filter(None, self._said)])
        self._gather()

    def work(self) -> Work:
        remarks = [remark for each in self._said.values() for remark in each]
        return Work(Sheet("words", "", list(self.rows.values()), remarks), sorted(self.removed))

    def _gather(self) -> None:
        kept = [item for number, item in self._read.items() if number not in self.removed]
        self.understood = gather(kept)
        self.items = {**self._read, **{item.row: item for item in self.understood.items}}
        self.problem_rows = self.understood.problem_rows

    def change(self, number: int, column: str, text: str) -> None:
        """What the file's reader said of the row goes, unless it is still garbled."""
        row = self.rows[number] = Row(number, {**self.rows[number].cells, column: text})
        item = read_row(row, self._pictures)
        self._said[number] = []
        if any(_GARBLED in cell for cell in row.cells.values()):
            self._said[number] = [Remark(number, "还有读不出来的字（乱码），请改正。", True)]
        item = item._replace(remarks=(*self._said[number], *item.remarks))
        self._read[number] = item
        self._gather()

    def choose(self, number: int, picture: str) -> None:
        """A Chinese meaning that stood in the picture's cell is kept."""
        cells = self.rows[number].cells
        gloss = cells.get("picture", "")
        if gloss and not cells.get("meaning") and self._read[number].meaning == gloss:
            self.rows[number] = Row(number, {**cells, "meaning": gloss})
        self.change(number, "picture", picture)

    def toggle(self, number: int) -> None:
        """Remove the row, or bring it back."""
        self.removed ^= {number}
        self._gather()

    @property
    def is_full(self) -> bool:
        return len(self.understood.items) >= MAX_ROWS

    def add(self) -> int:
        self._last += 1
        self.rows[self._last] = Row(self._last, {})
        self.change(self._last, "word", "")
        return self._last
