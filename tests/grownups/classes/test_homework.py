"""Setting homework and reading it back, at the teacher's screens."""

import json
import random
import re
import string
import time

import pytest

from benchmarks.classes import characters, teach
from playproof.core.page import Edit, Picked, Scanned, Tap, Visit
from playproof.games.match3.own import WordList
from playproof.grownups.backup.restoring import can_undo
from playproof.grownups.classes import register
from playproof.grownups.classes.results import Score, term_of
from playproof.grownups.classes.work import Try, Work
from playproof.homework.assignment import from_route
from playproof.homework.sheet import Sheet
from playproof.learning.storage.store import KEPT_FOR_SAVES, ROOM
from tests.fakes import Storage, at, site
from tests.grownups.classes.teacher import Teacher, handed_in
from tests.learning.devices import Grownup


@pytest.fixture
def teacher():
    return Teacher().enrol()


def homework_at(link):
    return from_route(link.partition("#")[2])


def test_units_and_poems_go_in_one_short_link_with_a_title_and_a_day(teacher):
    teacher.pick().send(Tap("source", "poetry"), Tap("pick", "0"), Edit("title", "", " 周末 "))
    link = teacher.send(Edit("day", "", "2024-10-08"), Tap("set")).link
    homework = homework_at(link)
    assert (homework.title, homework.day) == ("周末", 20_004)
    assert [part.game for part in homework.parts] == ["match3", "poetry"]
    assert len(link) < 200 and 'id="code"' in teacher.html


def test_a_word_that_was_met_first_counts_as_right_and_the_teacher_is_told(teacher):
    link = teacher.set()
    teacher.open(link).read(handed_in(link, "张三", {"pen": "=", "bag": "=", "ruler": "pen"}))
    assert teacher.scores() == [("1", "已交", "9")]
    assert teacher.table()[0]["pen"] == "先听后对"
    assert "先听后对：bag、pen" in teacher.text
    assert "把 1 道错题" in teacher.text and "pictures/straight-ruler.svg" in teacher.html


def test_an_own_list_too_long_for_a_code_goes_by_link(teacher):
    rng = random.Random(1)
    words = ("".join(rng.choices(string.ascii_lowercase, k=9)) for _ in range(90))
    rows = (f"{word} {chr(0x4E00 + 7 * n)}子" for n, word in enumerate(words))
    Grownup(teacher.storage).make("\n".join(rows), "生词")
    link = teacher.go("set").send(Tap("source", "own"), Tap("pick", "0"), Tap("set")).link
    assert "二维码装不下" in teacher.text and 'id="code"' not in teacher.html
    assert isinstance(homework_at(link).parts[0].own_list(), WordList)
    assert teacher.open(link).read(handed_in(link, "张三")).scores() == [("1", "已交", "90")]


def test_setting_says_what_it_lacks_and_goes_on_when_the_network_is_back(teacher):
    assert "还没有选内容。请先" in teacher.go("set").send(Tap("set")).text
    teacher.is_offline = True
    assert "没有下载完整" in teacher.send(Tap("source", "poetry")).text
    teacher.is_offline = False
    teacher.send(Tap("source", "poetry"), Tap("pick", "0"), Edit("day", "", ""))
    assert "一年以内" in teacher.send(Tap("set")).text and not teacher.register.days(teacher.room)


def test_the_projector_and_paper_need_no_class():
    teacher = Teacher().send(Visit("classes/room"), Tap("pick", "0"))
    assert "../room/#play/" in teacher.html and "../room/#paper/" in teacher.html


def test_a_whole_log_is_read_and_each_trouble_is_named_by_its_line(teacher):
    link, other, strangers = teacher.set(), teacher.set(1), Teacher().enrol().set()
    first = handed_in(link, "张三", {"ruler": "pencil", "bag": "?"})
    second = handed_in(link, "02", {"ruler": "pencil", "pen": "~", "book": "bag"})
    teacher.open(link).read(
        "张三妈妈 2024/10/04 19:02:11",
        f"{first}[玫瑰]",
        f"「张三妈妈：{first[:30]}...」收到，明天带 PPT",
        f"李四爸爸(10001) 19:05\r\n> {second[:60]}\r\n> {second[60:]}",
        first,
        handed_in(link, "赵六")[:70],
        handed_in(other, "赵六"),
        handed_in(strangers, "赵六"),
        handed_in(link, "豆豆"),
        handed_in(link, "张三", attempt=2),
    )
    assert teacher.notes == [
        ("damaged", "第 8 行"),
        ("other-homework", "第 10 行"),
        ("unknown-name", "第 11 行"),
        ("new", "第 9 行"),
    ]
    assert teacher.scores() == [
        ("1", "已交", "8"),
        ("1", "重做", "10"),
        ("2", "已交", "7"),
        ("", "对不上名单", "10"),
    ]
    assert "还没交的 3 人" in teacher.text and "79%全班正确率" in teacher.text
    assert "第 2 次" in teacher.text
    worst, bag = (
        teacher.table("items")[0],
        next(e for e in teacher.table("items") if e["内容"] == "bag"),
    )
    assert (worst["内容"], worst["答错"], worst["错成了"]) == ("ruler", "2", "pencil（2 人）")
    assert (bag["答题人数"], bag["答错"], bag["没听到"]) == ("1", "0", "1")
    assert [number for number, *_ in teacher.open(other).scores()] == ["5"]


