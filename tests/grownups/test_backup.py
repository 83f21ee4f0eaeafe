import json

import pytest

from benchmarks.term import play_days
from playproof.core.errors import InputError
from playproof.core.page import Picked, Tap, Visit
from playproof.grownups import backup
from playproof.grownups.backup import Backup
from playproof.grownups.ui.page import make_page
from playproof.learning.profiles import FIRST_CHILD
from tests.fakes import Device, Storage
from tests.released import BACKUP

FILE = BACKUP.read_bytes()
SAVES = backup.loads(FILE).saves
PRESENT = {"playproof.match3": '{"format":1}', "playproof.child-7.poetry": "{", "theme": "dark"}


def restoring(storage, file=FILE):
    device = Device(storage)
    page = make_page(device)
    for event in (Visit("backup"), Picked("backup", "b.json", len(file), file), Tap("restore")):
        page.handle(event)
    return device, page


def shown(page):
    return "".join(page.render().values())


def test_a_restore_replaces_the_sites_own_saves_and_can_be_undone():
    storage = Storage(**PRESENT)
    _, page = restoring(storage)
    assert storage.items == {**SAVES, "theme": "dark"}
    page.handle(Tap("undo"))
    assert storage.items != PRESENT and "换掉现在的记录？" in shown(page)
    page.handle(Tap("restore"))
    assert storage.items == PRESENT


@pytest.mark.parametrize("room", range(20, sum(map(len, SAVES.values())), 400))
def test_running_out_of_room_at_any_point_leaves_the_present_data(room):
    storage = Storage(**PRESENT)
    storage.room = room
    assert "存不下" in shown(restoring(storage)[1]) and storage.items == PRESENT


def test_storage_that_takes_no_write_loses_nothing():
    storage = Storage(**PRESENT)
    storage.full = True
    assert "现在的记录没有变" in shown(restoring(storage)[1]) and storage.items == PRESENT


def test_if_storage_dies_halfway_the_present_data_is_downloaded():
    class Dying(Storage):
        def write(self, key, text):
            super().write(key, text)
            self.full = key == "playproof.poetry"

    device, _ = restoring(Dying(**PRESENT))
    [text] = device.downloads.values()
    assert {**backup.loads(text.encode()).saves, "theme": "dark"} == PRESENT


def of(saves):
    return backup.dumps(Backup(1, saves)).encode()


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (FILE[:-200], "不完整"),
        (FILE.replace(b"pear", b"bear"), "被改动过"),
        (FILE.replace(b'"format": 1', b'"format": 2'), "更新的版本"),
        (of({"playproof.child-2.poetry.journal": '{"format": 2}'}), "更新的版本"),
        (of({"theme": "light"}), "损坏"),
        (b'{"playproof": "list"}', "学习单"),
        (b"\x89PNG", "不是 Playproof 的备份"),
        (b"", "不是 Playproof 的备份"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_with_its_cause(file, cause):
    with pytest.raises(InputError, match=cause):
        backup.loads(file)
    storage = Storage(**PRESENT)
    assert cause in shown(restoring(storage, file)[1]) and storage.items == PRESENT


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_a_backup_that_an_editor_saved_again_still_opens(encoding):
    text = json.dumps(json.loads(FILE), indent=4).replace("\n", "\r\n")
    assert backup.loads(text.encode(encoding)).saves == SAVES


def test_five_times_a_year_of_daily_play_takes_under_a_quarter_of_the_smallest_quota():
    """Safari's 5 MB is 2.6 million characters."""
    storage = Storage()
    play_days(storage, FIRST_CHILD, range(20_000, 20_365))
    assert 200_000 < 5 * sum(len(key + text) for key, text in storage.items.items()) < 650_000
