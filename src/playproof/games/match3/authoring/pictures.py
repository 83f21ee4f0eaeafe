"""Every picture that a teacher can choose, by its English name, its Chinese name or its emoji.

Nothing here chooses a word's picture unasked: only the picture tables do that.
"""

import json
import re
from typing import NamedTuple

from playproof.games.match3.picture_tables import PictureTables, forms_of, spelling_key
from playproof.games.match3.words import vocabulary

INDEX = "picture-names.json"
_TONES = dict(
    zip("🏻🏼🏽🏾🏿", ("light", "medium-light", "medium", "medium-dark", "dark"), strict=True)
)
_UNSEEN = re.compile("[:：\ufe0e\ufe0f]")


class Picture(NamedTuple):
    name: str
    meaning: str
    """Its Chinese name."""
    keywords: tuple[str, ...] = ()
    """A skin tone has none, so only its own name or emoji finds it."""


def _plain(text: str) -> str:
    return _UNSEEN.sub("", spelling_key(text))


class Pictures:
    def __init__(self, index: str, tables: PictureTables) -> None:
        """`index` is the text of `INDEX`. Raises `ValueError` if it is anything else."""
        self._tables = tables
        self._all: dict[str, Picture] = {}
        self._named: dict[str, str] = {}
        for entry in tables.entries:
            first = self._all.get(entry.name, Picture(entry.name, entry.meanings[0]))
            keywords = (*first.keywords, *map(str.casefold, entry.words), *entry.meanings)
            self._all[entry.name] = first._replace(keywords=keywords)
            for meaning in entry.meanings:
                self._named.setdefault(_plain(meaning), entry.name)
        for name, emoji, chinese, english, tags, *has_tones in json.loads(index):
            # What follows a colon is a variant: `男人: 卷发`.
            meaning = chinese.rpartition(": ")[2] if "keycap" in name else chinese.split(": ")[0]
            first = self._all.get(name, Picture(name, meaning or "图片"))
            keywords = (*first.keywords, *filter(None, (meaning, *tags.lower().split("|"))))
            self._all[name] = first._replace(keywords=keywords)
            for key in filter(None, (name, emoji, chinese, english)):
                self._named.setdefault(_plain(key), name)
            for tone in _TONES.values() if has_tones else ():
                self._all[f"{name}-{tone}"] = Picture(f"{name}-{tone}", first.meaning)

    def __getitem__(self, name: str) -> Picture:
        """A list from elsewhere may name a picture that this site lacks."""
        return self._all.get(name) or Picture(name, "图片")

    @property
    def names(self) -> list[str]:
        """Every Chinese name and keyword."""
        keywords = (key for each in self._all.values() for key in each.keywords)
        return [key for key in (*self._named, *keywords) if not key.isascii()]

    def find(self, text: str) -> Picture | None:
        """What a picture cell names. A picture's exact name means that very picture."""
        tone = next((_TONES[each] for each in text if each in _TONES), "")
        keys = forms_of("".join(each for each in text if each not in _TONES))
        named = next(filter(None, (self._named.get(_plain(key)) for key in keys)), "")
        exact, for_word = text.casefold().removesuffix(".svg"), self._tables.picture_for(text)
        names = (exact, for_word or "", f"{named}-{tone}", named)
        return next(filter(None, map(self._all.get, names)), None)

    def is_called(self, name: str, meaning: str) -> bool:
        """Whether the meaning is the picture's Chinese name, or one that the tables give it."""
        names = {m for e in self._tables.entries if e.name == name for m in e.meanings}
        return not {self[name].meaning, *names}.isdisjoint(re.split(r"\W+", meaning))

    def meaning_of(self, word: str, picture: Picture) -> str:
        """A waving hand is 再见 when it stands for `goodbye`."""
        own = (e.meanings[0] for e in self._tables.entries_of(word) if e.name == picture.name)
        return next(own, picture.meaning)

    def senses_of(self, word: str) -> list[Picture]:
        """The tables' pictures of it, each with the meaning that it has for this word."""
        names = dict.fromkeys(each.name for each in self._tables.entries_of(word))
        return [self[e]._replace(meaning=self.meaning_of(word, self[e])) for e in names]

    def search(self, text: str, most: int = 60) -> list[Picture]:
        """The best first. With no text: those of the built-in words, the tables, then the rest."""
        searched = [each for each in self._all.values() if each.keywords]
        if not (wanted := text.casefold().strip()):
            built_in = (self[each.picture] for each in vocabulary().words.values())
            return list(dict.fromkeys((*built_in, *searched)))[:most]
        hyphenated = "-".join(wanted.split())
        ranked = []
        for picture in searched:
            name = picture.name.removeprefix("drawn-")
            if f"-{hyphenated}-" in f"-{name}-" or wanted in picture.meaning:
                ranked.append((0, len(name), picture))
            elif wanted in picture.keywords:
                ranked.append((1, name.count("-"), picture))
            elif f"-{hyphenated}" in f"-{name}":
                ranked.append((2, len(name), picture))
            elif f"|{wanted}" in "|".join(("", *picture.keywords)):
                ranked.append((3, 0, picture))
        ranked.sort(key=lambda each: each[:2])
        found: dict[str, Picture] = {}
        for each in filter(None, (*self.senses_of(text), self.find(text), *(e[2] for e in ranked))):
            found.setdefault(each.name, each)
        return list(found.values())[:most]
