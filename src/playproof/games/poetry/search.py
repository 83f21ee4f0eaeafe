"""Finding poems by title, author or line, in characters or in pinyin."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playproof.games.poetry.bank import Bank
from playproof.games.poetry.library import Library
from playproof.games.poetry.rules.clauses import bare

_TONELESS = str.maketrans("āáǎàēéěèīíǐìōóǒòūúǔùüǖǘǚǜ", "aaaaeeeeiiiioooouuuuvvvvv")
_HALF_WIDTH = {code + 0xFEE0: code for code in range(ord("0"), ord("z") + 1)}
_LONGEST_QUERY = 80
_LETTERS_FOR_A_LINE = 4
"""Fewer are found in nearly every poem."""


class Hit(NamedTuple):
    poem: str
    line: int | None
    """`None` if the title or the author matched."""


def _spelt(text: str, syllables: Sequence[str]) -> str:
    """Each character follows a space, and has its syllable after it: ` 春chun 晓xiao`."""
    pairs = zip(bare(text), syllables, strict=False)
    return "".join(f" {each}{syllable}" for each, syllable in pairs).translate(_TONELESS)


def _signs(query: str) -> str:
    """Its characters and toneless letters. Tone numbers and the keyboard's apostrophes go."""
    text = query.translate(_HALF_WIDTH).lower().translate(_TONELESS)
    return re.sub(r"[\W\d_]", "", text)


def _pattern(signs: str, *, is_abridged: bool) -> re.Pattern[str]:
    """Abridged, any syllable may be cut short, down to its initial."""
    gap = "(?:[a-z]* [^ ])?" if is_abridged else "(?: [^ ])?"
    parts = []
    for before, sign in zip(f" {signs}", signs, strict=False):
        if not sign.isascii():
            parts.append(f" {sign}" if before == " " else f"[a-z]* {sign}")
            continue
        lead = " [^ ]" if before == " " else gap if before.isascii() else "[a-z]* [^ ]"
        parts.append(lead + ("[uv]" if sign in "uv" else sign))
    return re.compile("".join(parts))


class Index:
    def __init__(self, bank: Bank, library: Library) -> None:
        self._titles, self._authors, self._texts = (
            dict[str, str](),
            dict[str, str](),
            dict[str, str](),
        )
        self._line_of: dict[str, list[int]] = {}
        for key, page in library.pages.items():
            poem = bank.poems[key]
            self._titles[key] = _spelt(poem.title, page.title_pinyin.split())
            self._authors[key] = _spelt(poem.author, page.author_pinyin.split())
            self._texts[key] = _spelt("".join(poem.lines), page.pinyin.split())
            self._line_of[key] = [n for n, line in enumerate(poem.lines) for _ in bare(line)]

    def _hits(self, signs: str, *, is_abridged: bool) -> Iterator[Hit]:
        pattern = _pattern(signs, is_abridged=is_abridged)
        titles = {
            key: found for key, text in self._titles.items() if (found := pattern.search(text))
        }
        # The title that has the least besides the query comes first.
        for key in sorted(
            titles, key=lambda key: (titles[key].start() > 0, self._titles[key].count(" "))
        ):
            yield Hit(key, None)
        yield from (Hit(key, None) for key, text in self._authors.items() if pattern.search(text))
        if not signs.isascii() or len(signs) >= _LETTERS_FOR_A_LINE:
            for key, text in self._texts.items():
                if found := pattern.search(text):
                    yield Hit(key, self._line_of[key][text.count(" ", 0, found.start())])

    def _find(self, term: str) -> dict[str, Hit]:
        signs = _signs(term)
        if not signs:
            return {}
        hits = [*self._hits(signs, is_abridged=False)] or self._hits(signs, is_abridged=True)
        found: dict[str, Hit] = {}
        for hit in hits:
            found.setdefault(hit.poem, hit)
        return found

    def find(self, query: str) -> list[Hit]:
        """Titles first. Failing the whole query, its words are looked for one by one: 李白 月."""
        query = query[:_LONGEST_QUERY]
        if found := self._find(query):
            return list(found.values())
        first, *others = [self._find(term) for term in query.split() if _signs(term)] or [{}]
        return [hit for key, hit in first.items() if all(key in each for each in others)]
