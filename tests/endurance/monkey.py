"""A page on a fake device, in the hands of someone who does at random whatever it offers."""

import json
import re
from functools import cache, lru_cache
from html import unescape
from importlib import import_module
from pathlib import Path
from random import Random

from playproof.catalog import package_of_page
from playproof.commands.pack import material
from playproof.core import page as inputs
from playproof.core.theatre import NEXT_FRAME
from playproof.games.match3.authoring import school_words
from playproof.games.match3.authoring.pictures import INDEX
from playproof.games.match3.packing import packs
from playproof.games.poetry import bank, library
from playproof.games.poetry.proofreading import built_in_bank, built_in_library
from tests.fakes import Device

FIXTURES = Path(__file__).parent.parent / "fixtures"
BACKUP = (FIXTURES / "backup-format-1.json").read_bytes()
SAVES = json.loads(BACKUP)["saves"]
LISTS = {k: (FIXTURES / f"list-format-1-{k}.json").read_bytes() for k in ("words", "poems")}
LINKS = {k: (FIXTURES / f"link-format-1-{k}.txt").read_text().strip() for k in LISTS}
WORDS, POEMS = (next(key for key in SAVES if f".{k}-" in key).split(".")[-1] for k in LISTS)

ROUTES = {
    "match3": [
        *("", "fruit-1", "zoo-2", "review", WORDS, f"{WORDS}-1"),
        *("books", "topics", "pep2024-3a", "pep2012-6a-2", "pep2012-4b-3-1"),
        *("fruit", "places", "stickers"),
    ],
    "poetry": [
        *("", "chapter-1", "level-1", "level-2", "review", "lists", POEMS, f"{POEMS}-1"),
        *("mistakes", "favourites", "review-mistakes", "review-favourites"),
        *(
            "library",
            "authors",
            "album",
            "puzzle",
            "poem-p04",
            "poem-p04-recite",
            "poem-m31-recite",
            "poem-s02-practice",
        ),
    ],
    "village": [""],
    "grownups": [
        *("report", "children", "backup", "lists", "lists/new", "lists/edit"),
        *(f"lists/{view}/{key}" for view in ("edit", "share") for key in (WORDS, POEMS)),
    ],
}
KEYS = [*"12345678wasdefhilmpqry `", "enter", "escape", "backspace", "tab"]
KEYS += [f"arrow{way}" for way in ("up", "down", "left", "right")]

_ODD_ENDINGS = ["-0", "-999", "-²", "-" + "9" * 5000, "/", "/x", "%", "-"]
_SHEETS = [
    "word,meaning\napple,苹果\ndragon\nvolcano\ncat\nbus\ncactus\nzzz\napple\n" + "bat\n" * 60,
    "静夜思\n李白\n床前明月光，疑是地上霜。\n举头望明月，低头思故乡。",
    (FIXTURES / "poems-outside-the-bank.txt").read_text("utf-8"),
]
_TYPED = ["", " ", "cat", "苹果", "明月", "0", "-1", "<b>&", "{0}", "{", "\t\x00", "🐼", "长" * 300]
_FILES = [BACKUP, *LISTS.values(), *(each.encode() for each in _SHEETS), b"", b"\xff\x00", None]
_TAG = re.compile(r"<([a-z0-9]+) ([^>]*)>")
_ATTRIBUTE = re.compile(r'([\w-]+)(?:="([^"]*)")?')
_LONGEST_TIMEOUT_MS = 2**31 - 1


@cache
def _served(path):
    if path.endswith(bank.FILE):
        return built_in_bank().dumps()
    if path == library.FILE:
        return built_in_library().dumps()
    if path.startswith("packs/pep"):
        return packs()[Path(path).stem].files[path].decode()
    return material(path) if path in (INDEX, school_words.FILE) else None


@lru_cache(maxsize=5000)
def _attributes(tag):
    return {name: unescape(value) for name, value in _ATTRIBUTE.findall(tag)}


def _elements(html):
    """The attributes of each. `html.parser` would take most of a test's time."""
    found = []
    for name, rest in _TAG.findall(html):
        if name == "select":
            found.append({**_attributes(rest), "choices": []})
        elif name == "option":
            next(e for e in found[::-1] if "choices" in e)["choices"].append(
                _attributes(rest)["value"]
            )
        elif attributes := _attributes(rest):
            found.append(attributes)
    return found


