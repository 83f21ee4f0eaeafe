"""A pytest plugin that chooses which tier of the tests runs."""

import pytest

from playproof.hosts.chromium import SETTING

_NOT_FAST = ("browser", "engine", "whole_checks")


def pytest_addoption(parser):
    group = parser.getgroup("tiers")
    group.addoption(
        "--fast", action="store_true", help="leave out browsers, engines and whole checks"
    )
    group.addoption("--extra-tools", action="store_true", help="the same as -m extra_tools")


def pytest_configure(config):
    if config.getoption("extra_tools"):
        if config.getoption("fast"):
            raise pytest.UsageError("--fast and --extra-tools have no test in common")
        config.option.markexpr = "extra_tools"
    if config.getoption("fast"):
        # A test that lacks its marker then finds no browser, even on a machine that has one.
        environment = pytest.MonkeyPatch()
        environment.setenv(SETTING, "no-browser-in-the-fast-tier")
        config.add_cleanup(environment.undo)


def _is_in_tier(item, config):
    markers = {marker.name for marker in item.iter_markers()}
    if config.getoption("fast") and not markers.isdisjoint(_NOT_FAST):
        return False
    # `-m slow` or `-m browser` must not bring in tests whose tools nobody has installed.
    return "extra_tools" not in markers or "extra_tools" in config.option.markexpr


@pytest.hookimpl(tryfirst=True)  # The markers must be in place before `-m` reads them.
def pytest_collection_modifyitems(config, items):
    for item in items:
        if "chromium" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
    config.hook.pytest_deselected(items=[item for item in items if not _is_in_tier(item, config)])
    items[:] = [item for item in items if _is_in_tier(item, config)]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    is_skipped = report.skipped and not hasattr(report, "wasxfail")
    if is_skipped and item.get_closest_marker("extra_tools"):
        *_, reason = report.longrepr
        report.outcome = "failed"
        report.longrepr = f"A test marked extra_tools may not be skipped. {reason}"
    return report
