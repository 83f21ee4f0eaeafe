from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playproof.commands.pack import library
from playproof.games.poetry import manuscript
from playproof.games.poetry.authoring.couplets import bare, clauses_of, paired
from playproof.games.poetry.authoring.lexicon import groups_of
from playproof.games.poetry.authoring.poems import rewritten
from playproof.games.poetry.own import rounds_of, with_lists
from playproof.games.poetry.proofreading import built_in_bank
from playproof.grownups.files.templates import template
from playproof.grownups.files.values import COLUMNS, Row
from playproof.grownups.lists.worksheet import Work, Worksheet
from playproof.learning.sharing import lists
from tests.grownups.files.reading import understood

OUTSIDE = Path(__file__).parents[2] / "fixtures" / "poems-outside-the-bank.txt"
BAMBOO = "独坐幽篁里，弹琴复长啸。深林人不知，明月来相照。"
MAGNOLIA = "木末芙蓉花，山中发红萼。涧户寂无人，纷纷开且落。"
"""辛夷坞, which the bank lacks."""
NIGHT = "床前明月光，疑是地上霜。举头望明月，低头思故乡。"
MAKER = library().makers["poems"]
PROPOSER = MAKER.proposer


def sheet_of(*rows):
    rows = [Row(n, dict(zip(COLUMNS["poems"], row, strict=False))) for n, row in enumerate(rows, 2)]
    return Worksheet(Work("poems", changed={e.number: MAKER.read(e) for e in rows}), library())


def saved_again(own):
    return Worksheet.reopened(own, library()).result()


def item(text=BAMBOO, answer="", distractors="", title="竹里馆", author="王维"):
    return sheet_of((title, author, text, answer, distractors)).items[2]


def played(poem):
    return MAKER.gather([poem])[0].poems[0]


def shown(poem):
    return ["|".join(ask.blanked[:2]) for ask in poem.asks]


@pytest.mark.parametrize(
    "text",
    [
        BAMBOO,
        "独坐幽篁里,弹琴复长啸.\n深林人不知, 明月来相照.",
        "独坐幽篁里 弹琴复长啸\n深林人不知 明月来相照",
        "独坐幽篁里\n弹琴复长啸\n深林人不知\n明月来相照",
        "独坐幽篁里/弹琴复长啸/深林人不知/明月来相照",
        "独坐幽篁里弹琴复长啸深林人不知明月来相照",
        "独坐幽篁①里，弹琴复长啸[2]。深林人不知，明月来相照",
    ],
)
def test_however_it_is_punctuated_a_poem_is_the_same(text):
    assert played(item(text)) == played(item())
    assert played(item(text)).lines == ("独坐幽篁里，弹琴复长啸。", "深林人不知，明月来相照。")


def test_uneven_verses_pair_off_within_their_sentences():
    text = "兴尽晚回舟，误入藕花深处。争渡，争渡，惊起一滩鸥鹭。"
    assert list(paired(clauses_of(text))) == [
        ("兴尽晚回舟，", "误入藕花深处。"),
        ("争渡，争渡，", "惊起一滩鸥鹭。"),
    ]


def test_the_lexicon_sorts_distractors_as_the_manuscript_does():
    for poem_file in manuscript.read(manuscript.FOLDER).poem_files:
        for question, blanks in poem_file.drafts:
            assert list(groups_of(question)) == blanks


def test_proposals_for_poems_outside_the_bank_are_fair():
    sheet, category = understood(OUTSIDE.read_bytes()), PROPOSER.lexicon.category
    assert len(sheet.items) == 15 and not any(map(sheet.remarks_on, sheet.items))
    for poem in sheet.items.values():
        assert [ask.couplet for ask in poem.asks] == list(poem.couplets)
        for ask in poem.asks:
            (answer,), text = ask.answers, "".join(ask.couplet)
            assert (ask.origin, ask.is_confirmed) == ("proposed", False)
            assert text.count(answer) == 1 and answer not in poem.heading
            assert len(set(ask.distractors)) == 3
            for word in ask.distractors:
                assert word not in text
                assert (len(word), category(word)) == (len(answer), ask.category)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("人面不知何处去，桃花依旧笑春风。", "桃花"),
        ("涧户寂无人，纷纷开且落。", "纷纷"),
        ("向晚意不适，驱车登古原。", "向晚"),
    ],
)
def test_a_blank_is_a_whole_word(text, answer):
    assert item(text).asks[0].answers == (answer,)


