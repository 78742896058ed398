"""The most wins on short words, by working through every set of letters that can have missed.

With six lives a position holds at most five missed letters. So each board gets a table of the
weight that can be won, by the number of misses so far and by which of its own letters they are.
The sets are numbered by size, and within a size so that those of the first k letters come first.
"""

from collections.abc import Sequence
from functools import cache, cached_property
from itertools import combinations
from math import comb, inf
from typing import NamedTuple

import numpy as np

from wordgames.kernels.compiled import kernel, step
from wordgames.kernels.table import Array
from wordgames.position import Position
from wordgames.search.branch_and_bound.problem import Problem

MOST_LETTERS = 31
MOST_SETS = 700_000
# By blanks: the fewest words for which the sweep is the quicker, and its seconds for each word and
# set of missed letters.
COSTS = {
    1: (inf, 1e-9),
    2: (20, 1e-9),
    3: (30, 2e-9),
    4: (100, 3e-9),
    5: (500, 7e-9),
    6: (3000, 2e-8),
    7: (10_000, 6e-8),
    8: (20_000, 2e-7),
}


class Sets(NamedTuple):
    bits: Array  # by set: its letters
    first: Array  # by size: the number of its first set
    counts: Array  # [k, size]: how many sets the first k letters have
    adding: Array  # [letter, set]: the set with that letter too


class Space(NamedTuple):
    """Scratch arrays. All but the last have a row for each board on the way down."""

    members: Array
    letters: Array  # the board's own, as columns of the table of replies
    won: Array  # [misses, set]
    by_letter: Array  # [letter, misses, set]: what is won by calling it
    last_life: Array  # the same for the letter in hand, on the last life
    images: Array  # each set as one of the board below


class LivesSweep:
    """Finds the most wins from a position of hangman."""

    def __init__(self, problem: Problem, start: Position, guesses: Sequence[str], lives: int):
        self.problem = problem
        self.start = start
        self.guesses = guesses
        self.lives = lives
        self.stop = np.zeros(1, np.int64)

    def seconds(self, position: Position) -> float:
        """Forecast the time; infinite if the branch and bound is better, or this cannot run."""
        lives = self.lives - position.misses
        if lives < 2 or not self._suits:
            return inf
        _, seconds_each = COSTS[self._blanks(position)]
        return seconds_each * position.size * _count(len(self.guesses), lives)

    def best(self, position: Position) -> tuple[int, str]:
        """Return the least weight lost, and a guess that achieves it."""
        problem = self.problem
        space = self._space
        rows = self.start.fits.searchsorted(position.fits)
        needs = np.zeros_like(self._needs)
        space.members[0, : len(rows)] = rows
        needs[rows] = self._open_needs(position)
        words = (problem.codes, problem.hit_codes, problem.weights, needs)
        lives = self.lives - position.misses
        sets = self._sets
        count = _fill(*words, sets, space, 0, len(rows), -1, lives, self.stop)
        won = space.by_letter[0, :count, 0, 0]
        lost = int(problem.weights[rows].sum() - won.max())
        return lost, self.guesses[space.letters[0, won.argmax()]]

    @cached_property
    def _suits(self) -> bool:
        letters = len(self.guesses)
        start = self.start
        return (
            self.problem.one_miss
            and not self.problem.naming
            and not self.problem.features.size
            and letters <= MOST_LETTERS
            and _count(letters, self.lives - start.misses) <= MOST_SETS
            and self._blanks(start) in COSTS
            and start.size >= COSTS[self._blanks(start)][0]
        )

    def _blanks(self, position: Position) -> int:
        """Count the most guesses that any candidate still needs."""
        return int(np.bitwise_count(self._open_needs(position)).max())

    def _open_needs(self, position: Position) -> Array:
        played = sum(1 << n for n, guess in enumerate(self.guesses) if guess in position.played)
        return np.asarray(self._needs[self.start.fits.searchsorted(position.fits)] & ~played)

    @cached_property
    def _needs(self) -> Array:
        """By target: the guesses that it needs, as bits."""
        hits = self.problem.codes[:, : len(self.guesses)] < self.problem.hit_codes
        return np.asarray(hits @ (1 << np.arange(len(self.guesses))))

    @cached_property
    def _sets(self) -> Sets:
        return _sets(len(self.guesses), self.lives - self.start.misses)

    @cached_property
    def _space(self) -> Space:
        depth = max(COSTS) + 1
        letters = len(self.guesses)
        first = self._sets.first
        lives = len(first) - 1
        return Space(
            np.zeros((depth, self.start.size), np.int64),
            np.zeros((depth, letters), np.int64),
            np.zeros((depth, lives, first[-1]), np.int64),
            np.zeros((depth, letters, lives - 1, first[-2]), np.int64),
            np.zeros((depth, first[-1]), np.int64),
            np.zeros(first[-1], np.uint32),
        )


def _count(letters: int, lives: int) -> int:
    return sum(comb(letters, size) for size in range(min(lives, letters + 1)))


@cache
def _sets(letters: int, lives: int) -> Sets:
    singles = [1 << letter for letter in range(letters)]
    by_size = [sorted(map(sum, combinations(singles, size))) for size in range(lives)]
    bits = np.array([own for sets in by_size for own in sets], np.int64)
    first = np.cumsum([0, *map(len, by_size)])
    order = bits.argsort()
    adding = [order[bits.searchsorted(bits[: first[-2]] | one, sorter=order)] for one in singles]
    counts = [[comb(k, size) for size in range(lives)] for k in range(letters + 1)]
    return Sets(bits, first, np.array(counts), np.array(adding, np.uint32))


