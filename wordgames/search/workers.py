"""The workers of a ranking: what each does, how many there are, and how they end."""

import os
import threading
import time
from concurrent.futures import Executor
from contextlib import ExitStack

from wordgames.game import Game
from wordgames.kernels.compiled import CORES
from wordgames.search.anytime import Anytime
from wordgames.search.branch_and_bound.problem import INFINITE
from wordgames.search.question import MEMORY, Question
from wordgames.search.saved_ranking import SEPARATOR, Outcome
from wordgames.search.solving import solve

BATCH_SECONDS = 2

_worker = threading.local()  # each worker keeps its tables and memo from one batch to the next


def settle_openers(
    run: object, game: Game, cap: int | None, openers: list[str], cutoff: int | None
) -> dict[str, Outcome]:
    """Find each opener's total, or a lower bound of at least `cutoff`.

    It returns what it has after a few seconds, and after any total, which may lower the cutoff.
    """
    if getattr(_worker, "run", None) != run:
        _worker.run = _worker.engine = None  # frees the old table before the new one is made
        _worker.question = Question.of(game, cap)
        _worker.engine = _worker.question.engine(MEMORY, threads=1)
        _worker.run = run
    certain = _worker.question.total(0)
    end = time.monotonic() + BATCH_SECONDS
    limit = INFINITE if cutoff is None else cutoff - certain
    outcomes: dict[str, Outcome] = {}
    for opener in openers:
        opening = [opener] if opener in game.guess_numbers else opener.split(SEPARATOR)
        search = Anytime(_worker.engine, opening)
        search.settle(limit)
        lower = search.lower
        if lower < limit and game.objects_freely:  # only a tree shows that the rules allow it
            solve(game, opening, cap, threads=1)
        outcomes[opener] = (None, True) if lower == INFINITE else (lower + certain, lower < limit)
        if lower < limit or time.monotonic() > end:
            break
    return outcomes


def settle_opener(game: Game, cap: int | None, opener: str, cutoff: int | None) -> Outcome:
    return settle_openers(object(), game, cap, [opener], cutoff)[opener]


def size_of(executor: Executor | None) -> int:
    """Count the jobs that an executor can run at once; for Dask, on the whole cluster."""
    if client := getattr(executor, "_client", None):
        return sum(client.nthreads().values()) or 1
    return getattr(executor, "_max_workers", None) or CORES


def local_processes(workers: int, cleanup: ExitStack) -> Executor:
    # Unlike the standard pool, loky can send a game that was defined in a notebook.
    from loky import ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, initializer=_end_with, initargs=(os.getpid(),))
    cleanup.callback(pool.shutdown, kill_workers=True)
    return pool  # type: ignore[no-any-return]


def _end_with(parent: int) -> None:
    """End this worker when its parent ends, however that happens and however busy it is."""
    import psutil

    def watch() -> None:
        try:
            process = psutil.Process(parent)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.5)
        finally:
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
