"""Hangman for words that are in no list, played by knowing which letters go together."""

from __future__ import annotations

import math
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from wordgames._util.phrases import plural
from wordgames.errors import IllegalMoveError, TooLargeError, WordGamesError, WordListError
from wordgames.games.hangman import Hangman
from wordgames.letters import Letters, code_points
from wordgames.position import Position
from wordgames.strategies.ngrams import Ngrams, Numbers

Chances = dict[str, float]
Weights = NDArray[np.float64]

BEAM = 400  # the most completions of a board that are kept
EXCLUDED_WEIGHT = 1e-6  # not 0, so that play goes on if only excluded words fit
HIGHEST_ORDER = 10
LONGEST_BOARD = 1000
WORD = re.compile(r"[^\s/'’-]+")  # a phrase's words are parted by any of these characters

# The numbers of two symbols that are not letters of the alphabet. The letters' numbers follow.
EDGE = 0  # comes before and after a word
UNSEEN = 1  # stands for any letter that the model never saw


class LetterModel:
    """Learn which letters go together, and play hangman without needing the word to be listed.

    The model gives the chance of each letter after the ones before it. It fills in a board's
    blanks in many likely ways, and calls the letter that is in the greatest weight of them.

    A model is also a strategy. It reads the board and the calls, and never the candidates.

    Parameters
    ----------
    words : iterable of str
        The words to learn from, in any alphabet and of any lengths.
    order : int, default 6
        The length of the longest runs of letters that are counted, from 1 to 10. The table of
        chances is limited to 134 MB, so a high order, or an alphabet of thousands of letters,
        keeps only the commonest runs.
    exclude_listed : bool, default False
        Assume that the hidden word is none of `words`, as in a test on held-out words. This wins
        more games if it is true, and far fewer if it is not.

    Attributes
    ----------
    alphabet : tuple of str
        The letters of the words, in alphabetical order.

    Examples
    --------
    >>> import wordgames as wg
    >>> model = wg.LetterModel(["sing", "ring", "rang", "bang", "stop"])
    >>> model.best_letter("ba_g")
    'n'
    >>> wg.evaluate(wg.Hangman(["sing", "ring"]), model, targets=["sang"])
      target  attempts  misses
    0   sang         6       2
    """

    def __init__(
        self, words: Iterable[str], order: int = 6, *, exclude_listed: bool = False
    ) -> None:
        if order not in range(1, HIGHEST_ORDER + 1):
            raise WordGamesError(
                f"order must be a whole number from 1 to {HIGHEST_ORDER}, not {order!r}."
            )
        self.order = int(order)
        self.letters, learned = _read_words(words)
        self.alphabet = tuple(self.letters.counts(learned))
        self._word_count = len(learned)
        self._numbers = {letter: n for n, letter in enumerate(self.alphabet, start=UNSEEN + 1)}
        self._excluded = set(learned) if exclude_listed else set()
        self._length_evidence: dict[int, float] = {}

        text = self._encode(learned)
        # Learn from every letter, and from the edge that follows a word's last letter.
        is_learned = text != EDGE
        is_learned[1:] |= text[:-1] != EDGE
        places = np.flatnonzero(is_learned).astype(np.int32)
        self._ngrams = Ngrams(text, places, len(self.alphabet) + 2, self.order)

    def __repr__(self) -> str:
        return f"LetterModel({plural(self._word_count, 'word')}, order {self.order})"

    def chances(self, board: str, missed: str = "") -> Chances:
        """Find the chance that each letter not yet called is in the word.

        Parameters
        ----------
        board : str
            The word with `_` for each blank, such as ``"_od_aste_"``, in up to 1,000 characters.
            It may be a phrase whose words are parted by spaces, hyphens or apostrophes. A letter
            that is shown in any word counts as called in them all.
        missed : str, optional
            The letters that were called and are absent.

        Returns
        -------
        dict of str to float
            The chance of each uncalled letter of the model's alphabet, the likeliest first. A word
            has several letters, so the chances can add up to more than 1.

        Examples
        --------
        >>> import wordgames as wg
        >>> model = wg.LetterModel(["cat", "cot", "cut", "hat"])
        >>> list(model.chances("c_t", missed="u"))
        ['a', 'o', 'h']
        """
        words, called = self._read(board, missed)
        return combine([self._complete(word, called)[0] for word in words])

    def best_letter(self, board: str, missed: str = "") -> str:
        """Choose the letter to call.

        Parameters
        ----------
        board, missed : str
            As for `chances`. The board must have a blank.

        Returns
        -------
        str
            The likeliest letter, in lower case. Once the model's whole alphabet has been called,
            it is the uncalled letter that is nearest to that alphabet in Unicode.

        Examples
        --------
        >>> import wordgames as wg
        >>> wg.LetterModel(["the", "then", "cat", "hat"]).best_letter("T_E _AT")
        'h'
        """
        _, called = self._read(board, missed)
        if "_" not in board:
            raise IllegalMoveError(f"The board {board!r} has no blank (_), so it needs no letter.")
        choices = chain(self.chances(board, missed), _letters_near(self.alphabet[0]))
        return _first_legal(choices, called, self.letters)

    def __call__(self, position: Position) -> str:
        """Choose the letter to call in a position of hangman."""
        game = position.game
        if not isinstance(game, Hangman):
            raise WordGamesError(f"A LetterModel plays hangman only, not {game.name}.")
        board = game.board(position.clues)
        _, called = self._read(board, "")
        called.update(self._spell("".join(position.played)))
        chances, _ = self._complete(self._spell(board), called)
        choices = chain(combine([chances]), game.alphabet, _letters_near(game.alphabet[0]))
        return _first_legal(choices, position.played, game.letters)

    def _spell(self, text: str) -> str:
        return self.letters.plain(self.letters.read(text))

    def _encode(self, words: Sequence[str]) -> Numbers:
        """Write words as one row of numbers, with enough edges before each to be its context."""
        edges = " " * self.order
        smallest_type = np.min_scalar_type(max(self._numbers.values()))  # to save memory
        numbers = np.full(ord(max(self.alphabet)) + 1, EDGE, smallest_type)
        for letter, number in self._numbers.items():
            numbers[ord(letter)] = number
        return numbers[code_points(edges + edges.join(words) + " ")]

    def _read(self, board: str, missed: str) -> tuple[list[str], set[str]]:
        """Check a board, and return its words and all the letters that have been called."""
        words = WORD.findall(self._spell(board))
        if len(board) > LONGEST_BOARD:
            raise TooLargeError(
                f"The board has {len(board):,} characters, and the limit is {LONGEST_BOARD:,}."
            )
        if not words:
            raise IllegalMoveError("The board is empty. Write _ for each blank, as in '_pp_e'.")
        shown = set("".join(words)) - {"_"}
        absent = set(self._spell(missed)) - {" ", ","}
        for character in sorted(shown):
            if not character.isalpha():
                raise IllegalMoveError(f"A board holds letters and blanks (_), not {character!r}.")
        for character in sorted(absent):
            if not character.isalpha():
                raise IllegalMoveError(f"Only letters can be missed, not {character!r}.")
            if character in shown:
                raise IllegalMoveError(f"{character!r} is on the board, so it cannot have missed.")
        return words, shown | absent

    def _complete(self, word: str, called: set[str]) -> tuple[Chances, float]:
        """Weigh the ways to complete one word of a board.

        Returns
        -------
        chances : dict of str to float
            The share of the weight in which each uncalled letter appears.
        evidence : float
            The logarithm of the chance that a word made up by the model fits the board.
        """
        uncalled = [letter for letter in self.alphabet if letter not in called]
        if not uncalled:
            return {}, -math.inf
        options = np.array([self._numbers[letter] for letter in uncalled])
        completions, weights, evidence = self._fill(word, options)
        has_symbol = np.zeros((len(completions), self._ngrams.size))
        np.put_along_axis(has_symbol, completions, 1, axis=1)
        shares = (weights @ has_symbol)[options]
        return dict(zip(uncalled, shares.tolist(), strict=True)), evidence

    def _fill(self, word: str, options: Numbers) -> tuple[Numbers, Weights, float]:
        """Fill in a word's blanks from left to right with these symbols, in up to `BEAM` ways.

        Return a row for each completion, their weights, which add up to 1, and the evidence.
        """
        symbols = [self._numbers.get(letter, UNSEEN) for letter in word]
        completions = np.array([[EDGE] * self.order + symbols + [EDGE]], np.int32)
        inside = slice(self.order, -1)
        weights = np.ones(1)
        evidence = 0.0

        for place, letter in enumerate(word + " ", start=self.order):
            rows = self._ngrams.rows(completions, place)
            if letter == "_":
                following = self._ngrams.chances.take(rows, axis=0).T[options]
                # Thin them letter by letter, so that each letter keeps its share. Taken completion
                # by completion, similar ones would all be given the same letter.
                kept, weights = _thin((following * weights).ravel())
                choices, parents = np.divmod(kept, len(completions))
                completions = completions.take(parents, axis=0)
                completions[:, place] = options[choices]
            else:
                weights = weights * self._ngrams.chances[rows, completions[0, place]]
            if letter == " " and self._excluded:
                weights[self._are_excluded(completions[:, inside])] *= EXCLUDED_WEIGHT
            # Scale the weights at every step, or those of a long board would shrink to zero.
            total = weights.sum()
            weights /= total
            evidence += math.log(total)
        return completions[:, inside], weights, evidence

    def _are_excluded(self, completions: Numbers) -> list[bool]:
        letters = np.array([" ", "?", *self.alphabet])[completions]
        words = letters.view(f"U{completions.shape[1]}").ravel()  # joins the letters of each row
        return [word in self._excluded for word in words.tolist()]

    def _evidence_of_length(self, length: int) -> float:
        """Return the logarithm of the chance that a word made up by the model is this long."""
        if length not in self._length_evidence:
            _, self._length_evidence[length] = self._complete("_" * length, set())
        return self._length_evidence[length]


