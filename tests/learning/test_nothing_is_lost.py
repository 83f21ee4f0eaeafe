"""Two devices that play, reload, edit lists, merge backups and upgrade, in any order."""

import json
from copy import deepcopy
from itertools import count

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from playproof.core.page import Edit, Tap, Visit
from playproof.games.match3.own import level_key
from playproof.learning.record.profiles import Profiles
from tests.fakes import Storage, site
from tests.games.match3.ui.screen import Screen
from tests.games.poetry.ui.tab import Tab
from tests.learning.devices import Grownup, answers, holdings
from tests.released import BACKUP_WITH_LISTS, WITH_LISTS
from tests.soak import SOAK

pytestmark = pytest.mark.soak
devices, picks = st.sampled_from(["phone", "tablet"]), st.integers(0, 99)
WORDS = "abacus 算盘\nanchor 锚\naxe 斧头\nbanjo 班卓琴\nbeaver 河狸\nbison 野牛"


class Known:
    """What a device must hold. Every answer is a number of its own, so none can count twice."""

    def __init__(self):
        self.answers, self.stars = {}, {}
        self.lists = set()
        """Each is the edits that made it, in order, after the name that it began with."""

    def add(self, other):
        for name in other.answers:
            self.answers.setdefault(name, set()).update(other.answers[name])
            self.stars.setdefault(name, set()).update(other.stars[name])
        every = self.lists | other.lists
        self.lists = {a for a in every if not any(a == b[: len(a)] != b for b in every)}


def released():
    known, teacher = Known(), Grownup(Storage(**WITH_LISTS))
    for name, (total, stars) in holdings(teacher.storage).items():
        known.answers[name], known.stars[name] = {f"{name} {n}" for n in range(total)}, stars
    known.lists = {(own.name,) for own in teacher.lists.values()}
    return known


