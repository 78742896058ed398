"""Optimal hangman for short words, by working through every set of uncalled letters.

Short words give branch and bound too little to prune with. But a position is only a board and the
letters not yet called, so a table for each board can hold them all. A set of letters is a number
with a bit for each. No logic is shared with the branch and bound, so the two check each other.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from wordgames.errors import TooLargeError
from wordgames.evaluation import build_tree
from wordgames.games.hangman import Hangman
from wordgames.kernels.compiled import kernel, spread
from wordgames.kernels.table import Array
from wordgames.position import Position
from wordgames.search.solving import Solution
from wordgames.tree import Tree

MOST_LETTERS, MOST_MISSES = 26, 2**16 - 1
LOW_BITS = 10


def sweep(game: Hangman) -> Solution:
    """The tree of fewest misses. With 26 letters it takes minutes, and about 5 GB."""
    # No table's entry exceeds the total of any one strategy.
    if len(set("".join(game.targets))) > MOST_LETTERS or (
        build_tree(game, "likeliest").total > MOST_MISSES
    ):
        raise TooLargeError(
            f"The sweep takes at most {MOST_LETTERS} letters and {MOST_MISSES:,} misses; use solve."
        )
    plans: dict[str, tuple[str, int]] = {}

    def best_call(position: Position) -> str:
        board = game.board(position.clues)
        if board not in plans:
            blanks = ["".join(c for c in word if c not in board) for word in position.candidates]
            table = Table(blanks, spread)
            plans[board] = table.calls(), int(table.misses[-1])
        return next(letter for letter in plans[board][0] if letter not in position.played)

    root, (_, least) = build_tree(game, best_call).root, plans[game.board(())]
    notes = {"lower_bound": least, "opener": None, "max_guesses": None}
    return Solution(Tree(game, root, notes), least)


class Table:
    """One board, given as what each of its words has in the blanks. For each set of uncalled
    letters, `misses` is the least total over the words that those letters can spell."""

    def __init__(self, words: list[str], mapper: Callable[..., Iterable[Any]] = map) -> None:
        self.words, self.letters = words, sorted(set("".join(words)))
        count = len(self.letters)
        # For each letter and each set of the others: the misses on the boards that its hits leave.
        self.after_hit = np.zeros((count, 1 << (count - 1)), np.uint16)
        if len(words) > 1 and len(words[0]) > 1:
            list(mapper(self._add_boards, range(count)))
        # What a miss into a set costs: one for each word that it spells, and their later misses.
        self.owed = np.zeros(1 << count, np.int32)
        np.add.at(self.owed, [sum(1 << self.letters.index(c) for c in set(w)) for w in words], 1)
        self.misses = np.zeros(1 << count, np.uint16)
        _fill(self.after_hit, self.owed, self.misses)

    def calls(self) -> str:
        """The best order in which to call letters until one hits."""
        order, uncalled = "", len(self.misses) - 1
        while uncalled:
            left = (n for n in range(len(self.letters)) if uncalled >> n & 1)
            _, best = min((_cost(self.after_hit, self.owed, uncalled, n), n) for n in left)
            order, uncalled = order + self.letters[best], uncalled ^ 1 << best
        return order

    def _add_boards(self, number: int) -> None:
        hit, others = self.letters[number], self.letters[:number] + self.letters[number + 1 :]
        boards = defaultdict(list)
        for word in self.words:
            if hit in word:
                boards[tuple(letter == hit for letter in word)].append(word.replace(hit, ""))
        for words in boards.values():
            if len(words) > 1:
                board = Table(words)
                low, high = board._numbers(others[:LOW_BITS]), board._numbers(others[LOW_BITS:])
                _add(board.misses, low, high, self.after_hit[number])

    def _numbers(self, letters: list[str]) -> Array:
        """Each set of these letters as a set of this table's, which may lack some."""
        numbers = np.zeros(1, np.uint32)
        for letter in letters:
            bit = 1 << self.letters.index(letter) if letter in self.letters else 0
            numbers = np.concatenate([numbers, numbers | bit])
        return numbers


@kernel
def _add(misses: Array, low: Array, high: Array, total: Array) -> None:
    for row in range(len(high)):
        part, start = total[row * len(low) :], high[row]
        for column in range(len(low)):
            part[column] += misses[start | low[column]]


@kernel
def _fill(after_hit: Array, owed: Array, misses: Array) -> None:
    """`owed` starts as the number of words that have exactly each set of letters."""
    for letter in range(len(after_hit)):
        bit = 1 << letter
        for start in range(0, len(owed), 2 * bit):
            without, within = owed[start:], owed[start + bit :]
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
