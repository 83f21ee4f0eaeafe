"""今日复习: eight questions from what is due."""

from playproof.games.poetry.rules.numbers import QUESTIONS_PER_LEVEL
from playproof.games.poetry.rules.question import Question
from playproof.games.poetry.ui.desk import Desk

TODAY = "review"


def _among(desk: Desk, keys: list[str]) -> list[Question]:
    """A question whose list is gone waits."""
    return [desk.bank.entries[key].question for key in keys if key in desk.bank.entries]


def due_questions(desk: Desk) -> list[Question]:
    return _among(desk, desk.learner.due())


def for_today(desk: Desk) -> list[Question]:
    """Filled up with what is due next. No line shows twice, as one would give the other away."""
    due = due_questions(desk)
    chosen: list[Question] = []
    shown: set[str] = set()
    for question in due + _among(desk, desk.learner.upcoming()) if due else ():
        lines = set(filter(None, question.lines))
        if len(chosen) < QUESTIONS_PER_LEVEL and not lines & shown:
            chosen.append(question)
            shown |= lines
    return chosen


def nothing_due(desk: Desk) -> str:
    if desk.learner.journal.memories():
        return "今天没有要复习的了。快忘的时候，句子会自己回到这里。"
    return "先读一关。答过的句子，快忘的时候会回到“今日复习”。"
