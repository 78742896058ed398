"""Running the search on all cores, until it answers or its time is up."""

from __future__ import annotations

import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

import numpy as np

from wordgames.errors import TooLargeError
from wordgames.game import Game
from wordgames.kernels.compiled import CORES, thread_pool
from wordgames.kernels.table import Array
from wordgames.position import Clue, Position
from wordgames.search.branch_and_bound.arrays import flattened, prepare
from wordgames.search.branch_and_bound.branch import STOPPED, TOO_DEEP, search
from wordgames.search.branch_and_bound.memo import EXACT
from wordgames.search.branch_and_bound.problem import (
    CHOICE,
    DEEPEST,
    INFINITE,
    LOWER,
    SHARING,
    Work,
    make_work,
)
from wordgames.search.sweeps.fewest_misses import MissSweep
from wordgames.search.sweeps.most_wins import LivesSweep

THREADS_FROM = 14  # a smaller set is solved before a thread could be woken
FULL = (INFINITE, INFINITE)


class Answer(NamedTuple):
    misses: int  # the cost, as `Problem` counts it
    achieved: bool  # by a tree that starts with `guess`; otherwise `misses` is a lower bound
    guess: str
    lower: int  # a true lower bound, whatever the width


class Engine(AbstractContextManager["Engine"]):
    """One game's tables and memo. The memo carries over from one question to the next.

    `cap` limits guesses, or misses alone unless `hits_count`. With `losses` the cost is the targets
    that go over it. `weights` are whole numbers, one for each candidate of `start`. A sweep takes
    over from the branch and bound where it is better, if it should need under `patience` seconds.
    """

    def __init__(
        self,
        game: Game,
        cap: int | None,
        memory: int,
        threads: int | None,
        *,
        start: Position | None = None,
        losses: bool = False,
        hits_count: bool = True,
        weights: Array | None = None,
        patience: float = 0,
    ) -> None:
        self.game = game
        self.cap = cap
        self.patience = patience
        self.start = flattened(start or game.start())
        threads = threads or min(CORES, 8)
        self.guesses, self.problem = prepare(
            self.start, losses, hits_count, weights, memory, threads
        )
        self.columns = {guess: number for number, guess in enumerate(self.guesses)}
        self.works = [make_work(self.problem) for _ in range(threads)]
        self.pool = thread_pool(threads)
        self.tick: Callable[[], object] = lambda: None  # called often during a long search
        self.sweep: LivesSweep | MissSweep | None = None
        if patience and losses and cap and not hits_count:
            self.sweep = LivesSweep(self.problem, self.start, self.guesses, cap)
        elif patience and cap is None and weights is None:
            self.sweep = MissSweep(self.start)
        self._sweeper = thread_pool(1)
        self._sweeps: dict[tuple[Clue, ...], Future[tuple[int, str]]] = {}
        began = time.monotonic()
        self._run(self.works[0], self.start, (0, 0, 0, 1, 1), False)  # here Ctrl-C can reach it
        self.compiling_seconds = time.monotonic() - began

    def __exit__(self, *_: object) -> None:
        if self.sweep:
            self.sweep.stop[0] = 1
        self._sweeper.shutdown(wait=False, cancel_futures=True)
        self.pool.shutdown(wait=False)

    def rows(self, position: Position) -> Array:
        """Return the candidates' rows in the table, heaviest first."""
        rows = self.start.fits.searchsorted(position.fits)
        if self.problem.weighted:
            return rows[np.argsort(-self.problem.weights[rows], kind="stable")]
        return rows

    def weight(self, position: Position) -> int:
        if self.problem.weighted:
            return int(self.problem.weights[self.start.fits.searchsorted(position.fits)].sum())
        return position.size

    def reweigh(self, weights: Array) -> None:
        """Change the weights. The new ones must keep the symmetries of the old."""
        if self.sweep:
            self.sweep.stop[0] = 1
            wait(self._sweeps.values())
            self.sweep.stop[0] = 0
            self._sweeps = {}
        self.problem.weights[:] = weights
        self.problem.memo[:] = 0

    def budget(self, position: Position) -> int:
        return INFINITE if self.cap is None else min(self.cap - position.misses, INFINITE)

    def ask(
        self,
        position: Position,
        beta: int = INFINITE,
        horizon: int = INFINITE,
        widths: tuple[int, int] = FULL,
        deadline: float = np.inf,
        alone: bool = False,
    ) -> Answer | None:
        """Run `search` on a position. Return None if the deadline, by time.monotonic, comes first.

        One thread `alone` always picks the same guess; several may pick another as good.
        """
        if time.monotonic() >= deadline:
            return None
        limits = (self.budget(position), min(beta, INFINITE), horizon, *widths)
        if position.size < THREADS_FROM or horizon == 0:
            return self._run(self.works[0], position, limits, False)
        exact = horizon == INFINITE and widths == FULL
        if exact and self.sweep and self.sweep.seconds(position) < self.patience:
            return self._swept(self.sweep, position, beta, deadline)
        works = self.works
        if alone or widths == (1, 1):
            works = works[:1]
        jobs: list[Future[Answer | None]] = []
        try:
            for work in works:
                jobs.append(self.pool.submit(self._run, work, position, limits, len(works) > 1))
            self._wait(jobs, deadline)
        finally:
            self.problem.stop[0] = 1
            wait(jobs)
            self.problem.stop[0] = 0
            self.problem.busy[:] = 0
        answers = [job.result() for job in jobs]  # this raises any thread's error
        for answer in answers:
            if answer is not None:
                return answer
        return None

    def _swept(
        self, sweep: LivesSweep | MissSweep, position: Position, beta: int, deadline: float
    ) -> Answer | None:
        """Ask a sweep. It cannot be resumed, so it runs on in its thread past the deadline."""
        if position.clues not in self._sweeps:
            self._sweeps[position.clues] = self._sweeper.submit(sweep.best, position)
        if not self._wait([self._sweeps[position.clues]], deadline):
            return None
        cost, guess = self._sweeps[position.clues].result()
        return Answer(cost, cost < beta, guess, cost)

    def _wait(self, jobs: list[Future[Any]], deadline: float) -> bool:
        while (left := deadline - time.monotonic()) > 0:
            if wait(jobs, min(left, 0.2), FIRST_COMPLETED).done:
                return True
            self.tick()
        return False

    def _run(
        self, work: Work, position: Position, limits: tuple[int, ...], sharing: bool
    ) -> Answer | None:
        problem = self.problem
        rows = self.rows(position)
        work.members[0, : len(rows)] = rows
        work.state[SHARING] = sharing
        if problem.features.size:
            played = [self.columns[guess] for guess in position.played if guess in self.columns]
            theirs = problem.features[problem.own[rows[0]]]
            work.kept[0] = np.bitwise_or.reduce(problem.asked[played] & theirs, axis=0)
        misses, known = search(problem, work, 0, 0, len(rows), *limits)
        if misses == TOO_DEEP:
            raise TooLargeError(f"Some line of play is over {DEEPEST} guesses long.")
        if misses == STOPPED:
            return None
        achieved = known == EXACT and misses < limits[1]
        return Answer(misses, achieved, self.guesses[work.state[CHOICE]], int(work.state[LOWER]))
