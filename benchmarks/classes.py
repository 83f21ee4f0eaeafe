"""A class of 60 with 100 homeworks: the room that it takes, and how soon its screens open."""

import random
import time
from itertools import cycle, product
from statistics import median

from playproof.core.page import Storage
from playproof.grownups.classes.classroom import Classroom
from playproof.grownups.classes.register import Register
from playproof.grownups.classes.roster import Entry
from playproof.grownups.classes.setting import new_work
from playproof.grownups.classes.work import Try
from playproof.homework.assignment import Part
from playproof.homework.sheet import RIGHT, Row, sheet_of, texts_on_disk
from playproof.homework.sodium import SodiumBoxes
from playproof.learning.storage.memory import MemoryStorage
from playproof.learning.storage.store import Store, read_all

PUPILS, HOMEWORKS, RUNS = 60, 100, 3
_NAMES = ["".join(each) for each in product("王李张刘陈杨赵黄周吴", "子雨思", "涵轩")]


def _mark(row: Row, skill: float, rng: random.Random) -> str:
    return RIGHT if rng.random() < skill else row.mark_of_miss([rng.choice(row.candidates[:4])])


def teach(store: Store, last_day: int, pupils: int = PUPILS, works: int = HOMEWORKS) -> Classroom:
    """A homework a day, of two units and a poem, and everyone hands in."""
    rng, register = random.Random(1), Register(store)
    entries = [Entry(name, str(n)) for n, name in enumerate(rng.sample(_NAMES, pupils), 1)]
    register.put(room := Classroom.new().with_list("三（2）班", entries, {}))
    sets = [
        (*(Part("match3", f"pep2012-3a-{unit}") for unit in (n, n + 1)), Part("poetry", f"p0{n}"))
        for n in range(1, 6)
    ]
    sheets = cycle([(parts, sheet_of(parts, texts_on_disk(parts))) for parts in sets])
    skills = [rng.uniform(0.6, 1) for _ in entries]
    for n, (parts, sheet) in zip(range(works), sheets, strict=False):
        day = last_day - works + n + 1
        key = register.next_id(room, day)
        work = new_work(key, room, SodiumBoxes(), f"第 {n + 1} 次作业", day, parts, sheet)
        for pupil, skill in zip(room.pupils, skills, strict=True):
            marks = "".join(_mark(row, skill, rng) for row in sheet.rows)
            facts = pupil.id, 0, 1, day, rng.randint(150, 600)
            work.add([Try(rng.getrandbits(32), *facts, marks, pupil.name)])
        register.put_work(room, work)
    return room


def characters(storage: Storage) -> int:
    return sum(len(key) + len(text) for key, text in read_all(storage).items())


def report() -> None:
    from playwright.sync_api import sync_playwright

    from benchmarks.hosting import hosting
    from playproof.check.screens.chromium import launch
    from playproof.site.build import assemble
    from playproof.site.responses import Site

    store, today = Store(MemoryStorage()), int(time.time() // 86_400)
    # All hundred fall in one term, whatever today is.
    room, register = teach(store, min(today, 20_460)), Register(store)
    works = [work for key in register.days(room) if (work := register.work(room, key))]
    answers = sum(len(each.marks) for work in works for each in work.tries.values())
    print(f"{answers:,} answers take {characters(store.host):,} characters with all else.")
    saves, home = read_all(store.host), f"classes/{room.id}"
    screens = {
        "An empty page": ({}, "classes", "#edit-roster"),
        "The class": (saves, "classes", "#works"),
        "A homework": (saves, f"{home}/work/{works[-1].id}", "#pupils"),
        "The term": (saves, f"{home}/term", "#term"),
    }
    times: dict[str, list[float]] = {name: [] for name in screens}
    with hosting(Site(assemble(offline=False))) as address, sync_playwright() as playwright:
        browser = launch(playwright)
        for _, (name, (held, route, shown)) in product(range(RUNS), screens.items()):
            with browser.new_context() as context:
                page = context.new_page()
                page.goto(f"{address}licenses/")
                page.evaluate("(saves) => void Object.assign(localStorage, saves)", held)
                page.goto(f"{address}grownups/#{route}")
                page.wait_for_selector(shown, timeout=90_000)
                times[name].append(page.evaluate("performance.now()") / 1000)
    print(f"| Screen | Cold start, s (median of {RUNS}) | Beside an empty page |")
    for name, each in times.items():
        print(
            f"| {name} | {median(each):.2f} | {median(each) / median(times['An empty page']):.2f} |"
        )
