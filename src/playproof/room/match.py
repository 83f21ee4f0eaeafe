"""Two teams take turns. A match is only its answers so far, so any of them can be taken back."""

from typing import NamedTuple

TEAMS = (0, 1)


class Match(NamedTuple):
    answers: tuple[int, ...]
    """The right option of each question."""
    picks: tuple[int, ...] = ()

    @property
    def is_over(self) -> bool:
        return len(self.picks) == len(self.answers)

    def teams_asked(self, question: int) -> tuple[int, ...]:
        """An odd question at the end goes to both teams, or one would have had a turn more."""
        is_odd_one = question == len(self.answers) - 1 and question % 2 == 0
        return TEAMS if is_odd_one else (question % 2,)

    def was_right(self, question: int) -> bool:
        return self.picks[question] == self.answers[question]

    def score(self, team: int) -> int:
        return sum(self.was_right(n) for n in range(len(self.picks)) if team in self.teams_asked(n))

    @property
    def leaders(self) -> list[int]:
        return [team for team in TEAMS if self.score(team) == max(map(self.score, TEAMS))]

    def answered(self, pick: int) -> "Match":
        return self._replace(picks=(*self.picks, pick))

    def undone(self) -> "Match":
        return self._replace(picks=self.picks[:-1])
