import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SUITE = """
import pytest

@pytest.fixture
def chromium(): ...

def test_plain(): ...

def test_page(chromium): ...

@pytest.mark.engine
def test_engine(): ...

@pytest.mark.slow
def test_sweep(): ...

@pytest.mark.extra_tools
def test_tool(): ...

@pytest.mark.slow
@pytest.mark.extra_tools
def test_tool_sweep(): ...
"""


@pytest.fixture
def run(pytester):
    """Runs a small suite with this project's settings."""

    def run(source, *options):
        suite = pytester.makepyfile(test_suite=source)
        settings = ("-c", ROOT / "pyproject.toml", "--rootdir", pytester.path)
        return pytester.runpytest_inprocess(suite, *settings, "-v", *options)

    return run


@pytest.mark.parametrize(
    ("options", "chosen"),
    [
        ("", ["plain", "page", "engine"]),
        ("--fast", ["plain"]),
        ("-m browser", ["page"]),
        ("-m slow", ["sweep"]),
        ("-m extra_tools", ["tool", "tool_sweep"]),
        ("--extra-tools", ["tool", "tool_sweep"]),
    ],
)
def test_each_tier_runs_its_own_tests(run, options, chosen):
    assert re.findall(r"::test_(\w+) PASSED", run(SUITE, *options.split()).stdout.str()) == chosen


def test_a_skip_for_want_of_an_extra_tool_fails_the_run(run):
    source = SUITE.replace("def test_tool(): ...", "def test_tool(): pytest.skip('no Godot')")
    result = run(source, "--extra-tools")
    result.assert_outcomes(passed=1, failed=1)
    assert "may not be skipped. Skipped: no Godot" in result.stdout.str()
