"""A check runs the files as they are now, and drops none of their promises."""

import json
from pathlib import Path

import pytest

from playproof import InputError
from playproof.check import load_plan
from tests.check.toys import quickly, ticking

TOP = """
from playproof.check import NoReadout, Plan, Promise, always
def promise(name):
    return Promise(name, "So", invariant=always(lambda step: True), readout=NoReadout("a test"))
"""


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def ending_with(lines):
    path = Path(ticking("self.end()", top=TOP))
    path.write_text(f"{path.read_text()}{lines}\n")
    return path


@pytest.mark.parametrize(
    "lines",
    [
        "promises = [promise('a'), promise('b')]",
        "PROMISES = [promise('a')]; MORE = {'late': (promise('b'),)}",
        "PROMISES = [promise('b')]; PROMISES = [promise('a')]",
        "PROMISES = [promise('a')]; promise('b')",
        "class Design: rules = [promise('a'), promise('b')]",
    ],
)
def test_without_a_plan_every_promise_in_the_file_is_checked(lines):
    assert [each.id for each in load_plan(ending_with(lines)).promises] == ["a", "b"]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("PLAN = Plan(SPEC); PROMISES = [promise('a')]", r"leaves out 'a' \(in PROMISES\)"),
        ("PLAN = Plan(SPEC, [promise('a')]); HARD = Plan(SPEC, [promise('b')])", "'b' .in HARD"),
        ("PLAN = Plan(SPEC, [promise('a'), promise('b')][:1])", "leaves out 'b'"),
        ("PLAN = Plan(SPEC, [promise('a')]),", "PLAN must be a Plan"),
        ("PROMISES = map(promise, 'ab')", "PROMISES must be a list"),
    ],
)
def test_a_promise_that_would_be_left_out_is_named(lines, cause):
    with pytest.raises(InputError, match=cause):
        load_plan(ending_with(lines))


def test_an_imported_modules_own_promises_count_only_if_the_file_takes_them():
    Path("shared_rules.py").write_text(f"{TOP}\nONE, OTHER = promise('a'), promise('b')")
    plan = load_plan(ending_with("import shared_rules; mine = [shared_rules.OTHER]"))
    assert [each.id for each in plan.promises] == ["b"]


def paying(folder, wage):
    Path(folder).mkdir(exist_ok=True)
    Path(folder, "wages.py").write_text(f"WAGE = {wage}")
    game = Path(ticking("self.award(wages.WAGE, 'a'); self.end()", top="import wages"))
    return game.replace(Path(folder, "game.py"))


def test_two_games_do_not_share_a_module_of_the_same_name(cli):
    games = paying("one", 1), paying("two", 2)
    out = cli("check", *games, "--seeds=1", "--generations=0", "--jobs=1", "--json")[1]
    assert [r["policies"][0]["median_score"] for r in json.loads(out)["results"]] == [1, 2]


def test_each_load_sees_the_modules_as_they_are_now():
    for folder, wage in (("one", 1), ("two", 2), ("two", 3), ("one", 1)):
        game = load_plan(paying(folder, wage)).game.new(0, {})
        game.tick()
        assert game.score == wage


def test_a_plan_whose_promises_have_since_changed_is_refused():
    plan = load_plan(ending_with("PROMISES = [promise('a')]"))
    ending_with("PROMISES = [promise('a'), promise('b')]")
    with pytest.raises(InputError, match="changed since it was loaded"):
        quickly(plan)


def test_a_file_of_promises_that_imports_the_game_gets_its_very_classes():
    top = "from playproof import Event\nclass Cheated(Event): pass"
    game = ticking("self.emit(Cheated()); self.end()", top=top)
    Path("more.py").write_text(
        TOP.replace("True", "not step.of(Cheated)") + "from game import Cheated\nit = promise('a')"
    )
    assert quickly(load_plan(game, "more.py"), seeds=1).verdict == "broken"


def test_a_second_file_of_promises_is_refused_and_not_dropped(cli):
    status, _, err = cli("check", "match3", "--promises", "a.toml", "--promises", "b.toml")
    assert status == 2 and "takes one file" in err
