"""Rows that tempt a wrong picture: other senses, other words' meanings and shared characters."""

from playproof.games.match3.meaning_tiles import meaning_on
from tests.grownups.files.reading import understood
from tests.released import FIXTURES


def test_a_tricky_word_has_a_picture_of_its_meaning_or_else_the_meaning():
    _, *lines = (FIXTURES / "tricky-words.txt").read_text("utf-8").splitlines()
    wanted = {row.strip(): name.strip() for row, name in (each.split("=") for each in lines)}
    sheet = understood("\n".join(wanted))
    tiles = ["" if meaning_on(each.picture) else each.picture for each in sheet.items.values()]
    assert dict(zip(wanted, tiles, strict=True)) == wanted
    assert sheet.problem_rows == []
