"""The one abstraction: a guess splits the remaining candidates by their replies."""

from __future__ import annotations

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordgames.errors import IllegalMoveError, WordListError
from wordgames.letters import Letters, tidy
from wordgames.letters import shout as shout
from wordgames.position import Clue, Indices, Position

Codes = NDArray[np.integer[Any]]
Symmetry = Callable[[str], str]


def checksum(words: Iterable[str]) -> str:
    """The sha256 of the words, sorted, one a line."""
    return hashlib.sha256("".join(f"{word}\n" for word in sorted(words)).encode()).hexdigest()


class Game(ABC):
    """Targets, legal guesses and a reply rule. A new game needs only `rule`.

    Each target *needs* certain guesses: itself, or in hangman its letters. A guess that the
    target needs is a *hit* and any other is a *miss*; the reply must tell which. The game is
    won when every needed guess has been played, so fewest guesses means fewest misses.
    """

    max_guesses: int | None = None
    hits_are_free = False  # whether totals count misses rather than guesses
    hard = False
    adversarial = False  # whether the host dodges instead of holding one target
    letters = Letters()

    def __init__(self, targets: Iterable[str], guesses: Iterable[str] | None = None) -> None:
        self.letters = getattr(targets, "letters", self.letters)
        self.targets: Sequence[str] = distinct(targets)
        if not self.targets:
            raise WordListError(f"{self.name} needs at least one target.")
        needed = {guess for target in self.targets for guess in self.needs(target)}
        others = () if guesses is None else distinct(guesses)
        self.guesses: Sequence[str] = tuple(sorted(needed.union(others)))

    # The rules: what a game may override.

    @abstractmethod
    def rule(self, guess: str, target: str) -> str:
        """The reply, written to be read. Both arguments are well formed."""

    def codes(self, guesses: Sequence[str], targets: Indices) -> Codes:
        """The fast rule: a row of integers for each guess, equal where the replies are equal."""
        numbers: dict[str, int] = {}
        words = [self.targets[i] for i in targets.tolist()]
        codes = np.empty((len(guesses), len(words)), np.int32)
        for row, guess in zip(codes, guesses, strict=True):
            row[:] = [numbers.setdefault(self.rule(guess, word), len(numbers)) for word in words]
        return codes

    def needs(self, target: str) -> Sequence[str]:
        """The guesses that must be played to win against this target."""
        return (target,)

    def features(self, word: str) -> Iterable[Hashable]:
        """In hard mode, later guesses must keep the features a guess shared with the target."""
        return ()

    def symmetries(self) -> Iterator[Symmetry]:
        """Relabellings that may leave the game unchanged. The search checks each before use."""
        for a, b in combinations(sorted(set().union(*self.targets))[:64], 2):
            yield partial(_swap_symbols, str.maketrans(a + b, b + a))
        for i, j in combinations(range(len(self.targets[0])), 2):
            yield partial(_swap_places, i, j)

    def read_target(self, text: str) -> str:
        """Typed text as a well-formed target, listed or not."""
        return self.letters.read(text)

    def read_guess(self, text: str) -> str:
        """Typed text as a well-formed guess, listed or not."""
        return self.read_target(text)

    def read_reply(self, guess: str, text: str) -> str:
        """A typed reply in the form that `rule` gives."""
        known = {tidy(reply): reply for reply in self.start().split(guess)}
        return known.get(tidy(text), text.strip())

    def objection(self, guess: str, clues: Sequence[Clue]) -> str | None:
        """Why this well-formed guess is not a legal move, or None if it is."""
        return None if guess in self.guess_numbers else self.unlisted(guess)

    def unlisted(self, guess: str) -> str:
        return f"{self.letters.show(guess)} is not in the list of legal guesses."

    def could_give(self, guess: str, reply: str) -> bool:
        """False if no target at all, listed or not, could give this reply."""
        return True

    def widened(self) -> Game | None:
        """The same game with every legal guess as a target, if that adds any."""
        return None

    # Written once for all games.

    def reply(self, guess: str, target: str) -> str:
        """The reply to a guess, after checking the form of both."""
        return self.rule(self.read_guess(guess), self.read_target(target))

    def start(self) -> Position:
        return Position(self, (), np.arange(len(self.targets)))

    def position(self, clues: Iterable[Clue] = ()) -> Position:
        """What is known after these (guess, reply) pairs, as people type them."""
        position = self.start()
        for clue in clues:
            if isinstance(clue, str) or len(clue) != 2:
                raise IllegalMoveError(f"A clue is a (guess, reply) pair, not {clue!r}.")
            guess = self.read_guess(clue[0])
            position = position.after(guess, self.read_reply(guess, clue[1]))
        return position

    def candidates(self, clues: Iterable[Clue] = ()) -> Sequence[str]:
        """The targets that fit the clues."""
        return self.position(clues).candidates

    def remaining(self, target: str, clues: Sequence[Clue]) -> list[str]:
        """The guesses that the target still needs; none once the game is won."""
        played = {guess for guess, _ in clues}
        return [guess for guess in self.needs(target) if guess not in played]

    @property
    def name(self) -> str:
        return type(self).__name__

    @cached_property
    def guess_numbers(self) -> dict[str, int]:
        return {guess: number for number, guess in enumerate(self.guesses)}

    @cached_property
    def feature_bits(self) -> NDArray[np.uint64]:
        """Each guess's features as a row of bits; no columns outside hard mode."""
        numbers: dict[Hashable, int] = {}
        rows = [
            sum(1 << numbers.setdefault(feature, len(numbers)) for feature in self.features(guess))
            for guess in (self.guesses if self.hard else ())
        ]
        width = -(-len(numbers) // 64)
        packed = bytearray().join(row.to_bytes(8 * width, "little") for row in rows)
        return np.frombuffer(packed, np.uint64).reshape(len(self.guesses), width)

    @property
    def identity(self) -> dict[str, Any]:
        """What a stored tree or search must match to belong to this game."""
        return {
            "name": self.name,
            "hard": self.hard,
            "targets": checksum(self.targets),
            "guesses": checksum(self.guesses),
        }

    def __repr__(self) -> str:
        mode = ", hard mode" if self.hard else ""
        return f"{self.name}({self.start().size:,} targets, {len(self.guesses):,} guesses{mode})"


def distinct(words: Iterable[str]) -> tuple[str, ...]:
    if isinstance(words, str):
        raise WordListError(f"Expected a list of words, not the text {words!r}; see load_words.")
    return tuple(sorted(set(map(tidy, words))))


def _swap_symbols(swap: dict[int, int], word: str) -> str:
    return word.translate(swap)


def _swap_places(i: int, j: int, word: str) -> str:
    if j >= len(word):
        return word
    return word[:i] + word[j] + word[i + 1 : j] + word[i] + word[j + 1 :]
