"""A device with the grown-ups' page on it, and what it holds for each child."""

from functools import cache

from playproof.commands.pack import material
from playproof.core.page import Edit, Fetched, Picked, Tap, Visit
from playproof.games.match3 import results as match3
from playproof.games.poetry import results as poetry
from playproof.grownups.ui.page import make_page
from playproof.learning.record.journal import Journal
from playproof.learning.record.profiles import Profiles
from playproof.learning.sharing import links
from playproof.learning.sharing.shelf import Shelf
from playproof.learning.storage.saves import Save
from playproof.learning.storage.store import Store
from tests.fakes import Device, Storage, site
from tests.games.poetry.ui.tab import bank_text


@cache
def _file(path):
    return bank_text() if path.endswith("bank.json") else material(path)


class Grownup:
    def __init__(self, storage=None, route="", address=None):
        self.device = Device(storage or Storage())
        self.device.address = address or self.device.address
        self.storage = self.device.storage
        self.page = make_page(self.device)
        self.send(Visit(route))

    def send(self, *events):
        for event in events:
            self.page.handle(event)
            while self.device.routes or self.device.fetched:
                if self.device.routes:
                    self.page.handle(Visit(self.device.routes.pop()))
                else:
                    self.page.handle(Fetched(path := self.device.fetched.pop(), _file(path)))
        return self

    @property
    def html(self):
        return "".join(self.page.render().values())

    @property
    def lists(self):
        return Shelf(site(self.storage)).all()

    def back_up(self):
        self.send(Visit("backup"), Tap("back-up"))
        return self.device.downloads.popitem()[1].encode()

    def offer(self, file):
        return self.send(Visit("backup"), Picked("backup", "b.json", len(file), file))

    def restore(self, file):
        return self.offer(file).send(Tap("restore"))

    def paste(self, text):
        return self.send(Visit("lists/new"), Edit("paste", "", text), Tap("read"))

    def make(self, text, name):
        self.paste(text).send(Edit("list-name", "", name), Tap("save-anyway"))
        return next(key for key, own in self.lists.items() if own.name == name)

    def edit(self, key, *events):
        return self.send(Visit(f"lists/edit/{key}"), *events, Tap("save-anyway"))

    def link(self, key):
        return links.to_route(self.lists[key])


def answers(storage, child):
    days = (
        d for game in ("match3", "poetry") for d in Journal(storage, child, game).days().values()
    )
    return sum(day.answers for day in days)


def stars(storage, child):
    words = Save(storage, child.key("match3"), match3.FORMAT).data.best
    verse = Save(storage, child.key("poetry"), poetry.FORMAT).data.best
    return {level for level, best in words.items() if best.orders == 8} | verse.keys()


def holdings(storage, path="/games/"):
    """By each child's name, the number of answers and the levels won."""
    store = Store(storage, path)
    return {e.label: (answers(store, e), stars(store, e)) for e in Profiles(store).all}
