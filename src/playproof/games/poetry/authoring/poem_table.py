"""A sheet of poems while the teacher mends it. Only a row that changes is checked again."""

from collections.abc import Sequence
from dataclasses import dataclass

from playproof.games.poetry.authoring import poems
from playproof.games.poetry.authoring.asks import NOWHERE, Ask, toggled, words_in
from playproof.games.poetry.authoring.poem_item import Item
from playproof.games.poetry.authoring.poem_questions import answered, asked, in_order, proposed
from playproof.games.poetry.authoring.proposals import Proposer
from playproof.games.poetry.own import PoemList
from playproof.grownups.reading.cells import one_line
from playproof.grownups.reading.sheet import Remark, Sheet
from playproof.learning.sharing.lists import MAX_ROWS


@dataclass
class Work:
    unread: Sheet | None
    """A sheet that is still waiting for the bank."""
    items: Sequence[Item]
    notes: Sequence[Remark]
    removed: list[int]


class PoemTable:
    def __init__(self, items: Sequence[Item], notes: Sequence[Remark], proposer: Proposer) -> None:
        self.proposer = proposer
        self.notes = notes
        self.items: dict[int, Item] = {}
        self.removed: set[int] = set()
        self._faulty: set[int] = set()
        self._waiting: dict[int, int] = {}
        self._dropped: dict[int, Ask] = {}
        for item in items:
            self._put(item)

    def _put(self, item: Item) -> None:
        row, is_usable = item.row, item.is_usable
        self.items[row] = item
        self._faulty.discard(row)
        self._waiting.pop(row, None)
        if row not in self.removed and not is_usable:
            self._faulty.add(row)
        elif row not in self.removed and item.unconfirmed:
            self._waiting[row] = item.unconfirmed

    @property
    def size(self) -> int:
        return len(self.items) - len(self.removed)

    @property
    def is_full(self) -> bool:
        return self.size >= MAX_ROWS

    @property
    def problem_rows(self) -> list[int]:
        return sorted(self._faulty)

    @property
    def waiting_rows(self) -> list[int]:
        return sorted(self._waiting)

    @property
    def unconfirmed(self) -> int:
        return sum(self._waiting.values())

    def result(self, name: str) -> PoemList | None:
        left_out = self.removed | self._faulty
        items = [item for row, item in self.items.items() if row not in left_out]
        return poems.listed(name, items) if items else None

    def add(self) -> int:
        row = max([0, *self.items, *(note.row or 0 for note in self.notes)]) + 1
        self._put(Item(row, "", "", "", ()))
        return row

    def toggle(self, row: int) -> None:
        """Remove the row, or bring it back."""
        self.removed ^= {row}
        self._put(self.items[row])

    def change(self, row: int, column: str, text: str) -> None:
        item = self.items[row]
        if column == "title":
            item = item._replace(title=poems.plain_title(text))
        elif column == "author":
            item = item._replace(author=one_line(text))
        else:
            item = poems.rewritten(item, text, self.proposer)
            self._dropped.pop(row, None)
        self._put(item._replace(notes=()))

    def accept_as_read(self, row: int) -> None:
        self._put(self.items[row]._replace(notes=()))

    def _replace(self, row: int, place: int, *asks: Ask) -> None:
        item = self.items[row]
        self._put(item._replace(asks=(*item.asks[:place], *asks, *item.asks[place + 1 :])))

    def confirm(self, row: int, place: int) -> None:
        self._replace(row, place, self.items[row].asks[place]._replace(is_confirmed=True))

    def confirm_all(self) -> None:
        for row in self._waiting:
            asks = (ask._replace(is_confirmed=True) for ask in self.items[row].asks)
            self.items[row] = self.items[row]._replace(asks=tuple(asks))
        self._waiting.clear()

    def _kept(self, row: int, place: int) -> Sequence[str]:
        """Distractors that the teacher wrote stay when the blank moves."""
        ask = self.items[row].asks[place]
        return ask.distractors if ask.origin == "teacher" else ()

    def tap(self, row: int, place: int, character: int) -> None:
        item = self.items[row]
        ask = item.asks[place]
        blanks, kept = toggled(ask, character), self._kept(row, place)
        self._replace(row, place, asked(item, ask.couplet, blanks, self.proposer, kept))

    def answer(self, row: int, place: int, text: str) -> None:
        item, answers, kept = self.items[row], words_in(text), self._kept(row, place)
        ask = item.asks[place]
        if tuple(answers) != ask.answers:
            new = answered(item, answers, ask.couplet, self.proposer, kept)
            self._replace(row, place, new)

    def distract(self, row: int, place: int, text: str) -> None:
        words = tuple(dict.fromkeys(words_in(text)))
        ask = self.items[row].asks[place]
        self._replace(
            row, place, ask._replace(distractors=words, origin="teacher", is_confirmed=True)
        )

    def propose_others(self, row: int, place: int) -> bool:
        item = self.items[row]
        ask = item.asks[place]
        if ask.couplet == NOWHERE or not ask.blanks:
            return False
        words = self.proposer.distractors(ask.couplet, ask.blanks, item.text, ask.distractors)
        if not words or words == ask.distractors:
            return False
        self._replace(
            row, place, ask._replace(distractors=words, origin="proposed", is_confirmed=False)
        )
        return True

    def drop(self, row: int, place: int) -> None:
        self._dropped[row] = self.items[row].asks[place]
        self._replace(row, place)

    def ask(self, row: int, couplet_place: int) -> int:
        """Add a question, and say where it stands. One just dropped from there comes back."""
        item = self.items[row]
        couplet = item.couplets[couplet_place]
        if row in self._dropped and self._dropped[row].couplet == couplet:
            ask = self._dropped.pop(row)
        else:
            ask = proposed(item, couplet, self.proposer) or Ask(couplet, ())
        self._put(in_order(item._replace(asks=(*item.asks, ask))))
        return next(n for n, each in enumerate(self.items[row].asks) if each is ask)
