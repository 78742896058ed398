"""How every guess would split the candidates."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from wordgames.game import Game
from wordgames.position import Indices, Position
from wordgames.search.compiled import kernel, spread
from wordgames.search.table import Array, Table, build_table

MOST_ENTRIES = 160_000_000  # a larger table is worked through in blocks and not kept
LANES = 1024  # guesses counted side by side
FEW_CODES = 16  # up to here, one vector pass for each code beats a histogram
BIT = 2**24  # logarithms are summed as integers, so that ties do not depend on the order


class Splits(NamedTuple):
    """One value for each guess."""

    classes: Array  # distinct replies
    bits: Array  # entropy of the reply
    expected: Array  # candidates left on average; a winning guess leaves none
    largest: Array  # candidates left at worst
    hits: Array  # chance of a hit, summed over the boards


class _Kept(NamedTuple):
    game: Game
    rows: Indices  # each target's row in the table, or -1
    table: Table


# A tree is walked depth first, so the last table built usually covers the next position too.
_kept: list[_Kept] = []


def splits(position: Position, guesses: Sequence[str] | None = None) -> Splits:
    """The splits of these guesses, or of all the game's. Independent boards multiply."""
    first, *others = [_board_splits(board, guesses) for board in position.boards]
    for other in others:
        first = Splits(
            first.classes * other.classes.astype(float),
            first.bits + other.bits,
            first.expected * other.expected,
            first.largest * other.largest.astype(float),
            first.hits + other.hits,
        )
    return first


def _board_splits(board: Position, guesses: Sequence[str] | None) -> Splits:
    game, size = board.game, board.size
    if guesses is None and (kept := _table_for(board)):
        sums = _sums(kept.table, kept.rows[board.fits])
    else:
        pool = game.guesses if guesses is None else guesses
        step = max(MOST_ENTRIES // size, 1)
        tables = (
            build_table(game, board.fits, pool[i : i + step]) for i in range(0, len(pool), step)
        )
        sums = np.hstack([_sums(table, np.arange(size)) for table in tables])
    classes, logs, squares, largest, hits = sums
    won = 0 if game.hits_are_free else hits
    bits = (_log_terms(size.bit_length())[size] - logs) / (BIT * size)
    return Splits(classes, bits, (squares - won) / size, largest, hits / size)


def _table_for(board: Position) -> _Kept | None:
    game = board.game
    for kept in _kept:
        if kept.game is game and kept.rows[board.fits].min() >= 0:
            return kept
    if board.size * len(game.guesses) > MOST_ENTRIES:
        return None
    _kept.clear()
    # A tree's walk goes on to the siblings of a position, so take all targets if that is cheap.
    cheap = len(game.targets) * len(game.guesses) <= MOST_ENTRIES // 4
    targets = np.arange(len(game.targets)) if cheap else board.fits
    rows = np.full(len(game.targets), -1)
    rows[targets] = np.arange(len(targets))
    kept = _Kept(game, rows, build_table(game, targets, game.guesses))
    _kept.append(kept)
    return kept


@cache
def _log_terms(bit_length: int) -> Array:
    sizes = np.arange(1 << bit_length)
    return np.asarray(sizes * np.round(np.log2(np.maximum(sizes, 1)) * BIT).astype(np.int64))


def blank_counts(code_count: int) -> Array:
    return np.zeros((code_count, LANES if code_count <= FEW_CODES else 32), np.int32)


def _sums(table: Table, rows: Indices) -> Array:
    width, code_count = len(table.all_codes), int(table.all_codes.max())
    sums = np.zeros((5, width), np.int64)
    logs = _log_terms(len(rows).bit_length())
    step = -(-width // 8) if len(rows) * width > 4_000_000 else width

    def add(start: int) -> None:
        counts = blank_counts(code_count)
        stop = min(start + step, width)
        add_sums(table.codes, table.hit_codes, rows, start, stop, logs, counts, sums)

    spread(add, range(0, width, step))
    return sums


@kernel
def _tally(codes: Array, rows: Array, start: int, width: int, counts: Array) -> None:
    """Add to counts[code, k] how many of the rows give `code` to guess `start + k`."""
    for code in range(len(counts)):
        count, wanted = counts[code], codes.dtype.type(code)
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
    """For each guess, five sums over its classes: 1, weights[size], size squared, the largest
    size, and the sizes of the hits."""
    for start in range(first, stop, counts.shape[1]):
        width = min(counts.shape[1], stop - start)
        hit, out = hit_codes[start:], sums[:, start:]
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


@kernel
def _add_classes(
    sizes: Array, code: int, width: int, hit: Array, weights: Array, sums: Array, start: int
) -> None:
    """The same sums for one code of many guesses, in loops simple enough to be vectorised."""
    classes, weighed, squares = sums[0, start:], sums[1, start:], sums[2, start:]
    largest, hits = sums[3, start:], sums[4, start:]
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
