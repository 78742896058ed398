"""What is known about sets of candidates, in a table of fixed size that threads share unlocked.

A set is named by two 64-bit sums of random keys. One picks a bucket of four entries. An entry is
the pair (other sum XOR data, data), so an entry that two threads tore no longer matches.
"""

import numpy as np

from wordgames.kernels.compiled import step
from wordgames.kernels.table import Array
from wordgames.search.branch_and_bound.problem import INFINITE, Problem

# How much is known of a value: a bound, a bound that looked `n` guesses ahead (SEEN + n), or all.
BOUND = 0
QUICK = 1
SEEN = 2
EXACT = 255
# From the low end, the data holds the value, how much is known, the size and some of the name.
VALUE = (1 << 48) - 1
KNOWN_AT = 48
SIZE_AT = 56
NAME_AT = 60


@step
def mix(number: int) -> int:
    number = (number ^ (number >> 31 & 0x1FFFFFFFF)) * 0x7FB5D329728EA185
    number = (number ^ (number >> 27 & 0x1FFFFFFFFF)) * 0x41DADEF4BC2DD44D
    return number ^ (number >> 33 & 0x7FFFFFFF)


@step
def name(problem: Problem, members: Array, budget: int, kept: Array) -> tuple[int, int]:
    """Hash a set of candidates, with its budget and hard mode's features, to two numbers."""
    first = mix(budget + 1)
    for bits in kept:
        first = mix(first + np.int64(bits))
    second = mix(first)
    for target in members:
        first += problem.keys[target, 0]
        second += problem.keys[target, 1]
    return first, second


@step
def recall(memo: Array, first: int, second: int) -> tuple[int, int]:
    """Look up a set's value, and how much is known of it."""
    bucket = memo[first & len(memo) - 1]
    for at in range(0, 8, 2):
        data = bucket[at + 1]
        if bucket[at] ^ data == second and (data ^ first) >> NAME_AT == 0:
            return data & VALUE, data >> KNOWN_AT & 0xFF
    return 0, BOUND


@step
def remember(memo: Array, first: int, second: int, value: int, known: int, size: int) -> None:
    """Merge with the set's own entry, or else replace the entry of the smallest set."""
    bucket = memo[first & len(memo) - 1]
    chosen = 0
    least = 256
    for at in range(0, 8, 2):
        data = bucket[at + 1]
        if bucket[at] ^ data == second and (data ^ first) >> NAME_AT == 0:
            if data >> KNOWN_AT & 0xFF == EXACT:
                return
            if known != EXACT:
                value = max(value, data & VALUE)
                known = max(known, data >> KNOWN_AT & 0xFF)
            chosen = at
            break
        if data >> SIZE_AT & 0xF < least:
            chosen = at
            least = data >> SIZE_AT & 0xF
    rank = 1
    while size >> rank and rank < 15:
        rank += 1
    data = first >> NAME_AT << NAME_AT | rank << SIZE_AT | known << KNOWN_AT | min(value, INFINITE)
    bucket[chosen] = second ^ data
    bucket[chosen + 1] = data
