"""Words as they are typed by hand: numbered, followed by a meaning, or several to a line."""

import re
from collections.abc import Sequence
from itertools import takewhile

from playproof.grownups.reading.cells import (
    HAN,
    LATIN,
    Line,
    cited,
    has_han,
    is_english,
    is_serial,
    line_of,
    starts_latin,
    unnumbered,
)
from playproof.grownups.reading.header import SERIAL
from playproof.grownups.reading.sheet import Remark, Row

_EMOJI = "\u2300-\u2bff\U0001f000-\U0001faff"
_FOREIGN = re.compile(f"[{HAN}{_EMOJI}]")
_LETTER = re.compile(f"[{LATIN}]")
_SPEECH = r"(?:n|v|vt|vi|adj|adv|prep|pron|conj|num|art|int)\."
_NOTE = re.compile(rf"/[^/]{{1,40}}/|\[[^\]]{{1,40}}\]|{_SPEECH}")
_NOTES_AFTER = re.compile(rf"(?: ?\[[^\]]*\]| /[^/]*/| {_SPEECH})+$")
_EDGES = " -–—－:：=(（)）,，;；、"
_SEPARATOR = re.compile("[\t,;，；、|]")
_LONGEST = 200


def word_and_meaning(cell: str) -> tuple[str, str]:
    """Of `1. apple /ˈæpl/ n. 苹果` or `苹果 apple`. `ice cream` is one word."""
    cell = unnumbered(cell)
    foreign, letter = _FOREIGN.search(cell), _LETTER.search(cell)
    if len(cell) > _LONGEST or not letter:
        return cell, ""
    if not foreign:
        return _NOTES_AFTER.sub("", cell) or cell, ""
    if letter.start() < foreign.start():
        word, meaning = cell[: foreign.start()], cell[foreign.start() :]
        # T恤 is a meaning, not a T and a 恤.
        if re.search(r" [A-Z]$", word):
            word, meaning = word[:-1], word[-1] + meaning
    else:
        word, meaning = cell[letter.start() :], cell[: letter.start()]
    if has_han(word) or re.search(f"[{LATIN}]{{2}}", meaning):
        return cell, ""
    if re.search("[(（]", meaning.rstrip(_EDGES)):
        meaning = meaning.strip()
    else:
        meaning = meaning.strip(_EDGES)
    return _NOTES_AFTER.sub("", word.strip(_EDGES)), meaning


def is_glossed(text: str) -> bool:
    """`run 跑，奔跑`: a mark after the meaning has begun divides no columns."""
    return bool(word_and_meaning(text)[1]) and not (
        _SEPARATOR.search(_FOREIGN.split(unnumbered(text))[0]) or not starts_latin(text)
    )


def redivided(line: Line) -> Line:
    """A line typed with another delimiter than the rest of its file."""
    if len(line.cells) > 1:
        return line
    cell = unnumbered(line.cells[0])
    if is_glossed(cell):
        return line
    divided = line_of(line.number, _SEPARATOR.split(cell))
    return divided if divided.cells else line


def without_bare_numbers(lines: Sequence[Line]) -> Sequence[Line]:
    """`1 apple`, `2 pear`: only a whole list shows that these are not `7 up`."""
    found = [re.match(r"\d{1,5} (?=\S)", line.cells[0]) for line in lines]
    if len(lines) < 2 or not all(found):
        return lines
    return [Line(line.number, [line.cells[0].split(" ", 1)[1], *line.cells[1:]]) for line in lines]


