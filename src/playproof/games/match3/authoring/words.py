"""A sheet of words, understood row by row: each one's spelling, picture and voice."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from playproof.games.match3.authoring.boards import deal, top_up
from playproof.games.match3.authoring.pictures import Pictures, plain
from playproof.games.match3.own import MAX_MEANING, OwnWord, WordList, sense_of
from playproof.games.match3.words import Word, vocabulary
from playproof.grownups.reading.cells import one_line
from playproof.grownups.reading.sheet import Remark, Row, Sheet, by_row
from playproof.learning.sharing.lists import MAX_NAME, MAX_WORD

UNNAMED = "我的单词"
_ENGLISH = re.compile(r"(?=.*[A-Za-z])[A-Za-zÀ-ÖØ-öø-ÿ0-9 '\-.,!?&/()]+")
_HAN = re.compile("[\u3400-\u9fff]")


class Item(NamedTuple):
    row: int
    word: str
    picture: str
    """Empty if none was found."""
    category: str
    meaning: str
    clip: str
    """Its path beside the match-3's page; empty if the device's voice says the word."""
    remarks: tuple[Remark, ...]
    suggestions: tuple[str, ...] = ()

    @property
    def is_usable(self) -> bool:
        return not any(remark.is_problem for remark in self.remarks)


class Understood(NamedTuple):
    items: Sequence[Item]
    """One for each row."""
    added: Sequence[Word]
    """Built-in words that top up a short list."""
    notes: Sequence[Remark]
    """About the whole list."""
    words: tuple[OwnWord, ...]
    boards: tuple[tuple[int, ...], ...]

    @property
    def remarks(self) -> list[Remark]:
        return [*self.notes, *(remark for item in self.items for remark in item.remarks)]

    @property
    def problem_rows(self) -> list[int]:
        return [item.row for item in self.items if not item.is_usable]

    def result(self, name: str) -> WordList | None:
        """The usable rows; `None` if there are none."""
        name = one_line(name)[:MAX_NAME] or UNNAMED
        return WordList(name, self.words, self.boards) if self.boards else None


@cache
def _built_in() -> dict[str, Word]:
    return {word.word.casefold(): word for word in vocabulary().words.values()}


def _fault(word: str) -> str:
    if not word:
        return "这一行没有单词，请填上。"
    if len(word) > MAX_WORD:
        return f"单词太长了：有 {len(word)} 个字符，最多 {MAX_WORD} 个。"
    if not _ENGLISH.fullmatch(word):
        return f"“{word}”不是英文单词：要用英文字母写，不能夹着汉字或特殊符号。"
    return ""


def read_row(row: Row, pictures: Pictures) -> Item:
    """By itself: only `gather` can see that it repeats another."""
    word, asked, category, meaning = (
        one_line(row.cells.get(column, "")) for column in ("word", "picture", "category", "meaning")
    )
    word = one_line(unicodedata.normalize("NFKC", word).replace("’", "'"))
    known = _built_in().get(word.casefold())
    word = known.word if known else word
    remarks = [Remark(row.number, fault, True)] if (fault := _fault(word)) else []
    # A list with no header often has the meaning where the picture would be.
    is_gloss = bool(_HAN.search(asked))
    meaning = meaning or (asked if is_gloss else "")
    picture = None
    if asked and not (is_gloss and asked == meaning):
        picture = pictures.find(asked)
    if not picture and (is_gloss or not asked):
        if _HAN.search(meaning):
            picture = pictures.for_sense(word, meaning) or pictures.for_word(meaning)
        if not picture and (picture := pictures.for_word(word)) and _HAN.search(meaning):
            doubt = f"图片画的是“{picture.meaning}”，请看看和“{meaning[:20]}”是不是一回事。"
            remarks.append(Remark(row.number, doubt))
    suggestions: tuple[str, ...] = ()
    if not picture and not fault:
        cause = f"没有叫“{asked[:MAX_WORD]}”的图片" if asked else f"没有找到“{word}”的图片"
        remarks.append(Remark(row.number, f"{cause}，请选一张。", True))
        near = [
            pictures.for_word(word),
            *pictures.suggest(asked or meaning),
            *pictures.suggest(word),
        ]
        suggestions = tuple(dict.fromkeys(each.name for each in near if each))[:4]
    # The game reads the meaning out to a screen reader, so it must not give the spelling away.
    if not _HAN.search(meaning) or (len(word) > 1 and plain(word) in plain(meaning)):
        meaning = pictures.meaning_of(word, picture) if picture else ""
    name, clip = picture.name if picture else "", known.clip if known else ""
    meaning = meaning[:MAX_MEANING]
    return Item(row.number, word, name, category, meaning, clip, tuple(remarks), suggestions)


def _top_up_note(added: Sequence[Word]) -> Remark:
    names = dict.fromkeys(vocabulary().categories[word.category].name for word in added)
    return Remark(
        None,
        f"一关要 6 个图片不同的单词，还差 {len(added)} 个，已从内置的“{'”“'.join(names)}”里补上："
        f"{'、'.join(word.word for word in added)}。",
    )


def gather(rows: Sequence[Item], notes: Sequence[Remark] = ()) -> Understood:
    items = []
    spelt: dict[str, int] = {}
    shown: dict[str, int] = {}
    for item in rows:
        remark = None
        if first := spelt.get(item.word.casefold()):
            remark = Remark(item.row, f"和第 {first} 行重复了，请删掉或改成别的单词。", True)
        elif item.is_usable:
            spelt[item.word.casefold()] = item.row
            if (first := shown.setdefault(item.picture, item.row)) != item.row:
                remark = Remark(item.row, f"和第 {first} 行的图片一样，它们不会出现在同一关。")
        items.append(item._replace(remarks=(*item.remarks, remark)) if remark else item)
    usable = [item for item in items if item.is_usable]
    words = [
        OwnWord(word, picture, meaning, sense_of(word, picture, meaning), category[:MAX_MEANING])
        for _, word, picture, category, meaning, *_ in usable
    ]
    categories = [item.category.casefold() for item in usable]
    if added := top_up(words, categories):
        notes = [*notes, _top_up_note(added)]
        words += [OwnWord(word.word, word.picture, word.meaning) for word in added]
        categories = [""] * len(words)
    return Understood(items, added, notes, tuple(words), deal(words, categories))


def read_rows(sheet: Sheet, pictures: Pictures) -> list[Item]:
    """Each with what the file's reader said of it."""
    earlier = by_row(sheet.remarks)
    items = (read_row(row, pictures) for row in sheet.rows)
    return [item._replace(remarks=(*earlier.get(item.row, ()), *item.remarks)) for item in items]


def understand(sheet: Sheet, pictures: Pictures) -> Understood:
    """Its remarks include the sheet's own."""
    return gather(read_rows(sheet, pictures), sheet.notes)
