"""A teacher's file, or pasted text, into a `Sheet`."""

import re
from collections.abc import Sequence
from itertools import takewhile

from playproof.core.errors import InputError
from playproof.grownups.reading import delimiters
from playproof.grownups.reading.cells import (
    TOO_LARGE,
    TOO_LONG,
    TOP,
    Line,
    cited,
    filled_lines,
    tidy,
    visible,
)
from playproof.grownups.reading.columns import arrange, guess_kind
from playproof.grownups.reading.commentary import cut_from_texts, without_commentary
from playproof.grownups.reading.decoding import SAVE_AS, decode
from playproof.grownups.reading.header import find_header
from playproof.grownups.reading.poemrows import is_table
from playproof.grownups.reading.sheet import COLUMNS, Kind, Remark, Row, Sheet
from playproof.grownups.reading.stanzas import poems_in
from playproof.learning.sharing.lists import MAX_BYTES, MAX_ROWS

_EMPTY = "里面是空的，没有找到单词或诗词。"
_LINES_A_POEM = 12
# The fence and the rule of a table that was copied from a chat.
_MARKDOWN = re.compile(r"^(?:```\w*|\| ?:?--[-:| ]*)$", re.MULTILINE)
# `#separator:tab` or `# Exported: 2026-03-01`, but not the heading `# Unit 3: Animals`.
_EXPORT_NOTE = re.compile(r"# ?[A-Za-z][A-Za-z ]{0,30}:")
_QUOTED_CELL = re.compile(r'[,;\t]"')
_COMPOUND = b"\xd0\xcf\x11\xe0"
_OLD_OFFICE = {"doc": "旧版 Word 文档", "wps": "WPS 文档", "et": "WPS 表格（.et）"}
_OTHER_FORMATS = {
    b"%PDF-": "这是 PDF 文件",
    b"{\\rtf": "这是 RTF 文档",
    b"\x89PNG": "这是一张图片",
    b"\xff\xd8\xff": "这是一张图片",
    b"GIF8": "这是一张图片",
    b"Rar!\x1a": "这是压缩包",
    b"7z\xbc\xaf": "这是压缩包",
    b"\x1f\x8b": "这是压缩包",
}


def _finished(sheet: Sheet, earlier: Sequence[Remark]) -> Sheet:
    if not sheet.rows:
        raise InputError("只找到了表头，下面没有单词或诗词。")
    if len(sheet.rows) > MAX_ROWS:
        raise InputError(TOO_LONG)
    remarks = [*earlier, *sheet.remarks]
    rows = [
        Row(row.number, {**dict.fromkeys(COLUMNS[sheet.kind], ""), **row.cells})
        for row in sheet.rows
    ]
    if sheet.kind == "poems":
        rows, cuts = cut_from_texts(rows)
        remarks += cuts
    if len({row.number for row in rows}) < len(rows):
        rows = [Row(number, row.cells) for number, row in enumerate(rows, 1)]
        remarks = [
            Remark(None, f"原来的第 {each.row} 行：{each.text}") if each.row else each
            for each in remarks
        ]
        remarks.append(Remark(None, "一行里有几个单词，已经拆开，行号按单词的顺序重新排过。"))
    remarks += [
        Remark(row.number, "有读不出来的字（乱码），请改正。", True)
        for row in rows
        if any("\ufffd" in cell for cell in row.cells.values())
    ]
    remarks.sort(key=lambda remark: remark.row or 0)
    return Sheet(sheet.kind, " ".join(sheet.title.split()), rows, remarks)


def _set_out(lines: Sequence[Line]) -> Sheet:
    title, rows = poems_in(lines)
    return Sheet("poems", title, rows, [])


def _without_export_notes(text: str) -> tuple[str, list[Remark]]:
    """They become blank lines, so that the rows below keep their numbers."""
    lines = text.split("\n", TOP)
    remarks = [
        Remark(number, f"{cited([line])}是文件的说明，没有当作内容。")
        for number, line in enumerate(takewhile(_EXPORT_NOTE.match, lines[:-1]), 1)
    ]
    return "\n" * len(remarks) + "\n".join(lines[len(remarks) :]), remarks


