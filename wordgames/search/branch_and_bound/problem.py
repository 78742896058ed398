"""A game as arrays, and one thread's scratch space.

The search minimises the sum of each target's weight times its cost. Its `budget` is the cap less
the misses so far: a target can be won while it needs no more guesses than that.
There are two ways to count the cost. By default a miss costs one, and breaking the budget is
forbidden. With `lives` a miss is free, and breaking the budget costs one.
"""

from math import ceil
from typing import NamedTuple

import numpy as np

from wordgames.kernels.sums import blank_counts
from wordgames.kernels.table import Array, Table, padded

INFINITE = 1 << 47  # the cost of what cannot be won; also no limit on budget, width or horizon
DEEPEST = 400


class Problem(NamedTuple):
    """The arrays that all threads share."""

    codes: Array  # the three arrays of the Table
    hit_codes: Array
    all_codes: Array
    hit_limits: Array  # hit_codes again, padded and typed like a row of codes
    naming: bool  # each target needs one guess, its own
    one_miss: bool  # each guess has at most one reply that is a miss
    branching: int  # the most replies that are misses, for any guess
    own: Array  # by target: a guess that it needs
    needs: Array  # by target: how much of the budget it needs
    least_need: int
    most_need: int
    capacity: Array  # by misses allowed: the most targets that can be won
    floor: Array  # by number of targets: the counting bound on their misses
    lives: bool
    weighted: bool
    by_weight: bool  # either of those, so that sizes alone do not give costs
    weights: Array  # by target; a set of targets is always listed heaviest first
    asked: Array  # by guess: hard mode's bits that its reply tells of
    features: Array  # by guess: the bits that it has
    target_maps: Array  # a row for each symmetry
    guess_maps: Array
    keys: Array  # by target: two random numbers, whose sums name a set of targets
    memo: Array
    busy: Array  # moves that some thread is working on
    stop: Array  # set to 1 to unwind every thread


class Work(NamedTuple):
    """One thread's own arrays. The first group has a row for each level of the recursion."""

    members: Array  # the candidates, class by class
    classes: Array  # [class, field]
    kept: Array  # hard mode: the features that every guess must keep
    allowed: Array  # hard mode: the legal guesses; a "slot" is a place in this row
    allowed_count: Array
    bounds: Array  # by slot: a lower bound on the cost of playing it
    queue: Array  # slots still to try, each packed below its priority

    tile: Array  # hard mode: the table's legal columns
    rows: Array
    slot_of: Array
    limits: Array
    tallies: Array  # three rows of small counts, by slot
    counts: Array
    sums: Array
    hits: Array
    sizes: Array  # by code; all zero between uses
    replies: Array
    marks: Array
    orbits: Array  # by guess; then a list of symmetries
    tried: Array  # signatures of the splits already tried
    state: Array


STAMP, CHOICE, LOWER, SHARING = range(4)  # the fields of Work.state


def make_problem(
    table: Table,
    needed: list[list[int]],
    needs: Array,
    lives: bool,
    weights: Array | None,
    hard_bits: tuple[Array, Array],
    symmetries: tuple[Array, Array],
    memory: int,
) -> Problem:
    """Build the shared arrays. `needed` lists each target's guesses, by their columns."""
    size = len(needed)
    most_hits = int(np.bincount([guess for guesses in needed for guess in guesses]).max())
    branching = max(int((table.all_codes - table.hit_codes).max()), 1)
    capacity = [most_hits]
    while capacity[-1] < size:
        capacity.append(most_hits + branching * capacity[-1])
    hit_limits = np.zeros_like(table.codes[0])
    hit_limits[: len(table.hit_codes)] = table.hit_codes
    fewest_misses = np.searchsorted(capacity, np.arange(1, size + 1))  # for the nth target won
    asked, features = hard_bits
    target_maps, guess_maps = symmetries
    return Problem(
        codes=table.codes,
        hit_codes=table.hit_codes,
        all_codes=table.all_codes,
        hit_limits=hit_limits,
        naming=most_hits == 1 and max(map(len, needed)) == 1,
        one_miss=branching == 1,
        branching=branching,
        own=np.array([guesses[0] for guesses in needed]),
        needs=needs,
        least_need=int(needs.min()),
        most_need=int(needs.max()),
        capacity=np.array(capacity),
        floor=np.append(0, fewest_misses.cumsum()),
        lives=lives,
        weighted=weights is not None,
        by_weight=lives or weights is not None,
        weights=np.ones(size, np.int64) if weights is None else weights.copy(),
        asked=asked,
        features=features,
        target_maps=target_maps,
        guess_maps=guess_maps,
        keys=np.random.default_rng(0).integers(-(2**63), 2**63, (size, 2)),
        memo=np.zeros((memo_buckets(size, memory), 8), np.int64),
        busy=np.zeros(1 << 12, np.int64),
        stop=np.zeros(1, np.int64),
    )


def memo_buckets(targets: int, memory: int) -> int:
    """Count the memo's 64-byte buckets: a power of two, and no more than the game can fill."""
    buckets = min(memory // 64, max(targets, 32) ** 3 // 16)
    return 1 << (max(buckets, 1).bit_length() - 1)


def levels(targets: int, guesses: int) -> int:
    return min(targets, guesses, DEEPEST) + 2


def make_work(problem: Problem) -> Work:
    targets, width = problem.codes.shape
    guesses = len(problem.all_codes)
    codes = int(problem.all_codes.max())
    depth = levels(targets, guesses)
    hard = problem.features.shape[1] > 0
    # np.empty reserves addresses only; the deep levels are never touched and cost nothing.
    return Work(
        members=np.empty((depth, targets), np.int64),
        classes=np.empty((depth, codes, 6), np.int64),
        kept=np.zeros((depth, problem.features.shape[1]), np.uint64),
        allowed=np.empty((depth, guesses), np.int64),
        allowed_count=np.zeros(depth, np.int64),
        bounds=np.empty((depth, width), np.int64),
        queue=np.empty((depth, width), np.int64),
        tile=np.zeros((targets if hard else 0, padded(guesses)), problem.codes.dtype),
        rows=np.arange(targets),
        slot_of=np.zeros(guesses, np.int64),
        limits=np.zeros(guesses, np.int64),
        tallies=np.zeros((3, width), np.uint16),
        counts=blank_counts(codes),
        sums=np.zeros((5, width), np.int64),
        hits=np.zeros(ceil(guesses / 32) * 32, np.int32),
        sizes=np.zeros(codes, np.int64),
        replies=np.zeros(targets, np.int64),
        marks=np.zeros(max(targets, guesses), np.int64),
        orbits=np.zeros(guesses + len(problem.target_maps), np.int64),
        tried=np.zeros(1 << 15, np.int64),
        state=np.zeros(16, np.int64),  # wider than a cache line, so that threads share none
    )
