"""What happens in a level, as the signs of `learning/evidence.py`."""

from collections.abc import Sequence

from playproof.core.messages import Ended, Event, Scored
from playproof.games.match3.rules import events as did
from playproof.games.match3.rules.tally import Tally
from playproof.games.match3.rules.view import View
from playproof.games.match3.words import Word
from playproof.learning.evidence import Answer, Shown, Sign
from playproof.learning.learner import Learner


class AnswerRecorder:
    def __init__(self, learner: Learner, words: Sequence[Word], *, is_review: bool) -> None:
        self._learner, self._is_review = learner, is_review
        self._ids = {each.word: each.id for each in words}
        self._tally = Tally()
        self._open: list[str] = []
        """The order's words that have been spoken and not yet lined up."""
        self._said_since_swap: str | None = None
        """The second of two words may be spoken while a swap's tiles are still sliding."""
        self._helped: set[str] = set()
        self._is_filled = self._is_own_doing = self._swapped_unheard = False

    def observe(self, events: Sequence[Event], view: View, unsaid: str | None) -> None:
        """`unsaid` is the word that the device had been asked for and had not begun to say."""
        then, now = self._tally, view.tally
        self._learner.spend(
            now.total_ms - now.paused_ms - then.total_ms + then.paused_ms,
            now.order_ms + now.popup_ms - then.order_ms - then.popup_ms,
        )
        if signs := self.signs(events, view, unsaid):
            self._learner.note(signs, in_review=self._is_review)
        if events and isinstance(events[-1], Ended):
            self._learner.write_time()

    def signs(self, events: Sequence[Event], view: View, unsaid: str | None = None) -> list[Sign]:
        """It writes nothing, so a round that is taken up again can be gone through."""
        self._tally, ids, signs = view.tally, self._ids, list[Sign]()
        for event in events:
            match event:
                case did.Spoke(word, "order"):
                    self._open, self._helped = [word], set()
                case did.Spoke(word, "second") if word not in self._open:
                    self._open.append(word)
                    self._said_since_swap = word
                case did.Swapped():
                    self._said_since_swap, self._swapped_unheard = None, unsaid in self._open
                    self._is_own_doing = not self._swapped_unheard
                case did.Cleared(_, cause, chain) if chain or cause != "line":
                    self._is_own_doing = False
                case did.WrongClear(word, cleared, True) if not self._swapped_unheard:
                    self._helped.add(word)
                    # A swap that lines up two pictures does not say which the child meant.
                    meant = [ids[cleared[0]]] if len(cleared) == 1 else []
                    signs.append(Answer(ids[word], is_right=False, chosen=meant))
                case did.PassedOver(words) if not self._swapped_unheard:
                    self._helped.update(words)
                    signs += [Answer(ids[word], is_right=False) for word in words if len(words) > 1]
                case did.Glowed("wrong_clears"):
                    missed = next(e.ordered for e in events if isinstance(e, did.WrongClear))
                    self._helped.update(view.words)  # It rules a picture out for a second word.
                    signs.append(Shown(ids[missed]))
                case did.HalfFilled(with_other):
                    self._is_filled = True
                    self._is_own_doing &= not with_other
                case Scored():
                    self._is_filled = True
                case did.Answered("order", word, _, heard) if self._is_filled or not heard:
                    own = self._is_own_doing and word != self._said_since_swap
                    helped = word in self._helped
                    self._open, self._is_filled = [e for e in self._open if e != word], False
                    signs.append(Answer(ids[word], True, (), heard, own, helped))
                case did.Answered(purpose, word, right, heard) if purpose != "order":
                    picked = view.popup.picked if view.popup else None
                    chosen = [] if picked is None else [ids[(view.words + view.decoys)[picked]]]
                    signs.append(Answer(ids[word], right, chosen, heard))
        return signs
