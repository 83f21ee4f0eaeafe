"""Everything that the reader says to a teacher, in Chinese."""

from collections.abc import Iterable
from typing import NamedTuple

from playproof.learning.sharing.lists import MAX_BYTES, MAX_ROWS

SAVE_AS = "请另存为 .xlsx 或 .docx，或者把内容复制后粘贴进来。"
EMPTY = "里面是空的，没有找到单词或诗词。"
ONLY_NOTES = "只找到了表头、注释这类说明，没有找到单词或诗词的正文。"
TOO_LONG = f"内容太多了：一份学习单最多 {MAX_ROWS} 行。请分成几份再导入。"
TOO_LARGE = (
    f"内容太大了：最多 {MAX_BYTES // 1_000_000} MB。请删去图片和用不到的内容，或者分成几份。"
)
TOO_WIDE = "第 {} 行太长了。请让每个单词或每句诗各占一行，并删去用不到的列。"
OTHER_FORMAT = "这是{}，不能直接读。" + SAVE_AS
NOT_TEXT = "这个文件里不是文字，或者已经损坏。" + SAVE_AS
DAMAGED = "这个文件损坏了，打不开。" + SAVE_AS
LOCKED = "这个文件有密码。请去掉密码后另存一份，或者把内容复制后粘贴进来。"
BIG5 = "这个文件看起来是 Big5 编码的。请另存为 UTF-8，或者把内容复制后粘贴进来。"
GARBLED = "有读不出来的字（乱码），请改正。"
NO_VALUE = "有一格是公式，没有算出结果或者出了错，已当作空的。请在表格里改好再导入。"
HIDDEN = "第 {} 行在表格里是隐藏的或被筛掉了，没有读。"
HIDDEN_SHEET = "工作表{}是隐藏的，没有读。"
NEXT_SHEET = "工作表{}的行号接着上一张往下排：它的第 1 行在这里是第 {} 行。"
PICTURES = "文件里插入的图片不会导入，图片是按单词另找的。"
RENUMBERED = "一行里有几条内容，已经拆开，行号按顺序重新排过。"
WAS_ROW = "原来的第 {} 行：{}"
LEFT_OUT = "{}{}当作了{}，没有用来出题。"
UNTIL = "到第 {} 行为止"
UNUSED = "用不到的列已忽略：{}。"
DOUBT = "拿不准{}是{}还是{}。请在“文件是这样读的”里选一下，或者在文件里加上表头、书名号。"

ROLES = {
    "word": "单词",
    "phonetics": "音标",
    "speech": "词性",
    "meaning": "中文",
    "category": "类别",
    "picture": "图片",
    "title": "题目",
    "author": "作者",
    "dynasty": "朝代",
    "part": "其几",
    "text": "正文",
    "poem": "整首诗",
    "pinyin": "拼音",
    "rendering": "译文",
    "answer": "答案",
    "distractors": "干扰项",
    "heading": "小标题",
    "note": "说明",
}


class Remark(NamedTuple):
    row: int | None
    """`None` if it is about the whole list."""
    text: str
    """Without the row's number."""
    is_problem: bool = False
    """The row cannot be played until it is mended, accepted or removed."""

    @property
    def with_its_row(self) -> str:
        return f"第 {self.row} 行：{self.text}" if self.row else self.text


def by_row(remarks: Iterable[Remark]) -> dict[int | None, list[Remark]]:
    said: dict[int | None, list[Remark]] = {}
    for remark in remarks:
        said.setdefault(remark.row, []).append(remark)
    return said


def cited(cells: Iterable[str]) -> str:
    """A few of them, cut short."""
    every = [" ".join(cell[:200].split()) for cell in cells]
    shown = "".join(f"“{cell[:30]}{'…' if len(cell) > 30 else ''}”" for cell in every[:6])
    return shown + ("等" if len(every) > 6 else "")
