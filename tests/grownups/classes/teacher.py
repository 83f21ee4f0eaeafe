"""A teacher at the classes' tab, and receipts as pupils' pages write them."""

import csv
import io
import re
from functools import cache
from html import unescape
from itertools import count

from playproof.core.page import Edit, Fetched, Tap, Visit
from playproof.grownups.classes.register import Register
from playproof.homework import receipt
from playproof.homework.assignment import from_route
from playproof.homework.offer import offer_of
from playproof.homework.sheet import sheet_of, texts_on_disk
from playproof.homework.sodium import SodiumBoxes
from tests.fakes import site
from tests.learning.devices import Grownup

ROSTER = "1 张三\n2 李四\n3 王伟\n4 王伟\n5 赵六"
_SERIALS = count(1)


@cache
def _served(path):
    return offer_of(path.split("/")[1]).on_disk(path)


def handed_in(link, name, faults=None, attempt=1, sheet=None, serial=None):
    """`faults` has, by an item's name, its mark or what it was mistaken for."""
    homework = from_route(link.partition("#")[2])
    sheet = sheet or sheet_of(homework.parts, texts_on_disk(homework.parts))
    given = [(faults or {}).get(row.name, "+") for row in sheet.rows]
    marks = "".join(
        each if each in "+=~?-" else row.mark_of_miss([each])
        for row, each in zip(sheet.rows, given, strict=True)
    )
    facts = f"{serial or next(_SERIALS):08x}", attempt, homework.day, 95, sheet.edition, marks
    return receipt.to_text(receipt.Receipt(homework.id, name, *facts), homework, SodiumBoxes())


class Teacher(Grownup):
    is_offline = False

    def __init__(self, storage=None):
        super().__init__(storage, "classes")
        self.register = Register(site(self.storage))

    def send(self, *events):
        for event in events:
            self.page.handle(event)
            while self.device.routes or self.device.fetched:
                if self.device.routes:
                    self.page.handle(Visit(self.device.routes.pop()))
                else:
                    path = self.device.fetched.pop()
                    self.page.handle(Fetched(path, None if self.is_offline else _served(path)))
        return self

    @property
    def room(self):
        return self.register.classrooms()[0]

    @property
    def text(self):
        return unescape(re.sub("<[^>]*>", "", self.html))

    @property
    def link(self):
        return unescape(re.search('id="try-out"[^>]* href="([^"]*)"', self.html)[1])

    def go(self, *steps):
        return self.send(Visit("/".join(map(str, ("classes", self.room.id, *steps)))))

    def enrol(self, roster=ROSTER, name="三（2）班"):
        form = Edit("class-name", "", name), Edit("roster", "", roster)
        return self.send(Visit("classes/new"), *form, Tap("save-class"))

    def pick(self, unit=0):
        return self.go("set").send(Edit("volume", "", "pep2012-3a"), Tap("pick", str(unit)))

    def set(self, unit=0):
        return self.pick(unit).send(Tap("set")).link

    def open(self, link):
        return self.go("work", from_route(link.partition("#")[2]).id)

    def read(self, *lines):
        return self.send(Edit("log", "", "\n".join(lines)), Tap("read-log"))

    @property
    def notes(self):
        return re.findall('<li data-fate="([^"]*)"><b>([^<]*)', self.html)

    def give(self, choice):
        """Say whose the first stray receipt is."""
        return self.send(Edit("whose", re.search(r"whose (\d+)", self.html)[1], str(choice)))

    def table(self, name="pupils"):
        data = self.send(Tap("export", name)).device.downloads.popitem()[1]
        assert data.startswith(b"\xef\xbb\xbf")
        return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))

    def scores(self):
        return [(row["学号"], row["情况"], row["答对"]) for row in self.table() if row["答对"]]
