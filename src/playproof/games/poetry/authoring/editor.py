"""The preview of a list of poems, a page of rows at a time, with the proposals to confirm."""

from collections.abc import Sequence
from functools import lru_cache

from htpy import Element, Node, div, li, ol, p, section, span, ul

from playproof.core.errors import InputError
from playproof.core.markup import flag
from playproof.core.page import Device, Edit, Fetched, Input, Key, Tap
from playproof.games.poetry import bank
from playproof.games.poetry.authoring.poem_row import Open, Spot, poem_row
from playproof.games.poetry.authoring.poem_table import PoemTable, Work
from playproof.games.poetry.authoring.poems import read_sheet, reopen
from playproof.games.poetry.authoring.proposals import Proposer
from playproof.games.poetry.own import PoemList
from playproof.grownups.lists.pager import Pager
from playproof.grownups.reading.sheet import Sheet
from playproof.grownups.ui.parts import button, notice
from playproof.learning.sharing.lists import MAX_ROWS

BANK = f"../poetry/{bank.FILE}"
A_PAGE = 10
_FILTERS = {"all": "全部", "waiting": "待确认", "problems": "要改的"}
_NO_OTHERS = "题库里没有别的同类词了，请自己写几个。"


@lru_cache(maxsize=1)
def _proposer(text: str | None) -> Proposer | None:
    try:
        return Proposer(bank.loads(text)) if text else None
    except InputError:
        return None


