"""今日复习: eight questions from what is due, and then the recited lines that are."""

from playproof.games.poetry.giveaways import apart
from playproof.games.poetry.rules.numbers import QUESTIONS_PER_LEVEL
from playproof.games.poetry.rules.question import Question
from playproof.games.poetry.ui.desk import Desk

TODAY = "review"


def _among(desk: Desk, keys: list[str]) -> list[Question]:
    """A question whose list is gone waits."""
    return [desk.bank.entries[key].question for key in keys if key in desk.bank.entries]


def due_questions(desk: Desk) -> list[Question]:
    return _among(desk, desk.learner.due())


def due_lines(desk: Desk) -> list[tuple[str, int]]:
    """Each as its poem and its number."""
    return list(filter(None, map(desk.bank.line, desk.learner.due())))


def count_due(desk: Desk) -> int:
    return sum(key in desk.bank.entries or bool(desk.bank.line(key)) for key in desk.learner.due())


def for_today(desk: Desk) -> list[Question]:
    """Filled up with what is due next."""
    due = due_questions(desk)
    return apart(due + _among(desk, desk.learner.upcoming()), QUESTIONS_PER_LEVEL) if due else []


def left_over(desk: Desk) -> str | None:
    """Why some questions are still due although today's review has asked them."""
    count = len(_among(desk, list(desk.learner.left_over())))
    return f"有 {count} 题今天先看过答案或全诗，还不算记住，明天再考一次。" if count else None


def nothing_due(desk: Desk) -> str:
    if why := left_over(desk):
        return why
    if desk.learner.journal.memories():
        return "今天没有要复习的了。快忘的时候，句子会自己回到这里。"
    return "先读一关。答过的句子，快忘的时候会回到“今日复习”。"
