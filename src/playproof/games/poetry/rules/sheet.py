"""One question while it is being answered: its candidates, slots and help."""

from random import Random

from playproof.games.poetry.rules.question import Question
from playproof.games.poetry.rules.scoring import Grade

Slots = tuple[str | None, ...]


class Sheet:
    def __init__(self, question: Question, rng: Random) -> None:
        self.question = question
        self.candidates = tuple(rng.sample(question.words, len(question.words)))
        self._first_to_go = rng.sample(question.distractors, len(question.distractors))
        self.slots: Slots = (None,) * len(question.answers)
        self.selected = 0
        self.eliminated: tuple[str, ...] = ()
        self.tried: tuple[Slots, ...] = ()
        self.panel: str | None = None
        self.helped = False

    @property
    def is_full(self) -> bool:
        return None not in self.slots

    @property
    def is_solved(self) -> bool:
        return self.slots == self.question.answers

    @property
    def grade(self) -> Grade:
        return "retried" if self.tried else "hinted" if self.helped else "clean"

    def _with(self, slot: int, word: str | None) -> Slots:
        return (*self.slots[:slot], word, *self.slots[slot + 1 :])

    def objection(self, word: str) -> str | None:
        if word in self.eliminated:
            return "that word is eliminated"
        if word in self.slots:
            return "that word is already in a slot"
        if self._with(self.selected, word) in self.tried:
            return "that answer has been tried"
        return None

    def place(self, word: str) -> None:
        self.slots = self._with(self.selected, word)
        self._aim()

    def select(self, slot: int) -> None:
        self.slots, self.selected = self._with(slot, None), slot

    def move(self) -> None:
        self.slots = self.slots[::-1]
        self._aim()

    def clear(self) -> None:
        self.slots, self.selected = (None,) * len(self.slots), 0

    def _aim(self) -> None:
        if not self.is_full:
            self.selected = self.slots.index(None)

    def standing_distractors(self) -> list[str]:
        return [word for word in self._first_to_go if (word,) not in self.tried]

    def eliminate(self) -> None:
        """Half of the distractors that are not yet known to be wrong, and at least one."""
        standing = self.standing_distractors()
        self.eliminated = tuple(standing[: max(1, len(standing) // 2)])
        self.helped = True
        if any(word in self.eliminated for word in self.slots):
            self.clear()
