"""The rules that the bank must keep. Each fault names its file and question."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from functools import cache
from itertools import permutations, product
from pathlib import Path

from playproof.core.errors import InputError
from playproof.games.poetry import manuscript
from playproof.games.poetry.bank import Bank
from playproof.games.poetry.library import GRADES, SEAL_LENGTHS, TERMS, Library
from playproof.games.poetry.manuscript import (
    AUTHORS_FILE,
    LEVELS_FILE,
    PUZZLES_FILE,
    READINGS_FILE,
    SCHOOL,
    TEXTBOOK_FILE,
    Draft,
    Manuscript,
    PoemFile,
)
from playproof.games.poetry.rules import numbers
from playproof.games.poetry.rules.clauses import bare, by_clause, clauses
from playproof.games.poetry.rules.dates import MONTHS
from playproof.games.poetry.rules.puzzle import TILES
from playproof.games.poetry.rules.question import PLACEHOLDER, Question, filled

FEWEST_NOTES = 2
FEWEST_CHOICES = 3
_SYLLABLE = re.compile("[a-zü]*[āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ]?[a-z]*")


def _clauses(text: str) -> list[str]:
    return re.findall(r"\w+", text)


def _misreadings(question: Question, known: Container[str]) -> Iterator[str]:
    """Wrong answers that spell a variant, or a line of another poem. Any word fits any blank."""
    right = _clauses("".join(question.lines))
    made = (
        clause
        for words in permutations(question.words, len(question.answers))
        for clause in _clauses(filled(question.line1 + question.line2, words))
    )
    for clause in dict.fromkeys(made):
        # A clause of one or two characters is a word, and turns up anywhere.
        if clause not in right and len(clause) > 2 and clause in known:
            yield f"{clause} is a known reading, so it cannot be a wrong answer"


def _giveaways(question: Question) -> Iterator[str]:
    shown = {
        "the rest of the couplet": PLACEHOLDER.sub(" ", question.line1 + question.line2),
        "the title or byline": question.source,
        "the category": question.category,
        "the insight": question.insight,
    }
    for answer, (where, text) in product(question.answers, shown.items()):
        if answer in text:
            yield f"{where} gives away {answer}"


def _thin_blanks(draft: Draft) -> Iterator[str]:
    """A word of another length or kind is ruled out without knowing the poem."""
    for blank in draft.blanks:
        plausible = sum(
            1 + len(other.distractors)
            for other in draft.blanks
            if (len(other.answer), other.category) == (len(blank.answer), blank.category)
        )
        if plausible < FEWEST_CHOICES:
            yield (
                f"only {plausible} candidates are of the length and category of {blank.answer}; "
                "give each blank two distractors, or blank two words of one length and category"
            )


def _pinyin_faults(verse: str, pinyin: str) -> Iterator[str]:
    syllables, length = pinyin.split(), len(bare(verse))
    if len(syllables) != length or not all(map(_SYLLABLE.fullmatch, syllables)):
        yield f"{verse} needs {length} syllables of pinyin, with tone marks"


def _question_faults(
    book: Manuscript, poem_file: PoemFile, draft: Draft, known: Container[str]
) -> Iterator[str]:
    question = draft.question
    if unplayable := list(question.faults()):
        yield from unplayable
        return
    if "".join(question.lines) not in "".join(poem_file.poem.lines):
        yield f"the poem's text does not have {''.join(question.lines)}"
    for line in question.lines:
        yield from _pinyin_faults(line, poem_file.pinyin_of(line))
    for answer, category, distractors in draft.blanks:
        if category not in book.categories:
            yield f"the category {category} is not listed in {LEVELS_FILE}"
        if not distractors:
            yield f"{answer} has no distractors of its own"
        yield from (f"{w} is not as long as {answer}" for w in distractors if len(w) != len(answer))
    yield from _thin_blanks(draft)
    if not 1 <= len(re.findall("[。！？]+", question.insight)) <= 2:
        yield "the insight must be one or two sentences"
    if poem_file.path.parent.name != SCHOOL and not question.chapter:
        yield f"no level in {LEVELS_FILE} asks it"
    if not question.chapter and len(question.words) not in numbers.CANDIDATES:
        yield f"it has {len(question.words)} candidates, and must have 4, 6 or 8"
    yield from _misreadings(question, known)
    yield from _giveaways(question)


def _blanked(question: Question) -> set[int]:
    masked = filled(question.line1 + question.line2, ["_" * len(a) for a in question.answers])
    return {place for place, character in enumerate(masked) if character == "_"}


def _repeats(poem_file: PoemFile) -> Iterator[str]:
    by_couplet = defaultdict(list)
    for question, _ in poem_file.drafts:
        if not any(question.faults()):
            by_couplet[question.lines].append(question)
    for first, *again in by_couplet.values():
        for other in again:
            if (
                len(again) > 1
                or 0 < other.chapter == first.chapter
                or _blanked(first) & _blanked(other)
            ):
                yield (
                    f"question {other.id}: it repeats the couplet of {first.id}; a couplet may "
                    "appear twice, in different chapters and with different blanks"
                )


def _page_faults(book: Manuscript, poem_file: PoemFile) -> Iterator[str]:
    poem, readings = poem_file.poem, poem_file.readings
    for verse, pinyin in poem_file.pinyin.items():
        yield from _pinyin_faults(verse, pinyin)
        if verse not in "".join(poem.lines):
            yield f"it has pinyin for {verse}, which its text does not have"
        for clause, syllables in by_clause(verse, pinyin):
            if syllables != readings[clause]:
                yield f"{clause} has two different readings"
    if not book.authors.get(poem.author, "").strip():
        yield f"{AUTHORS_FILE} has no line on {poem.author}"
    if not poem_file.drafts:
        yield "it has no question"
    if unread := [each for each in clauses("".join(poem.lines)) if bare(each) not in readings]:
        yield f"[pinyin] lacks {' '.join(dict.fromkeys(unread))}"
    if len(poem_file.plain) != len(poem.lines) or not all(map(str.strip, poem_file.plain)):
        yield f"'plain' needs a rendering for each of the text's {len(poem.lines)} lines"
    if len(poem_file.notes) < FEWEST_NOTES:
        yield f"it needs at least {FEWEST_NOTES} notes"
    for word, note in poem_file.notes.items():
        if not word or not any(word in each for each in (poem.title, *poem.lines)):
            yield f"it has a note on {word}, which is in neither its title nor a line"
        if not note.strip():
            yield f"the note on {word} is empty"


def _seal_faults(book: Manuscript) -> Iterator[str]:
    owners: dict[str, Path] = {}
    for poem_file in book.poem_files:
        seal, path = poem_file.seal, poem_file.path
        in_order = re.compile(".*".join(map(re.escape, seal)))
        is_from_it = any(map(in_order.search, _clauses("".join(poem_file.poem.lines))))
        if len(seal) not in SEAL_LENGTHS or not is_from_it:
            yield f"{path}: its seal must be two to four characters of one clause, in their order"
        if (owner := owners.setdefault(seal, path)) != path:
            yield f"{path}: {owner.name} already has the seal {seal}"


def _puzzle_faults(book: Manuscript) -> Iterator[str]:
    files = {poem_file.id: poem_file for poem_file in book.poem_files}
    if tuple(map(len, book.puzzles)) != MONTHS:
        yield "it needs twelve months, with a line for each day of a leap year"
    for day, count in Counter(day for month in book.puzzles for day in month).items():
        key, _, text = day.partition(" ")
        if key not in files or text not in _clauses("".join(files[key].poem.lines)):
            yield f"{day} must be a poem's id, a space and one of its clauses"
        elif len(text) not in TILES:
            yield f"{day} must have five or seven characters"
        elif len({*zip(text, files[key].pinyin_of(text).split(), strict=False)}) > len({*text}):
            yield f"{day} reads one character in two ways, and a tile has one reading"
        if count > 1:
            yield f"{day} is hidden on {count} days"


def _textbook_faults(book: Manuscript) -> Iterator[str]:
    ids = {poem_file.id for poem_file in book.poem_files}
    terms = Counter((each.grade, each.term) for each in book.textbooks)
    for grade, term, listed, added in book.textbooks:
        name, poems = f"grade {grade}, term {term}", [*listed, *added]
        if grade not in GRADES or term not in TERMS:
            yield f"{name}: a grade is from 1 to 9, and a term is 1 or 2"
        if terms[grade, term] > 1:
            yield f"{name} is listed twice"
        yield from (f"{name}: no poem has the id {key}" for key in poems if key not in ids)
        yield from (f"{name} lists {key} twice" for key, n in Counter(poems).items() if n > 1)


def _level_faults(book: Manuscript) -> Iterator[str]:
    homes = {
        draft.question.id: (poem_file, draft)
        for poem_file in book.poem_files
        for draft in poem_file.drafts
    }
    if [len(each) for each in book.levels] != [numbers.LEVELS_PER_CHAPTER] * numbers.CHAPTERS:
        yield f"it needs {numbers.CHAPTERS} chapters of {numbers.LEVELS_PER_CHAPTER} levels"
        return
    levels = [ids for chapter in book.levels for ids in chapter]
    uses = Counter(key for ids in levels for key in ids)
    yield from (f"question {key} is asked {n} times" for key, n in uses.items() if n > 1)
    for number, ids in enumerate(levels, 1):
        if len(ids) != numbers.QUESTIONS_PER_LEVEL:
            yield f"level {number} has {len(ids)} questions, not {numbers.QUESTIONS_PER_LEVEL}"
        asked: dict[Path, str] = {}
        for key in ids:
            if key not in homes:
                yield f"level {number}: no poem has a question {key}"
                continue
            poem_file, (question, _) = homes[key]
            if poem_file.path in asked:
                yield f"level {number}: {asked[poem_file.path]} and {key} come from the same poem"
            asked[poem_file.path] = key
            if len(question.words) != (wanted := numbers.candidates_at(number)):
                yield (
                    f"level {number} offers {wanted} candidates, "
                    f"but question {key} in {poem_file.path.name} has {len(question.words)}"
                )


def faults(book: Manuscript) -> Iterator[str]:
    texts = (
        text
        for poem_file in book.poem_files
        for text in (*poem_file.poem.lines, *poem_file.variants)
    )
    known = {clause for text in texts for clause in _clauses(text)}
    taken: dict[str, str] = {}
    files: dict[str, Path] = {}
    for poem_file in book.poem_files:
        for field in ("title", "author", "dynasty"):
            if not getattr(poem_file.poem, field).strip():
                yield f"{poem_file.path}: its {field} is empty"
        for draft in poem_file.drafts:
            key = draft.question.id
            if key in taken:
                yield f"{poem_file.path}: question {key}: {taken[key]} already has this id"
            taken[key] = poem_file.path.name
            for fault in _question_faults(book, poem_file, draft, known):
                yield f"{poem_file.path}: question {key}: {fault}"
        if (first := files.setdefault(poem_file.id, poem_file.path)) != poem_file.path:
            yield f"{poem_file.path}: {first.name} already has the id {poem_file.id}"
        for fault in (*_repeats(poem_file), *_page_faults(book, poem_file)):
            yield f"{poem_file.path}: {fault}"
    yield from (f"{book.folder.parent / TEXTBOOK_FILE}: {each}" for each in _textbook_faults(book))
    yield from _seal_faults(book)
    yield from (f"{book.folder.parent / PUZZLES_FILE}: {each}" for each in _puzzle_faults(book))
    yield from (f"{book.folder / LEVELS_FILE}: {fault}" for fault in _level_faults(book))


def unread_words(book: Manuscript) -> Iterator[str]:
    """Wrong candidates, titles and authors whose pinyin cannot be told without a ruling."""
    reader, place = book.reader(), book.folder.parent / READINGS_FILE
    for key, pinyin in book.rulings.words.items():
        yield from (f"{place}: {each}" for each in _pinyin_faults(key.split(" ")[-1], pinyin))
    for poem_file in book.poem_files:
        words = [("", bare(poem_file.poem.title)), ("", bare(poem_file.poem.author))]
        words += [(q.id, word) for q, _ in poem_file.drafts for word in q.distractors]
        for key, word in words:
            if not all(reader.read(word, key)):
                where = f"{poem_file.path}: question {key}" if key else poem_file.path
                yield f"{where}: {word} can be read in several ways; add it to {READINGS_FILE}"


def missing_glyphs(book: Manuscript, font: Container[str]) -> Iterator[str]:
    texts = [(str(book.folder / LEVELS_FILE), "".join(map("".join, book.chapters)))]
    texts.append((str(book.folder.parent / AUTHORS_FILE), "".join(book.authors.values())))
    for poem_file in book.poem_files:
        page = (*poem_file.pinyin.values(), *poem_file.plain, *poem_file.notes.values())
        texts.append((str(poem_file.path), "".join([*poem_file.poem.lines, *page])))
        texts += [
            (
                f"{poem_file.path}: question {q.id}",
                "".join([*q.words, q.insight, q.category, q.source]),
            )
            for q, _ in poem_file.drafts
        ]
    for place, text in texts:
        if lacking := sorted({character for character in text if character not in font}):
            yield f"{place}: the font lacks {' '.join(lacking)}; use another character"


def refuse(found: list[str]) -> None:
    if found:
        raise InputError("\n  ".join(["the poetry bank has faults:", *found]))


@cache
def _built_in() -> Manuscript:
    book = manuscript.read(manuscript.FOLDER)
    refuse(list(faults(book)))
    return book


@cache
def built_in_bank() -> Bank:
    return _built_in().bank()


@cache
def built_in_library() -> Library:
    return _built_in().library()