def test_reading_a_log_again_changes_nothing(teacher):
    log = handed_in(link := teacher.set(), "张三")
    once = dict(teacher.open(link).read(log).storage.items)
    assert "没有新的回执" in teacher.read(log).text and teacher.storage.items == once


def test_a_nickname_is_asked_about_once_and_a_shared_name_each_time(teacher):
    link, later, pupils = teacher.set(), teacher.set(1), teacher.room.pupils
    teacher.open(link).read(handed_in(link, "豆豆")).give(pupils[4].id)
    teacher.read(handed_in(link, "王伟")).give(pupils[3].id)
    teacher.read(handed_in(link, "6 孙七")).give("new").read(handed_in(link, "老师")).give(1)
    assert [number for number, *_ in teacher.scores()] == ["4", "5", "6"]
    teacher.open(later).read(*(handed_in(later, name) for name in ("豆豆", "王伟", "孙七")))
    assert teacher.notes == [("unknown-name", "第 2 行")]


def test_a_corrected_name_moves_the_try_and_says_so(teacher):
    link = teacher.set()
    teacher.open(link).read(*(handed_in(link, name, serial=7) for name in ("2", "5")))
    assert teacher.scores() == [("5", "已交", "10")] and teacher.notes == [("renamed", "第 2 行")]


def test_a_correction_to_a_name_that_is_not_listed_is_reported(teacher):
    link = teacher.set()
    teacher.open(link).read(*(handed_in(link, name, serial=7) for name in ("2", "豆豆")))
    assert teacher.scores() == [("2", "已交", "10")] and teacher.notes == [("renamed", "第 2 行")]


def test_a_link_that_happens_to_hold_the_start_of_a_code_is_no_receipt(teacher):
    link, code = teacher.set(), "PP1" + "a" * 50
    teacher.open(link).read(f"http://a.test/#h=x{code}-{code}.z", handed_in(link, "张三"), code)
    assert teacher.notes == [("damaged", "第 3 行")]


@pytest.mark.parametrize("start, filler", [("〔", "P"), ("做完了作业，回执：", " ")])
def test_a_very_long_damaged_receipt_does_not_stall_the_reading(teacher, start, filler):
    link, began = teacher.set(), time.process_time()
    teacher.open(link).read(f"{start}{filler * 60_000}。", handed_in(link, "张三"))
    assert teacher.notes == [("damaged", "第 1 行")] and time.process_time() - began < 2


def test_results_follow_a_pupil_through_a_new_class_list(teacher):
    link = teacher.set()
    faults = {"1": {}, "2": {"pen": "-"}, "5": {"pen": "-", "bag": "-"}}
    teacher.open(link).read(*(handed_in(link, *each) for each in faults.items()))
    teacher.go("roster").send(Edit("roster", "", "1 李四\n2 张三\n3 王伟\n4 王伟\n5 赵陆"))
    teacher.send(Edit("same", "4", "same"), Tap("save-class"))
    rows = [(row["姓名"], row["答对"]) for row in teacher.open(link).table() if row["答对"]]
    assert rows == [("李四", "9"), ("张三", "10"), ("赵陆", "8")]


def test_one_tap_sets_the_mistakes(teacher):
    link = teacher.pick().send(Tap("pick", "2"), Tap("set")).link
    teacher.open(link).read(handed_in(link, "张三", {"face": "ear", "nose": "-", "pen": "?"}))
    again = teacher.send(Tap("retry")).link
    teacher.open(again).read(handed_in(again, "张三", {"nose": "face"}))
    assert list(teacher.table()[0].items())[-2:] == [("face", "对"), ("nose", "错：face")]
    assert teacher.scores() == [("1", "已交", "1")]


