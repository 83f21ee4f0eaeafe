"""The preview of a list of any kind, a page of rows at a time."""

from collections.abc import Sequence

from htpy import Element, Node, div, li, ol, p, section, span, ul

from playproof.core.errors import InputError
from playproof.core.markup import flag
from playproof.core.page import Device, Edit, Input, Tap
from playproof.grownups.lists import roles_card
from playproof.grownups.lists.authoring import authoring_of
from playproof.grownups.lists.pager import Pager
from playproof.grownups.lists.worksheet import Worksheet
from playproof.grownups.ui.parts import button, notice
from playproof.learning.sharing.lists import MAX_ROWS

LIVE_ROWS = 300
"""A longer list is not gathered at each keystroke."""
_FILTERS = {"all": ("全部", ""), "problems": ("要改的", "bad"), "others": ("有提示的", "warn")}
_MOST_NOTES = 200


def _notes(key: str, texts: Sequence[str]) -> Node:
    more = [f"另有 {len(texts) - _MOST_NOTES} 条。"] * (len(texts) > _MOST_NOTES)
    box = ul(".notice.notes", id=key, tabindex=0, aria_label="说明")
    return bool(texts) and box[(li[text] for text in [*texts[:_MOST_NOTES], *more])]


class Editor:
    def __init__(self, device: Device, sheet: Worksheet) -> None:
        self._device, self.sheet, self._kit = device, sheet, authoring_of(sheet.work.kind)
        self._forms, self._refusal = self._kit.forms(device, sheet), ""
        self._read_again()
        self._shows_roles = any(each.rival for each in sheet.pieces)

    def _read_again(self) -> None:
        self._groups, self._opened = roles_card.groups_in(self.sheet.pieces), -1
        self._show("all")

    def _rows(self, which: str) -> Sequence[int]:
        sheet = self.sheet
        if which == "others":
            return [
                each.row for each in sheet.usable if each.unconfirmed or sheet.remarks_on(each.row)
            ]
        return sheet.problem_rows if which == "problems" else list(sheet.items)

    def _show(self, which: str) -> None:
        """The rows are chosen now, so that none vanishes while it is being mended."""
        self._pager = Pager("page", self._kit.rows_a_page, self._rows(which))
        self._filter, self._revealed = which, ""
        self._others = len(self._rows("others"))
        self._forms.open(None)

    def show_problems(self) -> None:
        self._show("problems")
        self._turn_to(0)

    @property
    def _top(self) -> str:
        return f"rows-{self._filter}-{self._pager.page}"

    def _turn_to(self, page: int) -> None:
        self._pager.turn_to(page)
        self._forms.open(None)
        self._revealed = "rows"
        self._device.focus(self._top)

    def _has_room(self) -> bool:
        self._refusal = f"一份学习单最多 {MAX_ROWS} 行，请先删掉一行。" * self.sheet.is_full
        return not self._refusal

    def _correct(self, likeness: str, role: str) -> None:
        try:
            self.sheet.correct(likeness, role)
        except InputError as error:
            self._refusal = str(error)
        self._read_again()

    def handle(self, event: Input) -> bool:
        sheet = self.sheet
        match event:
            case Tap("show", which):
                self._show(which)
            case Tap("page", way):
                self._turn_to(self._pager.page + (1 if way == "on" else -1))
            case Edit("page", _, page):
                self._pager.page, self._revealed = int(page), ""
            case Tap("roles"):
                self._shows_roles = not self._shows_roles
            case Tap("lines", group):
                self._opened = -1 if self._opened == int(group) else int(group)
            case Tap("role", choice):
                self._correct(*choice.split(" ", 1)[::-1])
                self._device.focus("roles")
            case Edit("role", likeness, role):
                self._correct(likeness, role)
            case Tap("accept", row):
                sheet.accept(int(row))
                self._device.focus(f"toggle-{row}")
            case Tap("toggle", row):
                if int(row) not in sheet.work.removed or self._has_room():
                    sheet.toggle(int(row))
                self._forms.open(None)
                self._device.focus(f"toggle-{row}")
            case Tap("add-row"):
                if self._has_room():
                    self._pager.append(new := sheet.add())
                    self._revealed = "end"
                    self._forms.open(new)
            case _ if self._forms.handle(event, self._pager.shown):
                self._revealed = self._refusal = ""
            case _:
                return False
        if len(sheet.items) <= LIVE_ROWS:
            self._others = len(self._rows("others"))
        return True

    def _row(self, row: int) -> Element:
        sheet, is_removed = self.sheet, row in self.sheet.work.removed
        verb = "恢复" if is_removed else "删掉"
        toggle = button(f"toggle {row}", "quiet toggle", aria_label=f"{verb}第 {row} 行")[verb]
        if is_removed:
            name = sheet.maker.describe(sheet.items[row])[0][0][:30]
            return li(".list-row.removed", id=f"row-{row}")[p[f"已删掉第 {row} 行 {name}"], toggle]
        said = sheet.remarks_on(row)
        remarks = div(".remarks", id=f"remarks-{row}", aria_live="polite")[
            (p(class_="bad" if each.is_problem else "warn")[each.text] for each in said),
            any(each.is_problem for each in sheet.doubts(row))
            and button(f"accept {row}")["看过了，没有错"],
        ]
        classes: list[str | dict[str, bool]] = [
            "list-row",
            f"of-{sheet.work.kind}",
            {"problem": any(e.is_problem for e in said)},
        ]
        return li(id=f"row-{row}", class_=classes)[
            self._forms.draw(sheet.items[row], remarks, toggle)
        ]

    def draw(self) -> Node:
        sheet, shown = self.sheet, self._pager.shown
        counts = (len(sheet.items) - len(sheet.work.removed), len(sheet.problem_rows), self._others)
        filters = (
            button(f"show {key}", aria_pressed=flag(key == self._filter))[
                name, span(class_=["tag", count > 0 and tone])[count]
            ]
            for (key, (name, tone)), count in zip(_FILTERS.items(), counts, strict=True)
        )
        return section("#editor.card")[
            roles_card.draw(sheet, self._groups, self._opened, is_shown=self._shows_roles),
            _notes("file-notes", [each.with_its_row for each in sheet.notes]),
            div(".row.list-filters", role="group", aria_label="显示哪些行")[filters],
            p(".hint", id=self._top, tabindex=-1, data_reveal=self._revealed == "rows")[
                self._kit.hint if shown else "没有这样的行。", self._pager.position()
            ],
            div("#rows")[self._forms.above(shown), ol[map(self._row, shown)]],
            notice(self._refusal, is_problem=True),
            div(".row", id=f"after-{len(self._pager.rows)}", data_reveal=self._revealed == "end")[
                button("add-row")[f"加{self._kit.one}"], self._pager.draw()
            ],
            # These change as the teacher types, so they stand below the rows.
            _notes("list-notes", sheet.gathered[1] if len(sheet.items) <= LIVE_ROWS else ()),
        ]
