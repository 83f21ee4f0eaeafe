"""Words, from their pieces."""

import re
from collections.abc import Iterator, Sequence

from playproof.grownups.files.entries import glosses
from playproof.grownups.files.roles.shapes import shape_of
from playproof.grownups.files.values import HAN, Piece

Entry = tuple[dict[str, str], list[Piece]]
"""Its cells, and the pieces that they came from."""
_LINE_OF_WORDS = 6
"""A list that is one line of so many English words is no phrase."""


def _divided(pieces: Sequence[Piece]) -> dict[Piece, list[str]]:
    """Unless most lines hold several entries, only a plain case is divided."""
    lines = [e for e in pieces if e.role == "word" and not e.likeness.startswith("column")]
    found = {each: glosses.entries_in(each.text) for each in lines}
    if (
        len(pieces) == len(lines) == len(found[lines[0]] if lines else ()) == 1
        and shape_of(lines[0].text) == "english"
        and len(words := lines[0].text.split()) >= _LINE_OF_WORDS
    ):
        return {lines[0]: words}
    several = {piece: parts for piece, parts in found.items() if parts[1:]}
    examples = sum(parts[1][0].isupper() and parts[1].count(" ") > 2 for parts in several.values())
    is_usual = 4 * len(several) >= len(found) and 2 * examples < len(several)
    return {piece: parts for piece, parts in several.items() if is_usual or _are_plain(parts)}


def _are_plain(parts: Sequence[str]) -> bool:
    """Whether each is one word, or each is one word and a meaning."""
    plain = ("[A-Za-z'-]+", f"[a-z]{{3,}} [{HAN}]+")
    return any(all(re.fullmatch(pattern, each) for each in parts) for pattern in plain)


def _side_by_side(cells: dict[str, str]) -> list[dict[str, str]]:
    """A line of words, above a line with a meaning for each."""
    words, meanings = (cells.get(each, "").split() for each in ("word", "meaning"))
    if not len(words) == len(meanings) > 2:
        return [cells]
    return [cells | {"word": a, "meaning": b} for a, b in zip(words, meanings, strict=True)]


def entries(pieces: Sequence[Piece]) -> Iterator[Entry]:
    divided, heading, sheet = _divided(pieces), "", ""
    made: list[Entry] = []
    for piece in pieces:
        role, (cells, sources) = piece.role, made[-1] if made else ({}, [])
        is_in_its_row = bool(sources) and sources[-1].number == piece.number
        is_a_line = not piece.likeness.startswith("column")
        if role == "heading":
            sheet = piece.text if piece.likeness == "sheet" else sheet
            heading = sheet or piece.text if piece.likeness.startswith("above") else piece.text
        elif role == "word":
            for text in divided.get(piece, [piece.text]):
                word, meaning = glosses.split(text)
                if not made or "word" in cells or not (is_in_its_row or is_a_line):
                    made.append(
                        (
                            {"category": heading}
                            | ({"category": cells["category"]} if is_in_its_row else {}),
                            [],
                        )
                    )
                cells, sources = made[-1]
                cells["word"] = word
                cells.update(
                    {"picture" if shape_of(meaning) == "emoji" else "meaning": meaning}
                    if meaning
                    else {}
                )
                sources.append(piece)
        elif role in ("meaning", "picture", "category"):
            text = glosses.meaning_in(piece.text) if role == "meaning" else piece.text
            is_next = (
                role == "meaning"
                and "meaning" in cells
                and "word" in cells
                and (is_a_line or sources[0].role == "meaning")
            )
            if not made or is_next or not (is_in_its_row or is_a_line):
                made.append(({"category": heading}, []))
            cells, sources = made[-1]
            cells[role] = text if role == "category" else cells.get(role) or text
            sources.append(piece)
    for cells, sources in (each for each in made if each[0].keys() - {"category"}):
        is_below = sources[-1].likeness == "alone"
        yield from ((each, sources) for each in (_side_by_side(cells) if is_below else [cells]))
