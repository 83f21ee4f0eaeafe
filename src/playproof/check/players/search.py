"""What every search shares: its interface, and the best runs that it has found on one seed.

A search sees how a sequence of inputs turns out before choosing it, which no player can. So it
shows what is possible, not what is likely.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from playproof.check.players.policies import Fixed, Policy, found_by_search
from playproof.check.players.runner import Runner, Trial
from playproof.check.players.summary import Summary, Tally, summarise
from playproof.check.promises.promise import RuleKey

ROUND = 5
"""The generations between two looks at the results."""
_MEMBERS = 4


class Search(Protocol):
    @property
    def founders(self) -> int:
        """How many of the best monotonous runs it starts from."""

    def advance(self, runner: Runner, population: "Population", generations: int) -> "Search":
        """Admit better runs, note the progress, and give the search that should go on."""


@dataclass
class Population:
    seed: int
    limit: int
    founders: Sequence[Policy]
    """The monotonous policies that did best on this seed."""
    search: Search
    goal: float = math.inf
    """A score so far ahead that looking further cannot matter."""
    members: list[Summary] = field(default_factory=list)
    """The best runs so far, the best first."""
    progress: list[int] = field(default_factory=list)
    """The best score after each generation."""
    witnesses: dict[RuleKey, Summary] = field(default_factory=dict)
    """For each rule, the run that broke it, or else the one that tested it hardest."""
    runs: int = 0

    def admit(self, runner: Runner, candidates: Iterable[tuple[int, ...]]) -> None:
        """Play each new sequence of inputs from the start, and keep the best."""
        known = {inputs_in(member) for member in self.members}
        newcomers = [
            summarise(runner, Trial(found_by_search(inputs), self.seed, self.limit))
            for inputs in dict.fromkeys(candidates)
            if inputs not in known
        ]
        for summary in newcomers:
            for key, tally in summary.tallies.items():
                witness = self.witnesses.get(key)
                if witness is None or _weight(tally) > _weight(witness.tallies[key]):
                    self.witnesses[key] = summary
        self.runs += len(newcomers)
        # Newcomers win ties, which lets the population drift across a plateau.
        self.members = sorted(newcomers + self.members, key=_fitness, reverse=True)[:_MEMBERS]


def inputs_in(member: Summary) -> tuple[int, ...]:
    script = member.trial.policy.script
    assert isinstance(script, Fixed)
    return script.opening


def _fitness(summary: Summary) -> tuple[int, bool, int]:
    """Of two equal scores, the longer life leaves more to build on."""
    return summary.score, summary.won, summary.length


def _weight(tally: Tally) -> tuple[bool, int, int]:
    return tally.breach_step is not None, tally.passes, tally.tests


def _founding_inputs(runner: Runner, trial: Trial) -> tuple[int, ...]:
    """The policy's inputs, repeated past its death so that a longer life has some to use."""
    used = (
        runner.inputs_of(trial) if runner.driver.effort.spares_runs else runner.play(trial).inputs
    )
    return tuple((used * (trial.limit // len(used) + 1))[: trial.limit])


def search_on(runner: Runner, job: tuple[Population, int]) -> Population:
    population, generations = job
    if not population.members:
        trials = (Trial(each, population.seed, population.limit) for each in population.founders)
        population.admit(runner, [_founding_inputs(runner, trial) for trial in trials])
    population.search = population.search.advance(runner, population, generations)
    return population
