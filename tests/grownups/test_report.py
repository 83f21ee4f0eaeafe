import csv
import io
import re

import pytest

from playproof.core.page import Edit, Fetched, Tap, Visit
from playproof.grownups.report.exports import TABLES
from playproof.grownups.ui.page import make_page
from playproof.learning.record.journal import Journal
from playproof.learning.record.profiles import FIRST_CHILD, Profiles
from tests.fakes import Device, site
from tests.games.poetry.ui.tab import bank_text
from tests.learning.devices import Grownup


class Report:
    def __init__(self, device, route="report"):
        self.device, self.page = device, make_page(device)
        self.page.handle(Visit(route))

    @property
    def html(self):
        return "".join(self.page.render().values())

    def export(self, table):
        self.page.handle(Tap("export", table))
        content = self.device.downloads.popitem()[1]
        assert content.startswith(b"\xef\xbb\xbf") and content.endswith(b"\r\n")
        return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


def learnt():
    device = Device()
    journal, today = Journal(site(device.storage), FIRST_CHILD, "match3"), device.day
    for ago, word, result in [
        *((ago, "apple", "recalled") for ago in (17, 15, 8, 1)),
        (0, "snake", "prompted"),
        (1, "pear", "lapsed"),
        (0, "lemon", "recalled"),
        (0, "tiger", "hinted"),
        (0, "from-a-deleted-list", "recalled"),
    ]:
        journal.answer(today - ago, word, result)
    journal.confuse("pear", "apple")
    journal.note_unheard(today)
    journal.spend(today, 450_000, 270_000)
    return device


def test_the_totals_count_what_is_known_fresh_shaky_and_due():
    html = Report(learnt()).html
    totals = dict(re.findall(r'id="group-(\w+)".*?<b>(\d+)', html))
    assert totals == {"known": "1", "fresh": "1", "untested": "1", "shaky": "2", "due": "1"}
    assert "另有 1 个" in html and "1 次没有发出声音" in html


def test_the_three_tables_export():
    report = Report(learnt())
    assert [
        ",".join(report.export(table)[at]) for table, at in zip(TABLES, (1, 1, -1), strict=True)
    ] == [
        "熊猫,英语单词,pear,梨,还不牢,是,2024-10-03,2024-10-04,0,1",
        "熊猫,英语单词,pear,梨,apple,1",
        "熊猫,英语单词,2024-10-04,7.5,60%,2,0,1,1,1",
    ]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@A1", "＝1+1", "\t=1", " ＠A1"])
def test_no_cell_is_a_formula(text):
    device = learnt()
    Profiles(site(device.storage)).keep(FIRST_CHILD._replace(name=text))
    Journal(site(device.storage), FIRST_CHILD, "match3").confuse("tiger", text)
    [row] = [each for each in Report(device).export("confusions")[1:] if "pear" not in each]
    assert row[0] == f"'{text.strip()}" and row[4] == f"'{text}"


def test_couplets_wait_for_the_bank_and_a_failed_download_can_be_retried():
    device = Device()
    Journal(site(device.storage), FIRST_CHILD, "poetry").answer(device.day, "m14-1a", "lapsed")
    report = Report(device, "report/poetry")
    report.page.handle(Fetched(device.fetched.pop(), None))
    assert "再试一次" in report.html
    report.page.handle(Tap("subject", "poetry"))
    report.page.handle(Fetched(device.fetched.pop(), bank_text()))
    assert "齐鲁<mark>青</mark>未了。" in report.html and "望岳" in report.html


def test_a_site_with_one_game_reports_on_that_one():
    device = learnt()
    device.games = ("poetry",)
    assert "英语单词" not in Report(device).html


def test_two_children_cannot_be_given_one_name():
    teacher = Grownup().send(Visit("children"), Tap("add"), Edit("name", "1", "小明"))
    assert "已经有一个孩子叫“小明”" in teacher.send(Edit("name", "2", " 小明")).html
