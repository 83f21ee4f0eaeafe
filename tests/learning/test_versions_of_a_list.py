"""A list that is corrected and sent again, its drafts, and the room that it may take."""

import pytest

from playproof.core.page import Edit, Tap, Visit
from playproof.games.poetry.own import rounds_of
from playproof.games.poetry.proofreading import built_in_bank
from playproof.learning.record.journal import Journal
from playproof.learning.record.profiles import FIRST_CHILD
from playproof.learning.sharing import links, lists
from playproof.learning.storage.store import KEPT_FOR_SAVES, ROOM
from tests.fakes import Storage, site
from tests.games.match3.ui.screen import Screen
from tests.games.poetry.ui.tab import Tab
from tests.learning.devices import Grownup
from tests.released import FIXTURES

TOOLS = "axe,斧头 broom,扫帚 telescope,望远镜 anchor,锚 magnet,磁铁 ladder,梯子"
BEASTS = "bison,野牛 beaver,河狸 llama,羊驼 gorilla,大猩猩 skunk,臭鼬 mammoth,猛犸"
"""Neither six has two that look alike, so each is one level."""
ROWS = [
    f"{row},{kind}" for kind, rows in (("工具", TOOLS), ("野兽", BEASTS)) for row in rows.split()
]
TABLE = "\n".join(["单词,中文,类别", *ROWS])
POEM = "静夜思\n李白\n床前明月光，疑是地上霜。\n举头望明月，低头思故乡。"


def sent_and_won():
    teacher, pupil = Grownup(), Storage()
    key = teacher.make(TABLE, "第一单元")
    assert len(teacher.lists[key].boards) == 2
    for _ in range(2):
        screen = Screen(teacher.link(key), storage=pupil).send(Tap("start"))
        screen.play_on(lambda _: False).send(Visit(""))
    return teacher, key, pupil


def levels_won(link, pupil):
    return Screen(link, storage=pupil).html().count("已通过")


def test_a_corrected_and_renamed_list_replaces_the_old_and_keeps_every_star():
    teacher, key, pupil = sent_and_won()
    old, learnt = teacher.link(key), Journal(site(pupil), FIRST_CHILD, "match3").memories()
    teacher.edit(key, Edit("meaning", "1", "斧子"), Edit("list-name", "", "工具和野兽"))
    assert levels_won(teacher.link(key), pupil) == levels_won(old, pupil) == 2
    (own,) = Grownup(pupil).lists.values()
    assert (own.name, own.words[0].meaning, own.words[0].category) == ("工具和野兽", "斧子", "工具")
    assert learnt.keys() <= {word.id for word in own.words}


@pytest.mark.parametrize(
    ("edits", "kept"),
    [
        ([Tap("toggle", "1")], 1),
        ([Edit("word", "12", "zebra"), Edit("meaning", "12", "斑马")], 1),
        ([Tap("add-row"), Edit("word", "13", "banjo"), Edit("meaning", "13", "班卓琴")], 2),
    ],
)
def test_the_levels_that_did_not_change_are_still_won(edits, kept):
    teacher, key, pupil = sent_and_won()
    assert levels_won(teacher.edit(key, *edits).link(key), pupil) == kept


def test_a_released_list_keeps_its_ids_and_stars_though_it_would_now_be_dealt_otherwise():
    """Its axe and hammer now count as look-alikes, and a new list would give `red` another id."""
    file = (FIXTURES / "list-format-2-look-alikes.json").read_text("utf-8")
    released, teacher, pupil = lists.loads(file), Grownup(), Storage()
    screen = Screen(links.to_route(released), storage=pupil).send(Tap("start"))
    screen.play_on(lambda _: False).send(Visit(""))
    Screen(links.to_route(released), storage=teacher.storage)
    teacher = Grownup(teacher.storage).edit(released.key, Edit("meaning", "1", "斧子"))
    own = teacher.lists[released.key]
    assert own.words[0].meaning == "斧子" and own.boards[0] == released.boards[0]
    assert list(own.ids())[:6] == [
        "axe",
        "hammer",
        "wrench",
        "bat~cricket-game",
        "bison",
        "red~red-circle",
    ]
    assert levels_won(teacher.link(own.key), pupil) == 1


def test_a_pupils_own_changes_to_a_list_can_be_brought_back_beside_the_teachers_next_version():
    teacher, key, pupil = sent_and_won()
    Grownup(pupil).edit(key, Edit("list-name", "", "我改的"))
    Screen(teacher.edit(key, Edit("list-name", "", "老师改的")).link(key), storage=pupil)
    assert [own.name for own in Grownup(pupil).lists.values()] == ["老师改的"]
    home = Grownup(pupil, "lists").send(Tap("bring-back", *site(pupil).binned()))
    assert {own.name for own in home.lists.values()} == {"我改的", "老师改的"}


def test_two_senses_of_one_spelling_are_two_items_and_a_built_in_word_is_one():
    teacher = Grownup()
    bats = [
        teacher.make(f"单词,图片\nbat,{picture}", picture) for picture in ("bat", "cricket game")
    ]
    assert [teacher.lists[key].words[0].id for key in bats] == ["bat", "bat~cricket-game"]
    fruit = teacher.make("apple 苹果", "水果")
    assert teacher.lists[fruit].words[0].id == "apple"


