"""What the games on fixed-length strings of symbols share."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from wordgames._util.phrases import plural
from wordgames.errors import IllegalMoveError, WordListError
from wordgames.game import Game
from wordgames.letters import code_points

LONGEST_WORD = 39  # so that a Wordle reply, a number in base 3, fits 63 bits


class Spelled(Game):
    """A game whose targets are `length` symbols long: letters, unless a subclass says otherwise."""

    unit = "letter"

    def __init__(self, targets: Iterable[str], guesses: Iterable[str] | None = None) -> None:
        super().__init__(targets, guesses)
        lengths = sorted(set(map(len, map(self.symbols, self.targets))))
        if len(lengths) > 1:
            raise WordListError(
                f"{self.name} needs words of one length, but these have {lengths[0]} to "
                f"{lengths[-1]} {self.unit}s. Choose one, as in load_words(..., length=5)."
            )
        self.length = lengths[0]
        if not 1 <= self.length <= LONGEST_WORD:
            raise WordListError(
                f"{self.name} takes words of 1 to {LONGEST_WORD} {self.unit}s, not {self.length}."
            )
        self.check_lists()

    def check_lists(self) -> None:
        for word in self.guesses:
            self.check_form(word)

    def check_form(self, word: str) -> None:
        if len(word) != self.length:
            shown = self.letters.show(word) or "An empty guess"
            raise IllegalMoveError(
                f"{shown} has {plural(len(word), self.unit)}, not {self.length}."
            )
        if not self.is_symbol(word):
            stray = next(symbol for symbol in word if not self.is_symbol(symbol))
            raise IllegalMoveError(
                f"{self.letters.show(word)} holds {stray!r}, which is not a {self.unit}."
            )

    def is_symbol(self, text: str) -> bool:
        return text.isalpha()

    def symbols(self, word: str) -> Sequence[str]:
        """Return the symbols of a word, which the rules compare."""
        return self.letters.plain(word)

    def read_target(self, text: str) -> str:
        word = self.joined(text)
        self.check_form(word)
        return self.listed_spelling(word)

    def joined(self, text: str) -> str:
        """Read a word that may have a space between every two letters. Refuse a phrase."""
        parts = self.letters.read(text).split()
        if len(parts) > 1 and self.unit == "letter" and max(map(len, parts)) > 1:
            raise IllegalMoveError(f"The games take single words, not {text.strip()!r}.")
        return "".join(parts)

    def listed_spelling(self, word: str) -> str:
        """Return the listed word with these letters, whichever are in final form."""
        return self._listed.get(self.letters.plain(word), word)

    @cached_property
    def _listed(self) -> dict[str, str]:
        words = (*self.guesses, *self.targets)
        return {self.letters.plain(word): word for word in words if not word.isascii()}

    @cached_property
    def alphabet(self) -> tuple[str, ...]:
        """The symbols of the targets and the guesses, in alphabetical order."""
        symbols = set().union(*map(self.symbols, (*self.targets, *self.guesses)))
        return tuple(self.letters.sort(symbols))

    def spell(self, words: Sequence[str]) -> NDArray[np.uint32]:
        """Turn words into rows of code points."""
        return code_points(self.letters.plain("".join(words))).reshape(len(words), -1)

    @cached_property
    def _places(self) -> dict[int, NDArray[np.unsignedinteger]]:
        spelling = self.spell(self.targets)
        bits = (1 << np.arange(self.length)).astype(np.min_scalar_type(1 << self.length - 1))
        symbols = np.flatnonzero(np.bincount(spelling.ravel()))  # np.unique is slow to import
        return {symbol: (spelling == symbol) @ bits for symbol in symbols.tolist()}

    def places(self, symbol: int) -> NDArray[np.unsignedinteger]:
        """Return the places of a symbol (a code point) in each target, as bits."""
        if symbol in self._places:
            return self._places[symbol]
        any_row = next(iter(self._places.values()))
        return np.zeros_like(any_row)
