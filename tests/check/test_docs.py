"""The catalogue's examples and the tutorial's game do what the docs say."""

import re

import pytest

import playproof.check
from examples import parry
from playproof import check_conformance
from playproof.check import check, load_plan
from playproof.check.promises.promise import PATTERNS
from tests.check.toys import EXAMPLE, parry_plan, promising, quickly, result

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


@pytest.mark.parametrize("pattern", [name for name in PATTERNS if name != "resolve-conflict"])
def test_each_pattern_has_a_broken_and_a_mended_example(pattern):
    names = example(pattern)
    broken, mended = (
        result(quickly(parry_plan(names[game], [promising(**names["promise"])])))
        for game in ("Broken", "Mended")
    )
    assert broken.status == "broken"
    assert {part.status for part in mended.parts if "on screen" not in part.what} == {"held"}


def test_the_conflict_and_its_resolution():
    names = example("resolve-conflict")
    reports = (quickly(parry_plan(promises=[promising(**names[k])])) for k in ("broken", "mended"))
    assert [result(report, "promises-agree").status for report in reports] == ["broken", "held"]


def test_the_tutorials_first_game_is_tied(tmp_path):
    (tmp_path / "catch.py").write_text(code_under("tutorial.md", "1. Ask the first question"))
    assert check(load_plan(tmp_path / "catch.py"), jobs=2).verdict == "tied"


def test_the_turn_based_game_passes_and_ties_if_one_door_always_pays(tmp_path):
    source = code_under("checker.md", "Writing a game")
    for prize, verdict in (("self.rng.randrange(3)", "pass"), ("1", "tied")):
        (tmp_path / "doors.py").write_text(source.replace("self.rng.randrange(3)", prize))
        plan = load_plan(tmp_path / "doors.py")
        check_conformance(plan.game)
        report = quickly(plan, seeds=10, max_steps=40, generations=15)
        assert report.verdict == verdict
    assert "HoldOnly(open, choice 2)" in report.reason
