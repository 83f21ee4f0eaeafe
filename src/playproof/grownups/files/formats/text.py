"""Plain and delimited text."""

import codecs
import csv
import html
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress

from playproof.core.errors import InputError
from playproof.grownups.files import remarks
from playproof.grownups.files.values import Document, Line
from playproof.learning.sharing.lists import MAX_ROWS

MOST_LINES = 24 * MAX_ROWS
"""A poem takes many."""
EXPORT_NOTE = re.compile(r"# ?[A-Za-z][A-Za-z ]{0,30}:")
"""`#separator:tab`, but not the heading `# Unit 3: Animals`."""
_LONGEST_LINE, _SAMPLE = 40 * MAX_ROWS, 4_000
# The zero-width joiner is kept between emoji, where it means something.
_INVISIBLE = re.compile(
    "[\u00ad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\x00\x1a]"
    "|\u200d(?![\u2190-\u2bff\U0001f000-\U0001faff])"
)
_UNPRINTABLE = re.compile("[\x01-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\udfff]")
_DECLARED = re.compile(r'"?sep=([^\n"])"?[,;\t]*\n', re.IGNORECASE)


def decode(data: bytes, familiarity: Callable[[str], float]) -> str:
    """What cannot be decoded becomes U+FFFD, so that its row can be named."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if len(re.findall(rb"[\x00-\x08\x0e-\x19]", sample := data[:_SAMPLE])) > len(sample) / 30 + 1:
        raise InputError(remarks.NOT_TEXT)
    with suppress(UnicodeDecodeError):
        return data.decode()
    # No detector can tell GBK from Big5 in a short list, as both give real characters.
    likeliest = max(
        ("gb18030", "utf-8", "big5"), key=lambda e: familiarity(sample.decode(e, "replace"))
    )
    if likeliest == "big5":
        raise InputError(remarks.BIG5)
    return data.decode(likeliest, "replace")


def refuse_if_vast(text: str) -> None:
    if max(text.count("\n"), text.count("\r")) > 10 * MOST_LINES:
        raise InputError(remarks.TOO_LONG)
    for number, line in enumerate(text.splitlines(), 1):
        if len(line) > _LONGEST_LINE:
            raise InputError(remarks.TOO_WIDE.format(number))


def visible(text: str) -> str:
    """With one kind of line end, and no character that takes no room."""
    text = _UNPRINTABLE.sub("\ufffd", _INVISIBLE.sub("", text))
    return re.sub("\r\r?\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", text)


def lines_of(rows: Iterable[tuple[int, Sequence[str]]], delimiter: str = "") -> Iterator[Line]:
    """The rows that are not blank."""
    last = count = 0
    for number, row in rows:
        cells = ["\n".join(filter(None, map(_spaced, cell.split("\n")))) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            if (count := count + 1) > MOST_LINES:
                raise InputError(remarks.TOO_LONG)
            yield Line(number, tuple(cells), delimiter, "apart" if number > last + 1 else "")
            last = number


def _spaced(text: str) -> str:
    return " ".join(text.split())


def _delimiter(lines: Sequence[str]) -> str:
    """The mark that most lines have equally often. Later steps may still read a line whole."""
    sample = [re.sub(r'"[^"]*"', "", line) for line in lines[:200] if line.strip()][:60]

    def evenness(mark: str) -> float:
        counts = Counter(filter(None, (line.strip().count(mark) for line in sample)))
        return (counts.total() + max(counts.values(), default=0)) / 2 / max(len(sample), 1)

    if evenness("\t") > max(0.3, evenness(",") - 0.4):
        return "\t"
    is_verse = any(re.fullmatch("[^，；]{3,}[，；]", line.strip()) for line in sample)
    for marks in (",;|", "，；")[: 1 if is_verse else 2]:
        if evenness(best := max(marks, key=evenness)) > 0.4:
            return best
    return next((mark for mark in "\t,;" if mark in "".join(sample[:3])), "\t")


def _records(lines: Sequence[str], delimiter: str) -> list[list[str]]:
    edge, pad = re.escape(delimiter), "[ \u3000\xa0]+"
    loose = re.compile(f'(?:^|(?<={edge})){pad}(?=")|(?<="){pad}(?={edge}|$)')
    tight = [f"{loose.sub('', line) if chr(34) in line else line}\n" for line in lines]
    try:
        return list(csv.reader(tight, delimiter=delimiter, strict=True))
    except csv.Error:  # A quote that is never closed must not swallow the lines below it.
        return [[cell.strip('" ') for cell in line.split(delimiter)] for line in lines]


def divided(lines: Sequence[Line]) -> list[Line]:
    """Lines of another format, as cells, if they are delimited text."""
    texts = [line.text for line in lines]
    if any(line.cells[1:] or "\n" in line.text for line in lines):
        return list(lines)
    records = _records(texts, delimiter := _delimiter(texts))
    return [
        line._replace(cells=found.cells, delimiter=delimiter)
        for line, cells in zip(
            lines, records if len(records) == len(texts) else zip(texts), strict=True
        )
        for found in lines_of([(1, cells)])
    ]


def read(text: str) -> Document:
    declared = _DECLARED.match(text)
    if re.search(
        "^#html:true|<br ?/?>|&nbsp;",
        text := text[declared.end() if declared else 0 :],
        re.MULTILINE,
    ):
        text = re.sub(r"<br ?/?>|</div><div>", "；", text)
        text = html.unescape(re.sub(r"</?[a-z]+(?: [^<>\n]*)?>|\[sound:[^]\n]*]", "", text))
    lines = text.split("\n")
    notes = next((n for n, line in enumerate(lines) if not EXPORT_NOTE.match(line)), 0)
    delimiter = declared[1] if declared else _delimiter(lines[notes:])
    rows = enumerate(_records(lines[notes:], delimiter), notes + 1)
    said = [
        remarks.Remark(n, remarks.LEFT_OUT.format(remarks.cited([line]), "", "文件的说明"))
        for n, line in enumerate(lines[:notes], 1)
    ]
    return Document(list(lines_of(rows, delimiter)), said)
