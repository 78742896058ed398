"""Sharing the time between a proof, better trees and better lower bounds."""

from __future__ import annotations

import time
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import numpy as np

from wordgames.position import Position
from wordgames.search.engine import Answer, Engine
from wordgames.search.problem import INFINITE
from wordgames.walk import Node

Job = Generator[None, None, Any]  # yields when its time is up, and can be resumed
FULL = (INFINITE, INFINITE)


@dataclass(slots=True)
class Plan:
    """The best known play from one position."""

    position: Position
    guess: str | None = None
    branches: dict[str, Plan] = field(default_factory=dict)
    misses: int = INFINITE
    lower: int = 0

    def node(self) -> Node | str:
        if self.guess is None:
            return self.position.candidates[0]
        return Node(self.guess, {reply: plan.node() for reply, plan in self.branches.items()})


class Anytime:
    """A whole game's plan, which is a legal tree at every moment once `misses` is finite."""

    def __init__(self, engine: Engine, opener: str | None) -> None:
        self.engine, self.opener = engine, opener
        self.deadline = np.inf
        self.root = self._plan(Position(engine.game, (), np.arange(len(engine.game.targets))))
        if opener is not None:
            self.root.guess, self.root.branches = opener, self._branches(self.root, opener)
        self.parts = [self.root] if opener is None else list(self.root.branches.values())
        self.paid = 0 if opener is None else self._paid(self.root.branches, opener)

    @property
    def misses(self) -> int:
        return min(self.paid + sum(part.misses for part in self.parts), INFINITE)

    @property
    def lower(self) -> int:
        return min(self.paid + sum(part.lower for part in self.parts), INFINITE)

    def first_tree(self) -> None:
        """Greedy play, or something a little wider if that breaks the cap."""
        self._finish(self._raise_bounds(0))
        for part in self.parts:
            for width in (1, 2, 4):
                if part.misses == INFINITE > self.lower:
                    self._finish(self._rebuild(part, (width, width)))

    def run(self, seconds: float | None) -> None:
        """Take turns, each twice as long as the last, until the proof is complete."""
        end = np.inf if seconds is None else time.monotonic() + seconds
        proof = self._prove()
        shares = (1, 0.1, 0.03) if seconds is None else (1, 1, 0.5)
        jobs = list(zip((proof, self._widen(), self._deepen()), shares, strict=True))
        for doubling in count():
            turn = min(2.0 if seconds is None else 0.25, (seconds or np.inf) / 5) * 2**doubling
            turn = min(turn, max((end - time.monotonic()) / sum(shares), 0.05))
            for job, share in jobs:
                if time.monotonic() >= end or self.lower == INFINITE:
                    return
                self.deadline = min(end, time.monotonic() + turn * share)
                if next(job, "ended") == "ended" and job is proof:
                    return

    def settle(self, cutoff: int) -> None:
        """Find the least misses without building a tree, or stop once they reach `cutoff`."""
        for horizon in (0, INFINITE):
            for part in sorted(self.parts, key=lambda part: part.position.size):
                if self.lower < cutoff and part.lower < part.misses:
                    room = INFINITE if cutoff >= INFINITE else cutoff - self.lower + part.lower
                    answer = self._finish(self._ask(part, room, horizon))
                    part.lower = max(part.lower, answer.misses)

    # The jobs.

    def _prove(self) -> Job:
        for part in sorted(self.parts, key=lambda part: part.position.size):
            if part.position.size > 1 and self.lower < INFINITE:
                answer = yield from self._ask(part, part.misses + 1)
                part.lower = answer.misses
                yield from self._rebuild(part, FULL)

    def _widen(self) -> Job:
        for widths in _ever_wider():
            for part in self.parts:
                yield from self._rebuild(part, widths)
            yield

    def _deepen(self) -> Job:
        for horizon in range(1, 200):
            yield from self._raise_bounds(horizon)

    def _raise_bounds(self, horizon: int) -> Job:
        for part in self.parts:
            if part.lower < part.misses:
                answer = yield from self._ask(part, part.misses, horizon)
                part.lower = max(part.lower, answer.misses)

    def _rebuild(self, plan: Plan, widths: tuple[int, int]) -> Job:
        """Choose each guess afresh from the top down, keeping whatever was better before."""
        exact = widths == FULL
        if plan.position.size == 1 or (plan.misses == plan.lower and not exact):
            return
        beta = plan.misses + 1 if exact else INFINITE
        answer = yield from self._ask(plan, beta, INFINITE, widths, alone=exact)
        plan.lower = max(plan.lower, answer.misses if exact else answer.lower)
        if not answer.achieved:
            return
        guess = answer.guess
        branches = plan.branches if guess == plan.guess else self._branches(plan, guess)
        paid = self._paid(branches, guess)

        def adopt() -> None:
            misses = paid + sum(branch.misses for branch in branches.values())
            if misses <= min(plan.misses, INFINITE - 1):
                plan.guess, plan.branches, plan.misses = guess, branches, misses

        for branch in branches.values():
            for _ in self._rebuild(branch, widths):
                adopt()  # in case this turn was the last
                yield
        adopt()

    def _ask(
        self,
        plan: Plan,
        beta: int,
        horizon: int = INFINITE,
        widths: tuple[int, int] = FULL,
        alone: bool = False,
    ) -> Generator[None, None, Answer]:
        while not (
            a := self.engine.ask(plan.position, beta, horizon, widths, self.deadline, alone)
        ):
            yield
        return a

    @staticmethod
    def _finish(job: Job) -> Any:
        """Run a job that has no deadline."""
        try:
            next(job)
        except StopIteration as end:
            return end.value
        raise AssertionError("a job without a deadline paused")

    def _plan(self, position: Position) -> Plan:
        if position.size > 1:
            return Plan(position)
        needs = self.engine.problem.needs[position.fits[0]]
        misses = 0 if needs <= self.engine.budget(position) else INFINITE
        return Plan(position, misses=misses, lower=misses)

    def _branches(self, plan: Plan, guess: str) -> dict[str, Plan]:
        return {reply: self._plan(after) for reply, after in plan.position.split(guess).items()}

    def _paid(self, branches: dict[str, Plan], guess: str) -> int:
        game = self.engine.game
        positions = (branch.position for branch in branches.values())
        return sum(p.size for p in positions if guess not in game.needs(game.targets[p.fits[0]]))


def _ever_wider() -> Iterator[tuple[int, int]]:
    """(Guesses to compare at each node, guesses tried below each): roll-outs come first."""
    yield from [(8, 1), (64, 1), (256, 1)]
    width = 2
    while True:
        yield min(8 * width, INFINITE - 1), min(width, INFINITE - 1)
        width += (width + 1) // 2
