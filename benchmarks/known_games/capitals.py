"""A tell in the length of the answers. The quiz asks for the capitals of countries.

Sound: the four cities are drawn alike, and any of them may be the one that is asked for. Knowledge
scores 20, and any rule that ignores the question expects 5.

Faulty: the wrong answers are padded with "The city of", so the shortest answer is always right, and
a player who knows nothing gets full marks.
"""

from random import Random

from benchmarks.known_games.quiz import CHOICES, Answer, Question, Quiz
from playproof import Bot, GameSpec

CAPITALS = {
    "Austria": "Vienna",
    "Canada": "Ottawa",
    "Chile": "Santiago",
    "Egypt": "Cairo",
    "Finland": "Helsinki",
    "Ghana": "Accra",
    "Japan": "Tokyo",
    "Kenya": "Nairobi",
    "Nepal": "Kathmandu",
    "Norway": "Oslo",
    "Peru": "Lima",
    "Thailand": "Bangkok",
}


class Capitals(Quiz):
    def ask(self) -> tuple[Question, int]:
        countries = self.rng.sample(list(CAPITALS), CHOICES)
        right_place = self.rng.randrange(CHOICES)
        padding = "The city of " if self.is_faulty else ""
        choices = [padding + CAPITALS[country] for country in countries]
        choices[right_place] = CAPITALS[countries[right_place]]
        return Question(countries[right_place], tuple(choices)), right_place


def geographer(rng: Random) -> Bot[Question]:
    return lambda view: Answer(view.choices.index(CAPITALS[view.prompt]))


SPEC = GameSpec("capitals", 1, new=Capitals, actions=[Answer], bots={"geographer": geographer})
