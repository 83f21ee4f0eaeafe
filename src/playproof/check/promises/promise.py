"""A design promise, in the six fields of the template."""

import re
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from playproof.check.play.steps import FATES, Fate, Run
from playproof.check.promises.invariants.base import Invariant, Rule, Test
from playproof.check.promises.invariants.readiness import false_readiness
from playproof.check.promises.invariants.readout import NoReadout, Readout, as_rule
from playproof.core.errors import InputError, quote, unknown

_Part = TypeVar("_Part")
PATTERNS = {
    "risk-for-reward": "Pay for timing or choice, and give the mindless input a visible cost.",
    "fair-choice": "Draw the right choice and its place from the seed, and let a wrong one lose.",
    "cooldown": "Refuse, or void, an input that comes too soon after the last.",
    "per-target-cap": "Mark an opportunity as consumed when it scores, until an explicit reset.",
    "earned-score": "Award points for an opportunity that the game offered, never for an input.",
    "safe-state-no-score": "Stop the score, and drop the multiplier, while the player is safe.",
    "resource-drain": "Make the action spend a resource, and stop it when that runs out.",
    "score-cap": "Cap the score, or its rate, of any play that can go on for ever; or make it end.",
    "skill-gated-combo": "Advance the combo only where the skill event is emitted.",
    "entity-cap": "Remove entities that are spent or out of range, and limit how many may live.",
    "fair-opening": "Bound the random draw itself, so that no seed breaks the design's assumption.",
    "visible-readout": "Keep the rule's state on screen, and let it move before the consequence.",
    "visible-rule": "Replace detection of a tester's rhythm with a rule that the player can see.",
    "resolve-conflict": "Drop or reword one of the promises; no code can keep both.",
    "state-guard": "Enforce the rule in the one place that changes this state.",
}
"""The catalogue of docs/patterns.md, with the advice that a finding gives for each."""


MADE_BY_FILE: dict[str, list["Promise"]] = {}
"""For each file that is being loaded, by its module's name, the promises that it has made."""


def _module_being_run() -> str:
    frames = (
        frame for frame, _ in traceback.walk_stack(None) if frame.f_code.co_name == "<module>"
    )
    return next((frame.f_globals.get("__name__", "") for frame in frames), "")


def _several(given: object) -> tuple[object, ...]:
    if given is None:
        return ()
    return tuple(given) if isinstance(given, list | tuple) else (given,)


class Promise:
    """One thing that the design says, and how the code is held to it.

    - `promise`: the design's own words.
    - `invariant`: the testable rule, or several.
    - `pattern`: the catalogue's mend; by default, the one that suits the invariant.
    - `readout`: how the player sees the rule, or a `NoReadout` with the reason.
    - `precheck`: the fate expected of each bad policy.
    - `validation`: the policies that must put the invariant to the test; by default, any.
    """

    def __init__(
        self,
        id: str,
        promise: str,
        *,
        invariant: Invariant | Sequence[Invariant] = (),
        readout: Readout | Sequence[Readout] | NoReadout = (),
        pattern: str | None = None,
        precheck: Mapping[str, Fate] | None = None,
        validation: str | Sequence[str] = (),
    ) -> None:
        if not isinstance(id, str) or not re.fullmatch(r"\w[\w.-]{0,79}", id):
            raise InputError(f"a promise's id is letters, digits and hyphens, not {quote(id)}")
        self.id = id
        self._place = ""  # "FILE: line N: ", for one that was read from TOML.
        self.promise = promise
        self.invariants = tuple(i for i in _several(invariant) if isinstance(i, Invariant))
        self.readouts = tuple(r for r in _several(readout) if isinstance(r, Readout))
        self.no_readout = readout.reason if isinstance(readout, NoReadout) else None
        self.validation = tuple(v for v in _several(validation) if isinstance(v, str))
        try:
            if not isinstance(promise, str) or not promise.strip():
                raise InputError("it needs the design's words")
            if not self.invariants or len(self.invariants) < len(_several(invariant)):
                raise InputError("it needs an invariant, such as scores_once()")
            if not self.no_readout and (
                not self.readouts or len(self.readouts) < len(_several(readout))
            ):
                raise InputError("it needs a readout, or the reason why it needs none")
            if len(self.validation) < len(_several(validation)):
                raise InputError("validation must name policies")
            self.pattern = known_pattern(pattern)
            self.precheck = known_fates(precheck)
        except InputError as error:
            raise InputError(f"promise {quote(id)}: {error}") from None
        MADE_BY_FILE.get(_module_being_run(), []).append(self)

    def template(self) -> dict[str, str]:
        """The six fields in words."""
        patterns = dict.fromkeys(self.pattern or each.pattern for each in self.invariants)
        readouts = "; ".join(map(str, self.readouts))
        fates = "; ".join(f"{policy} {fate}" for policy, fate in self.precheck.items())
        return {
            "Design promise": self.promise,
            "Implementation invariant": "; ".join(each.text for each in self.invariants),
            "Pattern": ", ".join(patterns),
            "Readout": readouts or f"none: {self.no_readout}",
            "Precheck": fates or "none declared",
            "Validation": ", ".join(self.validation) or "every policy, and the search",
        }


class RuleKey(NamedTuple):
    """The place of one invariant, or of one readout, among a plan's promises."""

    promise: str
    is_readout: bool
    position: int


def parts_of(promises: Sequence[Promise], kind: type[_Part]) -> dict[RuleKey, _Part]:
    """The invariants or readouts of one kind, by their places."""
    return {
        RuleKey(promise.id, isinstance(part, Readout), position): part
        for promise in promises
        for position, part in (*enumerate(promise.invariants), *enumerate(promise.readouts))
        if isinstance(part, kind)
    }


def _cooldowns(promise: Promise) -> list[Callable[[Any], object]]:
    return [e.holds_back for e in promise.invariants if isinstance(e, Rule) and e.holds_back]


def _rule_of(readout: Readout, promise: Promise, promises: Sequence[Promise]) -> Rule:
    # Another cooldown's gauge is no excuse for this one.
    excuses = (r for p in promises if p is promise or not _cooldowns(p) for r in p.readouts)
    rule, others = as_rule(readout), [each for each in excuses if each.value != readout.value]

    def judge(run: Run) -> Iterator[Test]:
        yield from rule.judge(run)
        for is_held_back in _cooldowns(promise):
            yield from false_readiness(readout, others, is_held_back, run)

    return replace(rule, judge=judge)


def rules_of(promises: Sequence[Promise]) -> dict[RuleKey, Rule]:
    """All that is judged run by run."""
    readouts, by_id = parts_of(promises, Readout), {each.id: each for each in promises}
    return parts_of(promises, Rule) | {
        key: _rule_of(readout, by_id[key.promise], promises) for key, readout in readouts.items()
    }


def known_pattern(pattern: object) -> str | None:
    if pattern is None or (isinstance(pattern, str) and pattern in PATTERNS):
        return pattern
    raise unknown("pattern", pattern, PATTERNS)


def known_fates(precheck: object) -> dict[str, Fate]:
    if precheck is None:
        return {}
    if not isinstance(precheck, Mapping):
        raise InputError(f"precheck maps policies to fates, not {quote(precheck)}")
    for fate in precheck.values():
        if fate not in FATES:
            raise unknown("fate", fate, FATES)
    return dict(precheck)
