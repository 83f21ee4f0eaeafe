"""A row of words in the preview: what was understood, and the fields that mend it."""

from collections.abc import Sequence
from typing import cast

from htpy import Element, Node, button, div, img, p, span

from playproof.core.markup import flag
from playproof.core.page import Device, Edit, Input, Key, SpeechFailed, Tap
from playproof.games.match3.authoring.picture_picker import SEARCH_FIELD, PicturePicker, option
from playproof.games.match3.authoring.words import Item, WordMaker
from playproof.games.match3.meaning_tiles import meaning_on
from playproof.games.match3.own import picture_address
from playproof.grownups.files.values import Row
from playproof.grownups.lists.editor import LIVE_ROWS
from playproof.grownups.lists.worksheet import Worksheet
from playproof.grownups.ui import parts

_FIELDS = {"word": "单词", "meaning": "中文", "category": "类别"}


class WordForms:
    def __init__(self, device: Device, sheet: Worksheet) -> None:
        self._device, self._sheet, self._maker = device, sheet, cast("WordMaker", sheet.maker)
        self._picker: PicturePicker | None = None
        self._heard = self._silent = 0

    def open(self, row: int | None) -> None:
        self._picker = None
        if row:
            self._device.focus(f"edit-word-{row}")

    def _change(self, row: int, **cells: str) -> None:
        item: Item = self._sheet.items[row]
        # A Chinese meaning that stood in the picture's cell is kept.
        gloss = {"meaning": item.meaning} if item.meaning == item.cells.get("picture") else {}
        self._sheet.put(
            self._maker.read(Row(row, {"pictured": item.word, **item.cells, **gloss, **cells}))
        )
        if "picture" not in cells and "\ufffd" not in "".join(
            self._sheet.items[row].cells.values()
        ):
            self._sheet.accept(row)

    def _close_picker(self, row: int) -> None:
        self._picker = None
        self._device.focus(f"pick-{row}")

    def handle(self, event: Input, shown: Sequence[int]) -> bool:
        picker, items = self._picker, self._sheet.items
        match event:
            case Edit(field, row, text) if field in _FIELDS:
                self._change(int(row), **{field: text})
            case Tap("choose", choice):
                row, _, name = choice.partition(" ")
                self._change(int(row), picture=name, pictured=items[int(row)].word)
                self._close_picker(int(row))
            case Tap("pick", row) if not picker or picker.row != int(row):
                self._picker = PicturePicker(self._maker.pictures, items[int(row)])
                self._device.focus(SEARCH_FIELD)
            case Tap("pick" | "close-picker") | Key("escape") if picker:
                self._close_picker(picker.row)
            case Edit("search", _, text) if picker:
                picker.search(text)
            case Tap("pictures", way) if picker:
                picker.turn(1 if way == "on" else -1)
            case Tap("hear", row):
                self._heard, self._silent, item = int(row), 0, items[int(row)]
                self._device.voice.say(
                    item.word, item.clip and f"../match3/{item.clip}", restart=True
                )
            case SpeechFailed():
                self._silent = self._heard
            case _:
                return False
        return True

    def above(self, shown: Sequence[int]) -> Node:
        names = ("行", "图片", *_FIELDS.values(), "发音")
        return bool(shown) and div(".word-columns", aria_hidden="true")[(span[e] for e in names)]

    def _picture(self, item: Item, *, is_open: bool) -> Element:
        name = item.picture and (
            meaning_on(item.picture) or self._maker.pictures[item.picture].meaning
        )
        return button(
            class_=["word-picture", {"lacking": not name}],
            id=f"pick-{item.row}",
            type="button",
            data_tap=f"pick {item.row}",
            aria_label=f"第 {item.row} 行的图片：{f'{name}，换一张' if name else '还没有，选图'}",
            aria_expanded=flag(is_open),
        )[img(src=picture_address(item.picture), alt="") if name else "选图"]

    def draw(self, item: Item, remarks: Node, toggle: Node) -> Node:
        row, cells, voice = item.row, dict(item.cells), "自带录音" if item.clip else "设备朗读"
        picker = self._picker if self._picker and self._picker.row == row else None
        if not cells.get("meaning") and item.meaning == cells.get("picture"):
            cells["meaning"] = item.meaning  # The teacher's own words, and no mere proposal.
        fields = (
            parts.field(
                f"{field} {row}",
                cells.get(field, ""),
                f"第 {row} 行的{name}",
                class_=field,
                placeholder=(field == "meaning" and item.meaning) or name,
                data_live=len(self._sheet.items) <= LIVE_ROWS,
                autocapitalize="off",
                aria_describedby=field == "word" and f"remarks-{row}",
            )
            for field, name in _FIELDS.items()
        )
        hear = parts.button(
            f"hear {row}",
            f"quiet voice{'' if item.clip else ' device'}",
            aria_label=f"试听第 {row} 行：{voice}",
        )
        pictures = self._maker.pictures
        suggested = (
            option(f"suggested-{row}", row, e._replace(meaning=pictures.meaning_of(item.word, e)))
            for e in map(pictures.__getitem__, item.suggestions)
        )
        return [
            span(".number")[row],
            self._picture(item, is_open=bool(picker)),
            fields,
            bool(item.word) and hear[span(".play-mark"), voice],
            toggle,
            remarks,
            row == self._silent
            and div(".remarks")[p(".warn")["这台设备读不出这个单词。照样能玩：要找的图会发光。"]],
            picker.draw(item.picture)
            if picker
            else bool(item.suggestions) and div(".picture-options.suggested")[suggested],
        ]
