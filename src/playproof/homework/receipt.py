"""What a pupil hands in: a line that says who has finished, and a code that only the teacher opens.

The code is made of letters and digits alone, which no chat program turns into a face or a link.
Its length says nothing of the answers.
"""

import re
import struct
import unicodedata
from collections.abc import Iterator
from typing import Literal, NamedTuple

from playproof.core.page import Boxes
from playproof.homework.assignment import ID_BYTES, Homework, checked, with_check
from playproof.homework.sheet import MARKS, MOST_ITEMS

LONGEST_NAME = 20
LONGEST_SECONDS = 65_535

_FINISHED = "做完了作业，回执："
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_VERSION = "2"
_READABLE = ("1", "2")
"""Format 2 only adds a mark."""
_FIXED = struct.Struct(">4s4sBIHB")
_LONGEST_CODE = 5 * MOST_ITEMS
# Between its brackets a code may have been wrapped. Without them, it ends at the first space.
# A homework's link may hold the same letters by chance, but never at the start of a word.
_CODE = re.compile(
    rf"〔\s*PP(?P<wrapped>[0-9A-Za-z\s\u200b\u00ad]{{1,{2 * _LONGEST_CODE}}})〕"
    r"|〔\s*PP(?P<opened>[0-9A-Za-z]*)"
    r"|(?<![0-9A-Za-z_-])PP(?P<bare>[0-9][0-9A-Za-z]{40,})"
    rf"|{_FINISHED}(?!\s*+〔?\s*PP)"
)


class Receipt(NamedTuple):
    homework: str
    pupil: str
    serial: str
    """Eight hexadecimal digits, drawn for each try. Two receipts that share them are one."""
    attempt: int
    """1 for the first try on the pupil's device."""
    day: int
    """On which it was finished, by that device's calendar."""
    seconds: int
    edition: str
    """Of the sheet that the pupil was asked."""
    marks: str
    """Each row's first answer."""


class Found(NamedTuple):
    """Something in a chat log that is meant as a receipt."""

    line: int
    """Counted from 1."""
    trouble: Literal["damaged", "newer"] | None
    homework: str = ""
    """Its id, which needs no key."""
    sealed: bytes = b""
    says: str = ""
    """The name in its readable part, with whatever stood before it. It proves nothing."""


def tidy_name(name: str) -> str:
    """With one kind of digit and of space, and nothing that could pass for part of a code."""
    words = unicodedata.normalize("NFKC", name).split()
    kept = "".join(e for e in " ".join(words) if e.isprintable() and e not in "〔〕")
    return kept[:LONGEST_NAME].strip()


def _spelt(data: bytes) -> str:
    number, digits = int.from_bytes(b"\1" + data), []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        digits.append(_DIGITS[digit])
    return "".join(reversed(digits))


def _unspelt(code: str) -> bytes:
    number = 0
    for digit in code[:_LONGEST_CODE]:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    return number.to_bytes(-(-number.bit_length() // 8))[1:]


def to_text(receipt: Receipt, homework: Homework, boxes: Boxes) -> str:
    name = receipt.pupil.encode()
    fixed = _FIXED.pack(
        bytes.fromhex(receipt.serial),
        bytes.fromhex(receipt.edition),
        min(receipt.attempt, 255),
        max(receipt.day, 0),
        min(receipt.seconds, LONGEST_SECONDS),
        len(name),
    )
    sealed = boxes.seal(homework.key, fixed + name + receipt.marks.encode())
    data = with_check(_VERSION.encode() + bytes.fromhex(receipt.homework) + sealed)
    return f"{receipt.pupil} {_FINISHED}〔PP{_VERSION}{_spelt(data[1:])}〕"


def find_in(log: str) -> Iterator[Found]:
    """In order, repeats included. The checksum tells damage from any other trouble."""
    line, counted = 1, 0
    for match in _CODE.finditer(log):
        before = log[counted : match.start()]
        line, counted = line + before.count("\n"), match.start()
        is_said = before.rstrip().endswith(_FINISHED) or match[0] == _FINISHED
        says = before.rstrip().removesuffix(_FINISHED).rpartition("\n")[2][-60:].strip() * is_said
        code = re.sub(
            "[^0-9A-Za-z]", "", match["wrapped"] or match["opened"] or match["bare"] or ""
        )
        try:
            data = checked(code[:1].encode() + _unspelt(code[1:]))
        except ValueError:
            yield Found(line, "damaged", says=says)
            continue
        if code[:1] not in _READABLE:
            yield Found(line, "newer", says=says)
        else:
            yield Found(line, None, data[1 : 1 + ID_BYTES].hex(), data[1 + ID_BYTES :], says)


def opened(found: Found, secret: bytes, boxes: Boxes) -> Receipt | None:
    """It is `None` if this is not its class's secret key, or if no page of ours wrote it."""
    if (data := boxes.open(secret, found.sealed)) is None:
        return None
    try:
        serial, edition, attempt, day, seconds, size = _FIXED.unpack_from(data)
        rest = data[_FIXED.size :]
        pupil, marks = tidy_name(rest[:size].decode()), rest[size:].decode()
    except (struct.error, ValueError):
        return None
    if not (pupil and marks and set(marks) <= set(MARKS) and day <= 500_000):
        return None
    return Receipt(found.homework, pupil, serial.hex(), attempt, day, seconds, edition.hex(), marks)
