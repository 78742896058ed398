"""Hangman: call letters, and every occurrence is revealed."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

import numpy as np

from wordgames.errors import IllegalMoveError
from wordgames.game import Codes
from wordgames.games.spelled import Spelled
from wordgames.letters import Letters, tidy
from wordgames.position import Clue, Indices

BLANKS = "_-.?*"
MISS_WORDS = ("miss", "no", "none")


@lru_cache
def _hiding_all_but(letter: str) -> bytes:
    return bytes(code if chr(code) == letter else ord("_") for code in range(256))


@lru_cache(maxsize=2**18)  # room for every word of the shipped list
def _distinct_letters(word: str) -> str:
    return "".join(sorted(set(word)))


class Hangman(Spelled):
    """Call letters until the word is whole. Each reply shows where the letter is.

    A reply looks like ``_pp__``. Only the misses count towards a total.

    Parameters
    ----------
    words : iterable of str
        The words that may be hidden, all of one length.
    alphabet : iterable of str, optional
        Further letters that may be called, though no word has them.

    Examples
    --------
    >>> import wordgames as wg
    >>> game = wg.Hangman(["apple", "ample", "lemon"])
    >>> game.reply("p", "apple")
    '_pp__'
    >>> game.candidates(game.read_board("____e", misses="m"))
    ['apple']
    """

    hits_are_free = True

    def __init__(self, words: Iterable[str], alphabet: Iterable[str] = ()) -> None:
        super().__init__(words, [Letters().plain(str(letter)) for letter in alphabet])

    def rule(self, guess: str, target: str) -> str:
        if target.isascii():  # the same reply, several times as fast
            return target.encode().translate(_hiding_all_but(guess)).decode()
        return "".join([letter if letter == guess else "_" for letter in self.symbols(target)])

    def codes(self, guesses: Sequence[str], targets: Indices) -> Codes:
        return np.array([self.places(ord(letter))[targets] for letter in guesses])

    def needs(self, target: str) -> Sequence[str]:
        return list(_distinct_letters(target if target.isascii() else self.symbols(target)))

    def _needed(self, words: Sequence[str]) -> Iterable[str]:
        # A long list is far quicker to take as one text than word by word.
        if self.overrides("needs", "symbols"):
            return super()._needed(words)
        return set(self.symbols("".join(words)))

    def check_lists(self) -> None:
        if self.overrides("check_form", "is_symbol") or not "".join(self.targets).isalpha():
            for word in self.targets:
                self.check_form(word)
        for letter in self.guesses:
            self.read_guess(letter)

    def read_guess(self, text: str) -> str:
        letter = self._typed(text)
        if len(letter) != 1 or not letter.isalpha():
            raise IllegalMoveError(f"Call one letter, not {text.strip()!r}.")
        return letter

    def read_reply(self, guess: str, text: str) -> str:
        """Read `_pp__`, a whole board such as `app__`, or `miss`. A blank may be - or ?."""
        if tidy(text) in MISS_WORDS:
            return "_" * self.length
        board = self.letters.plain(self.joined(text))
        if len(board) != self.length or not all(c.isalpha() or c in BLANKS for c in board):
            raise IllegalMoveError(
                f"A reply is {self.length} letters or blanks, such as "
                f"{guess.ljust(self.length, '_')}, or 'miss'; not {text.strip()!r}."
            )
        return self.rule(guess, board)

    def objection(self, guess: str, clues: Sequence[Clue]) -> str | None:
        return f"The letter {guess!r} has been called already." if guess in dict(clues) else None

    def board(self, clues: Sequence[Clue]) -> str:
        """Write out all that the clues reveal.

        Parameters
        ----------
        clues : sequence of (letter, reply)
            The game so far, as `Position.clues` holds it.

        Returns
        -------
        str
            The word with blanks, such as ``app_e``.
        """
        return "".join(
            next((letter for letter, reply in clues if reply[place] == letter), "_")
            for place in range(self.length)
        )

    def read_board(self, board: str, misses: str = "") -> list[Clue]:
        """Turn a typed board into clues.

        Parameters
        ----------
        board : str
            The word with blanks, such as ``_p_le``.
        misses : str, optional
            The letters that were called and missed.

        Returns
        -------
        list of (letter, reply)
            Clues for `position` or `candidates`.
        """
        places = self.letters.plain(self.joined(board))
        letters = dict.fromkeys(c for c in places if c.isalpha())
        missed = dict.fromkeys(c for c in self._typed(misses) if c.isalpha())
        if len(places) != self.length:
            raise IllegalMoveError(f"The board {board.strip()!r} is not {self.length} places long.")
        if stray := [c for c in places if not (c.isalpha() or c in BLANKS)]:
            raise IllegalMoveError(f"A board holds letters and blanks (_), not {stray[0]!r}.")
        hit_clues = [(letter, self.rule(letter, places)) for letter in letters]
        miss_clues = [(letter, "_" * self.length) for letter in missed]
        return hit_clues + miss_clues

    def _typed(self, text: str) -> str:
        return self.letters.plain(self.letters.read(text)).replace(" ", "")

    @cached_property
    def frequency_order(self) -> str:
        """The letters in order of how often they occur in the words. Ties are alphabetical."""
        counts = self.letters.counts(self.targets)
        return "".join(sorted(self.alphabet, key=lambda letter: -counts[letter]))
