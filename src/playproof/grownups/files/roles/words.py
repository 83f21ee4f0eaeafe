"""The role of each line of a list of words that is no table."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from playproof.grownups.files.roles.shapes import LATIN, UNIT, shape_of, unnumbered
from playproof.grownups.files.values import HAN, RUN, Knowledge, Line, Piece

_MARKED = re.compile(r"【(.+)】[:：]?|[#=—-]*\s*(.+?) ?[:：]|[#=—-]+\s*(.+?)[ #=—-]*")
_LABELLED = re.compile(rf"(?:【([^】]{{1,30}})】[:：]?|([^:：,]{{1,30}})[:：])[ ,]*([{LATIN}].*)")
_PROSE = re.compile(f"[{HAN}]{{14}}|[{HAN}].*[{HAN}][。！]|(?:[{LATIN}'’,]+ ){{9}}|https?://")
_ENGLISH_FIRST = ("english", "glossed", "sentence")
_LONGEST_HEADING = 40


def name_of(heading: str) -> str:
    found = _MARKED.fullmatch((heading := unnumbered(heading))[: 2 * _LONGEST_HEADING])
    return next(filter(None, found.groups())) if found else heading


class _List:
    def __init__(self, lines: Sequence[Line], known: Knowledge) -> None:
        self._lines, self._topics = lines, known.topics
        self._texts = [unnumbered(line.text) for line in lines]
        self._shapes = [self._shape(text) for text in self._texts]
        counts = Counter(self._shapes)
        bare = [each for each in self._shapes if each not in ("phonetics", "speech", "")]
        self._is_above = bare[:1] == ["chinese"] and bare[-1:] == ["english"]
        """A meaning on a line of its own would stand above its word."""
        order = ("chinese", "english") if self._is_above else ("english", "chinese")
        pairs = sum(pair == order for pair in pairwise(bare))
        self._alternates = 3 * pairs >= 2 * counts["english"] - 2 and pairs > 0
        """Each meaning has a line of its own."""
        self._is_glossed = counts["glossed"] > counts["english"] + counts["reversed"]
        self._has_sentences = counts["sentence"] > counts["english"] + counts["glossed"]
        self._first = next((n for n, e in enumerate(self._shapes) if e in _ENGLISH_FIRST), 0)

    @staticmethod
    def _shape(text: str) -> str:
        shape = shape_of(text)
        pairs = f"(?:[{HAN}]++[^{LATIN}]*+[{LATIN}]{{2}}[^{HAN}]*+)+"
        is_reversed = shape == "chinese" and re.fullmatch(pairs, text[:300])
        return "reversed" if is_reversed else shape

    def _is_topic(self, name: str) -> bool:
        return bool(UNIT.match(name)) or name.casefold().rstrip("s") in self._topics

    def _role(self, at: int) -> tuple[str, str, str]:
        """With the reason, and any rival."""
        text, shape, line = self._texts[at], self._shapes[at], self._lines[at]
        below, name = self._shapes[at + 1 : at + 3], name_of(text)
        above = self._texts[at - 1] if at else ""
        is_over_words = bool(below) and below[0] in (*_ENGLISH_FIRST, "reversed")
        if shape in ("phonetics", "speech"):
            return shape, shape, ""
        if shape in ("", "number", "link", "emoji") or (
            re.fullmatch("[A-Z]", name) and self._is_glossed
        ):
            return "note", "no words", ""
        is_marked = line.look == "heading" or name != text
        is_an_entry = shape in _ENGLISH_FIRST and text[0].islower() and not self._is_topic(name)
        is_unit = UNIT.match(name) and not (
            shape == "glossed" and re.match(r"[a-z ]+\W*[^\d\s]+$", text)
        )
        if len(name) <= _LONGEST_HEADING and (is_unit or (is_marked and not is_an_entry)):
            return "heading", "marked", ""
        if shape == "chinese":
            if self._is_glossed and re.match(f"[{LATIN}]+ ?[{HAN}]", text):
                return "word", "english", ""
            follows_word = at > self._first and self._shapes[at - 1] != "chinese"
            if self._alternates and (is_over_words if self._is_above else follows_word):
                return "meaning", "alone", ""
            if len(text) > _LONGEST_HEADING or _PROSE.search(text) or re.search("[:：，；]", text):
                return "note", "prose", ""
            is_plain = (
                at <= self._first
                or self._is_glossed
                or self._is_topic(name)
                or below[1:] != ["chinese"]
            )
            return (
                "heading",
                "chinese",
                "" if is_plain and not (self._alternates and at > self._first) else "meaning",
            )
        if shape == "reversed":
            return (
                ("note", "prose", "")
                if _PROSE.search(text)
                else ("word", "reversed", "heading" if self._is_glossed else "")
            )
        headword = re.match(f"[{LATIN}]*", above)
        is_sentence = shape_of(RUN.split(text, 1)[0].strip()) == "sentence"
        if is_sentence and not self._has_sentences:
            is_example = (
                headword
                and len(headword[0]) > 2
                and headword[0][0].islower()
                and headword[0] in text
            )
            if is_example or len(text) > 120 or (shape == "sentence" and self._is_glossed):
                return "note", "example", ""
        if shape != "glossed" and text[0].isupper() and is_over_words and not is_sentence:
            is_lower = self._texts[at + 1][0].islower()
            if is_lower and (self._is_topic(name) or (self._is_glossed and shape == "english")):
                return "heading", "capitalised", "" if self._is_topic(name) or at == 0 else "word"
        return "word", "english", ""

    def pieces(self) -> Iterator[Piece]:
        for at, (line, text) in enumerate(zip(self._lines, self._texts, strict=True)):
            found = _LABELLED.fullmatch(text) if len(text) < 5_000 else None
            label = found and (found[1] or found[2])
            is_several = found and re.search(f"[,，、;；] ?[{LATIN}]", found[3])
            if (
                found
                and label
                and ((is_several and not label[0].islower()) or found[1])
                and not re.match(f"[{LATIN}]*\\.", found[3])
            ):
                yield Piece(line.number, label, "heading", "label")
                yield Piece(line.number, found[3].rstrip("。."), "word", "english")
            else:
                role, reason, rival = self._role(at)
                yield Piece(
                    line.number, name_of(text) if role == "heading" else text, role, reason, rival
                )


def pieces_of(lines: Sequence[Line], known: Knowledge) -> Iterator[Piece]:
    return _List(lines, known).pieces()
