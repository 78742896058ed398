"""The fewest misses on short words, by working through every set of uncalled letters.

Short words give branch and bound too little to prune with. But a position is only a board and the
letters not yet called, so a table for each board can hold them all. A set of letters is a number
with a bit for each. No logic is shared with the branch and bound, so the two check each other.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from functools import cached_property
from math import inf
from typing import Any

import numpy as np

from wordgames._util import machine
from wordgames.evaluation import build_tree
from wordgames.games.hangman import Hangman
from wordgames.kernels.compiled import kernel, spread
from wordgames.kernels.table import Array
from wordgames.position import Clue, Position

MOST_LETTERS = 26
MOST_MISSES = 2**16 - 1
LOW_BITS = 10
SMALL_BOARD = 40  # words; below this the branch and bound is quicker
BYTES_A_SET = 90
# By blanks: the fewest words for which the sweep is the quicker, and its seconds with 26 letters.
COSTS = {2: (100, 30), 3: (200, 60), 4: (1500, 120), 5: (7000, 600)}


class MissSweep:
    """Finds the fewest misses from a position of hangman, with a `Table` for each board."""

    def __init__(self, start: Position) -> None:
        self.start = start
        self.stop = np.zeros(1, np.int64)
        self._known: dict[tuple[Clue, ...], tuple[int, str]] = {}

    @cached_property
    def bytes(self) -> int:
        return BYTES_A_SET << _letters(_blanks(self.start))

    @cached_property
    def can_run(self) -> bool:
        """Whether the tables fit in memory, and their totals in 16 bits."""
        return (
            self._is_hangman
            and self.bytes <= min(BYTES_A_SET << MOST_LETTERS, machine.memory())
            and build_tree(self.start, "likeliest", progress=False).total <= MOST_MISSES
        )

    @property
    def _is_hangman(self) -> bool:
        game = self.start.game
        return isinstance(game, Hangman) and not game.overrides("rule", "needs", "features")

    def seconds(self, position: Position) -> float:
        """Forecast the time; infinite if the branch and bound is better, or this cannot run."""
        if position.clues in self._known:
            return 0
        if position.size < SMALL_BOARD or not (self._is_hangman and self._suits):
            return inf
        blanks = _blanks(position)
        _, seconds = COSTS[max(len(blanks[0]), 2)]
        return seconds * 2.0 ** (_letters(blanks) - MOST_LETTERS)

    @cached_property
    def _suits(self) -> bool:
        fewest, _ = COSTS.get(len(_blanks(self.start)[0]), (inf, inf))
        return self.start.size >= fewest and self.can_run

    def best(self, position: Position) -> tuple[int, str]:
        """Return the fewest misses, and a letter that achieves them."""
        if position.size == 1:
            return 0, position.game.remaining(position.candidates[0], position.clues)[0]
        if position.clues not in self._known:
            clues = position.clues
            miss = "_" * len(position.candidates[0])
            for letter, misses in Table(_blanks(position), self.stop, spread).calls():
                self._known[clues] = misses, letter
                clues = (*clues, (letter, miss))
        return self._known[position.clues]


def _blanks(position: Position) -> list[str]:
    called = position.played
    plain = position.game.letters.plain
    return ["".join(c for c in plain(word) if c not in called) for word in position.candidates]


def _letters(words: list[str]) -> int:
    return len(set("".join(words)))


class Table:
    """The totals of one board, which is given as what each of its words has in the blanks.

    For each set of uncalled letters, `misses` is the least total over the words that those letters
    can spell.
    """

    def __init__(
        self, words: list[str], stop: Array, mapper: Callable[..., Iterable[Any]] = map
    ) -> None:
        self.words = words
        self.stop = stop
        self.letters = sorted(set("".join(words)))
        count = len(self.letters)
        # For each letter and each set of the others: the misses on the boards that its hits leave.
        self.after_hit = np.zeros((count, 1 << (count - 1)), np.uint16)
        if len(words) > 1 and len(words[0]) > 1:
            list(mapper(self._add_boards, range(count)))
        if stop[0]:
            raise CancelledError
        # What a miss into a set costs: one for each word that it spells, and their later misses.
        self.owed = np.zeros(1 << count, np.int32)
        for word in words:
            self.owed[sum(1 << self.letters.index(letter) for letter in set(word))] += 1
        self.misses = np.zeros(1 << count, np.uint16)
        _fill(self.after_hit, self.owed, self.misses)

    def calls(self) -> Iterator[tuple[str, int]]:
        """Yield the best letters to call until one hits, each with the misses to come."""
        uncalled = len(self.misses) - 1
        while uncalled:
            left = (n for n in range(len(self.letters)) if uncalled >> n & 1)
            misses, best = min((_cost(self.after_hit, self.owed, uncalled, n), n) for n in left)
            yield self.letters[best], int(misses)
            uncalled ^= 1 << best

    def _add_boards(self, number: int) -> None:
        hit = self.letters[number]
        others = self.letters[:number] + self.letters[number + 1 :]
        boards = defaultdict(list)
        for word in self.words:
            if hit in word:
                boards[tuple(letter == hit for letter in word)].append(word.replace(hit, ""))
        for words in boards.values():
            if len(words) > 1:
                board = Table(words, self.stop)
                low = board._numbers(others[:LOW_BITS])
                high = board._numbers(others[LOW_BITS:])
                _add(board.misses, low, high, self.after_hit[number])

    def _numbers(self, letters: list[str]) -> Array:
        """Map each set of these letters to a set of this table's, which may lack some."""
        numbers = np.zeros(1, np.uint32)
        for letter in letters:
            bit = 1 << self.letters.index(letter) if letter in self.letters else 0
            numbers = np.concatenate([numbers, numbers | bit])
        return numbers


@kernel
def _add(misses: Array, low: Array, high: Array, total: Array) -> None:
    for row in range(len(high)):
        part = total[row * len(low) :]
        start = high[row]
        for column in range(len(low)):
            part[column] += misses[start | low[column]]


@kernel
def _fill(after_hit: Array, owed: Array, misses: Array) -> None:
    """Fill in `misses`. `owed` starts as the number of words with exactly each set of letters."""
    for letter in range(len(after_hit)):
        bit = 1 << letter
        for start in range(0, len(owed), 2 * bit):
            without = owed[start:]
            within = owed[start + bit :]
            for n in range(bit):
                within[n] += without[n]
    for uncalled in range(1, len(owed)):
        least = MOST_MISSES
        for letter in range(len(after_hit)):
            if uncalled >> letter & 1:
                least = min(least, _cost(after_hit, owed, uncalled, letter))
        misses[uncalled] = least
        owed[uncalled] += least


@kernel
def _cost(after_hit: Array, owed: Array, uncalled: int, letter: int) -> int:
    bit = 1 << letter
    others = uncalled & (bit - 1) | uncalled >> (letter + 1) << letter
    return int(owed[np.uint64(uncalled ^ bit)]) + int(after_hit[letter, np.uint64(others)])
