"""A damaged file gets a clear refusal or works. It never crashes a page, and nothing is lost."""

import base64
import json
import re
import tomllib
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playproof.catalog import GAMES, LEARNING
from playproof.check.promises.from_toml import parse_promises, read_promises
from playproof.core.errors import InputError
from playproof.core.page import Key, Picked, Tap, Visit
from playproof.grownups.backup import file as backup
from playproof.grownups.lists.receiving import list_in_file
from playproof.learning.format_1 import UPGRADED
from playproof.learning.sharing import lists
from playproof.learning.sharing.shelf import Shelf
from tests.endurance.damage import damaged_json, damaged_text, examples, restructured, scrambled
from tests.endurance.monkey import BACKUP, FIXTURES, LINKS, LISTS, ROUTES, SAVES, Monkey
from tests.fakes import Storage, at, site
from tests.learning.devices import Grownup, holdings

pytestmark = pytest.mark.soak

EXAMPLES = Path(__file__).parents[2] / "examples"
SEEDS = st.integers(0, 1000)


def alerts(monkey):
    return re.findall(r'role="alert"[^>]*>([^<]*)', monkey.text)


def is_clear(message):
    return 0 < len(message) < 600 and "Traceback" not in message


def open_everything(name, storage):
    monkey = Monkey(name, storage=storage).do(Key("escape"))
    for route in ROUTES[name]:
        monkey.do(Visit(route))
        if route == "report":
            for _ in range(3):
                for tap in (each for each in monkey.offered() if isinstance(each, Tap)):
                    monkey.do(tap)
    return monkey


def as_first_child():
    """The fixture, with every save in the hands of the child who is let in."""
    saves = {key.replace("child-2.", ""): text for key, text in SAVES.items()}
    profiles = json.loads(saves["playproof.profiles"]) | {"last": 1}
    return saves | {"playproof.profiles": json.dumps(profiles)}


OLD_SAVES = as_first_child()
OWN_SAVES = site(Grownup(Storage(**OLD_SAVES)).storage).saves()
del OWN_SAVES[UPGRADED]
# The child has met the book that the pages open, so opening it again has nothing to note.
OWN_SAVES |= {
    key: json.dumps(json.loads(text) | {"opened": ["pep2012-4b"]})
    for key, text in OWN_SAVES.items()
    if "opened" in json.loads(text)
}


def stored(saves):
    return Storage(**{at(key): text for key, text in saves.items()})


def is_kept(text, key, storage):
    """In place, as a spare copy, or with no more than the defaults of its format filled in."""
    store = site(storage)
    if any(store.read(each) == text for each in store.keys(key)):
        return True
    old, new = lasting(text), lasting(store.read(f"{key}.damaged-1") or store.read(key))
    if "opened" in old:  # If its id was damaged, the book that the pages open is noted again.
        new["opened"] = new["opened"][: len(old["opened"])]
    return all(json.dumps(new[name]) == json.dumps(old[name]) for name in old.keys() - {"format"})


def lasting(save):
    """Without the note of which answers the pages have shown today."""
    return json.loads(save) | {"today": None}


def games_of(key):
    return [game for game, kind in LEARNING.items() if game in key or kind in key] or LEARNING


@pytest.mark.parametrize("key", OLD_SAVES)
@examples(2, 30)
@given(data=st.data())
def test_pages_open_on_a_damaged_save_of_format_1_and_keep_every_save(key, data):
    storage = Storage(**(saves := {**OLD_SAVES, key: data.draw(damaged_text(OLD_SAVES[key]))}))
    for name in (*games_of(key), "grownups"):
        open_everything(name, storage)
    now = site(storage).keys("")
    assert storage.items == saves or all(
        any(old.removeprefix("playproof.")[:11] in new for new in now)
        for old in saves.keys() - {key}
    )


@pytest.mark.parametrize("key", OWN_SAVES)
@examples(2, 30)
@given(data=st.data(), seed=SEEDS)
def test_pages_open_on_a_damaged_save_and_keep_it(key, data, seed):
    text = data.draw(damaged_text(OWN_SAVES[key]))
    storage = stored({**OWN_SAVES, key: text})
    tabs = [open_everything(name, storage) for name in (*games_of(key), "grownups")]
    assert is_kept(text, key, storage)
    for other in OWN_SAVES.keys() - {key}:
        assert lasting(storage.items[at(other)]) == lasting(OWN_SAVES[other])
    for tab in tabs[:-1]:
        tab.random.seed(seed)
        tab.device.day += 1
        tab.do(Visit(tab.random.choice(ROUTES[tab.name]))).play(30)


def replay_of(game):
    """The village's half hour is cut to its first minute."""
    data = json.loads((FIXTURES / f"replay-format-1-{game}-rules-1.json").read_bytes())
    if game == "village":
        data["actions"] = [*data["actions"][:60], {"type": "debug", "control": "day", "value": "2"}]
    data["result"] = None  # With it, nearly all damage would be refused for the same reason.
    return json.dumps(data).encode()


@pytest.mark.parametrize("game", GAMES)
@examples(12, 150)
@given(data=st.data())
def test_a_damaged_replay_is_refused_or_can_be_watched(game, data, cli, tmp_path):
    file = tmp_path / "run.json"
    file.write_bytes(data.draw(damaged_json(replay_of(game))))
    status, output, error = cli("replay", file, data.draw(st.sampled_from(["--log", "--json"])))
    if status:
        assert (status, output) == (2, "") and "cannot replay" in error and is_clear(error)
        return
    assert game in output
    text = json.dumps(json.loads(file.read_bytes()))
    watcher = Monkey(game, route="replay", replay=text).do(Tap("start"))
    for _ in range(12):
        watcher.wait(5000)
    assert watcher.page.replay()


