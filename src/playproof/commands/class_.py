"""`playproof class`. What it says of a class is for a teacher, so it is in Chinese."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from playproof.catalog import LEARNING
from playproof.check.reports.wording import printable
from playproof.commands.output import AsJson, print_json
from playproof.core.errors import InputError
from playproof.core.versions import NewerError
from playproof.grownups.backup import file as backup
from playproof.grownups.classes import inbox
from playproof.grownups.classes.inbox import Inbox, Log, Note, UnfetchedError
from playproof.grownups.classes.register import Register, with_classes
from playproof.grownups.classes.results import Results, Score, duration, in_words
from playproof.grownups.classes.work import Try
from playproof.grownups.report.findings import date_of
from playproof.homework.offer import offer_of
from playproof.homework.sheet import HELPED, RIGHT, STUDIED, UNHEARD
from playproof.homework.sodium import SodiumBoxes
from playproof.learning.storage.store import Saves, Store

_RESULTS = {RIGHT: "right", STUDIED: "studied", HELPED: "helped", UNHEARD: "unheard"}


def _open(files: Sequence[Path]) -> tuple[Register, list[Log]]:
    saves: Saves = {}
    logs, has_backup = [], False
    for file in files:
        try:
            with file.open("rb") as stream:
                data = stream.read(backup.MAX_BYTES + 1)
            if b'"playproof"' in data[:100].replace(b"\0", b""):
                saves, has_backup = with_classes(saves, backup.loads(data).saves), True
            elif len(data) > inbox.MAX_BYTES:
                raise InputError(f"聊天记录最大 {inbox.MAX_BYTES // 10**6} MB，请分成几个文件。")
            else:
                logs.append(inbox.log_in(str(file), data))
        except OSError as error:
            raise InputError(f"cannot read {file}: {error.strerror}") from error
        except (InputError, NewerError) as error:
            cause = backup.NEWER if isinstance(error, NewerError) else error
            raise InputError(f"{file}: {cause}") from error
    if not has_backup:
        raise InputError(
            "receipts open only with the class's key: add the backup from the grown-ups' page, "
            "as in `playproof class backup.json chat.txt`"
        )
    if not (register := Register(Store.of(saves))).classrooms():
        raise InputError("the backup has no class; download it where the class was made")
    return register, logs


def _on_disk(path: str) -> str:
    return next(offer_of(game) for game in LEARNING if f"/{game}/" in path).on_disk(path)


def _read(register: Register, logs: Sequence[Log]) -> tuple[list[Note], list[Results]]:
    texts: dict[str, str] = {}
    while True:
        reader = Inbox(register, SodiumBoxes(), texts)
        try:
            notes = reader.read(logs)
            break
        except UnfetchedError as lacking:
            texts |= {path: _on_disk(path) for path in lacking.paths}
    return notes, [
        Results(room, work)
        for room in register.classrooms()
        for key in register.days(room)
        if (key in reader.works or not logs) and (work := register.work(room, key))
    ]


def _as_data(results: Results) -> dict[str, object]:
    work = results.work

    def tried(number: int, each: Try) -> dict[str, object]:
        answers = [
            {"result": _RESULTS.get(mark, "wrong"), "chosen": row.mistaken_for(mark)}
            for row, mark in zip(work.sheet.rows, each.marks, strict=True)
        ]
        facts = {"try": number, "signed": each.signed, "day": str(date_of(each.day))}
        return {**facts, "seconds": each.seconds, **Score.of([each])._asdict(), "answers": answers}

    return {
        "class": results.room.name,
        "id": work.id,
        "title": work.title,
        "day": str(date_of(work.day)),
        "items": [
            {"game": e.row.game, "id": e.row.id, "name": e.row.name, "asked": e.asked}
            | {"missed": len(e.missed), "helped": e.helped, "unheard": e.unheard}
            | {"mistaken_for": dict(e.mistaken)}
            for e in results.items()
        ],
        "pupils": [
            {**pupil.entry._asdict(), "tries": [tried(*e) for e in results.numbered(pupil)]}
            for pupil in results.tries
        ],
        "unknown": [tried(each.attempt, each) for each in results.strays],
    }


def _lines(results: Results) -> list[str]:
    work, lines = results.work, []
    lines.append(f"{results.room.name}  {date_of(work.day)}  {work.title}")
    lines.append(f"已交 {len(results.firsts)}/{len(results.tries)}，全班正确率 {results.score}")
    if results.missing:
        lines.append(f"未交：{'、'.join(each.label for each in results.missing)}")
    if results.strays:
        lines.append(f"对不上名单：{'、'.join(each.signed for each in results.strays)}")
    if troubles := [each for each in results.most_missed() if each.missed]:
        lines.append("错得最多的：")
    for each in troubles:
        chosen = "、".join(f"{name}（{times} 人）" for name, times in each.mistaken)
        lines.append(f"  {each.row.name}  {len(each.missed)} 人错{chosen and '，错成了 '}{chosen}")
    lines += ["每个学生："] if results.firsts else []
    for pupil in results.firsts:
        for number, one in results.numbered(pupil):
            marks = zip(work.sheet.rows, one.marks, strict=True)
            faults = (
                f"{row.name}（{in_words(row, mark)}）" for row, mark in marks if mark != RIGHT
            )
            name, score = pupil.label + f"（第 {number} 次）" * (number > 1), Score.of([one])
            facts = f"{score.right}/{score.asked}  {duration(one.seconds)}"
            lines.append(f"  {name}  {facts}  {'、'.join(faults) or '全对'}")
    return [*lines, ""]


def class_(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...", help="The teacher's backup and any chat logs, in any order."
        ),
    ],
    as_json: AsJson = False,
) -> None:
    """Read a class's homework receipts from chat logs."""
    register, logs = _open(files)
    notes, found = _read(register, logs)
    problems = [each for each in notes if each.is_problem]
    if as_json:
        reported = [
            {"file": e.log.name, "line": e.line or None, "kind": e.fate, "text": e.text}
            for e in problems
        ]
        print_json({"homeworks": list(map(_as_data, found)), "problems": reported})
    else:
        lines = [line for results in found for line in _lines(results)]
        lines += [f"{each.place}：{each.text}" for each in problems]
        lines.append(inbox.summary(notes) if logs else f"备份里有 {len(found)} 份作业。")
        print("\n".join(map(printable, lines)))
    if problems:
        raise typer.Exit(1)
