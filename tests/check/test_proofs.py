"""The checker catches every planted fault, and stays quiet on the clean games.

Each fault's test first checks the clean game at the same size, and faults of one size share that
control. By default this is a sample. `scripts/soak` sets PLAYPROOF_SOAK, for more seed sets at full
size.
"""

from functools import cache

import pytest

from playproof.check import check, load_plan
from playproof.games.match3.rules.game import Match3
from tests.check.match3_defects import DEFECTS, NeverGlows, OrdersOnlyMatchableWords, plan_with
from tests.check.parry_faults import FAULTS
from tests.check.toys import EXAMPLE, broken, parry_plan
from tests.soak import SOAK

pytestmark = [pytest.mark.soak, pytest.mark.whole_checks]

ON_SCREEN = "invisible rule"
CLEAN_SETS = range(0, 60, 20) if SOAK else [0]
FAULTY_SETS = [20] if SOAK else [0]


@cache
def control(game, **settings):
    return check(plan_with(Match3) if game == "match3" else parry_plan(), **settings)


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
    settings = {"first_seed": first_seed, "browser": fault == ON_SCREEN, **size}
    clean = control("parry", **settings)
    assert (broken(clean), clean.findings) == (set(), [])
    report = check(plan(), **settings)
    assert report.verdict == "broken"
    assert (invariant, pattern) in {(each.about, each.pattern) for each in report.findings}


@pytest.mark.slow
@pytest.mark.parametrize("first_seed", FAULTY_SETS)
@pytest.mark.parametrize("defect", DEFECTS, ids=lambda defect: defect.__name__)
def test_each_match3_defect_is_caught(defect, first_seed):
    # That something never happens is only called broken after a search for it.
    generations = 15 if defect in (NeverGlows, OrdersOnlyMatchableWords) else 0
    size = {} if SOAK else {"seeds": 2, "max_steps": 200, "generations": generations}
    settings = {"first_seed": first_seed, "browser": False, **size}
    assert broken(control("match3", **settings)) == set()
    assert DEFECTS[defect] in broken(check(plan_with(defect), **settings))
