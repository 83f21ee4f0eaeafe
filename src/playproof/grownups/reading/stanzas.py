"""Poems set out as in a book: a title line, an author line, then the verses."""

import re
from collections.abc import Sequence
from itertools import groupby

from playproof.grownups.reading.cells import HAN, Line, count_han, unnumbered
from playproof.grownups.reading.poemrows import DYNASTY, is_dynasty
from playproof.grownups.reading.sheet import Row

_DATED = rf"(?:[\[【〔(（]{DYNASTY}[\]】〕)）] ?|{DYNASTY} ?[·•・.:： ] ?)"
_NAME = f"[{HAN}]{{2,5}}"
_AUTHOR = rf"(?:作者[:：] ?|[—-]+ ?)?({_DATED}?{_NAME}(?: ?[\[【〔(（]{DYNASTY}[\]】〕)）])?)"
_WITH_AUTHOR = re.compile(rf"(《.+》|.+?(?=[ —\[【〔(（])) ?[(（]??{_AUTHOR}[)）]?")
_LABEL = re.compile("^(?:题目|标题|诗名|正文|原文|内容)[:：] ?")
_PART = re.compile("其[一二三四五六七八九十]+|节选|[一二三四五六七八九十]+首")


def _is_marked_verse(text: str) -> bool:
    if text.startswith("《") or not count_han(text):
        return False
    halves = text.split()
    is_spaced = len(halves) > 1 and len(set(map(len, halves))) == 1 and len(halves[0]) >= 4
    return is_spaced or bool(re.search(r"[，。！？；,!?;]|\D\.$", text))


def _verse_numbers(lines: Sequence[Line]) -> set[int]:
    """Verses have punctuation, or else neighbours of their own length."""
    numbers = {line.number for line in lines if _is_marked_verse(line.cells[0])}

    def metre(entry: tuple[int, Line]) -> tuple[int, int]:
        place, line = entry
        is_bare = re.fullmatch(f"[{HAN}]{{4,}}", line.cells[0])
        return line.number - place, len(line.cells[0]) if is_bare else 0

    for (_, length), group in groupby(enumerate(lines), metre):
        run = [line.number for _, line in group]
        if length and len(run) > 1 and (len(run) > 2 or run[-1] + 1 not in numbers):
            numbers.update(run[len(run) % 2 :])  # Verses pair off; an odd one is the title.
    for _, group in groupby(enumerate(lines), lambda entry: entry[1].number - entry[0]):
        block = [line for _, line in group]
        others = [line for line in block if line.number not in numbers]
        is_bare = not any(_is_marked_verse(line.cells[0]) for line in block)
        if is_bare and len(others) > 3 and others == block[: len(others)]:
            numbers.update(line.number for line in block[2:])  # Verses of uneven length.
    return numbers


def _row(number: int, title: str, author: str, verses: Sequence[Line]) -> Row:
    title = _LABEL.sub("", unnumbered(title))
    found = None if author or len(title) > 100 else _WITH_AUTHOR.fullmatch(title)
    if found and not _PART.fullmatch(found[2]):
        title, author = found[1].strip(), found[2]
    if found := re.fullmatch(_AUTHOR, author):
        author = found[1]
    title = title[1:-1] if re.fullmatch("《[^《》]+》", title) else title
    text = "\n".join(_LABEL.sub("", verse.cells[0]) for verse in verses)
    return Row(number, {"title": title, "author": author, "text": text})


def _rows(headings: Sequence[Line], verses: Sequence[Line]) -> list[Row]:
    """The last is the poem. Any before it are headings that have no verses."""
    taken = {line.number for line in headings}
    headings = [line for line in headings if not is_dynasty(line.cells[0])] or headings
    if not headings:
        return [_row(verses[0].number, "", "", verses)]
    author = ""
    if len(headings) > 1 and re.fullmatch(_AUTHOR, last := headings[-1].cells[0]):
        is_apart = headings[-1].number - 1 not in taken
        is_by_verses = bool(verses) and verses[0].number == headings[-1].number + 1
        if not (is_apart and is_by_verses):
            author, headings = last, headings[:-1]
    *strays, title = headings
    rows = [Row(line.number, {"title": line.cells[0], "author": "", "text": ""}) for line in strays]
    return [*rows, _row(title.number, title.cells[0], author, verses)]


def poems_in(lines: Sequence[Line]) -> tuple[str, list[Row]]:
    """The list's title, and a row a poem. Each line is one cell."""
    verse_numbers = _verse_numbers(lines)
    rows: list[Row] = []
    headings: list[Line] = []
    for is_verse, group in groupby(lines, lambda line: line.number in verse_numbers):
        if is_verse:
            rows += _rows(headings, list(group))
            headings = []
        else:
            headings = list(group)
    if headings:
        rows += _rows(headings, [])
    if len(rows) > 1 and not rows[0].cells["text"]:
        return rows[0].cells["title"], rows[1:]
    return "", rows