def test_a_word_that_straddles_two_feet_is_no_blank():
    # 春风 stands here only as the end of 青春 and the start of 风物.
    assert "春风" not in [blank.word for _, blank in PROPOSER.blanks(("青春风物好，", ""), "")]


def test_a_couplet_of_the_bank_gets_the_banks_question():
    bank = built_in_bank()
    asked = [("".join(each.question.lines), each.question) for each in bank.entries.values()]
    for key, poem in bank.poems.items():
        text = "".join(poem.lines)  # 观沧海 and 龟虽寿 end in the same couplet.
        theirs = [question for couplet, question in asked if couplet in text]
        ours = item("\n".join(poem.lines), title=poem.title, author=poem.author)
        known = {(bare(q.line1 + q.line2), q.answers, q.distractors) for q in theirs}
        borrowed = [ask.blanked for ask in ours.asks if ask.origin == "bank"]
        assert borrowed, key
        assert {(bare(q.line1 + q.line2), q.answers, q.distractors) for q in borrowed} <= known
        assert "".join(played(ours).lines) == "".join(poem.lines)


def test_the_teachers_own_question_needs_no_confirming():
    poem = item(answer="明月", distractors="A.清风 B.白云，红日")
    assert shown(poem) == ["深林人不知，|{0}来相照。"]
    assert poem.asks[0].distractors == ("清风", "白云", "红日")
    assert (poem.unconfirmed, poem.remarks) == (0, [])


@pytest.mark.parametrize(
    ("text", "answer"),
    [(BAMBOO, "弹琴"), (BAMBOO, "明月来相照"), (NIGHT, "光"), ("野旷天低树，霁月近人来。", "霁月")],
)
def test_an_answer_alone_gets_distractors_of_its_length(text, answer):
    (ask,) = item(text, answer).asks
    assert [len(word) for word in ask.distractors] == [len(answer)] * 3
    assert not ask.is_confirmed


def test_distractors_alone_get_the_blank_that_they_fit():
    poem = item(distractors="清风、白云")
    assert shown(poem) == ["深林人不知，|{0}来相照。"]
    assert poem.asks[0].distractors == ("清风", "白云") and poem.unconfirmed == 1


def test_several_answers_share_out_their_distractors():
    poem = item(answer="弹琴、明月、深林", distractors="吹笛、击鼓；红日；空山")
    assert shown(poem) == ["独坐幽篁里，|{0}复长啸。", "{0}人不知，|{1}来相照。"]
    assert [ask.distractors for ask in poem.asks] == [("吹笛", "击鼓"), ("红日", "空山")]


def test_a_gap_in_the_text_says_which_of_two_places_is_meant():
    poem = item(NIGHT.replace("望明月", "望（ ）"), "明月")
    assert shown(poem) == ["举头望{0}，|低头思故乡。"] and poem.text == NIGHT


def test_the_bank_supplies_a_missing_title_or_text_and_says_so():
    untitled, empty = item(NIGHT, title="", author=""), item("", title="静夜思", author="")
    assert played(untitled) == played(empty) == played(item(NIGHT, title="静夜思", author="李白"))
    assert "没有题目" in untitled.remarks[0].text and "没有正文" in empty.remarks[0].text


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"text": "", "title": "辛夷坞"}, "没有正文"),
        ({"text": "hello"}, "没有汉字"),
        ({"text": "月" * 6000}, "正文太长"),
        ({"text": "月" * 60}, "请用标点断开"),
        ({"text": "深林人不知，__来相照。"}, "个数对不上"),
        ({"text": "魑魅魍魉，饕餮貔貅。"}, "还没有题"),
        ({"title": "长" * 101}, "题目太长"),
        ({"author": "长" * 41}, "名字太长"),
        ({"author": "王\ufffd"}, "乱码"),
        ({"answer": "太阳"}, "找不到答案“太阳”"),
        ({"text": MAGNOLIA, "answer": "红萼"}, "“红萼”还没有干扰项"),
        ({"answer": "明月", "distractors": "明月、白云"}, "“明月”就是答案"),
        ({"answer": "月", "distractors": "一 二 三 四 五 六 七 八"}, "最多 7 个"),
        ({"distractors": "魑魅魍"}, "请填上答案"),
    ],
)
def test_a_problem_names_its_row_and_cause(cells, cause):
    poem = item(**cells)
    (problem,) = poem.remarks
    assert (problem.row, problem.is_problem) == (2, True)
    assert cause in problem.text


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"answer": "明月", "distractors": "云"}, "字数不一样"),
        ({"answer": "明月", "title": "明月"}, "孩子看得到"),
        ({"text": "山一程，水一程。", "answer": "程", "distractors": "更"}, "还有一处"),
    ],
)
def test_a_question_that_is_too_easy_plays_with_a_remark(cells, cause):
    poem = item(**cells)
    assert not any(each.is_problem for each in poem.remarks) and cause in poem.remarks[0].text


