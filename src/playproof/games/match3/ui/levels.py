"""Where a board's six words come from: a category, a textbook, a teacher's list, or what is due."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, repeat
from random import Random
from typing import Any, NamedTuple

from playproof.core.replay import Replay
from playproof.games.match3.backings import backed
from playproof.games.match3.book_pack import Textbook, Unit
from playproof.games.match3.clips import overrun_ms
from playproof.games.match3.ladder import options_of
from playproof.games.match3.meaning_tiles import meaning_on, tile_for
from playproof.games.match3.own import WordList, level_key
from playproof.games.match3.rules.numbers import DECOYS, WORDS
from playproof.games.match3.sentences import sentence_clips
from playproof.games.match3.sound_rules import Sound, are_alike, sound_of
from playproof.games.match3.spec import SPEC
from playproof.games.match3.ui.parts import look_up
from playproof.games.match3.words import Level, Word, vocabulary
from playproof.learning.learner import Learner

REVIEW = "review"
REPLAY = "replay"
Books = Sequence[Textbook]


class PlayableLevel(NamedTuple):
    id: str
    """Its address."""
    words: tuple[Word, ...]
    asks: tuple[str, ...] = ()
    decoys: tuple[Word, ...] = ()
    heading: str = ""
    """It stands above its words, in place of the levels beside it."""
    tells_meanings: bool = False
    """A textbook's pictures need it: a thermometer and a breeze do not say "cool" to everyone."""

    @property
    def kinds(self) -> tuple[Word, ...]:
        return self.words + self.decoys

    @property
    def clips(self) -> list[str]:
        return [*(each.clip for each in self.words), *sentence_clips(self.id, self.words)]

    @property
    def key(self) -> str:
        """What its best result and its unfinished round are stored under."""
        is_own = self.id.startswith(f"{WordList.kind}-")
        return level_key(each.id for each in self.words) if is_own else self.id

    @property
    def options(self) -> Mapping[str, object]:
        options: dict[str, object] = {"level": self.id, "words": [each.word for each in self.words]}
        options |= {"asks": list(self.asks), "decoys": [each.word for each in self.decoys]}
        options |= options_of(self.id)
        if any(overruns := [overrun_ms(each.word) for each in self.words]):
            options |= {"overruns": overruns}
        if all(each.picture == look_up(each.word).picture for each in self.kinds):
            return options
        return {**options, "pictures": [each.picture for each in self.kinds]}


def built_in(level: Level) -> PlayableLevel:
    category = vocabulary().categories[level.category]
    heading = f"{category.name} · 第 {category.levels.index(level) + 1} 关"
    return PlayableLevel(level.id, tuple(map(look_up, level.words)), heading=heading)


def of_unit(book: Textbook, unit: Unit, level: Level) -> PlayableLevel:
    heading = f"Unit {unit.number} · 第 {unit.levels.index(level) + 1} 关"
    words = tuple(book.words[each] for each in level.words)
    return PlayableLevel(level.id, words, heading=heading, tells_meanings=True)


def of_replay(replay: Replay) -> PlayableLevel:
    options: Mapping[str, Any] = SPEC.new(replay.seed, replay.options).options
    words = [*options["words"], *options.get("decoys", ())]
    kinds = tuple(map(look_up, words, options.get("pictures", repeat(""))))
    return PlayableLevel(REPLAY, kinds[:WORDS], tuple(options.get("asks", ())), kinds[WORDS:])


def of_round(
    route: str, replay: Replay, ids: Sequence[str], learner: Learner, books: Books
) -> PlayableLevel:
    """A word whose list or book has gone since still has its picture in the replay."""
    known, level = {each.id: each for each in _playable(ids, learner, books)}, of_replay(replay)
    words = [
        known[key]._replace(picture=each.picture) if key in known else each._replace(known_as=key)
        for each, key in zip(level.kinds, chain(ids, repeat("")), strict=False)
    ]
    return PlayableLevel(route, tuple(words[:WORDS]), level.asks, tuple(words[WORDS:]))


def word_lists(learner: Learner) -> dict[str, WordList]:
    shelved = learner.shelf.all("words").items()
    return {key: own for key, own in shelved if isinstance(own, WordList)}


def of_list(key: str, own: WordList) -> list[PlayableLevel]:
    words = [look_up(*each[:4]) for each in own.words]
    return [
        PlayableLevel(f"{key}-{number}", tuple(words[place] for place in places))
        for number, places in enumerate(own.boards, 1)
    ]


def _playable(names: Sequence[str], learner: Learner, books: Books) -> Iterator[Word]:
    """A teacher's picture comes first, then a book's. A word whose list is gone waits."""
    listed = (each for own in word_lists(learner).values() for each in own.words)
    own = {e.id: e for e in sorted(listed, key=lambda e: e.meaning != look_up(e.word).meaning)}
    for name in names:
        if name in own:
            yield look_up(*own[name][:4])
        elif book := next((each for each in books if name in each.words), None):
            yield book.words[name]
        elif name in vocabulary().words:
            yield look_up(name)


