"""The screens on a fake device."""

import json
import re

import pytest

from playproof.core.page import Fetched, Key, Tap, Visibility, Visit
from playproof.games.poetry.proofreading import built_in_bank
from playproof.games.poetry.ui.page import make_page
from tests.fakes import Device, Storage
from tests.games.poetry.ui.tab import KEY, Tab, bank_text
from tests.soak import SOAK

ALL_OPEN = {"format": 1, "best": {n: {"stars": 1, "score": 1, "ms": 1} for n in range(1, 97)}}


def saved(data):
    return Storage(**{KEY: data if isinstance(data, str) else json.dumps(data)})


def test_the_bank_is_asked_for_once_and_again_only_after_a_failure():
    device = Device()
    page = make_page(device)
    for event in (Visit("level-1"), Tap("retry"), Visit("mistakes"), Tap("start"), Key("1")):
        page.handle(event)
    assert "正在载入题库" in page.render()["loading"] and len(device.fetched) == 1
    page.handle(Fetched("bank.json", None))
    for event in (Tap("retry"), Tap("retry"), Fetched("bank.json", bank_text()), Visit("")):
        page.handle(event)
    assert "map" in page.render() and len(device.fetched) == 2


@pytest.mark.soak
def test_before_the_answer_nothing_on_the_sheet_tells_it_in_any_question():
    storage = saved({**ALL_OPEN, "pinyin": True})
    for level in range(1, 97, 1 if SOAK else 7):
        tab = Tab(f"level-{level}", storage)
        for question in built_in_bank().level(level):
            tab.page.elapse(350)
            for panel in ("insight", "poem"):
                tab.page.handle(Tap("panel", panel))
                sheet = tab.page.render()["sheet"]
                gapped = re.sub("<button", "＿<", sheet)
                text = re.sub("<h2.*?</h2>|<[^>]*>|[^\u3000-\uffff]", "", gapped)
                assert not [word for word in question.answers if word in text], question.id
            syllables = re.findall('aria-hidden="true">([^<]+)</i>', sheet)
            assert len(syllables) == len(re.findall(r"[^\W\d]", question.line1 + question.line2))
            tab.choose(*question.answers)
            tab.page.handle(Tap("next"))


def test_the_answer_gets_its_pinyin_once_it_is_given():
    tab = Tab()
    tab.tap("pinyin")
    assert "yìng" in (sheet := tab.page.render()["sheet"]) and "huā" not in sheet
    tab.choose("荷花")
    assert ">hé<" in tab.html and tab.save["pinyin"] is True


def test_passing_a_level_saves_it_and_opens_the_next():
    tab = Tab("level-2")
    assert "chapter" in tab.page.render() and 'href="#level-2"' not in tab.html
    tab.page.handle(Visit("level-1"))
    tab.solve(8)
    assert tab.save["best"] == {"1": {"stars": 3, "score": 1320, "ms": 8 * 350 + 7 * 720}}
    assert tab.html.count('class="answered"') == tab.html.count("unfold ") == 8
    assert all(question.insight in tab.html for question in built_in_bank().level(1))
    tab.tap("onward")
    assert tab.question == built_in_bank().level(2)[0]


def test_a_worse_run_keeps_the_best_and_a_better_one_is_a_record():
    tab, records = Tab(), []
    for misses in (1, 0, 1):
        for _ in range(misses):
            tab.miss()
        tab.solve(8)
        records.append(("新纪录" in tab.html, tab.save["best"]["1"]["stars"]))
        tab.tap("restart")
    assert records == [(False, 2), (True, 3), (False, 3)]


@pytest.mark.parametrize(
    ("level", "tap", "layer"), [(12, "onward", "chapter"), (96, "finish", "map")]
)
def test_the_last_level_of_a_chapter_or_of_the_game_leads_on(level, tap, layer):
    tab = Tab(f"level-{level}", saved(ALL_OPEN))
    tab.solve(8)
    tab.tap(tap)
    assert layer in tab.page.render()


def test_a_level_left_halfway_is_taken_up_where_it_was_and_restart_drops_it():
    tab = Tab()
    tab.solve(3)
    tab.miss()
    again = Tab(storage=tab.device.storage)
    assert "接着上次" in again.html and again.device.effects == []
    again.tap("resume")
    again.page.elapse(400)
    assert again.page.render() == tab.page.render()
    again.tap("pause", "restart")
    assert again.round()["replay"]["actions"] == [] and len(again.save["mistakes"]) == 1


def test_review_strikes_out_only_what_was_answered_cleanly():
    first, second = (built_in_bank().level(n)[1].id for n in (5, 50))
    tab = Tab("review-mistakes", saved({"format": 1, "mistakes": {first: 1, second: 4, "gone": 1}}))
    assert tab.question.id == second
    tab.miss()
    tab.solve(2)
    assert tab.save["mistakes"] == {second: 5, "gone": 1}
    tab.tap("finish")
    assert "1 题" in tab.page.render()["book"]


