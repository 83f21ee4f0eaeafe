"""Finding a table's header, under the names that teachers give their columns."""

import re
import unicodedata
from collections.abc import Sequence

from playproof.grownups.reading.cells import HAN, TOP, Line, has_han, is_english
from playproof.grownups.reading.sheet import Kind

SERIAL = "serial"
LABELS = {
    "word": "单词",
    "picture": "图片",
    "category": "类别",
    "meaning": "中文",
    "title": "题目",
    "author": "作者",
    "text": "正文",
    "answer": "答案",
    "distractors": "干扰项",
    SERIAL: "序号",
}
_SYNONYMS = {
    "word": "english englishword vocabulary vocab term phrase 英文 英语 英文单词 英语单词 词汇 "
    "生词 词语 短语 单词短语 單詞 單字",
    "picture": "pic image img emoji icon photo picturename 图 配图 插图 图标 图像 表情 图片名 "
    "图片名称 圖片",
    "category": "categories topic theme group type 分类 类型 种类 主题 分组 话题 類別",
    "meaning": "chinese translation definition chinesemeaning 释义 意思 词义 含义 汉语 翻译 "
    "中文意思 中文释义 中文翻译 汉语意思 汉语释义",
    "title": "poemtitle 标题 诗名 诗题 篇名 篇目 题名 诗词名 古诗名 诗词名称 作品名 題目 標題",
    "author": "poet writer 诗人 词人 作者名 朝代作者 作者朝代 詩人",
    "text": "poem content body verse line poemtext 内容 诗句 原文 全文 诗文 全诗 诗词 古诗 "
    "诗词内容 古诗内容 诗歌内容 內容",
    "answer": "blank 正确答案 参考答案 填空 挖空",
    "distractors": "distractor distracter wronganswer option 干扰 干扰词 干扰选项 错误选项 "
    "错误答案 选项 干擾項",
    SERIAL: "no number num id index 编号 序",
}
_COLUMN = {
    name: column for column, names in _SYNONYMS.items() for name in (column, *names.split())
} | {label: column for column, label in LABELS.items()}
_ALSO_TITLES = ("古诗", "诗词", "poems")
_TOKEN = re.compile(f"[a-z]+|[{HAN}]+")
_TITLE = re.compile(
    r"单词表|词汇表|生词表|年级|单元|第.{1,3}[课周]|[上下]册|学习单|听写|默写"
    r"|\b(?:unit|lesson|module|grade|week|chapter) ?\d|\b(?:word ?list|words|vocabulary)\b",
    re.IGNORECASE,
)


def _named(name: str) -> str | None:
    return _COLUMN.get(name) or _COLUMN.get(name.removesuffix("s"))


def _column(cell: str) -> str | None:
    """Also of `单词（必填）`, `Word / 单词` and `干扰项2`."""
    if len(cell) > 60:
        return None
    name = unicodedata.normalize("NFKC", cell).casefold()
    if name == "#":
        return SERIAL
    tokens = _TOKEN.findall(re.sub(r"\(.*\)|\[.*\]|【.*】", "", name)) or _TOKEN.findall(name)
    if column := _named("".join(tokens)):
        return column
    columns = set(map(_named, tokens))
    return columns.pop() if len(columns) == 1 else None


def columns_in(cells: Sequence[str]) -> list[str | None]:
    return [_column(cell) for cell in cells]


def kind_of(columns: Sequence[str | None]) -> Kind | None:
    known = set(columns)
    words = len(known & {"word", "picture", "category", "meaning"}) + (2 if "word" in known else 0)
    poems = len(known & {"title", "author", "text", "answer", "distractors"}) + ("text" in known)
    return None if words == poems == 0 else "words" if words >= poems else "poems"


def reads_as_title(line: Line) -> bool:
    """Rather than as a word with its meaning."""
    first, *others = line.filled
    if _TITLE.search(first):
        return bool(re.search(rf"[\d {HAN}]", first))
    return not others and has_han(first) and not re.search("[A-Za-z]{2}", first)


def stands_out(line: Line, below: Sequence[Line]) -> bool:
    """One capitalised cell, over rows of several."""
    first, *others = line.filled
    is_over_table = len(below) > 1 and all(len(each.cells) > 1 for each in below)
    return not others and is_over_table and first[0].isupper() and _is_heading(line, below)


def _is_heading(line: Line, below: Sequence[Line]) -> bool:
    first, *others = line.filled
    is_set_apart = first[0].isupper() and all(each.filled[0].islower() for each in below)
    return reads_as_title(line) or (not others and (is_set_apart or len(first.split()) > 2))


def _heads_alone(lines: Sequence[Line], place: int) -> bool:
    """Whether a row that names only the words, or only the text, is the header."""
    above, cells, below = lines[:place], lines[place].filled, lines[place + 1 : place + 4]
    names = [cell for cell in cells if _column(cell)]
    if len(set(names)) > 1:  # `English,英语`
        return False
    if _column(names[0]) == "text" and all(map(is_english, (each.filled[0] for each in below))):
        return False
    if cells[0].casefold() in _ALSO_TITLES:
        return False
    if len(cells) > 1:
        is_table = _column(cells[0]) or any(len(line.cells) > 1 for line in below)
        is_named = names[0].casefold() in ("word", "words", "单词", "text", "正文")
        is_top = not above or (is_named and all(len(line.filled) == 1 for line in above))
        is_meaning = has_han(names[0]) and is_english(cells[0]) and not _column(cells[0])
        return bool(is_table) and is_top and not is_meaning
    if has_han(cells[0]):
        return all(len(line.filled) == 1 for line in above)
    return not above or (
        cells[0].casefold() in ("word", "words", "text")
        and all(_is_heading(line, below) for line in above)
    )


def find_header(lines: Sequence[Line]) -> int | None:
    """Its place. `word` and `English` may be words to learn, so one name is not proof."""
    alone = None
    for place, line in enumerate(lines[:TOP]):
        names = columns_in(line.cells)
        columns = set(names) - {None}
        if SERIAL in names and place + 1 < len(lines):
            under = lines[place + 1].at(names.index(SERIAL))
            if is_english(under) and under.isalpha():  # `number` is a word too.
                columns.remove(SERIAL)
        is_keyed = bool(columns & {"word", "text"})
        if len(columns) > 1 and (is_keyed or len(columns - {SERIAL}) > 1):
            return place
        if is_keyed and alone is None and place < 4 and _heads_alone(lines, place):
            alone = place
    return alone
