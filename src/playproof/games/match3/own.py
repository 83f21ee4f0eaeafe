"""A teacher's list of words."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple, Self

from playproof.core.versions import Data
from playproof.games.match3.meaning_tiles import drawn_meaning, meaning_on, tile_for
from playproof.games.match3.rules.numbers import WORDS
from playproof.games.match3.words import id_of, vocabulary
from playproof.games.match3.wrong_guesses import is_wrong_guess
from playproof.learning.items import fingerprint
from playproof.learning.sharing.lists import MAX_ROWS, MAX_WORD, OwnList, differ, text, with_an_id
from playproof.learning.storage.formats import Format
from playproof.learning.storage.shapes import Rule, sized

MAX_MEANING = 100
_PICTURE = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


def is_picture_name(value: object) -> bool:
    """It goes into an address, so nothing else may pass for one."""
    return isinstance(value, str) and len(value) < 200 and bool(_PICTURE.fullmatch(value))


def picture_address(name: str) -> str:
    """From any page but the home page."""
    return drawn_meaning(name) or f"../match3/pictures/{name}.svg"


def sense_of(word: str, picture: str, meaning: str) -> str:
    """What tells a word from others of its spelling. Its plainest sense needs nothing."""
    if known := vocabulary().words.get(word):
        is_plain = known.picture == picture or known.meaning in re.split(r"\W+", meaning)
    else:
        is_plain = picture == word.lower().replace(" ", "-")
    return "" if is_plain else picture


def level_key(ids: Iterable[str]) -> str:
    """A level of a list is known by its words, so its result outlasts all other changes."""
    return f"board-{fingerprint(' '.join(sorted(ids)))}"


class OwnWord(NamedTuple):
    word: Annotated[str, text(MAX_WORD)]
    picture: Annotated[str, Rule(is_picture_name, "不是图片的名字")]
    """Its name in Fluent Emoji Flat or `content/drawn`, or a name from `meaning_tiles.tile_for`."""
    meaning: Annotated[str, text(MAX_MEANING)]
    """In Chinese, for screen readers and the report. Never the spelling."""
    sense: Annotated[str, text(200, may_be_empty=True)] = ""
    """It is settled when the word enters the list, so that a correction does not change its id."""
    category: Annotated[str, text(MAX_MEANING, may_be_empty=True)] = ""

    @property
    def id(self) -> str:
        return id_of(self.word, self.sense)


Board = Annotated[tuple[int, ...], sized(WORDS, WORDS)]


@dataclass(frozen=True)
class WordList(OwnList):
    kind = "words"

    words: Annotated[tuple[OwnWord, ...], sized(1, MAX_ROWS + 10 * WORDS)]
    boards: Annotated[tuple[Board, ...], sized(1, MAX_ROWS)]
    """Each level's six words, by their place in `words`."""

    def check(self) -> None:
        differ((each.id for each in self.words), "单词")
        for board in self.boards:
            if not all(0 <= place < len(self.words) for place in board):
                raise ValueError("有一关用了表里没有的单词")
            differ((self.words[place].picture for place in board), "同一关的图片")
            differ((self.words[place].word for place in board), "同一关的单词")

    @property
    def summary(self) -> str:
        return f"{len(self.words)} 个单词，{len(self.boards)} 关"

    def items(self) -> set[str]:
        return {each.word for each in self.words}

    def ids(self) -> Iterable[str]:
        return (each.id for each in self.words)

    def _with_senses_of(self, earlier: Self) -> tuple[OwnWord, ...]:
        """A word is the same if its picture or its meaning still is, or if it has no picture."""
        senses = {(old.word, sign): old.sense for old in earlier.words for sign in old[1:3]}
        olds = {old.word: old for old in earlier.words}

        def sense(new: OwnWord) -> str:
            old = olds.get(new.word, new)
            is_reworded = meaning_on(old.picture) or meaning_on(new.picture)
            by_meaning = senses.get((new.word, new.meaning), (old if is_reworded else new).sense)
            return senses.get(new[:2], by_meaning)

        words = tuple(each._replace(sense=sense(each)) for each in self.words)
        return words if len({each.id for each in words}) == len(words) else self.words

    def keeping_levels_of(self, earlier: Self) -> Self:
        words = self._with_senses_of(earlier)
        places = {each.id: place for place, each in enumerate(words)}
        boards = []
        for olds in ([earlier.words[place] for place in board] for board in earlier.boards):
            board = tuple(places[old.id] for old in olds if old.id in places)
            news = [words[place] for place in board]
            is_playable = len({e.picture for e in news}) == len({e.word for e in news}) == WORDS
            if is_playable and all(
                a.category == b.category for a, b in zip(olds, news, strict=True)
            ):
                boards.append(board)
        dealt = {place for board in boards for place in board}
        fresh = [board for board in self.boards if not dealt.issuperset(board)]
        boards = sorted(boards + fresh, key=min) if fresh else boards
        return replace(self, words=words, boards=tuple(boards[:MAX_ROWS]))

    def ids_since_format_1(self) -> Mapping[str, str]:
        """A built-in word keeps what was learnt of its spelling."""
        words = {e.word: e.id for e in self.words if e.sense and e.word not in vocabulary().words}
        boards = enumerate(self.boards if self.versions == (self.id,) else (), 1)
        return words | {
            f"{self.key}-{number}": level_key(self.words[place].id for place in board)
            for number, board in boards
        }


def _with_senses(data: Data) -> Data:
    words = [
        [word, picture, meaning, sense_of(word, picture, meaning)]
        for word, picture, meaning in data["words"]
    ]
    return with_an_id(data) | {"words": words}


def _without_wrong_guesses(data: Data) -> Data:
    """Such a word shows its meaning instead. It keeps its sense, and so its id and its levels."""
    words, taken = [], {each[1] for each in data["words"]}
    for each in data["words"]:
        tile = tile_for(each[2]) if is_wrong_guess(*each[:3]) else ""
        words.append([each[0], tile, *each[2:]] if tile and tile not in taken else each)
        taken.add(tile)
    return data | {"words": words}


FORMAT = Format(WordList, [_with_senses, _without_wrong_guesses])
