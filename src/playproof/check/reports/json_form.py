"""The report for scripts, and for a later check to be compared with."""

import math
from collections.abc import Callable
from pathlib import Path

from playproof.check.judge.result import HINDSIGHT, Changes, PolicyResult, Result, ScoreChange
from playproof.check.judge.statistics import Interval
from playproof.check.reports.comparison import summary_of
from playproof.check.reports.reproducing import how_to_reproduce, shown_target


def _interval(interval: Interval | None) -> dict[str, float] | None:
    return interval._asdict() if interval and math.isfinite(interval.low) else None


def _policy(policy: PolicyResult) -> dict[str, object]:
    plain = {key: getattr(policy, key) for key in ("name", "kind", "median_score", "fate")}
    runs = {"scores": list(policy.scores.values()), "deaths": list(policy.deaths)}
    return {**plain, **runs, "wins": policy.wins, "lead": _interval(policy.lead)}


def _score_change(each: ScoreChange | None) -> dict[str, object] | None:
    return {**each._asdict(), "difference": _interval(each.difference)} if each else None


def _changes(changes: Changes) -> dict[str, object]:
    before, now, change = changes.survival
    return {
        "summary": summary_of(changes),
        "changed": changes.is_changed,
        "seeds": changes.seeds,
        "verdict": changes.verdict._asdict(),
        "promises": [each._asdict() for each in changes.promises],
        "lead": _score_change(changes.lead),
        "better_play": _score_change(changes.better_play),
        "best_mindless": _score_change(changes.best_mindless),
        "policies": list(map(_score_change, changes.policies)),
        "deaths": {
            "before": before and before._asdict(),
            "now": now and now._asdict(),
            "change": change,
        },
        "notes": list(changes.notes),
    }


def as_json(report: Result, path_text: Callable[[Path], str] = str) -> dict[str, object]:
    invariants = [
        {
            "id": each.id,
            "status": each.status,
            "parts": [{"what": p.what, "status": p.status, "detail": p.detail} for p in each.parts],
        }
        for each in report.invariants
    ]
    findings = [
        {
            "id": each.about,
            "what": each.what,
            "pattern": each.pattern,
            "reproduce": how_to_reproduce(report, each),
            "replay": path_text(each.file) if each.file else None,
            "log": [line._asdict() for line in each.log],
        }
        for each in report.findings
    ]
    return {
        "game": report.game,
        "verdict": report.verdict,
        "reason": report.reason,
        "interrupted": report.is_interrupted,
        "warnings": report.warnings,
        "against": _changes(report.changes) if report.changes else None,
        "target": shown_target(report.origin) if report.origin else None,
        "better_play": report.better_play,
        "seeds": list(report.seeds),
        "doublings": report.doublings,
        "max_steps": report.max_steps,
        "limit_doublings": report.limit_doublings,
        "out_of_time": report.is_out_of_time,
        "step_ms": report.step_ms,
        "settings": dict(report.settings),
        "policies": list(map(_policy, report.policies)),
        "invariants": invariants,
        "findings": findings,
        "search": report.search and {**report.search, "note": HINDSIGHT},
        "preview": {str(seed): list(draws) for seed, draws in report.preview.items()},
        "checklist": report.checklist,
    }
