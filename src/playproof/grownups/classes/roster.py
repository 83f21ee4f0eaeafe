"""A class list as a teacher pastes it, and finding in it whoever signed a receipt."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playproof.core.errors import InputError
from playproof.grownups.files.formats.text import visible
from playproof.grownups.files.values import HAN

MOST_PUPILS = 100
LONGEST_NAME = 30
_MOST_CHARACTERS = 100_000

_NAME_HEADING = re.compile(
    r"(学生|幼儿|孩子|中文)?(姓名|名字)|学生|中文名|(student|pupil|full)?name|student|pupil"
)
_NUMBER_HEADINGS = (
    "座号|座位号|班内学号|班级学号",
    "学号|studentid",
    "序号|编号|号|no|number|id|#",
)
"""The likeliest to be what a child calls their number comes first."""
_PADDED = re.compile(f"(?<![{HAN}0-9])(?![男女号])([{HAN}]) +([{HAN}])(?![{HAN}])")
_SPACED_OUT_NAME = re.compile(f"(?<=[0-9])(?![男女号])([{HAN}]) +([{HAN}])(?![{HAN}])")
_NO_NAME = re.compile(
    "[男女号无是否]|[男女]生|.{1,4}族|姓名|名字|序号|学号|座号|性别|备注|组长|班长|.*课代表"
)
_ASIDE = re.compile(
    r"\d{4}[-/.年]\d\d?[-/.月]\d\d?日?|\d{11,}[Xx]?|第?[一二三四五六七八九十\d]+小?组:?|\([男女]\)"
    r"|([一二三四五六七八九\d](年级)?)?\(?[一二三四五六七八九十\d]+\)?班"
)
_TITLE = re.compile(
    r"名单|名册|[信登]..?表|学年|学期|小学|学校|班主任|老师|制表|导出|接龙"
    r"|[合总]计|人数|\d+ ?人|^sep="
)
_TOKEN = re.compile(
    rf"(\d+)(?:\.0\b)?号?|((?:[{HAN}]+(?:[·•.][{HAN}]+)*(?:[A-Z](?![A-Za-z]))?"
    r"|[A-Za-zÀ-ɏ][A-Za-zÀ-ɏ'-]*(?: [A-Za-zÀ-ɏ][A-Za-zÀ-ɏ'-]*)*)(?:\([^()0-9]{1,8}\))?)"
)
_BROKEN_CELL = re.compile(r'(?:^|(?<=[\t,]))"[^"\t,\n]*\n[^"\t,]*"(?![^\t,\n]).*', re.MULTILINE)
_RELATIVE = re.compile("(的?(妈妈?|爸爸?|家长|爷爷|奶奶|外公|外婆|姥姥|姥爷|母亲|父亲)|同学)$")


class Entry(NamedTuple):
    name: str
    number: str = ""

    @property
    def label(self) -> str:
        return f"{self.number} {self.name}".strip()


class Roster(NamedTuple):
    entries: Sequence[Entry]
    remarks: Sequence[str]
    """What the teacher should look at before saving."""


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return line.split()
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter), [])]


def _heading(cell: str) -> str:
    return re.sub(r"\(.*\)|[\s*:._]", "", cell).lower()


class _Columns(NamedTuple):
    delimiter: str
    places: Sequence[tuple[int, int | None]]
    """Of each name and its number. A list for the wall has several such pairs side by side."""
    width: int


def _columns(line: str) -> _Columns | None:
    delimiter = next((mark for mark in "\t,;|" if mark in line), " ")
    headings = list(map(_heading, _cells(line, delimiter)))
    names = [n for n, each in enumerate(headings) if _NAME_HEADING.fullmatch(each)]
    numbers: list[int | None] = [None] * len(names)
    for pattern in reversed(_NUMBER_HEADINGS):
        found = [n for n, each in enumerate(headings) if re.fullmatch(pattern, each)]
        numbers = [*found] if len(found) == len(names) else numbers
    places = list(zip(names, numbers, strict=True))
    return _Columns(delimiter, places, len(headings)) if names else None


def _number(text: str) -> str:
    found = re.fullmatch(r"'?([A-Za-z]?\d{1,20})(?:\.0+)?[号.、]?", text)
    return (found[1].lstrip("0") or "0") if found else ""


def _in_columns(line: str, columns: _Columns) -> list[Entry] | None:
    """It is `None` for a line that does not keep to them."""
    cells = _cells(line, columns.delimiter)
    if columns.delimiter == " " and (len(cells) != columns.width or columns.width == 1):
        return None
    if columns.delimiter != " " and columns.delimiter not in line:
        return None
    cells += [""] * columns.width
    return [
        Entry(" ".join(cells[name].split()), "" if number is None else _number(cells[number]))
        for name, number in columns.places
        if cells[name] and not cells[name].isdecimal() and not _TITLE.search(cells[name])
    ]


def _in_free_text(line: str) -> Iterator[Entry]:
    tokens = [
        (number, name)
        for number, name in _TOKEN.findall(_ASIDE.sub(",", line))
        if not _NO_NAME.fullmatch(name)
    ]
    # A number belongs to the name after it, unless the line begins with a name.
    side = -1 if tokens and tokens[0][0] else 1
    for place, (_, name) in enumerate(tokens):
        if name:
            beside = tokens[place + side][0] if 0 <= place + side < len(tokens) else ""
            yield Entry(name, _number(beside))


def _doubts(entries: Sequence[Entry]) -> Iterator[str]:
    if 0 < len(bare := [each.name for each in entries if not each.number]) < len(entries):
        yield f"没有读到{'、'.join(bare[:5])}{'等人' * bool(bare[5:])}的学号。"
    elif bare:
        yield "没有读到学号，请让孩子交作业时写名字。"
    for name in dict.fromkeys(each.name for each in entries):
        numbers = [each.number for each in entries if each.name == name]
        if numbers[1:] and all(numbers):
            yield f"有 {len(numbers)} 个“{name}”，请让他们交作业时写学号。"
        elif numbers[1:]:
            yield f"有 {len(numbers)} 个“{name}”。请在名字前面写上学号，不然每次都要您来分。"
    for number in dict.fromkeys(each.number for each in entries if each.number):
        if (names := [each.name for each in entries if each.number == number])[1:]:
            yield f"{'、'.join(names)}的学号都是 {number}，只写学号的回执要您来分。"


def read(pasted: str) -> Roster:
    """It raises `InputError` for a list that is too long."""
    if len(pasted) > _MOST_CHARACTERS:
        raise InputError("粘贴的内容太长了，不像是一个班的名单。")
    # A spreadsheet quotes a cell that has a line break. The lines below keep their numbers.
    text = _BROKEN_CELL.sub(
        lambda m: m[0].replace("\n", " ") + "\n" * m[0].count("\n"), visible(pasted)
    )
    lines = [
        _SPACED_OUT_NAME.sub(r"\1\2", _PADDED.sub(r"\1\2", _plain(line)))
        for line in text.split("\n")
    ]
    header = next((n for n, line in enumerate(lines[:10]) if _columns(line)), -1)
    entries, left_out, columns = list[Entry](), list[str](), None
    for place, line in enumerate(lines):
        if not line.strip(' \t,;|-:"'):
            continue
        if found_columns := _columns(line):
            columns = found_columns
            continue
        found = _in_columns(line, columns) if columns else None
        if found is None:
            title, colon, rest = line.partition(":")
            wanted = rest if colon and _TITLE.search(title) and "、" in rest else line
            is_title = place < header or _TITLE.search(wanted)
            found = [] if is_title else list(_in_free_text(wanted))
            # In a numbered row, any further words are a parent's name or a note.
            if found[1:] and found[0].number and not any(each.number for each in found[1:]):
                others = "、".join(each.name for each in found[1:])
                left_out.append(f"第 {place + 1} 行的“{others[:20]}”没有当作学生。")
                found = found[:1]
        kept = [each for each in found if len(each.name) <= LONGEST_NAME]
        if not kept or kept != found:
            left_out.append(f"第 {place + 1} 行“{' '.join(line.split())[:20]}”没有当作学生。")
        entries += [each for each in kept if not (each.number and each in entries)]
    if len(entries) > MOST_PUPILS:
        raise InputError(f"读到 {len(entries)} 个名字。一个班最多 {MOST_PUPILS} 人，请分成几个班。")
    if all(each.number.isdecimal() for each in entries):
        entries.sort(key=lambda each: int(each.number))
    return Roster(entries, [*_doubts(entries), *left_out])


def as_text(entries: Sequence[Entry]) -> str:
    """`read` gives the same entries back, whatever their names hold."""

    def cell(text: str) -> str:
        return '"' + text.replace('"', '""') + '"' if '"' in text else text

    return "\n".join(["学号\t姓名", *(f"{each.number}\t{cell(each.name)}" for each in entries)])


def folded(name: str) -> str:
    """Without what two people would type differently."""
    return re.sub(r"[\W_]", "", _plain(name)).casefold()


def _with_number(number: str, entries: Sequence[Entry]) -> set[int]:
    """A child whose school number is 20240312 calls it 12."""
    exact = {n for n, each in enumerate(entries) if each.number == number}
    short = number.zfill(2)
    return exact or {n for n, e in enumerate(entries) if e.number[2:] and e.number[-2:] == short}


def candidates(signed: str, entries: Sequence[Entry]) -> list[int]:
    """The places of those who may have signed so. A name and a number must agree."""

    def named(name: str) -> set[int]:
        return {n for n, each in enumerate(entries) if folded(each.name) == folded(name)}

    if whole := named(signed):
        return sorted(whole)
    text = _ASIDE.sub(lambda found: found[0] if found[0].isdecimal() else " ", _plain(signed))
    numbers = [_number(each) for each in re.findall(r"\d+", text)]
    name = folded(re.sub(r"(学号|座号)?\W*\d+\s*号?", "", text))
    if numbers[1:] or not (numbers or name):
        return []
    by_number = _with_number(numbers[0], entries) if numbers else set()
    if not (bare := _RELATIVE.sub("", name)):
        return sorted(by_number)
    by_name = named(name) or named(bare)
    unnumbered = {n for n in by_name if not numbers or not entries[n].number}
    return sorted(by_name & by_number or unnumbered)
