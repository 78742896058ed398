"""Solving many openers, on any executor, in a search that can be killed and resumed."""

from __future__ import annotations

import uuid
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from contextlib import ExitStack, nullcontext
from numbers import Number
from typing import TYPE_CHECKING, Any

from wordgames._util.files import PathLike
from wordgames.errors import WordGamesError, check_counts
from wordgames.game import Game, check_game
from wordgames.scoring import splits
from wordgames.search.question import Cap, Question
from wordgames.search.saved_ranking import SEPARATOR, Outcome, SavedRanking, locked
from wordgames.search.workers import local_processes, settle_openers, size_of

if TYPE_CHECKING:
    import pandas as pd

LARGEST_BATCH = 100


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
        What runs the searches. By default, processes on this computer.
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
    workers = workers or size_of(executor)
    run = uuid.uuid4().hex  # tells a worker when the tables that it keeps are another run's
    running: dict[Future[dict[str, Outcome]], list[str]] = {}
    with nullcontext() if path is None else locked(path), ExitStack() as cleanup:
        saved = SavedRanking(game, cap, path, notes)
        game = saved.game
        wanted = _choose(Question.of(saved.game, max_guesses), openers)
        cleanup.callback(lambda: [job.cancel() for job in running])
        waiting = deque(wanted)
        while waiting or running:
            cutoff = saved.cutoff(wanted, keep)
            while waiting and len(running) < workers:
                # With a cutoff most openers fall in milliseconds, so they are sent in batches.
                size = min(len(waiting) // (4 * workers), LARGEST_BATCH) if cutoff else 0
                batch = [waiting.popleft() for _ in range(size or 1)]
                if batch := [opener for opener in batch if not saved.settles(opener, cutoff)]:
                    executor = executor or local_processes(workers, cleanup)
                    job = executor.submit(settle_openers, run, game, cap, batch, cutoff)
                    running[job] = batch
            for job in wait(running, return_when=FIRST_COMPLETED).done:
                outcomes = _outcomes(job, path)
                waiting.extendleft(reversed(running.pop(job)[len(outcomes) :]))
                saved.update(outcomes)
                for opener, outcome in outcomes.items() if report else ():
                    report(opener, *outcome)  # type: ignore[misc]
    return saved.table(wanted)


def _outcomes(job: Future[dict[str, Outcome]], path: PathLike | None) -> dict[str, Outcome]:
    try:
        return job.result()
    except Exception as error:
        kind = type(error).__name__  # Dask is optional, so its error is known by name
        if not isinstance(error, BrokenExecutor) and kind != "KilledWorker":
            raise
        kept = f" Finished openers are in {path}; run again to resume." if path else ""
        raise WordGamesError(
            f"A worker died ({kind}). It may have run out of memory: each one needs its own table "
            f"of replies, and 256 MB more.{kept}"
        ) from error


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
