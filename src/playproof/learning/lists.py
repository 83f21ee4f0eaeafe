"""A teacher's list, ready to play, and its JSON: the same in storage, in a file and in a link.

Any of these may have been made by anyone, so `loads` holds a list to every rule that a game
relies on. Its messages are for the page, in Chinese.
"""

import json
import re
import zlib
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from playproof.core.errors import InputError, quote
from playproof.core.nesting import shallow_json

FORMAT = 1
MAX_BYTES = 5_000_000
MAX_ROWS = 5_000
MAX_NAME = 40
MAX_WORD = 40
"""Of an English word or phrase, an answer and a distractor."""
BOARD = 6
MAX_CANDIDATES = 8

_PICTURE = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")
_T = TypeVar("_T")


class OwnWord(NamedTuple):
    word: str
    picture: str
    """Its name in Fluent Emoji Flat."""
    meaning: str
    """In Chinese, for screen readers and the report. Never the spelling."""


class WordList(NamedTuple):
    name: str
    words: tuple[OwnWord, ...]
    boards: tuple[tuple[int, ...], ...]
    """Each level's six words, by their place in `words`."""


class Blanked(NamedTuple):
    """A question. Its two lines follow each other in the poem; `{0}` and `{1}` are the blanks."""

    line1: str
    line2: str
    answers: tuple[str, ...]
    distractors: tuple[str, ...]
    category: str


class OwnPoem(NamedTuple):
    title: str
    author: str
    lines: tuple[str, ...]
    questions: tuple[Blanked, ...]


class PoemList(NamedTuple):
    name: str
    poems: tuple[OwnPoem, ...]


OwnList = WordList | PoemList


def kind_of(own: OwnList) -> str:
    return "words" if isinstance(own, WordList) else "poems"


def game_of(kind: str) -> str:
    return "match3" if kind == "words" else "poetry"


def size_of(own: OwnList) -> int:
    """In words, or in questions."""
    if isinstance(own, WordList):
        return len(own.words)
    return sum(len(poem.questions) for poem in own.poems)


def is_picture_name(value: object) -> bool:
    """It goes into an address, so nothing else may pass for one."""
    return isinstance(value, str) and len(value) < 200 and bool(_PICTURE.fullmatch(value))


def fingerprint(text: str) -> str:
    data = text.encode()
    return f"{zlib.crc32(data):08x}{zlib.adler32(data) % 65_521:04x}"


def dumps(own: OwnList) -> str:
    data = {"playproof": "list", "format": FORMAT, "kind": kind_of(own), **own._asdict()}
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _text(value: object, longest: int = MAX_BYTES, *, may_be_empty: bool = False) -> str:
    is_text = isinstance(value, str) and not _UNPRINTABLE.search(value)
    if not is_text or len(str(value)) > longest or not (may_be_empty or str(value).strip()):
        raise ValueError(f"{quote(value)} 不是合适的文字")
    return str(value)


def _each(values: object, read: Callable[[Any], _T], most: int = MAX_BYTES) -> tuple[_T, ...]:
    if not isinstance(values, list) or not 0 < len(values) <= most:
        raise ValueError("有一部分是空的，或者太长")
    return tuple(map(read, values))


def _fields(value: object, count: int) -> list[Any]:
    if not isinstance(value, list) or len(value) != count:
        raise ValueError(f"{quote(value)} 不完整")
    return value


def _differ(values: Iterable[object], what: str) -> None:
    seen = set()
    for value in values:
        if value in seen:
            raise ValueError(f"{what} {quote(value)} 重复了")
        seen.add(value)


def _word(value: object) -> OwnWord:
    word, picture, meaning = _fields(value, 3)
    if not is_picture_name(picture):
        raise ValueError(f"没有叫 {quote(picture)} 的图片")
    return OwnWord(_text(word, MAX_WORD), picture, _text(meaning, 100))


def _words(name: str, data: dict[str, Any]) -> WordList:
    words = _each(data.get("words"), _word, MAX_ROWS + BOARD)
    _differ((each.word for each in words), "单词")

    def board(value: object) -> tuple[int, ...]:
        places = _fields(value, BOARD)
        if not all(type(place) is int and 0 <= place < len(words) for place in places):
            raise ValueError("有一关用了表里没有的单词")
        _differ((words[place].picture for place in places), "同一关的图片")
        return tuple(places)

    return WordList(name, words, _each(data.get("boards"), board, MAX_ROWS))


def _question(value: object) -> Blanked:
    line1, line2, answers, distractors, category = _fields(value, 5)
    question = Blanked(
        _text(line1, 200),
        _text(line2, 200, may_be_empty=True),
        _each(answers, lambda word: _text(word, MAX_WORD), 2),
        _each(distractors, lambda word: _text(word, MAX_WORD)),
        _text(category, MAX_NAME),
    )
    candidates = question.answers + question.distractors
    _differ(candidates, "选项")
    if len(candidates) > MAX_CANDIDATES:
        raise ValueError(f"一道题最多 {MAX_CANDIDATES} 个选项")
    blanks = re.findall(r"\{[^{}]*\}|[{}]", f"{line1}\n{line2}")
    if blanks != [f"{{{slot}}}" for slot in range(len(answers))]:
        raise ValueError(f"{quote(line1)} 的空和答案对不上")
    return question


def _poem(value: object) -> OwnPoem:
    title, author, lines, questions = _fields(value, 4)
    return OwnPoem(
        _text(title, 100),
        _text(author, MAX_NAME, may_be_empty=True),
        _each(lines, _text),
        _each(questions, _question),
    )


def loads(text: str) -> OwnList:
    try:
        data = shallow_json(text)
    except ValueError:
        data = None
    if not isinstance(data, dict) or data.get("playproof") != "list":
        raise InputError("这不是一份完整的 Playproof 学习单。")
    if type(data.get("format")) is int and data["format"] > FORMAT:
        raise InputError("这份学习单来自更新的版本。请先更新网站，再打开它。")
    try:
        if data.get("format") != FORMAT or data.get("kind") not in ("words", "poems"):
            raise ValueError("看不出它是单词还是诗词")
        name = _text(data.get("name"), MAX_NAME)
        if data["kind"] == "words":
            return _words(name, data)
        return PoemList(name, _each(data.get("poems"), _poem, MAX_ROWS))
    except ValueError as error:
        raise InputError(f"这份学习单损坏了：{error}。") from error
