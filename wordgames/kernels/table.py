"""Every reply as a small integer, in a table with a row for each target."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import ceil
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordgames._util.progress import progress_bar
from wordgames.errors import RulesError
from wordgames.kernels.compiled import kernel, spread, step

if TYPE_CHECKING:
    from wordgames.game import Game

Array = NDArray[Any]

BLOCK = 4_000_000  # replies worked out at a time
SLOW_BLOCK = 100_000
TILE = 64  # guesses to a vector


class Table(NamedTuple):
    """The replies to every guess. Each guess numbers its own replies from 0, hits first."""

    codes: Array  # [target, guess], padded to whole vectors
    hit_codes: Array  # by guess: codes below this are hits
    all_codes: Array  # by guess: how many codes it uses


def padded(count: int) -> int:
    """Round a number of guesses up to a whole number of vectors."""
    return ceil(count / TILE) * TILE


def build_table(
    game: Game,
    targets: Array,
    guesses: Sequence[str],
    check_room: Callable[[int], object] = lambda _: None,
) -> Table:
    """Work out the reply of each of these targets to each of these guesses.

    `check_room` is told the bytes that a reply will take, before each table is made.
    """
    numbers = {guess: number for number, guess in enumerate(guesses)}
    needed = [
        (numbers[guess], row)
        for row, target in enumerate(targets.tolist())
        for guess in game.needs(game.targets[target])
        if guess in numbers
    ]
    hit_guesses, hit_rows = np.array(needed, np.int64).reshape(-1, 2).T
    order = np.argsort(hit_guesses, kind="stable")
    hit_rows = hit_rows[order]
    hit_starts = np.searchsorted(hit_guesses[order], np.arange(len(guesses) + 1))
    # Python's own rule is slow, and neither progress nor Ctrl-C can interrupt a block.
    slow = not game.has_fast_rule
    block = max((SLOW_BLOCK if slow else BLOCK) // len(targets), 1)
    slots = 1 << (2 * len(targets)).bit_length()
    for dtype in (np.uint8, np.uint16, np.uint32):
        check_room(np.dtype(dtype).itemsize)
        codes = np.zeros((len(targets), padded(len(guesses))), dtype)
        table = Table(codes, np.zeros(len(guesses), np.int64), np.zeros(len(guesses), np.int64))
        bar = progress_bar(len(guesses), " guesses", slow, desc="Working out every reply")

        def fill(start: int, table: Table = table, bar: Any = bar) -> bool:
            if table.all_codes.max() > np.iinfo(table.codes.dtype).max:
                return True  # this table is too narrow and will be dropped
            raw = np.ascontiguousarray(game.codes(guesses[start : start + block], targets))
            tile = np.empty((min(TILE, len(raw)), len(targets)), table.codes.dtype)
            seen = np.zeros((slots, 3), np.int64)
            bar.update(len(raw))
            return _renumber(raw, start, hit_starts, hit_rows, *table, tile, seen)

        with bar:
            told_apart = all(spread(fill, range(0, len(guesses), block)))
        if not told_apart:
            raise RulesError(
                f"In {game.name} a winning guess gets the same reply as a wrong one. "
                "The rule must tell them apart."
            )
        if table.all_codes.max() <= np.iinfo(dtype).max:
            break
    return table


@kernel
def _renumber(
    raw: Array,
    first: int,
    hit_starts: Array,
    hit_rows: Array,
    codes: Array,
    hit_codes: Array,
    all_codes: Array,
    tile: Array,
    seen: Array,
) -> bool:
    """Store each row of `raw` as a column of small codes.

    Return False if a hit and a miss have the same reply.
    """
    guesses, targets = raw.shape
    for top in range(0, guesses, TILE):
        height = min(TILE, guesses - top)
        for k in range(height):
            guess = first + top + k
            row = raw[top + k]
            out = tile[k]
            count = 0
            for hit in range(hit_starts[guess], hit_starts[guess + 1]):
                count += _number(seen, row[hit_rows[hit]], guess + 1, count) == count
            hit_count = count
            hit_codes[guess] = hit_count
            hits = 0
            for target in range(targets):
                code = _number(seen, row[target], guess + 1, count)
                count += code == count
                hits += code < hit_count
                out[target] = code
            all_codes[guess] = count
            if hits != hit_starts[guess + 1] - hit_starts[guess]:
                return False
        for target in range(targets):
            out = codes[target, first + top :]
            for k in range(height):
                out[np.uint64(k)] = tile[np.uint64(k), np.uint64(target)]
    return True


@step
def _number(seen: Array, value: int, stamp: int, fresh: int) -> int:
    """Look up `value` in a hash table of (stamp, value, number), or add it as `fresh`."""
    mask = np.uint64(len(seen) - 1)
    value = np.int64(value)  # type: ignore[assignment]
    slot = np.uint64(value + (value >> 8) * 40503) & mask
    while seen[slot, 0] == stamp:
        if seen[slot, 1] == value:
            return seen[slot, 2]  # type: ignore[no-any-return]
        slot = (slot + np.uint64(1)) & mask
    seen[slot, 0] = stamp
    seen[slot, 1] = value
    seen[slot, 2] = fresh
    return fresh
