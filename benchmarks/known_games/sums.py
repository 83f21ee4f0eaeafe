"""A tell in the place of the answers. The quiz asks for sums, and all choices have two digits.

Sound: the right answer is any of the four numbers, in any place. Arithmetic scores 20, and any rule
that ignores the question expects 5.

Faulty: the right answer's place goes round a fixed cycle, so a player who repeats "third, first,
fourth, second" gets full marks.
"""

from random import Random

from benchmarks.known_games.quiz import CHOICES, Answer, Question, Quiz
from playproof import Bot, GameSpec

CYCLE = (2, 0, 3, 1)


class Sums(Quiz):
    def ask(self) -> tuple[Question, int]:
        numbers = self.rng.sample(range(20, 100), CHOICES)
        if self.is_faulty:
            right_place = CYCLE[self.answered % len(CYCLE)]
        else:
            right_place = self.rng.randrange(CHOICES)
        term = self.rng.randint(2, 18)
        prompt = f"{numbers[right_place] - term} + {term}"
        return Question(prompt, tuple(map(str, numbers))), right_place


def adder(rng: Random) -> Bot[Question]:
    return lambda view: Answer(view.choices.index(str(sum(map(int, view.prompt.split(" + "))))))


SPEC = GameSpec("sums", 1, new=Sums, actions=[Answer], bots={"adder": adder})
