"""The shipped bank, and what `content poetry` says of a damaged copy."""

import json
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest

from playproof import InputError
from playproof.games.poetry import bank, manuscript, own
from playproof.games.poetry.proofreading import built_in_bank

IDS = Path(__file__).parents[2] / "fixtures" / "poetry-question-ids.txt"
LOTUS = "primary/p64-xiao-chu-jing-ci-si-song-lin.toml"
FIELDS = [
    "id",
    "chapter",
    "category",
    "line1",
    "line2",
    "answers",
    "distractors",
    "source",
    "insight",
]


@pytest.fixture(scope="module")
def book():
    return manuscript.read(manuscript.FOLDER)


def test_the_json_has_96_levels_of_8_different_nine_field_questions(cli):
    status, out, _ = cli("content", "poetry", "--json")
    levels = json.loads(out)["levels"]
    questions = [question for level in levels for question in level["questions"]]
    assert (status, [level["number"] for level in levels]) == (0, [*range(1, 97)])
    assert all([*question] == FIELDS for question in questions)
    assert len({(q["line1"], q["line2"]) for q in questions}) == len(questions) == 768
    assert len({q["insight"] for q in questions}) == 768
    assert sum(len(q["answers"]) == 2 for q in questions) >= 768 / 4
    first = questions[0]
    assert (first["line2"], first["answers"]) == ("映日{0}别样红。", ["荷花"])
    assert first["distractors"] == ["桃花", "梅花", "菊花"]


def test_it_covers_the_school_lists_and_rises_through_them(book):
    asked = [
        (poem_file.path.parent.name, q.chapter)
        for poem_file in book.poem_files
        for q, _ in poem_file.drafts
    ]
    poems = Counter(poem_file.path.parent.name for poem_file in book.poem_files if poem_file.drafts)
    assert (poems["primary"], poems["middle"]) == (75, 40)
    assert 0 < sum(name == "high" for name, _ in asked) <= 768 / 5
    assert {name for name, chapter in asked if chapter == 1} == {"primary", "children"}
    assert {chapter for name, chapter in asked if name == "children"} == {1}
    stage = {"children": 0, "primary": 0, "middle": 1, "high": 2}
    hardness = [sum(stage[name] for name, c in asked if c == n) for n in range(1, 9)]
    assert hardness == sorted(set(hardness))


def test_every_id_that_a_save_may_hold_still_names_its_poem():
    entries = built_in_bank().entries
    released = [line.split() for line in IDS.read_text(encoding="utf-8").splitlines()]
    assert len(released) >= 768
    assert [
        key for key, start in released if not entries[key].question.lines[0].startswith(start)
    ] == []


def test_the_bank_survives_its_trip_to_the_page():
    shipped = built_in_bank()
    arrived = bank.loads(shipped.dumps())
    assert (arrived.entries, arrived.readings) == (shipped.entries, shipped.readings)
    assert arrived.dumps() == shipped.dumps()


@pytest.mark.parametrize("text", ["", "<html>请登录</html>", "[]", '{"entries": [[1]]}', "null"])
def test_what_arrives_instead_of_the_bank_is_refused(text):
    with pytest.raises(InputError):
        bank.loads(text)


@pytest.fixture
def damaged(tmp_path, monkeypatch, cli):
    def run(file, old, new):
        folder = shutil.copytree(manuscript.FOLDER.parent, tmp_path / "content") / "bank"
        text = (folder / file).read_text(encoding="utf-8")
        assert old in text
        (folder / file).write_text(text.replace(old, new, 1), encoding="utf-8")
        monkeypatch.setattr(manuscript, "FOLDER", folder)
        return cli("content", "poetry")

    return run


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('id = "p64-3b"', 'id = "p64-3a"', "already has this id"),
        (
            "映日{0}别样红",
            "映日{1}别样红",
            r"need the placeholders \{0\}, but its lines have \{1\}",
        ),
        ("映日{0}别样红", "映日荷花别样红", "but its lines have none"),
        ("映日{0}别样红", "映月{0}别样红", "the poem's text does not have"),
        ('"桃花", "梅花"', '"桃花", "桃花"', "offers 桃花 twice"),
        ('"桃花", "梅花"', '"荷花", "梅花"', "offers 荷花 twice"),
        ('"桃花", "梅花"', '"牡丹花", "梅花"', "牡丹花 is not as long as 荷花"),
        ('"桃花", "梅花"', '"\U00020000花", "梅花"', "the font lacks \U00020000"),
        ("variants = [", 'variants = ["映日梅花别样红", ', "映日梅花别样红 is a known reading"),
        ("yìng rì hé huā", "ying4 rì hé huā", "needs 7 syllables"),
        ('title = "', 'title = "荷花·', "the title or byline gives away 荷花"),
        ('"菊花"]]\ninsight = "', '"菊花"]]\ninsight = "荷花', "the insight gives away 荷花"),
        (
            '["荷花"]\ncategories = ["花木"]',
            '["荷花"]\ncategories = ["花草"]',
            "花草 is not listed",
        ),
        ('answers = ["荷花"]', 'answers = "荷花"', "'answers' must be a list"),
        ('answers = ["荷花"]', 'answer = ["荷花"]', "unknown key 'answer'"),
    ],
)
def test_a_fault_is_named_with_its_file_and_question(damaged, old, new, fault):
    status, out, err = damaged(LOTUS, old, new)
    assert (status, out) == (2, "")
    assert re.search(f"{Path(LOTUS).name}: question p64-3a: .*{fault}", err), err


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        (
            LOTUS,
            '"桃花", "梅花"',
            '"梅花"',
            "level 1 offers 4 candidates, but question p64-3a .* has 3",
        ),
        (LOTUS, '"晓出净慈寺送林子方"', '""', "p64-.*toml: its title is empty"),
        (LOTUS, '"杨万里"', '" "', "p64-.*toml: its author is empty"),
        (LOTUS, '"宋"', '""', "p64-.*toml: its dynasty is empty"),
        (LOTUS, "[pinyin]", "[pinyin", r"p64-.*toml: .*line \d+"),
        (
            "levels.toml",
            '"p64-3a", ',
            '"p64-3a", "p64-1a", ',
            "p64-3a and p64-1a come from the same",
        ),
        ("levels.toml", '"p64-3a", ', '"p99-1a", ', "no poem has a question p99-1a"),
        ("levels.toml", '"p64-3a", ', '"p64-3b", ', "question p64-3b is asked 2 times"),
        ("levels.toml", '"p64-3a", ', "", "level 1 has 7 questions"),
    ],
)
def test_a_fault_in_a_poem_or_in_the_levels_is_named(damaged, file, old, new, fault):
    status, _, err = damaged(file, old, new)
    assert status == 2 and re.search(fault, err), err


