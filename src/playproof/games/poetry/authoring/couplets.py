"""A poem's text, however it was punctuated, as clauses and as couplets."""

import re
from collections.abc import Iterator, Sequence

from playproof.grownups.files.values import HAN, RUN

Couplet = tuple[str, str]
"""The second line is empty where a clause stands alone."""

_CLOSERS = "”’」』）"
_CLAUSE = re.compile(f"[^，。！？；：]+[，。！？；：]*[{_CLOSERS}]*")
_ENDS_CLAUSE = re.compile(f"[，。！？；：、][{_CLOSERS}]*$")
_ENDS_SENTENCE = re.compile(f"[。！？；][{_CLOSERS}]*$")
_NARROW_STOP = re.compile(f"(?<=[{HAN}_]) ?([,.!?;:．｡])")
_WIDE = str.maketrans(",.!?;:．｡{}", "，。！？；：。。｛｝")
_BREAK = re.compile(f"\n|(?<=[{HAN}，。！？；])[ /|]+(?=[{HAN}])")
_FOOTNOTE = re.compile(r"[①-⑳⑴-⒇]|\[\d{1,2}\]")
_METRES = {20: 5, 40: 5, 28: 7, 56: 7}
"""A quatrain or an eight-line poem typed without a break: its length, and that of a verse."""


def bare(text: str) -> str:
    return "".join(RUN.findall(text))


def clauses_of(text: str) -> list[str]:
    """Each ends in a full-width stop, which is supplied where a space or a line end stood."""
    text = _NARROW_STOP.sub(lambda stop: stop[1].translate(_WIDE), _FOOTNOTE.sub("", text))
    # A question marks its blanks with braces.
    text = text.replace("{", "｛").replace("}", "｝")
    if len(text) in _METRES and RUN.fullmatch(text):
        text = "\n".join(re.findall("." * _METRES[len(text)], text))
    found = [each.strip() for part in _BREAK.split(text) for each in _CLAUSE.findall(part)]
    clauses: list[str] = []
    is_open = False
    found = list(filter(None, found))
    for place, clause in enumerate(found, 1):
        if not _ENDS_CLAUSE.search(clause):
            clause += "。" if is_open or place == len(found) else "，"
        is_open = not _ENDS_SENTENCE.search(clause)
        clauses.append(clause)
    return clauses


def _sentences(clauses: Sequence[str]) -> list[list[str]]:
    """One of a single clause joins a short neighbour."""
    sentences: list[list[str]] = [[]]
    for clause in clauses:
        sentences[-1].append(clause)
        if _ENDS_SENTENCE.search(clause) and len(sentences[-1]) > 1:
            sentences.append([])
    if len(sentences) > 1 and len(sentences[-1]) == 1:
        sentences[-2:] = [sentences[-2] + sentences[-1]]
    return list(filter(None, sentences))


def paired(clauses: Sequence[str]) -> Iterator[Couplet]:
    is_regular = len(clauses) % 2 == 0 and len({len(bare(each)) for each in clauses}) == 1
    for sentence in [clauses] if is_regular else _sentences(clauses):
        odd = len(sentence) % 2 * min(3, len(sentence))
        yield from ((sentence[n], sentence[n + 1]) for n in range(0, len(sentence) - odd, 2))
        if odd == 1:
            yield sentence[0], ""
        elif odd:
            first, middle, last = sentence[-3:]
            yield (first + middle, last) if len(first) <= len(last) else (first, middle + last)
