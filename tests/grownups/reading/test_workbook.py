import datetime
import io
import zipfile

import pytest
from openpyxl import Workbook

from playproof.core.errors import InputError
from playproof.grownups.reading.tables import read_file
from playproof.grownups.reading.templates import template
from playproof.learning.sharing.lists import MAX_BYTES, MAX_ROWS

SHEET = "xl/worksheets/sheet1.xml"


def book_of(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def edited(book, part, change):
    with zipfile.ZipFile(io.BytesIO(saved(book))) as source:
        parts = {name: source.read(name) for name in source.namelist()}
    parts[part] = change(parts.get(part, b""))
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def column(sheet, name):
    return [row.cells[name] for row in sheet.rows]


@pytest.mark.parametrize("kind", ["words", "poems"])
def test_both_forms_of_a_template_read_alike_and_without_remark(kind):
    sheet = read_file(template(kind, "xlsx"), "a.xlsx")
    assert sheet == read_file(template(kind, "csv"), "a.csv")
    assert (sheet.kind, sheet.remarks) == (kind, [])
    assert template(kind, "csv").startswith(b"\xef\xbb\xbf")


def test_values_read_as_a_teacher_typed_them():
    book = book_of(["word", "category"], [True, 3.0], ["cat", datetime.datetime(2026, 9, 1)])
    sheet = read_file(saved(book), "a.xlsx")
    assert column(sheet, "word") == ["true", "cat"]
    assert column(sheet, "category") == ["3", "2026-09-01"]


def test_a_merged_category_covers_its_rows():
    book = book_of(["第一单元"], ["类别", "单词"], ["动物", "cat"], [None, "dog"], [None, "egg"])
    book.active.merge_cells("A1:B1")
    book.active.merge_cells("A3:A4")
    sheet = read_file(saved(book), "a.xlsx")
    assert (sheet.title, column(sheet, "category")) == ("第一单元", ["动物", "动物", ""])


def test_hidden_rows_and_formulas_without_a_value_are_named():
    book = book_of(["word"], ["cat"], ['=LOWER("DOG")'], ['=LOWER("PIG")'])
    book.active.row_dimensions[2].hidden = True

    def compute_one(xml):
        start = xml.index(b'<c r="A4"')
        cell = b'<c r="A4" t="str"><f>LOWER("PIG")</f><v>pig</v>'
        return xml[:start] + cell + xml[xml.index(b"</c>", start) :]

    sheet = read_file(edited(book, SHEET, compute_one), "a.xlsx")
    assert column(sheet, "word") == ["cat", "pig"]
    hidden, formula = sheet.remarks
    assert (hidden.row, formula.row) == (2, 3)
    assert "隐藏" in hidden.text and "公式" in formula.text


def test_the_visible_sheet_with_a_header_is_read_and_the_others_are_named():
    book = book_of(["请先看这里"])
    for title, word in (("旧的", "old"), ("本周", "cat"), ("下周", "dog")):
        book.create_sheet(title).append(["单词"])
        book[title].append([word])
    book.create_sheet("空白")
    book["旧的"].sheet_state = "hidden"
    sheet = read_file(saved(book), "a.xlsx")
    assert column(sheet, "word") == ["cat"]
    assert "只读了工作表“本周”，没有读“Sheet”“旧的”“下周”。" in sheet.remarks[0].text


@pytest.mark.parametrize("stated", [b"A1:A1", b"A1:XFD1048576"])
def test_a_sheets_stated_size_is_not_believed(stated):
    book = book_of(["word", "picture"], ["cat"])
    book.active["A90000"] = "dog"
    data = edited(book, SHEET, lambda xml: xml.replace(b"A1:B90000", stated))
    assert [row.number for row in read_file(data, "a.xlsx").rows] == [2, 90_000]


def test_text_pasted_into_one_column_is_divided():
    sheet = read_file(saved(book_of(["word;picture"], ["cat;猫"])), "a.xlsx")
    assert column(sheet, "picture") == ["猫"]


def many_rows(xml):
    row = b'<row><c t="inlineStr"><is><t>cat</t></is></c></row>'
    return xml.replace(b"</sheetData>", row * 2 * MAX_ROWS + b"</sheetData>")


@pytest.mark.parametrize(
    ("part", "change", "cause"),
    [
        (SHEET, lambda xml: xml + b" " * MAX_BYTES, "解压后"),
        (SHEET, many_rows, str(MAX_ROWS)),
        (SHEET, lambda xml: xml.replace(b'<row r="2"', b'<row r="9999999999"'), str(MAX_ROWS)),
        (SHEET, lambda xml: xml.replace(b'r="A2"', b'r="XFD2"'), "第 2 行太宽"),
        (SHEET, lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml, "损坏"),
        (SHEET, lambda xml: xml[:-40], "损坏"),
        ("word/document.xml", bytes, "Word"),
        ("Index/Document.iwa", bytes, "Numbers"),
    ],
)
def test_a_workbook_past_the_limits_or_of_another_program_is_refused(part, change, cause):
    with pytest.raises(InputError, match=cause):
        read_file(edited(book_of(["word"], ["cat"]), part, change), "a.xlsx")
