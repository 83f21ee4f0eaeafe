"""The sentences that stand for orders lead to their own tile, and to no other."""

import pytest

from playproof.games.match3.ladder import Idea, ideas_of
from playproof.games.match3.sentence_texts import clip_faults, sentence_faults, sentence_texts
from playproof.games.match3.textbooks.books import books

TEXTS = sentence_texts()


def faults_with(level, **changed):
    return list(sentence_faults({level: {**TEXTS[level], **changed}}))


def test_the_shipped_sentences_have_no_fault_and_all_have_clips():
    assert [*sentence_faults(TEXTS), *clip_faults(TEXTS)] == []


def test_every_book_has_a_sentence_level_and_none_has_a_second_idea():
    assert {level.rsplit("-", 2)[0] for level in TEXTS} >= books().keys()
    assert {ideas_of(level) for level in TEXTS} == {(Idea.SENTENCES,)}


@pytest.mark.parametrize(
    ("level", "word", "sentence", "fault"),
    [
        ("farm-3", "cow", "The horse is running.", "must have cow once"),
        ("farm-3", "cow", "The cowboy is running.", "must have cow once"),
        ("farm-3", "cow", "A cow is a cow.", "must have cow once"),
        ("farm-3", "cow", "The cow likes the duck.", "has duck, which sounds like duck"),
        ("farm-3", "cow", "The cow is so big.", "has big, which sounds like pig"),
        ("farm-3", "cow", "The cow has a coat.", "has coat, which sounds like goat"),
        ("treats-3", "milk", "Drink your milk.", "has drink, which could mean juice"),
        ("vehicles-3", "boat", "I like art on a boat.", "has words that together sound like car"),
        ("farm-3", "cow", "The cow yodels.", "has yodels, which has no phonemes; run python"),
        ("farm-3", "cow", "A cow!", "must have 3 to 8 words"),
        ("farm-3", "cow", "The cow is in the lake with my little fish.", "must have 3 to 8 words"),
        ("farm-3", "cow", "the cow says moo", "must start with a capital, end with a mark"),
    ],
)
def test_a_bad_sentence_is_refused_with_the_reason(level, word, sentence, fault):
    (found,) = faults_with(level, **{word: sentence})
    assert found.startswith(f"{level} {sentence!r} {fault}")


def test_a_plural_is_the_word_too():
    assert faults_with("pep2012-3b-5-2", grape="We like grapes.") == []


def test_a_level_whose_words_nearly_all_come_last_is_refused():
    last = {word: f"Here is the {word}." for word in ("cow", "pig", "duck", "goat")}
    assert faults_with("farm-3", **last) == [
        "farm-3 has 5 sentences that end on their word; at most 4 may"
    ]


def test_the_sentences_must_be_for_the_words_of_a_later_level():
    assert list(sentence_faults({"farm-9": {}})) == ["farm-9 is no level"]
    assert "is a first level" in next(sentence_faults({"farm-1": {}}))
    assert "needs a sentence for each of" in faults_with("farm-3", cat="The cat is here.")[0]


def test_a_sentence_with_no_clip_and_clips_with_no_sentences_are_reported():
    texts = {("farm-2" if level == "sea-3" else level): each for level, each in TEXTS.items()}
    first, *_, last = clip_faults(texts)
    assert first == "farm-2 has no clip for dolphin; run python -m tools.speech"
    assert last.startswith("sea-3 has clips but no sentences")
