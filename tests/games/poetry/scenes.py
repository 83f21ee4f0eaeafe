"""Small levels for the rules' tests, played by word and not by place."""

from playproof import Wait
from playproof.games.poetry.rules import actions as do
from playproof.games.poetry.rules.game import Poetry
from playproof.games.poetry.rules.question import Question


def single(key="one", distractors=("桃花", "梅花", "菊花")):
    lines = ("接天莲叶无穷碧，", "映日{0}别样红。")
    return Question(key, 1, "花木", *lines, ("荷花",), distractors, "杨万里", "湖上很美。")


def double(key="two"):
    lines = ("{0}依山尽，", "{1}入海流。")
    return Question(key, 1, "山水", *lines, ("白日", "黄河"), ("明月", "长江"), "王之涣", "很远。")


class Table:
    def __init__(self, *questions, seed=0):
        self.questions = questions or [single(f"q{n}") for n in range(8)]
        self.game = Poetry(seed, 1, self.questions)
        self.act = self.game.act

    @property
    def view(self):
        return self.game.view()

    def words(self, state):
        return {word for word, its in self.view.verse.candidates if its == state}

    def choose(self, *words):
        for word in words:
            events = self.act(do.Choose([c.word for c in self.view.verse.candidates].index(word)))
        return events

    def solve(self, count=1):
        for _ in range(count):
            self.choose(*self.questions[len(self.view.grades)].answers)
            events = self.act(Wait(720))
        return events

    def miss(self, *words):
        self.choose(*words)
        return self.act(Wait(400))
