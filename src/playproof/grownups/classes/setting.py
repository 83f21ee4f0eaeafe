"""Making a homework, of what the teacher picked or of what the class got wrong."""

from collections.abc import Sequence

from playproof.core.errors import InputError
from playproof.core.page import Boxes
from playproof.grownups.classes.classroom import Classroom
from playproof.grownups.classes.results import Results
from playproof.grownups.classes.work import Work
from playproof.homework.assignment import MOST_PARTS, Homework, Part
from playproof.homework.sheet import Row, Sheet, parts_with
from playproof.learning.sharing.lists import MAX_NAME

MOST_RETRIED = 15
"""More would make the second homework as long as the first."""


def new_work(
    key: str,
    room: Classroom,
    boxes: Boxes,
    title: str,
    day: int,
    parts: Sequence[Part],
    sheet: Sheet,
) -> Work:
    if len(parts) > MOST_PARTS:
        raise InputError(f"一份作业最多选 {MOST_PARTS} 项。请分成几次布置。")
    title = title[:MAX_NAME].strip()
    try:
        return Work.of(Homework(key, title, day, boxes.public_key(room.key), (*parts,)), sheet)
    except ValueError as error:
        raise InputError(f"这份作业没能布置：{error}。") from error


def rows_to_retry(results: Results) -> list[Row]:
    worst = {each.row for each in results.most_missed()[:MOST_RETRIED]}
    return [row for row in results.work.sheet.rows if row in worst]


def work_of_mistakes(key: str, results: Results, boxes: Boxes, day: int) -> Work:
    old, rows = results.work, rows_to_retry(results)
    places = list(dict.fromkeys(row.part for row in rows))
    sheet = Sheet(
        tuple(old.sheet.parts[place] for place in places),
        tuple(row._replace(part=places.index(row.part)) for row in rows),
    )
    title = f"错题再练：{old.title.removeprefix('错题再练：')}"
    return new_work(key, results.room, boxes, title, day, parts_with(old.homework, rows), sheet)
