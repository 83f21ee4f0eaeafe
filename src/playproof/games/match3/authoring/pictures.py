"""Finding a picture of the Fluent set by its English name, its Chinese name or its emoji.

`find` answers only when it is sure. What merely resembles a name comes from `suggest` and `search`.
"""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from playproof.games.match3.authoring.senses import senses
from playproof.games.match3.words import vocabulary

INDEX = "picture-names.json"
_TONE = re.compile("[\U0001f3fb-\U0001f3ff]")
_IGNORED = re.compile(r"[\s\-_'’.:：,\ufe0e\ufe0f]")
_MOST_SENSES = 2
_MEANING = re.compile("[\u3400-\u9fff]+")
_ALIASES = {
    "aeroplane": "airplane",
    "bunny": "rabbit-face",
    "burger": "hamburger",
    "dinosaur": "sauropod",
    "hen": "chicken",
    "kitten": "cat",
    "puppy": "dog",
    "rhino": "rhinoceros",
    "soccer": "soccer-ball",
    "trousers": "jeans",
    "heart": "red-heart",
}
_IRREGULAR = {"feet": "foot", "teeth": "tooth", "mice": "mouse", "geese": "goose", "men": "man"}
_IRREGULAR |= {"women": "woman", "children": "child", "oxen": "ox", "leaves": "leaf"}
_IRREGULAR |= {"knives": "knife", "wolves": "wolf", "scarves": "scarf"}
_UNLIKE_THEIR_PLURALS = {"glass", "short", "fry", "pant", "sparkle", "custom", "card", "ar"}


class Picture(NamedTuple):
    name: str
    meaning: str
    """Its Chinese name."""
    keywords: tuple[str, ...]


def plain(text: str) -> str:
    """What is left of a name when case, spaces and hyphens do not count."""
    return _IGNORED.sub("", text.casefold())


def _core(meaning: str) -> str:
    """`小猫`, `红色的` and `兔子` say no more than `猫`, `红色` and `兔`."""
    return re.sub("^[小大老](?=.)|(?<=.)[的子儿们头]$", "", meaning)


def _cores(meaning: str) -> set[str]:
    return set(map(_core, _MEANING.findall(meaning)))


def _shows(picture: Picture, meaning: str) -> bool:
    """By whole words: a shared character, as in 老鼠 and 鼠标, proves nothing."""
    names = {name for each in (picture.meaning, *picture.keywords) for name in _cores(each)}
    return bool(_cores(meaning) & names)


def _forms(key: str) -> Iterator[str]:
    yield key
    if key in _IRREGULAR:
        yield _IRREGULAR[key]
    elif key.endswith("s") and not key.endswith("ss"):
        if len(key) > 3:
            yield key[:-1]
        if key.endswith("ies"):
            yield key[:-3] + "y"
        elif key.endswith(("ses", "xes", "ches", "shes", "oes")):
            yield key[:-2]
    elif key not in _UNLIKE_THEIR_PLURALS:
        yield key + "s"
        if key.endswith("y"):
            yield key[:-1] + "ies"