@kernel
def _fill(
    codes: Array,
    hit_codes: Array,
    weights: Array,
    needs: Array,
    sets: Sets,
    space: Space,
    level: int,
    size: int,
    uncalled: int,
    lives: int,
    stop: Array,
) -> int:
    """Fill space.won[level] for the board of these members. Returns its number of letters."""
    members = space.members[level, :size]
    below = space.members[level + 1]
    letters = space.letters[level]
    count = 0
    last = lives - 1
    for guess in range(len(hit_codes)):
        for target in members:
            if (needs[target] & uncalled) >> guess & 1:
                letters[count] = guess
                count += 1
                break
    sizes = sets.counts[count]
    _clear(space.won[level, last], sets.first, sizes, last)
    for letter in range(count):
        guess = letters[letter]
        code = -1
        rest = uncalled & ~(1 << guess)
        for misses in range(lives):
            row = (
                space.last_life[level] if misses == last else space.by_letter[level, letter, misses]
            )
            _clear(row, sets.first, sizes, misses)
        while not stop[0]:
            code, found = _next_board(codes[:, guess], members, code, hit_codes[guess], below)
            if found == 0:
                break
            if found == 1:
                own = _renumbered(needs[below[0]] & rest, letters[:count])
                _add_word(sets, space, level, letter, sizes, last, own, weights[below[0]])
                continue
            its = _fill(
                codes, hit_codes, weights, needs, sets, space, level + 1, found, rest, lives, stop
            )
            _project(sets, letters[:count], space.letters[level + 1, :its], space.images, last)
            _add_board(sets, space, level, letter, sizes, last)
        _keep_best(sets, space, level, letter, sizes, last, last)
    for misses in range(last - 1, -1, -1):
        _clear(space.won[level, misses], sets.first, sizes, misses)
        for letter in range(count):
            _keep_best(sets, space, level, letter, sizes, misses, last)
    return count


@step
def _clear(row: Array, first: Array, sizes: Array, most: int) -> None:
    for size in range(most + 1):
        part = row[first[size] :]
        for n in range(sizes[size]):
            part[n] = 0


@step
def _next_board(
    replies: Array, members: Array, after: int, limit: int, below: Array
) -> tuple[int, int]:
    """List the members that give the next reply that is a hit. Returns it, and their number."""
    code = limit
    found = 0
    for target in members:
        if after < replies[target] < code:
            code = np.int64(replies[target])  # type: ignore[assignment]
            found = 0
        if replies[target] == code < limit:
            below[found] = target
            found += 1
    return code, found


@step
def _renumbered(bits: int, letters: Array) -> int:
    own = 0
    for letter in range(len(letters)):
        own |= (bits >> letters[letter] & 1) << letter
    return own


@step
def _add_word(
    sets: Sets,
    space: Space,
    level: int,
    letter: int,
    sizes: Array,
    last: int,
    own: int,
    weight: int,
) -> None:
    """Add a word that is alone on its board. It is won unless one of its letters has missed."""
    for misses in range(last + 1):
        row = space.last_life[level] if misses == last else space.by_letter[level, letter, misses]
        for size in range(misses + 1):
            part = row[sets.first[size] :]
            bits = sets.bits[sets.first[size] :]
            for n in range(sizes[size]):
                part[n] += weight if bits[n] & own == 0 else 0


@step
def _project(sets: Sets, letters: Array, theirs: Array, images: Array, last: int) -> None:
    """Map each set of `letters` to a set of `theirs`, which are some of them."""
    place = 0
    for letter in range(len(letters)):
        shared = place < len(theirs) and theirs[place] == letters[letter]
        adding = sets.adding[place if shared else 0]
        for size in range(1, last + 1):
            without = images[sets.first[size - 1] :]
            within = images[sets.first[size] + sets.counts[letter, size] :]
            for n in range(sets.counts[letter, size - 1]):
                within[n] = adding[without[n]] if shared else without[n]
        place += shared


@step
def _add_board(sets: Sets, space: Space, level: int, letter: int, sizes: Array, last: int) -> None:
    for misses in range(last + 1):
        row = space.last_life[level] if misses == last else space.by_letter[level, letter, misses]
        won = space.won[level + 1, misses]
        for size in range(misses + 1):
            part = row[sets.first[size] :]
            images = space.images[sets.first[size] :]
            for n in range(sizes[size]):
                part[n] += won[images[n]]


@step
def _keep_best(
    sets: Sets, space: Space, level: int, letter: int, sizes: Array, misses: int, last: int
) -> None:
    """Keep the best letter so far. A letter wins what follows its hits and its miss."""
    row = space.last_life[level] if misses == last else space.by_letter[level, letter, misses]
    later = space.won[level, min(misses + 1, last)]
    for size in range(misses + 1):
        start = sets.first[size]
        won = space.won[level, misses, start:]
        gains = row[start:]
        bits = sets.bits[start:]
        if misses < last:
            adding = sets.adding[letter, start:]
            for n in range(sizes[size]):
                gains[n] += later[adding[n]]
        for n in range(sizes[size]):
            won[n] = max(won[n], 0 if bits[n] >> letter & 1 else gains[n])
