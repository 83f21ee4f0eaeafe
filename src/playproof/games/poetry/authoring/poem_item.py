"""One poem of a teacher's list, and what keeps it from being played."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from playproof.games.poetry.authoring.asks import Ask
from playproof.games.poetry.authoring.couplets import Couplet
from playproof.grownups.files.remarks import GARBLED, Remark, cited
from playproof.grownups.files.values import RUN
from playproof.learning.sharing.lists import MAX_NAME

UNTITLED = "无题"
MAX_TITLE = 100
MAX_TEXT = 5_000
MAX_LINE = 40
GAP = re.compile(r"[(（][ _＿]*[)）]|[_＿□]+")


class Item(NamedTuple):
    row: int
    title: str
    author: str
    text: str
    couplets: tuple[Couplet, ...]
    asks: tuple[Ask, ...] = ()
    notes: tuple[Remark, ...] = ()
    """What was filled in as it was read. The rest of `remarks` follows from its state."""
    pinyin: dict[str, str] = {}  # noqa: RUF012
    """The readings that the teacher gave, by the bare text of a couplet or of the whole poem."""

    @property
    def heading(self) -> str:
        return f"{self.author}《{self.title}》"

    @property
    def unconfirmed(self) -> int:
        return sum(not ask.is_confirmed for ask in self.asks)

    def text_faults(self) -> Iterator[str]:
        if not self.text:
            yield "这一行没有正文，题库里也找不到唯一的一首。请填上作者或正文。"
        elif len(self.text) > MAX_TEXT:
            yield f"正文太长了：有 {len(self.text)} 个字，最多 {MAX_TEXT} 个。请分成几行。"
        elif not RUN.search(self.text):
            yield f"正文{cited([self.text])}里没有汉字，不像是诗词。"
        elif GAP.search(self.text):
            yield "正文里留的空和答案的个数对不上。请把正文写完整，再选要挖空的字词。"
        elif long := [line for each in self.couplets for line in each if len(line) > MAX_LINE]:
            yield f"{cited(long[:1])}这一句超过了 {MAX_LINE} 个字，请用标点断开。"

    def faults(self) -> Iterator[str]:
        """Of the poem, and not of one question."""
        if len(self.title) > MAX_TITLE:
            yield f"题目太长了：有 {len(self.title)} 个字，最多 {MAX_TITLE} 个。"
        if len(self.author) > MAX_NAME:
            yield f"作者的名字太长了：有 {len(self.author)} 个字，最多 {MAX_NAME} 个。"
        if "\ufffd" in self.heading + self.text:
            yield GARBLED
        if faults := list(self.text_faults()):
            yield from faults
        elif not self.asks:
            yield "这首诗还没有题，请选一处挖空。"

    @property
    def remarks(self) -> list[Remark]:
        remarks = [*self.notes, *(Remark(self.row, fault, True) for fault in self.faults())]
        for ask in self.asks:
            faults = [Remark(self.row, fault, True) for fault in ask.faults()]
            remarks += faults or [Remark(self.row, doubt) for doubt in ask.doubts(self.heading)]
        return remarks
