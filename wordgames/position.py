"""What is known part-way through a game."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf
from numbers import Real
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from wordgames._util.phrases import amount
from wordgames.errors import WordGamesError

if TYPE_CHECKING:
    from wordgames.game import Game

Clue = tuple[str, str]
Indices = NDArray[np.intp]
Weights = Mapping[str, float]

NOTHING: Indices = np.arange(0)
HEAVIEST = 1e300  # so that sums of weights fit a float
FEW = 48  # up to this many candidates the plain rule beats numpy's overhead


@dataclass(slots=True, eq=False)
class Position:
    """Hold the clues so far, and the targets that still fit them.

    A strategy is given a position, and returns its next guess. Get one from `Game.start` or
    `Game.position`.

    Parameters
    ----------
    game : Game
        The game that is being played.
    clues : tuple of (guess, reply)
        The moves so far, in order.
    fits : array of int
        The indexes in `game.targets` of the candidates.
    weights : array of float, optional
        How likely each of `game.targets` is. See `weighted`.

    Examples
    --------
    >>> import wordgames as wg
    >>> position = wg.Hangman(["cat", "cot", "dog"]).start().after("T", "__t")
    >>> position.candidates, position.played
    (['cat', 'cot'], {'t'})
    >>> {reply: after.candidates for reply, after in position.split("a").items()}
    {'_a_': ['cat'], '___': ['cot']}
    """

    game: Game
    clues: tuple[Clue, ...]
    fits: Indices
    weights: NDArray[np.float64] | None = None  # by target, where some are likelier than others

    @property
    def size(self) -> int:
        """The number of candidates."""
        return len(self.fits)

    @property
    def candidates(self) -> Sequence[str]:
        """The targets that fit the clues, in order."""
        targets = self.game.targets
        return [targets[i] for i in self.fits.tolist()]

    @property
    def boards(self) -> Sequence[Position]:
        """A position for each of Dordle's boards. In other games, this position alone."""
        return (self,)

    @property
    def played(self) -> set[str]:
        """The guesses so far."""
        return {guess for guess, _ in self.clues}

    @property
    def misses(self) -> int:
        """How many of the guesses so far were misses."""
        targets = [board.game.targets[board.fits[0]] for board in self.boards]
        needs = self.game.needs(" ".join(targets))
        return sum(guess not in needs for guess, _ in self.clues)

    @property
    def won(self) -> bool:
        """Whether every guess that the target needs has been played."""
        return self.size == 1 and not self.game.remaining(self.candidates[0], self.clues)

    @property
    def chances(self) -> NDArray[np.float64]:
        """The probability of each candidate. If none has any weight, they are equally likely."""
        weights = np.zeros(self.size) if self.weights is None else self.weights[self.fits]
        if not weights.any():
            weights = weights + 1
        return np.asarray(weights / weights.sum())

    def weighted(self, weights: Weights | None) -> Position:
        """Make some candidates likelier than others.

        Parameters
        ----------
        weights : dict of str to float, or None
            A number from 0 up for each candidate. None changes nothing.

        Returns
        -------
        Position
            The same position, with `chances` in proportion to the weights.
        """
        if weights is None:
            return self
        by_target = np.zeros(len(self.game.targets))
        by_target[self.fits] = list(self.read_weights(weights, self.candidates).values())
        return replace(self, weights=by_target)

    def read_weights(self, weights: Weights, targets: Iterable[str]) -> dict[str, float]:
        """Look up and check the weights of some targets.

        Parameters
        ----------
        weights : dict of str to float
            Its keys are read as typed words.
        targets : iterable of str
            Well-formed targets.

        Returns
        -------
        dict of str to float
            The weight of each of `targets`.
        """
        # Only the keys that are not already listed words need reading.
        keys = weights.keys() if hasattr(weights, "keys") else ()
        strays = set(keys).difference(self.boards[0].game.targets)
        typed = {self.game.letters.read(str(key)): weights[key] for key in sorted(strays, key=str)}
        new = {word: weight for word, weight in typed.items() if word not in weights}
        both: Any = ChainMap(new, weights) if new else weights  # type: ignore[arg-type]
        return {target: self.weight(both, target) for target in targets}

    def weight(self, weights: Weights, target: str) -> float:
        """Look up and check the weight of one target.

        Parameters
        ----------
        weights : dict of str to float
            Its keys are spelled as the game spells them.
        target : str
            A well-formed target.

        Returns
        -------
        int or float
            An int if the weight is a whole number.
        """
        try:
            weight = weights[target]
        except (LookupError, TypeError):
            raise WordGamesError(
                f"`weights` lacks {target!r}. It must map each target to a number."
            ) from None
        if isinstance(weight, (int, Real)) and 0 <= weight < inf and int(weight) <= HEAVIEST:
            return int(weight) if weight == int(weight) else float(weight)
        shown = amount(weight) if isinstance(weight, int) and weight > 0 else repr(weight)
        raise WordGamesError(
            f"A weight is a number from 0 up to {HEAVIEST:g}; {target!r} has {shown}."
        )

    def split(self, guess: str, replies: Iterable[str] | None = None) -> dict[str, Position]:
        """Divide the candidates by their replies to a guess.

        Parameters
        ----------
        guess : str
            Typed text, in any case.
        replies : iterable of str, optional
            The replies that are wanted. By default, all that some candidate gives.

        Returns
        -------
        dict of str to Position
            The position that each reply leads to.
        """
        if replies is None:
            return self.branches(self.game.as_guess(guess))
        wanted = [replies] if isinstance(replies, str) else replies
        return {reply: self.after(guess, reply) for reply in wanted}

    def after(self, guess: str, reply: str) -> Position:
        """Add one clue.

        Parameters
        ----------
        guess, reply : str
            Typed text, read as `Game.position` reads it.

        Returns
        -------
        Position
            The next position. It has no candidates if no target gives that reply.
        """
        guess = self.game.as_guess(guess)
        # A reply that some candidate gives needs no reading, and reading can be slow.
        if isinstance(reply, Hashable):
            position = self.follow(guess, reply)
            if position.size:
                return position
        exact = isinstance(reply, Real | tuple) and self.game.overrides("rule")  # not typed text
        if not exact:
            reply = self.game.read_reply(guess, reply)
        return self.follow(guess, reply)

    def follow(self, guess: str, reply: str) -> Position:
        """Do as `after` does, without reading or checking the text.

        Parameters
        ----------
        guess, reply : str
            A well-formed guess, and a reply exactly as `Game.rule` gives it.

        Returns
        -------
        Position
            The next position.
        """
        return self.branches(guess, [reply])[reply]

    def branches(self, guess: str, replies: Iterable[str] | None = None) -> dict[str, Position]:
        """Do as `split` does, without reading or checking the text.

        Parameters
        ----------
        guess : str
            A well-formed guess.
        replies : iterable of str, optional
            Replies exactly as `Game.rule` gives them.

        Returns
        -------
        dict of str to Position
            The position that each reply leads to.
        """
        game = self.game
        clues = self.clues
        classes = self._classes(guess)
        if replies is None:
            replies = classes
        found = {}
        for reply in replies:
            fits = classes.get(reply, NOTHING)
            found[reply] = Position(game, (*clues, (guess, reply)), fits, self.weights)
        return found

    def _classes(self, guess: str) -> dict[str, Indices]:
        rule = self.game.rule
        targets = self.game.targets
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
        """Find which guesses may be played here.

        Returns
        -------
        array of bool
            A value for each of `game.guesses`.
        """
        game = self.game
        legal = np.ones(len(game.guesses), np.bool_)
        numbers = game.guess_numbers
        listed = game.hard and self.size > 0 and self.played <= numbers.keys()
        if listed:
            bits = game.feature_bits
            target = bits[numbers[game.targets[self.fits[0]]]]
            for guess in self.played:
                asked = bits[numbers[guess]]
                matters = asked if game.hard == "ultra" else asked & target
                legal &= (bits & matters == target & matters).all(axis=1)
        if game.objects_freely or (game.hard and not listed):
            legal &= [game.objection(guess, self.clues) is None for guess in game.guesses]
        return legal

    def __repr__(self) -> str:
        return f"Position({self.game.name}, {len(self.clues)} clues, {self.size:,} candidates)"
