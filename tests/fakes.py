"""A device that only remembers what it was asked to do."""

from itertools import count
from urllib.parse import urljoin

from playproof.homework.sodium import SodiumBoxes
from playproof.learning.storage.store import Store


class Storage:
    def __init__(self, **items):
        self.items = items
        self.full = self.blocked = self.persists = False
        self.room = None

    def read(self, key):
        if self.blocked:
            raise OSError("blocked")
        return self.items.get(key)

    def write(self, key, text):
        if self.blocked or self.full:
            raise OSError("full")
        if self.room and sum(map(len, {**self.items, key: text}.values())) > self.room:
            raise OSError("full")
        self.items[key] = text

    def remove(self, key):
        if self.blocked:
            raise OSError("blocked")
        self.items.pop(key, None)

    def keys(self, prefix):
        if self.blocked:
            raise OSError("blocked")
        return sorted(key for key in self.items if key.startswith(prefix))

    def ask_to_persist(self):
        self.persists = True


def site(storage):
    """The keys of the site that a `Device` is on."""
    return Store(storage, "/games/")


def at(key, path="/games/"):
    return f"playproof:{path}:{key}"


class Voice:
    def __init__(self):
        self.said = []
        self.preloaded = []
        self.last = None
        self.stalled = False

    def preload(self, clips):
        self.preloaded = clips

    def say(self, word, clip, *, restart, fallback=""):
        self.said.append(word)
        self.clips = (clip, fallback)
        self.last = "restart" if restart else "say"

    def unsaid(self):
        return self.said[-1] if self.stalled else None

    def hush(self):
        self.last = "hush"


class Theatre:
    def __init__(self):
        self.prefers_calm = self.is_guarded = False
        self.loaded = []
        self.blits = []
        self.mixes = []
        self.loops = {}
        self.typed = ""

    def load(self, sheets):
        self.loaded += sheets

    def compose(self, sheet, width, height, tiles):
        pass

    def draw(self, canvas_id, blits):
        self.blits = blits

    def rehearse(self, loops):
        self.loops |= loops

    def mix(self, mix):
        self.mixes.append(mix)

    def text_of(self, field_id):
        return self.typed

    def guard_exit(self, is_guarded):
        self.is_guarded = is_guarded


class Device:
    def __init__(self, storage=None):
        self.theatre = Theatre()
        self.boxes = SodiumBoxes()
        self.storage = storage or Storage()
        self.voice = Voice()
        self.effects = []
        self.routes = []
        self.downloads = {}
        self.fetched = []
        self.prefetched = []
        self.copied = []
        self.games = ("match3", "poetry", "village")
        self.address = "https://school.example/games/grownups/"
        self.day = 20_000
        self.new_seed = count().__next__

    def play(self, tones):
        self.effects.append(tones)

    def focus(self, element_id):
        self.focused = element_id

    def go(self, route, *, replace=False):
        self.routes.append(route)

    def fetch(self, path):
        self.fetched.append(path)

    def download(self, name, text):
        self.downloads[name] = text

    def prefetch(self, paths):
        self.prefetched += paths

    def soon(self, work):
        work()

    def copy(self, field_id):
        self.copied.append(field_id)

    def paint(self, name, drawing):
        self.painted = name, drawing

    def print(self):
        pass

    def address_of(self, path):
        return urljoin(self.address, path)

    def today(self):
        return self.day
