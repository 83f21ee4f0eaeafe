"""Results as rows for a spreadsheet. No cell is like 9/10, which Excel would take for a date."""

from collections.abc import Iterator

from playproof.grownups.classes.classroom import Pupil
from playproof.grownups.classes.results import Results, Score, Term, in_words
from playproof.grownups.classes.work import Try
from playproof.grownups.report.exports import Row
from playproof.grownups.report.findings import date_of

_EXACT_DIGITS = 11
"""Excel shows a longer number as 1.2E+11, and rounds one of over fifteen."""


def _who(pupil: Pupil) -> tuple[str, str]:
    is_long = len(pupil.number) > _EXACT_DIGITS
    return f"{pupil.number}号" if is_long else pupil.number, pupil.name


def _percent(score: Score) -> int | str:
    return "" if score.percent is None else score.percent


def pupils(results: Results) -> Iterator[Row]:
    rows = results.work.sheet.rows
    figures = "第几次", "完成日期", "用时（秒）", "答对", "题数", "正确率（%）"
    yield "学号", "姓名", "情况", *figures, *(row.name for row in rows)

    def cells(number: int, each: Try) -> Row:
        score, answers = Score.of([each]), map(in_words, rows, each.marks)
        return number, date_of(each.day), each.seconds, *score, _percent(score), *answers

    for pupil, tries in results.tries.items():
        if not tries:
            yield *_who(pupil), "未交", *[""] * (len(figures) + len(rows))
        for number, each in results.numbered(pupil):
            yield *_who(pupil), "已交" if each is tries[0] else "重做", *cells(number, each)
    for each in results.strays:
        yield "", each.signed, "对不上名单", *cells(each.attempt, each)


def items(results: Results) -> Iterator[Row]:
    yield "内容", "说明", "答题人数", "答错", "提示后答对", "没听到", "错成了", "答错的学生"
    for each in sorted(results.items(), key=lambda each: -len(each.missed)):
        mistaken = "、".join(f"{chosen}（{times} 人）" for chosen, times in each.mistaken)
        counts = each.asked, len(each.missed), each.helped, each.unheard
        yield (
            each.row.name,
            each.row.note,
            *counts,
            mistaken,
            "、".join(e.label for e in each.missed),
        )


def term(found: Term) -> Iterator[Row]:
    titles = (f"{date_of(each.work.day)} {each.work.title}（%）" for each in found.works)
    yield "学号", "姓名", "已交", "未交", "正确率（%）", "后半比前半（百分点）", *titles
    for pupil in found.pupils:
        done, change = found.handed_in(pupil), found.change(pupil)
        each = (_percent(Score.of([e])) if e else "未交" for e in found.firsts[pupil])
        overall = _percent(found.score(pupil)), "" if change is None else change
        yield *_who(pupil), done, len(found.works) - done, *overall, *each
    yield "", "全班正确率", "", "", "", "", *(_percent(each.score) for each in found.works)
    yield "", "已交人数", "", "", "", "", *(len(each.firsts) for each in found.works)
