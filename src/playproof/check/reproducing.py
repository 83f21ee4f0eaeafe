"""Replay files of findings, and the commands that show a finding again."""

import os
import shlex
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from playproof.catalog import GAMES
from playproof.check.plan import Origin, Plan
from playproof.check.results import Finding, Report
from playproof.check.runner import Runner
from playproof.check.steps import Run
from playproof.check.targets import load_plan
from playproof.core.codec import require
from playproof.core.errors import InputError, quote
from playproof.core.replay import Replay


def _relative(name: str, folder: Path) -> str:
    if name not in GAMES:
        with suppress(ValueError):  # On Windows, another drive has no relative path.
            return Path(os.path.relpath(name, folder.resolve())).as_posix()
    return name


def check_command(origin: Origin | None, flags: Mapping[str, int]) -> str:
    if origin is None:
        return ""
    words = ["playproof", "check", _relative(origin.target, Path())]
    words += ["--promises", _relative(origin.promises, Path())] if origin.promises else []
    return shlex.join(words + [f"--{flag}={value}" for flag, value in flags.items()])


def how_to_reproduce(report: Report, finding: Finding) -> str:
    if finding.file:
        command = shlex.join(["playproof", "replay", str(finding.file)])
        return command if report.origin else f"{command} --game FILE.py"
    return report.command or "run the same check again"


def replay_text(report: Report, finding: Finding, folder: Path) -> str:
    """The replay as a file in `folder`. It names its game's file relative to there."""
    assert finding.replay
    source = report.origin._asdict() if report.origin else {}
    paths = {key: _relative(name, folder) for key, name in source.items() if name}
    return finding.replay.dumps(
        check={**paths, "promise": finding.about, "policy": finding.policy, "found": finding.what}
    )


def plan_for(
    note: Mapping[str, object], folder: Path, game: Path | None, promises: Path | None
) -> Plan:
    """The plan that a replay's `check` note names, unless told where its files are now."""

    def locate(key: str, flag: str) -> str | Path:
        name: str = require(note, key, str)
        if name in GAMES:
            return name
        if not os.path.isfile(folder / name):  # noqa: PTH113 - Path.is_file raises on odd names.
            raise InputError(f"it was made from {quote(name)}, which is not there; use {flag}")
        return folder / name

    more = promises or (locate("promises", "--promises FILE") if "promises" in note else None)
    plan = load_plan(game or locate("target", "--game FILE.py"), more)
    if plan.game is None:
        raise InputError("the file that it names has no game")
    return plan


class Reproduction(NamedTuple):
    run: Run
    breaches: list[str]


def reproduce(plan: Plan, replay: Replay, policy: str) -> Reproduction:
    runner = Runner(plan)
    run = runner.replay(policy, replay.seed, replay.options, replay.actions)
    found = (
        (key, runner.first_breach(key, run))
        for key, rule in runner.rules.items()
        if runner.names(rule.policies, policy)
    )
    told = [
        f"{key.promise}, at step {each.step.number}: {each.what}" for key, each in found if each
    ]
    return Reproduction(run, told)
