import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playproof.core.errors import InputError
from playproof.grownups.files import values
from playproof.grownups.files.templates import template
from playproof.learning.sharing.lists import MAX_BYTES, MAX_ROWS
from tests.grownups.files.reading import read, said

NIGHT = "床前明月光，疑是地上霜。举头望明月，低头思故乡。"
DAWN = "春眠不觉晓，处处闻啼鸟。夜来风雨声，花落知多少。"
GOOSE = "鹅，鹅，鹅，曲项向天歌。白毛浮绿水，红掌拨清波。"
CLEAN = {
    "words": [
        ("apple", "苹果", "水果"),
        ("ice cream", "", "food"),
        ("puppy", "dog", ""),
        ("T-shirt", "", ""),
        ("word", "一本书", "school"),
    ],
    "poems": [
        ("静夜思", "李白", NIGHT, "霜", "雪、冰、露"),
        ("春晓", "孟浩然", DAWN, "", ""),
        ("咏鹅", "骆宾王", GOOSE, "波", ""),
    ],
}
COLUMNS = {**values.COLUMNS, "words": ("word", "picture", "category")}
CHINESE = {"words": ("单词", "图片", "类别"), "poems": ("题目", "作者", "正文", "答案", "干扰项")}
ENCODINGS = ["utf-8", "utf-8-sig", "gbk", "gb18030", "utf-16"]


def table(sheet, width=None):
    """A word's meaning stands for its picture."""
    rows = [{"picture": row.cells.get("meaning", ""), **row.cells} for row in sheet.rows]
    return [tuple(row.get(name, "") for name in COLUMNS[sheet.kind][:width]) for row in rows]


@st.composite
def resaved(draw):
    kind = draw(st.sampled_from(["words", "poems"]))
    rows = draw(st.lists(st.sampled_from(CLEAN[kind]), min_size=1, unique=True))
    case = draw(st.sampled_from([str.lower, str.upper, str.title]))
    header = [case(name) for name in draw(st.sampled_from([COLUMNS[kind], CHINESE[kind]]))]
    grid = [header, *map(list, rows)]
    if draw(st.booleans()):
        grid = [[*row, "第一周" if place else "备注"] for place, row in enumerate(grid)]
    if draw(st.booleans()):
        grid = [[str(place or "序号"), *row] for place, row in enumerate(grid)]
    order = draw(st.permutations(range(len(grid[0]))))
    pad = draw(st.sampled_from(["", " ", "\u3000", "\u200b"]))
    grid = [[pad + row[place] + pad for place in order] for row in grid]
    if draw(st.booleans()):
        grid.insert(0, ["三年级上册", *[""] * draw(st.sampled_from([0, len(order) - 1]))])
    for _ in range(draw(st.integers(0, 3))):
        grid.insert(draw(st.integers(0, len(grid))), draw(st.sampled_from([[], ["", ""]])))
    delimiter = draw(st.sampled_from(",;\t，；"))
    end = draw(st.sampled_from(["\n", "\r\n", "\r"]))
    text = io.StringIO()
    if draw(st.booleans()):
        text.write(f"sep={delimiter}{end}")
    quoting = draw(st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]))
    csv.writer(text, delimiter=delimiter, lineterminator=end, quoting=quoting).writerows(grid)
    return kind, rows, text.getvalue().encode(draw(st.sampled_from(ENCODINGS)), "ignore")


@settings(max_examples=300, deadline=None)
@given(resaved())
def test_a_file_saved_any_way_reads_as_the_clean_one(case):
    kind, rows, data = case
    sheet = read(data)
    assert (sheet.kind, table(sheet)) == (kind, rows)
    assert not any(remark.is_problem for remark in sheet.remarks)


def gives_a_sheet_or_a_refusal(reading):
    try:
        sheet = reading()
    except InputError as error:
        assert str(error).endswith("。")
    else:
        assert len({row.number for row in sheet.rows}) == len(sheet.rows) > 0


