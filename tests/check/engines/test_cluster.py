"""On a real Dask cluster of local processes."""

import os
import signal
import sys
from types import FunctionType

import pytest
from distributed import Client, LocalCluster, versions

from playproof.check import check, load_plan
from tests.check.engines.targets import EXAMPLES, HOP
from tests.check.toys import ticking

pytestmark = pytest.mark.engine
QUICK = ("--seeds", 5, "--generations", 1, "--max-steps", 100)


@pytest.fixture(scope="module")
def cluster():
    with LocalCluster(
        n_workers=2, threads_per_worker=2, host="127.0.0.1", dashboard_address=None
    ) as made:
        yield made


def test_a_cluster_that_loses_a_worker_gives_the_same_result(cluster):
    killed = []

    def lose_a_worker(stage, done, _):
        if (stage, done) == ("Policies", 3) and not killed:
            killed.append(cluster.workers[0].pid)
            os.kill(killed[0], signal.SIGKILL)

    address, flags = cluster.scheduler_address, {"max_steps": 900, "seeds": 8, "generations": 12}
    far = check(load_plan(HOP), scheduler=address, progress=lose_a_worker, **flags)
    assert killed and far.verdict == "pass"
    assert far.to_json() == check(load_plan(HOP), **flags).to_json()


def test_a_python_game_gives_the_same_result_from_the_command_line(cluster, checked):
    flags = (EXAMPLES.parent / "parry.py", "--seeds", 5, "--max-steps", 300, "--no-browser")
    flags += ("--generations", 1)
    assert checked(*flags, "--scheduler", cluster.scheduler_address) == checked(*flags, "--jobs", 1)


def test_a_bad_address_is_named(cli):
    status, _, err = cli("check", HOP, "--scheduler", "nonsense://here")
    assert status == 2 and "no Dask scheduler answers at 'nonsense://here'" in err


def test_a_hanging_game_and_a_dying_one_leave_the_cluster_fit_for_the_next(cluster, cli, checked):
    address = ("--scheduler", cluster.scheduler_address)
    for fault, cause in (("sum(range(10**15))", "hung"), ("os._exit(1)", "ended its process")):
        status, _, err = cli("check", ticking(fault), *address, *QUICK, "--step-timeout", 1)
        assert (status, err.count("\n")) == (2, 1) and cause in err
    assert checked(ticking("self.end()"), *address, *QUICK)[0] == 3


def test_a_game_that_seeds_the_global_generator_plays_as_it_does_locally(cluster, checked):
    pay = "self.award(random.randrange(9), str(self.now_ms)); time.sleep(0)"
    game = ticking(f"{pay}; self.now_ms < 900 or self.end()", start="random.seed(seed)")
    assert checked(game, *QUICK, "--scheduler", cluster.scheduler_address) == checked(game, *QUICK)


def hide_playproof():
    sys.modules["_hidden"], sys.modules["playproof"] = sys.modules.get("playproof"), None


def show_playproof():
    del sys.modules["playproof"]
    if hidden := sys.modules.pop("_hidden"):
        sys.modules["playproof"] = hidden


def test_a_worker_without_playproof_gives_one_message(cluster, cli):
    hide, show = (
        FunctionType(each.__code__, {"sys": sys}) for each in (hide_playproof, show_playproof)
    )
    with Client(cluster, set_as_default=False) as client:
        client.run(hide)
        try:
            status, _, err = cli("check", HOP, "--scheduler", cluster.scheduler_address)
        finally:
            client.run(show)
    assert (status, err.count("\n")) == (2, 1) and "every worker needs Playproof" in err


def older(*arguments, real=versions.get_versions, **keywords):
    found = real(*arguments, **keywords)
    return {**found, "packages": {**found["packages"], "distributed": "2020.1.1"}}


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("distributed.versions.get_versions", older, "and this machine has 2020.1.1"),
        ("importlib.metadata.version", lambda _: "0.0.1", "every worker needs Playproof 0.0.1+"),
    ],
)
def test_a_cluster_of_another_version_gives_one_message(
    cluster, cli, monkeypatch, name, value, cause
):
    monkeypatch.setattr(name, value)
    status, _, err = cli("check", HOP, "--scheduler", cluster.scheduler_address)
    assert (status, err.count("\n")) == (2, 1) and cause in err


def test_a_reliance_on_hash_is_caught_as_it_is_locally(cluster, cli):
    game = ticking("self.award(hash('a') % 10**9, 'a'); self.end()")
    status, _, err = cli("check", game, *QUICK, "--scheduler", cluster.scheduler_address)
    assert status == 2 and "two processes differ" in err


def test_the_cluster_plays_the_files_as_they_are_now(cluster, checked, tmp_path):
    game = ticking("self.award(wage.WAGE, 'a'); self.end()", top="import wage")
    for wage in (1, 2):
        (tmp_path / "wage.py").write_text(f"WAGE = {wage}")
        _, report = checked(game, *QUICK, "--scheduler", cluster.scheduler_address)
        assert report["by_name"]["NoInput"]["median_score"] == wage