def is_run_of_words(lines: Sequence[Line]) -> bool:
    """Whether every cell is a word of its own, as in `cat, dog, pig`."""
    cells = [cell for line in lines for cell in line.filled]
    if len(cells) == len(lines) or not all(map(starts_latin, cells)):
        return False
    if all(map(has_han, cells)):
        return True
    if any(map(has_han, cells)) or any(map(_NOTE.fullmatch, cells)):
        return False
    if len(lines) == 1:
        return len(cells) > 2 or len(cells) == len(lines[0].cells)
    naming = sum(_names(line.cells[0], line.at(1)) for line in lines)
    has_gaps = len(cells) < sum(len(line.cells) for line in lines)
    later = [[line.at(place) for line in lines if line.at(place)] for place in (1, 2)]
    has_categories = any(3 * len(set(column)) <= 2 * len(column) for column in later if column)
    return not (3 * naming >= len(lines) or has_gaps or has_categories)


def _names(word: str, picture: str) -> bool:
    """`red-apple` is a picture of `apple`, but `elephant` is none of `ant`."""
    wanted, parts = (set(re.findall("[a-z]+", each.casefold())) for each in (word, picture))
    return bool(wanted) and wanted <= parts


def doubted_pictures(rows: Sequence[Row]) -> list[Remark]:
    """With no header, the `dog` of `cat, dog` may have been meant as another word."""
    return [
        Remark(
            row.number,
            f"没有表头，{cited([picture])}当作了{cited([row.cells['word']])}的图片。"
            "如果它也是要学的单词，请另起一行。",
        )
        for row in rows
        if is_english(picture := row.cells.get("picture", ""))
        and not _names(row.cells["word"], picture)
    ]


def guess_columns(lines: Sequence[Line]) -> list[str | None]:
    width = max(len(line.cells) for line in lines)
    values: list[list[str]] = [[] for _ in range(width)]
    for line in lines:
        for place, cell in enumerate(line.cells):
            if cell:
                values[place].append(cell)
    columns: list[str | None] = [None] * width
    free = []
    for place, cells in enumerate(values):
        if cells and all(map(is_serial, cells)):
            columns[place] = SERIAL
        elif 2 * sum(bool(_NOTE.fullmatch(cell)) for cell in cells) < len(cells):
            free.append(place)

    def is_latin(place: int) -> bool:
        return 2 * sum(map(starts_latin, values[place])) >= len(values[place])

    def repeats(place: int) -> bool:
        return 3 * len(set(values[place])) <= 2 * len(values[place])

    if not free:
        return ["word", *columns[1:]]
    kinds = [is_latin(place) and not repeats(place) for place in free]
    if len(free) >= 4 and kinds == [True, False] * (len(free) // 2):
        for place, is_word in zip(free, kinds, strict=True):
            columns[place] = "word" if is_word else "picture"
        return columns
    word = max(free, key=lambda place: (is_latin(place), not repeats(place)))
    columns[word] = "word"
    free.remove(word)
    if (category := next(filter(repeats, free), None)) is not None:
        columns[category] = "category"
        free.remove(category)
    names = ["picture"] if "category" in columns else ["picture", "category"]
    if free and free[0] > word + 1 and not values[word + 1] and category is None:
        names = ["category"]  # The template's columns, with no pictures filled in.
    free = [place for place in free if not all(map(_is_sentence, values[place]))]
    for place, name in zip(free, names, strict=False):
        columns[place] = name
    return columns


def _is_sentence(cell: str) -> bool:
    return is_english(cell) and " " in cell and cell[-1] in ".!?"


def with_phrase_joined(line: Line, columns: Sequence[str | None]) -> Line:
    """Where spaces divide the columns, `ice cream 冰淇淋` still has two."""
    start = columns.index("word")
    rest = line.cells[start:]
    english = len(list(takewhile(is_english, rest)))
    has_chinese_next = english < len(rest) and english != len(columns) - start - 1
    is_meaning_next = list(columns[start + 1 : start + 2]) == ["meaning"]
    length = english if has_chinese_next or is_meaning_next else len(line.cells) - len(columns) + 1
    length = min(length, english)
    if length < 2:
        return line
    return Line(line.number, [*line.cells[:start], " ".join(rest[:length]), *rest[length:]])
