"""What is known part-way through a game."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from wordgames.game import Game

Clue = tuple[str, str]
Indices = NDArray[np.intp]

NOTHING: Indices = np.arange(0)
FEW = 48  # up to this many candidates the plain rule beats numpy's overhead


@dataclass(slots=True, eq=False)
class Position:
    """The clues so far, and the numbers of the targets that fit them."""

    game: Game
    clues: tuple[Clue, ...]
    fits: Indices

    @property
    def size(self) -> int:
        return len(self.fits)

    @property
    def candidates(self) -> Sequence[str]:
        targets = self.game.targets
        return [targets[i] for i in self.fits.tolist()]

    @property
    def boards(self) -> Sequence[Position]:
        """The independent parts of the position; most games have one."""
        return (self,)

    @property
    def played(self) -> set[str]:
        return {guess for guess, _ in self.clues}

    @property
    def won(self) -> bool:
        return self.size == 1 and not self.game.remaining(self.candidates[0], self.clues)

    def split(self, guess: str, replies: Iterable[str] | None = None) -> dict[str, Position]:
        """The position that each possible reply to the guess leads to, or each of `replies`."""
        classes = self._classes(guess)
        return {
            reply: Position(self.game, (*self.clues, (guess, reply)), classes.get(reply, NOTHING))
            for reply in (classes if replies is None else replies)
        }

    def after(self, guess: str, reply: str) -> Position:
        return self.split(guess, [reply])[reply]

    def _classes(self, guess: str) -> dict[str, Indices]:
        rule, targets = self.game.rule, self.game.targets
        if len(self.fits) == 1:
            return {rule(guess, targets[self.fits[0]]): self.fits}
        if len(self.fits) <= FEW:
            classes: dict[str, list[int]] = {}
            for i in self.fits.tolist():
                classes.setdefault(rule(guess, targets[i]), []).append(i)
            return {reply: np.array(members) for reply, members in classes.items()}
        codes = self.game.codes([guess], self.fits)[0]
        order = np.argsort(codes, kind="stable")
        parts = np.split(self.fits[order], np.flatnonzero(np.diff(codes[order])) + 1)
        return {rule(guess, targets[part[0]]): part for part in sorted(parts, key=lambda p: p[0])}

    def allowed(self) -> NDArray[np.bool_]:
        """Which of the game's guesses may be played here."""
        game = self.game
        legal = np.ones(len(game.guesses), np.bool_)
        if not game.hard:
            return legal
        bits, numbers = game.feature_bits, game.guess_numbers
        if self.size and self.played <= numbers.keys():
            target = bits[numbers[game.targets[self.fits[0]]]]
            for guess in self.played:
                kept = bits[numbers[guess]] & target
                legal &= (bits & kept == kept).all(axis=1)
            return legal
        return np.array([game.objection(guess, self.clues) is None for guess in game.guesses])

    def __repr__(self) -> str:
        return f"Position({self.game.name}, {len(self.clues)} clues, {self.size:,} candidates)"