def ids_spelt(spelling: str, learner: Learner) -> set[str]:
    lists = word_lists(learner).values()
    listed = {each.id for own in lists for each in own.words if each.word == spelling}
    return listed | (vocabulary().words.keys() & {spelling})


def due_words(learner: Learner, books: Books) -> list[Word]:
    return list(_playable(learner.due(), learner, books))


def left_over(learner: Learner, books: Books) -> str | None:
    """Why some words are still due although today's review has asked them."""
    left = learner.left_over()
    reasons = Counter(left[each.id] for each in _playable(list(left), learner, books))
    if count := reasons["unheard"]:
        return f"有 {count} 个单词没有发出声音，没能复习，还留在“今日复习”里。请检查声音再试。"
    if count := reasons["prompted"]:
        return f"有 {count} 个单词今天先听过答案，还不算记住，明天再考一次。"
    return None


def told_apart(
    candidates: Iterable[Word], books: Books, *, chosen: Sequence[Word] = ()
) -> Iterator[Word]:
    """Those that neither look nor sound like any before them, or like one of the `chosen`."""
    groups = [group for sense in vocabulary().alike.values() for group in sense]
    groups += (group for book in books for group in book.alike)
    pictures: set[str] = set()
    barred: set[str] = set()
    phonemes = {word: each for book in books for word, each in book.phonemes.items()}
    sounds: list[tuple[Sound, bool]] = []
    for n, each in enumerate(chain(chosen, candidates)):
        names = {each.word, each.id}
        # Between two words that are in no book, the categories' own groups decide.
        sound, in_book = sound_of(each.word, phonemes), any(each.id in e.words for e in books)
        is_like = any(are_alike(sound, other) for other, was_in in sounds if in_book or was_in)
        is_barred = is_like or each.picture in pictures or not barred.isdisjoint(names)
        if n < len(chosen) or not is_barred:
            pictures.add(each.picture)
            sounds.append((sound, in_book))
            barred.update(names, *(group for group in groups if not names.isdisjoint(group)))
            if n >= len(chosen):
                yield each


def _mates(asked: Word, learner: Learner, books: Books, rng: Random) -> list[Word]:
    """The words of its list; or else of its book, with those of its unit first."""
    for own in word_lists(learner).values():
        if any(each.id == asked.id for each in own.words):
            return [look_up(*each[:4]) for each in rng.sample(own.words, len(own.words))]
    words = next(([*book.words.values()] for book in books if asked.id in book.words), [])
    words = [e for e in words if meaning_on(asked.picture) or not meaning_on(e.picture)]
    return sorted(rng.sample(words, len(words)), key=lambda e: e.category != asked.category)


def _decoys(
    asked: Word, taken: Sequence[Word], learner: Learner, books: Books, rng: Random
) -> Iterator[Word]:
    """Words of its own list, book or category, and none that has been named today."""
    others = rng.sample(list(vocabulary().words.values()), len(vocabulary().words))
    others.sort(key=lambda each: each.category != asked.category)
    candidates = chain(_mates(asked, learner, books, rng), others)
    spent = {name for each in taken for name in (each.word, each.picture)}
    fresh = (each for each in candidates if spent.isdisjoint((each.word, each.picture)))
    unnamed = (each for each in fresh if not learner.was_shown(each.id))
    spare = (each for each in others if spent.isdisjoint((each.word, each.picture)))
    offered: Iterable[Word] = chain(unnamed, spare)
    if meaning_on(asked.picture):  # One written tile among pictures would stand out.
        offered = (e._replace(picture=tile_for(e.meaning) or e.picture) for e in offered)
    return islice(told_apart(offered, books, chosen=[asked]), DECOYS)


def for_review(learner: Learner, books: Books, rng: Random) -> PlayableLevel | None:
    """What is due, filled up with what is due next, and only then with words never met."""
    if not (due := due_words(learner, books)):
        return None
    unit_mates = (e for book in books for e in book.words.values() if e.category == due[0].category)
    unmet = sorted(vocabulary().words.values(), key=lambda each: each.category != due[0].category)
    candidates = chain(due, _playable(learner.upcoming(), learner, books), unit_mates, unmet)
    words, decoys = tuple(islice(told_apart(candidates, books), WORDS)), list[Word]()
    for asked in (asks := [each for each in words if each in due]):
        decoys += _decoys(asked, [*words, *decoys], learner, books, rng)
    return PlayableLevel(
        REVIEW,
        backed(words, lambda each: each.picture),
        tuple(each.word for each in asks),
        tuple(decoys),
        "今日复习",
    )