def link_to(file):
    return f"list={base64.urlsafe_b64encode(zlib.compress(file)).decode().rstrip('=')}.z"


@pytest.mark.parametrize("kind", LISTS)
@examples(6, 100)
@given(data=st.data(), seed=SEEDS)
def test_a_damaged_link_is_refused_or_can_be_played(kind, data, seed):
    garbled = scrambled(LINKS[kind][5:].encode()).map(lambda rest: f"list={rest.decode('latin-1')}")
    route = data.draw(damaged_json(LISTS[kind]).map(link_to) | garbled)
    child = Monkey(lists.game_of(kind), seed, route=route)
    if shelved := Shelf(site(child.device.storage)).all():
        child.do(Visit(f"{next(iter(shelved))}-1")).do(Tap("start"))
        assert child.page.replay()
        child.play(30)
    else:
        assert re.search("学习单损坏了|链接不完整|不是一份完整的|更新的版本", child.text)
        assert child.device.storage.items == {}


@pytest.mark.parametrize("kind", LISTS)
@examples(6, 100)
@given(data=st.data(), seed=SEEDS)
def test_a_damaged_list_file_is_refused_or_can_be_shared_and_edited(kind, data, seed):
    file = data.draw(damaged_json(LISTS[kind]))
    teacher = Monkey("grownups", seed, route="lists").do(Picked("shared", "a", len(file), file))
    if shelved := Shelf(site(teacher.device.storage)).all():
        (own,) = shelved.values()
        assert (own.name, own.kind) == (json.loads(file)["name"], json.loads(file)["kind"])
        assert lists.loads(lists.dumps(own)) == own == lists.loads(json.dumps(json.loads(file)))
        teacher.do(Visit(f"lists/edit/{next(iter(shelved))}")).play(20)
    else:
        assert any(map(is_clear, alerts(teacher))) and teacher.device.storage.items == {}


@st.composite
def backups_of_damaged_saves(draw):
    """With a true checksum, as when the damage came before the backup."""
    key = draw(st.sampled_from(sorted(OWN_SAVES)))
    name = draw(st.sampled_from([key, key, key, "", f"{key}.\ud800", "list."]))
    saves = {**OWN_SAVES, name: draw(damaged_text(OWN_SAVES[key]))}
    return backup.dumps(backup.Backup(20_000, saves)).encode()


@examples(30, 300)
@given(damaged_json(BACKUP) | backups_of_damaged_saves())
def test_a_damaged_backup_is_refused_or_merged_and_can_be_undone(file):
    storage = stored(OWN_SAVES)
    before = holdings(storage)
    parent = Monkey("grownups", storage=storage, route="backup")
    parent.do(Picked("backup", "a", len(file), file))
    if 'data-tap="restore"' in parent.text:
        parent.do(Tap("restore"))
        after = holdings(storage)
        assert all(
            after[name][0] >= n and after[name][1] >= won for name, (n, won) in before.items()
        )
        parent.do(Tap("undo"))
    else:
        assert any(map(is_clear, alerts(parent)))
    assert site(storage).saves() == OWN_SAVES


def as_toml(data):
    """Whatever TOML has no form for comes out as the syntax error that it would be."""

    def inline(value):
        if isinstance(value, dict):
            return "{" + ", ".join(pairs(value)) + "}"
        if isinstance(value, list):
            return "[" + ", ".join(map(inline, value)) + "]"
        return repr(value) if isinstance(value, float) else json.dumps(value)

    def pairs(table):
        return [f"{json.dumps(key)} = {inline(value)}" for key, value in table.items()]

    tables = data.get("promise")
    if len(data) == 1 and isinstance(tables, list) and all(type(each) is dict for each in tables):
        return "".join("\n".join(["[[promise]]", *pairs(each), ""]) for each in tables)
    return "\n".join(pairs(data))


def sound_promises():
    texts = [path.read_text("utf-8") for path in sorted(EXAMPLES.rglob("*.toml"))]
    return [*texts, (FIXTURES / "promises-of-every-kind.toml").read_text("utf-8")]


def damaged_toml(text):
    return restructured(tomllib.loads(text), as_toml).map(str.encode) | scrambled(text.encode())


@examples(100, 3000)
@given(data=st.sampled_from(sound_promises()).flatmap(damaged_toml))
def test_a_damaged_promises_file_is_refused_by_name_or_can_be_put_in_words(data, tmp_path):
    file = tmp_path / "promises.toml"
    file.write_bytes(data)
    try:
        promises = read_promises(file).promises
    except InputError as error:
        assert str(error).startswith(f"{file}: ") and is_clear(str(error))
    else:
        assert promises and all(all(each.template().values()) for each in promises)


@pytest.mark.parametrize("number", ["9" * 400, "0x" + "f" * 5000], ids=["decimal", "hex"])
def test_a_number_too_large_for_toml_is_refused(number):
    with pytest.raises(InputError, match="more than 64 bits"):
        parse_promises(sound_promises()[-1].replace("margin = 0.2", f"margin = {number}"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_list_file_opens_after_an_editor_has_sorted_and_saved_it(encoding):
    file = json.dumps(json.loads(LISTS["words"]), sort_keys=True, indent=4).encode(encoding)
    assert list_in_file(file) == lists.loads(LISTS["words"].decode())


def test_a_list_file_in_another_encoding_is_refused_and_not_garbled():
    with pytest.raises(InputError, match="乱码"):
        list_in_file(LISTS["poems"].decode().encode("gbk"))
