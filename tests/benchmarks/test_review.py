import pytest

from benchmarks.learners import MODELS
from benchmarks.review import DAYS, Load, simulate


@pytest.mark.parametrize("model", MODELS.values(), ids=MODELS)
@pytest.mark.parametrize("load", [Load(3, 2), Load(1, 8)], ids=["backlog", "time to spare"])
def test_both_arms_get_the_same_practice_on_every_day(model, load):
    scheduled, random = (simulate(model, load, 0, is_scheduled=arm).asked for arm in (True, False))
    expected = [min(load.reviews, day * load.new) + load.new for day in range(DAYS)]
    for arm in (scheduled, random):
        assert [len(day) for day in arm] == [len(set(day)) for day in arm] == expected
    assert [day[-load.new :] for day in scheduled] == [day[-load.new :] for day in random]
    assert scheduled != random


@pytest.mark.parametrize("model", MODELS.values(), ids=MODELS)
def test_without_reviews_the_arms_are_one_learner_who_forgets(model):
    scheduled, random = (simulate(model, Load(2, 0), 0, is_scheduled=arm) for arm in (True, False))
    assert scheduled == random
    assert 0 < scheduled.after_pause < scheduled.at_end < 1
