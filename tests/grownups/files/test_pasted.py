import pytest

from playproof.commands.pack import library
from playproof.core.errors import InputError
from tests.grownups.files.reading import read, understood

PICTURES = library().makers["words"].pictures
WIND = "解落三秋叶，能开二月花。\n过江千尺浪，入竹万竿斜。"
DAWN = "春眠不觉晓，处处闻啼鸟。"
PROSE = "风能吹落秋天的树叶，能催开春天的鲜花。"


def items(text):
    return list(understood(text).items.values())


@pytest.mark.parametrize(
    "text",
    [
        "cat, dog\npig, duck\ncow, horse",
        "ant,elephant\npig,duck",
        "cat,dog\npig",
        "cat,dog\nox,cat",
    ],
)
def test_rows_of_english_with_no_header_are_words(text):
    assert [each.word for each in items(text)] == text.replace(",", " ").split()


def test_an_english_picture_cell_with_no_header_is_doubted_in_its_row():
    assert understood("apple,red-apple\ncat,dog\npear,梨").problem_rows == [2]
    assert understood("word,picture\ncat,dog").problem_rows == []


@pytest.mark.parametrize(
    "layout",
    [
        "{}：apple, pear, banana\n{}：cat, dog, pig",
        "{}：apple、pear、banana\n{}: cat，dog，pig。",
        "【{}】apple 苹果，pear 梨，banana 香蕉\n【{}】cat 猫，dog 狗，pig 猪",
        "三年级单词\n{}: apple, pear\nbanana\n{}: cat, dog, pig",
        "{}\napple\npear\nbanana\n{}\ncat\ndog\npig",
        "三年级单词\n{}\napple,苹果\npear,梨\nbanana,香蕉\n\n{}\ncat,猫\ndog,狗\npig,猪",
        "{}：\napple, pear, banana\n{}：\ncat, dog, pig",
        "单词,中文\n{}\napple,苹果\npear,梨\nbanana,香蕉\n{}\ncat,猫\ndog,狗\npig,猪",
    ],
)
@pytest.mark.parametrize(
    "names", [("水果", "动物"), ("Unit 1", "Unit 2"), ("Fruit", "Animals"), ("好吃的", "第二课")]
)
def test_headings_become_categories(layout, names):
    found = items(layout.format(*names))
    assert [each.word for each in found] == ["apple", "pear", "banana", "cat", "dog", "pig"]
    assert [each.cells.get("category") for each in found] == [names[0]] * 3 + [names[1]] * 3
    assert not any(each.remarks for each in found)


@pytest.mark.parametrize(
    "text",
    ["苹果：apple\n猫：cat", "apple: 苹果\ncat: 猫", "apple\n苹果\ncat\n猫", "Unit 1\ncat\ndog"],
)
def test_a_meaning_or_a_title_is_no_category(text):
    assert not any(each.cells.get("category") for each in items(text))


@pytest.mark.parametrize(
    ("row", "picture", "meaning"),
    [
        ("dad", "drawn-father", "爸爸"),
        ("Mother", "drawn-mother", "母亲"),
        ("grandpa", "drawn-grandfather", "爷爷"),
        ("sisters", "drawn-sister", "姐妹"),
        ("one", "drawn-number-1", "一"),
        ("red", "drawn-red", "红色"),
        ("red,红", "drawn-red", "红"),
        ("mouse", "mouse", "老鼠"),
        ("mouse,鼠标", "computer-mouse", "鼠标"),
        ("mouse,老鼠", "mouse", "老鼠"),
        ("orange,橙色的", "drawn-orange", "橙色的"),
        ("orange,橙子", "tangerine", "橙子"),
        ("chicken,鸡肉", "poultry-leg", "鸡肉"),
        ("cat,小猫", "cat-face", "小猫"),
    ],
)
def test_a_school_word_gets_its_own_picture_and_meaning(row, picture, meaning):
    (found,) = items(row)
    assert (found.picture, found.meaning, found.remarks) == (picture, meaning, ())


@pytest.mark.parametrize("word", ["dark", "medium", "medium light", "man dark"])
def test_no_word_means_a_skin_tone(word):
    assert PICTURES.find(word) is None


@pytest.mark.parametrize(
    "notes",
    [
        f"译文：{PROSE}",
        f"\n【译文】\n{PROSE}\n\n{PROSE}\n",
        f"注释\n①解落：吹落。\n2. 三秋：秋季\n赏析\n{PROSE}",
        "注释\n解落 吹落\n三秋：秋季。",
        f"作者简介：李峤，唐代诗人。\n创作背景 {PROSE}",
    ],
)
@pytest.mark.parametrize("after", ["", f"\n春晓\n孟浩然\n{DAWN}"])
def test_commentary_is_left_out_with_a_remark(notes, after):
    sheet = read(f"风\n李峤\n{WIND}\n{notes}{after}")
    poems = [(row.cells["title"], row.cells["text"]) for row in sheet.rows]
    assert poems == [("风", WIND), ("春晓", DAWN)][: 1 + bool(after)]
    assert "没有用来出题" in sheet.remarks[0].text


@pytest.mark.parametrize(
    "text", [f'题目,正文\n风,"{WIND}\n译文：{PROSE}"', f"风\n李峤\n{WIND}译文：{PROSE}"]
)
def test_commentary_is_cut_from_the_poems_own_cell_or_line(text):
    sheet = read(text)
    assert [row.cells["text"] for row in sheet.rows] == [WIND]
    assert "译文" in sheet.remarks[0].text


def test_commentary_alone_is_refused():
    with pytest.raises(InputError, match="没有找到单词或诗词的正文"):
        read(f"译文：{PROSE}")
