import json

import pytest

from benchmarks.term import play_days
from playproof.core.page import Edit, Tap, Visit
from playproof.grownups.backup import file as backup
from playproof.grownups.backup.file import Backup
from playproof.learning.record.journal import Journal
from playproof.learning.record.profiles import FIRST_CHILD
from tests.fakes import Storage, at, site
from tests.games.poetry.ui.tab import Tab
from tests.learning.devices import Grownup, holdings
from tests.released import BACKUP, WITH_LISTS

FILE = BACKUP.read_bytes()
SAVES = backup.loads(FILE).saves
PRESENT = {
    at("child-1.match3"): '{"format":1,"best":{"zoo-1":{"orders":8,"moves":9}}}',
    at("child-7.poetry"): '{"format":2,"muted":true}',
    "theme": "dark",
}


def test_a_restore_keeps_both_sides_changes_nothing_again_and_is_undone_after_a_reload():
    teacher = Grownup(Storage(**PRESENT)).restore(FILE)
    assert holdings(teacher.storage)["熊猫"][1] == {"zoo-1", "fruit-1", "1"}
    assert list(holdings(teacher.storage)) == ["熊猫", "小兔", "小雨"] and len(teacher.lists) == 2
    once = dict(teacher.storage.items)
    assert "都已经有了" in teacher.restore(FILE).html and teacher.storage.items == once
    Grownup(teacher.storage, "backup").send(Tap("undo"))
    assert teacher.storage.items == PRESENT


def test_a_restore_is_not_undone_over_what_has_been_played_since():
    teacher = Grownup(Storage(**PRESENT)).restore(FILE)
    Journal(site(teacher.storage), FIRST_CHILD, "poetry").answer(20_001, "p01-1a", "lapsed")
    played = dict(teacher.storage.items)
    assert "不能撤销" in teacher.send(Tap("undo")).html and teacher.storage.items == played


def test_the_grown_up_says_whether_two_unnamed_pandas_are_one_child():
    teacher = Grownup(Storage(**PRESENT)).offer(FILE)
    assert "会加上“三年级”“早读”" in teacher.html
    teacher.send(Edit("pair", "1", "0"), Tap("restore"))
    assert holdings(teacher.storage)["熊猫"] == (0, {"zoo-1"})
    assert len(holdings(teacher.restore(FILE).storage)) == 4


def test_a_removed_child_is_in_no_backup_and_comes_back_after_a_reload_or_is_erased():
    teacher = Grownup(Storage(**WITH_LISTS), "children")
    before = holdings(teacher.storage)
    assert "三消过了 2 关" in teacher.send(Tap("remove", "1")).html.partition("alertdialog")[2]
    teacher.send(Tap("really-remove"))
    assert list(holdings(Grownup().restore(teacher.back_up()).storage)) == ["阳阳"]
    Grownup(teacher.storage, "children").send(Tap("bring-back", "1"))
    assert holdings(teacher.storage) == before
    teacher.send(
        Visit("children"), Tap("remove", "1"), Tap("really-remove"), Tap("really-erase", "1")
    )
    assert not any("child-1" in key or "format-1" in key for key in teacher.storage.items)


@pytest.mark.parametrize("room", range(200, sum(map(len, SAVES.values())), 400))
def test_running_out_of_room_at_any_point_leaves_the_present_data(room):
    storage = Storage(**PRESENT)
    storage.room = room
    assert "存不下" in Grownup(storage).restore(FILE).html and storage.items == PRESENT


def test_storage_that_takes_no_write_loses_nothing():
    storage = Storage(**PRESENT)
    storage.full = True
    assert "现在的记录没有变" in Grownup(storage).restore(FILE).html and storage.items == PRESENT


def test_if_storage_dies_halfway_the_present_data_is_downloaded():
    class Dying(Storage):
        def write(self, key, text):
            super().write(key, text)
            self.full = key == at("child-1.poetry")

    [text] = Grownup(Dying(**PRESENT)).restore(FILE).device.downloads.values()
    assert backup.loads(text.encode()).saves == site(Storage(**PRESENT)).saves()


def of(saves):
    return backup.dumps(Backup(1, saves)).encode()


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (FILE[:-200], "不完整"),
        (FILE.replace(b"pear", b"bear"), "被改动过"),
        (FILE.replace(b'"format": 1', b'"format": 3'), "更新的版本"),
        (of({"child-2.poetry.journal": '{"format": 4}'}), "更新的版本"),
        (FILE.replace(b"playproof.profiles", b"theme"), "损坏"),
        (b'{"playproof": "list"}', "学习单"),
        (b"\x89PNG", "不是 Playproof 的备份"),
        (b"", "不是 Playproof 的备份"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_with_its_cause(file, cause):
    storage = Storage(**PRESENT)
    assert cause in Grownup(storage).restore(file).html and storage.items == PRESENT


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_a_backup_that_an_editor_saved_again_still_opens(encoding):
    text = json.dumps(json.loads(FILE), indent=4).replace("\n", "\r\n")
    assert backup.loads(text.encode(encoding)).saves == SAVES


def test_five_times_a_year_of_daily_play_takes_under_a_quarter_of_the_smallest_quota():
    """Safari's 5 MB is 2.6 million characters."""
    storage = Storage()
    play_days(storage, FIRST_CHILD, range(20_000, 20_365))
    assert 200_000 < 5 * sum(len(key + text) for key, text in storage.items.items()) < 650_000


def test_a_devices_own_older_backup_brings_back_nothing_that_was_finished():
    tab = Tab()
    tab.miss()
    file = Grownup(tab.device.storage).back_up()
    tab.solve(8)
    tab.tap("leave")
    Tab("review-mistakes", tab.device.storage).solve()
    finished = site(tab.device.storage).saves()
    Grownup(tab.device.storage).restore(file)
    restored = site(tab.device.storage).saves()
    assert {key for key in restored if restored[key] != finished.get(key)} == {"profiles"}


def test_a_restore_says_when_a_child_gets_another_avatar():
    teacher = Grownup(Storage(**PRESENT)).offer(FILE).send(Edit("pair", "1", "0"), Tap("restore"))
    assert "熊猫和别人头像一样" in teacher.html
