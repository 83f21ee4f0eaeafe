"""Reading the bank's TOML files: each poem's, the levels, authors, textbooks and puzzles."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

from playproof.core.codec import require
from playproof.core.errors import InputError, quote, unknown
from playproof.games.poetry.bank import Bank, Chapter, Entry, Poem
from playproof.games.poetry.library import PINYIN_GRADES, Commentary, Library, Textbook
from playproof.games.poetry.readings import Reader, Rulings
from playproof.games.poetry.rules.clauses import bare, by_clause, clauses
from playproof.games.poetry.rules.puzzle import Line
from playproof.games.poetry.rules.question import Question, texts

FOLDER = Path(__file__).parent / "content" / "bank"
LEVELS_FILE = "levels.toml"
AUTHORS_FILE = "authors.toml"
TEXTBOOK_FILE = "textbook.toml"
READINGS_FILE = "readings.toml"
PUZZLES_FILE = "puzzles.toml"
"""These four stand beside the bank's folder."""
LISTS = ("primary", "middle", "high", "children")
"""The folders of poems: the three national lists, and the first chapter's other poems."""
SCHOOL = "school"
"""The folder of the textbooks' other poems, whose questions belong to no level."""


class Blank(NamedTuple):
    answer: str
    category: str
    distractors: tuple[str, ...]


class Draft(NamedTuple):
    """A question as it is written down."""

    question: Question
    blanks: Sequence[Blank]


class PoemFile(NamedTuple):
    """One poem's file."""

    path: Path
    poem: Poem
    variants: Sequence[str]
    pinyin: Mapping[str, str]
    drafts: Sequence[Draft]
    plain: Sequence[str]
    """A modern rendering of each line."""
    notes: Mapping[str, str]
    stanzas: Sequence[int]
    readings: Mapping[str, Sequence[str]]
    """The syllables of each bare clause. A key of `pinyin` may hold several clauses."""
    seal: str

    @property
    def id(self) -> str:
        return self.path.stem.partition("-")[0]

    def pinyin_of(self, verse: str) -> str:
        readings = self.readings
        return " ".join(
            each for clause in clauses(verse) for each in readings.get(bare(clause), ())
        )


class Manuscript(NamedTuple):
    folder: Path
    categories: Sequence[str]
    chapters: Sequence[Chapter]
    levels: Sequence[Sequence[Sequence[str]]]
    """For each chapter, each level's question ids."""
    poem_files: Sequence[PoemFile]
    authors: Mapping[str, str]
    textbooks: Sequence[Textbook]
    rulings: Rulings
    puzzles: Sequence[Sequence[str]]
    """For each month, each day's poem id and clause, with a space between."""

    def reader(self) -> Reader:
        return Reader(self.rulings, (x for each in self.poem_files for x in each.readings.items()))

    def _readings(self) -> dict[str, str]:
        """A word is listed only if its characters do not spell it out."""
        reader, readings = self.reader(), dict[str, str]()
        for question, _ in (draft for each in self.poem_files for draft in each.drafts):
            for character in bare("".join(question.lines)):
                if syllable := reader.read(character)[0]:
                    readings[character] = syllable
            for word in question.distractors:
                usual, here = reader.read(word), reader.read(word, question.id)
                spelt = [reader.read(each)[0] for each in word]
                if here != usual:
                    readings[f"{question.id} {word}"] = " ".join(here)
                elif usual != spelt:
                    readings[word] = " ".join(usual)
                else:
                    readings.update(zip(word, spelt, strict=True))
        return readings

    def bank(self) -> Bank:
        """Only for a manuscript in which `proofreading` finds no fault."""
        entries = {
            question.id: Entry(question, each.id, [each.pinyin_of(x) for x in question.lines])
            for each in self.poem_files
            for question, _ in each.drafts
        }
        poems = {each.id: each.poem for each in self.poem_files}
        levels = [ids for each in self.levels for ids in each]
        books = [each for each in self.textbooks if each.grade in PINYIN_GRADES]
        first = [key for each in books for key in (*each.poems, *each.added)]
        return Bank(self.chapters, levels, poems, entries, self._readings(), first)

    def library(self) -> Library:
        reader = self.reader()
        pages = {
            each.id: Commentary(
                " ".join(reader.read(bare(each.poem.title))),
                " ".join(reader.read(bare(each.poem.author))),
                each.pinyin_of("".join(each.poem.lines)),
                each.stanzas,
                each.plain,
                each.notes,
                each.seal,
            )
            for each in self.poem_files
        }
        files = {each.id: each for each in self.poem_files}
        calendar = [
            [Line(key, text, files[key].pinyin_of(text)) for key, text in map(str.split, month)]
            for month in self.puzzles
        ]
        return Library(pages, self.authors, self.textbooks, calendar)


@contextmanager
def _within(place: object) -> Iterator[None]:
    try:
        yield
    except (InputError, tomllib.TOMLDecodeError) as error:
        raise InputError(f"{place}: {error}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{place}: save it as UTF-8") from error
    except OSError as error:
        raise InputError(f"{place}: {error.strerror}") from error


