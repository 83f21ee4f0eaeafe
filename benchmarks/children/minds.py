"""What each simulated child knows. None is fitted to real children."""

from collections.abc import Mapping
from random import Random

from benchmarks.learners import HalfLife, Trace


class Guesser:
    peeks = False
    """Whether it looks at every answer on offer, and remembers each until the day ends."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def recalls(self, item: str, day: int) -> bool:
        return False

    def truly_knows(self, item: str, day: int) -> bool:
        return False

    def sees(self, item: str, day: int) -> None:
        """The item has been asked, and its answer shown."""

    def mistakes_for(self, item: str) -> str | None:
        return None


class Peeker(Guesser):
    peeks = True


class Scholar(Guesser):
    def recalls(self, item: str, day: int) -> bool:
        return self.truly_knows(item, day)

    def truly_knows(self, item: str, day: int) -> bool:
        return True


class Confuser(Scholar):
    """It knows all but one pair of words, and one couplet."""

    PAIRS: Mapping[str, str] = {"apple": "pear", "pear": "apple", "p64-3a": "桃花"}

    def truly_knows(self, item: str, day: int) -> bool:
        return item not in self.PAIRS

    def mistakes_for(self, item: str) -> str | None:
        return self.PAIRS.get(item)


class Forgetter(Guesser):
    """It learns an item on seeing its answer, and each recall doubles the memory's half-life."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self._traces: dict[str, Trace] = {}
        self._today: dict[tuple[str, int], bool] = {}
        self._seen: set[tuple[str, int]] = set()

    def recalls(self, item: str, day: int) -> bool:
        chance = self._traces[item].chance(day) if item in self._traces else 0
        is_recalled = self._today.setdefault((item, day), self._rng.random() < chance)
        return is_recalled or (item, day) in self._seen

    def truly_knows(self, item: str, day: int) -> bool:
        """More likely than not, it would recall it a week from now."""
        return item in self._traces and self._traces[item].chance(day + 7) > 0.5

    def sees(self, item: str, day: int) -> None:
        if item not in self._traces:
            self._traces[item] = HalfLife(day, 2 * self._rng.lognormvariate(0, 0.5), self._rng)
        elif (item, day) not in self._seen:
            self._traces[item].practise(day, self._today.get((item, day), False))
        self._seen.add((item, day))


MINDS: Mapping[str, type[Guesser]] = {
    "knows everything": Scholar,
    "confuses a pair": Confuser,
    "forgets": Forgetter,
    "guesses": Guesser,
    "peeks": Peeker,
}
