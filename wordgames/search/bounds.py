"""Lower bounds on misses: for a set of candidates at a glance, and for every guess on it."""

import numpy as np

from wordgames.kernels.compiled import kernel
from wordgames.kernels.sums import add_sums
from wordgames.kernels.table import Array
from wordgames.search.memo import BOUND, EXACT, GLANCED, recall, remember
from wordgames.search.problem import INFINITE, Problem, Work
from wordgames.search.vectors import count_collisions, count_hits

SLOT_BITS = 24
NEVER = 1 << 62  # the priority of a guess that is not worth trying


@kernel
def effective(problem: Problem, size: int, budget: int) -> int:
    """The budget, or INFINITE if it cannot bind: each useful miss removes a candidate."""
    return INFINITE if budget >= problem.most_need + size - 1 else budget


@kernel
def counting_bound(problem: Problem, size: int, budget: int) -> int:
    spare = budget - problem.least_need
    if spare < 0 or (spare < len(problem.capacity) and size > problem.capacity[spare]):
        return INFINITE
    return problem.floor[size]  # type: ignore[no-any-return]


@kernel
def glance(
    problem: Problem, work: Work, members: Array, budget: int, first: int, second: int
) -> tuple[int, int]:
    """A bound for the set named (first, second) without trying guesses, and how much is known."""
    size = len(members)
    low = counting_bound(problem, size, budget)
    if budget < problem.most_need:
        for target in members:
            if problem.needs[target] > budget:
                low = INFINITE
    if low == INFINITE or size == 1 or (size == 2 and problem.naming):
        return low, EXACT
    small = size <= 3  # quicker to work out than to look up
    value, known = (0, BOUND) if small else recall(problem.memo, first, second)
    if known >= GLANCED:
        return value, known
    known = GLANCED
    if problem.naming and size <= min(problem.branching + 2, 24):
        # Only a candidate that separates all the others gives size - 1. Short of that, one that
        # leaves a single pair gives size, which no other guess can beat.
        repeats = _fewest_repeats(problem, work, members)
        low = max(low, size - 1 + min(repeats, 1))
        if repeats == 0 or (repeats == 1 and budget > 2):
            known = EXACT
    elif problem.one_miss:
        low = max(low, _chain_bound(problem, work, members))
        if size == 2 and budget == INFINITE:
            known = EXACT
    if small and known != EXACT:
        value, depth = recall(problem.memo, first, second)
        known = max(known, depth)
    elif not small:
        remember(problem.memo, first, second, max(low, value), known, size)
    return max(low, value), known


@kernel
def _fewest_repeats(problem: Problem, work: Work, members: Array) -> int:
    """The fewest repeated replies (0, 1, or 2 for more) when a candidate is the guess."""
    fewest = 2
    for candidate in members:
        guess, repeats, seen = problem.own[candidate], 0, 0
        for target in members:
            code = problem.codes[target, guess]
            work.replies[seen] = code
            seen += 1
            repeats += work.sizes[code]
            work.sizes[code] = 1
            if repeats >= fewest:
                break
        for i in range(seen):
            work.sizes[work.replies[i]] = 0
        fewest = min(fewest, repeats)
        if fewest == 0:
            break
    return fewest


@kernel
def _count_hits(problem: Problem, work: Work, members: Array) -> int:
    """Set work.hits for each guess, to 0 if it splits nothing. Return the most."""
    count_hits(problem.codes, members, len(problem.all_codes), problem.hit_limits, work.hits)
    return _most_below(work.hits, len(members) + 1)


@kernel
def _most_below(counts: Array, limit: int) -> int:
    most, top = np.int32(0), np.int32(limit)
    for i in range(len(counts)):
        most = max(most, counts[i] if counts[i] < top else np.int32(0))
    return np.int64(most)  # type: ignore[return-value]


