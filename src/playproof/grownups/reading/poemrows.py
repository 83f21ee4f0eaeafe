"""Poems in a table, whose text is full of the very marks that may divide its columns."""

import re
from collections.abc import Callable, Sequence

from playproof.grownups.reading.cells import HAN, Line, count_han, is_serial
from playproof.grownups.reading.header import SERIAL
from playproof.grownups.reading.sheet import COLUMNS

DYNASTY = (
    "(?:先秦|春秋|战国|[东西两]?[汉晋]|三国|魏晋|南北朝|[南北]朝|五代|南唐|[南北]?宋"
    "|[秦魏隋唐辽金元明清]|[近现当]代)[代朝]?"
)
IN_VERSE = ",;，；、 "
"""The delimiters that a poem's text may hold unquoted."""
_SHORTEST_POEM = 10
_LONGEST_NAME = 4
_POET = re.compile(f"[李王张刘陈杨白杜孟苏陆辛柳韩贺骆岑曹陶范袁郑贾韦卢朱欧晏龚佚][{HAN}]{{1,2}}")
_SENTENCE_END = re.compile(r"[。！？!?.][”’」』]?$")


def is_dynasty(cell: str) -> bool:
    return bool(re.fullmatch(DYNASTY, cell.strip("[]【】〔〕()（） ")))


def _is_row(line: Line, delimiter: str) -> bool:
    cells = line.cells[1:] if is_serial(line.cells[0]) else line.cells
    if len(cells) < 2 or count_han("".join(cells)) < _SHORTEST_POEM + 1:
        return False
    if delimiter not in IN_VERSE or any("，" in cell for cell in cells if delimiter in ",;"):
        return True
    is_name = count_han(cells[1]) <= _LONGEST_NAME and cells[0] != cells[1]
    is_metre = len({count_han(cell) for cell in cells[:3]}) == 1
    return len(cells) > 2 and is_name and not is_metre and not re.search("[。，]", cells[0])


def is_table(lines: Sequence[Line], delimiter: str) -> bool:
    """Rather than poems set out line by line."""
    if len(lines) > 1 and len(lines[0].filled) == 1:
        lines = lines[1:]
        if len(lines) == 1 and delimiter in "，；、 ":
            return False
    return 3 * sum(_is_row(line, delimiter) for line in lines) >= 2 * len(lines) > 0


def guess_columns(lines: Sequence[Line], delimiter: str) -> list[str | None]:
    lines = lines[:100]
    width = min(20, max(len(line.cells) for line in lines))
    values = [[line.at(place) for line in lines if line.at(place)] for place in range(width)]
    columns: list[str | None] = [None] * width
    free: list[int] = []
    for place, cells in enumerate(values):
        if cells and all(map(is_serial, cells)):
            columns[place] = SERIAL
        elif not (cells and all(map(is_dynasty, cells))) and (cells or free):
            free.append(place)
    if not free:
        return ["text"]
    lengths = {place: max(map(count_han, values[place]), default=0) for place in free}
    whole = [place for place in free if any(map(_is_whole_text, values[place]))]
    if len(free) > 2 and delimiter in IN_VERSE and (not whole or delimiter in "， "):
        text = free[2]
    else:
        text = whole[0] if whole else max(free, key=lengths.__getitem__)
    columns[text] = "text"
    others = [place for place in free if place != text]
    for place, name in _beside_text(lines, text, others, is_whole=text in whole).items():
        columns[place] = name
    return columns


def _beside_text(
    lines: Sequence[Line], text: int, others: Sequence[int], *, is_whole: bool
) -> dict[int, str]:
    """In the template's order, unless their content shows another."""

    def mostly(place: int, test: Callable[[str, str], object]) -> bool:
        votes = [bool(test(line.at(place), line.at(text))) for line in lines if line.at(place)]
        return 3 * sum(votes) > 2 * len(votes)

    def is_poet(cell: str, _: str) -> bool:
        return bool(_POET.fullmatch(cell))

    def is_answer(cell: str, poem: str) -> bool:
        parts = re.findall(f"[{HAN}]+", cell)
        return 0 < len(parts) <= 2 and all(len(each) <= 4 and each in poem for each in parts)

    found: dict[int, str] = {}
    if is_whole and len(others) > 1:
        # A title may come from the poem's own words too, so the first column is never the answer.
        answer = next((place for place in others[1:] if mostly(place, is_answer)), None)
        if answer is not None and (answer > text or len(others) > 2):
            found[answer] = "answer"
            listed = (place for place in others if mostly(place, lambda cell, _: "、" in cell))
            if (distractors := next(listed, answer)) != answer:
                found[distractors] = "distractors"
    free = [place for place in others if place not in found]
    if len(free) > 1 and mostly(free[0], is_poet):
        second = [line.at(free[1]) for line in lines]
        if len(lines) > 1 and all(second) and 2 * sum(is_poet(x, "") for x in second) < len(lines):
            free[:2] = free[1], free[0]
    names = [name for name in COLUMNS["poems"] if name not in ("text", *found.values())]
    return found | dict(zip(free, names, strict=False))


def _is_whole_text(cell: str) -> bool:
    return count_han(cell) >= _SHORTEST_POEM and bool(re.search(r"[，,\n]|。$", cell))


def _end_of_text(pieces: Sequence[str], following: Sequence[str | None]) -> int | None:
    """How many of the pieces are the text, if anything shows it."""
    if not following:
        return len(pieces)
    ends = [place for place, piece in enumerate(pieces, 1) if _SENTENCE_END.search(piece)]
    if ends and set(following) <= {"answer", "distractors"}:
        return ends[-1]
    if len(ends) == 1:
        return ends[0]
    for place, piece in enumerate(pieces[:200]):
        answers = re.findall(f"[{HAN}]+", piece)
        is_answer = following[0] == "answer" and answers and piece not in pieces[:place]
        if not piece or (is_answer and all(each in "".join(pieces[:place]) for each in answers)):
            return place or 1
    lengths = {len(verse) for piece in pieces for verse in re.findall(f"[{HAN}]+", piece)}
    return len(pieces) if len(lengths) == 1 else None


def rejoined(line: Line, columns: Sequence[str | None], delimiter: str) -> tuple[Line, bool]:
    """With the text in one cell again, and whether its end was clear."""
    start = columns.index("text")
    pieces = line.cells[start:]
    if len(pieces) < 2 or delimiter not in IN_VERSE:
        return line, True
    following = columns[start + 1 :]
    is_whole = delimiter in pieces[0] or (delimiter in ",;" and _is_whole_text(pieces[0]))
    fits = len(line.cells) <= len(columns)
    is_cut = following[:1] == ["answer"] and re.search("[。！？]", pieces[1])
    if is_whole and delimiter != " " and not is_cut:
        end: int | None = 1
    elif fits and delimiter in ",;" and not is_cut:
        end = 1
    else:
        end = _end_of_text(pieces, following)
    is_clear = end is not None
    end = end or max(1, len(pieces) - len(following))
    cells = [*line.cells[:start], delimiter.join(pieces[:end]), *pieces[end:]]
    if columns[-1] == "distractors":
        last = len(columns) - 1
        cells[last:] = ["、".join(filter(None, cells[last:]))] if cells[last:] else []
    return Line(line.number, cells), is_clear


def is_typed_in_chinese(line: Line) -> bool:
    """A row with full-width commas, in a file of ordinary ones."""
    return len(line.cells) == 1 and _is_row(Line(line.number, line.cells[0].split("，")), "，")
