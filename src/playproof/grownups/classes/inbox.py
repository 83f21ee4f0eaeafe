"""Taking in the receipts of a chat log. Whatever cannot be used is reported, and stops nothing."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from playproof.core.errors import InputError
from playproof.core.page import Boxes
from playproof.grownups.classes.classroom import UNKNOWN, Classroom
from playproof.grownups.classes.register import Register
from playproof.grownups.classes.results import Results
from playproof.grownups.classes.work import Try, Work
from playproof.grownups.files.formats import text as plain
from playproof.homework.assignment import Homework, from_route
from playproof.homework.offer import Texts
from playproof.homework.receipt import Found, Receipt, find_in, opened
from playproof.homework.sheet import Sheet, needs_of, sheet_of

MAX_BYTES = 20_000_000

Fate = Literal[
    "new",
    "again",
    "repeat",
    "renamed",
    "unknown-name",
    "damaged",
    "other-homework",
    "wrong-key",
    "newer",
    "other-edition",
    "unsaved",
    "no-receipt",
]
_TAKEN = ("new", "again", "repeat")
_WHY: dict[Fate, str] = {
    "damaged": "不完整或被改动过。请家长重新复制一次，或者改发图片。",
    "other-homework": (
        "是别的作业的，这里没有那份作业。如果是您在另一台设备上布置的，请先恢复那边的备份。"
    ),
    "wrong-key": "用这个班的钥匙打不开。请让孩子点您发的链接重做。",
    "newer": "来自更新的版本。请联网刷新这一页，再读一次。",
    "other-edition": "和这里的题目对不上。请您和孩子都联网刷新页面，再试一次。",
}
_HALF_WIDTH = {code + 0xFEE0: code for code in range(128) if chr(code).isalnum()}
_QUOTE_MARKS = re.compile(r"^[ \t]*(?:> ?)+", re.MULTILINE)
_LINK = re.compile(r"#(h=[\w\s-]+?\.z)", re.ASCII)
_CUT_SHORT = re.compile(r"(?<![0-9A-Za-z])(PP[0-9A-Za-z]*)(…|\.\.\.)")


class Log(NamedTuple):
    name: str
    """Of its file. Pasted text has none."""
    text: str
    is_picture: bool = False


class Note(NamedTuple):
    """What became of one receipt."""

    log: Log
    line: int
    fate: Fate
    text: str
    work: str = ""
    """The id of the homework that has it now."""

    @property
    def is_problem(self) -> bool:
        return self.fate not in _TAKEN

    @property
    def place(self) -> str:
        line = f"第 {self.line} 行" if self.line and not self.log.is_picture else ""
        return f"{self.log.name} {line}".strip()


class UnfetchedError(Exception):
    """Nothing has been stored. Fetch these files, and read the logs again."""

    def __init__(self, paths: Sequence[str]) -> None:
        self.paths = paths


def log_in(name: str, data: bytes) -> Log:
    """An exported chat. It raises `InputError` for a file that is no text."""
    if data.startswith((b"\x89PNG", b"\xff\xd8\xff", b"PK\x03\x04", b"%PDF-")):
        raise InputError("这不是文本文件。回执的图片，请在网页上点“选择图片”来读。")
    return Log(name, plain.decode(data, lambda text: text.count("回执") - text.count("\ufffd")))


def _tidy(log: Log) -> Log:
    text = plain.visible(log.text).translate(_HALF_WIDTH)
    return log._replace(text=_QUOTE_MARKS.sub("", text))


def _linked(logs: Sequence[Log]) -> Iterator[Homework]:
    for route in dict.fromkeys(each for log in logs for each in _LINK.findall(log.text)):
        with suppress(InputError):
            yield from_route("".join(route.split()))


def _is_quoted(found: Found, line: str, whole: Sequence[tuple[Found, str]]) -> bool:
    """A reply quotes the start of a message. If the rest is in the log, nothing is missing."""
    cut = _CUT_SHORT.search(line)
    return bool(cut) and any(
        cut and cut[1] in text and name and found.says.endswith(name)
        for other, text in whole
        for name in [re.split("[:： ]", other.says)[-1]]
    )


class Inbox:
    """For one reading. `texts` has `""` for a file that could not be fetched."""

    def __init__(self, register: Register, boxes: Boxes, texts: Texts) -> None:
        self._register, self._boxes, self._texts = register, boxes, texts
        self._rooms = register.classrooms()
        self._homes = {key: room for room in self._rooms for key in register.days(room)}
        self._seen: dict[bytes, Note] = {}
        self._links: dict[str, Homework] = {}
        self._changed: set[str] = set()
        self.works: dict[str, tuple[Classroom, Work]] = {}
        """Those that the logs had receipts for."""

    def _todays_sheet(self, homework: Homework) -> Sheet | None:
        with suppress(InputError):
            if paths := [each for each in needs_of(homework.parts) if each not in self._texts]:
                raise UnfetchedError(paths)
            return sheet_of(homework.parts, self._texts)
        return None

    def _find_work(self, work_id: str) -> Fate | None:
        """One that was set on another device is known by its link, if the class's key is here."""
        if room := self._homes.get(work_id):
            work = self._register.work(room, work_id)
        elif homework := self._links.get(work_id):
            ours = (e for e in self._rooms if self._boxes.public_key(e.key) == homework.key)
            if not (room := next(ours, None)):
                del self._links[work_id]
                return "other-homework"
            if not (sheet := self._todays_sheet(homework)):
                return "other-edition"
            work = Work.of(homework, sheet)
        if not (room and work):
            return "other-homework"
        self.works[work_id] = room, work
        return None

    def _marks(self, receipt: Receipt, work: Work) -> str | None:
        is_ours = receipt.edition == work.sheet.edition
        sheet = work.sheet if is_ours else self._todays_sheet(work.homework)
        if not sheet or (sheet.edition, len(sheet.rows)) != (receipt.edition, len(receipt.marks)):
            return None
        return receipt.marks if is_ours else work.sheet.carried_over(receipt.marks, sheet)

    def _file(self, receipt: Receipt, marks: str) -> tuple[Fate, str]:
        room, work = self.works[receipt.homework]
        serial, signed = int(receipt.serial, 16), receipt.pupil
        known, pupil = work.tries.get(serial), room.signer(signed)
        if not known:
            facts = receipt.attempt, receipt.day, receipt.seconds
            work.add([Try(serial, pupil, 0, *facts, marks, signed)])
            self._changed.add(work.id)
        elif pupil not in (UNKNOWN, known.pupil) and signed != known.signed and not known.moves:
            # A pupil who corrects their name hands in the same try again.
            work.tries[serial] = known._replace(pupil=pupil, signed=signed)
            self._changed.add(work.id)
            return "renamed", f"这份回执原来署名“{known.signed}”，现在改记给“{signed}”。"
        elif pupil == UNKNOWN and known.pupil and signed != known.signed and not known.moves:
            return "renamed", (
                f"这份回执原来署名“{known.signed}”，现在改成了“{signed}”，对不上名单，"
                "还记在原来的名下。不对的话，请点“认错人了”。"
            )
        if pupil == UNKNOWN and not (known and known.pupil):
            why = "名单里不止一个" if room.candidates(signed) else "名单里找不到"
            return "unknown-name", f"{why}“{signed}”。回执已收下，请指出是谁的。"
        if known:
            return "repeat", f"{signed}的回执已经收过了。"
        results = Results(room, work)
        owner = next(each for each in room.pupils if each.id == pupil)
        if results.tries[owner][1:]:
            return "again", f"{owner.name}又交了一次。"
        return "new", f"{owner.name}交了。"

    def _note(self, log: Log, found: Found) -> Note:
        fate: Fate | None = found.trouble
        if not fate and found.homework not in self.works:
            fate = self._find_work(found.homework)
        if not fate:
            room, work = self.works[found.homework]
            if not (receipt := opened(found, room.key, self._boxes)):
                fate = "wrong-key"
            elif not (marks := self._marks(receipt, work)):
                fate = "other-edition"
            else:
                return Note(log, found.line, *self._file(receipt, marks), work.id)
        whose = f"“{found.says[-24:]}”的回执" if found.says else "有一份回执"
        return Note(log, found.line, fate, whose + _WHY[fate])

    def _notes(self, log: Log) -> Iterator[Note]:
        lines, receipts = log.text.split("\n"), list(find_in(log.text))
        whole = [(each, lines[each.line - 1]) for each in receipts if not each.trouble]
        if not receipts:
            what = (
                "没有找到回执的二维码。可以请家长发原图。" if log.is_picture else "没有找到回执。"
            )
            yield Note(log, 0, "no-receipt", what)
        for found in receipts:
            seen = self._seen.get(found.sealed) if found.sealed else None
            if seen and seen.work:
                yield Note(log, found.line, "repeat", "这份回执已经读过了。", seen.work)
            elif found.trouble and _is_quoted(found, lines[found.line - 1], whole):
                yield Note(log, found.line, "repeat", "这是引用的回执，原文已经读过了。")
            else:
                self._seen[found.sealed] = note = self._note(log, found)
                yield note

    def read(self, logs: Sequence[Log]) -> list[Note]:
        """It stores what is new, or raises `UnfetchedError` before it has stored anything."""
        logs = list(map(_tidy, logs))
        self._links = {each.id: each for each in _linked(logs)}
        notes = [note for log in logs for note in self._notes(log)]
        for key in sorted(self._changed):
            try:
                self._register.put_work(*self.works[key])
            except InputError as error:
                title = self.works.pop(key)[1].title
                first = next(each for each in notes if each.work == key)
                said = f"“{title}”的新回执都没有存下。{error}"
                notes = [each for each in notes if each.work != key]
                notes.append(Note(first.log, first.line, "unsaved", said))
        return notes


def summary(notes: Sequence[Note]) -> str:
    fates = [each.fate for each in notes]
    new = sum(fate in ("new", "again", "unknown-name") for fate in fates)
    parts = [
        f"收到 {new} 份回执" if new else "没有新的回执",
        "again" in fates and f"其中 {fates.count('again')} 份是重做的",
        "repeat" in fates and f"另有 {fates.count('repeat')} 份重复的，已略过",
    ]
    return "，".join(each for each in parts if each) + "。"
