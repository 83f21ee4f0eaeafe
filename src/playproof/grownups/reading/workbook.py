"""An XLSX workbook into rows of cells. It is measured before openpyxl is let near it."""

import io
import warnings
import zipfile
from dataclasses import dataclass, field
from typing import Any
from xml.parsers import expat

import openpyxl
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries

from playproof.core.errors import InputError
from playproof.grownups.reading.cells import (
    MAX_COLUMNS,
    TOO_LARGE,
    TOO_LONG,
    TOP,
    Line,
    cited,
    line_of,
    visible,
)
from playproof.grownups.reading.decoding import SAVE_AS
from playproof.grownups.reading.header import find_header
from playproof.grownups.reading.sheet import Remark
from playproof.learning.sharing.lists import MAX_BYTES, MAX_ROWS

_MAX_PARTS = 1_000
_EXCEL_ROWS = 1_048_576
_OTHER_PACKAGES = {
    "word/": "Word 文档",
    "ppt/": "PowerPoint 演示文稿",
    "Index/": "Numbers 表格",
    "content.xml": "OpenDocument 文件",
    "xl/workbook.bin": "Excel 二进制工作簿（.xlsb）",
}


@dataclass
class _Survey:
    """What openpyxl's read-only mode does not tell. A sheet's stated size is not trusted."""

    filled: set[int] = field(default_factory=set)
    hidden: set[int] = field(default_factory=set)
    uncomputed: set[int] = field(default_factory=set)
    merged: list[str] = field(default_factory=list)
    width: int = 0
    row: int = 0
    column: int = 0
    tag: str = ""
    awaits_value: bool = False
    is_text_result: bool = False

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self.tag = name.rpartition(":")[2]
        if self.tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            if attributes.get("hidden") in ("1", "true"):
                self.hidden.add(self.row)
        elif self.tag == "c":
            place = attributes.get("r")
            self.column = coordinate_to_tuple(place)[1] if place else self.column + 1
            self.is_text_result = attributes.get("t") == "str"
        elif self.tag == "f" and self.column:
            self.awaits_value = not self.is_text_result
        elif self.tag == "mergeCell":
            self.merged.append(attributes["ref"])

    def text(self, _: str) -> None:
        if self.tag not in ("v", "t"):
            return
        self.awaits_value = False
        self.filled.add(self.row)
        self.width = max(self.width, self.column)
        if len(self.filled) > MAX_ROWS + TOP or self.row > _EXCEL_ROWS:
            raise InputError(TOO_LONG)
        if self.width > MAX_COLUMNS:
            raise InputError(f"第 {self.row} 行太宽了：最多 {MAX_COLUMNS} 列。请删去用不到的列。")

    def end(self, name: str) -> None:
        self.tag = ""
        if self.awaits_value and name.rpartition(":")[2] == "c":
            self.uncomputed.add(self.row)
            self.awaits_value = False


def _survey(xml: bytes) -> _Survey:
    survey, parser = _Survey(), expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = survey.start, survey.end
    parser.CharacterDataHandler = survey.text
    parser.Parse(xml, True)
    return survey


def _unpacked(data: bytes) -> zipfile.ZipFile:
    """A copy without compression, so that a part which lies about its size cannot swell later."""
    source = zipfile.ZipFile(io.BytesIO(data))
    parts = {part.filename: part for part in source.infolist()}
    for start, what in _OTHER_PACKAGES.items():
        if any(name.startswith(start) for name in parts):
            raise InputError(f"这是 {what}，不能直接读。{SAVE_AS}")
    if "[Content_Types].xml" not in parts:
        raise InputError("这是压缩包，不是表格。请先解压，再选里面的文件。")
    if len(parts) > _MAX_PARTS or sum(part.file_size for part in parts.values()) > MAX_BYTES:
        raise InputError(f"这个表格解压后的{TOO_LARGE}")
    copy = zipfile.ZipFile(io.BytesIO(), "w")
    for name, part in parts.items():
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("Excel never compresses this way")
        with source.open(part) as file:
            content = file.read(part.file_size)
        if b"<!ENTITY" in content.replace(b"\0", b""):
            raise ValueError("entities could swell without limit")
        copy.writestr(name, content)
    return copy


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):  # Excel makes one of the words true and false.
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, str):
        return visible(value.replace("_x000D_", ""))
    return str(value).removesuffix(" 00:00:00")


def _read(sheet: Any, xml: bytes) -> tuple[list[Line], list[Remark]]:
    survey = _survey(xml)
    grid = {}
    if survey.filled:
        values = sheet.iter_rows(1, max(survey.filled), 1, survey.width, values_only=True)
        grid = {n: list(map(_text, row)) for n, row in enumerate(values, 1) if n in survey.filled}
    lines = [line for n, cells in grid.items() if (line := line_of(n, cells)).cells]
    header = find_header(lines)
    start = 0 if header is None else lines[header].number
    for area in survey.merged[:MAX_ROWS]:
        left, top, _, bottom = (edge or 0 for edge in range_boundaries(area))
        if top in grid and top > start and 0 < left <= survey.width and grid[top][left - 1]:
            for number in range(top + 1, min(bottom, top + MAX_ROWS) + 1):
                if number not in grid or grid[number][left - 1]:
                    break
                grid[number][left - 1] = grid[top][left - 1]
    lines = [line_of(line.number, grid[line.number]) for line in lines]
    remarks = [
        Remark(line.number, "这一行在表格里是隐藏的，也读进来了。")
        for line in lines
        if line.number in survey.hidden
    ]
    unsaved = "有公式没有算出结果。请用 Excel 或 WPS 打开，保存后再导入。"
    return lines, remarks + [Remark(number, unsaved) for number in sorted(survey.uncomputed)]


def _best_sheet(data: bytes) -> tuple[list[Line], list[Remark]]:
    package = _unpacked(data)
    parts, stream = {name: package.read(name) for name in package.namelist()}, package.fp
    package.close()
    assert stream is not None
    sheets: list[Any] = openpyxl.load_workbook(
        stream, read_only=True, data_only=True, keep_links=False
    ).worksheets
    sources = {sheet: parts[sheet._worksheet_path] for sheet in sheets[:TOP]}
    used = [sheet for sheet, xml in sources.items() if b"v>" in xml or b"is>" in xml]
    chosen, lines, remarks = None, list[Line](), list[Remark]()
    for sheet in [sheet for sheet in used if sheet.sheet_state == "visible"] or used:
        found, notes = _read(sheet, sources[sheet])
        has_header = find_header(found) is not None
        if has_header or not lines:
            chosen, lines, remarks = sheet, found, notes
        if has_header:
            break
    others = [visible(sheet.title) for sheet in used + sheets[TOP:] if sheet is not chosen]
    if chosen and others:
        which = f"只读了工作表{cited([visible(chosen.title)])}，没有读{cited(others)}。"
        remarks.append(Remark(None, which + "需要的话，请把它们复制后粘贴进来。"))
    if any(name.startswith("xl/media/") for name in parts):
        remarks.append(Remark(None, "表格里插入的图片不会导入，图片是按名称另找的。"))
    return lines, remarks


def read_workbook(data: bytes) -> tuple[list[Line], list[Remark]]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return _best_sheet(data)
    except InputError:
        raise
    except Exception as error:  # zipfile, expat and openpyxl raise a dozen kinds between them.
        raise InputError(f"这个表格损坏了，打不开。{SAVE_AS}") from error