@settings(max_examples=200, deadline=None)
@given(
    st.one_of(resaved().map(lambda case: case[2]), st.just(template("words", "xlsx"))),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 30), st.binary(max_size=5)), max_size=4),
)
def test_damaged_bytes_give_a_sheet_or_a_refusal(data, cuts):
    for where, length, junk in cuts:
        place = int(where * len(data))
        data = data[:place] + junk + data[place + length :]
    gives_a_sheet_or_a_refusal(lambda: read(data))


PIECES = [*'\n\n\n,,，；;\t "、。|《》', *CHINESE["words"], *CHINESE["poems"], NIGHT, "唐", "序号"]
PIECES += ["cat", "ice cream", "1", "1.", "床前明月光", "李白", "🍎", "sep=", "\ud800", "n."]


@settings(max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25), st.sampled_from([None, "words", "poems"]))
def test_any_typing_gives_a_sheet_or_a_refusal(pieces, kind):
    gives_a_sheet_or_a_refusal(lambda: read("".join(pieces), kind=kind))


@pytest.mark.parametrize(
    "text",
    [
        "apple,苹果\nice cream,冰淇淋",
        "苹果\tapple\n冰淇淋\tice cream",
        "1,apple,苹果\n2,ice cream,冰淇淋",
        "1. apple 苹果\n2、ice cream　冰淇淋",
        "1 apple 苹果\n2 ice cream 冰淇淋",
        "apple（苹果）\nice cream - 冰淇淋",
        "apple /ˈæpl/ n. 苹果\n冰淇淋 ice cream",
        "apple,苹果\nice cream，冰淇淋",
        "apple 苹果，ice cream 冰淇淋",
        "apple,苹果,ice cream,冰淇淋",
        "Unit 3 Food\n\napple;苹果\nice cream;冰淇淋",
        "单词 图片\napple 苹果\nice cream 冰淇淋",
        "ＷＯＲＤ（必填）|Picture / 图片\napple|苹果\nice cream|冰淇淋",
        'word, picture\n"apple" , "苹果"\nice cream，冰淇淋',
        "```\n| 单词 | 图片 |\n|---|---|\n| apple | 苹果 |\n| ice cream | 冰淇淋 |\n```",
        "单词,图片,单词,图片\napple,苹果,ice cream,冰淇淋",
    ],
)
def test_words_typed_by_hand_keep_their_meanings(text):
    assert table(read(text)) == [("apple", "苹果", ""), ("ice cream", "冰淇淋", "")]


@pytest.mark.parametrize(
    "text",
    [
        "cat\nword\nice cream\nEnglish",
        "cat, word, ice cream, English",
        "cat、word、ice cream、English",
        "cat,word,ice cream\nEnglish",
        "Animals\nWord\ncat\nword\nice cream\nEnglish",
        "三年级单词\ncat\nword\nice cream\nEnglish",
    ],
)
def test_a_word_that_is_also_a_columns_name_is_still_a_word(text):
    assert table(read(text), 1) == [("cat",), ("word",), ("ice cream",), ("English",)]


@pytest.mark.parametrize("kind", ["words", "poems"])
@pytest.mark.parametrize("delimiter", ",;\t，；")
@pytest.mark.parametrize("has_header", [True, False])
def test_unquoted_rows_read_alike_with_or_without_a_header(kind, delimiter, has_header):
    rows = [CHINESE[kind]] * has_header + CLEAN[kind]
    assert table(read("\n".join(map(delimiter.join, rows)))) == CLEAN[kind]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("apple,,fruit", ("apple", "", "fruit")),
        ("run 跑，奔跑\ncat 猫", ("run", "跑，奔跑", "")),
        ("text,课文\nbook,书", ("text", "课文", "")),
        ("English,英语\nmaths,数学", ("English", "英语", "")),
        ("Animals\ncat,猫\ndog,狗", ("cat", "猫", "")),
        ("cat dog pig cow hen duck", ("cat", "", "")),
        (f"静夜思,李白,{NIGHT.replace('，', ',')}", ("静夜思", "李白", NIGHT.replace("，", ","))),
        (f"题目：静夜思\n作者：李白\n正文：{NIGHT}", ("静夜思", "李白", NIGHT)),
        ("咏鹅\n骆宾王\n鹅鹅鹅\n曲项向天歌", ("咏鹅", "骆宾王", "鹅鹅鹅\n曲项向天歌")),
    ],
)
def test_the_content_shows_what_a_missing_header_would_have(text, first):
    assert table(read(text), 3)[0] == first


