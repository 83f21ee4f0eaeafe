import pytest

from playproof.games.match3.heteronyms import spoken_as
from playproof.games.match3.textbooks.books import books, cambridge


@pytest.mark.parametrize(
    ("word", "meaning", "spoken"),
    [
        ("read", "读；看", "read"),
        ("read", "读（~的过去式）", "red"),
        ("close", "关上；近的", "close"),
        ("Close", "近的", ""),
        ("live", "现场直播的", ""),
        ("wind", "风", "wind"),
    ],
)
def test_the_meaning_decides_which_clip_says_the_word(word, meaning, spoken):
    assert spoken_as(word, meaning) == spoken


def test_it_agrees_with_every_entry_that_was_recorded():
    lists = [*(each.entries.values() for each in books().values()), *cambridge().values()]
    entries = [entry for each in lists for entry in each]
    assert [e for e in entries if spoken_as(e.word, e.meaning) != e.spoken] == []
