"""Makes each promise a test: in a test module, write `test_game = load_plan("game.py")`."""

import re
import sys
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from playproof.check import Plan, Report


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("playproof")
    group.addoption("--playproof-seeds", type=int, metavar="N", help="seeds for each policy")
    group.addoption("--playproof-jobs", type=int, default=1, metavar="N", help="processes to use")
    group.addoption("--playproof-time-limit", type=float, metavar="SECONDS", help="for each plan")
    group.addoption("--playproof-report", metavar="DIR", help="write each plan's reports under DIR")


def pytest_pycollect_makeitem(collector: Any, name: str, obj: object) -> "_Promises | None":
    # Every pytest run loads this plugin, so it imports the checker only if a test module has.
    module = sys.modules.get("playproof.check.promises.plan")
    if module and isinstance(obj, module.Plan) and collector.funcnamefilter(name):
        return _Promises.from_parent(collector, name=name, plan=obj)
    return None


class _Promises(pytest.Collector):
    def __init__(self, *, plan: "Plan", **others: Any) -> None:
        super().__init__(**others)
        self.plan = plan

    def collect(self) -> Iterator["_Promise"]:
        for promise in self.plan.promises:
            yield _Promise.from_parent(self, name=promise.id, is_verdict=False)
        yield _Promise.from_parent(self, name="(verdict)", is_verdict=True)

    @cached_property
    def outcome(self) -> "Report | str":
        """The check runs once for all of a plan's tests; an error fails each of them."""
        from playproof.check.pipeline import check
        from playproof.check.reports.files import SCRATCH, write_replays
        from playproof.core.errors import InputError

        option = self.config.option
        try:
            folder = option.playproof_report
            folder = folder and Path(folder, re.sub(r"\W+", "-", self.nodeid))
            seeds, jobs = option.playproof_seeds, option.playproof_jobs
            report = check(
                self.plan,
                seeds=seeds,
                jobs=jobs,
                time_limit=option.playproof_time_limit,
                report=folder or None,
            )
            if not folder:
                write_replays(report, SCRATCH)
        except InputError as error:
            return str(error)
        return report


class _Promise(pytest.Item):
    def __init__(self, *, is_verdict: bool, **others: Any) -> None:
        super().__init__(**others)
        self.is_verdict = is_verdict

    def runtest(self) -> None:
        from playproof.check.reports.junit import explanation
        from playproof.check.reports.wording import printable

        assert isinstance(self.parent, _Promises)
        report = self.parent.outcome
        if isinstance(report, str):
            pytest.fail(printable(report), pytrace=False)
        if self.is_verdict:
            status, detail = str(report.verdict), report.reason
            about = [report.verdict, *(each.id for each in report.invariants if not each.declared)]
        else:
            result = next(each for each in report.invariants if each.id == self.name)
            status, detail, about = result.status, result.detail, [self.name]
        if status not in ("held", "pass"):
            told = "\n".join(filter(None, (explanation(report, each) for each in about)))
            pytest.fail(f"{status}: {told or printable(detail)}", pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"promise {self.name}"
