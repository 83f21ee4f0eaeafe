"""Links, sheets and receipts."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from playproof.catalog import LEARNING
from playproof.core.errors import InputError
from playproof.homework import assignment, receipt
from playproof.homework.assignment import Homework, Part, from_route, to_route
from playproof.homework.offer import offer_of
from playproof.homework.receipt import Receipt, find_in, opened, tidy_name, to_text
from playproof.homework.sheet import MISTAKEN, Sheet, parts_with, sheet_of, texts_on_disk
from playproof.homework.sodium import SodiumBoxes
from playproof.learning.sharing import lists

FIXTURES = Path(__file__).parent.parent / "fixtures"
BOXES, SECRET = SodiumBoxes(), bytes(range(32))
PARTS = (Part("match3", "pep2012-3a-1"), Part("poetry", "p01"))
HOMEWORK = Homework("0123456789ab", "第一单元", 20_000, BOXES.public_key(SECRET), PARTS)
RECEIPT = Receipt(HOMEWORK.id, "小雨", "00c0ffee", 1, 20_000, 312, "12345678", "++3?+-++++~+")
TEXT = to_text(RECEIPT, HOMEWORK, BOXES)


def sheet(*parts):
    return sheet_of(parts, texts_on_disk(parts))


def own_part(name):
    return Part.of_list(lists.loads((FIXTURES / name).read_text(encoding="utf-8")))


def test_a_link_is_short_and_outlasts_what_a_chat_adds():
    route = to_route(HOMEWORK)
    assert len(route) < 160
    assert from_route(route + "?from=groupmessage") == HOMEWORK


def test_a_link_that_is_cut_or_changed_anywhere_is_refused():
    route = to_route(HOMEWORK)
    for at in range(2, len(route) - 3):
        for damaged in (route[:at], route[:at] + "AB"[route[at] == "A"] + route[at + 1 :]):
            with pytest.raises(InputError, match="不完整"):
                from_route(damaged)


def test_what_a_later_release_made_is_called_newer(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(assignment, "_VERSION", 2)
        later.setattr(receipt, "_VERSION", "3")
        route, text = to_route(HOMEWORK), to_text(RECEIPT, HOMEWORK, BOXES)
    with pytest.raises(InputError, match="更新的版本"):
        from_route(route)
    with pytest.raises(InputError, match="更新的版本"):
        sheet(Part("match3", "pep2012-3a-99"))
    assert [each.trouble for each in find_in(text)] == ["newer"]


@pytest.mark.parametrize("name", ["list-format-3-words.json", "list-format-1-poems.json"])
def test_an_own_list_travels_in_the_link(name):
    homework = replace(HOMEWORK, parts=(own_part(name),))
    assert sheet(*from_route(to_route(homework)).parts) == sheet(*homework.parts)


def test_a_unit_has_its_own_words_in_the_books_order_and_each_once():
    rows = sheet(PARTS[0], PARTS[0]).rows
    assert [row.name for row in rows[:4]] == ["ruler", "pencil", "eraser", "crayon"]
    assert len(rows) == 10


@pytest.mark.parametrize("game", LEARNING)
def test_all_that_is_offered_can_be_set_and_every_candidate_has_a_mark(game):
    offer = offer_of(game)
    paths = {path for volume in offer.volumes() for path in volume.needs}
    texts = {path: offer.on_disk(path) for path in paths}
    for volume in offer.volumes():
        choices = offer.choices(volume.id, texts)
        assert choices
        for choice in choices:
            rows = sheet_of([choice.part], texts).rows
            assert len(rows) == choice.count
            assert all(0 < len(row.candidates) <= len(MISTAKEN) for row in rows)


def test_a_stored_sheet_reads_back_the_same():
    assert Sheet.loads(sheet(*PARTS).dumps()) == sheet(*PARTS)


def test_missed_rows_make_the_next_homework():
    rows = sheet(*PARTS).rows
    missed = [rows[2], rows[-1]]
    assert sheet(*parts_with(HOMEWORK, missed)).rows == tuple(missed)


def test_marks_carry_over_to_a_sheet_of_another_release():
    old = sheet(PARTS[0])
    rows = [row._replace(candidates=row.candidates[::-1]) for row in old.rows[:0:-1]]
    new = Sheet(old.parts, tuple(rows))
    assert new.edition != old.edition
    marks = old.carried_over("+" * 8 + rows[-1].mark_of_miss(["book"]), new)
    assert (marks[0], old.rows[1].mistaken_for(marks[1]), marks[2:]) == ("?", "book", "+" * 8)


def test_only_the_classs_key_opens_a_receipt():
    (found,) = find_in(TEXT)
    assert opened(found, SECRET, BOXES) == RECEIPT
    assert opened(found, bytes([7] * 32), BOXES) is None
    assert (found.homework, found.says) == (HOMEWORK.id, "小雨")


def test_a_receipts_length_says_nothing_of_its_answers():
    assert len(to_text(RECEIPT._replace(marks="+" * 12, seconds=1), HOMEWORK, BOXES)) == len(TEXT)


def test_a_log_is_read_line_by_line():
    code = TEXT[TEXT.index("PP") : -1]
    log = [
        "王老师 18:02 今天的 PPT 和 APP1 都发了",
        f"小雨妈妈：{TEXT}[强]",
        TEXT[:60],
        f"{TEXT[:50]}\r\n{TEXT[50:]}",
        code,
        TEXT[:40] + "01"[TEXT[40] == "0"] + TEXT[41:],
        TEXT[: TEXT.index("〔")],
        TEXT[:-1],
    ]
    found = list(find_in("\n".join(log)))
    assert [each.line for each in found if each.trouble == "damaged"] == [3, 7, 8]
    assert [each.line for each in found if not each.trouble] == [2, 4, 6, 9]
    assert {opened(each, SECRET, BOXES) for each in found if not each.trouble} == {RECEIPT}


def test_a_name_is_tidied():
    assert tidy_name(" ０７\u3000 小雨\u200b〔\n") == "07 小雨"


def test_what_format_1_wrote_still_opens():
    stored = json.loads((FIXTURES / "homework-format-1.json").read_text(encoding="utf-8"))
    parts = (Part("match3", "fruit", ("apple", "pear")),)
    assert from_route(stored["link"]) == replace(HOMEWORK, parts=parts)
    kept, read = Sheet.loads(stored["sheet"]), opened(*find_in(stored["receipt"]), SECRET, BOXES)
    assert read[:-1] == (HOMEWORK.id, "小雨", "00c0ffee", 2, 20_001, 312, kept.edition)
    assert kept.rows[1].mistaken_for(read.marks[1]) == "banana"


def test_a_receipt_of_format_2_still_opens():
    text = (FIXTURES / "receipt-format-2.txt").read_text(encoding="utf-8")
    assert opened(*find_in(text), SECRET, BOXES) == RECEIPT._replace(marks="=+")
