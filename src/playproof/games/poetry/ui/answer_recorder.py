"""What happens in a run, as the signs of `learning/evidence.py`."""

from collections.abc import Sequence

from playproof.core.messages import Ended, Event
from playproof.games.poetry.giveaways import given_away
from playproof.games.poetry.rules import events as did
from playproof.games.poetry.rules.question import Question
from playproof.games.poetry.rules.view import Verse, View
from playproof.games.poetry.ui.desk import Desk
from playproof.learning.evidence import Answer, Hint, Shown, Sign


class AnswerRecorder:
    def __init__(self, desk: Desk, questions: Sequence[Question], *, is_review: bool) -> None:
        self._bank, self._learner, self._is_review = desk.bank, desk.learner, is_review
        self._questions = {question.id: question for question in questions}
        self._on_screen: object = None
        self.helped: set[str] = set()
        """The questions that have had a hint or a miss."""

    def observe(self, events: Sequence[Event], view: View) -> None:
        signs = self.signs(events, view)
        if verse := view.verse:
            signs += self._newly_shown(verse, is_solved=view.phase == "solved")
        if signs:
            self._learner.note(signs, in_review=self._is_review)
        if events and isinstance(events[-1], Ended):
            self._learner.write_time()

    def _newly_shown(self, verse: Verse, *, is_solved: bool) -> list[Shown]:
        """A couplet, its insight and its poem may each answer other questions."""
        if (on_screen := (verse.id, verse.panel, is_solved)) == self._on_screen:
            return []
        self._on_screen, question = on_screen, self._questions[verse.id]
        lines = [*question.lines, verse.insight or ""]
        if verse.panel == "poem" and (entry := self._bank.entries.get(verse.id)):
            lines += self._bank.poems[entry.poem].lines
        given = given_away(self._bank, lines, () if is_solved else question.answers)
        return [Shown(key) for key in given if key != verse.id]

    def signs(self, events: Sequence[Event], view: View) -> list[Sign]:
        """It writes nothing, so a round that is taken up again can be gone through."""
        verse, signs = view.verse, list[Sign]()
        for event in events:
            match event:
                case did.Solved(key, grade):
                    signs.append(Answer(key, is_right=True, was_helped=grade != "clean"))
                case did.Missed(key, words):
                    self.helped.add(key)
                    wrong = [word for word in words if word not in self._questions[key].answers]
                    signs.append(Answer(key, is_right=False, chosen=wrong))
                case did.Helped() | did.Eliminated() if verse:
                    self.helped.add(verse.id)
                    signs += [] if event == did.Helped("poem") else [Hint(verse.id)]
        return signs

    def time(self, ms: int, view: View) -> None:
        """Quiz time is that with a question open and no hint to read."""
        if view.verse:
            self._learner.spend(ms, ms if view.phase == "asking" and not view.verse.panel else 0)
