"""The idea behind every game: a guess splits the remaining candidates by their replies."""

from __future__ import annotations

import copy
import hashlib
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence, Sized
from contextlib import suppress
from functools import cached_property, partial
from itertools import chain, combinations
from math import ceil
from operator import methodcaller
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordgames.errors import IllegalMoveError, RulesError, WordGamesError, WordListError
from wordgames.letters import Letters, tidy
from wordgames.position import Clue, Indices, Position

Codes = NDArray[np.integer[Any]]
Symmetry = Callable[[str], str]
# What a class works out from its own rule, and so must not hand down to a class with another.
SHORTCUTS = ("codes", "features", "could_give", "widened", "start")


def checksum(words: Iterable[str]) -> str:
    """Return the sha256 of the words, sorted and written one to a line."""
    return hashlib.sha256("\n".join([*sorted(words), ""]).encode()).hexdigest()


class Game(ABC):
    """Define a game by its targets, its legal guesses and its rule for replies.

    To make a game of your own, subclass this and write `rule`.

    Each target *needs* certain guesses: itself, or in hangman its letters. A guess that the target
    needs is a *hit*, and any other is a *miss*. The reply must tell which it was. The game is won
    when every needed guess has been played.

    Parameters
    ----------
    targets : iterable of str
        The words that may be hidden.
    guesses : iterable of str, optional
        Further legal guesses. Whatever a target needs is always legal.

    Attributes
    ----------
    targets, guesses : sequence of str
        The two lists, in lower case and sorted.
    max_guesses : int or None
        The most guesses that a player may make.

    Examples
    --------
    >>> import wordgames as wg
    >>> class HigherLower(wg.Game):
    ...     def rule(self, guess, target):
    ...         return "win" if guess == target else "higher" if guess < target else "lower"
    >>> game = HigherLower(["ant", "bee", "cat", "dog"])
    >>> game.candidates([("bee", "higher")])
    ['cat', 'dog']
    """

    max_guesses: int | None = None
    hits_are_free = False  # whether totals count misses rather than guesses
    hard: bool | str = False  # True, or "ultra"
    adversarial = False  # whether the host dodges instead of holding one target
    letters = Letters()

    def __init__(self, targets: Iterable[str], guesses: Iterable[str] | None = None) -> None:
        listed = distinct(targets)
        self.letters = listed.letters
        self.targets: Sequence[str] = listed
        if not self.targets:
            raise WordListError(f"{self.name} needs at least one target.")
        words = (*getattr(targets, "left_out", ()), *listed)
        others = () if guesses is None else distinct(guesses, self.letters)
        self.guesses: Sequence[str] = Words.of([*others, *self._needed(words)], self.letters)

    def _needed(self, words: Sequence[str]) -> Iterable[str]:
        return dict.fromkeys(chain.from_iterable(map(self.needs, words)))

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)

        def ancestor(name: str) -> int:
            return next(number for number, base in enumerate(cls.__mro__) if name in vars(base))

        for name in SHORTCUTS:
            if ancestor(name) > ancestor("rule"):
                setattr(cls, name, getattr(Game, name))
        if ancestor("read_reply") > ancestor("rule") and cls.read_reply is not Game.read_reply:
            cls.read_reply = _rule_first(cls.read_reply)  # type: ignore[method-assign]

    # The rules: what a game may override.

    @abstractmethod
    def rule(self, guess: str, target: str) -> str:
        """Give the reply to a guess. Every game defines this.

        Parameters
        ----------
        guess, target : str
            Both are well formed and in lower case. For typed text, call `reply` instead.

        Returns
        -------
        str, number or tuple
            The reply.
        """

    def codes(self, guesses: Sequence[str], targets: Indices) -> Codes:
        """Work out many replies at once. A game may override this to be faster.

        Parameters
        ----------
        guesses : sequence of str
            Well-formed guesses.
        targets : array of int
            Indexes into `self.targets`.

        Returns
        -------
        array of int
            A row for each guess and a column for each target. Two numbers in a row are equal
            exactly when `rule` gives the same reply.
        """
        numbers: dict[str, int] = {}
        rule = self.rule
        words = [self.targets[i] for i in targets.tolist()]
        codes = np.empty((len(guesses), len(words)), np.int32)
        for row, guess in zip(codes, guesses, strict=True):
            row[:] = [numbers.setdefault(rule(guess, word), len(numbers)) for word in words]
        return codes

    def needs(self, target: str) -> Sequence[str]:
        """List the guesses that must be played to win against a target.

        Parameters
        ----------
        target : str
            A well-formed target.

        Returns
        -------
        sequence of str
            The target itself, unless the game says otherwise.
        """
        return (target,)

    def features(self, word: str) -> Iterable[Hashable]:
        """List what hard mode can require of a word, such as a letter in a place.

        Later guesses must keep every feature that an earlier guess shared with the target.

        Parameters
        ----------
        word : str
            A well-formed guess.

        Returns
        -------
        iterable
            Its features, each of which can be a key of a dict.
        """
        return ()

    def symmetries(self) -> Iterator[Symmetry]:
        """Suggest relabellings that may leave the game unchanged.

        The search checks each one, and uses the true ones to skip guesses that are alike.

        Yields
        ------
        callable
            A function from a word to a word. By default, each swaps two symbols or two places.
        """
        for a, b in combinations(sorted(set().union(*self.targets))[:64], 2):
            yield methodcaller("translate", str.maketrans(a + b, b + a))
        for i, j in combinations(range(len(self.targets[0])), 2):
            yield partial(_swap_places, i, j)

    def read_target(self, text: str) -> str:
        """Read typed text as a target, which need not be in the list.

        Parameters
        ----------
        text : str
            What was typed, in any case.

        Returns
        -------
        str
            The target as the game spells it. Malformed text raises IllegalMoveError.
        """
        return self.letters.read(text)

    def read_guess(self, text: str) -> str:
        """Read typed text as a guess, which need not be in the list.

        Parameters
        ----------
        text : str
            What was typed, in any case.

        Returns
        -------
        str
            The guess as the game spells it. Malformed text raises IllegalMoveError.
        """
        return self.read_target(text)

    def read_reply(self, guess: str, text: str) -> str:
        """Read typed text as a reply.

        Parameters
        ----------
        guess : str
            The well-formed guess that it answers.
        text : str
            What was typed.

        Returns
        -------
        str, number or tuple
            The reply as `rule` gives it.
        """
        replies = self.start().split(guess)
        typed = tidy(str(text))
        known = {tidy(str(reply)): reply for reply in replies}
        tuples = {_parts(str(reply)): reply for reply in replies if not isinstance(reply, str)}
        if typed in known:
            return known[typed]
        return tuples.get(_parts(typed), str(text).strip())

    def objection(self, guess: str, clues: Sequence[Clue]) -> str | None:
        """Say why a guess may not be played now.

        Parameters
        ----------
        guess : str
            A well-formed guess.
        clues : sequence of (guess, reply)
            The game so far.

        Returns
        -------
        str or None
            The reason, or None if the move is legal.
        """
        return None if guess in self.guess_numbers else self.unlisted(guess)

    def unlisted(self, guess: str) -> str:
        """Word the refusal of a guess that is not in the list.

        Parameters
        ----------
        guess : str
            A well-formed guess.

        Returns
        -------
        str
            A sentence for the player.
        """
        return f"{self.letters.show(guess)} is not in the list of legal guesses."

    def could_give(self, guess: str, reply: str) -> bool:
        """Say whether any target at all, listed or not, could give a reply.

        Parameters
        ----------
        guess, reply : str
            A well-formed guess and reply.

        Returns
        -------
        bool
            False only if the reply contradicts itself.
        """
        return True

    def widened(self) -> Game | None:
        """Make the same game with every legal guess as a target.

        Returns
        -------
        Game or None
            None if that adds no targets, or the game cannot do it.
        """
        return None

    # Written once for all games.

    def reply(self, guess: str, target: str) -> str:
        """Give the reply to a typed guess.

        Parameters
        ----------
        guess, target : str
            Typed text, in any case. Neither need be in the lists.

        Returns
        -------
        str, number or tuple
            What `rule` gives.
        """
        return self.rule(self.read_guess(guess), self.read_target(target))

    def as_guess(self, text: str) -> str:
        """Do as `read_guess` does, but at once for a guess that is already in the list.

        Parameters
        ----------
        text : str
            What was typed.

        Returns
        -------
        str
            The guess as the game spells it.
        """
        listed = isinstance(text, str) and text in self.guess_numbers
        return text if listed else self.read_guess(text)

    def start(self) -> Position:
        """Return the position before the first guess.

        Returns
        -------
        Position
            A position in which every target is a candidate.
        """
        return Position(self, (), np.arange(self._size))

    @cached_property
    def _size(self) -> int:
        """Count the targets, and try the rule on a few, which `__init__` is too early to do."""
        for target in (self.targets[0], self.targets[-1]):
            reply = self.rule(self.guesses[0], target)
            if not isinstance(reply, Hashable):
                raise RulesError(
                    f"The `rule` of {self.name} returned {reply!r}. A reply must be text, a number "
                    "or a tuple of those, so use `tuple(...)` or `str(...)`."
                )
        return len(self.targets)

    def position(self, clues: Iterable[Clue] = ()) -> Position:
        """Return the position after some clues.

        Parameters
        ----------
        clues : iterable of (guess, reply), optional
            The game so far, as people type it: ``[("CRANE", "g-y--")]``.

        Returns
        -------
        Position
            The clues as the game spells them, and the targets that fit.
        """
        position = self.start()
        for clue in clues:
            if isinstance(clue, str) or not isinstance(clue, Sized) or len(clue) != 2:
                raise IllegalMoveError(f"A clue is a (guess, reply) pair, not {clue!r}.")
            guess = self.read_guess(clue[0])
            position = position.follow(guess, self.read_reply(guess, clue[1]))
        return position

    def candidates(self, clues: Iterable[Clue] = ()) -> Sequence[str]:
        """List the targets that fit some clues.

        Parameters
        ----------
        clues : iterable of (guess, reply), optional
            The game so far, as people type it.

        Returns
        -------
        sequence of str
            The targets, in order.
        """
        return self.position(clues).candidates

    def remaining(self, target: str, clues: Sequence[Clue]) -> list[str]:
        """List the guesses that a target still needs.

        Parameters
        ----------
        target : str
            A well-formed target.
        clues : sequence of (guess, reply)
            The game so far, as `Position.clues` holds it.

        Returns
        -------
        list of str
            It is empty once the game is won.
        """
        played = {guess for guess, _ in clues}
        return [guess for guess in self.needs(target) if guess not in played]

    @property
    def name(self) -> str:
        """The name of the game's class."""
        return type(self).__name__

    def overrides(self, *names: str) -> bool:
        """Say whether a user's class has replaced some of the methods of the built-in games.

        Parameters
        ----------
        *names : str
            The names of the methods.

        Returns
        -------
        bool
            True if any of them is defined outside this package.
        """
        homes = (getattr(getattr(self, name), "__module__", None) or "" for name in names)
        return not all(home.startswith("wordgames.") for home in homes)

    @property
    def has_fast_rule(self) -> bool:
        """Whether the game has its own `codes`, instead of calling `rule` for each pair."""
        return type(self).codes is not Game.codes

    @property
    def objects_freely(self) -> bool:
        """Whether the game has its own restrictions on moves, so each must be checked."""
        return self.overrides("objection") or bool(self.hard and not self.feature_bits.size)

    @cached_property
    def guess_numbers(self) -> dict[str, int]:
        """The index of each guess in `guesses`."""
        return {guess: number for number, guess in enumerate(self.guesses)}

    @cached_property
    def feature_bits(self) -> NDArray[np.uint64]:
        """Each guess's `features`, as a row of bits. Outside hard mode the rows are empty."""
        numbers: dict[Hashable, int] = {}
        rows = []
        if self.hard:
            for guess in self.guesses:
                row = 0
                for feature in self.features(guess):
                    row |= 1 << numbers.setdefault(feature, len(numbers))
                rows.append(row)
        width = ceil(len(numbers) / 64)
        packed = bytearray().join(row.to_bytes(8 * width, "little") for row in rows)
        return np.frombuffer(packed, np.uint64).reshape(len(self.guesses), width)

    @property
    def identity(self) -> dict[str, Any]:
        """The name, the mode and the lists' checksums, which a stored file must match."""
        identity = {
            "name": self.name,
            "hard": self.hard,
            "targets": checksum(self.targets),
            "guesses": checksum(self.guesses),
        }
        text = "".join([*self.targets, *self.guesses])
        if self.letters.plain(text) != text:
            identity["final forms"] = "the same letters"
        return identity

    def __repr__(self) -> str:
        mode = ""
        if self.hard == "ultra":
            mode = ", ultra-hard mode"
        elif self.hard:
            mode = ", hard mode"
        return f"{self.name}({self.start().size:,} targets, {len(self.guesses):,} guesses{mode})"


