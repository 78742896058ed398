"""Solving many openers, on any executor, in a search that can be killed and resumed."""

from __future__ import annotations

import sys
import uuid
from collections import deque
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import ExitStack, closing
from math import inf
from numbers import Number
from typing import TYPE_CHECKING, Any

from wordgames._util.files import PathLike
from wordgames.errors import WordGamesError, check_counts
from wordgames.game import Game, check_game
from wordgames.kernels.compiled import CORES
from wordgames.scoring import splits
from wordgames.search.question import Cap, Question
from wordgames.search.workers import (
    SEPARATOR,
    Outcome,
    failures_explained,
    local_processes,
    settle_openers,
    size_of,
)

if TYPE_CHECKING:
    import pandas as pd

LARGEST_BATCH = 100
RECOUNT_SECONDS = 2  # a cluster's workers may come and go


def rank_openers(
    game: Game,
    openers: int | Iterable[str | Sequence[str]] | None = None,
    *,
    keep: int = 10,
    max_guesses: Cap = ...,
    path: PathLike | None = None,
    executor: Executor | None = None,
    workers: int | None = None,
    report: Callable[[str, int | None, bool], object] | None = None,
    notes: dict[str, Any] | None = None,
) -> pd.DataFrame:
    """Rank first guesses by the total that best play reaches after each.

    The best `keep` openers are solved exactly. Any other is dropped once it is proven to be worse.

    Parameters
    ----------
    game : Game
        The game.
    openers : int or list, optional
        The openers to rank, or how many of the most informative guesses to take. By default, every
        guess. An item of a list may be several guesses, such as a pair from `good_pairs`.
    keep : int, default 10
        How many exact totals are wanted.
    max_guesses : int or None, optional
        The cap on guesses. It is the game's own by default, and None means no cap.
    path : str or Path, optional
        A file in which to save the outcomes as they come. A later call resumes from it.
    executor : concurrent.futures.Executor, optional
        What runs the searches. By default, processes on this computer. For Dask, give
        `client.get_executor()`. Workers are used as they join the cluster.
    workers : int, optional
        How many searches run at once. By default, as many as the executor or the computer can run.
    report : callable, optional
        It is called with each opener, its total or lower bound, and whether that is exact.
    notes : dict, optional
        Anything else to save in the file.

    Returns
    -------
    pandas.DataFrame
        The columns `opener`, `total` and `lower_bound`, best first. A dropped opener has no total.
        One that cannot meet the cap has an infinite bound.

    Examples
    --------
    >>> from concurrent.futures import ThreadPoolExecutor
    >>> import wordgames as wg
    >>> game = wg.Wordle(["cat", "cot", "cut", "dog"], ["oak"])
    >>> with ThreadPoolExecutor(1) as executor:
    ...     wg.rank_openers(game, ["oak", "cat"], executor=executor)
      opener  total  lower_bound
    0    cat      8            8
    1    oak      9            9
    """
    check_game(game)
    check_counts(keep=keep, workers=workers)
    cap = Question.of(game, max_guesses).cap
    results: dict[str, Outcome] = {}
    saved = None
    with ExitStack() as cleanup:
        if path is not None:
            from wordgames.results import resume_ranking

            saved = cleanup.enter_context(resume_ranking(game, cap, path))
            if notes:
                saved.notes = notes
            game = saved.game
            results = saved.results
            if game.objects_freely:
                _keep_only_bounds(results)
        wanted = _choose(Question.of(game, max_guesses), openers)
        cutoff = _cutoff(results, wanted, keep)
        finished = all(_is_settled(results, opener, cutoff) for opener in wanted)
        if not finished:
            if executor is None:
                executor = local_processes(workers or CORES, cleanup)
            cleanup.enter_context(failures_explained(path))
            batches = _settle(game, cap, wanted, keep, results, executor, workers)
            for outcomes in cleanup.enter_context(closing(batches)):
                if saved is not None:
                    saved.save()
                if report is not None:
                    for opener, (total, exact) in outcomes.items():
                        report(opener, total, exact)
    return ranking_table({opener: results[opener] for opener in wanted})


