"""练这首: a poem's own questions, in groups that each make one run."""

from collections import Counter

from playproof.games.poetry.bank import Bank
from playproof.games.poetry.rules.numbers import QUESTIONS_PER_LEVEL
from playproof.games.poetry.rules.question import Question


def groups_of(bank: Bank, poem: str) -> list[list[Question]]:
    """Through the poem once, and then again for the couplets that have a second question."""
    asked = [entry.question for entry in bank.entries.values() if entry.poem == poem]
    if not asked:
        return []
    text, seen = "".join(bank.poems[poem].lines), Counter[tuple[str, str]]()
    order = {}
    for question in asked:
        order[question] = seen[question.lines], text.find("".join(question.lines))
        seen[question.lines] += 1
    asked.sort(key=order.__getitem__)
    count = -(-len(asked) // QUESTIONS_PER_LEVEL)
    return [asked[n * len(asked) // count : (n + 1) * len(asked) // count] for n in range(count)]
