"""A list of each kind for a teacher to fill in. Each plays as it stands."""

import csv
import io
from collections.abc import Mapping, Sequence
from typing import Literal

from playproof.grownups.files.remarks import ROLES
from playproof.grownups.files.values import COLUMNS, Kind

# No emoji: Excel turns them into ?? when it saves a CSV as GBK.
_EXAMPLES: Mapping[Kind, Sequence[Sequence[str]]] = {
    "words": (
        ("apple", "苹果", "", "水果"),
        ("banana", "香蕉", "", "水果"),
        ("grapes", "", "", "水果"),
        ("puppy", "小狗", "dog", "动物"),
        ("panda", "熊猫", "", "动物"),
        ("rabbit", "", "", "动物"),
    ),
    "poems": (
        (
            "静夜思",
            "李白",
            "床前明月光，疑是地上霜。举头望明月，低头思故乡。",
            "霜",
            "雪、冰、露",
        ),
        ("春晓", "孟浩然", "春眠不觉晓，处处闻啼鸟。夜来风雨声，花落知多少。", "鸟", ""),
        ("登鹳雀楼", "王之涣", "白日依山尽，黄河入海流。欲穷千里目，更上一层楼。", "", ""),
    ),
}
_HELP = {
    "word": "必填。一行一个英文单词或短语。",
    "meaning": "最好填上：图片按它来找，没有合适的图片时，就显示它。",
    "picture": "可以不填，会按单词和中文去找。也可以填图片的中文名、英文名，或者一个表情符号。",
    "category": "可以不填。例如：水果、动物。",
    "title": "诗词的题目。",
    "author": "作者的名字。",
    "text": "必填。整首诗写在一格里，带上标点。",
    "answer": "可以不填，会替您拟好。填正文里要挖空的字或词。",
    "distractors": "可以不填，会替您拟好。几个干扰项之间用顿号隔开。",
}
_WIDTHS = {"text": 58, "author": 12, "answer": 10}


def _workbook(kind: Kind, rows: Sequence[Sequence[str]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font, PatternFill
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = "单词" if kind == "words" else "诗词"
    for row in rows:
        sheet.append([cell or None for cell in row])
    for letter, column in zip("ABCDE", COLUMNS[kind], strict=False):
        sheet[f"{letter}1"].font = Font(bold=True)
        sheet[f"{letter}1"].fill = PatternFill("solid", fgColor="FFF2CC")
        sheet.column_dimensions[letter].width = _WIDTHS.get(column, 20)
        hint = DataValidation(showInputMessage=True, prompt=_HELP[column])
        hint.add(f"{letter}1:{letter}200")
        sheet.add_data_validation(hint)
    sheet.freeze_panes = "A2"
    book.save(file := io.BytesIO())
    return file.getvalue()


def template(kind: Kind, form: Literal["csv", "xlsx"]) -> bytes:
    rows = [[ROLES[column] for column in COLUMNS[kind]], *_EXAMPLES[kind]]
    if form == "xlsx":
        return _workbook(kind, rows)
    csv.writer(text := io.StringIO()).writerows(rows)
    # Without the BOM, Chinese Excel reads the file as GBK.
    return text.getvalue().encode("utf-8-sig")
