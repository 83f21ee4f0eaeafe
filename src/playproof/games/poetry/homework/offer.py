"""What a teacher can set: a poem of the library, or a list of poems."""

from functools import lru_cache
from typing import NamedTuple

from playproof.core.errors import InputError
from playproof.games.poetry import bank, library
from playproof.games.poetry.bank import Bank
from playproof.games.poetry.own import rounds_of
from playproof.games.poetry.practice import groups_of
from playproof.games.poetry.rules.question import Question, filled
from playproof.homework.assignment import NEWER, Part
from playproof.homework.offer import Choice, Contents, Item, Offer, Texts, Volume

_GAME = "poetry"
_BANK, _LIBRARY = f"../{_GAME}/{bank.FILE}", f"../{_GAME}/{library.FILE}"
_OTHERS = "others"
_UNFETCHED = "题库没有下载完整。请检查网络，再试一次。"


class Lesson(NamedTuple):
    name: str
    questions: list[Question]


@lru_cache(maxsize=1)
def _parsed(text: str) -> Bank:
    try:
        return bank.loads(text)
    except InputError:
        raise InputError(_UNFETCHED) from None


def bank_in(texts: Texts) -> Bank:
    return _parsed(texts[_BANK])


def _once_through(whole: Bank, poem: str) -> list[Question]:
    """No line is asked twice, since the first question would show the answer to the second."""
    asked, shown = [], set[str]()
    for question in (each for group in groups_of(whole, poem) for each in group):
        if shown.isdisjoint(lines := {line for line in question.lines if line}):
            asked.append(question)
            shown |= lines
    return asked


def lesson_of(part: Part, texts: Texts) -> Lesson:
    whole = bank_in(texts)
    if part.own:
        own = part.own_list()
        return Lesson(own.name, [each for group in rounds_of(whole, own) for each in group])
    if part.ref not in whole.poems:
        raise InputError(NEWER)
    poem = whole.poems[part.ref]
    return Lesson(f"《{poem.title}》{poem.author}", _once_through(whole, part.ref))


def _item(question: Question) -> Item:
    verse = filled(question.line1 + question.line2, [f"〔{each}〕" for each in question.answers])
    return Item(question.id, verse, question.source, question.distractors)


def _contents(part: Part, texts: Texts) -> Contents:
    name, questions = lesson_of(part, texts)
    return Contents(name, list(map(_item, questions)))


def _volumes() -> list[Volume]:
    names = {
        f"{grade}-{term}": f"{'一二三四五六七八九'[grade - 1]}年级{'上下'[term - 1]}册"
        for grade in library.GRADES
        for term in library.TERMS
    }
    return [Volume(*each, (_BANK, _LIBRARY)) for each in (*names.items(), (_OTHERS, "课外"))]


def _choices(volume: str, texts: Texts) -> list[Choice]:
    whole = bank_in(texts)
    try:
        books = library.loads(texts[_LIBRARY], whole).textbooks
    except InputError:
        raise InputError(_UNFETCHED) from None
    listed = {f"{each.grade}-{each.term}": [*each.poems, *each.added] for each in books}
    taught = {poem for poems in listed.values() for poem in poems}
    listed[_OTHERS] = [poem for poem in whole.poems if poem not in taught]
    parts = [Part(_GAME, poem) for poem in dict.fromkeys(listed.get(volume, ()))]
    lessons = ((part, lesson_of(part, texts)) for part in parts)
    return [Choice(part, name, len(asked)) for part, (name, asked) in lessons if asked]


def _on_disk(address: str) -> str:
    from playproof.games.poetry import proofreading  # No page has this module.

    read = proofreading.built_in_bank if address == _BANK else proofreading.built_in_library
    return read().dumps()


OFFER = Offer("古诗词", "道题", _volumes, _choices, lambda _: [_BANK], _contents, _on_disk)