def test_a_review_never_asks_one_couplet_twice_and_the_book_says_so():
    tab = Tab(
        "review-favourites", saved({"format": 1, "favourites": {"p64-3a": True, "p64-3b": True}})
    )
    tab.solve()
    assert "result" in tab.page.render() and len(tab.save["favourites"]) == 2
    assert "一次只问其中一道" in Tab("favourites", tab.device.storage).html


def test_an_empty_book_says_so_instead_of_starting_a_review():
    assert "错题本是空的" in Tab("review-mistakes").html


def test_two_tabs_keep_each_others_progress():
    storage = saved({"format": 1, "best": {"1": {"stars": 1, "score": 5, "ms": 1}}})
    one, two = Tab("level-1", storage), Tab("level-2", storage)
    one.miss()
    two.miss()
    two.tap("favourite")
    one.tap("favourite")
    two.solve(8)
    one.solve(8)
    assert [len(one.save[table]) for table in ("best", "mistakes", "favourites")] == [2, 2, 2]


@pytest.mark.parametrize("trouble", ["blocked", "full", "newer"])
def test_storage_that_cannot_be_written_is_left_alone_and_play_goes_on(trouble):
    storage = saved({"format": 3 if trouble == "newer" else 1, "pinyin": False})
    setattr(storage, trouble, True)
    before, tab = dict(storage.items), Tab(storage=storage)
    tab.solve()
    assert "保存" in tab.page.render()["note"]
    tab.solve(7)
    tab.tap("onward")
    assert "第 2 关" in tab.html and storage.items[KEY] == before[KEY]
    assert trouble == "newer" or storage.items == before


@pytest.mark.parametrize(
    "text",
    [
        "{",
        '{"format": 1, "best": {"1": {"stars": 9, "score": 1, "ms": 1}}}',
        '{"format": 1, "mistakes": ["p64-3a"]}',
        '{"format": 1, "unfinished": {"1": 7}}',
    ],
)
def test_a_damaged_save_is_put_aside_with_a_notice(text):
    tab = Tab("", saved(text))
    assert "已另存一份" in tab.html and tab.device.storage.items[f"{KEY}.damaged-1"] == text


@pytest.mark.parametrize(
    "damage",
    [{"rules": 9}, {"actions": 7}, {"actions": []}, {"seed": None}, {"options": {"level": 2}}],
)
def test_an_unfinished_run_that_cannot_be_read_is_set_aside_with_a_notice(damage):
    tab = Tab()
    tab.solve(2)
    run, key = tab.round() | {"replay": tab.round()["replay"] | damage}, f"{KEY}.round.level-1"
    tab = Tab(storage=Storage(**{key: json.dumps(run), f"{key}.damaged-1": "older"}))
    assert tab.question.id == "p64-3a" and "已另存一份" in tab.page.render()["note"]
    tab.solve()
    assert tab.round("level-1.damaged-2")["replay"] == run["replay"]
    assert tab.device.storage.items[f"{key}.damaged-1"] == "older"
    assert tab.round()["replay"]["result"]["score"] == 130 and "note" not in tab.page.render()


def test_a_favourite_keeps_its_answer_and_its_hints_back_until_it_is_answered():
    tab = Tab()
    question, storage = tab.question, tab.device.storage
    tab.tap("favourite")
    book = Tab("favourites", storage)
    book.page.handle(Tap("unfold", question.id))
    for _ in range(3):
        assert "映日<b>□□</b>别样红" in book.html and "荷花" not in book.html
        assert question.insight not in book.html and "毕竟西湖" not in book.html
        book.tap(f"favourite {question.id}")
    book.tap(f"favourite {question.id}")
    tab.solve()
    assert "映日<b>荷花</b>别样红" in Tab("favourites", storage).html


def test_a_question_that_the_books_show_after_a_miss_is_no_longer_clean():
    tab = Tab()
    tab.miss()
    tab.tap("favourite")
    tab.page.handle(Visit("favourites"))
    assert "<b>荷花</b>" in tab.html
    tab.page.handle(Visit("level-1"))
    tab.tap("resume")
    tab.page.elapse(400)
    tab.choose("荷花")
    assert "改对了" in tab.html


@pytest.mark.parametrize("way", ["visit", "next", "resume", "restart"])
def test_a_question_takes_no_tap_for_its_first_350_ms(way):
    tab = Tab()
    if way == "next":
        tab.choose("荷花")
        tab.tap("panel insight", "next")
    elif way != "visit":
        tab.page.elapse(1000)
        tab.tap("pause", way)
    tab.page.elapse(349)
    slips = (Tap("choose", "0"), Key("1"), Tap("eliminate"), Tap("panel", "poem"))
    assert not any(map(tab.page.handle, slips))
    tab.page.elapse(1)
    assert tab.page.handle(Tap("choose", "0"))


