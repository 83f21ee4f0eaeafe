"""A list that is being made or changed: its name, its editor, and saving it."""

from collections.abc import Callable

from htpy import Element, Node, div, label, p, section

from playproof.core.errors import InputError
from playproof.core.page import Edit, Input, Key, Tap
from playproof.grownups.files.remarks import TOO_LARGE
from playproof.grownups.lists.drafts import Drafts
from playproof.grownups.lists.editor import LIVE_ROWS, Editor
from playproof.grownups.lists.view import View, cite
from playproof.grownups.lists.worksheet import Worksheet
from playproof.grownups.ui.parts import button, field, notice
from playproof.grownups.ui.screen import Desk
from playproof.learning.items import new_id
from playproof.learning.sharing import lists
from playproof.learning.storage.formats import as_json

_NO_ROOM = "浏览器的存储空间满了或被禁用，修改没能存下来，原来的那份还在。请先删掉用不到的学习单。"


class Draft(View):
    def __init__(
        self, desk: Desk, drafts: Drafts, sheet: Worksheet, key: str, done: Callable[[str], None]
    ) -> None:
        """`key` is that of the list which it will replace, if any. `done` gets the saved list's."""
        self.title = "修改学习单" if key else "核对学习单"
        self._desk, self._drafts, self._key, self._done = desk, drafts, key, done
        self._sheet, self._editor = sheet, Editor(desk.device, sheet)
        self._is_asking = self._is_untold = False
        self._problem = ""
        self._opened_as = None if not key or drafts.get(key) else as_json(sheet.work)

    def keep(self) -> None:
        """Store what has been done since the last time."""
        if self._is_untold:
            self._is_untold = False
            if self._opened_as and as_json(self._sheet.work) == self._opened_as:
                self._drafts.forget(self._key)
            else:
                self._drafts.keep(self._key, self._sheet.work)

    def _touch(self) -> None:
        """A long list takes a while to store, so a run of keystrokes is stored once."""
        if not self._is_untold:
            self._is_untold = True
            self._desk.device.soon(self.keep)

    def handle(self, event: Input) -> bool:
        editor, sheet = self._editor, self._sheet
        match event:
            case Edit("list-name", _, name):
                sheet.work.name = name
                self._touch()
            case Tap("save-list") if sheet.problem_rows or sheet.unconfirmed:
                self._is_asking = True
                self._desk.device.focus("mend-list")
            case Tap("save-list" | "save-anyway"):
                self._is_asking = False
                self._save()
            case Tap("mend-list") | Key("escape") if self._is_asking:
                self._is_asking = False
                self._desk.device.focus("save-list")
                if sheet.problem_rows and isinstance(event, Tap):
                    editor.show_problems()
            case _:
                if not editor.handle(event):
                    return False
                self._is_asking, self._problem = False, ""
                self._touch()
        return True

    def _playable(self) -> lists.OwnList:
        if not (own := self._sheet.result()):
            raise InputError("还没有一行能玩，请先改好至少一行。")
        shelved = self._desk.shelf.all(own.kind)
        earlier = shelved.get(self._key) or next((e for e in shelved.values() if e == own), None)
        own = own.published(new_id(), earlier)
        text = lists.dumps(earlier if earlier and own == earlier else own)
        if len(text.encode()) > lists.MAX_BYTES:
            raise InputError(TOO_LARGE)
        return lists.loads(text)

    def _shelve(self, own: lists.OwnList) -> None:
        """The draft goes only once the list is stored, or to make room for it."""
        shelf, drafts = self._desk.shelf, self._drafts
        drafts.keep(self._key, self._sheet.work)
        if self._key not in drafts.unsaved:
            drafts.forget(self._key)
        if shelf.get(own.key) and shelf.is_saved(own.key):
            shelf.put(own)
        else:
            shelf.hold(own)
        if shelf.is_saved(own.key):
            drafts.forget(self._key)
        else:
            drafts.keep(self._key, self._sheet.work)

    def _save(self) -> None:
        try:
            self._shelve(own := self._playable())
        except (InputError, OSError) as error:
            self._problem = _NO_ROOM if isinstance(error, OSError) else str(error)
            self._desk.device.focus("save-list")
            self._touch()
        else:
            self._is_untold = False
            self._done(own.key)

    def _question(self) -> Element:
        rows, unconfirmed = self._sheet.problem_rows, self._sheet.unconfirmed
        return div(".row", role="alertdialog", aria_labelledby="save-question")[
            p("#save-question.question")[
                bool(rows) and f"{cite(rows)}还有问题，现在保存就不会收进学习单。",
                bool(unconfirmed) and f"有 {unconfirmed} 道替您拟的题还没有确认。",
            ],
            button("save-anyway", "end")["不要这些行，保存" if rows else "就这样保存"],
            # Where the button to save was, so that a double click drops nothing.
            button("mend-list", "primary")["回去改"],
        ]

    def _status(self) -> Element:
        rows, unconfirmed = len(self._sheet.problem_rows), self._sheet.unconfirmed
        if rows or unconfirmed:
            todo = [f"{rows} 行要改"] if rows else []
            todo += [f"{unconfirmed} 道题待确认"] if unconfirmed else []
            text = f"还有 {'，'.join(todo)}"
        else:
            own = self._sheet.gathered[0] if len(self._sheet.items) <= LIVE_ROWS else None
            text = own.summary if own else ""
        return div(".row")[
            p("#list-status", role="status")[text], button("save-list", "primary")["保存，去玩"]
        ]

    def draw(self) -> Node:
        name = field(
            "list-name",
            self._sheet.work.name[: lists.MAX_NAME],
            "学习单的名字",
            data_live=True,
            maxlength=lists.MAX_NAME,
            placeholder="例如：三年级第一单元",
        )
        return [
            div(".list-name")[label(for_="edit-list-name")["名字"], name],
            self._editor.draw(),
            section("#save-bar.card")[
                notice(self._problem, is_problem=True),
                self._question() if self._is_asking else self._status(),
            ],
        ]
