"""What a level shows of the child's memory, written into the journal.

Luck and help prove nothing. So an order is a recall only if the child's own swap filled it, with
the word heard, before any mistake or glow; and a clear that the board forced is no lapse.
"""

from collections.abc import Iterator, Sequence

from playproof.core.messages import Ended, Event
from playproof.games.match3.rules import events as did
from playproof.games.match3.rules.tally import Tally
from playproof.games.match3.rules.view import View
from playproof.games.match3.words import Word
from playproof.learning.evidence import Mark
from playproof.learning.learner import Learner


class AnswerRecorder:
    def __init__(self, learner: Learner, words: Sequence[Word]) -> None:
        self._learner = learner
        self._ids = {each.word: each.id for each in words}
        self._tally = Tally()
        self._ordered = ""
        self._confused: set[str] = set()
        """With the ordered word, in this order."""
        self._is_judged = self._is_own_doing = self._swapped_unheard = False

    def observe(self, events: Sequence[Event], view: View, unsaid: str | None) -> None:
        """`unsaid` is the word that the device had been asked for and had not begun to say."""
        then, now = self._tally, view.tally
        self._learner.spend(
            now.total_ms - now.paused_ms - then.total_ms + then.paused_ms,
            now.order_ms + now.popup_ms - then.order_ms - then.popup_ms,
        )
        marks = self.marks(events, view, unsaid)
        self._learner.note(Mark(self._ids[w], r, self._ids.get(c, "")) for w, r, c in marks)
        if events and isinstance(events[-1], Ended):
            self._learner.write_time()

    def marks(self, events: Sequence[Event], view: View, unsaid: str | None = None) -> list[Mark]:
        """By spelling. It writes nothing, so a round that is taken up again can be gone through."""
        self._tally, marks = view.tally, list[Mark]()
        for event in events:
            match event:
                case did.Spoke(word, "order"):
                    self._ordered, self._confused, self._is_judged = word, set(), False
                case did.Swapped():
                    self._is_own_doing, self._swapped_unheard = True, unsaid == self._ordered
                case did.Cleared(_, cause, chain) if chain or cause != "line":
                    self._is_own_doing = False
                case did.WrongClear(word, cleared, True) if not self._swapped_unheard:
                    marks += self._lapse(word, cleared)
                case did.Glowed("wrong_clears") if not self._is_judged:
                    self._is_judged = True
                    marks.append(Mark(self._ordered, "hinted"))
                case did.Answered(_, word, heard=False):
                    marks.append(Mark(word, "unheard"))
                case did.Answered("order", word, right):
                    is_recall = right and self._is_own_doing and not self._is_judged
                    if is_recall and not self._swapped_unheard:
                        marks.append(Mark(word, "recalled"))
                case did.Answered(_, word, right):
                    marks.append(Mark(word, "recalled" if right else "lapsed"))
                    if not right and view.popup and view.popup.picked is not None:
                        marks.append(Mark(word, "confused", view.words[view.popup.picked]))
        return marks

    def _lapse(self, word: str, cleared: Sequence[str]) -> Iterator[Mark]:
        if not self._is_judged:
            self._is_judged = True
            yield Mark(word, "lapsed")
        # A swap that lines up two pictures does not say which of them the child meant.
        if len(cleared) == 1 and cleared[0] not in self._confused:
            self._confused.add(cleared[0])
            yield Mark(word, "confused", cleared[0])
