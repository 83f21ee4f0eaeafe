"""Where a board's six words come from: a built-in level, a teacher's list, or what is due."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from playproof.core.replay import Replay
from playproof.games.match3.own import WordList, level_key
from playproof.games.match3.rules.numbers import WORDS
from playproof.games.match3.spec import SPEC
from playproof.games.match3.ui.parts import look_up
from playproof.games.match3.words import Level, Word, vocabulary
from playproof.learning.learner import Learner

REVIEW = "review"
REPLAY = "replay"


class PlayableLevel(NamedTuple):
    id: str
    """Its address."""
    words: tuple[Word, ...]

    @property
    def key(self) -> str:
        """What its best result and its unfinished round are stored under."""
        is_own = self.id.startswith(f"{WordList.kind}-")
        return level_key(each.id for each in self.words) if is_own else self.id

    @property
    def options(self) -> Mapping[str, object]:
        options = {"level": self.id, "words": [each.word for each in self.words]}
        if all(each.picture == look_up(each.word).picture for each in self.words):
            return options
        return {**options, "pictures": [each.picture for each in self.words]}


def built_in(level: Level) -> PlayableLevel:
    return PlayableLevel(level.id, tuple(map(look_up, level.words)))


def of_replay(replay: Replay) -> PlayableLevel:
    words = SPEC.new(replay.seed, replay.options).view().words
    pictures = replay.options.get("pictures")
    shown = pictures if isinstance(pictures, list) and pictures else [""] * WORDS
    return PlayableLevel(REPLAY, tuple(map(look_up, words, shown)))


def of_round(route: str, replay: Replay, ids: Sequence[str], learner: Learner) -> PlayableLevel:
    """A word whose list has gone since still has its picture in the replay."""
    known = {each.id: each for each in _playable(ids, learner)}
    words = [
        known[key]._replace(picture=each.picture)
        if key in known
        else each._replace(sense=key[len(each.word) + 1 :])
        for each, key in zip(of_replay(replay).words, [*ids, *[""] * WORDS], strict=False)
    ]
    return PlayableLevel(route, tuple(words))


def word_lists(learner: Learner) -> dict[str, WordList]:
    shelved = learner.shelf.all("words").items()
    return {key: own for key, own in shelved if isinstance(own, WordList)}


def of_list(key: str, own: WordList) -> list[PlayableLevel]:
    words = [look_up(*each[:4]) for each in own.words]
    return [
        PlayableLevel(f"{key}-{number}", tuple(words[place] for place in places))
        for number, places in enumerate(own.boards, 1)
    ]


def _playable(names: Sequence[str], learner: Learner) -> Iterator[Word]:
    """A teacher's picture comes first. A word whose list is gone has none, and waits."""
    own = {each.id: each for listed in word_lists(learner).values() for each in listed.words}
    for name in names:
        if name in own:
            yield look_up(*own[name][:4])
        elif name in vocabulary().words:
            yield look_up(name)


def due_words(learner: Learner) -> list[Word]:
    return list(_playable(learner.due(), learner))


def _told_apart(candidates: Iterable[Word]) -> tuple[Word, ...]:
    """The first six of which no two look or sound alike."""
    groups = [group for sense in vocabulary().alike.values() for group in sense]
    chosen: list[Word] = []
    barred: set[str] = set()
    for each in candidates:
        if each.word not in barred and all(each.picture != other.picture for other in chosen):
            chosen.append(each)
            barred.update([each.word], *(group for group in groups if each.word in group))
            if len(chosen) == WORDS:
                break
    return tuple(chosen)


def for_review(learner: Learner) -> PlayableLevel | None:
    """What is due, filled up with what is due next, and only then with words never met."""
    if not (due := due_words(learner)):
        return None
    unmet = sorted(vocabulary().words.values(), key=lambda each: each.category != due[0].category)
    return PlayableLevel(
        REVIEW, _told_apart(chain(due, _playable(learner.upcoming(), learner), unmet))
    )
