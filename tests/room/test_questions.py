"""What stands beside the right answer."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from playproof.games.match3.room.questions import questions_of
from playproof.games.match3.textbooks.books import books
from playproof.games.match3.textbooks.clashes import clash
from playproof.games.poetry.homework.offer import bank_in, lesson_of
from playproof.games.poetry.room.cards import cards_of
from playproof.homework.assignment import Part
from playproof.room.material import Chosen
from tests.room.classroom import POEM, own_words, texts_for


@pytest.mark.parametrize("book", ["pep2012-3a", "pep2012-6b", "pep2024-4a"])
def test_no_two_pictures_of_a_question_clash(book):
    entries = books()[book].entries
    for unit in books()[book].units:
        part, ids = Part("match3", unit.id), {each.id for each in unit.playable}
        questions = questions_of([Chosen(part, ids)], texts_for(part), Random(1))
        assert Counter(each.word.id for each in questions) == Counter(ids)
        assert max(Counter(each.answer for each in questions).values()) <= (len(ids) + 3) // 4
        for question in questions:
            options = [entries[each.id] for each in question.options]
            assert len(options) == 4 and not any(clash(*e) for e in combinations(options, 2))


def test_an_own_list_of_rhymes_and_homophones_borrows_other_pictures():
    part = own_words(
        *[("cat", "cat", "猫"), ("hat", "top-hat", "帽子"), ("bat", "bat", "蝙蝠")],
        *[("rat", "rat", "大鼠"), ("knight", "person-fencing", "骑士")],
        ("night", "night-with-stars", "夜晚"),
    )
    ids = set(part.own_list().ids())
    for seed in range(5):
        for question in questions_of([Chosen(part, ids)], texts_for(part), Random(seed)):
            words = {each.word for each in question.options}
            assert len(words) == 4
            assert len(words & {"cat", "hat", "bat", "rat"}) < 2
            assert len(words & {"knight", "night"}) < 2


def test_every_couplet_has_one_right_option_and_hides_its_answer():
    texts = texts_for(POEM)
    for poem in list(bank_in(texts).poems)[::4]:
        for question in lesson_of(part := Part("poetry", poem), texts).questions:
            (card,) = cards_of([Chosen(part, {question.id})], texts, Random(0))
            names = [each.name for each in card.options]
            assert len(set(names)) == len(names) >= 2
            assert names[card.answer] == "、".join(question.answers)
            for answer in question.answers:
                assert answer not in str(card.asked) or answer in question.line1 + question.line2
