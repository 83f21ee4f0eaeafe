"""The checker catches every planted fault, and stays quiet on the clean games.

By default this is a sample. `scripts/soak` sets PLAYPROOF_SOAK, for 20 seed sets at full size.
"""

import pytest

from playproof.check import check, load_plan
from tests.check.match3_defects import DEFECTS, NeverGlows, OrdersOnlyMatchableWords, plan_with
from tests.check.parry_faults import FAULTS
from tests.check.toys import EXAMPLE, broken
from tests.soak import SOAK

pytestmark = pytest.mark.soak

ON_SCREEN = "invisible rule"
CLEAN_SETS = range(0, 400, 20) if SOAK else [0]
FAULTY_SETS = range(0, 60, 20) if SOAK else [0]


@pytest.mark.parametrize("first_seed", CLEAN_SETS)
@pytest.mark.parametrize(
    "target", [pytest.param("match3", marks=pytest.mark.slow), EXAMPLE], ids=["match3", "parry"]
)
@pytest.mark.browser
def test_a_clean_game_passes_with_no_warning(target, first_seed):
    report = check(load_plan(target), first_seed=first_seed, jobs=2)
    assert (report.verdict, report.warnings, report.findings) == ("pass", [], []), report.reason
    shots = [shot for each in report.invariants for part in each.parts for shot in part.screenshots]
    assert len(report.invariants) >= 8 and len(shots) >= 6


@pytest.mark.parametrize("first_seed", FAULTY_SETS)
@pytest.mark.parametrize(
    "fault",
    [pytest.param(f, marks=[pytest.mark.browser] if f == ON_SCREEN else []) for f in FAULTS],
)
def test_each_failure_mode_is_caught_with_the_pattern_that_mends_it(fault, first_seed):
    plan, invariant, pattern = FAULTS[fault]
    size = {} if SOAK else {"seeds": 8, "max_steps": 600, "generations": 0}
    report = check(plan(), first_seed=first_seed, browser=fault == ON_SCREEN, **size)
    assert report.verdict == "broken"
    assert (invariant, pattern) in {(each.about, each.pattern) for each in report.findings}


@pytest.mark.parametrize("first_seed", FAULTY_SETS)
@pytest.mark.parametrize("defect", DEFECTS, ids=lambda defect: defect.__name__)
def test_each_match3_defect_is_caught(defect, first_seed):
    # That something never happens is only called broken after a search for it.
    generations = 15 if defect in (NeverGlows, OrdersOnlyMatchableWords) else 0
    size = {} if SOAK else {"seeds": 2, "max_steps": 200, "generations": generations}
    report = check(plan_with(defect), first_seed=first_seed, browser=False, **size)
    assert DEFECTS[defect] in broken(report)