def _only(table: Mapping[str, Any], *keys: str) -> Mapping[str, Any]:
    for key in table:
        if key not in keys:
            raise unknown("key", key, keys)
    return table


def _read(path: Path, *keys: str) -> Mapping[str, Any]:
    return _only(tomllib.loads(path.read_text(encoding="utf-8-sig")), *keys)


def _tables(data: Mapping[str, Any], key: str) -> list[dict[str, Any]]:
    tables: list[dict[str, Any]] = require(data, key, list)
    if not all(isinstance(table, dict) for table in tables):
        raise InputError(f"{quote(key)} must be written as [[{key}]] tables")
    return tables


def _groups(data: Mapping[str, Any], key: str) -> list[tuple[str, ...]]:
    return [
        texts({f"each of {key}": group}, f"each of {key}") for group in require(data, key, list)
    ]


def _draft(table: Mapping[str, Any], poem: Poem, chapters: Mapping[str, int]) -> Draft:
    _only(table, "id", "line1", "line2", "answers", "categories", "distractors", "insight")
    answers, categories = texts(table, "answers"), texts(table, "categories")
    groups = _groups(table, "distractors")
    if not len(answers) == len(categories) == len(groups):
        raise InputError("each answer needs one category and one list of distractors")
    question = Question(
        chapter=chapters.get(require(table, "id", str), 0),
        category="、".join(dict.fromkeys(categories)),
        answers=answers,
        distractors=tuple(word for group in groups for word in group),
        source=poem.source,
        **{key: require(table, key, str) for key in ("id", "line1", "line2", "insight")},
    )
    return Draft(question, list(map(Blank, answers, categories, groups)))


def _poem_file(path: Path, chapters: Mapping[str, int]) -> PoemFile:
    with _within(path):
        data = _read(
            path,
            "title",
            "author",
            "dynasty",
            "seal",
            "text",
            "variants",
            "plain",
            "pinyin",
            "notes",
            "question",
        )
        title, author, dynasty, seal, text = (
            require(data, key, str) for key in ("title", "author", "dynasty", "seal", "text")
        )
        poem, drafts = Poem(title, author, dynasty, text.split()), []
        for number, table in enumerate(_tables(data, "question"), 1):
            with _within(f"question {table.get('id', number)}"):
                drafts.append(_draft(table, poem, chapters))
        pinyin = _glossary(require(data, "pinyin", dict))
        plain = texts(data, "plain")
        notes = _glossary(require(data, "notes", dict))
        lengths = [len(stanza.split()) for stanza in re.split(r"\n\s*\n", text.strip())]
        stanzas = list(accumulate(lengths[:-1]))
        readings = dict(pair for each in pinyin.items() for pair in by_clause(*each))
        variants = texts(data, "variants")
        return PoemFile(path, poem, variants, pinyin, drafts, plain, notes, stanzas, readings, seal)


def _glossary(table: Mapping[str, Any]) -> dict[str, str]:
    return {key: require(table, key, str) for key in table}


def _authors(path: Path) -> dict[str, str]:
    with _within(path):
        return _glossary(tomllib.loads(path.read_text(encoding="utf-8-sig")))


def _textbooks(path: Path) -> list[Textbook]:
    with _within(path):
        tables = [_only(t, *Textbook._fields) for t in _tables(_read(path, "book"), "book")]
        return [
            Textbook(
                require(t, "grade", int),
                require(t, "term", int),
                texts(t, "poems"),
                texts({"added": [], **t}, "added"),
            )
            for t in tables
        ]


def _rulings(path: Path) -> Rulings:
    with _within(path):
        data = _read(path, *Rulings._fields)
        return Rulings(require(data, "doubtful", str), _glossary(require(data, "words", dict)))


def _puzzles(path: Path) -> list[tuple[str, ...]]:
    with _within(path):
        return [texts(_only(t, "lines"), "lines") for t in _tables(_read(path, "month"), "month")]


def read(folder: Path) -> Manuscript:
    with _within(folder / LEVELS_FILE):
        data = _read(folder / LEVELS_FILE, "categories", "chapter")
        tables = [_only(table, *Chapter._fields, "levels") for table in _tables(data, "chapter")]
        chapters = [Chapter(*(require(t, key, str) for key in Chapter._fields)) for t in tables]
        levels = [_groups(table, "levels") for table in tables]
        categories = texts(data, "categories")
    chapter_of = {key: n for n, each in enumerate(levels, 1) for ids in each for key in ids}
    paths = [path for name in (*LISTS, SCHOOL) for path in sorted((folder / name).glob("*.toml"))]
    return Manuscript(
        folder,
        categories,
        chapters,
        levels,
        [_poem_file(p, chapter_of) for p in paths],
        _authors(folder.parent / AUTHORS_FILE),
        _textbooks(folder.parent / TEXTBOOK_FILE),
        _rulings(folder.parent / READINGS_FILE),
        _puzzles(folder.parent / PUZZLES_FILE),
    )
