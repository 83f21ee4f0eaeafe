"""The preview of a list of words, a page of rows at a time."""

from collections.abc import Callable, Mapping, Sequence

from htpy import Element, Node, div, li, ol, p, section, span, ul
from markupsafe import Markup

from playproof.core.markup import flag
from playproof.core.page import Device, Edit, Input, Key, SpeechFailed, Tap
from playproof.games.match3.authoring.picture_picker import SEARCH_FIELD, PicturePicker
from playproof.games.match3.authoring.pictures import Pictures
from playproof.games.match3.authoring.word_row import COLUMNS, column_names, removed_row, word_row
from playproof.games.match3.authoring.word_table import WordTable, Work
from playproof.games.match3.authoring.words import Item
from playproof.games.match3.own import WordList
from playproof.grownups.lists.pager import Pager
from playproof.grownups.reading.sheet import Remark, Sheet
from playproof.grownups.ui.parts import button, notice
from playproof.learning.sharing.lists import MAX_ROWS

A_PAGE = 20
_LIVE_ROWS = 300
"""A longer list is checked when a field is left, and not at each keystroke."""
_FILTERS: Mapping[str, tuple[str, Callable[[Item], bool]]] = {
    "all": ("全部", lambda _: True),
    "problems": ("要改的", lambda item: not item.is_usable),
    "remarks": ("有提示的", lambda item: bool(item.remarks) and item.is_usable),
}


def _file_notes(notes: Sequence[Remark]) -> Markup | None:
    """Drawn once, as there may be thousands."""
    texts = (f"第 {each.row} 行：{each.text}" if each.row else each.text for each in notes)
    box = ul("#file-notes.notice", tabindex=0, aria_label="读取时的说明")
    return Markup(box[(li[text] for text in texts)]) if notes else None


