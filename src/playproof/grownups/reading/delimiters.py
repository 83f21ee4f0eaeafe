"""Text into rows of cells, and which character divides them."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from playproof.core.errors import InputError
from playproof.grownups.reading.cells import TOO_LONG, TOP, Line, is_english, line_of
from playproof.grownups.reading.header import columns_in, find_header
from playproof.grownups.reading.sheet import Remark
from playproof.grownups.reading.wordrows import is_glossed
from playproof.learning.sharing.lists import MAX_ROWS

DELIMITERS = "\t,;，；|、"
"""The likeliest first."""
SPACE = " "
_SAMPLE_ROWS = 60
_SAMPLE_CHARACTERS = 50_000
_LONGEST_CELL = 400
"""In lines. It bounds the search for a closing quote."""
_DECLARED = re.compile(r'"?sep=([^\n"])"?[,;\t]*\n', re.IGNORECASE)
_LINE_OF_WORDS = 6
"""One line of so many English words is a list, and not a phrase."""


def declared(text: str) -> tuple[str | None, str]:
    """The delimiter of Excel's `sep=` line, and the text without that line, as Excel shows it."""
    found = _DECLARED.match(text)
    return (found[1], text[found.end() :]) if found else (None, text)


def _record(lines: Sequence[str], start: int, delimiter: str) -> tuple[list[str], int] | None:
    """The cells of the row that begins at `start`, and how many lines it takes."""
    padding = re.escape("".join(set(" \t\u3000\xa0") - {delimiter}))
    edge = re.escape(delimiter)
    loose = re.compile(f'(?:^|(?<={edge}))[{padding}]+(?=")|(?<=")[{padding}]+(?={edge}|$)')
    end = min(len(lines), start + _LONGEST_CELL)
    reader = csv.reader(
        (loose.sub("", lines[place]) + "\n" for place in range(start, end)),
        delimiter=delimiter,
        strict=True,
    )
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return None


def split(text: str, delimiter: str, remarks: list[Remark]) -> Iterator[Line]:
    """The rows that are not blank, numbered as a spreadsheet would."""
    if delimiter == SPACE:
        text = re.sub(r"(?m)^ ", "", re.sub(r"[^\S\n]+", SPACE, text))
    lines = text.split("\n")
    blank = f" \t\u3000{delimiter}"
    place = number = parsed = 0
    while place < len(lines):
        line = lines[place]
        number += 1
        if not line.replace('""', "").strip(blank):
            place += 1
            continue
        if (parsed := parsed + 1) > 10 * MAX_ROWS:  # Rows that only prove blank once parsed.
            raise InputError(TOO_LONG)
        if '"' not in line:
            cells, length = line.split(delimiter), 1
        elif record := _record(lines, place, delimiter):
            cells, length = record
        else:
            cells, length = [cell.strip().strip('"') for cell in line.split(delimiter)], 1
            remarks.append(Remark(number, "引号没有配对，已经按没有引号来读，请核对。"))
        place += length
        if (row := line_of(number, cells)).cells:
            yield row


def sample(text: str, delimiter: str) -> list[Line]:
    return list(islice(split(text.lstrip()[:_SAMPLE_CHARACTERS], delimiter, []), _SAMPLE_ROWS))


def by_header(text: str) -> str | None:
    """The delimiter that gives a header of several columns, if any does."""
    best, most = None, (0, 1)
    for delimiter in DELIMITERS + SPACE:
        if delimiter == SPACE and most[0] > 1:
            break
        lines = sample(text, delimiter)[:TOP]
        if (place := find_header(lines)) is not None:
            cells = lines[place].cells
            known = len(set(columns_in(cells)) - {None})
            if (known, len(cells)) > most and len(cells) > 1 and (known > 1 or delimiter != SPACE):
                best, most = delimiter, (known, len(cells))
    return best


def by_count(text: str) -> str:
    """The delimiter that most rows have. Full-width ones may be part of a Chinese meaning."""
    lines = [line for line in text.lstrip()[:_SAMPLE_CHARACTERS].split("\n") if line.strip()]
    lines = [re.sub(r'"[^"]*"|^\s*\d+、', "", line).strip() for line in lines[:_SAMPLE_ROWS]]
    lines = [re.sub("[，；、]", "", line) if is_glossed(line) else line for line in lines]
    counts = {each: sum(each in line for line in lines) for each in DELIMITERS}
    most = max(counts.values())
    if most == 0:
        if len(lines) == 1 and is_english(lines[0]) and len(lines[0].split()) >= _LINE_OF_WORDS:
            return SPACE
        return "\t" if "\t" in text else ","
    return next(each for each in DELIMITERS if 2 * counts[each] >= most)
