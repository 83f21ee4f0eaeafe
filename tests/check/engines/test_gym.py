import pytest

from tests.check.engines.targets import link_to

pytestmark = pytest.mark.engine
TOY = "gym:toy_envs:Toy-v0"


def test_cartpole_passes_for_a_player_with_perfect_reflexes(checked):
    status, report = checked(
        "gym:CartPole-v1", "--no-human-limits", "--generations", 5, "--max-steps", 200
    )
    assert (status, report["warnings"]) == (0, [])
    assert 25 < report["by_name"]["SpamPress(action=1, 1 on 1 off)"]["median_score"] < 50
    assert report["by_name"]["FairPlayer"]["median_score"] > 100


@pytest.mark.parametrize(
    ("space", "buttons"),
    [
        ("Discrete", ["action=-1", "action=1"]),
        ("MultiDiscrete", ["action[0]=2", "action[1]=1", "action[1]=2"]),
        ("MultiBinary", ["action[0]", "action[1]"]),
        ("Box", ["action[0]=2", "action[0]=1.25", *(f"action[1]={n}" for n in (-1, 1, -0.5, 0.5))]),
        ("Dict", ["a=1", *(f"b[0]={n}" for n in (-1, 1, -0.5, 0.5))]),
        ("Nested", ["p1.move=1", "p2.move=1"]),
    ],
)
def test_every_input_is_a_legal_action_of_its_space(space, buttons):
    link = link_to(TOY, space=space)
    assert list(link.hello.buttons) == buttons
    for inputs in range(2 ** len(buttons)):
        link.reset(0)
        assert link.play([inputs]).steps == 1


@pytest.mark.parametrize(("ending", "fate"), [("ends_at=10", "dies"), ("ends_at=99", "survives")])
def test_only_termination_is_death_and_a_time_limit_is_no_endless_score(checked, ending, fate):
    status, report = checked(TOY, "--set", ending, "--generations", 15)
    assert report["by_name"]["HoldOnly(action=1)"]["fate"] == fate
    assert (status, report["verdict"]) == (1, "tied")
    assert "strong: FairPlayer" in report["warnings"][0] and "HoldOnly" in report["warnings"][0]
    assert any("Idle stall" in each for each in report["warnings"]) == (fate == "survives")


def test_negative_scores_rank_by_their_value(checked):
    _, report = checked(TOY, "--set", "wage=-5", "--generations", 1)
    scores = [
        report["by_name"][n]["median_score"] for n in ("NoInput", "HoldOnly(action=1)", "Search")
    ]
    assert scores == [-100, -80, -80]


def test_a_copy_that_plays_differently_is_not_used():
    saves = [link_to(t).hello.saves for t in (TOY, "gym:toy_envs:Forgetful-v0")]
    assert saves == [True, False]


def test_wrappers_keep_the_snapshots_and_lengthen_the_step():
    hello = link_to("gym:toy_envs:Wrapped-v0").hello
    assert (hello.saves, hello.tick_ms) == (True, 80)


@pytest.mark.parametrize("name", ["Sampler", "Masked"])
def test_sampled_and_masked_actions_play_alike_twice_and_from_a_snapshot(name):
    link, replies = link_to(f"gym:toy_envs:{name}-v0"), []
    for _ in range(2):
        link.reset(1)
        replies.append(link.play([1, 2, 0, 2] * 4))
    assert replies[0] == replies[1] and replies[0].steps == 16 and link.hello.saves


def test_images_that_ignore_the_seed_are_noticed(cli):
    status, _, error = cli("check", "gym:toy_envs:Noisy-v0")
    assert status == 2 and "ignores the seed" in error


def test_a_promise_can_read_the_observation_and_the_info(checked, tmp_path):
    promise = '[[promise]]\nid = "{0}"\npromise = "x"\nno_readout = "a test"\n'
    promise += 'invariant = {{ kind = "always", test = "{1}" }}\n'
    tests = {"info": "lives == 3", "seen": "observation < 9", "untold": "mana > 0"}
    (tmp_path / "p.toml").write_text("".join(promise.format(*each) for each in tests.items()))
    _, report = checked(TOY, "--promises", "p.toml", "--jobs", 2, "--set", "fault=chatter")
    assert [each["status"] for each in report["invariants"][:3]] == ["held", "broken", "unverified"]


def test_a_time_limit_beyond_the_step_limit_still_bounds_the_score(checked):
    _, report = checked(TOY, "--max-steps", 3, "--generations", 0)
    assert report["invariants"][0]["status"] == "held"
