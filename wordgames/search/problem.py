"""A game as arrays, and one thread's scratch space.

The search minimises misses, which differ from guesses by a constant. Its `budget` is the cap on
guesses less the misses so far: a target can be won while it needs no more guesses than that.
"""

import os
from typing import NamedTuple

import numpy as np

from wordgames.errors import TooLargeError
from wordgames.game import Game
from wordgames.kernels.sums import blank_counts
from wordgames.kernels.table import Array, build_table, padded
from wordgames.search.symmetry import checked_symmetries

INFINITE = 1 << 29  # the cost of what cannot be won; also no limit on budget, width or horizon
DEEPEST = 400
LARGEST_SEARCH = 8_000_000_000  # bytes of table and memo


class Problem(NamedTuple):
    """Shared by all threads."""

    codes: Array  # the three arrays of the Table
    hit_codes: Array
    all_codes: Array
    hit_limits: Array  # hit_codes again, padded and typed like a row of codes
    naming: bool  # each target needs one guess, its own
    one_miss: bool  # each guess has at most one reply that is a miss
    branching: int  # the most replies that are misses, for any guess
    own: Array  # by target: a guess that it needs
    needs: Array  # by target: how many guesses it needs
    least_need: int
    most_need: int
    capacity: Array  # by misses allowed: the most targets that can be won
    floor: Array  # by number of targets: the counting bound on their misses
    features: Array  # by guess: hard mode's bits
    target_maps: Array  # a row for each symmetry
    guess_maps: Array
    keys: Array  # by target: two random numbers, whose sums name a set of targets
    memo: Array
    busy: Array  # moves that some thread is working on
    stop: Array  # set to 1 to unwind every thread


class Work(NamedTuple):
    """One thread's own. The first group has a row for each level of the recursion."""

    members: Array  # the candidates, class by class
    classes: Array  # [class, field]
    kept: Array  # hard mode: the features that every guess must keep
    allowed: Array  # hard mode: the legal guesses; a "slot" is a place in this row
    allowed_count: Array
    bounds: Array  # by slot: a lower bound on the misses after playing it
    queue: Array  # slots still to try, each packed below its priority

    tile: Array  # hard mode: the table's legal columns
    rows: Array
    slot_of: Array
    limits: Array
    repeats: Array
    pairs: Array
    counts: Array
    sums: Array
    hits: Array
    sizes: Array  # by code; all zero between uses
    replies: Array
    marks: Array
    orbits: Array
    tried: Array  # signatures of the splits already tried
    state: Array


STAMP, CHOICE, LOWER, SHARING = range(4)  # the fields of Work.state


def make_problem(game: Game, memory: int) -> Problem:
    size = game.start().size
    _check_size(game, size * len(game.guesses) + memory)
    table = build_table(game, np.arange(size), game.guesses)
    needed = [[game.guess_numbers[g] for g in game.needs(target)] for target in game.targets]
    needs = np.array([len(guesses) for guesses in needed])
    most_hits = int(np.bincount([g for guesses in needed for g in guesses]).max())
    branching = max(int((table.all_codes - table.hit_codes).max()), 1)
    capacity = [most_hits]
    while capacity[-1] < size:
        capacity.append(most_hits + branching * capacity[-1])
    hit_limits = np.zeros_like(table.codes[0])
    hit_limits[: len(game.guesses)] = table.hit_codes
    buckets = min(memory // 64, max(size, 32) ** 3 // 16)
    return Problem(
        *table,
        hit_limits,
        bool(most_hits == 1 and needs.max() == 1),
        branching == 1,
        branching,
        np.array([guesses[0] for guesses in needed]),
        needs,
        int(needs.min()),
        int(needs.max()),
        np.array(capacity),
        np.append(0, np.searchsorted(capacity, np.arange(1, size + 1)).cumsum()),
        np.array(game.feature_bits),
        *checked_symmetries(game, table),
        np.random.default_rng(0).integers(-(2**63), 2**63, (size, 2)),
        np.zeros((1 << max(buckets, 1).bit_length() - 1, 8), np.int64),
        np.zeros(1 << 12, np.int64),
        np.zeros(1, np.int64),
    )


def make_work(problem: Problem) -> Work:
    targets, width = problem.codes.shape
    guesses, codes = len(problem.all_codes), int(problem.all_codes.max())
    levels = min(targets, guesses, DEEPEST) + 2
    hard = problem.features.shape[1] > 0
    # np.empty reserves addresses only; the deep levels are never touched and cost nothing.
    return Work(
        members=np.empty((levels, targets), np.int64),
        classes=np.empty((levels, codes, 6), np.int64),
        kept=np.zeros((levels, problem.features.shape[1]), np.uint64),
        allowed=np.empty((levels, guesses), np.int64),
        allowed_count=np.zeros(levels, np.int64),
        bounds=np.empty((levels, width), np.int32),
        queue=np.empty((levels, width), np.int64),
        tile=np.zeros((targets * hard, padded(guesses)), problem.codes.dtype),
        rows=np.arange(targets),
        slot_of=np.zeros(guesses, np.int64),
        limits=np.zeros(guesses, np.int64),
        repeats=np.zeros(width, np.uint16),
        pairs=np.zeros(width, np.uint16),
        counts=blank_counts(codes),
        sums=np.zeros((5, width), np.int64),
        hits=np.zeros(-(-guesses // 32) * 32, np.int32),
        sizes=np.zeros(codes, np.int64),
        replies=np.zeros(targets, np.int64),
        marks=np.zeros(max(targets, guesses), np.int64),
        orbits=np.zeros(guesses, np.int64),
        tried=np.zeros(1 << 15, np.int64),
        state=np.zeros(16, np.int64),  # wider than a cache line, so that threads share none
    )


def _check_size(game: Game, size: int) -> None:
    limit = LARGEST_SEARCH
    if hasattr(os, "sysconf"):
        limit = min(limit, os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 2)
    if size > limit:
        raise TooLargeError(
            f"Solving {game!r} needs at least {size / 1e9:,.1f} GB, and the limit here is "
            f"{limit / 1e9:.1f} GB. Use fewer words, or `evaluate`, which works in blocks."
        )
