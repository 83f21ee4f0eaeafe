"""A teacher at the room's page, with no browser."""

import html
import re
from functools import cache
from pathlib import Path

from playproof.core.page import Fetched, Key, KeyUp, Visit
from playproof.games.match3.own import OwnWord, WordList
from playproof.games.match3.room.listing import files
from playproof.games.match3.room.questions import LIKENESS
from playproof.games.match3.words import vocabulary
from playproof.homework.assignment import Part
from playproof.homework.offer import offer_of
from playproof.learning.sharing import lists
from playproof.room.material import Selection, files_for
from playproof.room.ui.page import make_page
from tests.fakes import Device

UNIT, POEM = Part("match3", "pep2012-3a-1"), Part("poetry", "p01")
FIXTURES = Path(__file__).parent.parent / "fixtures"


@cache
def text_of(path):
    if path == LIKENESS:
        return files()["alike.json"].decode()
    return offer_of(path.split("/")[1]).on_disk(path)


def texts_for(*parts):
    return {path: text_of(path) for path in files_for(parts)}


def selection(*parts):
    return Selection("第一单元", parts, texts_for(*parts))


def own_words(*words):
    """Each is a spelling, a picture and a meaning."""
    own = WordList(
        name="本周单词", words=tuple(OwnWord(*e) for e in words), boards=(tuple(range(6)),)
    )
    return Part.of_list(own.published("0123456789ab"))


def sixty_words():
    return own_words(*((e.word, e.picture, e.meaning) for e in [*vocabulary().words.values()][:60]))


def own_poems():
    return Part.of_list(lists.loads((FIXTURES / "list-format-1-poems.json").read_text("utf-8")))


class Classroom:
    def __init__(self, link, fetch=text_of):
        self.device, self.fetch = Device(), fetch
        self.device.storage.blocked = True
        self.page = make_page(self.device)
        self.send(Visit(link.partition("#")[2]))

    def send(self, event):
        is_handled = self.page.handle(event)
        while self.device.fetched:
            path = self.device.fetched.pop(0)
            self.page.handle(Fetched(path, self.fetch(path)))
        for route in self.device.routes[-1:]:
            self.link = f"#{route}"
            self.page.handle(Visit(route))
        self.device.routes.clear()
        return is_handled

    def press(self, *keys):
        for key in keys:
            assert self.send(Key(key))
            self.send(KeyUp(key))

    def click_to(self, control):
        """With the two buttons that every clicker has."""
        for _ in range(8):
            if re.search(rf'id="{control}" class="[^"]*marked', self.html):
                return self.press("pagedown")
            self.press("pageup")
        raise AssertionError(f"the clicker cannot reach {control}")

    @property
    def html(self):
        return "".join(self.page.render().values())

    @property
    def text(self):
        return html.unescape(re.sub("<[^>]*>", "", self.html))

    @property
    def scores(self):
        return [int(each) for each in re.findall(r'class="score">(\d+)', self.html)]
