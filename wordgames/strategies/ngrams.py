"""The chance of a symbol after the ones before it, by interpolated Kneser-Ney smoothing.

The method is Kneser and Ney's (1995), with the three discounts of Chen and Goodman (1998).
"""

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.integer]

DISCOUNTS = np.array([0, 0.8, 1.3, 1.7], np.float32)  # for a count of 0, 1, 2, and 3 or more
MOST_CELLS = 2**25  # in the table of chances, which is then 134 MB


class Ngrams:
    """A table with a row for each context that was seen, and a column for each symbol.

    A context is the few symbols that come before a place. Row 0 is the empty context, and the
    longer a context is, the later its row comes.

    Parameters
    ----------
    text : array of int
        The symbols, numbered from 0.
    places : array of int
        The places in `text` to learn from. Each has at least `order - 1` symbols before it.
    size : int
        How many different symbols there can be.
    order : int
        One more than the length of the longest context.
    """

    def __init__(self, text: Numbers, places: Numbers, size: int, order: int) -> None:
        self.size = size
        # Each of these leads from a context's row and the symbol before it to the longer context's
        # row. They are flat, with the cell `row * size + symbol`, which is quicker to look up.
        self._longer: list[Numbers] = []
        # For each context, the row of the same context without its first symbol.
        self._shorter: Numbers = np.zeros(1, np.int32)
        self._rows_by_length: list[slice] = []

        rows: Numbers = np.zeros(len(places), np.int32)
        for back in range(1, order):
            if len(self._shorter) < MOST_CELLS // size:
                rows = self._lengthen(rows, text[places - back])
        self.chances = self._smooth(self._count(rows, text[places]))

    def rows(self, texts: Numbers, place: int) -> Numbers:
        """Find, in each of some texts, the row of the longest known context before a place."""
        rows: Numbers = np.zeros(len(texts), np.int32)
        for back, longer in enumerate(self._longer, start=1):
            rows = longer.take(rows * self.size + texts[:, place - back])
        return rows

    def _lengthen(self, rows: Numbers, before: Numbers) -> Numbers:
        """Add the contexts that are one symbol longer, and return each place's new row."""
        known = len(self._shorter)
        cells, counts = np.unique(rows * self.size + before, return_counts=True)
        room = MOST_CELLS // self.size - known
        if len(cells) > room:  # as with thousands of letters: keep the commonest contexts
            cells = cells[np.argsort(-counts, kind="stable")[:room]]

        # A cell that leads to no longer context holds its own row.
        longer = np.arange(known, dtype=np.int32).repeat(self.size)
        longer[cells] = known + np.arange(len(cells))
        self._longer.append(longer)
        self._shorter = np.concatenate([self._shorter, cells // self.size])
        self._rows_by_length.append(slice(known, known + len(cells)))
        return np.asarray(longer[rows * self.size + before])

    def _count(self, rows: Numbers, symbols: Numbers) -> NDArray[np.float32]:
        """Count each symbol after each context.

        After a longest context, the count is how often the symbol occurs. After a shorter one, it
        is the number of different contexts, one symbol longer, after which the symbol occurs.
        """
        cells, occurrences = np.unique(rows * self.size + symbols, return_counts=True)
        counts = np.zeros((len(self._shorter), self.size), np.float32)
        counts.flat[cells] = occurrences
        for block in reversed(self._rows_by_length):
            contexts, followers = np.nonzero(counts[block])
            np.add.at(counts, (self._shorter[block][contexts], followers), 1)
        return counts

    def _smooth(self, table: NDArray[np.float32]) -> NDArray[np.float32]:
        """Turn the counts into chances, in place, starting from the shortest contexts."""
        table[:1] = _interpolate(table[:1], np.full((1, self.size), 1 / self.size, np.float32))
        for block in self._rows_by_length:
            # Some thousands of rows at a time, since the steps need several copies of them.
            for start in range(block.start, block.stop, 4096):
                rows = slice(start, min(start + 4096, block.stop))
                table[rows] = _interpolate(table[rows], table[self._shorter[rows]])
        return table


def _interpolate(counts: NDArray[np.float32], shorter: NDArray[np.float32]) -> NDArray[np.float32]:
    """Take a discount off each count, and share it out as the shorter context would."""
    discounts = DISCOUNTS[np.minimum(counts, len(DISCOUNTS) - 1).astype(int)]
    freed = discounts.sum(axis=1, keepdims=True)
    totals = counts.sum(axis=1, keepdims=True)
    return np.asarray((counts - discounts + freed * shorter) / totals)
