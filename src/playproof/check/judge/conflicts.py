"""Finding promises that no game could keep together."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from playproof.check.players.policies import NO_INPUT
from playproof.check.promises.invariants.comparing import Comparison
from playproof.check.promises.invariants.scoring import SURVIVAL_ONLY
from playproof.check.promises.promise import Promise, parts_of

Selected = Callable[[str], Sequence[str]]
"""It gives the names of the policies that a selector stands for."""


def prechecked(promise: Promise, selected: Selected) -> dict[str, list[str]]:
    """The policies under each entry of a precheck. A narrower entry is an exception to a wider."""
    groups = {selector: set(selected(selector)) for selector in promise.precheck}
    return {
        selector: [
            n for n in selected(selector) if not any(n in g and g < group for g in groups.values())
        ]
        for selector, group in groups.items()
    }


def _fates(promises: Sequence[Promise], selected: Selected) -> Iterator[str]:
    claims = [
        (promise.id, selector, promise.precheck[selector], policies)
        for promise in promises
        for selector, policies in prechecked(promise, selected).items()
    ]
    for (one, selector, fate, _), (other, same, other_fate, _) in combinations(claims, 2):
        if fate != other_fate and set(selected(selector)) == set(selected(same)):
            yield f"'{one}' gives {selector} the fate '{fate}', and '{other}' '{other_fate}'"
    for promise in promises:
        if any(invariant.text == SURVIVAL_ONLY for invariant in promise.invariants):
            for one, _, fate, policies in claims:
                if NO_INPUT in policies and fate == "dies":
                    yield (
                        f"'{one}' says that idle must die, and '{promise.id}' that survival is the "
                        "only score: the score then pays for the very waiting that must lose"
                    )


def _circles(promises: Sequence[Promise], selected: Selected) -> Iterator[str]:
    """A beats B, B beats C, and C beats A, or any shorter or longer circle."""
    beats: dict[tuple[str, str], dict[str, str]] = {}
    for key, each in parts_of(promises, Comparison).items():
        for better in selected(each.better) if each.measure != "score per opportunity" else ():
            losers = {worse: key.promise for worse in selected(each.worse) if worse != better}
            beats.setdefault((each.measure, better), {}).update(losers)
    told = set()
    for measure, start in beats:
        paths = {start: tuple[str, ...]()}
        for policy in (queue := [start]):
            for worse, claim in beats.get((measure, policy), {}).items():
                path = (*paths[policy], claim)
                if worse == start and frozenset(path) not in told:
                    told.add(frozenset(path))
                    names = " and ".join(f"'{each}'" for each in dict.fromkeys(path))
                    yield f"by {names}, {start} would have to beat itself in {measure}"
                elif worse not in paths:
                    paths[worse] = path
                    queue.append(worse)


def conflicts(promises: Sequence[Promise], selected: Selected) -> list[str]:
    return [*_fates(promises, selected), *_circles(promises, selected)]