def combine(by_word: Sequence[Chances]) -> Chances:
    """Find each letter's chance of being in at least one word, and put the likeliest first."""
    absent: Chances = {}
    for chances in by_word:
        for letter, chance in chances.items():
            absent[letter] = absent.get(letter, 1) * max(0, 1 - chance)
    # Rounding lets ties fall alphabetically, and alike on every machine.
    likeliest_first = sorted(absent, key=lambda letter: round(absent[letter], 9))
    return {letter: 1.0 - absent[letter] for letter in likeliest_first}


def _thin(weights: Weights) -> tuple[Numbers, Weights]:
    """Keep at most `BEAM` weights by systematic sampling, and return their indexes and values.

    Lay the weights end to end, and put evenly spaced marks along them. A weight is kept if a mark
    falls on it. A heavy one always is, and a light one is raised to stand for those that were not.
    """
    if len(weights) <= BEAM:
        return np.arange(len(weights)), weights
    ends = weights.cumsum()
    spacing = ends[-1] / BEAM
    marked = ends.searchsorted((np.arange(BEAM) + 0.5) * spacing)
    kept = np.flatnonzero(np.bincount(marked) > 0)
    return kept, np.maximum(weights[kept], spacing)


def _read_words(words: Iterable[str]) -> tuple[Letters, list[str]]:
    """Check the words to learn from, and spell them as the games do."""
    if isinstance(words, str) or not isinstance(words, Iterable):
        raise WordListError(f"Expected a list of words, not {words!r:.60}; see load_words.")
    listed = words if isinstance(words, Sequence) else list(words)
    for word in listed:
        if not isinstance(word, str):
            raise WordListError(f"A word is text, and {word!r:.60} is not.")
    letters = Letters.of(listed)
    learned = WORD.findall(letters.plain(letters.read(" ".join(listed))))
    if not learned:
        raise WordListError("A LetterModel needs at least one word to learn from.")
    for word in learned:
        if not word.isalpha():
            raise WordListError(f"{word!r:.60} is not made of letters; load_words cleans a list.")
    return letters, learned


def _letters_near(letter: str) -> Iterator[str]:
    """Yield every letter in Unicode, starting with those that are nearest to this one."""
    for distance in range(sys.maxunicode):
        for code in (ord(letter) + distance, ord(letter) - distance):
            if 0 <= code <= sys.maxunicode and chr(code).isalpha():
                yield chr(code)


def _first_legal(choices: Iterable[str], called: set[str], letters: Letters) -> str:
    """Return the first letter that is uncalled, and that the game would not read as another."""
    for letter in choices:
        if letter not in called and letters.plain(letters.read(letter)) == letter:
            return letter
    raise IllegalMoveError("Every letter has been called.")
