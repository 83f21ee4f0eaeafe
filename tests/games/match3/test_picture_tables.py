import pytest

from playproof.core.errors import InputError
from playproof.games.match3.picture_tables import parse_tables, picture_tables
from playproof.games.match3.words import vocabulary
from playproof.site.vendored import has_picture

SMALL = """
looks_alike = [["mouse", "rat"]]
needs_meaning = ["watch", "may"]
pictures = [
  { name = "calendar", words = ["May"], meanings = ["五月"] },
  { name = "mouse", words = ["mouse", "mice"], meanings = ["老鼠"], usual = true },
  { name = "computer-mouse", words = ["mouse"], meanings = ["鼠标"] },
  { name = "rooster", words = ["chicken"], meanings = ["鸡"] },
  { name = "poultry-leg", words = ["chicken"], meanings = ["鸡肉"] },
  { name = "watch", words = ["watch"], meanings = ["手表"] },
  { name = "leg", words = ["leg"], meanings = ["腿"] },
  { name = "t-shirt", words = ["T-shirt"], meanings = ["T恤"] },
  { name = "cold-face", words = ["cold"], meanings = ["寒冷的"] },
  { name = "cherries", words = ["cherry"], meanings = ["樱桃"] },
]
"""
TABLES = parse_tables({"small.toml": SMALL})


def test_the_shipped_tables_have_no_fault():
    assert list(picture_tables().faults(has_picture)) == []


def test_a_built_in_word_keeps_its_picture_in_a_book_or_a_list_unless_it_was_redrawn():
    for each in vocabulary().words.values():
        found = picture_tables().picture_for(each.word, each.meaning)
        assert found in (each.picture, f"drawn-{each.word}")


def test_every_entry_is_found_by_each_of_its_words_and_meanings():
    tables = picture_tables()
    for name, words, meanings, _ in tables.entries:
        assert {tables.picture_for(w, m) for w in words for m in meanings} == {name}


@pytest.mark.parametrize(
    ("word", "meaning", "picture"),
    [
        ("leg", "n. 腿；腿部", "leg"),
        ("leg", "[名] 腿", "leg"),
        ("Legs", "腿（复数）", "leg"),
        ("a leg", "（一条）腿", "leg"),
        ("leg", "一条腿", "leg"),
        ("leg", "①下肢②腿", "leg"),
        ("leg", "腿（身体的一部分）", "leg"),
        ("cold", "寒冷", "cold-face"),
        ("cold", "adj.寒冷的/寒冷", "cold-face"),
        ("mice", "(mouse的复数) 小老鼠", "mouse"),
        ("t shirt", "T 恤", "t-shirt"),
        ("cherries", "樱桃", "cherries"),
        ("chicken", "鸡（肉）", "poultry-leg"),
        ("chicken", "鸡肉；鸡", "poultry-leg"),
        ("leg", "（桌）腿", None),
        ("leg", "（桌子的）腿", None),
        ("leg", "火腿", None),
        ("mouse", "鼠年", None),
        ("watch", "观看；手表", None),
        ("rat", "老鼠", None),
    ],
)
def test_a_meaning_is_read_as_teachers_write_it(word, meaning, picture):
    assert TABLES.picture_for(word, meaning) == picture


def test_with_no_meaning_only_a_word_of_one_sense_or_a_usual_one_has_a_picture():
    found = [TABLES.picture_for(e) for e in ("leg", "mouse", "chicken", "watch", "watches")]
    assert found == ["leg", "mouse", None, None, None]
    assert (TABLES.picture_for("May"), TABLES.picture_for("may")) == ("calendar", None)


def test_look_alikes_are_a_group_or_one_picture():
    assert TABLES.look_alike("rat", "mouse") and TABLES.look_alike("leg", "leg")
    assert not TABLES.look_alike("mouse", "leg")


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ('name = "lge", words = ["limb"], meanings = ["肢"]', "no picture called 'lge'"),
        ('name = "drawn-lge", words = ["limb"], meanings = ["肢"]', "no picture called"),
        ('name = "foot", words = ["leg"], meanings = ["腿"]', "two pictures: leg and foot"),
        ('name = "foot", words = ["foot"], meanings = ["foot"]', "not Chinese"),
        ('name = "rat", words = ["mouse"], meanings = ["耗子"], usual = true', "two usual"),
    ],
)
def test_a_fault_is_named(entry, fault):
    tables = parse_tables({"small.toml": SMALL, "more.toml": f"pictures = [{{ {entry} }}]"})
    (found,) = tables.faults(has_picture)
    assert fault in found


@pytest.mark.parametrize(
    "text",
    [
        "pictures = [",
        "picture = []",
        'looks_alike = ["leg"]',
        'pictures = [{ name = "leg", words = "leg", meanings = ["腿"] }]',
        'pictures = [{ name = "leg", words = ["leg"] }]',
    ],
)
def test_a_damaged_table_is_refused_with_its_name(text):
    with pytest.raises(InputError, match=r"^bad\.toml: "):
        parse_tables({"bad.toml": text})
