"""Rows of words, understood: each one's spelling, tile and voice."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from playproof.games.match3.authoring.boards import TOPICS, Dealer
from playproof.games.match3.authoring.pictures import Picture, Pictures
from playproof.games.match3.authoring.school_words import SchoolWords
from playproof.games.match3.backings import backed
from playproof.games.match3.clips import clip_of
from playproof.games.match3.heteronyms import spoken_as
from playproof.games.match3.meaning_tiles import meaning_on, tile_for
from playproof.games.match3.own import MAX_MEANING, OwnWord, WordList, sense_of
from playproof.games.match3.picture_tables import spelling_key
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
    "有 {} 个单词没有自带录音：{}。它们标着“设备朗读”，由孩子那台设备的英语语音来读。"
    "安卓手机的微信里一般没有这种语音，这些词会没有声音，只能靠发光的提示来玩；"
    "请让家长点微信右上角的“…”，选“在浏览器打开”。"
)
_MOST_NAMED = 30
_MOST_SUGGESTED = 4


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
    def __init__(self, script: Script, index: str, school_words: str, homophones: str) -> None:
        self._script, self._school = script, SchoolWords(school_words)
        self._tables = self._school.tables
        self.pictures = Pictures(index, self._tables)
        self._dealer = Dealer(homophones, self._school)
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

    def _shown_by(self, word: str, meaning: str) -> Picture | None:
        """The tables' picture of it. A meaning that is not Chinese counts as none."""
        chinese = self._script.simplified(meaning) if RUN.search(meaning) else ""
        return self.pictures[name] if (name := self._tables.picture_for(word, chinese)) else None

    def _spelling(self, word: str, meaning: str) -> str:
        """A built-in word is spelt our way, unless it is a name, as Turkey is."""
        word = one_line(unicodedata.normalize("NFKC", word).replace("’", "'"))
        is_name = word.istitle() and RUN.search(meaning) and not self._shown_by(word, meaning)
        known = self._built_in.get(word.casefold())
        return known.word if known and not is_name else word

    def _picture(self, word: str, meaning: str, asked: str) -> Picture | None:
        """There is none where the tile shows the meaning."""
        if meaning_on(asked):
            return None
        if asked and asked != meaning:
            return self.pictures.find(asked)
        shown = self._shown_by(word, meaning)
        return shown or self.pictures.find(self._script.simplified(asked)) if asked else shown

    def _misfit(self, word: str, meaning: str) -> str:
        """A doubt if its meaning is another word's, as when a column has slipped by a row."""
        usual, named = self._shown_by(word, ""), self.pictures.find(meaning)
        if usual and named and not self._school.is_taught(word, meaning):
            ours = self.pictures.meaning_of(word, usual)
            return f"“{word}”通常是“{ours}”，请看看“{meaning[:20]}”有没有写错。"
        return ""

    def _unglossed(self, word: str, picture: Picture | None) -> tuple[str, str]:
        """The meaning of a word that was given none, and any doubt of it."""
        known = self._school.meanings_of(word)
        if picture:
            shown = (e for e in known if self._tables.picture_for(word, e) == picture.name)
            return next(shown, self.pictures.meaning_of(word, picture)), ""
        if not known:
            return "", ""
        if known[1:] or self._tables.has_several_senses(word):
            some = f"（{'、'.join(known[:_MOST_SUGGESTED])}）" if known[1:] else ""
            return known[0], (
                f"“{word}”不止一个意思{some}，暂时显示中文“{known[0]}”。请填上中文，或者选一张图。"
            )
        return known[0], ""

    def read(self, row: Row) -> Item:
        word, meaning, asked, _ = (one_line(row.cells.get(each, "")) for each in COLUMNS["words"])
        word = self._spelling(word, meaning)
        meant_for = row.cells.get("pictured", word)
        if spelling_key(meant_for) != spelling_key(word) and (
            self._school.meanings_of(word) or meant_for[:2] != word[:2]
        ):
            asked = ""  # It is another word now, and no mended spelling.
        meaning = meaning or (asked if RUN.search(asked) else "")
        picture, near = self._picture(word, meaning, asked), list[Picture]()
        if RUN.search(meaning):
            doubt = "" if picture or asked else self._misfit(word, meaning)
            # The game reads the meaning out to a screen reader, so it must not spell the word.
            if word[1:]:
                meaning = re.sub(f"(?i)(?<![a-z]){re.escape(word)}(?![a-z])", "~", meaning)
            meaning = re.sub("^~ | ~$", "", meaning)
        else:
            given, (meaning, doubt) = meaning, self._unglossed(word, picture)
            near = self.pictures.senses_of(word) if doubt else []
            if given and meaning and not doubt:
                doubt = f"“{given[:20]}”不是中文，游戏里用的是“{meaning}”。"
        is_lost = not picture and bool(asked) and not (RUN.search(asked) or meaning_on(asked))
        tile = picture.name if picture else "" if is_lost else tile_for(meaning)
        doubts = [doubt]
        if not (spoken := spoken_as(word, meaning)) and word:
            doubts.append(f"“{word}”作“{meaning[:20]}”讲时读音不同，设备可能读错，请试听一下。")
        remarks = [Remark(row.number, each) for each in doubts if each]
        if fault := _fault(word):
            remarks = [Remark(row.number, fault, True)]
        elif is_lost:
            remarks = [Remark(row.number, f"没有叫“{asked[:MAX_WORD]}”的图片，请选一张。", True)]
            near = self.pictures.senses_of(word)
        elif not tile:
            cause = f"不知道“{word}”的意思，请填上中文，或者选一张图。"
            remarks = [Remark(row.number, cause, True)]
            near = list(filter(None, [self.pictures.find(word)]))
        return Item(
            row.number,
            dict(row.cells),
            word,
            tile,
            meaning[:MAX_MEANING],
            clip_of(spoken),
            tuple(remarks),
            tuple(each.name for each in near[:_MOST_SUGGESTED]),
        )

    def _reopened(self, number: int, stored: OwnWord) -> Item:
        """With only the cells that it needs, so that a found picture follows a new word."""
        word, picture, meaning, _, category = stored
        for more in (
            {},
            {"meaning": meaning},
            {"picture": picture},
            {"meaning": meaning, "picture": picture},
        ):
            item = self.read(Row(number, {"word": word, "category": category, **more}))
            if (item.picture, item.meaning) == (picture, meaning) and (more or not item.remarks):
                break
        remarks = [each for each in item.remarks if each.is_problem]
        if remarks or "picture" not in more:
            return item._replace(remarks=tuple(remarks))
        # Earlier releases guessed pictures, and a list does not say which its teacher chose.
        is_built_in = word in vocabulary().words and not sense_of(word, picture, "")
        if not (is_built_in or meaning_on(picture) or self.pictures.is_called(picture, meaning)):
            doubt = f"图片画的是“{self.pictures[picture].meaning}”，请看看是否合适。"
            remarks.append(Remark(number, doubt))
        better = self._shown_by(word, meaning) if remarks or meaning_on(picture) else None
        return item._replace(remarks=tuple(remarks), suggestions=(better.name,) if better else ())

    def reopen(self, own: WordList) -> list[Item]:
        return [self._reopened(number, each) for number, each in enumerate(own.words, 1)]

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

    def _sense(self, word: str, picture: str, meaning: str) -> str:
        """A pickaxe must not take the id under which a book teaches `pick` as 采摘."""
        if (taught := self._school.sense_of(word, self._script.simplified(meaning))) is not None:
            return taught
        is_taken = word not in vocabulary().words and self._school.has_plain_id(word)
        return picture if is_taken else sense_of(word, picture, meaning)

    def gather(self, items: Sequence[Item]) -> tuple[WordList, list[str]]:
        own: dict[str, OwnWord] = {}
        for _, cells, word, picture, meaning, *_ in items:
            sense = self._sense(word, picture, meaning)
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
        if silent := list(dict.fromkeys(each.word for each in items if not each.clip)):
            named = "、".join(silent[:_MOST_NAMED]) + " 等" * (len(silent) > _MOST_NAMED)
            notes.append(_NO_CLIP.format(len(silent), named))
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
