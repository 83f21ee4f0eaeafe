"""Poems, from their pieces."""

import re
from collections.abc import Iterator, Sequence

from playproof.grownups.files.entries.words import Entry
from playproof.grownups.files.roles import bylines, verses
from playproof.grownups.files.roles.shapes import is_pinyin, unnumbered
from playproof.grownups.files.values import HAN, Knowledge, Piece

_WRAPPED = re.compile(f"([，。][^\n]{{16,}}[{HAN}])\n")
"""A long line that was broken inside a verse."""
_PAUSE = re.compile(f"(?<=[{HAN}]) ?[/／|]+ ?(?=[{HAN}])")


def _title(text: str, known: Knowledge) -> dict[str, str]:
    """With the author, if the line has one."""
    _, title, author = bylines.byline(unnumbered(text), known)
    cells = {"title": re.sub("^《([^《》]*)》", r"\1", title.strip())}
    return cells | ({"author": author} if author else {})


def _verse(line: str) -> str:
    """Without its asides, and without the strokes that mark pauses inside a verse."""
    line = re.sub(r"(?<=[。！？]) ?[|/] ?", "\n", verses.ASIDE.sub("", line))
    feet = [len(each) for each in re.findall(f"[{HAN}]+", line)]
    return (_PAUSE.sub("", line) if feet and min(feet) < 4 else line).strip()


def _read_cell(piece: Piece, known: Knowledge) -> Iterator[Piece]:
    """A poem's own cell or line may also hold its pinyin, and its commentary after it."""
    lines = [
        part for line in piece.text.split("\n") for part in verses.LABEL_WITHIN.split(line) if part
    ]
    for n, line in enumerate(lines):
        field = verses.field_of(known.simplified(line)) if lines[1:] else None
        if field and field[0] in ("note", "rendering"):
            yield piece._replace(text="".join(lines[n:]), role="note")
            return
        is_prose = (
            "\n" in piece.text and verses.verse_score(known.simplified(_verse(line)), known) < -2
        )
        yield piece._replace(
            text=line,
            role="pinyin" if is_pinyin(line) else "text",
            rival=piece.rival
            or (
                "rendering"
                if is_prose and piece.likeness.startswith("column") and not is_pinyin(line)
                else ""
            ),
        )


def _parted(piece: Piece, known: Knowledge) -> Iterator[Piece]:
    text = unnumbered(piece.text)
    if piece.role == "poem" and (at := bylines.whole_poem(text, known)):
        head, rest = text[:at], text[at:]
        yield piece._replace(text=re.sub("[\t,，;；:：]+", " ", head).strip(), role="title")
        ending = re.fullmatch("(.*[。！？.])[\t,，;； ]+([^。！？]*)", rest)
        cells = [ending[1], *re.split("[\t,，;； ]", ending[2], maxsplit=1)] if ending else [rest]
        yield from (
            piece._replace(text=e, role=r)
            for e, r in zip(cells, ("text", "answer", "distractors"), strict=False)
        )
    elif piece.role in ("text", "poem"):
        yield from _read_cell(piece, known)
    else:
        yield piece


def entries(pieces: Sequence[Piece], known: Knowledge, left_out: list[Piece]) -> list[Entry]:
    """A title with no verse under it is a heading, unless the bank has it or no title has verse."""
    made: list[Entry] = []
    standing = ""
    """An author whose name heads the poems below it."""
    every = [part for piece in pieces for part in _parted(piece, known)]
    for piece, following in zip(every, [*every[1:], None], strict=False):
        role, (cells, sources) = piece.role, made[-1] if made else ({}, [])
        is_a_line = not piece.likeness.startswith("column")
        is_in_its_row = bool(sources) and sources[-1].number == piece.number
        if role in ("note", "rendering", "heading"):
            left_out.append(piece)
            continue
        if (role in ("dynasty", "pinyin") and not cells.get("title")) or not piece.text:
            continue
        if (
            role == "author"
            and is_a_line
            and following
            and following.role == "title"
            and ("text" in cells or "author" in cells or not made)
        ):
            standing = bylines.poet_in(piece.text, known)
            continue
        if role == "part" and made:
            title = re.sub(
                "[一二两三四五六七八九十]+首$|（[其第]?[一二三四五六七八九十]+首?）$",
                "",
                cells.get("title") or cells.get("author", ""),
            )
            part = re.sub(r"\W|之", "", piece.text)
            if "text" in cells:
                made.append(({key: cells[key] for key in cells.keys() & {"author"}}, []))
            made[-1][0]["title"] = f"{title}（{'其' * (part[0] not in '其第')}{part}）"
        elif not made or (role == "title" if is_a_line else not is_in_its_row):
            made.append(({"standing": standing}, []))
        cells, sources = made[-1]
        sources.append(piece)
        if role == "title":
            cells.update(
                _title(piece.text, known) if is_a_line else {"title": unnumbered(piece.text)}
            )
        elif role == "author":
            cells["author"] = bylines.poet_in(piece.text, known)
        elif role in ("text", "pinyin", "answer", "distractors"):
            text = _verse(piece.text) if role == "text" else piece.text
            cells[role] = ("\n" if role in ("text", "pinyin") else "、").join(
                filter(None, (cells.get(role), text))
            )
    written = {cells.get("title") for cells, _ in made if "text" in cells}
    kept = []
    for cells, sources in made:
        cells.setdefault("author", cells.pop("standing", ""))
        cells.pop("standing", None)
        if "text" in cells:
            cells["text"] = _WRAPPED.sub(r"\1", cells["text"])
        title = cells.get("title", "")
        is_wanted = known.simplified(title.strip("《》")) in known.titles and title not in written
        if (
            "text" in cells
            or is_wanted
            or not written
            or (cells["author"] and title not in written)
            or sources[0].likeness.startswith("column")
        ):
            kept.append((cells, sources))
        else:
            left_out += [each._replace(role="heading") for each in sources]
    return kept
