"""Running the search on all cores, until it answers or its time is up."""

from __future__ import annotations

import time
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import NamedTuple

import numpy as np

from wordgames.errors import TooLargeError
from wordgames.game import Game
from wordgames.kernels.compiled import CORES
from wordgames.position import Position
from wordgames.search.branch import STOPPED, TOO_DEEP, search
from wordgames.search.memo import EXACT
from wordgames.search.problem import (
    CHOICE,
    DEEPEST,
    INFINITE,
    LOWER,
    SHARING,
    Work,
    make_problem,
    make_work,
)

THREADS_FROM = 14  # a smaller set is solved before a thread could be woken


class Answer(NamedTuple):
    misses: int
    achieved: bool  # by a tree that starts with `guess`; otherwise `misses` is a lower bound
    guess: str
    lower: int  # a true lower bound, whatever the width


class Engine:
    """One game's tables and memo. The memo carries over from one question to the next."""

    def __init__(self, game: Game, cap: int | None, memory: int, threads: int | None) -> None:
        self.game, self.cap = game, cap
        self.problem = make_problem(game, memory)
        self.works = [make_work(self.problem) for _ in range(threads or min(CORES, 8))]
        self.pool = ThreadPoolExecutor(len(self.works))

    def misses_so_far(self, position: Position) -> int:
        needed = self.game.needs(self.game.targets[position.fits[0]])
        return sum(guess not in needed for guess, _ in position.clues)

    def budget(self, position: Position) -> int:
        if self.cap is None:
            return INFINITE
        return min(self.cap - self.misses_so_far(position), INFINITE)

    def ask(
        self,
        position: Position,
        beta: int = INFINITE,
        horizon: int = INFINITE,
        widths: tuple[int, int] = (INFINITE, INFINITE),
        deadline: float = np.inf,
        alone: bool = False,
    ) -> Answer | None:
        """See `search`. None if the deadline (on time.monotonic's clock) came first.

        One thread `alone` always picks the same guess; several may pick another as good.
        """
        if time.monotonic() >= deadline:
            return None
        limits = (self.budget(position), min(beta, INFINITE), horizon, *widths)
        if position.size < THREADS_FROM or not search.signatures:  # type: ignore[attr-defined]
            if position.size >= THREADS_FROM:  # compile where Ctrl-C can reach it
                self._run(self.works[0], position, (0, 0, 0, 1, 1), False)
            else:
                return self._run(self.works[0], position, limits, False)
        works = self.works[: 1 if alone or widths == (1, 1) else None]
        jobs: list[Future[Answer | None]] = []
        try:
            for work in works:
                jobs.append(self.pool.submit(self._run, work, position, limits, len(works) > 1))
            while (left := deadline - time.monotonic()) > 0:
                if wait(jobs, min(left, 0.2), FIRST_COMPLETED).done:
                    break
        finally:
            self.problem.stop[0] = 1
            wait(jobs)
            self.problem.stop[0] = 0
            self.problem.busy[:] = 0
        return next(filter(None, [job.result() for job in jobs]), None)

    def _run(
        self, work: Work, position: Position, limits: tuple[int, ...], sharing: bool
    ) -> Answer | None:
        problem = self.problem
        work.members[0, : position.size] = position.fits
        work.state[SHARING] = sharing
        if problem.features.size:
            played = [self.game.guess_numbers[guess] for guess, _ in position.clues]
            theirs = problem.features[problem.own[position.fits[0]]]
            work.kept[0] = np.bitwise_or.reduce(problem.features[played] & theirs, axis=0)
        misses, known = search(problem, work, 0, 0, position.size, *limits)
        if misses == TOO_DEEP:
            raise TooLargeError(f"Some line of play is over {DEEPEST} guesses long.")
        if misses == STOPPED:
            return None
        achieved = known == EXACT and misses < limits[1]
        guess = self.game.guesses[work.state[CHOICE]]
        return Answer(misses, achieved, guess, int(work.state[LOWER]))
