"""The committed clips are the ones that were checked. Needs none of the speech tool's models."""

import hashlib
from dataclasses import replace
from typing import Any

import pytest

from playproof.games.match3.clips import SPEECH
from tools.speech import record
from tools.speech.phonemes import written_forms
from tools.speech.record import faults, longest_ms
from tools.speech.rivals import RIVALS, Neighbours
from tools.speech.rudeness import rude_words
from tools.speech.vocabulary import categories_by_word, clip_path, entries

CATEGORIES = categories_by_word()
ENTRIES = entries()
RECORDS = record.load()


def test_every_entry_has_a_checked_clip_but_for_three_of_which_no_take_passes() -> None:
    checked = {clip_path(word) for word in RECORDS}
    assert {word for word in ENTRIES if clip_path(word) not in checked} == {"Ms", "fur", "than"}


def test_nothing_else_has_a_clip_or_a_record() -> None:
    assert sorted(SPEECH.iterdir()) == sorted(clip_path(word) for word in RECORDS)
    assert RECORDS.keys() - set(ENTRIES) == set()


def test_every_clip_is_the_one_that_was_checked() -> None:
    on_disk = {word: hashlib.sha256(clip_path(word).read_bytes()).hexdigest() for word in RECORDS}
    assert on_disk == {word: each.sha256 for word, each in RECORDS.items()}


def test_every_clip_was_picked_out_of_its_present_category_or_its_rivals() -> None:
    assert {word: RECORDS[word].candidates for word in CATEGORIES} == CATEGORIES
    others = RECORDS.keys() - CATEGORIES.keys()
    assert [word for word in others if len(set(RECORDS[word].candidates) - {word}) < RIVALS] == []
    assert [word for word, each in RECORDS.items() if each.picked != word] == []


def test_nothing_rude_was_heard() -> None:
    assert all(each.heard for each in RECORDS.values())
    heard = [(word, text) for word, each in RECORDS.items() for text in each.heard]
    flagged = [(word, text.strip("*")) for word, text in heard if rude_words(text)]
    assert set(flagged) <= {("star", "")}  # The recogniser may write "star" as asterisks.


def test_every_clip_clears_the_bar_for_margin_length_and_loudness() -> None:
    assert {word: found for word, each in RECORDS.items() if (found := faults(word, each))} == {}


def test_clips_are_small() -> None:
    for word, each in RECORDS.items():
        most_bytes = 9_000 * longest_ms(each.phonemes) / record.LONGEST_WORD_MS
        assert clip_path(word).stat().st_size <= most_bytes, word


def test_a_phrase_may_last_longer_than_a_word_but_not_for_ever() -> None:
    phrase = RECORDS["take a deep breath"]  # Eleven phonemes.
    assert faults("take a deep breath", replace(phrase, duration_ms=1280)) == []
    assert faults("take a deep breath", replace(phrase, duration_ms=1281)) == ["lasts 1281 ms"]


def test_rivals_are_the_nearest_words_that_are_not_homophones() -> None:
    near = {"she": "ʃi", "tea": "ti", "seat": "sit", "say": "sA", "key": "ki", "he": "hi"}
    neighbours = Neighbours({"banana": "bənænə", "sea": "si", "see": "si", "ant": "ænt", **near})
    assert neighbours.candidates("see") == sorted(["see", *near])
    assert neighbours.homophones("see") == ["sea", "see"]


@pytest.mark.parametrize(
    ("word", "forms"),
    [
        ("Labour Day", ["Labour Day", "Labor Day"]),
        ("eight", ["eight", "8"]),
        ("have ... class", ["have class"]),
        ("hard-working", ["hard-working", "hard working"]),
    ],
)
def test_the_recogniser_may_write_a_word_another_way(word: str, forms: list[str]) -> None:
    assert written_forms(word) == forms


@pytest.mark.parametrize(
    ("word", "name"),
    [
        ("apple", "apple.mp3"),
        ("T-shirt", "t-shirt.mp3"),
        ("ice cream", "ice-cream.mp3"),
        ("a.m.", "a-m.mp3"),
    ],
)
def test_a_clip_is_named_after_its_word(word: str, name: str) -> None:
    assert clip_path(word).name == name


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"picked": "pear"}, "taken for 'pear'"),
        ({"margin": 0.5}, "leads another word by only 0.5"),
        ({"score": -9.0, "named_outright": False}, "scores only -9.0"),
        ({"heard": ["apple", "a pull", "asshole"]}, "heard as rude: asshole"),
        ({"heard": ["apple", "****"]}, "heard as rude: ****"),
        ({"duration_ms": 100}, "lasts 100 ms"),
        ({"duration_ms": 1201}, "lasts 1201 ms"),
        ({"loudness_db": -30.0}, "has a loudness of -30.0 dB"),
        ({"loudness_db": -10.0}, "has a loudness of -10.0 dB"),
        ({"peak_db": 0.0}, "peaks at 0.0 dB"),
    ],
)
def test_a_bad_clip_is_rejected_with_the_reason(change: dict[str, Any], fault: str) -> None:
    assert faults("apple", replace(RECORDS["apple"], **change)) == [fault]


def test_star_may_be_written_as_asterisks_but_not_as_censored_swearing() -> None:
    assert faults("star", replace(RECORDS["star"], heard=["star", "****"])) == []
    assert faults("star", replace(RECORDS["star"], heard=["star", "s***"]))


@pytest.mark.parametrize(
    "text",
    ["Shit.", "oh, FUCK!", "bullshit", "bitches", "cocks", "asses", "f***", "sh*t", "[ __ ]"],
)
def test_the_filter_catches_swearing_even_when_censored(text: str) -> None:
    assert rude_words(text)


@pytest.mark.parametrize(
    "text",
    ["peacock", "glasses", "shell", "hello", "grapes", "cucumber", "spices", "*claps*", ""],
)
def test_the_filter_spares_innocent_words(text: str) -> None:
    assert rude_words(text) == []


def test_the_filter_spares_the_vocabulary() -> None:
    assert [word for word in ENTRIES if rude_words(word)] == []
