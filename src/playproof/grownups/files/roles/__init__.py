"""Each line or column gets its role, once. A teacher's corrections come before the evidence."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from playproof.grownups.files.roles import bylines, columns, verses, words
from playproof.grownups.files.roles.labels import role_named
from playproof.grownups.files.roles.metre import verse_score
from playproof.grownups.files.roles.shapes import UNIT, is_pinyin, shape_of, unnumbered
from playproof.grownups.files.values import RUN, Kind, Knowledge, Line, Piece

CHOICES: Mapping[Kind, Sequence[str]] = {
    "words": ("word", "meaning", "category", "picture", "phonetics", "speech", "heading", "note"),
    "poems": (
        *("title", "author", "dynasty", "part", "text", "poem", "pinyin", "rendering"),
        *("answer", "distractors", "note"),
    ),
}
_SAMPLE = 300
_TITLES = "(?:《[^》]{1,30}》[、， ]*){1,50}$"
_BREAK = re.compile(f"\n|(?<=[。！？]) ?(?=——|--)|(?<=》)[、， ]*(?={_TITLES})")


def familiarity(text: str, known: Knowledge) -> float:
    """Common characters speak for a text, known words more so, and rare characters against."""
    runs = RUN.findall(known.simplified(text))
    common = sum(
        b"\xb0" <= each.encode("gb2312", "replace") < b"\xd8" for run in runs for each in run
    )
    named = sum(
        len(run) for run in runs if run in known.words or run in known.verses or role_named(run)
    )
    return (
        2 * common + 2 * named - sum(not each.isascii() for each in text) - 3 * text.count("\ufffd")
    )


def kind_of(lines: Sequence[Line], known: Knowledge) -> Kind:
    for header, _ in columns.blocks(lines[:_SAMPLE]):
        roles = set(map(role_named, header.cells if header else ()))
        if roles & {"word", "author", "distractors"}:
            return "words" if "word" in roles else "poems"
    english = verse = 0
    for line in lines[:: len(lines) // _SAMPLE + 1]:
        cells = [unnumbered(cell[:300]) for cell in line.cells if not is_pinyin(cell)]
        is_verse = any(verse_score(known.simplified(each), known) > 3 for each in cells)
        is_english = any(
            shape_of(each) in ("english", "glossed") or each[-2:].encode().isalpha()
            for each in cells
        )
        english, verse = english + (is_english and not is_verse), verse + is_verse
    return "words" if english > verse else "poems"


def _exploded(lines: Sequence[Line]) -> list[Line]:
    """Outside a table, the lines of a cell are lines like any other."""
    return [
        line._replace(cells=(text,)) if _BREAK.search(line.text) else line
        for line in lines
        for cell in (line.cells if "\n" in line.text else [line.text])
        for text in filter(None, _BREAK.split(cell))
    ]


def _regrouped(lines: Sequence[Line]) -> Sequence[Line]:
    """Words with no header may stand in a column for each topic, or be lined up with tabs."""
    top, *rows = lines
    tops = [n for n, cell in enumerate(top.cells) if cell]
    is_topic = all(shape_of(top.at(n)) == "chinese" or UNIT.match(top.at(n)) for n in tops)
    if (
        tops[1:]
        and rows
        and is_topic
        and all(shape_of(rows[0].at(n)) in ("english", "glossed") for n in tops)
    ):
        return [
            line._replace(cells=(text,), look="heading" if line is top else "")
            for start, end in zip(tops, [*tops[1:], None], strict=True)
            for line in lines
            if (text := " ".join(line.cells[start:end]).strip())
        ]
    tight = [line._replace(cells=tuple(filter(None, line.cells))) for line in lines]
    return (
        tight if all(len(line.cells) <= 2 and line.delimiter == "\t" for line in tight) else lines
    )


def _block(
    kind: Kind, header: Line | None, lines: Sequence[Line], known: Knowledge
) -> Iterator[Piece]:
    in_lines = (words if kind == "words" else verses).pieces_of
    lines = _regrouped(lines) if kind == "words" and lines and not header else lines
    if not (header.cells[1:] if header else columns.is_table(kind, lines)):
        yield from in_lines(_exploded(lines), known)
        return
    if header and header.delimiter == " ":
        lines = [line._replace(cells=tuple(line.text.split(" ")), delimiter=" ") for line in lines]
    is_real = not any(line.delimiter for line in lines)
    rows = [line for line in lines if line.cells[1:] or not line.cells[0]]
    roles = columns.columns_of(kind, header, rows or lines, known)
    # A line of one cell may be a heading, or a row that was typed in another way.
    loose = (
        {each.number: each for each in words.pieces_of(lines, known)}
        if kind == "words" and len(rows) < len(lines)
        else {}
    )
    for line in lines:
        piece = None if line.cells[1:] else loose.get(line.number)
        if piece and (piece.role != "word" or not is_real or roles[0].role != "word"):
            yield piece
        elif (
            kind == "poems"
            and not line.cells[1:]
            and (
                not header
                or roles[0].role not in ("title", "text")
                or bylines.whole_poem(line.text, known)
            )
        ):
            yield from verses.pieces_of([line], known)
        else:
            yield from columns.pieces_of(line, roles)


def assign(kind: Kind, lines: Sequence[Line], known: Knowledge) -> list[Piece]:
    pieces: list[Piece] = []
    for sheet, group in groupby(lines, lambda line: line.sheet):
        own = list(group)
        pieces += [Piece(own[0].number, sheet, "heading", "sheet")] if sheet else []
        (_, above), *tables = columns.blocks(own)
        if tables and len(above) < 4 and all(len(line.text) < 100 for line in above):
            for line in above:
                is_heading = line is above[0] or (line is above[-1] and len(tables) > 1)
                role = "heading" if is_heading else "note"
                pieces.append(Piece(line.number, line.text, role, f"above {role}"))
        else:
            tables.insert(0, (None, above))
        for header, body in tables:
            pieces += _block(kind, header, body, known)
    return pieces


def corrected(pieces: Sequence[Piece], corrections: Mapping[str, str]) -> list[Piece]:
    """A correction is for a likeness, or for a likeness in one line, as `LIKENESS@NUMBER`."""

    def of(piece: Piece) -> Piece:
        role = corrections.get(f"{piece.likeness}@{piece.number}") or corrections.get(
            piece.likeness
        )
        return piece._replace(role=role, rival="") if role else piece

    return list(map(of, pieces) if corrections else pieces)
