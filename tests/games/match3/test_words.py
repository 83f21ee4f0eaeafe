import pytest

from playproof import InputError
from playproof.commands.content import missing_files
from playproof.games.match3.words import parse_vocabulary, vocabulary

SAMPLE = """
looks_alike = [["cat", "dog"]]
sounds_alike = [["cat", "bat"]]

[[category]]
id = "pets"
name = "宠物"
picture = "cat"
words = [
  { word = "cat", meaning = "猫", picture = "cat" },
  { word = "dog", meaning = "狗", picture = "dog" },
  { word = "bat", meaning = "蝙蝠", picture = "bat" },
  { word = "pig", meaning = "猪", picture = "pig" },
  { word = "cow", meaning = "牛", picture = "cow" },
  { word = "duck", meaning = "鸭", picture = "duck" },
  { word = "fish", meaning = "鱼", picture = "fish" },
  { word = "frog", meaning = "青蛙", picture = "frog" },
]
levels = [["cat", "pig", "cow", "duck", "fish", "frog"],
          ["dog", "bat", "pig", "cow", "duck", "fish"]]
"""


def test_the_shipped_vocabulary_is_large_and_has_no_faults():
    words = vocabulary()
    assert len(words.words) >= 240 and len(words.categories) >= 20
    assert [*words.faults(), *missing_files(words)] == []


@pytest.mark.parametrize(
    "group",
    [
        "cat dog goat",
        "egg potato",
        "pen pencil",
        "tennis badminton",
        "fish whale dolphin",
        "baby boy girl",
    ],
)
def test_known_look_alikes_share_no_level(group):
    assert all(len({*group.split()} & {*level.words}) < 2 for level in vocabulary().levels.values())


def test_the_sample_is_sound():
    assert list(parse_vocabulary(SAMPLE).faults()) == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('["cat", "pig"', '["cat", "dog"', "level pets-1 has cat and dog, which look alike"),
        ('["cat", "pig"', '["cat", "bat"', "level pets-1 has cat and bat, which sound alike"),
        ('["cat", "pig"', '["cat", "yak"', "level pets-1 has the unknown word 'yak'"),
        ('"fish", "frog"]', '"fish", "bat"]', "frog is in no level"),
        ('["cat", "pig"', '["cat", "cow"', "level pets-1 needs exactly 6 different words"),
        ('picture = "cow"', 'picture = "pig"', "cow has the same picture as pig"),
        ('["cat", "dog"]', '["cat", "dgo"]', "looks_alike has the unknown word 'dgo'"),
        ('picture = "cow"', 'picture = "kow"', "cow has the unknown picture 'kow'"),
        (
            '"frog", meaning',
            '"Tree Frog", meaning',
            "Tree Frog has no clip at speech/tree-frog.mp3",
        ),
    ],
)
def test_each_fault_is_named(old, new, fault):
    words = parse_vocabulary(SAMPLE.replace(old, new))
    assert any(fault in found for found in [*words.faults(), *missing_files(words)])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('name = "宠物"', "name = 宠物", "line 7"),
        ('meaning = "牛", ', "", "category 'pets': .*cow.*'meaning' is missing"),
        ('word = "cow"', 'word = "pig"', "pig is listed twice"),
        ('id = "pets"', 'id = "My pets"', "lower-case letters"),
        ('levels = [["cat"', "levels = [[3", "levels has the wrong shape"),
    ],
)
def test_a_malformed_file_names_the_place(old, new, cause):
    with pytest.raises(InputError, match=cause):
        parse_vocabulary(SAMPLE.replace(old, new))
