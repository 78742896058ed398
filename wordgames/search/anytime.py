"""Sharing the time between a proof, better trees and better lower bounds."""

from __future__ import annotations

import time
from collections.abc import Generator, Iterator, Sequence
from itertools import count
from typing import Any

import numpy as np

from wordgames.errors import IllegalMoveError
from wordgames.search.branch_and_bound.branch import share_of
from wordgames.search.branch_and_bound.memo import EXACT
from wordgames.search.branch_and_bound.moves import KNOWN, SIZE
from wordgames.search.branch_and_bound.problem import INFINITE
from wordgames.search.engine import FULL, Answer, Engine
from wordgames.search.plans import Plan
from wordgames.strategies.splitting import sure_hit
from wordgames.walk import Strategy, as_opening, ask

Job = Generator[None, None, Any]  # yields when its time is up, and can be resumed
# The shares of time for the proof, wider trees, exact branches and deeper bounds.
UNTIMED: tuple[float, ...] = (1, 0.07, 0.03, 0.03)
TIMED = (1, 0.7, 0.3, 0.5)
FAR = (0.05, 0.7, 0.25, 1.5)


class Anytime:
    """A whole game's plan, which is a legal tree at every moment once `misses` is finite.

    Its `parts` are what is left to decide after the fixed opening.
    """

    def __init__(self, engine: Engine, opener: str | Sequence[str] | None) -> None:
        self.engine = engine
        self.deadline = np.inf
        self.root = Plan.at(engine.start, engine)
        self.paid = 0
        self.parts: list[Plan] = []
        sure = sure_hit(engine.start)  # even a lone candidate's tree needs a first guess
        self._open(self.root, as_opening(opener or sure))

    @property
    def misses(self) -> int:
        return min(self.paid + sum(part.misses for part in self.parts), INFINITE)

    @property
    def lower(self) -> int:
        return min(self.paid + sum(part.lower for part in self.parts), INFINITE)

    def first_tree(self) -> None:
        """Build a tree by greedy play, or by a slightly wider search if that breaks the cap."""
        self.deadline = np.inf
        self._finish(self._raise_bounds(0))
        possible = self.lower < INFINITE
        for part in self.parts:
            for width in (1, 2, 4):
                if part.misses == INFINITE and possible:
                    self._finish(self._rebuild(part, (width, width)))
                    possible = part.lower < INFINITE

    def follow(self, strategy: Strategy) -> None:
        """Take over a strategy's play, in each part where it is no worse."""

        def follow(plan: Plan) -> None:
            if plan.open:
                trial = Plan(plan.position).trying(ask(strategy, plan.position), self.engine)
                for branch in trial.branches.values():
                    follow(branch)
                plan.adopt(trial)

        for part in self.parts:
            follow(part)

    def run(self, seconds: float | None) -> None:
        """Take turns, each twice as long as the last, until the proof is complete."""
        end = np.inf if seconds is None else time.monotonic() + seconds
        proof = self._prove()
        jobs = (proof, self._widen(), self._splice(), self._deepen())
        for doubling in count():
            if seconds is None:
                shares = UNTIMED
                first_turn = 2.0
            else:
                shares = FAR if self._proof_is_far() else TIMED
                first_turn = min(0.25, seconds / 5)
            longest_turn = max((end - time.monotonic()) / sum(shares), 0.05)
            turn = min(first_turn * 2**doubling, longest_turn)
            for job, share in zip(jobs, shares, strict=True):
                if time.monotonic() >= end or self.lower == INFINITE:
                    return
                self.deadline = min(end, time.monotonic() + turn * share)
                if next(job, "ended") == "ended" and job is proof:
                    return

    def _proof_is_far(self) -> bool:
        """Return True for a large game like Yinique, whose bounds stay far apart."""
        two_way = self.engine.problem.branching == 2 and not self.engine.problem.lives
        return two_way and self.root.position.size > 200 and self.lower < 0.95 * self.misses

    def settle(self, cutoff: int) -> None:
        """Find the least misses without building a tree, or stop once they reach `cutoff`."""
        parts = [part for part in self.parts if part.lower < part.misses]
        parts.sort(key=lambda part: part.position.size)
        parts.reverse()
        classes = np.zeros((len(parts), KNOWN + 1), np.int64)  # laid out as the search does
        classes[:, SIZE] = [part.position.size for part in parts]
        gap = min(cutoff, INFINITE) - self.lower

        def tighten(part: Plan, rise: int, horizon: int) -> bool:
            """Try to raise the part's bound by this much. Return True if it fell short."""
            nonlocal gap
            answer = self._finish(self._ask(part, part.lower + rise, horizon))
            gained = max(answer.misses - part.lower, 0)
            part.lower += gained
            gap -= gained
            return gained < rise

        for part in parts:  # a first look gains most on the large parts
            if gap > 0:
                tighten(part, gap, 0)
        while gap > 0:
            unsolved = np.flatnonzero(classes[:, KNOWN] < EXACT)
            if not unsolved.size:
                break
            for number in unsolved[::-1]:
                rise = INFINITE if cutoff >= INFINITE else share_of(gap, classes[: number + 1])
                if gap > 0 and tighten(parts[number], rise, INFINITE):
                    classes[number, KNOWN] = EXACT

    def decide(self, widths: tuple[int, int], deadline: float) -> bool | None:
        """Build a tree of this width that costs nothing, if there is one.

        Return whether there is, or None if the time is up.
        """
        (part,) = self.parts
        if not part.open:
            return part.misses == 0
        answer = self.engine.ask(part.position, 1, INFINITE, widths, deadline)
        if answer is None:
            return None
        if answer.achieved:
            self._finish(self._rebuild(part, widths, enough=1))
        return answer.achieved

    def _open(self, plan: Plan, opening: list[str]) -> None:
        position = plan.position
        if not opening or position.won or (plan.lost and plan is not self.root):
            self.parts.append(plan)
            return
        if objection := self.engine.game.objection(opening[0], position.clues):
            raise IllegalMoveError(f"{opening[0]} cannot follow {position.clues}. {objection}")
        trial = plan.trying(opening[0], self.engine)
        plan.guess = trial.guess
        plan.branches = trial.branches
        self.paid += trial.paid
        for branch in plan.branches.values():
            self._open(branch, opening[1:])

    # The jobs.

    def _prove(self) -> Job:
        for part in sorted(self.parts, key=lambda part: part.position.size):
            if part.open and self.lower < INFINITE:
                answer = yield from self._ask(part, part.misses + 1)
                part.lower = answer.misses
                yield from self._rebuild(part, FULL)

    def _widen(self) -> Job:
        for widths in _ever_wider():
            for part in self.parts:
                yield from self._rebuild(part, widths)
            yield

    def _splice(self) -> Job:
        """Solve the tree's small branches exactly, and then ever larger ones."""

        def splice(plan: Plan, largest: int) -> Job:
            if plan.position.size <= largest and plan.lower < plan.misses < INFINITE:
                yield from self._rebuild(plan, FULL)
            elif plan.position.size > largest and plan.guess:
                for branch in list(plan.branches.values()):
                    for _ in splice(branch, largest):
                        plan.adopt(plan)
                        yield
                plan.adopt(plan)

        for step in count():
            for part in self.parts:
                yield from splice(part, int(8 * 1.2**step))
            if 8 * 1.2**step > self.root.position.size:
                return

    def _deepen(self) -> Job:
        for horizon in range(1, 200):
            yield from self._raise_bounds(horizon)

    def _raise_bounds(self, horizon: int) -> Job:
        for part in self.parts:
            if part.lower < part.misses:
                answer = yield from self._ask(part, part.misses, horizon)
                part.lower = max(part.lower, answer.misses)

    def _rebuild(self, plan: Plan, widths: tuple[int, int], enough: int = INFINITE) -> Job:
        """Choose each guess afresh from the top down, keeping whatever was better before."""
        exact = widths == FULL
        if not plan.open or (plan.misses == plan.lower and not exact):
            return
        beta = min(plan.misses + 1, enough) if exact else enough
        answer = yield from self._ask(plan, beta, INFINITE, widths, alone=exact)
        plan.lower = max(plan.lower, answer.misses if exact else answer.lower)
        if not answer.achieved:
            return
        trial = plan.trying(answer.guess, self.engine)
        for branch in trial.branches.values():
            for _ in self._rebuild(branch, widths, answer.misses + 1 if exact else enough):
                plan.adopt(trial)  # in case this turn was the last
                yield
        plan.adopt(trial)

    def _ask(
        self,
        plan: Plan,
        beta: int,
        horizon: int = INFINITE,
        widths: tuple[int, int] = FULL,
        alone: bool = False,
    ) -> Generator[None, None, Answer]:
        """Ask the engine, pausing at each deadline until it has the answer."""
        while True:
            answer = self.engine.ask(plan.position, beta, horizon, widths, self.deadline, alone)
            if answer is not None:
                return answer
            yield

    @staticmethod
    def _finish(job: Job) -> Any:
        """Run a job that has no deadline."""
        try:
            next(job)
        except StopIteration as end:
            return end.value
        raise AssertionError("a job without a deadline paused")


def _ever_wider() -> Iterator[tuple[int, int]]:
    """Yield the guesses to compare at each node, and to try below each, in growing numbers."""
    yield from [(8, 1), (64, 1), (256, 1)]
    width = 2
    while True:
        yield min(8 * width, INFINITE - 1), min(width, INFINITE - 1)
        width += (width + 1) // 2
