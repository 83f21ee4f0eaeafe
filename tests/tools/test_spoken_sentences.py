"""The sentences' clips are the ones that were checked. Needs none of the speech tool's models."""

import hashlib
from dataclasses import replace
from typing import Any

import pytest

from playproof.games.match3.sentence_texts import sentence_texts
from playproof.games.match3.sentences import SENTENCES, sentence_clip, sentence_levels
from playproof.games.match3.words import CONTENT
from tools.speech import record
from tools.speech.record import faults

RECORDS = {tuple(key.split("/")): e for key, e in record.load(record.CHECKED_SENTENCES).items()}


def test_every_sentence_was_checked_as_it_stands_and_against_its_present_board() -> None:
    written = {
        (level, word): (text, sorted(texts))
        for level, texts in sentence_texts().items()
        for word, text in texts.items()
    }
    assert {key: (each.sentence, each.candidates) for key, each in RECORDS.items()} == written


def test_the_clips_are_those_that_were_checked_and_no_others() -> None:
    on_disk = {e: hashlib.sha256(e.read_bytes()).hexdigest() for e in SENTENCES.rglob("*.*")}
    assert on_disk == {CONTENT / sentence_clip(*key): each.sha256 for key, each in RECORDS.items()}


def test_every_clip_clears_the_bar() -> None:
    assert {key: found for key, each in RECORDS.items() if (found := faults(key[1], each))} == {}


def test_a_level_leaves_time_for_each_of_its_sentences() -> None:
    assert [key for key, e in RECORDS.items() if e.duration_ms > sentence_levels()[key[0]]] == []


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"picked": "goat"}, "taken for 'goat'"),
        ({"named_outright": False, "score": -0.1}, "not heard word for word"),
        ({"heard": ["the cow says moo", "the cow says ducks"]}, "heard with 'duck' in it"),
        ({"heard": ["the cow says moo", "the cow says poo"]}, "heard as rude: poo"),
        ({"duration_ms": 3501}, "lasts 3501 ms"),
    ],
)
def test_a_bad_clip_is_rejected_with_the_reason(change: dict[str, Any], fault: str) -> None:
    assert faults("cow", replace(RECORDS["farm-3", "cow"], **change)) == [fault]
