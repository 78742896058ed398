"""A ranking on a Dask cluster that starts empty, or loses a worker or its scheduler."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import wordgames as wg
from wordgames.cli import main

dask = pytest.importorskip("dask")
distributed = pytest.importorskip("distributed")

WORDS = ["bat", "bit", "cat", "cot", "cut", "dog", "hat", "hot"]
GAME = wg.Wordle(WORDS)


def cluster_of(workers, folder, **options):
    return distributed.LocalCluster(
        n_workers=workers,
        protocol="tcp://",
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        local_directory=folder,
        **options,
    )


@pytest.fixture(scope="module")
def expected():
    with ThreadPoolExecutor(1) as executor:
        return wg.rank_openers(GAME, executor=executor)


def test_an_empty_cluster_is_waited_for_and_then_used_in_full(expected, tmp_path, capsys):
    with (
        cluster_of(0, tmp_path, processes=False, threads_per_worker=3) as cluster,
        distributed.Client(cluster) as client,
    ):
        executor = client.get_executor(pure=False)
        submit = executor.submit
        reported = []
        running = []

        def counting_submit(*arguments):
            running.append(len(running) + 1 - len(reported))
            job = submit(*arguments)
            if len(running) == 1:
                cluster.scale(1)
            return job

        executor.submit = counting_submit
        table = wg.rank_openers(
            GAME, executor=executor, report=lambda *outcome: reported.append(outcome)
        )
    assert table.equals(expected)
    assert max(running) == 3
    assert capsys.readouterr().err.count("The cluster has no workers. Waiting") == 1


@pytest.mark.slow
def test_a_worker_may_die_but_not_again_and_again(expected, tmp_path):
    client_process = os.getpid()

    class Fatal(wg.Game):
        def rule(self, guess, target):
            if os.getpid() != client_process:
                os._exit(1)
            return guess == target

    with (
        dask.config.set({"distributed.scheduler.allowed-failures": 1}),
        cluster_of(1, tmp_path, threads_per_worker=1) as cluster,
        distributed.Client(cluster) as client,
    ):
        (first_worker,) = client.run(os.getpid).values()
        reported = []

        def kill_it_midway(opener, *_):
            reported.append(opener)
            if len(reported) == 3:
                os.kill(first_worker, signal.SIGKILL)

        executor = client.get_executor(pure=False)
        assert wg.rank_openers(GAME, executor=executor, report=kill_it_midway).equals(expected)
        assert sorted(reported) == WORDS
        assert first_worker not in client.run(os.getpid).values()

        cluster.scheduler.allowed_failures = 0
        with pytest.raises(ValueError, match=r"KilledWorker.*out of memory"):
            wg.rank_openers(Fatal(["a", "b"]), ["a"], executor=executor)


def test_a_lost_scheduler_is_explained_and_the_ranking_resumes(expected, tmp_path, capsys):
    (tmp_path / "words").write_text("\n".join(WORDS))
    path = tmp_path / "rank.json"
    rank = ["rank", "wordle", "--words", str(tmp_path / "words"), "--save", str(path)]
    with cluster_of(1, tmp_path, processes=False) as cluster:
        assert main([*rank, "--openers", "cat", "--scheduler", cluster.scheduler_address]) == 0
        capsys.readouterr()

        serve = [sys.executable, "-m", "distributed.cli.dask_scheduler", "--no-dashboard"]
        serve += ["--host", "127.0.0.1", "--port", "0", "--dashboard-address", "127.0.0.1:0"]
        details = tmp_path / "scheduler.json"
        with subprocess.Popen([*serve, "--scheduler-file", details]) as doomed:
            try:
                with distributed.Client(scheduler_file=details, set_as_default=False) as watcher:
                    address = watcher.scheduler.address
                killer = threading.Thread(target=kill_once_busy, args=(doomed, address))
                killer.start()
                assert main([*rank, "--scheduler", address]) != 0
                killer.join()
            finally:
                doomed.kill()
        said = capsys.readouterr().err
        assert "the connection to the scheduler was lost" in said
        assert f"Any finished openers are in {path}; run again to resume." in said
        assert list(json.loads(path.read_text())["results"]) == ["cat"]

        assert main([*rank, "--scheduler", cluster.scheduler_address]) == 0
    printed = capsys.readouterr()
    assert "CAT" not in printed.err  # which lists the openers as they are solved
    assert f"1. {expected.opener[0].upper()}  {expected.total[0]}" in printed.out


def kill_once_busy(scheduler, address):
    with distributed.Client(address, set_as_default=False) as watcher:
        while not watcher.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.tasks)):
            time.sleep(0.1)
    scheduler.kill()
