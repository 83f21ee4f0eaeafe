"""Rows of words or poems, built from roles alone."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from playproof.core.errors import InputError
from playproof.grownups.files import remarks
from playproof.grownups.files.entries import poems, words
from playproof.grownups.files.remarks import ROLES, Remark, cited
from playproof.grownups.files.roles.shapes import unnumbered
from playproof.grownups.files.values import Kind, Knowledge, Piece, Row, Sheet
from playproof.learning.sharing.lists import MAX_ROWS


def _told(left_out: Sequence[Piece], used: set[int]) -> Iterator[Remark]:
    """One remark for the unused columns, and one for each run of lines."""
    names, lines = dict[str, None](), []
    for piece in left_out:
        match piece.likeness.split(" ", 3):
            case ["column", place, role, *label] if piece.number in used and role != "text":
                names[label[0] if label else f"第 {place} 列"] = None
            case _:
                lines.append(piece)
    if names:
        yield Remark(None, remarks.UNUSED.format(cited(names)))
    for _, group in groupby(enumerate(lines), lambda each: each[1].number - each[0]):
        first, *others = (piece for _, piece in group)
        extent = remarks.UNTIL.format(others[-1].number) if others else ""
        yield Remark(
            first.number, remarks.LEFT_OUT.format(cited([first.text]), extent, ROLES[first.role])
        )


def _doubts(number: int, cells: dict[str, str], pieces: Sequence[Piece]) -> Iterator[Remark]:
    for piece in [each for each in pieces if each.rival][:3]:
        doubt = remarks.DOUBT.format(cited([piece.text]), ROLES[piece.role], ROLES[piece.rival])
        yield Remark(number, doubt, is_problem=True)
    if any("\ufffd" in cell for cell in cells.values()):
        yield Remark(number, remarks.GARBLED, is_problem=True)


def sheet_of(
    kind: Kind, pieces: Sequence[Piece], known: Knowledge, said: Sequence[Remark]
) -> Sheet:
    """`said` is what was noticed as the file was opened."""
    title, left_out = "", [e for e in pieces if kind == "words" and e.role == "note"]
    if kind == "words":
        headings = [n for n, each in enumerate(pieces) if each.role == "heading"]
        if (
            headings[:1] == [0]
            and headings[1:2] in ([], [1])
            and pieces[0].likeness not in ("sheet", "label")
        ):
            title, pieces = pieces[0].text, pieces[1:]
        entries = list(words.entries(pieces))
    else:
        entries = poems.entries(pieces, known, left_out)
        left_out = sorted(each for each in left_out if each.likeness != "sheet")
        if left_out and left_out[0].number == pieces[0].number and left_out[0].role == "heading":
            title = unnumbered(left_out.pop(0).text)
    if len(entries) > MAX_ROWS:
        raise InputError(remarks.TOO_LONG)
    numbers = [sources[0].number for _, sources in entries]
    if len(set(numbers)) < len(numbers):
        numbers = list(range(1, len(numbers) + 1))
    rows = [Row(number, cells) for number, (cells, _) in zip(numbers, entries, strict=True)]
    row_of = {
        piece.number: row.number
        for row, (_, own) in zip(rows, entries, strict=True)
        for piece in own
    }
    # A line that was left out in doubt may belong to the entry above it.
    strays: dict[int, list[Piece]] = {}
    last = rows[0].number if rows else 0
    for piece in pieces:
        if piece.rival and piece.number not in row_of:
            strays.setdefault(last, []).append(piece)
        last = row_of.get(piece.number, last)
    told = [*said, *_told(left_out, set(row_of))]
    if any(
        line != row
        for line, row in zip((own[0].number for _, own in entries), numbers, strict=True)
    ):
        told = [
            each._replace(row=row_of[each.row])
            if each.row in row_of
            else Remark(None, remarks.WAS_ROW.format(each.row, each.text))
            if each.row
            else each
            for each in told
        ]
        told.append(Remark(None, remarks.RENUMBERED))
    for row, (cells, own) in zip(rows, entries, strict=True):
        told += _doubts(row.number, cells, [*own, *strays.get(row.number, ())])
    return Sheet(kind, " ".join(title.split()), rows, sorted(told, key=lambda each: each.row or 0))
