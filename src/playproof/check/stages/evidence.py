"""All that the stages have found so far, and the plain questions that can be asked of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Literal

from playproof.check.play.driver import Abilities, Effort
from playproof.check.players.hand import HumanLimits
from playproof.check.players.policies import (
    FAIR_PLAYER,
    NO_INPUT,
    PLANNER,
    SEARCH,
    UNLIMITED,
    Kind,
    Policy,
    selects,
)
from playproof.check.players.search import Population
from playproof.check.players.summary import Summary
from playproof.check.promises.invariants.comparing import BETTER_PLAY
from playproof.check.promises.plan import Plan
from playproof.check.promises.promise import RuleKey, rules_of
from playproof.check.screens.pictures import Screenshot
from playproof.check.screens.samples import Sighting
from playproof.check.stages.recording import Recording

Obstacle = Literal["unplannable", "by heart"]


@dataclass
class Evidence:
    plan: Plan
    seeds: Sequence[int]
    limit: int
    budget: int
    """The search's full number of generations."""
    human_limits: HumanLimits | None = None
    doublings: int | None = None
    """How often the seeds have been doubled, if they may be."""
    limit_doublings: int | None = None
    """How often the limit has been doubled, if it is only the checker's own guess."""
    abilities: Abilities = field(default_factory=Abilities)
    effort: Effort = field(default_factory=Effort)
    policies: dict[str, Policy] = field(default_factory=dict)
    probes: dict[str, list[Summary]] = field(default_factory=dict)
    """For each policy, one run on each seed."""
    prolonged: list[Summary] = field(default_factory=list)
    """Monotonous runs that reached the limit, played again to a longer one."""
    populations: list[Population] = field(default_factory=list)
    hunted: list[Summary] = field(default_factory=list)
    """Runs that were played only to find breaches."""
    unlimited: list[Summary] = field(default_factory=list)
    """The fair player without human limits, where that was needed."""
    obstacle: Obstacle | None = None
    """Why the planner, if it was tried, cannot speak for the game."""
    out_of_time: str | None = None
    """The stage at which the time limit stopped the looking for better play."""
    spent: list[float] = field(default_factory=list)
    """The share of its budget that the planner used on each seed."""
    unforeseeing: list[Summary] = field(default_factory=list)
    """The planner's runs on the first seeds, without human limits."""
    foreseeing: list[Summary] = field(default_factory=list)
    """The same, where it also knew every draw."""
    right_choices: list[list[int]] = field(default_factory=list)
    """In some runs of a skilled bot, the places of the choices that scored."""
    preview: dict[int, list[str]] = field(default_factory=dict)
    figures: dict[RuleKey, float] = field(default_factory=dict)
    short_breaches: dict[RuleKey, tuple[str, Recording]] = field(default_factory=dict)
    """What went wrong, and a run that has been cut down to it."""
    sightings: dict[RuleKey, Sighting] = field(default_factory=dict)
    frames: list[Screenshot] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.rules = rules_of(self.plan.promises)

    @property
    def generations(self) -> int:
        return len(self.populations[0].progress) if self.populations else 0

    @property
    def better_play(self) -> str:
        skilled = self.of_kind("skilled")
        return max(skilled, key=self.mean_score, default=SEARCH)

    @property
    def is_untimed(self) -> bool:
        """Whether the game waits for the player for as long as they like, as a quiz does."""
        return all(run.awaits_input for run in self.of(NO_INPUT))

    @property
    def has_skilled_bot(self) -> bool:
        return any(not self.policies[name].script for name in self.of_kind("skilled"))

    @property
    def has_moves(self) -> bool:
        return any(each.moves for each in self.policies.values())

    def is_unaided(self, policy: str) -> bool:
        """Whether this is the fair player, in a game that has no skilled bot to speak for it."""
        return policy in (FAIR_PLAYER, PLANNER) and not self.has_skilled_bot

    def keep_if_best_unlimited(self, runs: list[Summary]) -> None:
        known = self.unlimited[: len(runs)]
        if not known or sum(run.score for run in runs) > sum(run.score for run in known):
            self.unlimited = runs

    def set_the_unfinished_aside(self) -> None:
        """Leave every policy with a run on every seed. A breach in the other runs still counts."""
        counts = [len(runs) for runs in self.probes.values()]
        if self.doublings and len(self.seeds) // 2 <= min(counts) < len(self.seeds):
            self.seeds, self.doublings = self.seeds[: len(self.seeds) // 2], self.doublings - 1
        for name, runs in list(self.probes.items()):
            kept = len(self.seeds) if len(runs) >= len(self.seeds) else 0
            self.hunted += runs[kept:]
            del runs[kept:]
            if not kept:
                del self.policies[name], self.probes[name]

    def of_kind(self, kind: Kind) -> list[str]:
        return [name for name, policy in self.policies.items() if policy.kind == kind]

    def selected(self, selector: str) -> list[str]:
        """The names of the policies that a promise's selector stands for."""
        if selector in (BETTER_PLAY, SEARCH):
            return [self.better_play if selector == BETTER_PLAY else SEARCH]
        return [name for name, each in self.policies.items() if selects(selector, each, self.plan)]

    def of(self, policy: str) -> list[Summary]:
        """One run on each seed that the policy has played."""
        if policy == UNLIMITED:
            return self.unlimited
        return [p.members[0] for p in self.populations] if policy == SEARCH else self.probes[policy]

    def mean_score(self, policy: str) -> float:
        return fmean(run.score for run in self.of(policy))

    def longest(self, policy: str) -> list[Summary]:
        """As `of`, but to the longer limit where that was played."""
        longer = {s.trial.seed: s for s in self.prolonged if s.trial.policy.name == policy}
        return [longer.get(each.trial.seed, each) for each in self.of(policy)]

    def ranked(self) -> list[Summary]:
        """The runs of every policy and of the search, from the worst to the best."""
        played = (each for name in (*self.probes, SEARCH) for each in self.of(name))
        return sorted(played, key=lambda each: (each.score, each.length))

    def everything(self) -> Iterator[Summary]:
        for summaries in self.probes.values():
            yield from summaries
        yield from self.prolonged
        yield from self.hunted
        yield from self.unlimited
        for population in self.populations:
            yield from {id(each): each for each in population.witnesses.values()}.values()

    def validating(self, key: RuleKey) -> list[Summary]:
        """The runs that count toward exercising a rule."""
        promise = next(each for each in self.plan.promises if each.id == key.promise)
        names = {name for selector in promise.validation for name in self.selected(selector)}
        judged = (summary for summary in self.everything() if key in summary.tallies)
        return [each for each in judged if not names or each.trial.policy.name in names]

    def earliest_breach(self, key: RuleKey) -> Summary | None:
        """Any run's breach counts, whoever was meant to validate the rule."""
        failing = (s for s in self.everything() if key in s.tallies and s.tallies[key].breach_step)
        return min(failing, key=lambda each: each.tallies[key].breach_step or 0, default=None)

    def endless(self) -> list[Summary]:
        """The prolonged runs that still score, though no limit or declared cap holds them."""
        caps = [rule.policies for rule in self.rules.values() if rule.caps_rate]
        return [
            summary
            for summary in self.prolonged
            if summary.fate == "survives"
            and not (summary.is_truncated or self.abilities.time_limit)
            and not any(selects(cap, summary.trial.policy, self.plan) for cap in caps)
        ]
