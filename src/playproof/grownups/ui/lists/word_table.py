"""A sheet of words while the teacher mends it. Only a row that changes is read again."""

from playproof.grownups.reading.pictures import Pictures
from playproof.grownups.reading.sheet import Remark, Row, Sheet
from playproof.grownups.reading.words import Item, gather, read_row, read_rows
from playproof.learning.lists import MAX_ROWS, OwnWord, WordList

_GARBLED = "\ufffd"


def _row_of(number: int, own: OwnWord, pictures: Pictures) -> tuple[Row, Item]:
    """With only the cells that it needs, so that a picture that was found follows a new word."""
    for columns in (("word",), ("word", "picture"), OwnWord._fields):
        row = Row(number, dict(zip(columns, own, strict=False)))
        item = read_row(row, pictures)
        if (item.word, item.picture, item.meaning) == own:
            break
    return row, item


class WordTable:
    def __init__(self, source: Sheet | WordList, pictures: Pictures) -> None:
        self._pictures = pictures
        self._original = source if isinstance(source, WordList) else None
        if isinstance(source, WordList):
            read = [_row_of(n, own, pictures) for n, own in enumerate(source.words, 1)]
        else:
            read = list(zip(source.rows, read_rows(source, pictures), strict=True))
        self.rows = {row.number: row for row, _ in read}
        self.removed: set[int] = set()
        self._read = {row.number: item for row, item in read}
        said = source.remarks if isinstance(source, Sheet) else ()
        self.notes = source.notes if isinstance(source, Sheet) else []
        self._last = max([*self.rows, *(remark.row or 0 for remark in said)])
        self._gather()

    def _gather(self) -> None:
        kept = [item for number, item in self._read.items() if number not in self.removed]
        self.understood = gather(kept)
        self.items = {**self._read, **{item.row: item for item in self.understood.items}}
        self.problem_rows = self.understood.problem_rows

    def change(self, number: int, column: str, text: str) -> None:
        """What the file's reader said of the row goes, unless it is still garbled."""
        row = self.rows[number] = Row(number, {**self.rows[number].cells, column: text})
        item = read_row(row, self._pictures)
        if any(_GARBLED in cell for cell in row.cells.values()):
            garbled = Remark(number, "还有读不出来的字（乱码），请改正。", True)
            item = item._replace(remarks=(garbled, *item.remarks))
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

    def result(self, name: str) -> WordList | None:
        """A saved list has lost its categories, so it keeps its boards for as long as they fit."""
        own, old = self.understood.result(name), self._original
        if own and old and len(own.words) == len(old.words):
            shown = ({own.words[place].picture for place in board} for board in old.boards)
            if all(len(each) == len(board) for each, board in zip(shown, old.boards, strict=True)):
                return own._replace(boards=old.boards)
        return own