def test_pictures_and_exported_files_are_read_too(teacher):
    link = teacher.set()
    teacher.open(link).send(Scanned("a.jpg", [handed_in(link, "1"), handed_in(link, "2")], 1))
    assert teacher.send(Scanned("猫.jpg", [], 0)).notes == [("no-receipt", "猫.jpg")]
    data = f"消息记录\r\n{handed_in(link, '赵六')}".encode("gb18030")
    assert len(teacher.send(Picked("log", "群.txt", len(data), data)).scores()) == 3
    assert "没有下载下来" in teacher.send(Scanned("a.jpg", None, 0)).text


def test_a_receipt_from_a_later_edition_of_the_unit_is_carried_over(teacher):
    link = teacher.set()
    work = teacher.register.work(teacher.room, homework_at(link).id)
    earlier = Sheet(work.sheet.parts, work.sheet.rows[:0:-1])
    teacher.register.put_work(teacher.room, Work.of(work.homework, earlier))
    unknown = Sheet(work.sheet.parts, work.sheet.rows[:3])
    teacher = Teacher(teacher.storage).open(link)
    teacher.read(handed_in(link, "张三", {"pen": "bag"}), handed_in(link, "李四", sheet=unknown))
    assert teacher.table()[0]["pen"] == "错：bag" and teacher.scores() == [("1", "已交", "8")]
    assert teacher.notes == [("other-edition", "第 2 行")]


def test_names_stay_text_on_every_screen_and_in_every_table():
    teacher = Teacher().enrol("学号\t姓名\n1\t=1+1\n2\t<img src=x>", "<u>班")
    link = teacher.pick().send(Edit("title", "", "@<u>"), Tap("set")).link
    teacher.open(link).read(*(handed_in(link, e, {"pen": "-"}) for e in ("1", "2", "-<u>")))
    assert [row["姓名"] for row in teacher.table()] == ["'=1+1", "<img src=x>", "'-<u>"]
    pages = [teacher.html, teacher.go("term").html]
    assert teacher.table("term")[0]["姓名"] == "'=1+1"
    pages += [teacher.go(*e).html for e in ([], ["roster"], ["pupil", teacher.room.pupils[1].id])]
    assert not any("<u>" in page or "<img src=x" in page for page in pages)


def test_the_term_shows_each_pupils_trend(teacher):
    for faults in (["pen", "bag"], ["pen", "bag"], ["pen"], []):
        teacher.device.day += 1
        link = teacher.set()
        teacher.open(link).read(handed_in(link, "张三", dict.fromkeys(faults, "-")))
    teacher.pick().send(Edit("day", "", "2024-11-01"), Tap("set"))
    first, second, *_ = (list(row.values())[2:] for row in teacher.go("term").table("term"))
    assert first == ["4", "0", "88", "15", "80", "80", "90", "100"]
    assert second == ["0", "4", "", "", *["未交"] * 4]
    assert "升 15" in teacher.go("pupil", teacher.room.pupils[0].id).text


def test_scores_and_terms_at_their_edges():
    assert [Score(*each).percent for each in ((199, 200), (200, 200), (0, 0))] == [99, 100, None]
    assert term_of(20_000) == term_of(20_110) != term_of(20_150)


def test_a_try_is_stored_whole_at_the_limits_of_its_fields(teacher):
    work = teacher.register.work(teacher.room, homework_at(teacher.set()).id)
    work.add([Try(2**32 - 1, 2**24 - 1, 255, 255, 500_000, 65_535, "z" * 10, '"😀 +')])
    assert Work.loads(work.dumps()).tries == work.tries


def test_a_phone_and_a_computer_merge_without_loss(teacher):
    link = teacher.set()
    computer, shared = Teacher().restore(teacher.back_up()), handed_in(link, "豆豆")
    teacher.open(link).read(handed_in(link, "张三"), shared).give(teacher.room.pupils[4].id)
    computer.open(link).read(handed_in(link, "孙七")).give("new").read(shared, handed_in(link, "2"))
    ours, theirs = teacher.back_up(), computer.back_up()
    table = teacher.restore(theirs).open(link).table()
    assert [row["姓名"] for row in table if row["答对"]] == ["张三", "李四", "赵六", "孙七"]
    assert computer.restore(ours).open(link).table() == table
    assert "都已经有了" in teacher.restore(theirs).text


def test_homework_set_after_the_backup_is_known_by_its_link_in_the_log(teacher):
    computer = Teacher().restore(teacher.back_up())
    link = teacher.set()
    assert computer.go().read(handed_in(link, "张三")).notes == [("other-homework", "第 1 行")]
    computer.read(f"王老师：{link}", handed_in(link, "张三"))
    assert computer.open(link).scores() == [("1", "已交", "10")]


