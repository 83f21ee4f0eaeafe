"""What each tap and field of a poem in the preview does."""

from collections.abc import Sequence
from typing import cast

from htpy import Node, div, p

from playproof.core.page import Device, Edit, Input, Key, Tap
from playproof.games.poetry.authoring import poems
from playproof.games.poetry.authoring.asks import NOWHERE, Ask, toggled, words_in
from playproof.games.poetry.authoring.couplets import bare
from playproof.games.poetry.authoring.poem_item import Item
from playproof.games.poetry.authoring.poem_questions import answered, asked, in_order, proposed
from playproof.games.poetry.authoring.poem_row import Open, Spot, poem_row
from playproof.grownups.files.values import one_line
from playproof.grownups.lists.worksheet import Worksheet
from playproof.grownups.ui.parts import button


class PoemForms:
    def __init__(self, device: Device, sheet: Worksheet) -> None:
        self._device, self._sheet, self._maker = device, sheet, cast("poems.PoemMaker", sheet.maker)
        self._open: Open | None = None
        self._hint = self._revealed = ""
        self._dropped: dict[int, Ask] = {}

    def open(self, row: int | None) -> None:
        self._open, self._revealed = None, ""
        if row:
            self._flip(Open(row, None), f"edit-poem-title-{row}")

    def _flip(self, form: Open, focus: str = "") -> None:
        is_closing = self._open == form or not focus
        self._open, self._revealed = (None, "") if is_closing else (form, form.id_of("form"))
        self._device.focus(form.id_of("open") if is_closing else focus)

    def _waiting(self, shown: Sequence[int]) -> list[tuple[int, int]]:
        """Only a proposal that is on the page can be confirmed."""
        return [
            (row, place)
            for row in shown
            if row not in self._sheet.work.removed
            for place, ask in enumerate(self._sheet.items[row].asks)
            if not ask.is_confirmed and not any(ask.faults())
        ]

    def _replace(self, row: int, place: int, *asks: Ask) -> None:
        item = self._sheet.items[row]
        self._sheet.put(item._replace(asks=(*item.asks[:place], *asks, *item.asks[place + 1 :])))

    def _confirm(self, row: int, place: int) -> None:
        self._replace(row, place, self._sheet.items[row].asks[place]._replace(is_confirmed=True))

    def handle(self, event: Input, shown: Sequence[int]) -> bool:
        match event:
            case Tap("poem-confirm-all"):
                for each in self._waiting(shown):
                    self._confirm(*each)
                self._device.focus("poem-proposals")
            case Key("escape") if self._open:
                self._flip(self._open)
            case Tap(command, argument) | Edit(command, argument) if command.startswith("poem-"):
                self._hint, (row, *numbers) = "", map(int, argument.split())
                item, text = self._sheet.items[row], event.value if isinstance(event, Edit) else ""
                command = command.removeprefix("poem-")
                if command == "add" or not numbers:
                    self._on_poem(command, item, text, *numbers)
                elif numbers[0] < len(item.asks):  # An edit may just have taken the question away.
                    self._on_ask(command, item, numbers[0], numbers[-1], text, shown)
            case _:
                return False
        return True

    def _on_poem(self, command: str, item: Item, text: str, at: int = 0) -> None:
        sheet, row, proposer = self._sheet, item.row, self._maker.proposer
        match command:
            case "title":
                sheet.put(item._replace(title=poems.plain_title(text), notes=()))
            case "author":
                sheet.put(item._replace(author=one_line(text), notes=()))
            case "text":
                sheet.put(poems.rewritten(item, text, proposer))
                sheet.accept(row)
                self._dropped.pop(row, None)
            case "open" | "done":
                self._flip(Open(row, None), f"edit-poem-text-{row}" if command == "open" else "")
            case "add" if at < len(item.couplets):
                couplet, ask = item.couplets[at], self._dropped.pop(row, None)
                if not ask or ask.couplet != couplet:
                    ask = proposed(item, couplet, proposer) or Ask(couplet, ())
                sheet.put(item := in_order(item._replace(asks=(*item.asks, ask))))
                self._open, form = (
                    None,
                    Open(row, next(n for n, e in enumerate(item.asks) if e is ask)),
                )
                self._flip(form, form.id_of("open"))

    def _on_ask(
        self, command: str, item: Item, place: int, character: int, text: str, shown: Sequence[int]
    ) -> None:
        row, ask, proposer = item.row, item.asks[place], self._maker.proposer
        is_own = ask.origin == "teacher" or (ask.origin == "saved" and ask.is_confirmed)
        kept = ask.distractors if is_own else ()  # They stay when the blank moves.
        match command:
            case "open":
                self._flip(Open(row, place), f"poem-open-{row}-{place}")
            case "confirm":  # Enter goes through the page's proposals one by one.
                self._confirm(row, place)
                later = (
                    f"poem-confirm-{r}-{n}"
                    for r, n in self._waiting(shown)
                    if (r, n) > (row, place)
                )
                self._revealed = next(later, f"poem-open-{row}-{place}")
                self._device.focus(self._revealed)
            case "done" if not any(ask.faults()):
                self._confirm(row, place)
                self._flip(Open(row, place))
            case "character":
                self._replace(
                    row, place, asked(item, ask.couplet, toggled(ask, character), proposer, kept)
                )
            case "answer" if tuple(words_in(text)) != ask.answers:
                self._replace(
                    row, place, answered(item, words_in(text), ask.couplet, proposer, kept)
                )
            case "distractors":
                words = tuple(dict.fromkeys(words_in(text)))
                self._replace(
                    row, place, ask._replace(distractors=words, origin="teacher", is_confirmed=True)
                )
            case "pinyin" if len(text.split()) == len(verse := bare("".join(ask.couplet))) and len(
                text
            ) < 8 * len(verse):
                self._sheet.put(item._replace(pinyin=item.pinyin | {verse: one_line(text)}))
            case "pinyin":
                self._hint = "拼音的个数和字数对不上，没有改。"
            case "others":
                can_propose = ask.couplet != NOWHERE and ask.blanks
                words = (
                    proposer.distractors(ask.couplet, ask.blanks, item.text, ask.distractors)
                    if can_propose
                    else ()
                )
                if words in ((), ask.distractors):
                    self._hint = "题库里没有别的同类词了，请自己写几个。"
                else:
                    self._replace(
                        row,
                        place,
                        ask._replace(distractors=words, origin="proposed", is_confirmed=False),
                    )
            case "drop":
                self._dropped[row] = ask
                self._replace(row, place)
                self._flip(Open(row, None))

    def above(self, shown: Sequence[int]) -> Node:
        """It keeps its place once all are confirmed, so that the rows do not jump."""
        waiting = len(self._waiting(shown))
        return div(id="poem-proposals", class_=["notice", {"waiting": waiting > 0}], tabindex=-1)[
            p(role="status")[
                f"这一页有 {waiting} 道题的空或干扰项是自动拟的，请看过再确认。"
                if waiting
                else "这一页没有等您确认的题了。每道题都还可以修改。"
            ],
            button("poem-confirm-all", "primary", disabled=not waiting)["确认这一页"],
        ]

    def draw(self, item: Item, remarks: Node, toggle: Node) -> Node:
        row, place = self._open or (0, None)
        is_here = row == item.row and place is not None and place < len(item.asks)
        pinyin = self._maker.pinyin_of(item, item.asks[place or 0].couplet) if is_here else ""
        return poem_row(item, Spot(self._open, self._hint, self._revealed, pinyin), remarks, toggle)
