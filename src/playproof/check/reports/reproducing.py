"""The replay files of findings, and the commands that show a finding again."""

import json
import os
import shlex
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import mslex

from playproof.check.judge.result import Finding, Result
from playproof.check.promises.plan import Origin


def _command(*words: str) -> str:
    return str((mslex if sys.platform == "win32" else shlex).join(["playproof", *words]))


def _relative(file: str, folder: Path) -> str:
    with suppress(ValueError):  # On Windows, another drive has no relative path.
        return os.path.relpath(file, folder.resolve()).replace(os.sep, "/")
    return file


def _sources(origin: Origin, folder: Path) -> dict[str, str]:
    """The target and any promises file, as seen from `folder`."""
    target, file = origin.target, origin.file
    sources = {"target": target.removesuffix(file) + _relative(file, folder) if file else target}
    return sources | ({"promises": _relative(origin.promises, folder)} if origin.promises else {})


def check_command(origin: Origin, flags: Mapping[str, object]) -> str:
    target, *promises = _sources(origin, Path()).values()
    words = ["--promises", *promises] if promises else []
    words += [f"--set={key}={json.dumps(value)}" for key, value in origin.options.items()]
    return _command("check", target, *words, *(f"--{flag}={v}" for flag, v in flags.items()))


def how_to_reproduce(result: Result, finding: Finding) -> str:
    if not finding.file:
        return result.command or "run the same check again"
    if not result.origin:
        return _command("replay", str(finding.file), "--game", "FILE.py")
    game = ["--game", result.origin.target] if result.origin.is_command else []
    return _command("replay", str(finding.file), *game)


def replay_text(result: Result, finding: Finding, folder: Path) -> str:
    """The replay as a file in `folder`. It names its game's file relative to there."""
    assert finding.recording
    note = _sources(result.origin, folder) if result.origin else {}
    note |= {"promise": finding.about, "policy": finding.recording.policy, "found": finding.what}
    data = json.loads(finding.recording.replay)
    actions = data.pop("actions")
    return json.dumps({**data, "check": note, "actions": actions}, separators=(",", ":")) + "\n"
