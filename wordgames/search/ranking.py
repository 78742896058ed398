"""Solving many openers, on any executor, in a search that can be killed and resumed."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from contextlib import ExitStack
from pathlib import Path
from types import EllipsisType
from typing import TYPE_CHECKING, Any

from wordgames.errors import StoredFileError, WordGamesError, check_counts
from wordgames.files import PathLike
from wordgames.game import Game
from wordgames.scoring import splits
from wordgames.search.solving import MEMORY, certain_cost, listed_opener
from wordgames.storage.documents import read_document, write_document

if TYPE_CHECKING:
    import pandas as pd

FORMAT, VERSION = "wordgames-ranking", 1
Outcome = tuple[int | None, bool]  # (total or lower bound, exact); None breaks the cap

_worker = threading.local()  # each worker keeps its tables and memo from one opener to the next


def rank_openers(
    game: Game,
    openers: int | Iterable[str] | None = None,
    *,
    keep: int = 10,
    max_guesses: int | EllipsisType | None = ...,
    path: PathLike | None = None,
    executor: Executor | None = None,
    workers: int | None = None,
    report: Callable[[str, int | None, bool], object] | None = None,
    notes: dict[str, Any] | None = None,
) -> pd.DataFrame:
    """Openers in order of their optimal totals, as the columns `opener`, `total`, `lower_bound`.

    `openers` is a list, or how many of the highest entropy to take, or all. The best `keep`
    are solved exactly. Another is dropped once it is proven worse than those, and then has only
    a lower bound; one that cannot meet the cap has an infinite bound. Each result is saved to
    `path` as it comes, and is not computed again. `workers` openers are solved at a time, by
    `executor` or else by local processes.
    """
    from wordgames.kernels.compiled import CORES

    cap = game.max_guesses if max_guesses is ... else max_guesses
    check_counts(keep=keep, max_guesses=cap, workers=workers)
    wanted = _choose(game, openers)
    saved = SavedRanking(game, cap, path, notes)
    workers = workers or getattr(executor, "_max_workers", None) or CORES

    def cutoff() -> int | None:
        outcomes = (saved.results.get(opener, (None, False)) for opener in wanted)
        totals = sorted(total for total, exact in outcomes if exact and total is not None)
        return totals[keep - 1] + 1 if len(totals) >= keep else None

    def unsettled(opener: str, limit: int | None) -> bool:
        total, exact = saved.results.get(opener, (0, False))
        return not exact and (limit is None or (total or 0) < limit)

    running: dict[Future[Outcome], str] = {}

    def collect() -> None:
        for job in wait(running, return_when=FIRST_COMPLETED).done:
            opener = running.pop(job)
            saved.add(opener, job.result())
            if report:
                report(opener, *job.result())

    with ExitStack() as cleanup:
        cleanup.callback(lambda: [job.cancel() for job in running])
        try:
            limit = cutoff()
            for opener in wanted:
                if len(running) >= workers and unsettled(opener, limit):
                    collect()
                    limit = cutoff()
                if unsettled(opener, limit):
                    executor = executor or _local_processes(workers, cleanup)
                    running[executor.submit(settle_opener, game, cap, opener, limit)] = opener
            while running:
                collect()
        except BrokenExecutor as error:
            kept = f" Finished openers are in {path}; run again to resume." if path else ""
            raise WordGamesError(f"A worker died, perhaps for lack of memory.{kept}") from error
    return saved.table(wanted)


def settle_opener(game: Game, cap: int | None, opener: str, cutoff: int | None) -> Outcome:
    """What one worker does: the opener's total, or a lower bound of at least `cutoff`."""
    from wordgames.search.anytime import Anytime
    from wordgames.search.engine import Engine
    from wordgames.search.problem import INFINITE

    key = (type(game), game.identity, cap)
    if getattr(_worker, "key", None) != key:
        _worker.engine, _worker.key = Engine(game, cap, MEMORY, threads=1), key
    search, certain = Anytime(_worker.engine, opener), certain_cost(game)
    limit = INFINITE if cutoff is None else cutoff - certain
    search.settle(limit)
    return (
        (None, True) if search.lower == INFINITE else (search.lower + certain, search.lower < limit)
    )


class SavedRanking:
    """The outcomes so far, rewritten whole after each, so a kill leaves a complete file."""

    def __init__(
        self,
        game: Game,
        cap: int | None,
        path: PathLike | None,
        notes: dict[str, Any] | None = None,
    ) -> None:
        self.game, self.path = game, path
        self.results: dict[str, Outcome] = {}
        self.header = {"max_guesses": cap and int(cap), "notes": notes or {}}
        if path is None:
            return
        if not Path(path).exists():
            self._save()  # an unwritable path should fail now, not after the first opener
            return
        document = read_document(path, FORMAT, VERSION, game)
        if document.get("max_guesses") != cap:
            raise StoredFileError(f"{path} was made with another cap on guesses.")
        self.header["notes"] = notes or document.get("notes", {})
        try:
            for opener, (total, exact) in document["results"].items():
                self.results[opener] = (None if total is None else int(total), bool(exact))
        except (KeyError, TypeError, ValueError, AttributeError):
            raise StoredFileError(f"{path} is damaged. Move it away to start afresh.") from None

    def add(self, opener: str, outcome: Outcome) -> None:
        self.results[opener] = outcome
        self._save()

    def _save(self) -> None:
        if self.path is not None:
            write_document(
                self.path, FORMAT, VERSION, self.game, **self.header, results=self.results
            )

    def table(self, openers: Iterable[str]) -> pd.DataFrame:
        import pandas as pd

        outcomes = ((opener, *self.results[opener]) for opener in openers)
        rows = sorted(
            (float("inf") if total is None else total, not exact, opener, total if exact else None)
            for opener, total, exact in outcomes
        )
        bounds, _, names, totals = zip(*rows, strict=True)
        return pd.DataFrame(
            {"opener": names, "total": pd.array(totals, "Int64"), "lower_bound": bounds}
        )


def _choose(game: Game, openers: int | Iterable[str] | None) -> list[str]:
    """Promising openers go first, so that the rest meet a tight cutoff."""
    if openers is None or isinstance(openers, int):
        check_counts(openers=openers)
        order = (-splits(game.start()).bits).argsort(kind="stable")
        return [game.guesses[i] for i in order[:openers]]
    typed = [openers] if isinstance(openers, str) else openers
    if not (chosen := list(dict.fromkeys(listed_opener(game, opener) for opener in typed))):
        raise WordGamesError("`openers` is empty: give at least one, or leave it out for all.")
    return chosen


def _local_processes(workers: int, cleanup: ExitStack) -> Executor:
    # Unlike the standard pool, loky can send a game that was defined in a notebook. The timeout
    # ends workers whose parent was killed.
    from loky import ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, timeout=10)
    cleanup.callback(pool.shutdown, kill_workers=True)
    return pool  # type: ignore[no-any-return]
