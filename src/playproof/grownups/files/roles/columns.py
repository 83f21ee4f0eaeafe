"""Which row is a header, whether the rows make a table, and each column's role."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from playproof.grownups.files.roles.bylines import is_poet
from playproof.grownups.files.roles.labels import role_named
from playproof.grownups.files.roles.shapes import DYNASTY, UNIT, is_pinyin, shape_of, unnumbered
from playproof.grownups.files.values import COLUMNS, RUN, Kind, Knowledge, Line, Piece

_SAMPLE, _TOP = 200, 20
_OWN = {
    "words": {*COLUMNS["words"], "phonetics", "speech"},
    "poems": {*COLUMNS["poems"], "dynasty", "pinyin"},
}
_PLAIN_HEADERS = ("word", "words", "单词", "text", "正文")


class Column(NamedTuple):
    role: str
    label: str = ""
    rival: str = ""


def as_header(line: Line, below: Sequence[Line], *, is_first: bool) -> Line | None:
    """`word` and `English` may be words to learn, so one name alone proves little."""
    if len(line.text) > 300:
        return None
    if len(line.cells) == 1 and len(names := line.text.split(" ")) > 1:
        if not all(map(role_named, names)):
            return None
        line = line._replace(cells=tuple(names), delimiter=" ")
    roles = [role_named(cell) for cell in line.cells if cell]
    named, cells = set(filter(None, roles)), [*filter(None, line.cells)]
    if len(named) > 1:
        # A word and its meaning can both be labels, as in `term,学期`.
        is_a_pair = [*map(shape_of, cells)] == ["english", "chinese"] and "meaning" not in named
        is_mostly_named = (
            2 * roles.count(None) <= len(roles) or len(named) > 2 or named == {"word", "meaning"}
        )
        return (
            line if is_mostly_named and not is_a_pair and (is_first or None not in roles) else None
        )
    if not (is_first and named & {"word", "text"}) or any(map(str.isdecimal, cells)):
        return None
    if len(cells) == 1:
        return (
            line if cells[0].casefold() in _PLAIN_HEADERS or cells[0] in ("英文", "英语") else None
        )
    is_over_words = any(shape_of(each.at(0)) != shape_of(cells[0]) for each in below)
    return line if is_over_words and roles.count(None) == len(roles) - 1 else None


def blocks(lines: Sequence[Line]) -> Iterator[tuple[Line | None, Sequence[Line]]]:
    """Each header with the lines under it. Those above the first have none."""
    header, start, has_begun = None, 0, False
    for at, line in enumerate(lines):
        is_first = at < _TOP and not (header or has_begun)
        may_head = line.cells[1:] and (role_named(line.cells[0]) or not line.cells[0])
        if (is_first or may_head) and (
            found := as_header(line, lines[at + 1 : at + 3], is_first=is_first)
        ):
            yield header, lines[start:at]
            header, start = found, at + 1
        has_begun |= unnumbered(line.text)[:1].islower()
    yield header, lines[start:]


def is_table(kind: Kind, lines: Sequence[Line]) -> bool:
    """Of lines without a header. In typed text, a comma may be only a comma."""
    rows = [line for line in lines[:_SAMPLE] if line.cells[1:]]
    if (
        2 * len(rows) < len(lines[:_SAMPLE])
        or not rows
        or (rows[0].delimiter in ("，", "；", " ") and kind == "poems")
    ):
        return False
    is_typed = rows[0].delimiter not in ("", "\t")
    if kind == "poems":
        return 3 * sum(_has_a_poem(row.cells, is_typed=is_typed) for row in rows) >= 2 * len(rows)
    heads = [cell for row in rows for cell in row.cells[:2]]
    if not is_typed or any(shape_of(e) == "glossed" or re.search("[:：]", e) for e in heads):
        return not is_typed
    has_gaps = any(not all(row.cells) for row in rows)
    if (
        3 * sum(_names(*row.cells[:2]) and not row.cells[4:] for row in rows) >= len(rows)
        or has_gaps
    ):
        return True
    if all(shape_of(cell) == "english" for row in rows for cell in row.cells[:50]):
        return False
    is_wide = 2 * sum(len(row.cells) > 2 for row in rows) >= len(rows) > 1
    return is_wide or (len(rows) > 2 and _repeats([row.cells[1] for row in rows]))


def _has_a_poem(cells: Sequence[str], *, is_typed: bool) -> bool:
    """In one cell, beside a short one. A typed comma may have cut it in the middle."""
    poem = max(cells, key=len)
    if sum(cell.count("\n") > 1 for cell in cells) > 1:
        return False
    is_cut = is_typed and "。" in poem and "，" not in poem
    return bool(RUN.findall(poem)[1:]) and not is_cut and min(len(e) for e in cells if e) < 12


def _repeats(cells: Sequence[str]) -> bool:
    return 3 * len(set(cells)) <= 2 * len(cells) or all(map(UNIT.match, cells))


def _names(word: str, picture: str) -> bool:
    """`red-apple` is a picture of `apple`, but `elephant` is none of `ant`."""
    wanted, parts = (set(re.findall("[a-z]+", each.casefold())) for each in (word, picture))
    return bool(wanted) and wanted <= parts


def _of_words(labels: Sequence[str], rows: Sequence[Line], known: Knowledge) -> list[Column]:
    values = [[row.at(n) for row in rows if row.at(n)] for n in range(len(labels))]
    shapes = [Counter(shape_of(unnumbered(cell)) for cell in cells) for cells in values]
    usual = [max(each, key=each.__getitem__, default="") for each in shapes]
    fits = {
        "word": ("english", "glossed", "sentence", ""),
        "meaning": ("chinese", "glossed", "english", "sentence", ""),
    }
    roles = [role_named(label) for label in labels]
    roles = [
        role
        if usual[n] in fits.get(role or "", usual)
        or (roles.count(role) == 1 and usual[n] != "number")
        else "note"
        for n, role in enumerate(roles)
    ]
    columns: list[Column] = []
    for n, (label, role, cells) in enumerate(zip(labels, roles, values, strict=True)):
        taken = {*roles, *(each.role for each in columns)}
        last = next((e.role for e in reversed(columns) if e.role in ("word", "meaning")), "")
        repeats = bool(cells) and (
            _repeats(cells) or all(e.casefold() in known.topics for e in cells)
        )
        has_rival = any(
            usual[m] == usual[n] and not _repeats(values[m]) for m in range(len(values)) if m != n
        )
        if role or not cells:
            role = role if role in _OWN["words"] else "note"
        elif usual[n] in ("phonetics", "speech"):
            role = usual[n]
        elif usual[n] == "emoji":
            role = "picture"
        elif usual[n] not in ("english", "glossed", "chinese") or (
            label and {"word", "meaning"} <= taken
        ):
            role = "note"
        elif repeats and (has_rival or usual[n] == "chinese" or "word" in taken):
            role = "note" if "category" in taken or label else "category"
        elif usual[n] == "chinese":
            is_wanted = "meaning" not in taken or (last == "word" and not label)
            role = (
                "meaning" if is_wanted else "note" if label or "category" in taken else "category"
            )
        elif "word" not in taken or (last == "meaning" and not label and "chinese" in usual[n:]):
            role = "word"
        elif label or "chinese" in usual:
            role = "note"
        elif 3 * sum(_names(row.at(0), row.at(n)) for row in rows) >= len(rows):
            role = "picture"
        else:
            role = "word" if values[n - 1] else "category"
        columns.append(Column(role or "note", label))
    return columns


def _of_poems(labels: Sequence[str], rows: Sequence[Line], known: Knowledge) -> list[Column]:
    roles = [role_named(label) for label in labels]
    roles = [role if role in (*_OWN["poems"], None) else "note" for role in roles]
    values = [[known.simplified(row.at(n)) for row in rows] for n in range(len(labels))]
    rivals: dict[int, str] = {}

    def share(n: int, flags: Iterator[object]) -> float:
        return sum(map(bool, flags)) / max(sum(map(bool, values[n])), 1)

    def give(role: str, merit: dict[int, float], least: float) -> bool:
        """To the column without a role that suits it best."""
        free = {n: worth for n, worth in merit.items() if not roles[n] and worth > least}
        if is_given := role not in roles and bool(free):
            roles[max(free, key=free.__getitem__)] = role
        return is_given

    every = range(len(labels))
    give("pinyin", {n: share(n, map(is_pinyin, values[n])) for n in every}, 0.5)
    give(
        "dynasty", {n: share(n, (re.fullmatch(DYNASTY, e) for e in values[n])) for n in every}, 0.6
    )
    verse = {
        n: share(
            n, (len(RUN.findall(e)) > 1 and "、" not in e and "的" not in e for e in values[n])
        )
        for n in every
    }
    give("text", {n: verse[n] + sum(map(len, values[n])) / 1e6 for n in every}, 0)
    give(
        "author",
        {
            n: share(n, (is_poet(e, known) for e in values[n]))
            + share(n, (e in known.authors for e in values[n]))
            - share(n, (e in known.titles for e in values[n]))
            for n in every
        },
        0.6,
    )
    han = {n: 1 - n / 100 for n in every if share(n, map(RUN.search, values[n])) > 0.5}
    if "text" in roles and not any(labels):
        texts = values[roles.index("text")]
        inside = {
            n: share(
                n,
                (
                    0 < len(e) < 10 and all(word in text for word in RUN.findall(e))
                    for e, text in zip(values[n], texts, strict=True)
                ),
            )
            for n in han
        }
        give("answer", {n: inside[n] for n in han if n > min(han)}, 0.7)
        give("distractors", {n: share(n, ("、" in e for e in values[n])) for n in han}, 0.5)
    titled = {n: share(n, (e in known.titles for e in values[n])) for n in han}
    give(
        "title", {n: han[n] + titled[n] - 2 * share(n, map(UNIT.match, values[n])) for n in han}, 0
    )
    if not any(labels) and give(
        "author", {n: han[n] for n in han if max(map(len, values[n])) < 9}, 0
    ):
        rivals[roles.index("author")] = "title"
    return [Column(roles[n] or "note", labels[n], rivals.get(n, "")) for n in every]


def _fitted(line: Line, columns: Sequence[Column]) -> tuple[Sequence[str], bool]:
    """With a cell that its own commas have cut in one piece again, and whether its end is clear."""
    roles, cells, mark = [each.role for each in columns], line.cells, line.delimiter
    role = next(
        (each for each in ("text", "word" if mark == " " else "meaning") if each in roles), ""
    )
    if (
        mark in ("", "\t", "|")
        or roles.count(role) != 1
        or not cells[(start := roles.index(role)) + 1 :]
    ):
        return cells, True
    rest, spare = cells[start:], max(len(cells) - len(roles), 0)
    ends = [n for n, cell in enumerate(rest, 1) if re.search("[。！？.!?][”’」]?$", cell)]
    if roles[start + 1 : start + 2] == ["answer"]:
        ends = ends or [n for n in range(1, len(rest)) if rest[n] in "".join(rest[:n])][:1]
    if role == "word":
        spare = (
            next((n for n, cell in enumerate(rest) if shape_of(cell) != "english"), len(rest)) - 1
        )
    elif role == "meaning":
        spare = min(spare, len([*takewhile(lambda e: shape_of(e) == "chinese", rest[1:])]))
    elif role == "text" and ends and roles[start + 1 :]:
        spare = (
            ends[-1 if roles[start + 1] == "answer" else 0] - 1
            if len(RUN.findall(rest[0])) < 2 or mark in "，；"
            else 0
        )
    spare = max(spare, 0)
    cells = (*cells[:start], mark.join(rest[: spare + 1]), *rest[spare + 1 :])
    is_clear = role != "text" or bool(ends) or not (spare and roles[start + 1 :])
    return (*cells[: len(roles) - 1], "、".join(cells[len(roles) - 1 :])), is_clear


def columns_of(
    kind: Kind, header: Line | None, rows: Sequence[Line], known: Knowledge
) -> list[Column]:
    sample = rows[:: len(rows) // _SAMPLE + 1]
    widths = sorted(len(row.cells) for row in sample) or [0]
    width = (
        widths[-1]
        if not sample or sample[0].delimiter in ("", "\t")
        else widths[len(widths) * 3 // 4]
    )
    labels = header.cells if header else [""] * width
    if header and not header.delimiter:
        labels = [*labels, *[""] * (width - len(labels))]
    return (_of_words if kind == "words" else _of_poems)(labels, sample, known)


def pieces_of(line: Line, columns: Sequence[Column]) -> Iterator[Piece]:
    cells, is_clear = _fitted(line, columns)
    for n, cell in enumerate(cells):
        role, label, rival = columns[n] if n < len(columns) else Column("note")
        rival = rival if is_clear or role != "text" else "note"
        if role == "picture" and not label and shape_of(cell) == "english":
            rival = "" if _names(cells[0], cell) else "word"
        if cell:
            yield Piece(line.number, cell, role, f"column {n + 1} {role} {label}".strip(), rival)