def as_position(game: Game | Position) -> Position:
    """Return a position as it is, or the start of a game."""
    if not isinstance(game, Game | Position):
        raise WordGamesError(f"Expected a game or a position, not {game!r:.80}.")
    return game.start() if isinstance(game, Game) else game


def check_game(game: object) -> None:
    """Refuse anything but a game."""
    if not isinstance(game, Game):
        raise WordGamesError(f"Expected a game, not {game!r:.80}.")


def altered(game: Game, **changes: Any) -> Game:
    """Copy a game, with new values for some attributes, such as `hard` or `targets`.

    The constructor is not called, because a user's class may take any arguments.
    """
    other = copy.copy(game)
    for name in vars(game):
        if isinstance(getattr(type(game), name, None), cached_property):
            delattr(other, name)
    vars(other).update(changes)
    return other


class Words(tuple[str, ...]):
    """A game's targets or guesses, which keep their list's letters and its file's counts."""

    letters: Letters
    counts: dict[str, float]

    @classmethod
    def of(cls, words: Iterable[str], letters: Letters) -> Words:
        """Sort words by code point. Of two spellings with the same letters, keep the later."""
        words = list(words)
        plain = words if "".join(words).isascii() else map(letters.plain, words)
        found = cls(sorted(dict(zip(plain, words, strict=True)).values()))
        found.letters = letters
        found.counts = {}
        return found


