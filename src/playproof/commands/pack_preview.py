"""What the reader understood of a sheet of either kind, as `playproof pack` shows it."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from playproof.games.poetry.proofreading import built_in_bank
from playproof.games.poetry.rules.question import filled
from playproof.grownups.reading import poem_item, poems, words
from playproof.grownups.reading.asks import NOWHERE, Ask
from playproof.grownups.reading.pictures import INDEX, Pictures
from playproof.grownups.reading.proposals import Proposer
from playproof.grownups.reading.sheet import Kind, Remark, Sheet
from playproof.learning.lists import OwnList
from playproof.site.vendored import vendored


class Entry(NamedTuple):
    row: int
    lines: Sequence[str]
    data: dict[str, object]


class Preview(NamedTuple):
    kind: Kind
    name: str
    entries: Sequence[Entry]
    remarks: Sequence[Remark]
    problem_rows: Sequence[int]
    own: OwnList | None
    """Of the usable rows, if there are any."""
    has_proposals: bool = False

    def to_data(self) -> dict[str, object]:
        problems = set(self.problem_rows)
        return {
            "kind": self.kind,
            "name": self.name,
            "items": [
                {"row": each.row, **each.data, "usable": each.row not in problems}
                for each in self.entries
            ],
            "remarks": [
                {"row": each.row, "text": each.text, "problem": each.is_problem}
                for each in self.remarks
            ],
        }


@cache
def _pictures() -> Pictures:
    return Pictures(vendored(INDEX).read_text(encoding="utf-8"))


@cache
def _proposer() -> Proposer:
    return Proposer(built_in_bank())


def _word(item: words.Item) -> Entry:
    parts = (
        item.word,
        item.meaning,
        item.picture and f"图片：{item.picture}",
        item.category and f"类别：{item.category}",
        item.is_usable and ("自带录音" if item.clip else "设备朗读"),
    )
    lines = ["  ".join(part for part in parts if isinstance(part, str) and part)]
    if item.suggestions:
        lines.append(f"“图片”一列可以填：{'、'.join(item.suggestions)}")
    data: dict[str, object] = {
        "word": item.word,
        "picture": item.picture or None,
        "category": item.category,
        "meaning": item.meaning,
        "voice": "clip" if item.clip else "device",
        "suggestions": item.suggestions,
    }
    return Entry(item.row, lines, data)


def _question(ask: Ask) -> str:
    question = ask.blanked
    verse = filled(question.line1 + question.line2, [f"【{each}】" for each in ask.answers])
    mark = "" if ask.is_confirmed else "（建议）"
    return f"{mark}{verse}  干扰项：{'、'.join(ask.distractors) or '无'}"


def _poem(item: poem_item.Item) -> Entry:
    asks = [ask for ask in item.asks if ask.couplet != NOWHERE]
    data: dict[str, object] = {
        "title": item.title,
        "author": item.author,
        "text": item.text,
        "questions": [{**ask.blanked._asdict(), "proposed": not ask.is_confirmed} for ask in asks],
    }
    heading = f"{item.heading}  {''.join(item.text.splitlines())}"
    return Entry(item.row, [heading, *map(_question, asks)], data)


def preview(sheet: Sheet, name: str) -> Preview:
    read: words.Understood | poems.Understood
    if sheet.kind == "words":
        read = words.understand(sheet, _pictures())
        entries, has_proposals = list(map(_word, read.items)), False
    else:
        read = poems.read_sheet(sheet, _proposer())
        entries, has_proposals = list(map(_poem, read.items)), read.unconfirmed > 0
    own = read.result(name)
    remarks = sorted(read.remarks, key=lambda remark: remark.row or 0)
    name = own.name if own else name
    return Preview(sheet.kind, name, entries, remarks, read.problem_rows, own, has_proposals)