def test_a_double_tap_neither_drops_a_resumed_run_nor_skips_the_result():
    tab = Tab()
    tab.solve(7)
    tab.page.handle(Visit("level-1"))
    assert not tab.page.handle(Tap("restart"))
    tab.tap("resume")
    tab.page.elapse(720)
    tab.choose(*tab.question.answers)
    tab.tap("panel insight", "next")
    assert not tab.page.handle(Tap("onward")) and "字字珠玑" in tab.html


def test_the_tools_visibly_rest_for_800_ms_after_an_automatic_advance():
    tab = Tab()
    tab.solve()
    assert tab.page.due_in() == 800
    tab.page.elapse(799)
    late = (Tap("eliminate"), Tap("panel", "insight"), Key("w"), Tap("favourite"))
    assert not any(map(tab.page.handle, late))
    assert tab.page.render()["tools"].count('aria-disabled="true"') == 4
    tab.page.elapse(1)
    assert 'aria-disabled="true"' not in tab.page.render()["tools"] and tab.page.due_in() is None
    assert all(map(tab.page.handle, late))


def test_a_quick_answer_wakes_the_tools():
    tab = Tab()
    tab.solve()
    tab.choose(*tab.question.answers)
    assert tab.page.handle(Tap("panel", "insight"))


@pytest.mark.parametrize("event", [Visibility(hidden=False), Key("1"), Tap("restart")])
@pytest.mark.parametrize("shared", [0, 1])
def test_a_stale_tab_takes_up_the_stored_run_instead_of_rolling_it_back(event, shared):
    stale = Tab()
    stale.solve(shared)
    stale.page.elapse(800)
    other = Tab(storage=stale.device.storage)
    if shared:
        other.tap("resume")
        other.page.elapse(720)
    other.solve(4)
    before = other.round()
    stale.page.handle(event)
    assert "接着上次" in stale.html and stale.round() == before
    stale.tap("resume")
    stale.page.elapse(720)
    assert stale.question == other.question
    stale.tap("pause", "restart")
    stale.solve()
    assert stale.round()["replay"]["result"]["score"] == 130


def test_what_could_not_be_written_is_saved_later_and_rolls_nothing_back():
    storage = Storage()
    one, other = Tab(storage=storage), Tab(storage=storage)
    storage.full = True
    one.miss()
    one.solve(8)
    storage.full = False
    other.solve(8)
    other.tap("restart")
    other.miss()
    before = other.save
    one.page.handle(Key("m"))
    assert one.save == {**before, "mistakes": {"p64-3a": 2}, "muted": True}
    assert "不能保存" not in one.html


def test_a_level_that_loads_in_a_hidden_tab_is_paused():
    page = make_page(Device())
    for event in (Visit("level-1"), Visibility(hidden=True), Fetched("bank.json", bank_text())):
        page.handle(event)
    page.elapse(60_000)
    page.handle(Visibility(hidden=False))
    assert "paused" in page.render() and json.loads(page.replay())["result"]["duration_ms"] == 0
    page.handle(Visit("level-1"))
    assert "sheet" in page.render()


@pytest.mark.parametrize("key", ["p29-1b", "m01-19a"])
@pytest.mark.parametrize("slot", [0, 1])
def test_a_word_of_another_length_shows_whole_and_never_shrinks_its_blank(key, slot):
    tab = Tab("review-mistakes", saved({"format": 1, "mistakes": {key: 1}}))
    word, width = tab.question.answers[1 - slot], len(tab.question.answers[slot])
    tab.tap(f"slot {slot}")
    tab.choose(word)
    blank = re.search(f'id="slot-{slot}".*?</button>', tab.html)[0]
    assert len(word) != width and re.findall("<b>(.)</b>", blank) == [*word.ljust(width)]


def test_a_saved_replay_can_be_watched_and_saves_nothing():
    tab = Tab()
    tab.miss()
    tab.page.handle(Visibility(hidden=True))
    tab.page.elapse(600_000)
    tab.tap("resume")
    tab.solve(8)
    tab.tap("save-replay")
    viewer = Tab("replay", replay=tab.device.downloads["poetry-level-1.json"])
    viewer.tap("start")
    waited = 0
    while (due := viewer.page.due_in()) is not None:
        viewer.page.elapse(due)
        waited += due
    assert "渐入佳境" in viewer.html and waited < 12_000 and viewer.device.storage.items == {}


def test_text_from_a_replay_stays_text():
    replay = json.loads(Tab().page.replay())
    for question in replay["options"]["questions"]:
        question.update(source="<img>", line1="<img>" + question["line1"], chapter=99)
        question["id"] = '"><img>' + question["id"]
    viewer = Tab("replay", replay=json.dumps(replay))
    viewer.tap("start")
    assert "<img>" not in viewer.html and "&lt;img&gt;" in viewer.html


def test_mute_silences_the_effects():
    tab = Tab()
    tab.solve()
    heard = len(tab.device.effects)
    tab.page.handle(Key("m"))
    tab.solve()
    assert 0 < heard == len(tab.device.effects)
