"""Pasting a list or picking its file, and the templates."""

from collections.abc import Callable
from contextlib import suppress
from typing import cast

from htpy import Element, Node, div, h3, label, p, section, span, textarea

from playproof.core.errors import InputError
from playproof.core.markup import flag
from playproof.core.page import Edit, Input, Picked, Tap
from playproof.grownups.files.templates import template
from playproof.grownups.files.values import Kind
from playproof.grownups.lists import receiving
from playproof.grownups.lists.authoring import authoring_of, kinds_on
from playproof.grownups.lists.view import View
from playproof.grownups.ui.parts import button, file_button, notice
from playproof.grownups.ui.screen import Desk
from playproof.learning.sharing.lists import MAX_BYTES, MAX_ROWS

_ACCEPTED = ".csv,.tsv,.txt,.md,.xlsx,.xls,.et,.docx,.json"
_PASTED = "draft.pasted"


class Intake(View):
    title = "新建学习单"

    def __init__(self, desk: Desk, begin: Callable[[str | bytes, Kind | None, str], None]) -> None:
        """`begin` takes the content, any kind that was chosen, and a file's name."""
        self._desk = desk
        self._begin = begin
        self._kind: Kind | None = None
        self._text = ""
        with suppress(OSError):
            self._text = desk.store.read(_PASTED) or ""
        self._paste_problem = self._file_problem = ""

    def clear(self) -> None:
        self._text = self._paste_problem = self._file_problem = ""
        self._keep()

    def _keep(self) -> None:
        with suppress(OSError):
            if self._text:
                self._desk.store.write_bulky(_PASTED, self._text)
            else:
                self._desk.store.remove(_PASTED)

    def handle(self, event: Input) -> bool:
        match event:
            case Edit("paste", _, text):
                self._text = text
                self._keep()
            case Tap("kind", kind):
                self._kind = cast("Kind", kind) if kind in kinds_on(self._desk.device) else None
            case Tap("read"):
                self._paste_problem, self._file_problem = self._read_pasted(), ""
            case Picked("sheet"):
                self._paste_problem, self._file_problem = "", self._read_picked(event)
            case Tap("template", wanted):
                kind, _, form = wanted.partition(" ")
                content = template(cast("Kind", kind), "xlsx" if form == "xlsx" else "csv")
                self._desk.device.download(f"{authoring_of(kind).noun}模板.{form}", content)
            case _:
                return False
        return True

    def _read_pasted(self) -> str:
        if not self._text.strip():
            self._desk.device.focus("paste")
            return "框里还是空的，请先把内容粘贴进来。"
        try:
            if own := receiving.list_in_text(self._text):
                receiving.receive(self._desk, own)
                self.clear()
            else:
                self._begin(self._text, self._kind, "")
        except InputError as error:
            return str(error)
        return ""

    def _read_picked(self, file: Picked) -> str:
        try:
            data = receiving.content_of(file)
            if own := receiving.list_in_file(data):
                receiving.receive(self._desk, own)
            else:
                self._begin(data, self._kind, file.name.rsplit(".", 1)[0])
        except InputError as error:
            return f"“{file.name}”：{error}"
        return ""

    def _choice_of_kind(self) -> Element:
        chosen = self._kind or "any"
        nouns = {kind: authoring_of(kind).noun for kind in kinds_on(self._desk.device)}
        return div(".row", role="group", aria_labelledby="kind-label")[
            span("#kind-label")["内容是"],
            div(".switch")[
                (
                    button(f"kind {kind}", aria_pressed=flag(kind == chosen))[name]
                    for kind, name in {"any": "自动判断", **nouns}.items()
                )
            ],
        ]

    def _template(self, kind: str) -> Element:
        name = authoring_of(kind).noun
        return div(".list-template")[
            p(".hint")[authoring_of(kind).columns],
            div(".row")[
                button(f"template {kind} xlsx")[f"{name}模板（Excel）"],
                button(f"template {kind} csv", "quiet", aria_label=f"{name}模板 CSV")["CSV"],
            ],
        ]

    def draw(self) -> Node:
        kinds = kinds_on(self._desk.device)
        example = authoring_of(self._kind or kinds[0]).example
        pasting = section(".card")[
            h3[label(for_="paste")["粘贴进来"]],
            p(".hint")["从 Excel、Word 或聊天记录里复制都行，有没有表头都可以。"],
            # HTML drops a line break that opens a textarea, which would renumber the rows.
            textarea(
                "#paste",
                rows=11,
                data_edit="paste",
                data_live=True,
                spellcheck="false",
                autocapitalize="off",
                placeholder=f"例如：\n{example}",
            )["\n", self._text],
            notice(self._paste_problem, is_problem=True),
            div(".row")[button("read", "primary")["下一步：核对"]],
        ]
        picking = section(".card")[
            h3["或者选一个文件"],
            p(".hint")[
                f"Excel、Word、CSV、TXT 或 Markdown，"
                f"最多 {MAX_ROWS} 行、{MAX_BYTES // 1_000_000} MB。"
                "文件只在这台设备上读取，不会上传。"
            ],
            notice(self._file_problem, is_problem=True),
            div(".row")[file_button("sheet", "选择文件", MAX_BYTES, _ACCEPTED)],
        ]
        templates = section(".card")[h3["照着模板填"], map(self._template, kinds)]
        return [
            len(kinds) > 1 and self._choice_of_kind(),
            div(".columns")[pasting, div(".stack")[picking, templates]],
        ]