def test_a_column_that_repeats_is_the_category():
    assert table(read("cat,动物\ndog,动物\npig,动物"))[0] == ("cat", "", "动物")


def test_a_meaning_is_kept_and_other_columns_are_named_once():
    sheet = read("水果\n序号,英文,音标,释义,页码\n\n1,pear,/peə/,梨,5\n2,fig,/fɪɡ/,无花果,6")
    assert sheet.title == "水果"
    assert [(row.number, row.cells["meaning"]) for row in sheet.rows] == [(4, "梨"), (5, "无花果")]
    assert [remark.text for remark in sheet.remarks] == ["用不到的列已忽略：“序号”“页码”。"]


def test_every_row_that_is_left_out_is_named():
    sheet = read("标题\n王老师\nword,picture,note\ncat,,喵\n,,记得复习\n,猫")
    assert (sheet.title, table(sheet, 2)) == ("标题", [("cat", ""), ("", "猫")])
    for row, cause in {2: "王老师", None: "note", 5: "记得复习"}.items():
        assert cause in said(sheet, row)


def test_an_unclosed_quote_does_not_swallow_the_rows_below():
    sheet = read('word,picture\n"cat,猫\ndog,狗\n"pig",猪')
    assert table(sheet, 2) == [("cat", "猫"), ("dog", "狗"), ("pig", "猪")]


def test_a_cell_of_several_lines_is_one_row():
    sheet = read(f'题目,正文\r\n静夜思,"{NIGHT[:12]}\r\n{NIGHT[12:]}"\r\n春晓,{DAWN}')
    assert [row.number for row in sheet.rows] == [2, 3]
    assert sheet.rows[0].cells["text"] == f"{NIGHT[:12]}\n{NIGHT[12:]}"


def test_an_answer_shows_where_a_poem_without_a_full_stop_ends():
    sheet = read("题目，作者，正文，答案，干扰项\n静夜思，李白，床前明月光，疑是地上霜，霜，雪，冰")
    assert table(sheet) == [("静夜思", "李白", "床前明月光，疑是地上霜", "霜", "雪、冰")]


def test_a_poem_whose_end_is_unclear_is_a_problem_in_its_row():
    sheet = read(f"题目，正文，作者\n春晓，{DAWN}，孟浩然\n静夜思，床前明月光，疑是地上霜，李白")
    assert [(each.row, each.is_problem) for each in sheet.remarks] == [(3, True)]
    assert "拿不准“床前明月光，疑是地上霜”" in said(sheet, 3)


@pytest.mark.parametrize(
    "text",
    [
        f"静夜思\n李白\n{NIGHT}\n\n咏鹅\n骆宾王\n{GOOSE}",
        f"《静夜思》\n作者：李白\n{NIGHT[:12]}\n{NIGHT[12:]}\n《咏鹅》\n唐\n骆宾王\n{GOOSE}",
        f"古诗两首\n\n1. 静夜思 李白\n{NIGHT}\n\n2. 《咏鹅》骆宾王\n{GOOSE}",
        f"静夜思\n\n李白\n\n{NIGHT[:12]}\n\n{NIGHT[12:]}\n\n\n咏鹅（骆宾王）\n\n{GOOSE}",
        f"静夜思 李白 {NIGHT}\n咏鹅 骆宾王 {GOOSE}",
        f"1\t静夜思\t唐\t李白\t{NIGHT}\n2\t咏鹅\t唐\t骆宾王\t{GOOSE}",
    ],
)
def test_poems_set_out_as_in_a_book(text):
    poems = [(*row[:2], row[2].replace("\n", "")) for row in table(read(text))]
    assert poems == [("静夜思", "李白", NIGHT), ("咏鹅", "骆宾王", GOOSE)]