def test_a_question_that_the_bank_has_is_the_banks_in_a_list_too():
    teacher = Grownup()
    key = teacher.make('题目,正文,答案,干扰项\n静夜思,"床前明月光,疑是地上霜.",霜,沙、土', "晚读")
    Tab(f"{key}-1", teacher.storage).choose("沙")
    assert list(Journal(site(teacher.storage), FIRST_CHILD, "poetry").memories()) == ["p17-1a"]


@pytest.mark.parametrize(
    ("text", "edit", "shown"),
    [
        (TABLE, Edit("meaning", "2", "大斧子"), "大斧子"),
        (POEM, Edit("poem-author", "1", "李太白"), "李太白"),
    ],
)
def test_a_draft_outlasts_a_reload_and_being_thrown_away(text, edit, shown):
    teacher = Grownup().paste(text).send(edit, Edit("list-name", "", "草稿"))
    assert Grownup(teacher.storage, "lists/edit").html.count(shown) == teacher.html.count(shown) > 0
    Grownup(teacher.storage, "lists").send(Tap("discard-draft"))
    again = Grownup(teacher.storage, "lists")
    assert "还没有保存" not in again.html
    again.send(Tap("bring-back", *site(teacher.storage).binned()), Tap("save-anyway"))
    assert shown in str(again.lists) and "还没有保存" not in Grownup(teacher.storage, "lists").html


def test_lists_leave_room_for_saves_and_saves_take_the_bins_room_when_they_must():
    teacher = Grownup(Storage(other="x" * (ROOM - KEPT_FOR_SAVES)))
    teacher.paste(TABLE).send(Tap("save-anyway"))
    assert "没能存下来" in teacher.html and not teacher.lists

    teacher = Grownup()
    key = teacher.make(TABLE, "第一单元")
    teacher.send(Visit("lists"), Tap("delete", key), Tap("really-delete"))
    teacher.storage.room = sum(map(len, teacher.storage.items.values()))
    journal = Journal(store := site(teacher.storage), FIRST_CHILD, "match3")
    journal.answer(20_000, "axe", "recalled")
    assert not journal.notice and not store.binned()


def test_a_link_from_many_edits_ago_does_not_roll_the_list_back():
    teacher, pupil = Grownup(), Storage()
    first = teacher.link(key := teacher.make(TABLE, "第 0 版"))
    for n in range(1, 15):
        teacher.edit(key, Edit("list-name", "", f"第 {n} 版"))
    for link in (teacher.link(key), first):
        Screen(link, storage=pupil)
    assert [own.name for own in Grownup(pupil).lists.values()] == ["第 14 版"]


def test_a_round_that_is_under_way_takes_up_the_teachers_correction():
    teacher, pupil = Grownup(), Storage()
    key = teacher.make(TABLE, "第一单元")
    Screen(teacher.link(key), storage=pupil).send(Tap("start")).settle().answer()
    teacher.edit(key, Tap("choose", "1 carpentry-saw"))
    assert "carpentry-saw" in Screen(teacher.link(key), storage=pupil).html()

    key = teacher.make('题目,正文,答案,干扰项\n静夜思,"床前明月光,疑是地上霜.",霜,沙、土', "晚读")
    route = f"{key}-1"
    Tab(teacher.link(key), pupil)
    Tab(route, pupil).choose("沙")
    Tab(teacher.edit(key, Edit("poem-distractors", "1 0", "冰、雪")).link(key), pupil)
    assert 'aria-label="冰"' in Tab(route, pupil).html


def test_a_draft_stays_stored_if_its_list_could_not_be():
    teacher = Grownup().paste(TABLE)
    teacher.storage.full = True
    teacher.send(Tap("save-anyway")).storage.full = False
    assert "还没有保存" in Grownup(teacher.storage, "lists").html


def _list_asking(answers, distractors):
    verse = "洛阳亲友如相问，一片冰心在玉壶。"
    teacher = Grownup()
    key = teacher.make(f"题目,正文,答案,干扰项\n送辛渐,{verse},{answers},{distractors}", "晚读")
    return teacher, key


@pytest.mark.parametrize(
    ("answers", "released"), [("洛阳、玉壶", "p13-3a"), ("玉壶", "own-cf131d9fed3d")]
)
def test_a_lists_question_keeps_its_released_id_when_a_level_gets_other_blanks(answers, released):
    """p13-3a asked for both words when it was released, and now asks for 玉壶 alone."""
    teacher, key = _list_asking(answers, "金樽、银瓶")
    ((asked,),) = rounds_of(built_in_bank(), teacher.lists[key])
    assert asked.id == released


def test_a_round_of_a_list_is_taken_up_although_its_insight_has_been_reworded():
    teacher, key = _list_asking("洛阳、玉壶", "长安；金樽")
    Tab(route := f"{key}-1", teacher.storage).choose("长安", "金樽")
    (stored,) = (each for each in teacher.storage.items if ".round." in each)
    text, insight = (
        teacher.storage.items[stored],
        built_in_bank().entries["p13-3a"].question.insight,
    )
    assert insight in text
    teacher.storage.items[stored] = text.replace(insight, "从前的诗意。")
    assert "接着上次" in Tab(route, teacher.storage).html
