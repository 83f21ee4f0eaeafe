"""Finding promises that no game could keep together."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from playproof.check.invariants.comparing import Comparison
from playproof.check.invariants.scoring import SURVIVAL_ONLY
from playproof.check.policies import NO_INPUT
from playproof.check.promise import Promise

Named = Callable[[str], Sequence[str]]


def prechecked(promise: Promise, named: Named) -> dict[str, list[str]]:
    """The policies under each entry of a precheck. A narrower entry is an exception to a wider."""
    groups = {pattern: set(named(pattern)) for pattern in promise.precheck}
    return {
        pattern: [
            name
            for name in named(pattern)
            if not any(name in other and other < group for other in groups.values())
        ]
        for pattern, group in groups.items()
    }


def _fates(promises: Sequence[Promise], named: Named) -> Iterator[str]:
    claims = [
        (promise.id, pattern, fate, policies)
        for promise in promises
        for (pattern, policies), fate in zip(
            prechecked(promise, named).items(), promise.precheck.values(), strict=True
        )
    ]
    for (one, pattern, fate, _), (other, same, other_fate, _) in combinations(claims, 2):
        if fate != other_fate and set(named(pattern)) == set(named(same)):
            yield f"'{one}' gives {pattern} the fate '{fate}', and '{other}' '{other_fate}'"
    for promise in promises:
        if any(invariant.text == SURVIVAL_ONLY for invariant in promise.invariants):
            for one, _, fate, policies in claims:
                if NO_INPUT in policies and fate == "dies":
                    yield (
                        f"'{one}' says that idle must die, and '{promise.id}' that survival is the "
                        "only score: the score then pays for the very waiting that must lose"
                    )


def _circles(promises: Sequence[Promise], named: Named) -> Iterator[str]:
    """A beats B, B beats C, and C beats A, or any shorter or longer circle."""
    beats: dict[tuple[str, str], dict[str, str]] = {}
    for promise in promises:
        for each in promise.invariants:
            if isinstance(each, Comparison) and each.measure != "score per opportunity":
                for better in named(each.better):
                    losers = {worse: promise.id for worse in named(each.worse) if worse != better}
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


def conflicts(promises: Sequence[Promise], named: Named) -> list[str]:
    return [*_fates(promises, named), *_circles(promises, named)]
