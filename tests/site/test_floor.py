import subprocess
import sys

import pytest

FAULTS = {
    "a.css": "a:has(b) { top: round(1px, 1px); width: 1cqw; scale: 2; user-select: none }",
    "a.js": "AbortSignal.timeout(1); [].toSorted(); new Translator();",
}
SOUND = {
    "a.css": "a:is(b) { top: min(1px, 1vh) } @supports (top: 1dvh) { a { top: 1dvh } }",
    "a.js": "[].at(-1)?.replaceAll('', ''); new ResizeObserver(fetch);",
}


@pytest.mark.parametrize(
    ("files", "named"),
    [(FAULTS, ":has round() cqw scale user-select timeout toSorted Translator"), (SOUND, "")],
)
def test_the_lint_names_what_an_old_browser_lacks(files, named, tmp_path):
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    command = [sys.executable, "-m", "scripts.floor", *(tmp_path / name for name in files)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert [line.split()[1] for line in done.stdout.splitlines()] == named.split()
    assert done.returncode == bool(named)
