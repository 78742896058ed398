"""Sums over the classes of every guess. `scoring.plain_sums` is the same in numpy."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import TYPE_CHECKING

import numpy as np

from wordgames._util.walks import current_walk
from wordgames.kernels.compiled import kernel, spread, step
from wordgames.kernels.table import Array, Table, build_table

if TYPE_CHECKING:
    from wordgames.game import Game

MOST_ENTRIES = 160_000_000  # a larger table is worked through in blocks and not kept
LANES = 1024  # guesses counted side by side
FEW_CODES = 16  # up to here, one vector pass for each code beats a histogram


# A tree is walked depth first, so the last table built usually covers the next position too.
# It is kept with its game, the walk that it is good for, and each target's row in it, or -1.
_kept: list[tuple[Game, object, Array, Table]] = []


def class_sums(game: Game, fits: Array, guesses: Sequence[str] | None, logs: Array) -> Array:
    """Compute the five rows of `add_sums`, for these guesses or else for all the game's."""
    if guesses is None:
        kept = _table_for(game, fits)
        if kept is not None:
            table, rows = kept
            return _sums(table, rows, logs)
        guesses = game.guesses
    block = max(MOST_ENTRIES // len(fits), 1)
    parts = []
    for start in range(0, len(guesses), block):
        table = build_table(game, fits, guesses[start : start + block])
        parts.append(_sums(table, np.arange(len(fits)), logs))
    return np.hstack(parts)


def _table_for(game: Game, fits: Array) -> tuple[Table, Array] | None:
    """Return a table that covers these targets, and their rows in it, if one can be kept."""
    walk = None
    # A user's rule may read a parameter that they change later, so its table lasts for one walk.
    if game.overrides("rule", "codes", "needs"):
        walk = current_walk.get()
        if walk is None:
            return None
    for kept_game, kept_walk, rows, table in _kept:
        if kept_game is game and kept_walk is walk and rows[fits].min() >= 0:
            return table, rows[fits]
    if len(fits) * len(game.guesses) > MOST_ENTRIES:
        return None
    _kept.clear()
    # A tree's walk goes on to the siblings of a position, so take all targets if that is cheap.
    cheap = len(game.targets) * len(game.guesses) <= MOST_ENTRIES // 4
    targets = np.arange(len(game.targets)) if cheap else fits
    rows = np.full(len(game.targets), -1)
    rows[targets] = np.arange(len(targets))
    table = build_table(game, targets, game.guesses)
    _kept.append((game, walk, rows, table))
    return table, rows[fits]


def blank_counts(code_count: int) -> Array:
    return np.zeros((code_count, LANES if code_count <= FEW_CODES else 32), np.int32)


def _sums(table: Table, rows: Array, logs: Array) -> Array:
    width = len(table.all_codes)
    code_count = int(table.all_codes.max())
    sums = np.zeros((5, width), np.int64)
    worth_sharing = len(rows) * width > 4_000_000
    block = ceil(width / 8) if worth_sharing else width

    def add(start: int) -> None:
        counts = blank_counts(code_count)
        stop = min(start + block, width)
        add_sums(table.codes, table.hit_codes, rows, start, stop, logs, counts, sums)

    spread(add, range(0, width, block))
    return sums


@step
def _tally(codes: Array, rows: Array, start: int, width: int, counts: Array) -> None:
    """Add to counts[code, k] how many of the rows give `code` to guess `start + k`."""
    for code in range(len(counts)):
        count = counts[code]
        wanted = codes.dtype.type(code)
        for row in rows:
            replies = codes[row, start:]
            for k in range(width):
                count[k] += replies[k] == wanted


@kernel
def add_sums(
    codes: Array,
    hit_codes: Array,
    rows: Array,
    first: int,
    stop: int,
    weights: Array,
    counts: Array,
    sums: Array,
) -> None:
    """Add up five things over the classes of each guess.

    They are the number of classes, weights[size], size squared, the largest size, and the sizes of
    the classes that are hits.
    """
    for start in range(first, stop, counts.shape[1]):
        width = min(counts.shape[1], stop - start)
        hit = hit_codes[start:]
        out = sums[:, start:]
        if len(counts) <= FEW_CODES:
            _tally(codes, rows, start, width, counts)
        else:
            for row in rows:
                replies = codes[row, start:]
                for k in range(width):
                    counts[replies[k], k] += 1
        if len(counts) <= max(FEW_CODES, 4 * len(rows)):
            for code in range(len(counts)):
                _add_classes(counts[code], code, width, hit, weights, sums, start)
            continue
        for row in rows:
            replies = codes[row, start:]
            for k in range(width):
                size = np.int64(counts[replies[k], k])
                counts[replies[k], k] = 0
                out[0, k] += size > 0
                out[1, k] += weights[np.uint64(size)]
                out[2, k] += size * size
                out[3, k] = max(out[3, k], size)
                out[4, k] += size * (replies[k] < hit[k])


@step
def _add_classes(
    sizes: Array, code: int, width: int, hit: Array, weights: Array, sums: Array, start: int
) -> None:
    """Add to the same sums for one code, in loops simple enough to be vectorised."""
    classes = sums[0, start:]
    weighed = sums[1, start:]
    squares = sums[2, start:]
    largest = sums[3, start:]
    hits = sums[4, start:]
    for k in range(width):
        weighed[k] += weights[np.uint32(sizes[k])]
    for k in range(width):
        classes[k] += sizes[k] > 0
        squares[k] += np.int64(sizes[k]) * sizes[k]
    for k in range(width):
        largest[k] = max(largest[k], sizes[k])
        hits[k] += sizes[k] * (code < hit[k])
    for k in range(width):
        sizes[k] = 0
