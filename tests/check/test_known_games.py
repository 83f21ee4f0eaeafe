"""A quick part of the benchmark of games whose verdicts are known by construction."""

import pytest

from benchmarks.verdicts import CASES, checked

QUICK = ("archery", "sums", "parcels", "woodpecker")


@pytest.mark.slow
@pytest.mark.parametrize(
    "case", [each for each in CASES if each.name.startswith(QUICK)], ids=lambda case: case.name
)
def test_a_game_gets_its_known_verdict(case):
    report = checked(case, first_seed=0)
    assert report.verdict in case.right_verdicts, report.reason
