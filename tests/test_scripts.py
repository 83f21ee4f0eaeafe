import os
import subprocess
import sys
from pathlib import Path

import pytest

from playproof.hosts.chromium import SETTING
from scripts import prepare


@pytest.mark.browser
def test_a_chromium_that_will_not_start_fails_the_run_with_a_clear_message(tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "scripts.chromium"],
        cwd=Path(__file__).parent.parent,
        env={**os.environ, SETTING: str(tmp_path / "no-browser")},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 2
    assert "need a Chromium" in done.stderr and "no-browser did not start" in done.stderr
    assert "Traceback" not in done.stderr


def test_missing_extra_tools_fail_the_run_with_a_clear_message(tmp_path):
    """With nothing on the path there is no Godot, and no apt-get to install one."""
    done = subprocess.run(
        [sys.executable, "-m", "scripts.extra_tools"],
        cwd=Path(__file__).parent.parent,
        env={
            **os.environ,
            "PATH": str(tmp_path),
            "PLAYPROOF_FIREFOX": str(tmp_path / "no-browser"),
        },
        capture_output=True,
        text=True,
    )
    assert done.returncode == 2
    assert "need a Firefox" in done.stderr and "no-browser, which is not a program" in done.stderr
    assert "need a Godot" in done.stderr and "package is godot3-server" in done.stderr


def test_the_soak_finds_every_file_with_a_long_form():
    sources = {path: path.read_text("utf-8") for path in Path(__file__).parent.rglob("test_*.py")}
    unmarked = [p for p, text in sources.items() if "SOAK" in text and "mark.soak" not in text]
    assert unmarked == []


def test_a_plain_install_over_the_editable_one_is_undone(tmp_path, monkeypatch):
    commands = []
    monkeypatch.setattr(prepare, "VENV", tmp_path)
    monkeypatch.setattr(prepare, "_run", lambda *command: commands.append(command))

    def installs():
        commands.clear()
        prepare.main()
        return any("--editable" in command for command in commands)

    assert [installs(), installs()] == [True, False]
    copy = tmp_path / "lib/python3.11/site-packages/playproof"
    copy.mkdir(parents=True)
    (copy / "__init__.py").touch()
    assert installs()
