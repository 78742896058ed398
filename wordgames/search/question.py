"""What is asked of the search: from where, under which limit, and with which weights."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, reduce
from math import gcd, lcm
from types import EllipsisType
from typing import Any, cast

import numpy as np

from wordgames.errors import (
    IllegalMoveError,
    NoCandidatesError,
    RulesError,
    WordGamesError,
    check_counts,
)
from wordgames.game import Game, as_position
from wordgames.position import Position, Weights
from wordgames.search.branch_and_bound.arrays import flattened
from wordgames.search.branch_and_bound.problem import INFINITE, levels
from wordgames.search.engine import Engine
from wordgames.search.plans import Plan
from wordgames.tree import Tree
from wordgames.verify import replay
from wordgames.walk import Node, as_opening

MEMORY = 256_000_000
Cap = int | EllipsisType | None  # `...` is the game's own


@dataclass(frozen=True)
class Question:
    """A caller's checked arguments. It makes the engine, and turns its costs back into totals."""

    start: Position
    cap: int | None = None
    lives: int | None = None
    weights: Weights | None = None  # for each candidate, in order

    @classmethod
    def of(
        cls,
        game: Game | Position,
        max_guesses: Cap = ...,
        weights: Weights | None = None,
        lives: int | None = None,
    ) -> Question:
        """Check a caller's arguments, and return the question that they ask."""
        given = as_position(game)
        usual = given.game.max_guesses if lives is None else None
        cap = usual if max_guesses is ... else max_guesses
        check_counts(max_guesses=cap, lives=lives)
        if not given.size:
            raise NoCandidatesError("No target fits the clues.")
        if given.won:
            raise WordGamesError("The game is already won.")
        start = flattened(given)
        if lives is not None:
            most_needed = max(len(start.game.needs(target)) for target in start.candidates)
            if cap is not None and cap < lives - 1 + most_needed:
                raise WordGamesError(
                    "`lives` takes the place of `max_guesses`: give only one of them."
                )
            lives = int(lives)
            cap = None
        elif cap is not None:
            cap = int(cap)
        if weights is not None:
            weights = given.read_weights(weights, start.candidates)
        elif given.boards[0].weights is not None:
            each = [
                board.weights[board.fits] for board in given.boards if board.weights is not None
            ]
            joint = reduce(np.multiply.outer, each).ravel().tolist()
            weights = dict(zip(start.candidates, joint, strict=True))
        return cls(start, cap, lives, weights)

    @property
    def game(self) -> Game:
        return self.start.game

    def engine(
        self, memory: int, threads: int | None, patience: float = 0, reweighing: bool = False
    ) -> Engine:
        whole = self._whole_weights[1]
        return Engine(
            self.game,
            self.lives or self.cap,
            memory,
            threads,
            start=self.start,
            losses=bool(self.lives),
            hits_count=not self.lives,
            weights=np.array(whole) if reweighing or set(whole) != {1} else None,
            patience=patience,
        )

    def opening(self, opener: str | Sequence[str] | None) -> list[str]:
        opening = [listed_opener(self.game, text) for text in as_opening(opener)]
        played = [*self.start.played, *opening]
        if repeated := [guess for guess in opening if played.count(guess) > 1]:
            raise IllegalMoveError(f"{self.game.letters.show(repeated[0])} would be played twice.")
        return opening

    def total(self, cost: int) -> Any:
        """Turn the engine's cost into the caller's total, which is never above the true one."""
        total = cost * self._whole_weights[0] + self._certain
        return float(total) if self.fractional else int(total)

    @cached_property
    def fractional(self) -> bool:
        """Whether some weight is not a whole number, so that totals suffer rounding."""
        return any(isinstance(weight, float) for weight in (self.weights or {}).values())

    def tree(self, plan: Plan, whole: bool = True, **notes: Any) -> Tree:
        return self.tree_from(cast(Node, plan.node(whole)), **notes)

    def tree_from(self, root: Node, **notes: Any) -> Tree:
        clues = self.start.clues
        return Tree(self.game, root, notes, clues=clues, weights=self.weights, lives=self.lives)

    def check(self, tree: Tree) -> None:
        """Replay by the plain rules, so that no wrong tree is ever returned."""
        try:
            replay(tree, self.cap)
        except IllegalMoveError as error:
            raise RulesError(
                f"The search cannot follow the `objection` of {self.game.name}, and its best tree "
                f"breaks it. {error} Leave banned guesses out of `guesses`, or describe hard mode "
                "by `features`. `evaluate` and the strategies do obey it."
            ) from None
        except WordGamesError as error:
            raise RulesError(
                f"The `rule` of {self.game.name} contradicts its `codes`, or itself. {error}"
            ) from None

    @cached_property
    def _certain(self) -> Fraction:
        """What the hits add to any strategy's total."""
        if self.lives or self.game.hits_are_free:
            return Fraction(0)
        weights = self.weights or {}
        clues = self.start.clues
        needs = (
            len(self.game.remaining(t, clues)) * weights.get(t, 1) for t in self.start.candidates
        )
        return Fraction(sum(needs))

    @cached_property
    def _whole_weights(self) -> tuple[Fraction, list[int]]:
        """A unit, and each weight in whole units: exact if they fit, or else rounded down."""
        if not self.weights:
            return Fraction(1), [1] * self.start.size
        weights = [Fraction(weight) for weight in self.weights.values()]
        if not any(weights):
            return Fraction(1), [0] * len(weights)
        most = INFINITE // (1 if self.lives else levels(len(weights), len(self.game.guesses))) // 2
        numerator = gcd(*(weight.numerator for weight in weights))
        denominator = lcm(*(weight.denominator for weight in weights))
        unit = Fraction(numerator, denominator)
        if sum(weights) / unit > most:
            unit = sum(weights, Fraction(0)) / most
        return unit, [weight // unit for weight in weights]


def listed_opener(game: Game, text: str) -> str:
    opener = game.read_guess(text)
    if opener not in game.guess_numbers:
        raise IllegalMoveError(game.unlisted(opener))
    return opener