class WordEditor:
    unconfirmed = 0

    def __init__(self, device: Device, source: Sheet | WordList | Work, pictures: Pictures) -> None:
        self._device = device
        self._pictures = pictures
        self._table = WordTable(source, pictures)
        self._file_notes = _file_notes(self._table.notes)
        self._picker: PicturePicker | None = None
        self._heard = self._silent = 0
        self._revealed = self._refusal = ""
        self._count()
        self._show("all")

    @property
    def problem_rows(self) -> Sequence[int]:
        return self._table.problem_rows

    def result(self, name: str) -> WordList | None:
        return self._table.understood.result(name)

    @property
    def summary(self) -> str:
        return own.summary if (own := self.result("")) else ""

    def work(self) -> Work:
        return self._table.work()

    def show_problems(self) -> None:
        self._show("problems")
        self._turn_to(0)

    def _count(self) -> None:
        items = self._table.understood.items
        self._counts = {key: sum(map(test, items)) for key, (_, test) in _FILTERS.items()}
        self._unrecorded = sum(item.is_usable and not item.clip for item in items)

    def _show(self, which: str) -> None:
        """The rows are chosen now, so that none vanishes while it is being mended."""
        table, test = self._table, _FILTERS[which][1]
        chosen = [item.row for item in table.understood.items if test(item)]
        self._pager = Pager("page", A_PAGE, table.rows if which == "all" else chosen)
        self._filter, self._picker, self._revealed = which, None, ""

    def _turn_to(self, page: int) -> None:
        self._pager.turn_to(page)
        self._picker, self._revealed = None, "rows"
        self._device.focus(self._rows_id)

    @property
    def _rows_id(self) -> str:
        return f"rows-{self._filter}-{self._pager.page}"

    def handle(self, event: Input) -> bool:
        match event:
            case Edit(column, number, text) if column in COLUMNS:
                self._table.change(int(number), column, text)
            case Tap("choose", choice):
                number, _, name = choice.partition(" ")
                self._table.choose(int(number), name)
                self._close_picker(int(number))
            case Tap("toggle", number):
                self._toggle(int(number))
            case Tap("add-row"):
                self._add()
            case _:
                return self._look(event)
        self._count()
        return True

    def _look(self, event: Input) -> bool:
        """The inputs that change no row."""
        picker = self._picker
        match event:
            case Tap("show", which):
                self._show(which)
            case Tap("page", way):
                self._turn_to(self._pager.page + (1 if way == "on" else -1))
            case Edit("page", _, page):
                self._pager.page, self._picker, self._revealed = int(page), None, ""
            case Tap("pick", number) if not picker or picker.row != int(number):
                self._picker = PicturePicker(self._pictures, self._table.items[int(number)])
                self._revealed = "picker"
                self._device.focus(SEARCH_FIELD)
            case Tap("pick" | "close-picker") | Key("escape") if picker:
                self._close_picker(picker.row)
            case Edit("search", _, text) if picker:
                picker.search(text)
            case Tap("pictures", way) if picker:
                picker.turn(1 if way == "on" else -1)
            case Tap("hear", number):
                self._heard, self._silent = int(number), 0
                item = self._table.items[self._heard]
                clip = item.clip and f"../match3/{item.clip}"
                self._device.voice.say(item.word, clip, restart=True)
            case SpeechFailed():
                self._silent = self._heard
            case _:
                return False
        return True

    def _close_picker(self, row: int) -> None:
        self._picker, self._revealed = None, ""
        self._device.focus(f"pick-{row}")

    def _has_room(self) -> bool:
        too_many = f"一份学习单最多 {MAX_ROWS} 行，请先删掉一行。"
        self._refusal = too_many if self._table.is_full else ""
        return not self._refusal

    def _toggle(self, number: int) -> None:
        self._picker, self._refusal = None, ""
        if number not in self._table.removed or self._has_room():
            self._table.toggle(number)
        self._device.focus(f"toggle-{number}")

    def _add(self) -> None:
        if self._has_room():
            number = self._table.add()
            self._pager.append(number)
            self._picker, self._revealed = None, "end"
            self._device.focus(f"edit-word-{number}")

    def _additions(self) -> Node:
        """These change as the teacher types, so they stand below the rows."""
        notes = [each.text for each in self._table.understood.notes]
        if self._unrecorded:
            notes.append(
                f"有 {self._unrecorded} 个单词没有自带录音，标着“设备朗读”："
                "它们由孩子那台设备的英语语音来读，声音因设备而异。"
            )
        return bool(notes) and ul("#word-notes.notice")[(li[note] for note in notes)]

    def _row(self, number: int) -> Element:
        table, picker = self._table, self._picker
        if number in table.removed:
            return removed_row(table.rows[number])
        item = table.items[number]
        return word_row(
            table.rows[number],
            item,
            self._pictures,
            picker=picker.draw(item.picture, reveal=self._revealed == "picker")
            if picker and picker.row == number
            else None,
            is_live=len(table.rows) <= _LIVE_ROWS,
            is_silent=number == self._silent,
        )

    def draw(self) -> Node:
        shown = self._pager.shown
        filters = (
            button(f"show {key}", aria_pressed=flag(key == self._filter))[
                name,
                span(class_=["tag", {"bad": key == "problems" and self._counts[key] > 0}])[
                    self._counts[key]
                ],
            ]
            for key, (name, _) in _FILTERS.items()
        )
        return section("#word-editor.card")[
            self._file_notes,
            div(".row.word-filters", role="group", aria_label="显示哪些行")[filters],
            p(".hint", id=self._rows_id, tabindex=-1, data_reveal=self._revealed == "rows")[
                "单词可以直接改，点图片可以换一张。" if shown else "没有这样的行。",
                self._pager.position(),
            ],
            div("#word-rows")[bool(shown) and column_names(), ol[map(self._row, shown)]],
            notice(self._refusal, is_problem=True),
            div(".row", id=f"after-{len(self._pager.rows)}", data_reveal=self._revealed == "end")[
                button("add-row")["加一个单词"], self._pager.draw()
            ],
            self._additions(),
        ]
