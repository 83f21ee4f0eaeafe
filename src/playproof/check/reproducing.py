"""Replay files of findings, and the commands that show a finding again."""

import json
import os
import shlex
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from playproof.catalog import GAMES
from playproof.check.adapters.plans import split_target
from playproof.check.plan import Origin, Plan
from playproof.check.results import Finding, Report
from playproof.check.runner import Runner
from playproof.check.steps import Run
from playproof.check.targets import load_plan
from playproof.core.codec import require
from playproof.core.errors import InputError, quote
from playproof.core.replay import Replay


def _relative(name: str, folder: Path) -> str:
    kind, path = split_target(name)
    if name not in GAMES and kind in (None, "crisp"):
        with suppress(ValueError):  # On Windows, another drive has no relative path.
            return (
                name.removesuffix(path) + Path(os.path.relpath(path, folder.resolve())).as_posix()
            )
    return name


def check_command(origin: Origin | None, flags: Mapping[str, int]) -> str:
    if origin is None:
        return ""
    words = ["playproof", "check", _relative(origin.target, Path())]
    words += ["--promises", _relative(origin.promises, Path())] if origin.promises else []
    words += [f"--set={key}={json.dumps(value)}" for key, value in origin.options.items()]
    return shlex.join(words + [f"--{flag}={value}" for flag, value in flags.items()])


def how_to_reproduce(report: Report, finding: Finding) -> str:
    if finding.file:
        command = shlex.join(["playproof", "replay", str(finding.file)])
        if report.origin and split_target(report.origin.target)[0] == "cmd":
            return f"{command} --game {shlex.quote(report.origin.target)}"
        return command if report.origin else f"{command} --game FILE.py"
    return report.command or "run the same check again"


def replay_text(report: Report, finding: Finding, folder: Path) -> str:
    """The replay as a file in `folder`. It names its game's file relative to there."""
    assert finding.replay
    source = (
        {"target": origin.target, "promises": origin.promises} if (origin := report.origin) else {}
    )
    paths = {key: _relative(name, folder) for key, name in source.items() if name}
    return finding.replay.dumps(
        check={**paths, "promise": finding.about, "policy": finding.policy, "found": finding.what}
    )


def plan_for(
    note: Mapping[str, object],
    options: Mapping[str, object],
    folder: Path,
    game: str | None,
    promises: Path | None,
) -> Plan:
    """The plan that a replay's `check` note names, unless told where its files are now."""

    def locate(key: str, flag: str) -> str:
        name: str = require(note, key, str)
        kind, path = split_target(name) if key == "target" else (None, name)
        if kind == "cmd":
            raise InputError(
                f"it was made with the command {quote(path)}, and a file may not start one; "
                "if you trust it, give it as --game cmd:COMMAND"
            )
        if name in GAMES or kind == "gym":
            return name
        if not os.path.isfile(folder / path):  # noqa: PTH113 - Path.is_file raises on odd names.
            raise InputError(f"it was made from {quote(path)}, which is not there; use {flag}")
        return name.removesuffix(path) + str(folder / path)

    more = promises or (locate("promises", "--promises FILE") if "promises" in note else None)
    target = game or locate("target", "--game FILE")
    plan = load_plan(target, more, options if split_target(target)[0] else None)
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
