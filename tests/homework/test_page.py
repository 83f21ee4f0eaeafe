"""Doing homework, on a device that only remembers."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from playproof.catalog import GAMES, HOMEWORK, LEARNING
from playproof.core.page import Edit, Fetched, Key, SpeechFailed, Tap, Visibility, Visit
from playproof.core.randomness import stream
from playproof.games.match3.homework.dealing import next_level
from playproof.games.match3.homework.offer import lesson_of
from playproof.games.match3.own import OwnWord, WordList
from playproof.games.match3.rules.view import Phase
from playproof.games.match3.spec import SPEC
from playproof.games.match3.ui.progress import Progress
from playproof.homework.assignment import Homework, Part, to_route
from playproof.homework.offer import offer_of
from playproof.homework.receipt import find_in, opened
from playproof.homework.sheet import HELPED, RIGHT, STUDIED, UNHEARD, is_miss, needs_of, sheet_of
from playproof.homework.sodium import SodiumBoxes
from playproof.homework.ui.page import make_page
from playproof.learning.record.journal import Journal
from playproof.learning.record.profiles import FIRST_CHILD
from playproof.learning.sharing import lists
from playproof.site.bundle import modules_of
from tests.fakes import Device, Storage, at, site
from tests.games.match3.ui.test_stickers import KNOWN, recalled

FIXTURES = Path(__file__).parent.parent / "fixtures"
BOXES, SECRET = SodiumBoxes(), bytes(range(32))
UNIT, POEM = Part("match3", "pep2012-3a-1"), Part("poetry", "p01")
SET = Homework("0123456789ab", "<i>第一课", 20_000, BOXES.public_key(SECRET), (UNIT, POEM))


@cache
def on_disk(path):
    return offer_of(path.split("/")[1]).on_disk(path)


def own(name):
    return Part.of_list(lists.loads((FIXTURES / name).read_text(encoding="utf-8")))


class Pupil:
    def __init__(self, *parts, storage=None, name="小雨", serve=on_disk):
        self.homework = replace(SET, parts=parts or SET.parts)
        texts = {path: on_disk(path) for path in needs_of(self.homework.parts)}
        self.rows = sheet_of(self.homework.parts, texts).rows
        self.device, self.chosen, self.asked = Device(storage or Storage()), {}, []
        self.reload(serve)
        if self.shows("naming"):
            self.give_name(name)

    def reload(self, serve=on_disk):
        self.page = make_page(self.device)
        self.page.handle(Visit(to_route(self.homework)))
        self.serve(serve)

    def serve(self, serve=on_disk):
        while self.device.fetched:
            path = self.device.fetched.pop()
            self.page.handle(Fetched(path, serve(path)))

    def give_name(self, name):
        self.page.handle(Edit("name", "", name))
        self.page.handle(Key("enter"))

    def tap(self, *taps):
        for tap in taps:
            assert f'data-tap="{tap}"' in self.html
            self.page.handle(Tap(*tap.split()))
            self.page.elapse(1_000)
            self.page.elapse(1_000)  # A question that has just come takes no tap at first.

    @property
    def html(self):
        return "".join(map(str, self.page.render().values()))

    def shows(self, element):
        return f'id="{element}"' in self.html

    @property
    def view(self):
        played = self.page._screen._round
        return getattr(played, "_run", played)._game.view()

    def answer_word(self, *, is_right, is_heard):
        word, view = self.device.voice.said[-1], self.view
        if not is_heard:
            self.page.handle(SpeechFailed(word))
        options = [(view.words + view.decoys)[kind] for kind in view.popup.options]
        choice = next(each for each in options if (each == word) == is_right)
        self.chosen.setdefault(word, choice)
        self.asked.append(word)
        self.tap(f"answer {options.index(choice)}")
        self.page.elapse(4_000)

    def answer_verse(self, *, is_right):
        verse = self.view.verse
        question = next(e for e in self.page._screen._round._run.questions if e.id == verse.id)
        is_right |= bool(verse.mistakes)
        words = question.answers if is_right else (question.distractors[0], *question.answers[1:])
        self.chosen.setdefault(verse.id, words[0])
        self.tap(*(f"choose {[e.word for e in verse.candidates].index(w)}" for w in words))
        self.page.elapse(1_000)

    def step(self, is_right=True, is_heard=True):
        onward = [e for e in ("carry-on", "begin", "resume", "onward") if self.shows(e)]
        if onward:
            self.tap(*onward)
        elif self.shows("choices"):
            self.answer_verse(is_right=is_right)
        elif self.view.phase is Phase.QUESTION:
            self.answer_word(is_right=is_right, is_heard=is_heard)
        else:
            self.tap("pause", "home")

    def finish(self, **how):
        for _ in range(100):
            if self.shows("handing-in"):
                return self.receipt
            self.step(**how)
        raise AssertionError("the homework never ends")

    @property
    def receipt(self):
        return opened(*find_in(self.html), SECRET, BOXES)


@pytest.mark.parametrize(
    "parts",
    [
        [UNIT, POEM],
        [Part("match3", "fruit")],
        [UNIT.narrowed(["pen"])],
        [own("list-format-3-words.json"), own("list-format-1-poems.json")],
    ],
)
def test_every_item_is_asked_and_the_receipt_has_what_it_was_mistaken_for(parts):
    pupil = Pupil(*parts)
    receipt = pupil.finish(is_right=False)
    read = [row.mistaken_for(mark) for row, mark in zip(pupil.rows, receipt.marks, strict=True)]
    assert read == [pupil.chosen.get(row.id) or pupil.chosen[row.name] for row in pupil.rows]
    assert len(pupil.asked) == sum(row.game == "match3" for row in pupil.rows)


def test_a_reload_after_every_step_changes_no_answer():
    pupil = Pupil()
    for turn in range(40):
        for _ in range(3):
            if not pupil.shows("handing-in"):
                pupil.step(is_right=bool(turn % 2))
        pupil.reload()
    receipt = pupil.receipt
    for row, mark in zip(pupil.rows, receipt.marks, strict=True):
        chosen = pupil.chosen[row.id]
        assert row.mistaken_for(mark) == chosen if is_miss(mark) else chosen in row.name
    assert 0 < receipt.marks.count(RIGHT) < len(pupil.rows)


def test_a_board_is_played_out_and_leads_to_the_next_words():
    pupil = Pupil(UNIT)
    bot = SPEC.bot("listener", 1)
    pupil.tap("carry-on", "begin")
    while not pupil.view.phase.is_over:
        if action := bot(pupil.view):
            pupil.page._screen._round.act(action)
        pupil.page.elapse(2_000)
    assert "还剩 4 个单词" in pupil.html
    pupil.tap("next")
    assert pupil.finish().marks == RIGHT * 10
    assert len(pupil.asked) == 4


def test_a_word_that_could_not_be_heard_is_not_wrong():
    pupil = Pupil(UNIT)
    assert pupil.finish(is_right=False, is_heard=False).marks == UNHEARD * 10
    assert "有 10 题没有发出声音" in pupil.html


def test_a_word_waits_for_a_slow_clip_and_is_then_answered_like_any_other():
    pupil = Pupil(UNIT)
    pupil.tap("carry-on", "begin")
    pupil.device.voice.stalled = True
    pupil.tap("answer 0")
    assert pupil.view.phase is Phase.QUESTION and pupil.shows("clip-coming")
    pupil.device.voice.stalled = False
    assert not pupil.shows("clip-coming")
    assert pupil.finish().marks == RIGHT * 10


def test_a_word_whose_clip_never_comes_can_still_be_passed():
    pupil = Pupil(UNIT)
    pupil.tap("carry-on", "begin")
    pupil.device.voice.stalled = True
    assert pupil.finish(is_heard=False).marks == UNHEARD * 10


def offered(pupil):
    return re.findall('aria-label="听一听：(.*?)"', pupil.html)


def test_only_words_that_are_new_to_the_child_are_offered_beforehand():
    storage = Storage()
    Journal(site(storage), FIRST_CHILD, "match3").answer(19_990, "ruler", "recalled")
    pupil = Pupil(UNIT, storage=storage)
    pupil.tap("carry-on")
    assert offered(pupil) == [row.note for row in pupil.rows if row.id != "ruler"]
    pupil.finish()
    pupil.tap("again", "carry-on")
    assert not pupil.shows("meeting")


@pytest.mark.parametrize("is_right", [True, False])
def test_the_receipt_and_the_journal_know_which_words_were_met_first(is_right):
    pupil = Pupil(UNIT)
    pupil.tap("carry-on", "hear 1", "hear 4", "hear 1")
    assert pupil.device.voice.said == [pupil.rows[n].name for n in (1, 4, 1)]
    pupil.reload()
    marks = pupil.finish(is_right=is_right).marks
    day = Journal(site(pupil.device.storage), FIRST_CHILD, "match3").days()[pupil.device.day]
    if is_right:
        assert marks == "".join(STUDIED if n in (1, 4) else RIGHT for n in range(10))
        assert (day.recalled, day.prompted) == (8, 2) and "10/10" in pupil.html
    else:
        assert all(map(is_miss, marks))


def test_a_question_that_has_shown_cannot_be_looked_up():
    pupil = Pupil(UNIT, Part("match3", "fruit"))
    pupil.tap("part 0", "begin", "pause", "home", "part 1", "begin", "pause", "home")
    pupil.reload()
    pupil.tap("part 0")
    assert not pupil.shows("meeting")


def test_a_hint_is_remembered_across_a_reload():
    pupil = Pupil(POEM)
    pupil.tap("carry-on", "eliminate")
    pupil.reload()
    assert pupil.finish().marks == HELPED + RIGHT * (len(pupil.rows) - 1)


def test_time_stops_while_the_page_is_hidden_or_left_alone():
    def seconds(pause_ms, *, hidden):
        pupil = Pupil(POEM)
        pupil.tap("carry-on")
        pupil.page.handle(Visibility(hidden))
        pupil.page.elapse(pause_ms)
        pupil.page.handle(Visibility(False))
        return pupil.finish().seconds

    assert seconds(50_000, hidden=True) == seconds(0, hidden=True) > 0
    assert seconds(3_600_000, hidden=False) - seconds(0, hidden=False) == 58


def test_a_second_try_gives_a_second_receipt_and_keeps_the_first():
    pupil = Pupil(POEM)
    first = pupil.finish(is_right=False)
    pupil.tap("again")
    second = pupil.finish()
    assert (first.attempt, second.attempt, set(second.marks)) == (1, 2, {RIGHT})
    assert first.serial != second.serial
    pupil.reload()
    pupil.tap("receipt 1")
    assert pupil.receipt == first


def test_a_corrected_name_goes_into_the_same_receipt():
    pupil = Pupil(POEM)
    first = pupil.finish()
    pupil.tap("rename")
    pupil.give_name("李小雨")
    assert pupil.receipt == first._replace(pupil="李小雨")


def test_each_child_of_a_phone_is_asked_for_a_name_once_and_has_their_own_work():
    pupil = Pupil(POEM)
    elder = pupil.finish(is_right=False)
    pupil.tap("who", "newcomer", "avatar fox")
    pupil.give_name(" ")
    assert pupil.shows("naming")
    pupil.give_name("７")
    assert (pupil.finish().pupil, set(pupil.receipt.marks)) == ("7", {RIGHT})
    pupil.reload()
    pupil.tap("child 1")
    pupil.serve()
    assert pupil.receipt == elder
    pupil.page.handle(Visit(to_route(replace(pupil.homework, id="ba9876543210"))))
    assert pupil.shows("overview")


def test_it_can_be_handed_in_where_nothing_can_be_stored():
    storage = Storage()
    storage.blocked = True
    pupil = Pupil(storage=storage)
    assert "不能保存" in pupil.html
    assert pupil.finish().marks == RIGHT * len(pupil.rows)


def test_its_answers_reach_the_childs_own_review():
    pupil = Pupil(UNIT)
    pupil.finish(is_right=False)
    assert '"pencil box"' in pupil.device.storage.items[at("child-1.match3.journal")]
    assert "pep2012-3a" in pupil.device.storage.items[at("child-1.match3")]


@pytest.mark.parametrize("text", [None, "<html>Sign in to the Wi-Fi"])
def test_a_failed_download_can_be_tried_again(text):
    pupil = Pupil(serve=lambda _: text)
    assert "没有下载完整" in pupil.html
    pupil.tap("retry")
    pupil.serve()
    assert pupil.shows("naming")


def test_a_game_finds_its_files_and_a_title_stays_text():
    pupil = Pupil()
    assert "&lt;i&gt;第一课" in pupil.html
    for place, game in enumerate(LEARNING):
        pupil.page.handle(Visit(to_route(pupil.homework)))
        pupil.tap(f"part {place}", *["begin"] * (game == "match3"))
        drawn = "".join(str(e) for key, e in pupil.page.render().items() if key != "styles")
        addresses = re.findall(r'(?:src="|href="|url\()([^")]+)', drawn)
        assert {each.split("/")[1] for each in addresses} == {game}


def test_every_unit_is_dealt_with_no_word_named_before_it_is_asked():
    offer = offer_of("match3")
    for volume in offer.volumes():
        texts = {path: on_disk(path) for path in volume.needs}
        for choice in offer.choices(volume.id, texts):
            lesson = lesson_of(choice.part, texts)
            unasked = [each.id for each in lesson.words]
            while unasked:
                level = next_level(lesson, unasked, {*unasked}, stream(0, "test"))
                SPEC.new(0, level.options)
                named = [each for each in level.words if each.id in unasked]
                assert named
                assert {each.word for each in named} == {*level.asks}
                unasked = [each for each in unasked if each not in {e.id for e in named}]


def test_a_word_is_never_offered_beside_its_homophone():
    pairs = ("sea", "see", "sun", "son", "hair", "hare", "tail", "tale", "bee", "be", "eye", "I")
    words = tuple(OwnWord(word, f"p{n}", f"第{n}") for n, word in enumerate(pairs))
    listed = WordList("同音", words, ((0, 2, 4, 6, 8, 10), (1, 3, 5, 7, 9, 11)))
    lesson = lesson_of(Part.of_list(listed), {})
    for seed in range(20):
        level = next_level(lesson, [e.id for e in words], pairs, stream(seed, "test"))
        for n, asked in enumerate(level.asks):
            twin = pairs[pairs.index(asked) ^ 1]
            assert twin not in [each.word for each in level.decoys[2 * n : 2 * n + 2]]


def test_no_games_own_page_carries_any_of_it():
    assert "playproof/homework/work.py" in modules_of(HOMEWORK)
    for game in GAMES:
        assert not [e for e in modules_of(game) if re.search("homework|boxes|painting|segno", e)]


def test_a_known_word_has_its_sticker_before_a_miss_in_homework_can_unmake_it():
    ids = [row.id for row in Pupil(UNIT).rows]
    pupil = Pupil(UNIT, storage=recalled(ids, KNOWN))
    while not pupil.asked:
        pupil.step(is_right=False)
    assert pupil.asked[0] in Progress(site(pupil.device.storage)).stickers
