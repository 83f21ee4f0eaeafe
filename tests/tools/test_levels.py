import tomllib

import pytest

from playproof import InputError
from playproof.games.match3.textbooks.books import BOOKS, Book, Unit, books, parse_book
from playproof.games.match3.textbooks.proofreading import board_faults, book_faults
from tools.levels.__main__ import with_levels
from tools.levels.dealing import deal

ANIMALS = ["horse", "cow", "pig", "duck", "tiger", "panda"]
ANIMALS += ["elephant", "monkey", "rabbit", "bird", "fish", "giraffe"]


def book_of(*units):
    entries = {key: each for book in books().values() for key, each in book.entries.items()}
    made = (
        Unit(f"book-{n}", n, "", tuple(entries[word] for word in words), ())
        for n, words in enumerate(units, 1)
    )
    return Book("book", 2012, 3, 1, tuple(made))


def test_a_unit_is_dealt_in_its_own_order_onto_as_few_boards_as_can_hold_it():
    book = book_of(ANIMALS)
    assert deal(book, book.units[0]) == [ANIMALS[:6], ANIMALS[6:]]


def test_words_that_clash_are_parted_even_when_both_come_last():
    book = book_of([*ANIMALS[:10], "mum", "mother"])
    levels = deal(book, book.units[0])
    assert [len({"mum", "mother"} & set(level)) for level in levels] == [1, 1]


def test_a_small_unit_borrows_from_its_book_and_leaves_out_what_is_unplayable():
    book = book_of(ANIMALS, ["house", "window", "at"])
    (level,) = deal(book, book.units[1])
    assert level[:2] == ["house", "window"] and list(board_faults(book, level)) == []


def test_a_board_that_is_mostly_to_be_read_comes_after_the_pictures():
    abstract = ["because", "whose", "really", "sometimes", "should", "if"]
    book = book_of([*abstract, *ANIMALS[:6]])
    assert deal(book, book.units[0]) == [ANIMALS[:6], abstract]


def test_a_book_that_cannot_fill_a_board_says_so():
    book = book_of(ANIMALS[:5])
    with pytest.raises(InputError, match="fill level book-1-1"):
        deal(book, book.units[0])


def test_a_new_word_gets_a_new_level_and_stored_levels_stay():
    book, stored = book_of(["sofa", *ANIMALS]), [ANIMALS[6:], ANIMALS[:6]]
    *kept, new = deal(book, book.units[0], stored)
    assert kept == stored and "sofa" in new


def test_a_stored_level_loses_only_the_word_that_clashes():
    book = book_of([*ANIMALS, "house"])
    levels = deal(book, book.units[0], [[*ANIMALS[:5], "house"], ANIMALS[6:]])
    assert levels[:2] == [ANIMALS[:6], ANIMALS[6:]] and "house" in levels[2]


@pytest.mark.parametrize("name", books())
def test_dealing_a_shipped_book_again_changes_nothing(name):
    book, text = books()[name], (BOOKS / f"{name}.toml").read_text(encoding="utf-8")
    levels = [deal(book, unit, [each.words for each in unit.levels]) for unit in book.units]
    assert with_levels(text, levels) == text


def test_a_book_written_without_levels_is_given_sound_ones():
    text = (BOOKS / "pep2012-3b.toml").read_text(encoding="utf-8")
    bare = with_levels(text, [[]] * 6).replace("levels = [\n]\n", "")
    book = parse_book(tomllib.loads(bare))
    assert list(book_faults(book))
    dealt = with_levels(bare, [deal(book, unit) for unit in book.units])
    assert list(book_faults(parse_book(tomllib.loads(dealt)))) == []