class PoemEditor:
    """It fetches the bank, so it must be passed `Fetched`. Until then a sheet has no result."""

    summary = ""

    def __init__(self, device: Device, source: Sheet | PoemList | Work) -> None:
        self._device = device
        if isinstance(source, Sheet):
            source = Work(source, (), (), [])
        elif isinstance(source, PoemList):
            source = Work(None, reopen(source), (), [])
        self._unread = source.unread
        self._table = PoemTable(source.items, source.notes, Proposer())
        for row in self._table.items.keys() & source.removed:
            self._table.toggle(row)
        self._has_failed = False
        self._hint = self._refusal = ""
        self._show("all")
        self._device.fetch(BANK)

    @property
    def problem_rows(self) -> Sequence[int]:
        return self._table.problem_rows

    @property
    def unconfirmed(self) -> int:
        """How many questions of the usable rows wait for the teacher."""
        return self._table.unconfirmed

    def result(self, name: str) -> PoemList | None:
        """The usable rows, confirmed or not; `None` if there are none."""
        return self._table.result(name)

    def work(self) -> Work:
        table = self._table
        return Work(self._unread, list(table.items.values()), table.notes, sorted(table.removed))

    def confirm_all(self) -> None:
        self._table.confirm_all()

    def show_problems(self) -> None:
        self._show("problems")
        self._turn_to(0)

    def _rows(self, which: str) -> list[int]:
        table = self._table
        if which == "all":
            return list(table.items)
        return table.problem_rows if which == "problems" else table.waiting_rows

    def _show(self, which: str) -> None:
        """The rows are chosen now, so that none vanishes while it is being mended."""
        self._pager, self._filter = Pager("poem-page", A_PAGE, self._rows(which)), which
        self._open: Open | None = None
        self._revealed = ""

    @property
    def _top(self) -> str:
        return f"poems-{self._filter}-{self._pager.page}"

    def _turn_to(self, page: int) -> None:
        self._pager.turn_to(page)
        self._open = None
        self._go(self._top)

    def _go(self, element_id: str) -> None:
        self._revealed = element_id
        self._device.focus(element_id)

    def _receive(self, text: str | None) -> None:
        proposer = _proposer(text)
        self._has_failed = not proposer
        if proposer and self._unread:
            self._table = PoemTable(*read_sheet(self._unread, proposer), proposer)
            self._unread = None
            self._show("all")
        elif proposer:
            self._table.proposer = proposer

    def handle(self, event: Input) -> bool:
        match event:
            case Fetched(path, text) if path == BANK:
                self._receive(text)
            case Tap("poem-retry"):
                self._has_failed = False
                self._device.fetch(BANK)
            case Tap("poem-show", which):
                self._show(which)
            case Tap("poem-page", way):
                self._turn_to(self._pager.page + (1 if way == "on" else -1))
            case Edit("poem-page", _, page):
                self._pager.page, self._open, self._revealed = int(page), None, ""
            case Tap("poem-confirm-all"):
                self.confirm_all()
                self._device.focus(self._top)
            case Tap("poem-new"):
                self._add_poem()
            case Key("escape") if self._open:
                self._close(self._open)
            case Tap(command, argument) | Edit(command, argument) if command.startswith("poem-"):
                self._hint = self._refusal = ""
                text = event.value if isinstance(event, Edit) else ""
                self._on_row(command.removeprefix("poem-"), [*map(int, argument.split())], text)
            case _:
                return False
        return True

    def _on_row(self, command: str, numbers: Sequence[int], text: str) -> None:
        table = self._table
        match command, *numbers:
            case "title" | "author" | "text", int(row):
                table.change(row, str(command), text)
            case "open", int(row):
                self._flip(Open(row, None), f"edit-poem-text-{row}")
            case "done", int(row):
                self._close(Open(row, None))
            case "accept", int(row):
                table.accept_as_read(row)
                self._device.focus(f"poem-open-{row}")
            case "toggle", int(row) if row not in table.removed or self._has_room():
                table.toggle(row)
                self._open = None
            case "add", int(row), int(couplet) if couplet < len(table.items[row].couplets):
                self._open, form = None, Open(row, table.ask(row, couplet))
                self._flip(form, form.id_of("open"))
            # A tap can follow the edit that took its question away.
            case _, int(row), int(place), *_ if place < len(table.items[row].asks):
                self._on_ask(command, row, place, numbers[-1], text)

    def _on_ask(self, command: str, row: int, place: int, character: int, text: str) -> None:
        table = self._table
        match command:
            case "open":
                self._flip(Open(row, place), f"poem-open-{row}-{place}")
            case "confirm":
                table.confirm(row, place)
                self._go(self._next_to_confirm(row, place))
            case "done":
                if not any(table.items[row].asks[place].faults()):
                    table.confirm(row, place)
                    self._close(Open(row, place))
            case "character":
                table.tap(row, place, character)
            case "answer":
                table.answer(row, place, text)
            case "distractors":
                table.distract(row, place, text)
            case "others":
                self._hint = "" if table.propose_others(row, place) else _NO_OTHERS
            case "drop":
                table.drop(row, place)
                self._close(Open(row, None))

    def _flip(self, form: Open, focus: str) -> None:
        if self._open == form:
            self._close(form)
        else:
            self._open, self._revealed = form, form.id_of("form")
            self._device.focus(focus)

    def _close(self, form: Open) -> None:
        self._open, self._revealed = None, ""
        self._device.focus(form.id_of("open"))

    def _next_to_confirm(self, row: int, place: int) -> str:
        """On this page, so that Enter goes through the proposals one by one."""
        table = self._table
        later = (
            f"poem-confirm-{each}-{n}"
            for each in self._pager.shown
            if each not in table.removed
            for n, ask in enumerate(table.items[each].asks)
            if (each, n) > (row, place) and not ask.is_confirmed and not any(ask.faults())
        )
        return next(later, f"poem-open-{row}-{place}")

    def _has_room(self) -> bool:
        too_many = f"一份学习单最多 {MAX_ROWS} 行，请先删掉一行。"
        self._refusal = too_many if self._table.is_full else ""
        return not self._refusal

    def _add_poem(self) -> None:
        if self._has_room():
            row = self._table.add()
            self._pager.append(row)
            self._flip(Open(row, None), f"edit-poem-title-{row}")

    def _filters(self) -> Element:
        table = self._table
        counts = {"all": table.size, **{k: len(self._rows(k)) for k in ("waiting", "problems")}}
        tones = {"all": "", "waiting": "warn", "problems": "bad"}
        return div(".row.poem-filters", role="group", aria_label="显示哪些诗")[
            (
                button(f"poem-show {key}", aria_pressed=flag(key == self._filter))[
                    name, span(class_=["tag", {tones[key]: counts[key] > 0}])[counts[key]]
                ]
                for key, name in _FILTERS.items()
            )
        ]

    def _proposals(self) -> Element:
        """It keeps its place once all are confirmed, so that the rows do not jump."""
        waiting = self.unconfirmed
        return div(id="poem-proposals", class_=["notice", {"waiting": waiting > 0}])[
            p(role="status")[
                f"有 {waiting} 道题的空或干扰项是自动拟的，请看过再确认。"
                if waiting
                else "没有等您确认的题了。每道题都还可以修改。"
            ],
            button("poem-confirm-all", "primary", disabled=not waiting)["全部确认"],
        ]

    def _loading(self) -> Node:
        if not self._has_failed:
            return self._unread and p(role="status")["正在载入题库，好替您拟题……"]
        failure = "题库没有载入，现在不能替您拟题。请检查网络，再试一次。"
        return [notice(failure, is_problem=True), div(".row")[button("poem-retry")["重试"]]]

    def draw(self) -> Node:
        if self._unread:
            return section("#poem-editor.card")[self._loading()]
        table, shown = self._table, self._pager.shown
        spot = Spot(self._open, self._hint, self._revealed)
        rows = (poem_row(table.items[n], spot, is_removed=n in table.removed) for n in shown)
        notes = [f"第 {n.row} 行：{n.text}" if n.row else n.text for n in table.notes]
        return section("#poem-editor.card")[
            self._loading(),
            self._filters(),
            self._proposals(),
            p(".hint", id=self._top, tabindex=-1, data_reveal=self._revealed == self._top)[
                "标出来的是答案，跟着的是干扰项。" if shown else "没有这样的诗。",
                self._pager.position(),
            ],
            ol("#poem-rows")[rows],
            notice(self._refusal, is_problem=True),
            div(".row")[button("poem-new")["加一首诗"], self._pager.draw()],
            bool(notes)
            and ul("#poem-notes.notice", tabindex=0, aria_label="说明")[(li[n] for n in notes)],
        ]