def distinct(words: Iterable[str], letters: Letters | None = None) -> Words:
    """Read a list of typed words, drop repeats, and sort them."""
    if isinstance(words, str):
        raise WordListError(f"Expected a list of words, not the text {words!r}; see load_words.")
    listed = words if isinstance(words, Sequence) else sorted(words, key=str)
    if letters is None:
        letters = Letters.of(listed)
    already_read = False
    if set(map(type, listed)) == {str}:
        text = " ".join(listed)
        already_read = letters.read(text) == text  # one call is far quicker than one a word
    found = Words.of(listed if already_read else map(letters.read, listed), letters)
    found.counts = getattr(words, "counts", {})
    return found


def _rule_first(inherited: Callable[..., str]) -> Callable[..., str]:
    """Use a parent's way of reading replies only for text that the new rule never gives."""

    def read_reply(game: Game, guess: str, text: str) -> str:
        reply = Game.read_reply(game, guess, text)
        if reply not in game.start().split(guess):
            with suppress(IllegalMoveError):
                return inherited(game, guess, text)
        return reply

    return read_reply


def _parts(text: str) -> tuple[str, ...]:
    """Split a reply into its parts, so that `1 2` can be typed for (1, 2)."""
    return tuple(re.findall(r"[^\s,()']+", text.lower()))


def _swap_places(i: int, j: int, word: str) -> str:
    if j >= len(word):
        return word
    return word[:i] + word[j] + word[i + 1 : j] + word[i] + word[j + 1 :]
