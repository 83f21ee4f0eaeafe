"""The replay files of findings, and the commands that show a finding again."""

import json
from collections.abc import Mapping
from pathlib import Path

from playproof.check.judge.result import Finding, Result
from playproof.check.play.shell import joined, shown_command, shown_path
from playproof.check.promises.plan import Origin
from playproof.check.reports.own_replays import origin_of_own


def _sources(origin: Origin, folder: Path = Path()) -> dict[str, str]:
    """The target and any promises file, as seen from `folder`."""
    target, file = origin.target, origin.file
    if origin.is_command:
        prefix, colon, command = target.partition(":")
        target = prefix + colon + shown_command(command)
    sources = {"target": target.removesuffix(file) + shown_path(file, folder) if file else target}
    return sources | ({"promises": shown_path(origin.promises, folder)} if origin.promises else {})


def shown_target(origin: Origin) -> str:
    return _sources(origin)["target"]


def _target_and_promises(origin: Origin) -> list[str]:
    target, *promises = _sources(origin).values()
    return [target, "--promises", *promises] if promises else [target]


def check_command(origin: Origin, flags: Mapping[str, object]) -> str:
    words = [f"--set={key}={json.dumps(value)}" for key, value in origin.options.items()]
    words += [f"--{flag}={value}" for flag, value in flags.items()]
    return joined(["playproof", "check", *_target_and_promises(origin), *words])


def how_to_reproduce(result: Result, finding: Finding) -> str:
    if not finding.file:
        return result.command or "run the same check again"
    game = ["--game", *(_target_and_promises(result.origin) if result.origin else ["FILE.py"])]
    words = [] if origin_of_own(finding.file) else game
    return joined(["playproof", "replay", shown_path(finding.file), *words])


def replay_text(result: Result, finding: Finding, folder: Path) -> str:
    """The replay as a file in `folder`. Its note tells a reader where it came from."""
    assert finding.recording
    # The way from a folder elsewhere would lead through the names of the working folder's parents.
    start = folder if folder.resolve().is_relative_to(Path.cwd().resolve()) else Path()
    note = _sources(result.origin, start) if result.origin else {}
    note |= {"promise": finding.about, "policy": finding.recording.policy, "found": finding.what}
    data = json.loads(finding.recording.replay)
    actions = data.pop("actions")
    return json.dumps({**data, "check": note, "actions": actions}, separators=(",", ":")) + "\n"
