"""Promises in Python and in TOML, and what is said of a wrong one."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playproof import InputError
from playproof.check import NoReadout, Plan, Promise, load_plan, scores_once
from playproof.check.promises.from_toml import parse_promises, read_promises
from playproof.check.promises.selectors import condition_of
from tests.check.toys import EXAMPLE, TOML, promising, quickly, result

SAMPLE = """
[[promise]]
id = "first"
promise = "一颗流星只得一次分"
invariant = { kind = "scores_once" }
no_readout = "nothing to decide"

[[promise]]
id = "second"
promise = "Mashing loses"
invariant = { kind = "cooldown", ms = 300 }
readout = { value = "energy", selector = "#energy" }
pattern = "cooldown"
precheck = { SpamPress = "dies" }
validation = ["SpamPress"]
"""


def test_a_promise_needs_an_invariant_and_a_readout_or_a_reason():
    with pytest.raises(InputError, match="promise 'p': it needs an invariant"):
        Promise("p", "So", readout=NoReadout("why"))
    with pytest.raises(InputError, match="promise 'p': it needs an invariant"):
        Promise("p", "So", invariant=[scores_once(), scores_once], readout=NoReadout("why"))
    with pytest.raises(InputError, match="promise 'p': it needs a readout, or the reason"):
        Promise("p", "So", invariant=scores_once())
    with pytest.raises(InputError, match="needs a reason"):
        NoReadout(" ")
    with pytest.raises(InputError, match="id 'it' is taken"):
        Plan(None, [promising(scores_once())] * 2)


def test_toml_fills_the_six_fields():
    assert parse_promises(SAMPLE).promises[1].template() == {
        "Design promise": "Mashing loses",
        "Implementation invariant": "no press within 300 ms of the last",
        "Pattern": "cooldown",
        "Readout": "energy, always shown at #energy",
        "Precheck": "SpamPress dies",
        "Validation": "SpamPress",
    }


def test_a_promises_file_adds_to_the_games_own():
    report = quickly(load_plan(EXAMPLE, TOML))
    assert (
        result(report, "once-a-meteor").status == result(report, "no-free-lunch").status == "held"
    )


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('id = "second"', "id = second", "line 9"),
        ('"cooldown", ms', '"colddown", ms', "line 11: unknown invariant kind 'colddown'"),
        ("ms = 300", "frames = 12", "line 11: unknown key of cooldown 'frames'"),
        (", ms = 300", "", "line 11: cooldown needs 'ms'"),
        ("ms = 300", 'ms = "300"', "line 11: ms must be a number above 0"),
        ('invariant = { kind = "cooldown", ms = 300 }', "", "line 8: .*needs an invariant"),
        ('no_readout = "nothing to decide"', "", "line 2: .*needs a readout"),
        ('value = "energy"', 'value = "energy()"', "line 12: 'energy\\(\\)' is not a field"),
        ('pattern = "cooldown"', 'patern = "cooldown"', "line 13: unknown key 'patern'"),
        ('pattern = "cooldown"', 'pattern = "magic"', "line 13: unknown pattern 'magic'"),
        ('= "dies"', '= "loses"', "line 14: unknown fate 'loses'"),
        ('id = "second"', 'id = "first"', "line 9: .*'first' is taken"),
        ("[[promise]]", "[[promises]]", "line 2: 'promises' stands outside"),
    ],
)
def test_a_malformed_file_names_the_line_and_the_cause(old, new, cause):
    with pytest.raises(InputError, match=cause):
        parse_promises(SAMPLE.replace(old, new))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, encoding):
    (tmp_path / "p.toml").write_bytes(SAMPLE.replace("\n", "\r\n").encode(encoding))
    assert read_promises(tmp_path / "p.toml").promises[0].promise == "一颗流星只得一次分"


def test_a_file_in_another_encoding_names_the_line(tmp_path):
    (tmp_path / "p.toml").write_bytes(SAMPLE.encode("gbk"))
    with pytest.raises(InputError, match="line 4 is not UTF-8"):
        read_promises(tmp_path / "p.toml")


@given(
    st.sampled_from(
        [
            '"second"',
            '"Mashing loses"',
            '"cooldown"',
            "300",
            '"energy"',
            '"#energy"',
            '"dies"',
            '["SpamPress"]',
        ]
    ),
    st.sampled_from(
        ["1", "-1", "1.5", "nan", "true", '""', "[]", "[1]", "{}", "{a=1}", "[{}]", "1979-05-27"]
    ),
)
def test_any_wrong_value_is_refused_or_makes_a_usable_promise(old, new):
    with suppress(InputError):
        promises = parse_promises(SAMPLE.replace(old, new)).promises
        assert all(isinstance(words, str) for words in promises[1].template().values())


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("safe", True),
        ("not safe", False),
        ("hud.heat >= -2.5", True),
        ("not hud.heat < 3", True),
        ('mode == "dash"', True),
        ("hud.heat != limit", False),
        ("mode != 'dash'", False),
        ("safe == True", True),
    ],
)
def test_conditions_read_fields_of_the_view(condition, holds):
    assert (
        condition_of(condition)({"safe": True, "hud": {"heat": 3}, "mode": "dash", "limit": 3})
        is holds
    )
