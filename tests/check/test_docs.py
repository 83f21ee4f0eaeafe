"""The catalogue's examples and the tutorial's game do what the docs say."""

import re
from dataclasses import replace

import pytest

import playproof.check
from examples import parry
from playproof import check_conformance
from playproof.check import Plan, check, load_plan
from playproof.check.promises.promise import PATTERNS
from tests.check.toys import EXAMPLE, parry_plan, promising, quickly, result
from tests.soak import SOAK

pytestmark = pytest.mark.whole_checks
OWN_TESTS = ("resolve-conflict", "fair-choice")
DOCS = EXAMPLE.parent.parent / "docs"


def code_under(page, heading):
    text = (DOCS / page).read_text(encoding="utf-8").partition(f"\n## {heading}\n")[2]
    return re.search(r"```python\n(.*?)```", text, re.DOTALL)[1]


def example(pattern):
    names = {
        **vars(parry),
        **{name: getattr(playproof.check, name) for name in playproof.check.__all__},
    }
    exec(code_under("patterns.md", pattern), names)
    return names


@pytest.mark.soak
@pytest.mark.parametrize("pattern", [name for name in PATTERNS if name not in OWN_TESTS])
def test_each_pattern_has_a_broken_and_a_mended_example(pattern):
    names = example(pattern)
    broken, mended = (
        parry_plan(names[game], [promising(**names["promise"])]) for game in ("Broken", "Mended")
    )
    assert result(quickly(broken)).status == "broken"
    report = check(mended, jobs=2) if SOAK else quickly(mended)
    if not SOAK and "readout" in names["promise"]:  # Only the long form has a browser.
        assert [part.status for part in result(report).parts] == ["held", "held", "unverified"]
    else:
        assert report.verdict == "pass", report.reason


def test_the_conflict_and_its_resolution():
    names = example("resolve-conflict")
    reports = (quickly(parry_plan(promises=[promising(**names[k])])) for k in ("broken", "mended"))
    assert [(result(each, "promises-agree").status, each.verdict) for each in reports] == [
        ("broken", "broken"),
        ("held", "pass"),
    ]


@pytest.mark.soak
def test_in_the_tutorials_first_game_mashing_wins(tmp_path):
    (tmp_path / "catch.py").write_text(code_under("tutorial.md", "1. Ask the first question"))
    size = {} if SOAK else {"seeds": 6, "generations": 15}
    assert check(load_plan(tmp_path / "catch.py"), jobs=2, **size).verdict == "mono_dominant"


def test_the_turn_based_game_passes_and_ties_if_one_door_always_pays(tmp_path):
    source = code_under("checker.md", "Writing a game")
    for prize, verdict in (("self.rng.randrange(3)", "pass"), ("1", "tied")):
        (tmp_path / "doors.py").write_text(source.replace("self.rng.randrange(3)", prize))
        plan = load_plan(tmp_path / "doors.py")
        check_conformance(plan.game)
        report = quickly(plan, seeds=10, max_steps=40, generations=15)
        assert report.verdict == verdict
    assert "HoldOnly(open, choice 2)" in report.reason


def test_an_untimed_quiz_is_advised_to_draw_its_answers_and_not_warned_of_idling():
    names = {"__name__": __name__}
    exec(
        code_under("checker.md", "Writing a game") + code_under("patterns.md", "fair-choice"), names
    )
    broken, mended = (
        quickly(
            Plan(replace(names["SPEC"], new=names[game])), seeds=10, max_steps=40, generations=15
        )
        for game in ("Broken", "Mended")
    )
    assert (broken.verdict, broken.findings[0].pattern) == ("tied", "fair-choice")
    assert (mended.verdict, mended.warnings) == ("pass", [])
