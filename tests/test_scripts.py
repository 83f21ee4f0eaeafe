import os
import subprocess
import sys
from pathlib import Path

from playproof.check.screens.chromium import SETTING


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
