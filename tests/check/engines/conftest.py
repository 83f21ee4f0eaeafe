import json
import os
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    """Each test has a folder of its own, and the toy environments can be imported."""
    monkeypatch.chdir(tmp_path)
    games = str(Path(__file__).parent / "games")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([games, os.environ.get("PYTHONPATH", "")]))


@pytest.fixture
def checked(cli):
    """The exit status and the JSON of a check, with its policies by name."""

    def run(*arguments):
        status, out, err = cli("check", *arguments, "--json")
        assert out, err
        report = json.loads(out)
        report["by_name"] = {each["name"]: each for each in report.get("policies", ())}
        return status, report

    return run
