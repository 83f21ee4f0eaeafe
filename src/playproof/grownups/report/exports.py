"""The report's tables as CSV, for Excel and WPS on a Chinese computer."""

import csv
import io
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence

from playproof.grownups.report.findings import (
    STANDINGS,
    Findings,
    date_of,
    minutes_of,
    quiz_percent,
)

Row = Sequence[object]


def _items(found: Findings) -> Iterator[Row]:
    yield "内容", "说明", "掌握情况", "今天该复习", "最近一次", "下次复习", "答对天数", "答错天数"
    for label, memory, is_due in found.items:
        standing, due = STANDINGS[memory.standing], "是" if is_due else "否"
        dates = date_of(memory.asked), date_of(memory.due)
        yield label.text, label.note, standing, due, *dates, memory.recalls, memory.lapses


def _confusions(found: Findings) -> Iterator[Row]:
    yield "问的是", "说明", "选成了", "次数"
    for asked, chosen, times in found.confusions:
        yield asked.text, asked.note, chosen.text, times


def _days(found: Findings) -> Iterator[Row]:
    yield (
        "日期",
        "分钟",
        "答题时间占比",
        "自己答对",
        "答错",
        "用了提示",
        "没有声音",
        "见过才答对",
    )
    for number, day in sorted(found.days.items()):
        share = f"{quiz_percent(day)}%"
        answers = day.recalled, day.lapsed, day.hinted, day.unheard, day.prompted
        yield date_of(number), minutes_of(day), share, *answers


TABLES: dict[str, tuple[str, Callable[[Findings], Iterable[Row]]]] = {
    "items": ("掌握情况", _items),
    "confusions": ("容易混淆", _confusions),
    "days": ("每天", _days),
}


def _as_text(cell: object) -> object:
    """Chinese Excel also begins a formula at the full-width forms of these signs."""
    if isinstance(cell, str):
        plain = unicodedata.normalize("NFKC", cell).lstrip()
        if plain.startswith(("=", "+", "-", "@")):
            return f"'{cell}"
    return cell


def as_csv(rows: Iterable[Row]) -> bytes:
    """Without the byte order mark, Chinese Excel would read it as GBK.

    Text is quoted, for a spreadsheet that would split it at a semicolon.
    """
    buffer = io.StringIO()
    csv.writer(buffer, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_text, row) for row in rows)
    return buffer.getvalue().encode("utf-8-sig", errors="replace")


def to_csv(table: str, found: Findings, child: str, subject: str) -> bytes:
    head, *rows = TABLES[table][1](found)
    return as_csv([("孩子", "科目", *head), *((child, subject, *row) for row in rows)])
