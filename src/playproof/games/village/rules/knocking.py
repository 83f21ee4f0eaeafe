"""Knocking on the wall: three knocks ask "are you there?", and two answer "I am"."""

from collections import deque

from playproof.games.village.rules import numbers
from playproof.games.village.rules.director import Director
from playproof.games.village.rules.events import Sounded
from playproof.games.village.rules.view import Knocking


class Knock:
    """She knocks, and then it is the player's turn, unless the village forges the answer.

    `tick` and `press` give the milliseconds until the next tick. Any answer, or none, will do.
    """

    def __init__(self, director: Director, calls: int, *, is_forged: bool) -> None:
        self._director = director
        answer = ["forge"] * numbers.ANSWERING_KNOCKS + ["rest"] if is_forged else ["turn"]
        self._steps = deque(["call"] * calls + answer)
        self.view = Knocking(is_forged=is_forged)

    def tick(self) -> int | None:
        """It is `None` once the exchange is over."""
        if self.view.is_players_turn:
            self._end_turn()
        if not self._steps:
            return None
        view = self.view
        match self._steps.popleft():
            case "turn":
                self.view = view._replace(is_players_turn=True)
                return numbers.KNOCK_PATIENCE_MS
            case "rest":
                return numbers.KNOCK_PAUSE_MS
            case "call":
                self._knock(view._replace(called=view.called + 1), "knock-far")
            case "echo":
                self._knock(view._replace(echoed=view.echoed + 1), "knock-far")
            case "forge":
                self._knock(view._replace(given=view.given + 1), "knock")
        return numbers.KNOCK_MS

    def press(self) -> int | None:
        """It is `None` if the press made no knock."""
        if not self.view.is_players_turn or self.view.given == numbers.MOST_KNOCKS:
            return None
        self._knock(self.view._replace(given=self.view.given + 1), "knock")
        return numbers.KNOCK_PAUSE_MS

    def _knock(self, view: Knocking, sound: str) -> None:
        self.view = view
        self._director.events.append(Sounded(sound))

    def _end_turn(self) -> None:
        """Whoever asks her is answered."""
        self.view = self.view._replace(is_players_turn=False)
        self._director.knocks = self.view.given
        if self.view.given == numbers.ASKING_KNOCKS:
            self._steps += ["echo"] * numbers.ANSWERING_KNOCKS + ["rest"]
