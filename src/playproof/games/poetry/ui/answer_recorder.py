"""What a run shows of the child's memory, written into the journal.

Help is noted when it is taken, so starting again does not turn a hint into a recall.
"""

from collections.abc import Sequence

from playproof.core.messages import Ended, Event
from playproof.games.poetry.rules import events as did
from playproof.games.poetry.rules.question import Question
from playproof.games.poetry.rules.view import View
from playproof.learning.learner import Learner


class AnswerRecorder:
    def __init__(self, learner: Learner, questions: Sequence[Question]) -> None:
        self._learner = learner
        self._answers = {question.id: question.answers for question in questions}
        self._sources = {question.id: question.source for question in questions}
        self._hinted: set[str] = set()
        self._poems_read: set[str] = set()
        """A whole poem shows the answers to its other questions."""

    def observe(self, events: Sequence[Event], view: View) -> None:
        verse = view.verse
        if verse and verse.panel == "poem":
            self._poems_read.add(verse.source)
        for event in events:
            match event:
                case did.Solved(question, "clean"):
                    was_read = self._sources[question] in self._poems_read
                    self._learner.answer(question, "hinted" if was_read else "recalled")
                case did.Missed(question, words) if verse and verse.mistakes == 1:
                    self._learner.answer(question, "lapsed")
                    for word in words:
                        if word not in self._answers[question]:
                            self._learner.journal.confuse(question, word)
                case did.Helped() | did.Eliminated() if verse and not verse.mistakes:
                    if verse.id not in self._hinted:
                        self._hinted.add(verse.id)
                        self._learner.answer(verse.id, "hinted")
                case Ended():
                    self._learner.write_time()

    def time(self, ms: int, view: View) -> None:
        """Quiz time is that with a question open and no hint to read."""
        if view.verse:
            self._learner.spend(ms, ms if view.phase == "asking" and not view.verse.panel else 0)
