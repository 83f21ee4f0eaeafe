"""Rows of cells into a `Sheet`: which row is the header, and which column is which."""

import re
from collections.abc import Iterator, Sequence

from playproof.core.errors import InputError
from playproof.grownups.reading import poemrows, wordrows
from playproof.grownups.reading.cells import (
    HAN,
    TOO_LONG,
    Line,
    cited,
    count_han,
    is_serial,
    line_of,
    starts_latin,
    unnumbered,
)
from playproof.grownups.reading.header import (
    LABELS,
    SERIAL,
    columns_in,
    find_header,
    kind_of,
    reads_as_title,
    stands_out,
)
from playproof.grownups.reading.sections import Sections, sections_of
from playproof.grownups.reading.sheet import COLUMNS, Kind, Remark, Row, Sheet
from playproof.learning.sharing.lists import MAX_ROWS

_KEY = {"words": "word", "poems": "text"}
_PAIRS_AS_WORDS = "没有表头，每一格都当作了单词。如果第二列是图片，请在最上面加一行“单词,图片”。"
_VERSE = re.compile(f"[{HAN}]{{5}}|[{HAN}]{{3}}[。！？]|[{HAN}]{{4}}，[{HAN}]{{4}}")


def guess_kind(lines: Sequence[Line]) -> Kind:
    words = verses = 0
    for line in lines[:100]:
        text = " ".join(cell for cell in line.filled if not is_serial(cell))[:500]
        letters = len(re.findall("[A-Za-z]", text))
        if not starts_latin(text) and _VERSE.search(text) and count_han(text) > letters:
            verses += 1
        elif letters:
            words += 1
    return "poems" if verses > words else "words"


def _entries(line: Line, columns: Sequence[str | None]) -> Iterator[dict[str, str]]:
    """One, unless tables stand side by side."""
    cells: dict[str, str] = {}
    for column, cell in zip(columns, line.cells, strict=False):
        if column is None or column == SERIAL:
            continue
        if column in cells and "word" in cells:
            yield cells
            cells = {}
        cell = cell if column == "text" else cell.replace("\n", " ")
        joint = "\n" if column == "text" else "、"
        cells[column] = joint.join(filter(None, (cells.get(column), cell)))
    yield cells


def _rows(
    kind: Kind, lines: Sequence[Line], columns: Sequence[str | None], delimiter: str
) -> tuple[list[Row], list[Remark]]:
    rows: list[Row] = []
    remarks = []
    for line in lines:
        if kind == "poems":
            mark = delimiter
            if mark in ",;" and columns[0] != "text" and poemrows.is_typed_in_chinese(line):
                line, mark = line_of(line.number, line.cells[0].split("，")), "，"
            line, is_clear = poemrows.rejoined(line, columns, mark)
            if not is_clear:
                cause = f"“{mark}”既用来分栏，又出现在正文里，看不出正文到哪里结束。"
                remarks.append(Remark(line.number, cause + "请在正文的末尾加上句号。", True))
        elif "\n" in line.at(columns.index("word")):
            remarks.append(Remark(line.number, "单词这一格里有换行，已经连成一行，请核对。"))
        entries = [cells for cells in _entries(line, columns) if any(cells.values())]
        if not entries:
            label = LABELS[_KEY[kind]]
            remarks.append(Remark(line.number, f"只有{cited(line.filled)}，没有{label}，已跳过。"))
        elif extra := [cell for cell in line.cells[len(columns) :] if cell]:
            remarks.append(Remark(line.number, f"行末多出了{cited(extra)}，这部分没有用到。"))
        for cells in entries:
            if kind == "words":
                cells["word"], meaning = wordrows.word_and_meaning(cells.get("word", ""))
                spare = "meaning" if cells.get("picture") else "picture"
                if meaning and not cells.get(spare):
                    cells[spare] = meaning
            else:
                cells["title"] = unnumbered(cells.get("title", ""))
            rows.append(Row(line.number, cells))
        if len(rows) > MAX_ROWS:
            raise InputError(TOO_LONG)
    return rows, remarks


def _header_columns(kind: Kind, header: Line, body: Sequence[Line]) -> list[str | None]:
    allowed = {*COLUMNS[kind], SERIAL, *(["meaning"] if kind == "words" else [])}
    columns = [name if name in allowed else None for name in columns_in(header.cells)]
    key = _KEY[kind]
    if key not in columns:
        fits = starts_latin if kind == "words" else _VERSE.search
        for place, name in enumerate(columns):
            if name is None and 2 * sum(bool(fits(line.at(place))) for line in body) > len(body):
                columns[place] = key
                break
        else:
            raise InputError(
                f"第 {header.number} 行的表头里没有“{LABELS[key]}”（{key}）这一列，"
                f"只有{cited(header.filled)}。"
            )
    # A name met twice is a second table only if the words' own column comes twice.
    for place, name in enumerate(columns):
        is_joined = name in (SERIAL, "text", "answer", "distractors")
        if not is_joined and name in columns[:place] and columns.count("word") < 2:
            columns[place] = None
    return columns


