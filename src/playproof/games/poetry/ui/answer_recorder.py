"""What a run shows of the child's memory, written into the journal.

Help is noted when it is taken, so starting again does not turn a hint into a recall.
"""

from collections.abc import Iterable, Sequence

from playproof.core.messages import Ended, Event
from playproof.games.poetry.rules import events as did
from playproof.games.poetry.rules.question import Question
from playproof.games.poetry.rules.view import View
from playproof.learning.evidence import Mark
from playproof.learning.learner import Learner


class AnswerRecorder:
    def __init__(
        self, learner: Learner, questions: Sequence[Question], poems_read: Iterable[str]
    ) -> None:
        self._learner = learner
        self._answers = {question.id: question.answers for question in questions}
        self._sources = {question.id: question.source for question in questions}
        self.helped: set[str] = set()
        """The questions that have had a hint or a miss."""
        self.poems_read = set(poems_read)
        """A whole poem shows the answers to its other questions."""

    def observe(self, events: Sequence[Event], view: View) -> None:
        self._learner.note(self.marks(events, view))
        if events and isinstance(events[-1], Ended):
            self._learner.write_time()

    def marks(self, events: Sequence[Event], view: View) -> list[Mark]:
        """It writes nothing, so a round that is taken up again can be gone through."""
        verse, marks = view.verse, []
        if verse and verse.panel == "poem":
            self.poems_read.add(verse.source)
        for event in events:
            match event:
                case did.Solved(question, "clean"):
                    was_read = self._sources[question] in self.poems_read
                    marks.append(Mark(question, "hinted" if was_read else "recalled"))
                case did.Missed(question, words) if verse and verse.mistakes == 1:
                    self.helped.add(question)
                    marks.append(Mark(question, "lapsed"))
                    wrong = (word for word in words if word not in self._answers[question])
                    marks += [Mark(question, "confused", word) for word in wrong]
                case did.Helped() | did.Eliminated() if verse and verse.id not in self.helped:
                    self.helped.add(verse.id)
                    marks.append(Mark(verse.id, "hinted"))
        return marks

    def time(self, ms: int, view: View) -> None:
        """Quiz time is that with a question open and no hint to read."""
        if view.verse:
            self._learner.spend(ms, ms if view.phase == "asking" and not view.verse.panel else 0)
