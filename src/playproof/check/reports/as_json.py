"""The report for scripts."""

import math

from playproof.check.reproducing import how_to_reproduce
from playproof.check.results import HINDSIGHT, Report


def as_json(report: Report) -> dict[str, object]:
    return {
        "game": report.game,
        "verdict": report.verdict,
        "reason": report.reason,
        "interrupted": report.is_interrupted,
        "warnings": report.warnings,
        "better_play": report.better_play,
        "seeds": list(report.seeds),
        "max_steps": report.max_steps,
        "policies": [
            {
                "name": policy.name,
                "kind": policy.kind,
                "median_score": policy.median_score,
                "fate": policy.fate,
                "scores": list(policy.scores.values()),
                "wins": policy.wins,
                "lead": policy.lead._asdict()
                if policy.lead and math.isfinite(policy.lead.low)
                else None,
            }
            for policy in report.policies
        ],
        "invariants": [
            {
                "id": result.id,
                "status": result.status,
                "parts": [
                    {"what": p.what, "status": p.status, "detail": p.detail} for p in result.parts
                ],
            }
            for result in report.invariants
        ],
        "findings": [
            {
                "id": finding.about,
                "what": finding.what,
                "pattern": finding.pattern,
                "reproduce": how_to_reproduce(report, finding),
                "replay": str(finding.file) if finding.file else None,
                "log": [line._asdict() for line in finding.log],
            }
            for finding in report.findings
        ],
        "search": report.search and {**vars(report.search), "note": HINDSIGHT},
        "preview": {str(seed): list(outcomes) for seed, outcomes in report.preview.items()},
        "checklist": report.checklist,
    }
