"""The report that a check gives its caller, and its form for scripts."""

import math
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from playproof.check.judge.result import HINDSIGHT, PolicyResult, Result
from playproof.check.reports.reproducing import how_to_reproduce


def _policy(policy: PolicyResult) -> dict[str, object]:
    plain = {key: getattr(policy, key) for key in ("name", "kind", "median_score", "fate")}
    lead = policy.lead._asdict() if policy.lead and math.isfinite(policy.lead.low) else None
    return {**plain, "scores": list(policy.scores.values()), "wins": policy.wins, "lead": lead}


@dataclass
class Report(Result):
    """`verdict`, `warnings`, `exit_status`, `to_json()` and `write()` are public."""

    def to_json(self) -> dict[str, object]:
        """What `--json` prints."""
        invariants = [
            {
                "id": each.id,
                "status": each.status,
                "parts": [
                    {"what": p.what, "status": p.status, "detail": p.detail} for p in each.parts
                ],
            }
            for each in self.invariants
        ]
        findings = [
            {
                "id": each.about,
                "what": each.what,
                "pattern": each.pattern,
                "reproduce": how_to_reproduce(self, each),
                "replay": str(each.file) if each.file else None,
                "log": [line._asdict() for line in each.log],
            }
            for each in self.findings
        ]
        return {
            "game": self.game,
            "verdict": self.verdict,
            "reason": self.reason,
            "interrupted": self.is_interrupted,
            "warnings": self.warnings,
            "better_play": self.better_play,
            "seeds": list(self.seeds),
            "max_steps": self.max_steps,
            "policies": list(map(_policy, self.policies)),
            "invariants": invariants,
            "findings": findings,
            "search": self.search and {**self.search, "note": HINDSIGHT},
            "preview": {str(seed): list(draws) for seed, draws in self.preview.items()},
            "checklist": self.checklist,
        }

    def write(self, folder: str | PathLike[str]) -> None:
        """Write the HTML, JUnit and Markdown reports, and the replays, into `folder`."""
        from playproof.check.reports.files import write_reports  # Workers never need this.

        write_reports(self, Path(folder))


class Interrupted(KeyboardInterrupt):
    def __init__(self, report: Report) -> None:
        super().__init__()
        self.report = report