def _under_header(lines: Sequence[Line], place: int, delimiter: str, kind: Kind | None) -> Sheet:
    header, above = lines[place], lines[:place]
    names = columns_in(header.cells)
    kind = kind or kind_of(names) or "words"
    remarks = [
        Remark(line.number, f"{cited(line.filled)}在表头的上面，没有当作内容。")
        for line in above[1:]
    ]
    if above and len(above[0].filled) > 1:
        remarks.append(Remark(above[0].number, "这一行在表头的上面，当作了标题。"))
    if len(header.filled) == 1 and header.filled[0].casefold() not in ("word", "单词"):
        remarks.append(Remark(header.number, f"{cited(header.filled)}当作了表头。"))
    body = []
    for line in lines[place + 1 :]:
        if len(header.filled) > 1 and line.cells == header.cells:
            remarks.append(Remark(line.number, "这一行是重复的表头，已跳过。"))
        elif kind == "words" and delimiter and len(names) > 1:
            body.append(wordrows.redivided(line))
        else:
            body.append(line)
    sections = Sections(body, {}, [])
    if kind == "words":
        sections = sections_of(body, has_header=True)
    body = sections.lines
    columns = _header_columns(kind, header, body)
    if delimiter == " " and kind == "words":
        body = [wordrows.with_phrase_joined(line, columns) for line in body]
    if ignored := [
        header.cells[at] or f"第 {at + 1} 列"
        for at, name in enumerate(columns)
        if name is None and (header.cells[at] or any(line.at(at) for line in body))
    ]:
        remarks.append(Remark(None, f"用不到的列已忽略：{cited(ignored)}。"))
    rows, more = _rows(kind, body, columns, delimiter or "\t")
    title = " ".join(above[0].filled) if above else ""
    return Sheet(kind, title, sections.applied(rows), remarks + sections.remarks + more)


def _without_header(lines: Sequence[Line], delimiter: str, kind: Kind) -> Sheet:
    sections = Sections(list(lines), {}, [])
    if kind == "words":
        sections = sections_of(lines, has_header=False)
    title, lines, remarks = "", sections.lines, list(sections.remarks)
    if len(lines) > 1 and lines[0].number not in sections.categories:
        is_alone = len(lines[0].filled) == 1
        has_words = any(starts_latin(cell) for line in lines[1:9] for cell in line.cells)
        is_title = reads_as_title(lines[0]) or stands_out(lines[0], lines[1:4])
        if is_alone if kind == "poems" else has_words and is_title:
            title = " ".join(lines[0].filled)
            remarks.append(Remark(lines[0].number, f"{cited([title])}当作了标题。"))
            lines = lines[1:]
    columns: Sequence[str | None]
    if kind == "poems":
        columns = poemrows.guess_columns(lines, delimiter or "\t")
    else:
        lines = wordrows.without_bare_numbers(lines)
        lines = [wordrows.redivided(line) for line in lines] if delimiter else lines
        if wordrows.is_run_of_words(lines):
            if len(lines) > 1 and all(len(line.cells) == 2 for line in lines):
                remarks.append(Remark(None, _PAIRS_AS_WORDS))
            lines = [Line(line.number, [cell]) for line in lines for cell in line.filled]
        columns = wordrows.guess_columns(lines)
    columns = columns[: max(place for place, name in enumerate(columns) if name) + 1]
    rows, more = _rows(kind, lines, columns, delimiter or "\t")
    used = {name for row in rows for name, cell in row.cells.items() if cell}
    last = max((place for place, name in enumerate(columns) if name in used), default=0)
    if last:
        order = "、".join(LABELS[name] if name else "（不用）" for name in columns[: last + 1][:12])
        remarks.append(Remark(None, f"没有表头，各列依次当作：{order}。"))
    if kind == "words":
        more += wordrows.doubted_pictures(rows)
    return Sheet(kind, title, sections.applied(rows), remarks + more)


def arrange(lines: Sequence[Line], delimiter: str, kind: Kind | None) -> Sheet:
    """`delimiter` is empty for a workbook, whose cells are beyond doubt."""
    place = find_header(lines)
    if place is not None:
        return _under_header(lines, place, delimiter, kind)
    return _without_header(lines, delimiter, kind or guess_kind(lines))
