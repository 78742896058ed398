"""The workers of a ranking: what each does, how many there are, and how they end."""

import os
import threading
import time
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor
from contextlib import ExitStack, contextmanager

from wordgames._util.files import PathLike
from wordgames.errors import WordGamesError
from wordgames.game import Game
from wordgames.kernels.compiled import CORES
from wordgames.search.anytime import Anytime
from wordgames.search.branch_and_bound.problem import INFINITE
from wordgames.search.question import MEMORY, Question
from wordgames.search.solving import solve

BATCH_SECONDS = 2
SEPARATOR = " + "  # between the guesses of an opening
Outcome = tuple[int | None, bool]  # (total or lower bound, exact); None breaks the cap

_worker = threading.local()  # each worker keeps its tables and memo from one batch to the next


def settle_openers(
    run: object, game: Game, cap: int | None, openers: list[str], cutoff: int | None
) -> dict[str, Outcome]:
    """Find each opener's total, or a lower bound of at least `cutoff`.

    It returns what it has after a few seconds, and after any total, which may lower the cutoff.
    """
    if getattr(_worker, "run", None) != run:
        _worker.run = None
        _worker.engine = None  # frees the old table before the new one is made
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
        if lower == INFINITE:
            outcomes[opener] = (None, True)
        else:
            outcomes[opener] = (lower + certain, lower < limit)
        if lower < limit or time.monotonic() > end:
            break
    return outcomes


def size_of(executor: Executor) -> int:
    """Count the jobs that an executor can run at once now; for Dask, on the whole cluster.

    Executors have no public way to say this. One that lacks these attributes gets a job a core.
    """
    client = getattr(executor, "_client", None)
    if client is None:
        return getattr(executor, "_max_workers", CORES)
    if client.status != "running":
        raise CancelledError
    try:
        return sum(client.nthreads().values())
    except OSError as error:
        raise CancelledError from error


@contextmanager
def failures_explained(path: PathLike | None) -> Iterator[None]:
    """Say what it means when an executor fails, and how to go on."""
    if path is None:
        advice = "Give a `path` next time, so that the ranking can be resumed."
    else:
        advice = f"Any finished openers are in {path}; run again to resume."
    try:
        yield
    except Exception as error:
        kind = type(error).__name__  # Dask is optional, so its errors are known by name
        # When a Dask client loses its scheduler, it cancels every job and then closes.
        if isinstance(error, CancelledError) or kind == "ClosedClientError":
            raise WordGamesError(
                "The searches were cancelled: the connection to the scheduler was lost, or the "
                f"executor was shut down. {advice}"
            ) from error
        if isinstance(error, BrokenExecutor) or kind == "KilledWorker":
            raise WordGamesError(
                f"A worker died ({kind}). It may have run out of memory: each one needs its own "
                f"table of replies, and 256 MB more. {advice}"
            ) from error
        raise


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
