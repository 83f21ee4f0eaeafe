"""Rows of words, understood: each one's spelling, tile and voice."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from playproof.games.match3.authoring.boards import TOPICS, Dealer
from playproof.games.match3.authoring.pictures import Picture, Pictures, plain
from playproof.games.match3.backings import backed
from playproof.games.match3.meaning_tiles import meaning_on, tile_for
from playproof.games.match3.own import MAX_MEANING, OwnWord, WordList, sense_of
from playproof.games.match3.words import id_of, vocabulary
from playproof.grownups.files.remarks import Remark
from playproof.grownups.files.values import COLUMNS, RUN, Row, one_line
from playproof.grownups.lists.script import Script
from playproof.learning.sharing.lists import MAX_WORD

_ENGLISH = re.compile(r"(?=.*[A-Za-z])[A-Za-zÀ-ÖØ-öø-ÿ0-9 '\-.,!?&/()]+")
_MORE_TOPICS = (
    "colour color number family body clothe weather school transport job pet place action drink"
)
_NO_CLIP = (
    "有 {} 个单词没有自带录音，标着“设备朗读”，由孩子那台设备的英语语音来读。"
    "安卓手机的微信里没有这种语音，请让家长在浏览器里打开。"
)


class Item(NamedTuple):
    row: int
    cells: dict[str, str]
    """As the teacher has them. Under `pictured` is the word that the picture was meant for."""
    word: str
    picture: str
    """Empty if it has neither a picture nor a meaning."""
    meaning: str
    clip: str
    """Its path beside the match-3's page; empty if the device's voice says the word."""
    remarks: tuple[Remark, ...]
    suggestions: tuple[str, ...] = ()
    unconfirmed: int = 0


def _fault(word: str) -> str:
    if not word:
        return "这一行没有单词，请填上。"
    if len(word) > MAX_WORD:
        return f"单词太长了：有 {len(word)} 个字符，最多 {MAX_WORD} 个。"
    if not _ENGLISH.fullmatch(word):
        return f"“{word}”不是英文单词：要用英文字母写，不能夹着汉字或特殊符号。"
    return ""


class WordMaker:
    def __init__(self, script: Script, index: str, homophones: str) -> None:
        self._script, self.pictures, self._dealer = script, Pictures(index), Dealer(homophones)
        self._built_in = {word.word.casefold(): word for word in vocabulary().words.values()}

    @property
    def evidence(self) -> Mapping[str, Iterable[str]]:
        categories = vocabulary().categories.values()
        names = [
            name
            for each in categories
            for name in (each.id.rstrip("s"), each.name, each.name[-2:], each.name[:2])
        ]
        return {"words": self.pictures.names, "topics": [*names, *TOPICS, *_MORE_TOPICS.split()]}

    def _picture(self, word: str, meaning: str, asked: str) -> tuple[Picture | None, str]:
        """With any doubt. There is none where the tile shows the meaning."""
        pictures, sense = self.pictures, self._script.simplified(meaning)
        if asked and asked != meaning:
            return pictures.find(asked), ""
        if not RUN.search(meaning):
            return pictures.for_word(word), ""
        if found := pictures.for_sense(word, sense) or (
            pictures.for_word(sense) if asked else None
        ):
            return found, ""
        usual, named = pictures.for_word(word), pictures.for_word(sense)
        is_odd = named and named != usual
        return (
            None,
            f"“{word}”通常是“{usual.meaning}”，请看看“{meaning[:20]}”有没有写错。"
            if usual and is_odd
            else "",
        )

    def read(self, row: Row) -> Item:
        word, meaning, asked, _ = (one_line(row.cells.get(each, "")) for each in COLUMNS["words"])
        word = one_line(unicodedata.normalize("NFKC", word).replace("’", "'"))
        known = self._built_in.get(word.casefold())
        if (
            known
            and word.istitle()
            and RUN.search(meaning)
            and not self._picture(word, meaning, "")[0]
        ):
            known = None  # It is a name, as Turkey is.
        word = known.word if known else word
        meant_for = row.cells.get("pictured", word)
        if plain(meant_for) != plain(word) and (
            self.pictures.for_word(word) or meant_for[:2] != word[:2]
        ):
            asked = ""  # It is another word now, and no mended spelling.
        meaning = meaning or (asked if RUN.search(asked) else "")
        picture, doubt = (None, "") if meaning_on(asked) else self._picture(word, meaning, asked)
        # The game reads the meaning out to a screen reader, so it must not give the spelling away.
        if meaning and not RUN.search(meaning) and picture:
            doubt = f"“{meaning[:20]}”不是中文，游戏里用的是图片的名字。"
        if word[1:] and word.casefold() in meaning.casefold():
            meaning = re.sub(f"(?i)(?<![a-z]){re.escape(word)}(?![a-z])", "~", meaning)
        meaning = (
            re.sub("^~ | ~$", "", meaning)
            if RUN.search(meaning)
            else self.pictures.meaning_of(word, picture)
            if picture
            else ""
        )
        is_lost = not picture and bool(asked) and not (RUN.search(asked) or meaning_on(asked))
        tile = picture.name if picture else "" if is_lost else tile_for(meaning)
        remarks, near = [Remark(row.number, doubt)] if doubt else [], list[Picture | None]()
        if fault := _fault(word):
            remarks = [Remark(row.number, fault, True)]
        elif not tile:
            cause = (
                f"没有叫“{asked[:MAX_WORD]}”的图片，请选一张。"
                if is_lost
                else f"没有找到“{word}”的图片，请填上中文，或者选一张。"
            )
            remarks.append(Remark(row.number, cause, True))
            near = [
                self.pictures.for_word(word),
                *self.pictures.suggest(asked),
                *self.pictures.suggest(word),
            ]
        suggestions = tuple(dict.fromkeys(each.name for each in near if each))[:4]
        clip = known.clip if known else ""
        return Item(
            row.number,
            dict(row.cells),
            word,
            tile,
            meaning[:MAX_MEANING],
            clip,
            tuple(remarks),
            suggestions,
        )

    def reopen(self, own: WordList) -> list[Item]:
        """With only the cells that each needs, so that a found picture follows a new word."""
        items = []
        for number, (word, picture, meaning, _, category) in enumerate(own.words, 1):
            for more in (
                {},
                {"meaning": meaning},
                {"picture": picture},
                {"meaning": meaning, "picture": picture},
            ):
                item = self.read(Row(number, {"word": word, "category": category, **more}))
                if (item.picture, item.meaning) == (picture, meaning):
                    break
            items.append(item._replace(remarks=tuple(e for e in item.remarks if e.is_problem)))
        return items

    def compare(self, items: Sequence[Item]) -> Iterator[Remark]:
        """Two senses of one word are two rows."""
        firsts, shown = dict[object, int](), dict[str, int]()
        for item in items:
            if (
                first := firsts.setdefault((item.word.casefold(), tile_for(item.meaning)), item.row)
            ) != item.row:
                yield Remark(item.row, f"和第 {first} 行重复了，请删掉或改成别的单词。", True)
            elif (first := shown.setdefault(item.picture, item.row)) != item.row:
                yield Remark(item.row, f"和第 {first} 行的图片一样，它们不会出现在同一关。")

    def gather(self, items: Sequence[Item]) -> tuple[WordList, list[str]]:
        own: dict[str, OwnWord] = {}
        for _, cells, word, picture, meaning, *_ in items:
            sense = sense_of(word, picture, meaning)
            sense = next(
                e
                for e in (sense, picture, tile_for(meaning), str(len(own)))
                if id_of(word, e) not in own
            )
            category = one_line(cells.get("category", ""))[:MAX_MEANING]
            own[id_of(word, sense)] = OwnWord(word, picture, meaning, sense, category)
        words, boards = self._dealer.deal(list(own.values()))
        notes = []
        if added := [each.word for each in words[len(own) :]]:
            notes.append(
                f"一关要 6 个不会混淆的单词，还差 {len(added)} 个，"
                f"已从内置的单词里补上：{'、'.join(added)}。"
            )
        if written := sum(bool(meaning_on(each.picture)) for each in items):
            notes.append(f"有 {written} 个单词没有意思相符的图片，游戏里显示它们的中文。")
        if unrecorded := sum(not each.clip for each in items):
            notes.append(_NO_CLIP.format(unrecorded))
        return WordList(
            "",
            tuple(words),
            tuple(backed(each, lambda place: words[place].picture) for each in boards),
        ), notes

    def describe(self, item: Item) -> tuple[list[str], dict[str, object]]:
        category, written = item.cells.get("category", ""), meaning_on(item.picture)
        tile = f"显示中文：{written}" if written else item.picture and f"图片：{item.picture}"
        voice = item.picture and ("自带录音" if item.clip else "设备朗读")
        lines = [
            "  ".join(
                filter(
                    None, (item.word, item.meaning, tile, category and f"类别：{category}", voice)
                )
            )
        ]
        if item.suggestions:
            lines.append(f"“图片”一列可以填：{'、'.join(item.suggestions)}")
        return lines, {
            "word": item.word,
            "picture": None if written else item.picture or None,
            "tile": "meaning" if written else "picture" if item.picture else None,
            "category": category,
            "meaning": item.meaning,
            "voice": "clip" if item.clip else "device",
            "suggestions": item.suggestions,
        }
