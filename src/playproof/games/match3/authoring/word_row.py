"""One row of the words' preview: what was understood, and the fields that mend it."""

from htpy import Element, Node, button, div, img, li, p, span

from playproof.core.markup import flag
from playproof.games.match3.authoring.picture_picker import option
from playproof.games.match3.authoring.pictures import Pictures
from playproof.games.match3.authoring.words import Item
from playproof.games.match3.own import picture_address
from playproof.grownups.reading.sheet import Row
from playproof.grownups.ui import parts

COLUMNS = {"word": "单词", "meaning": "中文", "category": "类别"}


def column_names() -> Element:
    names = ("行", "图片", *COLUMNS.values(), "发音")
    return div(".word-columns", aria_hidden="true")[(span[name] for name in names)]


def removed_row(row: Row) -> Element:
    number, word = row.number, row.cells.get("word", "")
    return li(".word-row.removed", id=f"row-{number}")[
        span(".number")[number],
        p[f"已删掉 {word[:40]}"],
        parts.button(f"toggle {number}", "quiet toggle", aria_label=f"恢复第 {number} 行")["恢复"],
    ]


def _picture_button(item: Item, pictures: Pictures, *, is_open: bool) -> Element:
    now = f"{pictures[item.picture].meaning}，换一张" if item.picture else "还没有，选图"
    return button(
        ".word-picture",
        id=f"pick-{item.row}",
        type="button",
        data_tap=f"pick {item.row}",
        aria_label=f"第 {item.row} 行的图片：{now}",
        aria_expanded=flag(is_open),
    )[img(src=picture_address(item.picture), alt="") if item.picture else "选图"]


def _voice(item: Item) -> Node:
    voice = "自带录音" if item.clip else "设备朗读"
    return (
        bool(item.word)
        and parts.button(
            f"hear {item.row}",
            "quiet voice" if item.clip else "quiet voice device",
            aria_label=f"试听第 {item.row} 行：{voice}",
        )[span(".play-mark"), voice]
    )


def word_row(
    row: Row, item: Item, pictures: Pictures, *, picker: Node, is_live: bool, is_silent: bool
) -> Element:
    number, cells = row.number, dict(row.cells)
    if not cells.get("meaning") and item.meaning == cells.get("picture"):
        cells["meaning"] = item.meaning  # The teacher's own words, and no mere proposal.
    fields = (
        parts.field(
            f"{column} {number}",
            cells.get(column, ""),
            f"第 {number} 行的{name}",
            class_=column,
            placeholder=(column == "meaning" and item.meaning) or name,
            data_live=is_live,
            autocapitalize="off",
            aria_describedby=column == "word" and f"remarks-{number}",
        )
        for column, name in COLUMNS.items()
    )
    remarks = div(".remarks", id=f"remarks-{number}", aria_live="polite")[
        (p(class_="bad" if each.is_problem else "warn")[each.text] for each in item.remarks),
        is_silent and p(".warn")["这台设备读不出这个单词。照样能玩：要找的图会发光。"],
    ]
    suggested = (option(f"suggested-{number}", number, pictures[x]) for x in item.suggestions)
    return li(id=f"row-{number}", class_=["word-row", {"problem": not item.is_usable}])[
        span(".number")[number],
        _picture_button(item, pictures, is_open=picker is not None),
        fields,
        _voice(item),
        parts.button(f"toggle {number}", "quiet toggle", aria_label=f"删掉第 {number} 行")["删掉"],
        remarks,
        picker or (bool(item.suggestions) and div(".picture-options.suggested")[suggested]),
    ]