class Pictures:
    def __init__(self, index: str) -> None:
        """`index` is the text of `INDEX`. Raises `ValueError` if it is anything else."""
        self._all: dict[str, Picture] = {}
        self._named: dict[str, str] = {}
        self._tagged: dict[str, list[str]] = {}
        for name, emoji, chinese, english, tags in json.loads(index):
            keywords = tuple(tags.lower().split("|")) if tags else ()
            # What follows a colon is a variant: `男人: 较浅肤色`.
            meaning = chinese.rpartition(": ")[2] if "keycap" in name else chinese.split(": ")[0]
            self._all[name] = Picture(name, meaning or "图片", keywords)
            if _TONE.search(emoji):  # No word means a skin tone.
                self._named[plain(emoji)] = name
                continue
            self._named[name.replace("-", "")] = name
            for key in (emoji, chinese, english):
                if key:
                    self._named.setdefault(plain(key), name)
            for keyword in keywords:
                self._tagged.setdefault(keyword, []).append(name)
        self._named = {**_ALIASES, **self._named}
        self._taught: dict[str, str] = {}
        for word in vocabulary().words.values():
            self._all[word.picture] = self._all[word.picture]._replace(meaning=word.meaning)
            self._taught[plain(word.word)] = self._named[plain(word.meaning)] = word.picture
        self._senses: dict[str, list[Picture]] = {}
        for words, name, meanings in senses():
            if name.startswith("keycap") or name.endswith("-circle"):
                self._all[name] = self._all[name]._replace(meaning=meanings[0])
            sense = Picture(name, meanings[0], tuple(meanings))
            for each in words:
                self._senses.setdefault(each, []).append(sense)
            for each in meanings:
                self._named.setdefault(each, name)

    def __getitem__(self, name: str) -> Picture:
        return self._all[name]

    def find(self, text: str) -> Picture | None:
        """What a picture cell names. A picture's exact name means that very picture."""
        return self._all.get(text.casefold().removesuffix(".svg")) or self.for_word(text)

    def for_word(self, word: str) -> Picture | None:
        """A built-in word keeps the picture that children know it by."""
        if not (key := plain(word)):
            return None
        for form in _forms(key) if key.isascii() else (key, _TONE.sub("", key)):
            if form in self._senses and form not in self._taught:
                return self._senses[form][0]
            name = self._taught.get(form) or self._named.get(form)
            if name := name or self._named.get(f"{form}face") or self._named.get(f"person{form}"):
                return self._all[name]
        return None

    def _senses_of(self, word: str) -> list[Picture]:
        return [sense for form in _forms(plain(word)) for sense in self._senses.get(form, ())]

    def for_sense(self, word: str, meaning: str) -> Picture | None:
        """One that both the word and its Chinese meaning name, for the first sense that has one.

        A keyword is not enough, since that is how `floor` would get a face rolling with laughter.
        """
        usual, keys = self.for_word(word), set(_forms(plain(word)))
        for sense in _MEANING.findall(re.sub("[(（].*?[)）]", "", meaning))[:_MOST_SENSES]:
            if usual and _core(sense) in _cores(usual.meaning):
                return usual
            known = (
                each for each in (*self._senses_of(word), usual) if each and _shows(each, sense)
            )
            named = self._all.get(self._named.get(sense, ""))
            is_ours = named and (
                named.name in self._taught.values() or named.name.split("-")[-1] in keys
            )
            is_called = named and not keys.isdisjoint(
                map(plain, (*named.keywords, *named.name.split("-")))
            )
            if found := next(known, named if is_ours and is_called else None):
                return found
        return None

    @property
    def names(self) -> list[str]:
        """Every Chinese name and keyword."""
        return [key for key in (*self._named, *self._tagged) if not key.isascii()]

    def meaning_of(self, word: str, picture: Picture) -> str:
        """A man is 爸爸 when he stands for `dad`."""
        own = (each for each in self._senses_of(word) if each.name == picture.name)
        return next(own, picture).meaning

    def suggest(self, text: str, most: int = 4) -> list[Picture]:
        """Those that have it as a keyword; quick enough to ask for every row."""
        forms = _forms(text.casefold().strip())
        tagged = dict.fromkeys(name for form in forms for name in self._tagged.get(form, ()))
        # The plainest first: a short name shows the thing itself, and a long one a scene.
        plainest = sorted(tagged, key=lambda name: name.count("-"))
        names = dict.fromkeys([*(each.name for each in self._senses_of(text)), *plainest])
        return [self._all[name] for name in list(names)[:most]]

    def search(self, text: str, most: int = 60) -> list[Picture]:
        """The best first. With no text: those of the built-in words, then the rest."""
        if not (wanted := text.casefold().strip()):
            rest = (each.name for each in self._all.values() if each.keywords)
            return [self._all[x] for x in dict.fromkeys([*self._taught.values(), *rest])][:most]
        hyphenated = "-".join(wanted.split())
        ranked = []
        for picture in self._all.values():
            if not picture.keywords:  # A skin tone, which is found by its own name or emoji.
                continue
            if f"-{hyphenated}-" in f"-{picture.name}-" or wanted in picture.meaning:
                ranked.append((0, len(picture.name), picture))
            elif wanted in picture.keywords:
                ranked.append((1, picture.name.count("-"), picture))
            elif f"-{hyphenated}" in f"-{picture.name}":
                ranked.append((2, len(picture.name), picture))
            elif f"|{wanted}" in "|".join(("", *picture.keywords)):
                ranked.append((3, 0, picture))
        ranked.sort(key=lambda each: each[:2])
        found = [self.for_word(text), self.find(text), *(each[2] for each in ranked)]
        names = dict.fromkeys(each.name for each in (*found, *self.suggest(text, most)) if each)
        return [self._all[name] for name in names][:most]
