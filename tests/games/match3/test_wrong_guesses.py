"""Lists from before format 3 may hold pictures that were guessed wrongly."""

import json

from playproof.commands.pack import library
from playproof.games.match3.meaning_tiles import meaning_on
from playproof.learning.sharing import lists
from tests.released import FIXTURES

GUESSED = (FIXTURES / "list-format-2-wrong-pictures.json").read_text("utf-8")


def tiles(own):
    return [meaning_on(each.picture) or each.picture for each in own.words]


def test_a_wrong_guess_shows_its_meaning_and_all_else_stays():
    own, stored = lists.loads(GUESSED), json.loads(GUESSED)
    assert tiles(own) == ["地板", "头发", "乘", "采摘", "man-cook", "volcano"]
    assert [[e.word, *e[2:]] for e in own.words] == [[e[0], *e[2:]] for e in stored["words"]]
    assert (own.id, list(own.versions)) == (stored["id"], stored["versions"])
    assert lists.loads(lists.dumps(own)) == own


def test_a_list_still_opens_if_its_level_has_that_tile_already():
    data = json.loads(GUESSED)
    data["words"][5][1] = lists.loads(GUESSED).words[0].picture
    assert tiles(lists.loads(json.dumps(data)))[0] == "rolling-on-the-floor-laughing"


def test_a_teacher_may_choose_any_picture_today():
    own = lists.loads((FIXTURES / "list-format-3-words.json").read_text("utf-8"))
    assert tiles(own)[:3] == ["rolling-on-the-floor-laughing", "hair-pick", "multiply"]


def test_the_editor_questions_a_stored_picture_that_the_tables_do_not_give():
    *_, cook, lava = library().makers["words"].reopen(lists.loads(GUESSED))
    assert not cook.remarks
    assert [(e.text, e.is_problem) for e in lava.remarks] == [
        ("图片画的是“火山”，请看看是否合适。", False)
    ]