class Family(RuleBasedStateMachine):
    @initialize(old=st.sets(devices))
    def begin(self, old):
        self.storages = {
            name: Storage(**WITH_LISTS if name in old else {}) for name in ("phone", "tablet")
        }
        self.known = {name: released() if name in old else Known() for name in self.storages}
        self.backups, self.numbers = [(BACKUP_WITH_LISTS.read_bytes(), released())], count()
        self.day = 20_000
        for name in self.storages.keys() - old:
            self.add_child(name)

    def child(self, device, pick):
        children = Profiles(site(self.upgraded(device))).all
        return children[pick % len(children)]

    def upgraded(self, device):
        """A copy, so that looking does not upgrade the device itself."""
        return Grownup(deepcopy(self.storages[device])).storage

    def answered(self, device, child, how_many):
        self.known[device].answers[child.name] |= {next(self.numbers) for _ in range(how_many)}

    @rule(device=devices)
    def add_child(self, device):
        name, teacher = f"孩子{next(self.numbers)}", Grownup(self.storages[device], "children")
        if not Profiles(site(teacher.storage)).is_vacant:
            teacher.send(Tap("add"))
        if not (child := Profiles(site(teacher.storage)).all[-1]).name:
            teacher.send(Edit("name", str(child.number), name))
            self.known[device].answers[name], self.known[device].stars[name] = set(), set()

    @rule(device=devices, pick=picks, questions=st.integers(1, 8), reloads=st.booleans())
    def read_poems(self, device, pick, questions, reloads):
        child, tab = self.child(device, pick), None
        for _ in range(questions):
            if reloads or not tab:
                tab = Tab("level-1", self.storages[device])
                tab.device.day = self.day
                tab.page.handle(Tap("child", str(child.number)))
            for way in ("resume", "restart"):
                if f'data-tap="{way}"' in tab.html:
                    tab.tap(way)
                    tab.page.elapse(720)
            tab.choose(*tab.question.answers)
            self.answered(device, child, 1)
            if tab.page._screen._game.view().stars:
                self.known[device].stars[child.name].add("1")
            tab.page.elapse(0 if reloads else 720)

    @rule(device=devices, pick=picks, orders=st.sampled_from([2, 8]))
    def play_a_list(self, device, pick, orders):
        child, teacher = self.child(device, pick), Grownup(self.upgraded(device))
        if not (keys := [key for key in teacher.lists if key.startswith("words")]):
            return
        screen = Screen(f"{keys[pick % len(keys)]}-1", storage=self.storages[device])
        screen.send(Tap("child", str(child.number)))
        before = answers(site(screen.device.storage), child)
        assert answers(site(teacher.storage), child) == before
        screen.send(Tap("start")).play_on(lambda view: view.orders_done >= orders)
        self.answered(device, child, answers(site(screen.device.storage), child) - before)
        if screen.view.orders_done == 8:
            self.known[device].stars[child.name].add(
                level_key(e.id for e in screen.page._level.words)
            )

    @rule(days=st.sampled_from([1, 3, 400]))
    def wait(self, days):
        self.day += days

    @rule(device=devices)
    def make_a_list(self, device):
        Grownup(self.storages[device]).make(WORDS, name := f"单元{next(self.numbers)}")
        self.known[device].lists.add((name,))

    @precondition(lambda self: any(each.lists for each in self.known.values()))
    @rule(device=devices, pick=picks, sends=st.booleans())
    def edit_a_list(self, device, pick, sends):
        teacher, known = Grownup(self.storages[device]), self.known[device]
        if not known.lists:
            return
        history = sorted(known.lists)[pick % len(known.lists)]
        key = next(key for key, own in teacher.lists.items() if own.name == history[-1])
        name = f"改{next(self.numbers)}"
        meaning = [Edit("meaning", "1", f"意思{pick}")] if key.startswith("words") else []
        teacher.edit(key, Edit("list-name", "", name), *meaning)
        known.lists = known.lists - {history} | {(*history, name)}
        other = "tablet" if device == "phone" else "phone"
        # A link that meets a rival version replaces it, and that case has a test of its own.
        rivals = [
            e for e in self.known[other].lists if e[0] == history[0] and e != history[: len(e)]
        ]
        if sends and not rivals:
            Grownup(self.storages[other]).paste(f"https://a.example/#{teacher.link(key)}")
            (sent := Known()).lists.add((*history, name))
            self.known[other].add(sent)

    @rule(device=devices)
    def back_up(self, device):
        self.backups.append(
            (Grownup(self.storages[device]).back_up(), deepcopy(self.known[device]))
        )

    @rule(device=devices, pick=picks)
    def restore(self, device, pick):
        file, known = self.backups[-1 - pick % len(self.backups)]
        once = dict(Grownup(self.storages[device]).restore(file).storage.items)
        assert Grownup(self.storages[device]).restore(file).storage.items == once
        self.known[device].add(known)

    @rule(device=devices, pick=picks)
    def delete_and_bring_back(self, device, pick):
        number, storage = str(self.child(device, pick).number), self.storages[device]
        teacher = Grownup(storage, "children").send(Tap("remove", number), Tap("really-remove"))
        Grownup(storage, "children").send(Tap("bring-back", number))
        for key in list(teacher.lists)[:1]:
            teacher.send(Visit("lists"), Tap("delete", key), Tap("really-delete"))
            Grownup(storage, "lists").send(Tap("bring-back", list(site(storage).binned())[-1]))

    @rule(device=devices)
    def answer_in_a_tab_of_the_old_release(self, device):
        storage, key = self.storages[device], "playproof.match3.journal"
        if (
            key not in storage.items
            and (child := self.child(device, 0)).name == "小雨"
            and child.number == 1
        ):
            memory, day = (
                [0.2, 6.4, self.day, self.day, self.day + 1, "lapsed", 0, 1],
                [9, 9, 0, 1, 0, 0],
            )
            storage.items[key] = json.dumps(
                {"format": 1, "items": {"pear": memory}, "days": {self.day: day}}
            )
            self.answered(device, child, 1)

    @invariant()
    def every_star_answer_and_list_is_there_once(self):
        for device, known in self.known.items():
            teacher = Grownup(self.upgraded(device))
            wanted = {name: (len(each), known.stars[name]) for name, each in known.answers.items()}
            assert holdings(teacher.storage) == wanted
            assert len(Profiles(site(teacher.storage)).all) == len(wanted)
            assert sorted(e.name for e in teacher.lists.values()) == sorted(
                e[-1] for e in known.lists
            )


TestFamily = Family.TestCase
TestFamily.settings = settings(
    max_examples=150 if SOAK else 8,
    stateful_step_count=25,
    derandomize=True,
    phases=[Phase.generate],
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
