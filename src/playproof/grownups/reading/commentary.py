"""What is printed beside a poem and is no part of it: its translation, notes and appreciation."""

import re
from collections.abc import Sequence

from playproof.grownups.reading.cells import HAN, Line, cited
from playproof.grownups.reading.poemrows import is_table
from playproof.grownups.reading.sheet import Remark, Row

_PART = (
    "(?:白话|参考|诗词|古诗|诗歌|作品|词语|字词|词句|全诗)?"
    "(?:译文|翻译|今译|韵译|直译|注释|注解|解释|释义|赏析|鉴赏|简析|评析|解析|点评|解读|大意|诗意"
    "|主旨|中心思想|(?:创作|写作)?背景|(?:作者|诗人)(?:简介|介绍)|简介|出处)"
)
_NAME = f"{_PART}(?:[及与和]{_PART})?"
_LABEL = rf"[【\[〔(（](?:{_NAME}|注|译)[】\]〕)）]|(?:{_NAME}|注|译)[一二三\d]? ?[:：]"
_OPENING = re.compile(rf"(?:[#*]+ ?|[\d一二三四五][.、] ?)?(?:{_LABEL}|{_NAME}\**(?: |$))")
_WITHIN = re.compile(rf"(?<![{HAN}])(?:{_LABEL})|^{_NAME}$", re.MULTILINE)
_NEW_POEM = re.compile(
    r"(?:题目|标题|诗名|正文|原文)[:：]|(?:\d+[.、] ?)?《[^》]+》[^，。：]{0,12}$"
)
_PROSE = re.compile(r"[，。！？；,!?;]|(?<!作者)[:：]|^[①-⑳⑴-⒇]")
_SHORTEST_PROSE = 25
"""Of a line with no punctuation."""


def _is_metred(text: str) -> bool:
    lengths = [len(clause) for clause in re.findall(f"[{HAN}]+", text)]
    return len(lengths) > 1 and set(lengths) in ({5}, {7}) and not re.search("[:：]", text)


def _begins_a_poem(text: str, *, is_apart: bool) -> bool:
    is_row = any(is_table([Line(0, text.split(mark))], mark) for mark in "\t,|" if mark in text)
    is_title = len(text) < _SHORTEST_PROSE and not _PROSE.search(text)
    return bool(_NEW_POEM.match(text)) or is_row or is_title or (is_apart and _is_metred(text))


def without_commentary(text: str) -> tuple[str, list[Remark]]:
    """From each label to the next poem. Its lines become blank, so the rest keep their numbers."""
    lines = [line.strip() for line in text.split("\n")]
    kept = text.split("\n")
    spans: list[list[int]] = []
    is_open = is_awaited = False
    for place, line in enumerate(lines):
        if not line:
            continue
        if label := _OPENING.match(line):
            spans.append([place, place])
            is_open, is_awaited = True, label.end() == len(line)
        elif is_open:
            is_open = is_awaited or not _begins_a_poem(line, is_apart=not lines[place - 1])
            is_awaited = False
        if is_open:
            spans[-1][1], kept[place] = place, ""
    remarks = []
    for first, last in spans:
        extent = f"到第 {last + 1} 行为止" if last > first else ""
        remarks.append(
            Remark(first + 1, f"{cited([lines[first]])}{extent}不是诗句，没有用来出题。")
        )
    return "\n".join(kept), remarks


def cut_from_texts(rows: Sequence[Row]) -> tuple[list[Row], list[Remark]]:
    """Where it shares a cell, or a line, with the poem."""
    kept, remarks = [], []
    for row in rows:
        text = row.cells["text"]
        if found := _WITHIN.search(text):
            rest = cited([text[found.start() :]])
            remarks.append(Remark(row.number, f"正文里的{rest}不是诗句，没有用来出题。"))
            text = text[: found.start()].strip()
        kept.append(Row(row.number, {**row.cells, "text": text}))
    return kept, remarks