def test_a_repeat_is_remarked_on_and_only_usable_rows_are_listed():
    sheet = sheet_of(("竹里馆", "王维", BAMBOO), ("空", "", ""), ("竹里馆", "王维", BAMBOO))
    assert sheet.problem_rows == [3] and "和第 2 行的题一样" in sheet.remarks_on(4)[0].text
    assert len(sheet.result().poems) == 2
    assert sheet_of(("辛夷坞", "", "")).result() is None


def test_a_title_typed_alone_fetches_the_banks_poem():
    (poem,) = understood("静夜思").result().poems
    assert (poem.author, "".join(poem.lines)) == ("李白", NIGHT)


def test_a_poem_of_the_library_lends_its_text_questions_and_insights_but_no_id():
    sheet, bank = understood("暮江吟"), built_in_bank()
    assert [ask.origin for ask in sheet.items[1].asks] == ["bank", "bank"]
    own = sheet.result()
    assert (own.poems[0].author, own.poems[0].lines[0]) == (
        "白居易",
        "一道残阳铺水中，半江瑟瑟半江红。",
    )
    (asked,), (released,) = rounds_of(bank, own), rounds_of(bank.of_levels(), own)
    assert [each.id for each in asked] == [each.id for each in released]
    entries = with_lists(bank, [own]).entries
    assert all(each.insight and entries[each.id].pinyin for each in asked)


def test_another_poets_poem_of_that_title_is_never_fetched():
    assert not item("", title="静夜思", author="王维").text
    assert item(BAMBOO, title="静夜思", author="李白").text == BAMBOO


def test_an_own_poem_has_pinyin_and_the_teachers_own_comes_first():
    assert sheet_of(("辛夷坞", "王维", MAGNOLIA)).result().questions[1].pinyin.startswith("jiàn hù")
    own = understood("竹里馆\n王维\ndú zuò yōu huáng lǐ tán qín fù zhǎng xiào\n" + BAMBOO[:12])
    assert own.result().questions[0].pinyin.endswith("zhǎng xiào")


def test_a_question_follows_its_answer_when_a_typo_is_mended():
    before = item(BAMBOO.replace("深林", "深深林"), "明月", "红日、白云")
    assert rewritten(before, BAMBOO, PROPOSER) == item(BAMBOO, "明月", "红日、白云")


def test_the_template_plays_and_a_saved_list_reopens_unchanged():
    own = understood(template("poems", "csv")).result()
    assert len(own.poems) == 3 and saved_again(own) == own


_PIECES = ["明月", "白云", "青青", "{0}", "（）", "<b>", *"山江来，。,！“”{}_、；𠀀 \n\x00"]
_CELL = st.lists(st.sampled_from(_PIECES), max_size=3).map("".join)


@given(_CELL, st.lists(st.sampled_from(_PIECES), max_size=25).map("".join), _CELL, _CELL)
def test_whatever_is_usable_can_be_saved_and_played(title, text, answer, distractors):
    for row in (title, "", text, answer, distractors), (title, "", text):
        if not (own := (sheet := sheet_of(row)).result()):
            assert sheet.problem_rows
            continue
        assert lists.loads(lists.dumps(own)) == own == saved_again(own)
        for question in (
            each for questions in rounds_of(built_in_bank(), own) for each in questions
        ):
            assert not list(question.faults())
            assert "".join(question.lines) in "".join(own.poems[0].lines)
