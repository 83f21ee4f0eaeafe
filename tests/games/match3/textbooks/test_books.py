import pytest

from playproof import InputError
from playproof.games.match3.textbooks.books import Entry, books, cambridge, read_book
from playproof.games.match3.textbooks.coverage import coverage
from playproof.games.match3.textbooks.proofreading import book_faults, entry_faults, faults

SAMPLE = """
edition = 2012
grade = 4
term = 2

[[unit]]
number = 1
name = "农场"
words = [
  { word = "horse", meaning = "马" },
  { word = "cow", meaning = "奶牛" },
  { word = "pig", meaning = "猪" },
  { word = "duck", meaning = "鸭子" },
  { word = "tomato", meaning = "西红柿" },
  { word = "orange", meaning = "橙色", sense = "colour" },
]
levels = [["horse", "cow", "pig", "duck", "tomato", "orange~colour"]]

[[unit]]
number = 2
name = "家"
words = [
  { word = "house", meaning = "房子" },
  { word = "window", meaning = "窗户" },
  { word = "sofa", meaning = "沙发" },
  { word = "at", meaning = "在", unplayable = "It needs the words after it." },
]
levels = [["house", "window", "sofa", "cow", "pig", "duck"]]
"""


@pytest.fixture
def read(tmp_path):
    def read(old="", new="", encoding="utf-8"):
        assert old in SAMPLE
        path = tmp_path / "pep2012-4b.toml"
        path.write_text(SAMPLE.replace(old, new, 1), encoding=encoding)
        return read_book(path)

    return read


def test_the_shipped_books_and_lists_have_no_faults():
    assert list(faults(books(), cambridge())) == []
    assert {f"pep2012-{grade}{term}" for grade in "3456" for term in "ab"} <= books().keys()
    assert list(cambridge()) == ["starters", "movers"]


def test_most_entries_of_the_books_have_a_true_picture():
    counts = coverage(each for book in books().values() for each in book.entries.values())
    assert counts.pictures >= 0.6 * counts.entries


def test_a_book_names_itself_its_units_and_their_levels(read):
    book = read()
    assert (book.id, book.name, book.units[1].id) == ("pep2012-4b", "四年级下册", "pep2012-4b-2")
    assert book.units[1].levels[0].id == "pep2012-4b-2-1"
    assert book.entries["orange~colour"].meaning == "橙色"
    assert coverage(book.entries.values())[:2] == (10, 9)
    assert list(book_faults(book)) == []


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("term = 2", "term = 1", "must be called pep2012-4a.toml"),
        ("term = 2", "term = 3", "its term 1 or 2"),
        ("number = 2", "number = 3", "unit 2: units must be numbered in order"),
        ('sense = "colour"', 'sence = "colour"', "unit 1: .* unknown key 'sence'"),
        (', meaning = "马"', "", "unit 1: .*horse.*meaning"),
        ('[["house",', "[[7,", "unit 2: levels has the wrong shape"),
        ("grade = 4", "grade = ", "line 3"),
    ],
)
def test_a_malformed_book_is_refused_with_its_file_and_place(read, old, new, message):
    with pytest.raises(InputError, match=f"pep2012-4b.toml: .*{message}"):
        read(old, new)


def test_a_book_that_is_not_utf8_is_refused(read):
    with pytest.raises(InputError, match="save it as UTF-8"):
        read(encoding="gbk")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"sofa", "cow"', '"sofa", "horse"', "2-1 has house and horse, which sound alike"),
        ('"sofa", "cow"', '"sofa", "at"', "has at, which is unplayable"),
        ('"sofa", "cow"', '"sofa", "lion"', "has 'lion', which is not in its book"),
        ('"sofa", "cow"', '"sofa", "pig"', "needs exactly 6 different words"),
        ('"sofa", "cow"', '"tomato", "cow"', "unit pep2012-4b-2 has sofa in no level"),
        ('"house", "window", "sofa"', '"horse", "tomato", "orange~colour"', "no word of its own"),
        ('"sofa", meaning = "沙发"', '"window", meaning = "窗户"', "lists window twice"),
        ('"沙发"', '"沙发", unplayable = "No reason."', "less than 90% of its entries playable"),
        ('word = "at"', 'word = "zzz"', "has zzz, which has no phonemes"),
    ],
)
def test_each_rule_of_a_book_is_held(read, old, new, fault):
    assert fault in "\n".join(book_faults(read(old, new)))


@pytest.mark.parametrize(
    ("entries", "fault"),
    [
        ([Entry("orange", "橙色")], "orange means both 橙子 and 橙色"),
        ([Entry("light", "电灯"), Entry("light", "轻的")], "light means both"),
        ([Entry("at", "在"), Entry("at", "在", unplayable="Why.")], "must have the same keys"),
        ([Entry("light", "电灯；光")], "needs one short Chinese meaning"),
        ([Entry("light", "lamp")], "needs one short Chinese meaning"),
        ([Entry("light~x", "电灯")], "is not an English word"),
        ([Entry("light", "电灯", "n. 1")], "must be lower-case letters"),
    ],
)
def test_an_id_is_one_word_with_one_meaning_that_fits_a_tile(entries, fault):
    (found,) = entry_faults(entries)
    assert fault in found


def test_a_listed_group_may_not_name_a_word_that_nothing_teaches():
    assert "groups.toml has the unknown word 'pupil'" in faults({}, cambridge())
