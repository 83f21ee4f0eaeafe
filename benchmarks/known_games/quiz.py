"""The rules that the two quizzes share: twenty questions, four choices and a point for each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from playproof import Action, Ended, Event, Outcome, Refused, Scored, Wait, stream

QUESTIONS, CHOICES = 20, 4


@dataclass(frozen=True)
class Answer(Action):
    place: int


class Question(NamedTuple):
    prompt: str
    choices: tuple[str, ...]


class Quiz:
    def __init__(self, seed: int, options: Mapping[str, object]) -> None:
        self.options = dict(options)
        self.is_faulty = bool(options.get("faulty"))
        self.rng = stream(seed, "questions")
        self.answered = self.score = 0
        self.question, self.right_place = self.ask()

    def ask(self) -> tuple[Question, int]:
        """Returns the next question, and the place of its right answer."""
        raise NotImplementedError

    @property
    def is_over(self) -> bool:
        return self.answered == QUESTIONS

    def act(self, action: Action) -> Sequence[Event]:
        if not self.is_over and isinstance(action, Wait) and action.ms >= 0:
            return []
        if action not in self.legal_actions():
            return [Refused("there is no such answer")]
        events: list[Event] = []
        if action == Answer(self.right_place):
            self.score += 1
            events.append(Scored(1, f"question-{self.answered}"))
        self.answered += 1
        self.question, self.right_place = self.ask()
        return [*events, Ended(True)] if self.is_over else events

    def view(self) -> Question:
        return self.question

    def legal_actions(self) -> Sequence[Action]:
        return [] if self.is_over else [Answer(place) for place in range(CHOICES)]

    def due_in(self) -> int | None:
        return None

    def outcome(self) -> Outcome:
        return Outcome(self.is_over, self.is_over, self.score, 0, {})
