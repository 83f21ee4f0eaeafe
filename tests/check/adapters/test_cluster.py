"""On a real Dask cluster of local processes."""

import os
import signal

import pytest
from distributed import LocalCluster

from playproof.check import check, load_plan
from tests.check.adapters.targets import EXAMPLES, HOP


@pytest.fixture(scope="module")
def cluster():
    with LocalCluster(
        n_workers=2, threads_per_worker=2, host="127.0.0.1", dashboard_address=None
    ) as made:
        yield made


def test_a_cluster_that_loses_a_worker_gives_the_same_result(cluster):
    killed = []

    def lose_a_worker(stage, done, _):
        if (stage, done) == ("Policies", 3):
            killed.append(cluster.workers[0].pid)
            os.kill(killed[0], signal.SIGKILL)

    address, flags = cluster.scheduler_address, {"max_steps": 900, "seeds": 12}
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
