import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from math import inf

import psutil
import pytest

import wordgames as wg


@pytest.fixture(scope="module")
def game():
    return wg.Wordle(wg.load_words("common", 4)[::9])


@pytest.fixture(scope="module")
def totals(game):
    return {opener: wg.solve(game, opener).total for opener in game.guesses[::6]}


def check(table, totals, keep):
    last = sorted(totals.values())[keep - 1]
    leaders = sorted((total, opener) for opener, total in totals.items() if total <= last)
    assert list(zip(table.total, table.opener, strict=True))[: len(leaders)] == leaders
    assert sorted(table.opener) == sorted(totals)
    assert all(row.lower_bound <= totals[row.opener] for row in table.itertuples())


def test_pruning_keeps_the_leaders_exact_and_a_larger_keep_resumes(game, totals, tmp_path):
    with ThreadPoolExecutor(2) as executor:
        options = {"path": tmp_path / "rank.json", "executor": executor}
        table = wg.rank_openers(game, totals, keep=2, **options)
        check(table, totals, 2)
        assert table.total.isna().sum() > len(totals) / 2
        again = []
        check(
            wg.rank_openers(game, totals, keep=20, report=lambda o, *_: again.append(o), **options),
            totals,
            20,
        )
        assert again and not set(again) & set(table.dropna().opener)
        with pytest.raises(ValueError, match="another cap"):
            wg.rank_openers(game, totals, max_guesses=5, **options)
        assert wg.rank_openers(
            game, 3, max_guesses=2, executor=executor
        ).lower_bound.min() == float("inf")


def test_local_processes_take_a_game_defined_on_the_spot():
    class HigherLower(wg.Game):
        def rule(self, guess, target):
            return "win" if guess == target else "higher" if guess < target else "lower"

    table = wg.rank_openers(HigherLower(list("abcdefg")), workers=1)
    assert (table.opener[0], table.total[0]) == ("d", 1 + 2 * 2 + 4 * 3)


@pytest.mark.slow
def test_the_original_lists_with_a_kill_and_a_resume(wordle_lists, tmp_path):
    path = tmp_path / "rank.json"
    command = [sys.executable, "-m", "wordgames", "rank", "wordle", "--words", "wordle-answers"]
    command += ["--top", "50", "--keep", "2", "--save", str(path)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as first:
        seen = [first.stderr.readline().split()[0].decode().lower() for _ in range(6)][1:]
        os.killpg(first.pid, signal.SIGKILL)
    saved = set(json.loads(path.read_text())["results"])
    assert set(seen) <= saved and len(saved) < 50
    second = subprocess.run(command, capture_output=True, text=True, check=True)
    rest = [line.split()[0].lower() for line in second.stderr.splitlines()[1:]]
    assert len(rest) + len(saved) == len(saved | set(rest)) == 50
    assert second.stdout.split()[:6] == ["1.", "SALET", "7,920", "2.", "REAST", "7,923"]


def test_a_second_run_may_not_share_the_file(game, totals, tmp_path):
    path, refusals = tmp_path / "rank.json", []

    def intrude(*_):
        with pytest.raises(ValueError, match="Another ranking is writing") as refusal:
            wg.rank_openers(game, 1, path=path, executor=executor)
        refusals.append(refusal)

    with ThreadPoolExecutor(1) as executor:
        wg.rank_openers(game, totals, path=path, executor=executor, report=intrude)
    assert len(refusals) == len(json.loads(path.read_text())["results"]) == len(totals)
    assert list(tmp_path.iterdir()) == [path]


def test_files_that_are_not_a_ranking_are_left_alone(game, tmp_path):
    path = tmp_path / "rank.json"
    with ThreadPoolExecutor(1) as executor:
        wg.rank_openers(game, 1, path=path, executor=executor)
    infinite = json.dumps(json.loads(path.read_text()) | {"results": {"able": [inf, True]}})
    for content, message in [(infinite, "damaged"), ("able\nacid\n", "not a wordgames-ranking")]:
        path.write_text(content)
        with pytest.raises(ValueError, match=message):
            wg.rank_openers(game, 1, path=path)
        assert path.read_text() == content


def test_busy_workers_end_with_their_parent(tmp_path):
    """No search finishes these openers, so a worker that outlived its parent would stay."""
    command = [sys.executable, "-m", "wordgames", "rank", "yinique", "--words", "scowl"]
    with subprocess.Popen([*command, "--workers", "1"], cwd=tmp_path) as parent:
        busy = []
        while not busy:
            assert parent.poll() is None
            time.sleep(0.2)
            busy = [p for p in psutil.Process(parent.pid).children() if p.cpu_times().user > 2]
        parent.terminate()
    _, alive = psutil.wait_procs(busy, timeout=30)
    alive = [worker for worker in alive if worker.status() != psutil.STATUS_ZOMBIE]
    for worker in alive:
        worker.kill()
    assert not alive


def test_listed_openers_are_tried_most_informative_first():
    game, tried = wg.Wordle(["bat", "cat", "hat", "mat"], ["chm", "zzz", "cha"]), []
    with ThreadPoolExecutor(1) as executor:
        listed = ["zzz", "bat", "cha", "chm"]
        wg.rank_openers(game, listed, executor=executor, report=lambda name, *_: tried.append(name))
    assert tried == ["chm", "cha", "bat", "zzz"]