def _settle(
    game: Game,
    cap: int | None,
    wanted: list[str],
    keep: int,
    results: dict[str, Outcome],
    executor: Executor,
    workers: int | None,
) -> Generator[dict[str, Outcome], None, None]:
    """Search until every opener is settled. Add each job's outcomes to `results` and yield them."""
    run = uuid.uuid4().hex  # tells a worker when the tables that it keeps are another run's
    waiting = deque(wanted)
    running: dict[Future[dict[str, Outcome]], list[str]] = {}
    had_workers = True
    try:
        while waiting or running:
            size = size_of(executor)
            if had_workers and size == 0:
                print("The cluster has no workers. Waiting for some to join.", file=sys.stderr)
            had_workers = size > 0
            # Even an empty cluster gets a job, since an adaptive one grows only when it has work.
            at_once = workers or max(size, 1)
            cutoff = _cutoff(results, wanted, keep)
            while waiting and len(running) < at_once:
                count = 1
                if cutoff is not None:  # most openers now fall in milliseconds, so send several
                    count = min(max(len(waiting) // (4 * at_once), 1), LARGEST_BATCH)
                taken = [waiting.popleft() for _ in range(count)]
                batch = [opener for opener in taken if not _is_settled(results, opener, cutoff)]
                if batch:
                    running[executor.submit(settle_openers, run, game, cap, batch, cutoff)] = batch
            for job in wait(running, RECOUNT_SECONDS, FIRST_COMPLETED).done:
                batch = running.pop(job)
                outcomes = job.result()
                waiting.extendleft(reversed(batch[len(outcomes) :]))
                results.update(outcomes)
                yield outcomes
    finally:
        for job in running:
            job.cancel()


def _keep_only_bounds(results: dict[str, Outcome]) -> None:
    """Turn exact totals into lower bounds, so that they are searched again.

    A game's own `objection` may have changed since they were saved, and no checksum can cover it.
    A bound is true whatever the objection, because the search leaves objections out.
    """
    for opener, (total, _) in results.items():
        if total is not None:
            results[opener] = (total, False)


def _cutoff(results: Mapping[str, Outcome], openers: Iterable[str], keep: int) -> int | None:
    """Find the least total that is sure not to be among the best, once `keep` totals are exact."""
    outcomes = (results[opener] for opener in openers if opener in results)
    totals = sorted(total for total, exact in outcomes if exact and total is not None)
    return totals[keep - 1] + 1 if len(totals) >= keep else None


def _is_settled(results: Mapping[str, Outcome], opener: str, cutoff: int | None) -> bool:
    """Return True if the opener's total is exact, or its bound has reached the cutoff."""
    if opener not in results:
        return False
    total, exact = results[opener]
    if exact or total is None:
        return True
    return cutoff is not None and total >= cutoff


def ranking_table(results: Mapping[str, Outcome]) -> pd.DataFrame:
    """Tabulate the outcomes of a ranking, as `rank_openers` does.

    Parameters
    ----------
    results : dict of str to (int or None, bool)
        Each opener's total or lower bound, and whether that is exact. None means that it cannot
        meet the cap.

    Returns
    -------
    pandas.DataFrame
        The columns `opener`, `total` and `lower_bound`, best first.

    Examples
    --------
    >>> from wordgames.search import ranking_table
    >>> ranking_table({"dog": (6, False), "cat": (5, True)})
      opener  total  lower_bound
    0    cat      5            5
    1    dog   <NA>            6
    """
    import pandas as pd

    rows = []
    for opener, (total, exact) in results.items():
        bound = inf if total is None else total
        rows.append((opener, total if exact else None, bound))
    table = pd.DataFrame(rows, columns=["opener", "total", "lower_bound"])
    table = table.astype({"total": "Int64"})
    return table.sort_values(["lower_bound", "total", "opener"], ignore_index=True)


def _choose(question: Question, openers: int | Iterable[str | Sequence[str]] | None) -> list[str]:
    """List the openers. Promising ones go first, so that the rest can be dropped sooner."""
    game = question.game
    start = question.game.start()
    if openers is None or isinstance(openers, int | Number):
        check_counts(openers=openers)
        order = (-splits(start).bits).argsort(kind="stable")
        return [game.guesses[i] for i in order[start.allowed()[order]][:openers]]
    typed = [openers] if isinstance(openers, str) else openers
    chosen = list(dict.fromkeys(SEPARATOR.join(question.opening(opener)) for opener in typed))
    if not chosen:
        raise WordGamesError("`openers` is empty: give at least one, or leave it out for all.")
    if set(chosen) <= game.guess_numbers.keys():  # openings of several guesses keep their order
        return [chosen[i] for i in (-splits(start, chosen).bits).argsort(kind="stable")]
    return chosen