class Monkey:
    def __init__(self, name, seed=0, storage=None, route="", replay=None):
        self.name = name
        self.random = Random(seed)
        self.device = Device(storage)
        self.text = ""
        self._flakiness = 0
        self._layers = {}
        self.page = import_module(f"{package_of_page(name)}.ui.page").make_page(self.device, replay)
        self.do(inputs.Visit(route))

    def do(self, event):
        """As the browser's host does, followed by whatever the device answers."""
        self.page.handle(event)
        self._draw()
        device = self.device
        while device.routes:
            self.do(inputs.Visit(device.routes.pop(0)))
        while device.fetched:
            path = device.fetched.pop(0)
            self.do(inputs.Fetched(path, self._unless_lost(_served(path))))
        while device.theatre.loaded:
            self.do(inputs.Fetched(device.theatre.loaded.pop(), self._unless_lost("")))
        return self

    def wait(self, ms):
        self.page.elapse(ms)
        self._draw()

    def _unless_lost(self, text):
        return None if self.random.random() < self._flakiness else text

    def _draw(self):
        """Holds the page to what `browser/dom.py` and `browser/host.py` rely on."""
        shown = [(key, str(layer)) for key, layer in self.page.render().items()]
        self._layers = {each: self._layers.get(each) or _elements(each[1]) for each in shown}
        self.text = "".join(html for _, html in shown)
        assert shown, "the page is blank"
        for (key, _), elements in self._layers.items():
            assert elements[0].get("id") == key
        ids = sorted(each["id"] for each in self._having("id"))
        assert len(ids) == len(set(ids)), {each for each in ids if ids.count(each) > 1}
        due = self.page.due_in()
        assert due in (None, NEXT_FRAME) or 0 <= due <= _LONGEST_TIMEOUT_MS

    def _having(self, attribute):
        layers = self._layers.values()
        return [each for layer in layers for each in layer if each.get(attribute) is not None]

    def offered(self):
        """An input for each control. They are grouped by command, or 64 tiles would get all."""
        choose, groups = self.random.choice, {}

        def offer(attribute, make):
            for each in self._having(attribute):
                if "disabled" not in each:
                    command, _, argument = each[attribute].partition(" ")
                    groups.setdefault((attribute, command), []).append((make, each, argument))

        def tap(element, command, argument):
            if "data-drag" in element and choose((True, False)):
                return inputs.Drag(command, argument, *choose([(1, 0), (-1, 0), (0, 1), (0, -1)]))
            return inputs.Tap(command, argument)

        def edit(element, command, argument):
            texts = _SHEETS if command == "paste" and choose((True, True, False)) else _TYPED
            return inputs.Edit(command, argument, choose(element.get("choices", texts)))

        def pick(element, command, _):
            data = choose(_FILES)
            return inputs.Picked(command, "文件.txt", len(data or b""), data)

        offer("data-tap", tap)
        offer("data-edit", edit)
        offer("data-file", pick)
        events = []
        for (_, command), controls in groups.items():
            make, element, argument = choose(controls)
            events.append(make(element, command, argument))
        links = [each["href"][1:] for each in self._having("href") if each["href"][:1] == "#"]
        return events + ([inputs.Visit(choose(links))] if links else [])

    def _use_a_control(self):
        if events := self.offered():
            self.do(self.random.choice(events))

    def _press_a_key(self):
        key = self.random.choice(KEYS)
        self.do(inputs.Key(key))
        self.wait(self.random.choice((0, 30, 400)))
        self.do(inputs.KeyUp(self.random.choice((key, key, None, "shift"))))

    def _let_time_pass(self):
        self.wait(self.random.choice((1, 100, 700, 700, 3000, 3000, 70_000)))

    def _visit(self):
        choose = self.random.choice
        route = choose([*ROUTES[self.name], *LINKS.values(), "replay"])
        self.do(inputs.Visit(route + choose(("", "", choose(_ODD_ENDINGS)))))

    def _switch_tabs(self):
        self.do(inputs.Visibility(hidden=True))
        self.device.day += self.random.choice((0, 0, 1, 1, 9, 400, -3))
        self._let_time_pass()
        self.do(inputs.Visibility(hidden=False))

    def _have_bad_luck(self):
        """Storage, sound and the network fail and recover."""
        device, luck = self.device, self.random.random
        device.storage.full, device.storage.blocked = luck() < 0.2, luck() < 0.2
        device.voice.stalled = luck() < 0.2
        self._flakiness = 0.3 * (luck() < 0.3)
        if device.voice.said and luck() < 0.5:
            self.do(inputs.SpeechFailed(device.voice.said[-1]))

    def play(self, steps, *, is_unlucky=False):
        habits = {
            self._use_a_control: 55,
            self._press_a_key: 15,
            self._let_time_pass: 25,
            self._visit: 1.5,
            self._switch_tabs: 2,
            self._have_bad_luck: 1.5 * is_unlucky,
        }
        for habit in self.random.choices(list(habits), list(habits.values()), k=steps):
            habit()
        return self
