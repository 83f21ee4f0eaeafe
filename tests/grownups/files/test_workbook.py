import datetime
import io
import re
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook

from playproof.core.errors import InputError
from playproof.grownups.files.templates import template
from playproof.learning.sharing.lists import MAX_BYTES, MAX_ROWS
from tests.grownups.files.reading import column, read, said, understood

DAWN = "春眠不觉晓，处处闻啼鸟。"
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
    return zipped(parts)


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize("kind", ["words", "poems"])
def test_both_forms_of_a_template_read_alike_and_without_remark(kind):
    sheet = read(template(kind, "xlsx"))
    assert sheet == read(template(kind, "csv"))
    assert (sheet.kind, sheet.remarks) == (kind, [])
    assert template(kind, "csv").startswith(b"\xef\xbb\xbf")


def test_values_read_as_a_teacher_typed_them():
    book = book_of(["word", "category"], [True, 3.0], ["cat", datetime.datetime(2026, 9, 1)])
    sheet = read(saved(book))
    assert column(sheet, "word") == ["true", "cat"]
    assert column(sheet, "category") == ["3", "2026-09-01"]


def test_a_merged_category_covers_its_rows():
    book = book_of(["第一单元"], ["类别", "单词"], ["动物", "cat"], [None, "dog"], [None, "egg"])
    book.active.merge_cells("A1:B1")
    book.active.merge_cells("A3:A4")
    sheet = read(saved(book))
    assert (sheet.title, column(sheet, "category")) == ("第一单元", ["动物", "动物", ""])


def test_hidden_rows_and_formulas_without_a_value_are_named():
    book = book_of(["word"], ["cat"], ['=LOWER("DOG")'], ['=LOWER("PIG")'])
    book.active.row_dimensions[2].hidden = True

    def compute_one(xml):
        start = xml.index(b'<c r="A4"')
        cell = b'<c r="A4" t="str"><f>LOWER("PIG")</f><v>pig</v>'
        return xml[:start] + cell + xml[xml.index(b"</c>", start) :]

    sheet = read(edited(book, SHEET, compute_one))
    assert column(sheet, "word") == ["pig"]
    assert "第 2 行在表格里是隐藏的" in said(sheet, None) and "公式" in said(sheet, 3)


def test_an_error_cell_is_no_author():
    sheet = understood(saved(book_of(["题目", "作者", "正文"], ["春晓", "#N/A", DAWN])))
    assert sheet.problem_rows == [2] and sheet.items[2].author == ""


def test_every_visible_sheet_is_a_category():
    book = book_of(["请先看这里"])
    for title, word in (("旧的", "old"), ("本周", "cat"), ("下周", "dog")):
        book.create_sheet(title).append(["单词"])
        book[title].append([word])
    book.create_sheet("空白")
    book["旧的"].sheet_state = "hidden"
    sheet = read(saved(book))
    assert (column(sheet, "word"), column(sheet, "category")) == (["cat", "dog"], ["本周", "下周"])
    assert "“旧的”是隐藏的" in said(sheet, None)


def test_an_escaped_line_break_is_a_line_break():
    book = book_of(["题目", "正文"], ["春晓", "春眠不觉晓，_x000B_处处闻啼鸟。"])
    assert column(read(saved(book)), "text") == ["春眠不觉晓，\n处处闻啼鸟。"]


def test_a_strict_workbook_reads_as_any_other():
    usual = rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006/"
    with zipfile.ZipFile(io.BytesIO(saved(book_of(["word"], ["cat"])))) as source:
        parts = {name: source.read(name) for name in source.namelist()}
    parts = {name: re.sub(usual, rb"purl.oclc.org/ooxml/\1/", xml) for name, xml in parts.items()}
    assert column(read(zipped(parts)), "word") == ["cat"]


def test_a_sheet_that_is_formatted_to_its_last_row_is_small():
    rows = "".join(f'<row r="{n}" s="0" customFormat="1"/>' for n in range(3, 2**20 + 1))
    end = f"{rows}</sheetData>".encode()
    data = edited(book_of(["word"], ["cat"]), SHEET, lambda xml: xml.replace(b"</sheetData>", end))
    assert column(read(data), "word") == ["cat"]


def test_an_old_workbook_is_read_without_its_hidden_row():
    sheet = read((Path(__file__).parents[2] / "fixtures" / "two-sheets.xls").read_bytes())
    assert column(sheet, "word") == ["cat", "dog", "apple"]
    assert column(sheet, "category") == ["Unit 1", "Unit 1", "Unit 2"]


def document(*blocks):
    """A text is a paragraph, and a list is the one row of a table."""

    def xml_of(block):
        if isinstance(block, str):
            return f"<w:p><w:r><w:t>{block}</w:t></w:r></w:p>"
        cells = "".join(f"<w:tc>{xml_of(cell)}</w:tc>" for cell in block)
        return f"<w:tbl><w:tr>{cells}</w:tr></w:tbl>"

    body = "".join(map(xml_of, blocks))
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    xml = f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>'
    types = '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>'
    return zipped({"[Content_Types].xml": types, "word/document.xml": xml})


def test_a_character_under_words_pinyin_guide_stays():
    base = (
        "<w:rt><w:r><w:t>xiǎo</w:t></w:r></w:rt><w:rubyBase><w:r><w:t>晓</w:t></w:r></w:rubyBase>"
    )
    verse = DAWN.replace("晓", f"</w:t></w:r><w:r><w:ruby>{base}</w:ruby></w:r><w:r><w:t>")
    assert column(read(document("春晓", verse)), "text") == [DAWN]


def test_a_word_document_gives_its_paragraphs_and_tables():
    assert column(read(document("春晓", "孟浩然", DAWN)), "author") == ["孟浩然"]
    sheet = read(document("本周单词", ["单词", "中文"], ["cat", "猫"], ["dog", "狗"]))
    assert (sheet.title, column(sheet, "meaning")) == ("本周单词", ["猫", "狗"])


@pytest.mark.parametrize("stated", [b"A1:A1", b"A1:XFD1048576"])
def test_a_sheets_stated_size_is_not_believed(stated):
    book = book_of(["word", "picture"], ["cat"])
    book.active["A90000"] = "dog"
    data = edited(book, SHEET, lambda xml: xml.replace(b"A1:B90000", stated))
    assert [row.number for row in read(data).rows] == [2, 90_000]


def test_text_pasted_into_one_column_is_divided():
    sheet = read(saved(book_of(["word;picture"], ["cat;猫"])))
    assert column(sheet, "picture") == ["猫"]


def many_rows(xml):
    row = b'<row><c t="inlineStr"><is><t>cat</t></is></c></row>'
    return xml.replace(b"</sheetData>", row * 2 * MAX_ROWS + b"</sheetData>")


@pytest.mark.parametrize(
    ("part", "change", "cause"),
    [
        (SHEET, lambda xml: xml + b" " * 4 * MAX_BYTES, "太大"),
        (SHEET, many_rows, str(MAX_ROWS)),
        (SHEET, lambda xml: xml.replace(b'<row r="2"', b'<row r="9999999999"'), str(MAX_ROWS)),
        (SHEET, lambda xml: xml.replace(b'r="A2"', b'r="XFD2"'), "第 2 行太长"),
        (SHEET, lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml, "损坏"),
        (SHEET, lambda xml: xml[:-40], "损坏"),
        ("Index/Document.iwa", bytes, "Numbers"),
    ],
)
def test_a_workbook_past_the_limits_or_of_another_program_is_refused(part, change, cause):
    with pytest.raises(InputError, match=cause):
        read(edited(book_of(["word"], ["cat"]), part, change))