def test_undoing_a_restore_cannot_take_the_key_from_homework_set_since(teacher):
    teacher.set()
    computer = Teacher().restore(teacher.back_up())
    assert can_undo(site(computer.storage))
    computer.set(1)
    assert not can_undo(site(computer.storage))


def test_the_warning_about_the_key_stands_out_until_there_is_a_backup(teacher):
    assert "请先备份这个班的钥匙" in teacher.text
    assert "请先备份" not in teacher.send(Tap("back-up")).text and "丢了钥匙" in teacher.text


def test_a_damaged_homework_is_left_alone_and_mended_by_a_backup(teacher):
    link = teacher.set()
    file = teacher.open(link).read(handed_in(link, "张三")).back_up()
    key = next(key for key in teacher.storage.items if key.endswith(homework_at(link).id))
    teacher.storage.items[key] = damaged = teacher.storage.items[key].replace("++++", "+")
    assert "读不出来" in teacher.go().read(link, handed_in(link, "李四")).text
    assert teacher.storage.items[key] == damaged
    assert len(teacher.restore(file).open(link).scores()) == 1


def test_deleting_asks_first_and_leaves_nothing(teacher):
    teacher.open(teacher.set()).send(Tap("really-remove"))
    assert teacher.register.days(teacher.room)
    teacher.go("roster").send(Tap("remove"), Tap("really-remove"))
    assert not site(teacher.storage).saves()


def test_past_the_limits_there_is_a_refusal_and_nothing_is_lost(teacher, monkeypatch):
    link = teacher.set()
    monkeypatch.setattr(register, "MOST_WORKS", 1)
    assert "最多存 1 份作业" in teacher.pick().send(Tap("set")).text
    teacher.storage.items["other"] = "x" * (ROOM - KEPT_FOR_SAVES)
    before = dict(teacher.storage.items)
    teacher.open(link).read(log := handed_in(link, "张三"))
    assert "都没有存下" in teacher.text and log in teacher.text and not teacher.scores()
    assert teacher.storage.items == before


def test_sixty_by_a_hundred_fits_and_a_screen_reads_only_what_it_shows(monkeypatch):
    storage = Storage()
    room = teach(site(storage), 20_090)
    assert characters(storage) < ROOM / 6
    read, plain = set(), storage.read
    monkeypatch.setattr(storage, "read", lambda key: read.add(key) or plain(key))
    teacher = Teacher(storage)
    assert "已交 60/60" in teacher.text
    assert len([key for key in read if key.startswith(at(f"class.{room.id}."))]) == 8
    assert len(teacher.go("term").table("term")[0]) == 106
    assert (
        teacher.html.count("<table") == 1 and teacher.send(Tap("print")).html.count("<table") == 10
    )


def test_the_command_reads_the_same_logs(teacher, cli, tmp_path):
    (backup := tmp_path / "备份.json").write_bytes(teacher.back_up())
    link, log = teacher.set(), tmp_path / "群.txt"
    lines = link, handed_in(link, "张三", {"ruler": "pen"}), handed_in(link, "李四")[:50]
    log.write_text("\n".join(lines), encoding="utf-16")
    status, out, _ = cli("class", log, backup, "--json")
    (homework,), (problem,) = json.loads(out).values()
    assert (status, problem["line"], problem["kind"]) == (1, 3, "damaged")
    assert homework["items"][0]["mistaken_for"] == {"pen": 1}
    assert [[e["right"] for e in each["tries"]] for each in homework["pupils"][:2]] == [[9], []]
    assert "未交：2 李四" in cli("class", backup, log)[1]
    status, _, error = cli("class", log)
    assert status == 2 and "backup" in error


def test_the_homeworks_of_one_day_stand_in_the_order_in_which_they_were_set():
    teacher = Teacher().enrol()
    ids = [from_route(teacher.set(n % 3).partition("#")[2]).id for n in range(7)]
    assert list(teacher.register.days(teacher.room)) == ids


def test_the_homework_of_mistakes_is_shown_from_its_top():
    teacher = Teacher().enrol()
    link = teacher.set()
    teacher.open(link).read(handed_in(link, "张三", {"pen": "bag"}))
    revealed = re.compile('id="([^"]*)"[^>]* data-reveal')
    before = revealed.search(teacher.html)[1]
    assert revealed.search(teacher.send(Tap("retry")).html)[1] != before
