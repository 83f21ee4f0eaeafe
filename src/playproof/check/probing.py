"""Playing every policy on every seed, and playing on with those that might never stop."""

from collections.abc import Sequence
from contextlib import closing

from playproof.check import judging
from playproof.check.invariants.comparing import BETTER_PLAY, Comparison
from playproof.check.policies import NO_INPUT, SEARCH
from playproof.check.runner import Runner, Summary, Trial
from playproof.check.runs import Runs
from playproof.check.step_log import in_words
from playproof.check.work import Work
from playproof.core.errors import InputError, quote, unknown

_PREVIEWED_OUTCOMES = 10


def check_policy_names(runs: Runs) -> None:
    """A misspelt policy would otherwise make its promise empty."""
    runner = runs.runner
    known = [*runner.policies, SEARCH]
    choices = list(dict.fromkeys(name.partition("(")[0] for name in known))
    for promise in runner.plan.promises:
        groups = [*promise.precheck, *promise.validation]
        for each in promise.invariants:
            groups += [each.better, each.worse] if isinstance(each, Comparison) else []
        missing = [p for p in groups if p != BETTER_PLAY and not runs.named(p)]
        missing += [
            rule.policies
            for key, rule in runner.rules.items()
            if key.promise == promise.id and not any(runner.names(rule.policies, n) for n in known)
        ]
        if missing:
            fault = unknown("policy", missing[0], choices)
            raise InputError(f"{promise._place}promise {quote(promise.id)}: {fault}")


def _first_outcomes(runner: Runner, trial: Trial) -> list[str]:
    return [in_words(event) for _, event in runner.play(trial).outcomes[:_PREVIEWED_OUTCOMES]]


def preview(work: Work) -> dict[int, list[str]]:
    """Each seed's first random outcomes, met by whoever is likely to live long enough."""
    player = (work.runs.of_kind("skilled") or list(work.runner.policies))[0]
    trials = [Trial(player, seed, work.limit) for seed in work.seeds]
    previews = work.tracked("Preview", work.pool.map(_first_outcomes, trials), len(trials))
    return dict(zip(work.seeds, previews, strict=True))


def _may_score_again(summary: Summary) -> bool:
    """A slow scorer may be between two points when it reaches the limit."""
    return summary.fate == "survives" or summary.curve[-1] > summary.curve[len(summary.curve) // 4]


def _worth_prolonging(work: Work, seeds: Sequence[int]) -> list[Summary]:
    runs = work.runs
    must_die = {
        name
        for promise in work.plan.promises
        for pattern, fate in promise.precheck.items()
        for name in runs.named(pattern)
        if fate == "dies"
    }
    suspects_all = work.plan.scored and work.tactics.prolongs_every_idler
    slow = set(runs.probes) if suspects_all else {NO_INPUT}
    return [
        summary
        for name in runs.of_kind("monotonous")
        for summary in runs.of(name)
        if summary.fate != "dies"
        and not summary.is_truncated
        and summary.trial.seed in seeds
        and (
            name in must_die
            or (name in slow and summary.trial.seed == work.seeds[0])
            or _may_score_again(summary)
        )
    ]


def _prolong(work: Work, alive: Sequence[Summary]) -> None:
    is_hurried = work.tactics.stops_at_first_endless_run and not work.plan.promises
    if is_hurried:
        alive = sorted(alive, key=lambda summary: (summary.fate != "survives", -summary.score))
    longer = [each.trial._replace(limit=work.limit * judging.LONGER) for each in alive]
    with closing(work.pool.map(Runner.try_out, longer)) as played:
        for summary in work.tracked("Fates", played, len(longer)):
            work.runs.extended.append(summary)
            if is_hurried and judging.endless(work.runs):
                break


def probe(work: Work, seeds: Sequence[int]) -> None:
    probes = work.runs.probes
    trials = [Trial(name, seed, work.limit) for name in probes for seed in seeds]
    for summary in work.tracked("Policies", work.pool.map(Runner.try_out, trials), len(trials)):
        probes[summary.trial.policy].append(summary)
    _prolong(work, _worth_prolonging(work, seeds))