def test_a_known_reading_is_found_with_a_word_meant_for_the_other_blank(damaged):
    reading = "牧童惊黄牛"  # 惊 is meant for 歌声振林樾.
    _, _, err = damaged("primary/p73-suo-jian.toml", "variants = [", f'variants = ["{reading}", ')
    assert f"question p73-1b: {reading} is a known reading" in err


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        (LOTUS, "plain = [", 'plain = ["多了一句。", ', "a rendering for each of the text's 2"),
        (LOTUS, "[notes]", '[notes]\n"牡丹" = "花名。"', "a note on 牡丹, which is in neither"),
        (LOTUS, "[pinyin]", '[pinyin]\n"牡丹。" = "mǔ dān"', "pinyin for 牡丹。, which its text"),
        (LOTUS, '别样红。\n"""', '别样红。又一句。\n"""', r"\[pinyin\] lacks 又一句。"),
        (LOTUS, '"桃花", "梅花"', '"都会", "梅花"', "都会 can be read in several ways"),
        (LOTUS, 'seal = "映日荷花"', 'seal = "荷花映日"', "its seal must be two to four"),
        (LOTUS, 'seal = "映日荷花"', 'seal = "荷"', "its seal must be two to four"),
        ("school/s45-cai-sang-zi.toml", '"轻舟短棹"', '"轻舟"', "already has the seal 轻舟"),
        ("../puzzles.toml", "p09 更上一层楼", "p10 更上一层楼", "one of its clauses"),
        ("../puzzles.toml", "p09 更上一层楼", "p03 天似穹庐", "five or seven characters"),
        ("../puzzles.toml", "p09 更上一层楼", "p17 床前明月光", "is hidden on 2 days"),
        ("../puzzles.toml", '"p09 更上一层楼",', "", "a line for each day"),
        ("../authors.toml", '"杨万里" =', '"杨千里" =', "has no line on 杨万里"),
        ("../textbook.toml", '"p56"', '"p99"', "grade 4, term 1: no poem has the id p99"),
        (
            "primary/p73-suo-jian.toml",
            '["捕", "闭"]\ncategories = ["动作", "动作"]',
            '["捕", "闭"]\ncategories = ["动作", "情态"]',
            "p73-3a: only 2 candidates are of the length and category of 捕",
        ),
    ],
)
def test_a_fault_in_the_library_is_named(damaged, file, old, new, fault):
    status, _, err = damaged(file, old, new)
    assert status == 2 and re.search(fault, err), err


def test_the_json_gives_each_poem_its_grade_and_term(cli):
    poems = json.loads(cli("content", "poetry", "--json")[1])["poems"]
    assert {"id": "p56", "title": "题西林壁", "author": "苏轼", "grade": 4, "term": 1} in poems
    assert [each["grade"] for each in poems if each["title"] == "琵琶行"] == [None]


def test_no_candidate_stands_out_by_its_pinyin():
    shipped = bank.loads(built_in_bank().dumps())
    for key, entry in shipped.entries.items():
        pinyin = shipped.candidate_pinyin(entry.question)
        assert set(pinyin) == set(entry.question.words), key
        read = {pair for word in pinyin for pair in zip(word, pinyin[word].split(), strict=True)}
        assert len(read) == len(dict(read)), f"{key} reads one character in two ways"


@pytest.mark.parametrize(
    ("key", "word", "pinyin"),
    [("m15-1b", "长", "zhǎng"), ("p06-1a", "长", "cháng"), ("p32-1b", "可汗", "kè hán")],
)
def test_a_wrong_candidate_is_read_as_it_would_be_in_its_blank(key, word, pinyin):
    shipped = bank.loads(built_in_bank().dumps())
    assert shipped.candidate_pinyin(shipped.entries[key].question)[word] == pinyin


def test_a_teachers_copy_of_a_question_keeps_the_id_that_it_had():
    def id_of(line1, line2, *answers):
        blanked = own.Blanked(line1, line2, answers, ("甲",), "事理")
        poems = (own.OwnPoem("诗", "", (line1, line2), (blanked,)),)
        return own.rounds_of(built_in_bank(), own.PoemList(name="早读", poems=poems))[0][0].id

    assert id_of("意欲捕鸣{0}，", "忽然闭{1}立。", "蝉", "口") == "p73-3a"  # As first released.
    new = built_in_bank().entries["s01-1a"].question
    assert id_of(new.line1, new.line2, *new.answers).startswith(own.OWN)