@kernel
def _chain_bound(problem: Problem, work: Work, members: Array) -> int:
    """Candidates that miss stay together, and each further guess lets off at most its hits."""
    hits, most = work.hits, _count_hits(problem, work, members)
    misses, left = 0, len(members)
    while 0 < most < left:
        equals = 0
        for i in range(len(hits)):
            equals += hits[i] == most
        for _ in range(equals):
            left -= most
            misses += max(left, 0)
        most = _most_below(hits, most)
    return misses


@kernel
def survey(
    problem: Problem, work: Work, level: int, members: Array, budget: int
) -> tuple[int, int, bool]:
    """Fill this level's bounds and queue. Returns the number of slots, the least bound, and
    whether some guess is sure to achieve it."""
    size, slots = len(members), len(problem.all_codes)
    bounds, queue = work.bounds[level], work.queue[level]
    codes, rows, limits = problem.codes, members, problem.hit_codes
    hard = problem.features.shape[1] > 0
    if hard:
        slots = _gather_legal(problem, work, level, members)
        codes, rows, limits = work.tile, work.rows[:size], work.limits

    achieved = INFINITE
    if problem.naming and size <= min(255, 3 * problem.branching):
        repeats, pairs = work.repeats, work.pairs
        count_collisions(codes, rows, slots, repeats, pairs)
        # A class of m candidates costs at least m - 1 more, and exactly that if m is 1 or 2.
        most_repeats = np.uint16(0 if budget == 2 else size - 2)
        for slot in range(slots):
            bounds[slot] = size + repeats[slot] if repeats[slot] <= most_repeats else INFINITE
        for target in members:
            slot = work.slot_of[problem.own[target]] if hard else problem.own[target]
            bounds[slot] -= bounds[slot] < INFINITE
        for slot in range(slots):
            simple = pairs[slot] == repeats[slot]
            achieved = min(achieved, bounds[slot] if simple else INFINITE)
        for slot in range(slots):
            priority = np.int64(bounds[slot]) * size + 4 * np.int64(pairs[slot])
            queue[slot] = priority << SLOT_BITS | slot if bounds[slot] < INFINITE else NEVER
    elif problem.one_miss and not hard:
        # A guess that every candidate needs is free, so nothing is lost by playing it first.
        fewest_hits = size if _count_hits(problem, work, members) == size else 1
        for slot in range(slots):
            hits = work.hits[slot]
            useful = hits >= fewest_hits
            fewest_hits += hits == size
            bounds[slot] = size - hits if useful else INFINITE
            queue[slot] = np.int64(size - hits) << SLOT_BITS | slot if useful else NEVER
    else:
        sums = work.sums
        for row in sums:
            for slot in range(slots):
                row[slot] = 0
        add_sums(codes, limits, rows, 0, slots, problem.floor, work.counts, sums)
        for slot in range(slots):
            bound = size - sums[4, slot] + sums[1, slot]
            useful = sums[0, slot] > 1
            bounds[slot] = bound if useful else INFINITE
            priority = bound * size + 2 * sums[2, slot]
            queue[slot] = priority << SLOT_BITS | slot if useful else NEVER
    least = np.int32(INFINITE)
    for slot in range(slots):
        least = min(least, bounds[slot])
    return slots, np.int64(least), achieved == least  # type: ignore[return-value]


@kernel
def _gather_legal(problem: Problem, work: Work, level: int, members: Array) -> int:
    """Hard mode: narrow the level above's legal guesses, and copy their columns side by side."""
    legal, kept, count = work.allowed[level], work.kept[level], 0
    for slot in range(work.allowed_count[level - 1] if level else len(problem.all_codes)):
        guess = work.allowed[level - 1, slot] if level else slot
        lacking = np.uint64(0)
        for word in range(len(kept)):
            lacking |= kept[word] & ~problem.features[guess, word]
        legal[count] = guess
        count += lacking == 0
    work.allowed_count[level] = count
    for slot in range(count):
        work.slot_of[legal[slot]] = slot
        work.limits[slot] = problem.hit_codes[legal[slot]]
    for row in range(len(members)):
        source, copy = problem.codes[members[row]], work.tile[row]
        for slot in range(count):
            copy[slot] = source[np.uint64(legal[slot])]
    return count