def _read_text(text: str, kind: Kind | None) -> Sheet:
    delimiter, text = delimiters.declared(_MARKDOWN.sub("", visible(text)))
    text, remarks = _without_export_notes(text)
    if re.match(r"\s*<(?:!doctype|html|\?xml|table)", text, re.IGNORECASE):
        raise InputError(f"这是网页或 XML 文件，不能直接读。{SAVE_AS}")
    if re.match(r'\s*(?:\[\s*)?\{\s*"', text):
        raise InputError(f"这是 JSON 文件，不是表格。{SAVE_AS}")
    if not text.strip():
        raise InputError(_EMPTY)
    delimiter = delimiter or delimiters.by_header(text)
    if delimiter is None:
        whole = delimiters.sample(text, "\t")
        if (kind or guess_kind(whole)) == "words":
            delimiter = delimiters.by_count(text)
        elif find_header(whole) is not None:
            delimiter = "\t"
        else:
            kind = "poems"
            if not _QUOTED_CELL.search(text):
                text, left_out = without_commentary(text)
                remarks += left_out
                if not text.strip():
                    raise InputError("只找到了译文、注释这类说明，没有找到诗词的正文。")
            marks = delimiters.DELIMITERS + delimiters.SPACE
            delimiter = next((m for m in marks if is_table(delimiters.sample(text, m), m)), None)
    if delimiter is None:
        plain = enumerate(text.split("\n"), 1)
        every = (Line(number, [tidy(line)]) for number, line in plain if line.strip())
        return _finished(_set_out(filled_lines(every, MAX_ROWS * _LINES_A_POEM)), remarks)
    lines = filled_lines(delimiters.split(text, delimiter, remarks))
    if not lines:
        raise InputError(_EMPTY)
    return _finished(arrange(lines, delimiter, kind), remarks)


def _read_workbook(data: bytes, kind: Kind | None) -> Sheet:
    # openpyxl takes a second to import in a browser.
    from playproof.grownups.reading.workbook import read_workbook

    lines, remarks = read_workbook(data)
    if not lines:
        cause = next((f"第 {each.row} 行{each.text}" for each in remarks if each.row), _EMPTY)
        raise InputError(cause)
    if all(len(line.filled) == 1 for line in lines):
        # Text pasted into one column, or a CSV that Excel did not divide.
        cells = {line.number: line.filled[0] for line in lines}
        if not any("\n" in cell for cell in cells.values()):
            text = "\n".join(cells.get(number, "") for number in range(1, lines[-1].number + 1))
            sheet = _read_text(text, kind)
            return sheet._replace(remarks=[*remarks, *sheet.remarks])
        if find_header(lines) is None and (kind or guess_kind(lines)) == "poems":
            rows = [
                Row(number, row.cells)
                for number, cell in cells.items()
                for row in _read_text(cell, "poems").rows
            ]
            return _finished(Sheet("poems", "", rows, []), remarks)
    return _finished(arrange(lines, "", kind), remarks)


def read_text(text: str, *, kind: Kind | None = None) -> Sheet:
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise InputError(TOO_LARGE)
    return _read_text(text, kind)


def read_file(data: bytes, name: str, *, kind: Kind | None = None) -> Sheet:
    """The content decides how it is read. The name only sharpens a refusal."""
    if len(data) > MAX_BYTES:
        raise InputError(TOO_LARGE)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _read_workbook(data, kind)
    if data.startswith(_COMPOUND):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise InputError("这个文件有密码。请去掉密码后另存一份，或者把内容复制后粘贴进来。")
        what = _OLD_OFFICE.get(name.rpartition(".")[2].lower(), "旧版 Excel 表格（.xls）")
        raise InputError(f"这是{what}，不能直接读。{SAVE_AS}")
    for start, what in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise InputError(f"{what}，不能直接读。{SAVE_AS}")
    return _read_text(decode(data), kind)
