"""The bank of poems, questions and levels, and the JSON that carries it to the page."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from playproof.core.errors import InputError
from playproof.games.poetry.rules.clauses import bare
from playproof.games.poetry.rules.numbers import LEVELS
from playproof.games.poetry.rules.question import PLACEHOLDER, Question, filled

FILE = "bank.json"
_LINE = "-line-"


class Poem(NamedTuple):
    title: str
    author: str
    dynasty: str
    lines: Sequence[str]

    @property
    def byline(self) -> str:
        return " · ".join(filter(None, (self.dynasty, self.author)))

    @property
    def source(self) -> str:
        return f"{self.byline}《{self.title}》"


class Entry(NamedTuple):
    question: Question
    poem: str
    pinyin: Sequence[str]
    """For each line, one syllable a character, separated by spaces."""


class Chapter(NamedTuple):
    name: str
    theme: str


def line_id(poem: str, line: int) -> str:
    """The id under which a recited line is remembered."""
    return f"{poem}{_LINE}{line + 1}"


class Bank(NamedTuple):
    chapters: Sequence[Chapter]
    levels: Sequence[Sequence[str]]
    poems: Mapping[str, Poem]
    """By id."""
    entries: Mapping[str, Entry]
    readings: Mapping[str, str]
    """Pinyin, chiefly for wrong candidates: by question and word, by word, or by character."""
    first_poems: Sequence[str]
    """The ids of those that children meet while they still read by pinyin."""

    def level(self, number: int) -> list[Question]:
        return [self.entries[key].question for key in self.levels[number - 1]]

    def of_levels(self) -> "Bank":
        """Without the poems that only the library has."""
        entries = {key: each for key, each in self.entries.items() if each.question.chapter}
        asked = {each.poem for each in entries.values()}
        poems = {key: poem for key, poem in self.poems.items() if key in asked}
        return self._replace(poems=poems, entries=entries)

    def line(self, key: str) -> tuple[str, int] | None:
        """The poem and the line that a `line_id` names."""
        poem, _, number = key.partition(_LINE)
        count = len(self.poems[poem].lines) if poem in self.poems else 0
        return (poem, int(number) - 1) if number.isdecimal() and 0 < int(number) <= count else None

    def candidate_pinyin(self, question: Question) -> dict[str, str]:
        """For all or for none, since a candidate that differed would stand out."""
        entry, pinyin = self.entries.get(question.id), dict[str, str]()
        if not entry or not entry.pinyin or entry.question.lines != question.lines:
            return {}
        syllables, verse = " ".join(entry.pinyin).split(), question.line1 + question.line2
        for blank in PLACEHOLDER.finditer(verse):
            start = len(bare(filled(verse[: blank.start()], question.answers)))
            answer = question.answers[int(blank[1])]
            pinyin[answer] = " ".join(syllables[start : start + len(answer)])
        for word in question.distractors:
            whole = self.readings.get(f"{question.id} {word}") or self.readings.get(word)
            pinyin[word] = whole or " ".join(self.readings.get(each, "") for each in word)
        is_whole = all(len(each.split()) == len(word) for word, each in pinyin.items())
        return pinyin if is_whole else {}

    def dumps(self) -> str:
        """Every first visit downloads it, so it leaves out what can be worked out again.

        The questions go in columns, since like beside like compresses better.
        """
        columns = list(zip(*(_packed(each, self) for each in self.entries.values()), strict=True))
        by_reading: dict[str, list[str]] = {}
        for word, pinyin in sorted(self.readings.items(), key=lambda each: each[1]):
            by_reading.setdefault(pinyin, []).append(word)
        readings = {pinyin: ",".join(words) for pinyin, words in by_reading.items()}
        data = {**self._asdict(), "entries": columns, "readings": readings}
        return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _spelt(line: str, readings: Mapping[str, str]) -> str:
    return " ".join([readings[each] for each in line if each in readings])


def _packed(entry: Entry, bank: Bank) -> tuple[object, ...]:
    """The couplet and its blanks become places in the poem. Pinyin stays only if it is unusual."""
    question, lines = entry.question, entry.question.lines
    start = "".join(bank.poems[entry.poem].lines).index("".join(lines))
    verse = question.line1 + question.line2
    blanks = [
        (len(filled(verse[: blank.start()], question.answers)), len(answer))
        for blank, answer in zip(PLACEHOLDER.finditer(verse), question.answers, strict=True)
    ]
    pinyin = [
        "" if each == _spelt(line, bank.readings) else each
        for line, each in zip(lines, entry.pinyin, strict=True)
    ]
    couplet = (start, *map(len, lines))
    return (
        *question[:3],
        entry.poem,
        couplet,
        blanks,
        question.distractors,
        question.insight,
        pinyin,
    )


def _unpacked(row: Sequence[Any], poems: Mapping[str, Poem], readings: Mapping[str, str]) -> Entry:
    key, chapter, category, poem, (start, first, second), blanks, wrong, insight, pinyin = row
    verse = "".join(poems[poem].lines)[start : start + first + second]
    answers = tuple([verse[at : at + length] for at, length in blanks])
    lines = [verse[:first], verse[first:]]
    pinyin = [pinyin[0] or _spelt(lines[0], readings), pinyin[1] or _spelt(lines[1], readings)]
    for slot in reversed(range(len(blanks))):
        at, length = blanks[slot]
        line, at = (0, at) if at < first else (1, at - first)
        lines[line] = f"{lines[line][:at]}{{{slot}}}{lines[line][at + length :]}"
    source = poems[poem].source
    question = Question(
        key, chapter, category, lines[0], lines[1], answers, tuple(wrong), source, insight
    )
    return Entry(question, poem, pinyin)


def loads(text: str) -> Bank:
    """A Wi-Fi sign-in page or half a download may come in its place: that is an `InputError`."""
    try:
        data = json.loads(text)
        poems = {key: Poem(*poem) for key, poem in data["poems"].items()}
        readings = {
            word: pinyin for pinyin, words in data["readings"].items() for word in words.split(",")
        }
        rows = zip(*data["entries"], strict=True)
        entries = {row[0]: _unpacked(row, poems, readings) for row in rows}
        chapters = [Chapter(*chapter) for chapter in data["chapters"]]
        bank = Bank(chapters, data["levels"], poems, entries, readings, data["first_poems"])
        if all(bank.level(number + 1) for number in range(LEVELS)):
            return bank
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise InputError(f"{FILE} is damaged: {error}") from error
    raise InputError(f"{FILE} has an empty level")
