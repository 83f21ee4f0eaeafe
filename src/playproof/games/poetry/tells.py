"""Whether anything but knowing the poem picks out an answer."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from playproof.core.game import GameSpec
from playproof.core.messages import Wait
from playproof.games.poetry.bank import Bank, Entry
from playproof.games.poetry.proofreading import built_in_bank
from playproof.games.poetry.rules.actions import Choose
from playproof.games.poetry.rules.numbers import LEVELS, QUESTIONS_PER_LEVEL
from playproof.games.poetry.rules.question import Question
from playproof.games.poetry.rules.view import View
from playproof.games.poetry.spec import questions_of

Cue = Callable[[str, Entry], float]
"""Rates a candidate. A player who relies on it takes the highest, or the lowest."""


def library_runs() -> list[dict[str, object]]:
    """The options of runs that, between them, ask each question that belongs to no level."""
    rest = [each.question for each in built_in_bank().entries.values() if not each.question.chapter]
    return [
        {"level": "review", "questions": [q.to_data() for q in rest[at : at + QUESTIONS_PER_LEVEL]]}
        for at in range(0, len(rest), QUESTIONS_PER_LEVEL)
    ]


def dealt(spec: GameSpec[View], deals: int) -> Iterator[tuple[Question, list[str]]]:
    """Each question of the levels and the library, so many times, with its candidates as shown."""
    any_level: dict[str, object] = {"level": "any"}
    runs = [any_level] * (LEVELS * deals) + library_runs() * deals
    for seed, options in enumerate(runs):
        game = spec.new(seed, options)
        questions = {question.id: question for question in questions_of(game.options)}
        for _ in questions:
            verse = game.view().verse
            assert verse
            question, shown = questions[verse.id], [each.word for each in verse.candidates]
            yield question, shown
            for answer in question.answers:
                game.act(Choose(shown.index(answer)))
            game.act(Wait(game.due_in() or 0))


def bank_as_dealt(spec: GameSpec[View]) -> Bank:
    """The built-in poems, with the questions and candidates that this game shows."""
    bank, entries = built_in_bank(), {}
    for question, shown in dealt(spec, 1):
        distractors = tuple(word for word in shown if word not in question.answers)
        poem = bank.entries[question.id].poem if question.id in bank.entries else ""
        entries[question.id] = Entry(question._replace(distractors=distractors), poem, ())
    return bank._replace(entries=entries)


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

    def in_other_poems(word: str, entry: Entry) -> float:
        return in_verse[word] - texts.get(entry.poem, "").count(word)

    def as_distractor(word: str, entry: Entry) -> float:
        return wrong[word] - (word in entry.question.distractors)

    return {
        "as a candidate": lambda word, _: right[word] + wrong[word],
        "as an answer": as_answer,
        "as a distractor": as_distractor,
        "as an answer, over its uses": lambda word, entry: (
            (as_answer(word, entry) + 0.2) / (right[word] + wrong[word])
        ),
        "in other poems": in_other_poems,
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
