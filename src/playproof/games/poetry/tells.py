"""Whether anything but knowing the poem picks out an answer."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from playproof.games.poetry.bank import Bank, Entry

Cue = Callable[[str, Entry], float]
"""Rates a candidate. A player who relies on it takes the highest, or the lowest."""


def frequency_cues(bank: Bank) -> dict[str, Cue]:
    """What could be learnt from the rest of the bank. A question's own key is left out."""
    questions = [entry.question for entry in bank.entries.values()]
    right = Counter(word for question in questions for word in question.answers)
    wrong = Counter(word for question in questions for word in question.distractors)
    texts = {key: "".join(poem.lines) for key, poem in bank.poems.items()}
    verse = "\n".join(texts.values())
    in_verse = {word: verse.count(word) for word in right + wrong}

    def as_answer(word: str, entry: Entry) -> float:
        return right[word] - (word in entry.question.answers)

    def as_distractor(word: str, entry: Entry) -> float:
        return wrong[word] - (word in entry.question.distractors)

    return {
        "as a candidate": lambda word, _: right[word] + wrong[word],
        "as an answer": as_answer,
        "as a distractor": as_distractor,
        "as an answer, over its uses": lambda word, entry: (
            (as_answer(word, entry) + 0.2) / (right[word] + wrong[word])
        ),
        "in other poems": lambda word, entry: in_verse[word] - texts[entry.poem].count(word),
    }


def length(word: str, _: Entry) -> float:
    return len(word)


def likeness(word: str, entry: Entry) -> float:
    """Distractors that are made by changing the answer leave it the most like all the others."""
    return sum(len({*word} & {*other}) for other in entry.question.words if other != word)


def _gain(picked: Sequence[str], entry: Entry) -> float:
    answers, words = entry.question.answers, entry.question.words
    return sum(word in answers for word in picked) / len(picked) - len(answers) / len(words)


def edge(entries: Iterable[Entry], cue: Cue) -> float:
    """How far from chance, as a share of questions, the highest or lowest candidate is right."""
    gains: dict[Callable[[Iterable[float]], float], list[float]] = {max: [], min: []}
    for entry in entries:
        ratings = {word: cue(word, entry) for word in entry.question.words}
        for pick, found in gains.items():
            extreme = pick(ratings.values())
            found.append(_gain([word for word in ratings if ratings[word] == extreme], entry))
    return max(abs(sum(found) / len(found)) for found in gains.values())
