"""The skill for coding agents and the CI example run as written."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.check.toys import EXAMPLE
from tests.test_manual import ROOT, fenced, typed

pytestmark = pytest.mark.whole_checks
SKILL = ROOT / "skills/playproof/SKILL.md"
WORKFLOW = yaml.safe_load((ROOT / "examples/ci/playproof.yml").read_text(encoding="utf-8"))
PARRY = EXAMPLE.read_text(encoding="utf-8").partition("PROMISES = [")[0]
PLAN = 'PLAN = Plan(Parry.spec("parry", {"timer": timer}), render=render, %s)\n'
SHORT = "seeds=6, max_steps=400, generations=0"


def test_the_skill_is_named_for_its_folder_and_says_when_to_use_it():
    front = yaml.safe_load(SKILL.read_text(encoding="utf-8").split("---\n")[1])
    assert front["name"] == SKILL.parent.name and 0 < len(front["description"]) <= 1_024


@pytest.mark.browser
def test_the_skill_leads_from_a_broken_promise_to_a_pass(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    diff = fenced(SKILL, "diff")[0].splitlines(keepends=True)
    faulty, mended = ("".join(x[1:] for x in diff if x[0] != other) for other in "+-")
    first, replay, second = (words[1:] for words in typed(SKILL))
    Path("promises.toml").write_text(fenced(SKILL, "toml")[0], encoding="utf-8")

    Path("game.py").write_text(PARRY.replace(mended, faulty) + PLAN % SHORT, encoding="utf-8")
    status, out, _ = cli(*first)
    assert status == 1 and "Mend with per-target-cap" in out
    assert "scored again" in cli(*replay)[1]

    Path("game.py").write_text(PARRY + PLAN % SHORT, encoding="utf-8")
    assert cli(*second)[0] == 0
    assert "Better: the verdict, once-a-meteor" in Path("after/report.md").read_text("utf-8")


@pytest.fixture
def push(tmp_path):
    """Commits a game and runs the workflow's scripts. Gives their success and the summary."""
    repository, programs = tmp_path / "game", tmp_path / "bin"
    for folder in (repository, programs):
        folder.mkdir()
    (programs / "playproof").write_text(f'#!/bin/sh\nexec "{sys.executable}" -m playproof "$@"\n')
    (programs / "playproof").chmod(0o755)

    def git(*words):
        author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
        subprocess.run(["git", *author, *words], cwd=repository, check=True, capture_output=True)

    def run(source, **settings):
        (repository / WORKFLOW["env"]["GAME"]).write_text(source, encoding="utf-8")
        git("add", ".")
        git("commit", "--no-gpg-sign", "-m", "Change the game")
        for used in ("work", "temp"):
            shutil.rmtree(tmp_path / used, ignore_errors=True)
        git("clone", "--depth=2", repository.as_uri(), tmp_path / "work")
        (temp := tmp_path / "temp").mkdir()
        env = {**os.environ, **WORKFLOW["env"], **settings, "RUNNER_TEMP": str(temp)}
        env["PATH"] = f"{programs}{os.pathsep}{env['PATH']}"
        env["GITHUB_STEP_SUMMARY"] = str(temp / "summary")
        has_passed = True
        for step in WORKFLOW["jobs"]["check"]["steps"]:
            is_script = "run" in step and "pip install" not in step["run"]
            if is_script and (has_passed or "if" in step):
                command = ["bash", "-e", "-c", step["run"]]
                has_passed &= not subprocess.run(command, cwd=tmp_path / "work", env=env).returncode
        return has_passed, (temp / "summary").read_text(encoding="utf-8")

    git("init")
    return run


def test_the_workflow_checks_compares_and_keeps_the_report(push, tmp_path):
    has_passed, summary = push(PARRY + PLAN % SHORT)
    assert has_passed and "` pass `" in summary and "Since the earlier check" not in summary

    (tmp_path / "game/my promises.toml").write_text(
        '[[promise]]\nid = "once"\npromise = "Once"\nno_readout = "none"\n'
        'invariant = { kind = "scores_once" }\n'
    )
    has_passed, summary = push("((")
    assert not has_passed and "no verdict" in summary

    settings = {"PROMISES": "my promises.toml"}
    assert push(PARRY + PLAN % SHORT, **settings)[0]
    faulty = PARRY.replace("RING and not meteor.parried\n", "RING\n")
    has_passed, summary = push(faulty + PLAN % SHORT, **settings)
    assert not has_passed and "Worse: the verdict, once" in summary
    kept = tmp_path / "work" / WORKFLOW["jobs"]["check"]["steps"][-1]["with"]["path"]
    assert json.loads((kept / "report.json").read_bytes())["verdict"] == "broken"
