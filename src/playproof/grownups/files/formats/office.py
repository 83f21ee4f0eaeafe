"""Word's .docx, and Excel's .xlsx and .xls."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from playproof.core.errors import InputError
from playproof.grownups.files import remarks
from playproof.grownups.files.formats import markup, text
from playproof.grownups.files.remarks import Remark, cited
from playproof.grownups.files.values import Document, Line
from playproof.learning.sharing.lists import MAX_BYTES

_MOST_PARTS, _MOST_COLUMNS, _EXCEL_ROWS = 1_000, 100, 1_048_576
_MOST_UNPACKED, _MOST_KEPT = 40 * MAX_BYTES, 4 * MAX_BYTES
_OTHER_PACKAGES = {
    "ppt/": " PowerPoint 演示文稿",
    "Index/": " Numbers 表格",
    "content.xml": " OpenDocument 文件",
    "xl/workbook.bin": " Excel 二进制工作簿（.xlsb）",
}
_NO_VALUE = object()
_EMPTY = re.compile(rb"<row\b[^>]*(?:/>|(?<!/)>(?:<c\b[^>]*/>)*</row>)|<c r=[^>]*/>")
_UNCOMPUTED = re.compile(
    rb'<c (r="\w+")(?:(?!t="str")[^>])*><f\b[^>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)
_STRICT = re.compile(rb"purl\.oclc\.org/ooxml/(\w+)/")
_ANNOTATED = re.compile(
    rb'<w:ruby>.*?</w:ruby>|<w:fldChar [^>]*"begin"(?:(?!"begin").){0,4000}?"end"[^>]*>', re.DOTALL
)


class _Grid(NamedTuple):
    name: str
    is_visible: bool
    rows: Iterable[Sequence[object]]
    hidden: set[int]
    merged: Sequence[tuple[Any, ...]]
    """The first column, the first row and the last row of each, counted from 1."""


def _unpacked(data: bytes) -> dict[str, bytes]:
    """Its XML, without the cells that are only formatted, and in the namespaces that are usual."""
    source, parts = zipfile.ZipFile(io.BytesIO(data)), {}
    for start, what in _OTHER_PACKAGES.items():
        if any(name.startswith(start) for name in source.namelist()):
            raise InputError(remarks.OTHER_FORMAT.format(what))
    if "[Content_Types].xml" not in source.namelist():
        raise InputError(remarks.OTHER_FORMAT.format("压缩包"))
    if (
        len(every := source.infolist()) > _MOST_PARTS
        or sum(e.file_size for e in every) > _MOST_UNPACKED
    ):
        raise InputError(remarks.TOO_LARGE)
    for part in every:
        with source.open(part) as file:
            xml = b"" if "/media/" in part.filename else file.read(part.file_size)
        if b"<!ENTITY" in xml[:10_000].replace(b"\0", b""):
            raise ValueError("entities could swell without limit")
        xml = _UNCOMPUTED.sub(rb'<c \1 t="e"><v>#N/A</v></c>', _EMPTY.sub(b"", xml))
        parts[part.filename] = _STRICT.sub(rb"schemas.openxmlformats.org/\1/2006/", xml)
    if sum(map(len, parts.values())) > _MOST_KEPT:
        raise InputError(remarks.TOO_LARGE)
    return parts


def _packed(parts: dict[str, bytes]) -> io.BytesIO:
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, xml in parts.items():
            archive.writestr(name, xml)
    return file


def _xlsx(parts: dict[str, bytes]) -> Iterator[_Grid]:
    from openpyxl import load_workbook
    from openpyxl.utils.cell import range_boundaries
    from openpyxl.utils.escape import unescape

    def value_of(cell: Any) -> object:
        if cell.data_type == "e":
            return _NO_VALUE
        return unescape(cell.value) if isinstance(cell.value, str) else cell.value

    book: Any = load_workbook(_packed(parts), read_only=True, data_only=True, keep_links=False)
    for sheet in book.worksheets:
        # Read-only mode tells of neither hidden rows nor merged cells, and trusts the stated size.
        xml = parts[sheet._worksheet_path].decode(errors="replace")
        hidden = re.findall(r'[<:]row (?=[^>]*hidden="(?:1|true)")[^>]*?\br="(\d+)"', xml)
        merged = map(range_boundaries, re.findall(r'mergeCell ref="([\w:]+)"', xml))
        sheet.reset_dimensions()
        rows = ([*map(value_of, row)] for row in sheet.iter_rows())
        areas = [(left, top, bottom) for left, top, _, bottom in merged]
        yield _Grid(sheet.title, sheet.sheet_state == "visible", rows, {*map(int, hidden)}, areas)


def _xls(data: bytes) -> Iterator[_Grid]:
    import xlrd

    def value_of(cell: Any) -> object:
        if cell.ctype == xlrd.XL_CELL_DATE:
            return xlrd.xldate_as_datetime(cell.value, book.datemode)
        others = {xlrd.XL_CELL_ERROR: _NO_VALUE, xlrd.XL_CELL_BOOLEAN: bool(cell.value)}
        return others.get(cell.ctype, cell.value)

    options = {"formatting_info": True, "ragged_rows": True, "logfile": io.StringIO()}
    for sheet in (book := xlrd.open_workbook(file_contents=data, **options)).sheets():
        rows = ([*map(value_of, row)] for row in sheet.get_rows())
        hidden = {number + 1 for number, row in sheet.rowinfo_map.items() if row.hidden}
        areas = [(left + 1, top + 1, bottom) for top, bottom, left, _ in sheet.merged_cells]
        yield _Grid(sheet.name, not sheet.visibility, rows, hidden, areas)


def _text(value: object) -> str:
    if value is None or value is _NO_VALUE:
        return ""
    if isinstance(value, bool):  # Excel makes one of the words true and false.
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.15g}"
    return text.visible(value) if isinstance(value, str) else str(value).removesuffix(" 00:00:00")


def _sheet(grid: _Grid, offset: int, said: list[Remark]) -> list[Line]:
    rows: dict[int, list[str]] = {}
    for number, row in enumerate(grid.rows, 1):
        if number > _EXCEL_ROWS or len(rows) > text.MOST_LINES:
            raise InputError(remarks.TOO_LONG)
        if any(row[_MOST_COLUMNS:]):
            raise InputError(remarks.TOO_WIDE.format(offset + number))
        if any(cells := [*map(_text, row[:_MOST_COLUMNS])]):
            rows[number] = cells
        if _NO_VALUE in row and number not in grid.hidden:
            said.append(Remark(offset + number, remarks.NO_VALUE, is_problem=True))
    for left, top, bottom in grid.merged:
        number = top
        while (
            (number := number + 1) <= bottom and len(rows.get(top, ())) >= left and number in rows
        ):
            rows[number] += [""] * (left - len(rows[number]))
            rows[number][left - 1] = rows[number][left - 1] or rows[top][left - 1]
    if hidden := [str(offset + number) for number in sorted(grid.hidden & rows.keys())]:
        said.append(
            Remark(None, remarks.HIDDEN.format("、".join(hidden[:20]) + "…" * len(hidden[20:21])))
        )
    return list(text.lines_of((offset + n, row) for n, row in rows.items() if n not in grid.hidden))


def _book(grids: Iterable[_Grid]) -> Document:
    lines, said, names = list[Line](), list[Remark](), 0
    for grid in grids:
        name, offset = text.visible(grid.name), lines[-1].number if lines else 0
        if not grid.is_visible:
            said.append(Remark(None, remarks.HIDDEN_SHEET.format(cited([name]))))
        elif found := _sheet(grid, offset, said):
            lines, names = lines + [line._replace(sheet=name) for line in found], names + 1
            said += [Remark(None, remarks.NEXT_SHEET.format(cited([name]), offset + 1))] * bool(
                offset
            )
    lines = text.divided(lines)  # Text may have been pasted into one column.
    return Document(lines if names > 1 else [line._replace(sheet="") for line in lines], said)


def _unannotated(found: re.Match[bytes]) -> bytes:
    """The characters under Word's pinyin guide, which is ruby or an `EQ` field."""
    plain = re.sub(rb"<w:rt>.*?</w:rt>|<[^>]*>", b"", found[0], flags=re.DOTALL)
    field = re.fullmatch(rb"\s*EQ .*\),(.*)\)\s*", plain)
    is_ruby = found[0].startswith(b"<w:ruby")
    return (
        b"<w:t>%s</w:t>" % (field[1] if field else plain.strip()) if field or is_ruby else found[0]
    )


def _read(data: bytes) -> Document:
    if not data.startswith(b"PK"):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise InputError(remarks.LOCKED)
        if "WordDocument".encode("utf-16-le") in data:
            raise InputError(remarks.OTHER_FORMAT.format("旧版 Word 或 WPS 文档"))
        return _book(_xls(data))
    parts = _unpacked(data)
    if any(name.startswith("word/") for name in parts):
        import mammoth

        parts = {name: _ANNOTATED.sub(_unannotated, xml) for name, xml in parts.items()}
        no_pictures = mammoth.images.img_element(lambda _: {})
        read = markup.read_html(
            mammoth.convert_to_html(_packed(parts), convert_image=no_pictures).value
        )
    else:
        read = _book(_xlsx(parts))
    pictures = [Remark(None, remarks.PICTURES)] * any("/media/" in name for name in parts)
    return read._replace(remarks=[*read.remarks, *pictures])


def read(data: bytes) -> Document:
    try:
        with warnings.catch_warnings(action="ignore"):
            return _read(data)
    except InputError:
        raise
    except Exception as error:  # The libraries raise a dozen kinds between them.
        raise InputError(remarks.DAMAGED) from error
