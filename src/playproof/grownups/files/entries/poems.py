"""Poems, from their pieces."""

import re
from collections.abc import Iterator, Sequence

from playproof.grownups.files.entries.words import Entry
from playproof.grownups.files.roles import bylines, metre, verses
from playproof.grownups.files.roles.shapes import is_pinyin, unnumbered
from playproof.grownups.files.values import HAN, Knowledge, Piece

_WRAPPED = re.compile(f"([，。][^\n]{{16,60}}[{HAN}])\n")
"""A long line that was broken inside a verse."""
_BRACKETED = re.compile(f"(?<![。！？])[(（](?![一又或]作|[通同])([{HAN}]{{1,7}})[)）]")
_PAUSE = re.compile(f"(?<=[{HAN}]) ?[/／|]+ ?(?=[{HAN}])")


def _title(text: str, known: Knowledge) -> dict[str, str]:
    """With the author, if the line has one."""
    _, title, author = bylines.byline(unnumbered(text), known)
    cells = {"title": re.sub("^《([^《》]*)》", r"\1", title.strip())}
    return cells | ({"author": author} if author else {})


def _answers_in(line: str) -> list[str]:
    """Words in brackets are answers, and no asides, if the verse needs them for its metre."""
    found = _BRACKETED.findall(line)
    whole, without = (metre.metre_of(_BRACKETED.sub(each, line)) for each in (r"\1", ""))
    is_needed = (set(whole) <= {4, 5, 7} and len(set(whole)) == 1) or not (
        set(without) <= {5} or set(without) <= {7}
    )
    return found if is_needed else []


def _verse(line: str) -> str:
    """Without its asides, and without the strokes that mark pauses inside a verse."""
    line = re.sub(r"(?<=[。！？]) ?[|/] ?", "\n", metre.ASIDE.sub("", unnumbered(line)))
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
            "\n" in piece.text and metre.verse_score(known.simplified(_verse(line)), known) < -2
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
        if piece.likeness.startswith("source") and role == "title":
            named = bylines.is_poet(known.simplified(text := piece.text.lstrip("—- ")), known)
            cells |= {"author": bylines.poet_in(text, known)} if named else _title(text, known)
            sources.append(piece)
            continue
        is_above_title = following and following.role == "title" and ("text" in cells or not made)
        if role == "author" and is_a_line and (is_above_title or "author" in cells):
            standing = bylines.poet_in(piece.text, known)
            continue
        # A line that names its source ends a poem, and a numbered line of verse is one of a list.
        is_apart = (
            role == "text"
            and "text" in cells
            and (sources[-1].role == "title" or unnumbered(piece.text) != piece.text)
        )
        if (
            role == "title"
            and is_a_line
            and "text" not in cells
            and cells.get("title") == piece.text
        ):
            continue  # A heading is said again.
        if role == "part" and made and re.search(r"[^\W之]", piece.text):
            title = re.sub(
                "[一二两三四五六七八九十]+首$|（[其第]?[一二三四五六七八九十]+首?）$",
                "",
                cells.get("title") or cells.get("author", ""),
            )
            part = re.sub(r"\W|之", "", piece.text)
            if "text" in cells:
                made.append(({key: cells[key] for key in cells.keys() & {"author"}}, []))
            made[-1][0]["title"] = f"{title}（{'其' * (part[0] not in '其第')}{part}）"
        elif not made or ((role == "title" or is_apart) if is_a_line else not is_in_its_row):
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
            text = piece.text
            if role == "text" and (answers := _answers_in(text)):
                cells["answer"] = "、".join(filter(None, (cells.get("answer"), *answers)))
                text = _BRACKETED.sub("__", text)
            text = _verse(text) if role == "text" else text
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
