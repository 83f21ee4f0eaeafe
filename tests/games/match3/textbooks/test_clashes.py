import pytest

from playproof.games.match3.textbooks.books import books
from playproof.games.match3.textbooks.clashes import clash
from playproof.games.match3.textbooks.sounds import sound_alike


def clash_of(one, other):
    entries = {key: each for book in books().values() for key, each in book.entries.items()}
    assert clash(entries[one], entries[other]) == clash(entries[other], entries[one])
    return clash(entries[one], entries[other])


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("see", "sea"),
        ("ship", "sheep"),
        ("November", "December"),
        ("plane", "train"),
        ("tomato", "potato"),
        ("thirteen", "thirty"),
        ("eight", "eighteen"),
        ("moon", "mooncake"),
        ("go", "go swimming"),
        ("play football", "football"),
        ("have ... class", "class"),
    ],
)
def test_homophones_minimal_pairs_rhymes_and_a_word_inside_another_sound_alike(one, other):
    assert sound_alike(one, other) and sound_alike(other, one)


@pytest.mark.parametrize(
    ("one", "other"),
    [("red", "blue"), ("sixteen", "nineteen"), ("art room", "music room"), ("eye", "tiger")],
)
def test_words_that_share_only_a_sound_or_an_ending_may_meet(one, other):
    assert not sound_alike(one, other)


@pytest.mark.parametrize(
    ("one", "other", "way"),
    [
        ("read~past", "bed", "sound"),
        ("read", "bed", ""),
        ("Tuesday", "Thursday", "sound"),
        ("bike", "boat", "sound"),
        ("go", "went", "mean"),
        ("mum", "mother", "mean"),
        ("fruit", "apple", "mean"),
        ("banana", "apple", ""),
        ("apple", "tomato", "look"),
        ("his", "their", "look"),
    ],
)
def test_entries_clash_by_sound_meaning_or_look(one, other, way):
    assert clash_of(one, other) == way


def test_words_whose_pictures_the_tables_call_alike_clash(monkeypatch):
    monkeypatch.setattr("playproof.games.match3.textbooks.clashes.picture_of", lambda _: "cat")
    entries = books()["pep2012-3a"].entries
    assert clash.__wrapped__(entries["ruler"], entries["panda"]) == "look"