def test_verses_need_no_punctuation():
    verses = "千山鸟飞绝\n万径人踪灭\n孤舟蓑笠翁\n独钓寒江雪"
    sheet = read(f"江雪\n[唐] 柳宗元\n{verses}\n\n五个字题目\n{verses}")
    assert table(sheet, 3) == [("江雪", "柳宗元", verses), ("五个字题目", "", verses)]


def test_the_teacher_may_say_which_kind_it_is():
    assert read("咏鹅\n鹅鹅鹅").kind == "poems"
    assert read("咏鹅\n鹅鹅鹅\ngoose", kind="words").kind == "words"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("dog,狗", "gbk"), ("café,coffee", "utf-8"), ("cat,æ", "utf-8"), ("a,一", "utf-16")],
)
def test_short_files_are_not_taken_for_another_encoding(text, encoding):
    sheet = read(f"word,picture\n{text}".encode(encoding))
    assert table(sheet, 2) == [tuple(text.split(","))]


def test_a_file_cut_off_in_a_character_names_the_row():
    sheet = read("单词,图片\napple,苹果\npear,鸭梨".encode()[:-1])
    assert table(sheet)[0] == ("apple", "苹果", "")
    assert [(each.row, each.is_problem) for each in sheet.remarks] == [(3, True)]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \r\n,,\n", "空的"),
        (b"word,picture\n", "只找到了表头"),
        (b"\xd0\xcf\x11\xe0", "损坏"),
        (b"\xd0\xcf\x11\xe0" + "WordDocument".encode("utf-16-le"), "旧版 Word"),
        ("單詞,中文\npear,梨\napple,蘋果".encode("big5"), "Big5"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "密码"),
        (b"%PDF-1.7", "PDF"),
        (bytes(range(256)) * 4, "不是文字"),
        (b"PK\x03\x04cut", "损坏"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_with_its_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read(data)


def test_the_limits_are_exact():
    assert len(read("word\n" + "cat\n" * MAX_ROWS).rows) == MAX_ROWS
    for text in ("word\n" + "cat\n" * (MAX_ROWS + 1), "cat," * (MAX_ROWS + 1)):
        with pytest.raises(InputError, match=str(MAX_ROWS)):
            read(text)
    with pytest.raises(InputError, match="5 MB"):
        read(b"a" * (MAX_BYTES + 1))
    with pytest.raises(InputError, match="第 1 行太长"):
        read(b"cat " * (MAX_BYTES // 4))
    with pytest.raises(InputError, match="5 MB"):
        read("诗" * (MAX_BYTES // 3 + 1))


@pytest.mark.parametrize("header", ["", "word\tpicture\n"])
def test_the_notes_of_an_export_are_neither_words_nor_a_title(header):
    sheet = read(f"#separator:tab\n# Exported: 2026-03-01\n{header}apple\t苹果\ncat\t猫\n")
    assert (sheet.title, table(sheet, 2)) == ("", [("apple", "苹果"), ("cat", "猫")])
    assert sheet.rows[0].number == 3 + bool(header)
    assert "#separator" in said(sheet, 1) and "Exported" in said(sheet, 2)


@pytest.mark.parametrize("delimiter", ",\t")
@pytest.mark.parametrize("order", [(1, 0, 2), (4, 3, 2, 1, 0), (0, 2, 3), (0, 2, 3, 4), (2, 0, 1)])
def test_poems_without_a_header_may_have_their_columns_in_another_order(order, delimiter):
    rows = CLEAN["poems"]
    sheet = read("\n".join(delimiter.join(row[at] for at in order) for row in rows))
    kept = [tuple(cell if at in order else "" for at, cell in enumerate(row)) for row in rows]
    assert table(sheet) == kept
