"""A lower bound and a priority for every guess on a set of candidates."""

import numpy as np

from wordgames.kernels.compiled import inlined, step
from wordgames.kernels.sums import add_sums
from wordgames.kernels.table import Array
from wordgames.search.branch_and_bound.problem import INFINITE, Problem, Work
from wordgames.search.branch_and_bound.set_bounds import most_hits, weigh_hits
from wordgames.search.branch_and_bound.vectors import count_classes, count_collisions

SLOT_BITS = 24
NEVER = 1 << 62  # the priority of a guess that is not worth trying
SHARE = 2.0**28  # the priority of costing as much as the whole set weighs
USELESS = 0xFFFF
SCREEN_FROM = 40  # from this size, counting classes is quicker than comparing pairs
STRIDE = 512  # guesses compared between looks for a perfect one


@step
def bound_guesses(
    problem: Problem, work: Work, level: int, members: Array, budget: int, low: int, enough: int
) -> tuple[int, int, bool]:
    """Fill this level's rows of bounds and priorities, with a slot for each guess.

    Return the number of slots, the least bound, and whether some guess is sure to achieve it.
    `low` is a bound that is already known. The rows may be left unfilled if the least bound
    reaches `enough`, or if it is achieved below the top level.
    """
    size = len(members)
    slots = len(problem.all_codes)
    bounds = work.bounds[level]
    queue = work.queue[level]
    codes = problem.codes
    rows = members
    limits = problem.hit_codes
    hard = problem.features.shape[1] > 0
    if hard:
        slots = _gather_legal(problem, work, level, members)
        codes = work.tile
        rows = work.rows[:size]
        limits = work.limits

    counted = problem.naming and not problem.by_weight
    if counted and 32 < problem.branching < 255 and SCREEN_FROM <= size <= 8 * problem.branching:
        least = _screen(problem, work, codes, rows, members, slots)
        if least >= enough:
            return slots, least, False
    if counted and size <= min(255, 3 * problem.branching):
        least, achieved = _collide(problem, work, codes, rows, members, slots, budget, low, level)
        if least < enough and not (achieved and level > 0):
            _queue_collisions(work.tallies, size, bounds[:slots], queue)
        return slots, least, achieved
    if problem.one_miss and not hard:
        _queue_by_hits(problem, work, members, budget, bounds[:slots], queue)
    elif problem.by_weight:
        _queue_by_rank(problem, work, codes, rows, limits, members, budget, bounds[:slots], queue)
    else:
        _queue_by_size(problem, work, codes, rows, limits, bounds[:slots], queue)
    least = INFINITE
    for slot in range(slots):
        least = min(least, bounds[slot])
    return slots, least, False


@step
def _screen(
    problem: Problem, work: Work, codes: Array, rows: Array, members: Array, slots: int
) -> int:
    """Bound the set by counting classes alone.

    A candidate pays one miss unless it is guessed now, and two unless it is first in its class.
    """
    classes = work.tallies[0]
    hard = problem.features.shape[1] > 0
    count_classes(codes, rows, slots, classes)
    for target in members:
        classes[work.slot_of[problem.own[target]] if hard else problem.own[target]] += 1
    most = np.uint16(0)
    for slot in range(slots):
        most = max(most, classes[slot])
    return 2 * len(members) - np.int64(most)  # type: ignore[return-value]


@step
def _collide(
    problem: Problem,
    work: Work,
    codes: Array,
    rows: Array,
    members: Array,
    slots: int,
    budget: int,
    low: int,
    level: int,
) -> tuple[int, bool]:
    """Bound each guess by counting the candidates whose replies are the same.

    A class of m candidates costs at least m - 1 more, and exactly that if m is 1 or 2. Set `extra`
    to each slot's bound less size - 1. Return the least bound, and whether it is exact.
    """
    repeats = work.tallies[0]
    pairs = work.tallies[1]
    extra = work.tallies[2]
    size = len(members)
    hard = problem.features.shape[1] > 0
    for start in range(0, slots, STRIDE):
        stop = min(start + STRIDE, slots)
        count_collisions(codes, rows, start, stop, repeats, pairs)
        if low == size and level > 0:  # then a guess that separates them all cannot be beaten
            fewest = np.uint16(USELESS)
            part = repeats[start:stop]
            for i in range(len(part)):
                fewest = min(fewest, part[i])
            if fewest == 0:
                return size, True
    most_repeats = np.uint16(0 if budget == 2 else size - 2)
    for slot in range(slots):
        extra[slot] = repeats[slot] + np.uint16(1) if repeats[slot] <= most_repeats else USELESS
    for target in members:
        slot = work.slot_of[problem.own[target]] if hard else problem.own[target]
        extra[slot] -= extra[slot] < USELESS
    least = np.uint16(USELESS)
    simple = np.uint16(USELESS)
    for slot in range(slots):
        least = min(least, extra[slot])
        simple = min(simple, extra[slot] if pairs[slot] == repeats[slot] else np.uint16(USELESS))
    bound = INFINITE if least == USELESS else size - 1 + np.int64(least)
    return bound, simple == least  # type: ignore[return-value]


@step
def _queue_collisions(tallies: Array, size: int, bounds: Array, queue: Array) -> None:
    pairs = tallies[1]
    extra = tallies[2]
    for slot in range(len(bounds)):
        bound = size - 1 + np.int64(extra[slot])
        useful = extra[slot] < USELESS
        priority = np.int32(bound) * np.int32(size) + 4 * np.int64(pairs[slot])
        bounds[slot] = bound if useful else INFINITE
        queue[slot] = priority << SLOT_BITS | slot if useful else NEVER


@inlined
def _queue_by_size(
    problem: Problem,
    work: Work,
    codes: Array,
    rows: Array,
    limits: Array,
    bounds: Array,
    queue: Array,
) -> None:
    """Apply the counting bound to every class, and the long-run bound to the largest."""
    sums = work.sums
    size = len(rows)
    slots = len(bounds)
    for row in sums:
        for slot in range(slots):
            row[slot] = 0
    # For a plain 0, numba would compile `add_sums` a second time.
    add_sums(codes, limits, rows, np.int64(0), slots, problem.floor, work.counts, sums)
    smallest = size
    for slot in range(slots):
        smallest = min(smallest, sums[3, slot])
    lopsided = problem.naming and smallest < size < 2 * smallest
    if lopsided:
        _run_bounds(problem, size - smallest, work.replies[:size])
    for slot in range(slots):
        bound = size - sums[4, slot] + sums[1, slot]
        useful = sums[0, slot] > 1
        priority = bound * size + 2 * sums[2, slot]
        if lopsided:
            bound += work.replies[sums[3, slot] - 1] - problem.floor[sums[3, slot]]
        bounds[slot] = bound if useful else INFINITE
        queue[slot] = priority << SLOT_BITS | slot if useful else NEVER


@step
def _run_bounds(problem: Problem, most_leaving: int, bounds: Array) -> None:
    """Set bounds[n - 1] to a bound on the misses of any n of the candidates.

    Those that keep giving each guess its commonest reply, as Yinique's even ones do, stay together,
    and each guess parts no more than `most_leaving` from them. A guess that hits just one is a miss
    for the rest.
    """
    capacity = problem.capacity
    misses = -1
    winnable = 0
    total = 0
    for count in range(1, len(bounds) + 1):
        while winnable < count:
            # Each step of the run can now win as many as the step before it could.
            misses += 1
            others = capacity[min(misses - 1, len(capacity) - 1)] if misses else 0
            winnable += min(most_leaving, 1 + (problem.branching - 1) * others)
        total += misses
        bounds[count - 1] = total


@inlined
def _queue_by_hits(
    problem: Problem, work: Work, members: Array, budget: int, bounds: Array, queue: Array
) -> None:
    """Order the guesses by their hits, in a game where a miss has only one reply.

    A guess that every candidate needs is free, so nothing is lost by playing it first.
    """
    size = len(members)
    gains = work.sums[0, : len(work.hits)]
    fewest_hits = size if most_hits(problem, work, members) == size else 1
    whole = weigh_hits(problem, work.hits, members, gains)
    charged = not problem.lives or budget <= problem.least_need
    scale = SHARE / max(whole, 1)
    for slot in range(len(bounds)):
        hits = work.hits[slot]
        missed = whole - gains[slot]
        useful = hits >= fewest_hits
        fewest_hits += hits == size
        bounds[slot] = missed * charged if useful else INFINITE
        queue[slot] = np.int64(missed * scale) << SLOT_BITS | slot if useful else NEVER


@inlined
def _queue_by_rank(
    problem: Problem,
    work: Work,
    codes: Array,
    rows: Array,
    limits: Array,
    members: Array,
    budget: int,
    bounds: Array,
    queue: Array,
) -> None:
    """Apply the counting bound by weight: the heaviest of a class is found soonest."""
    counts = work.counts
    depths = work.replies
    size = len(members)
    whole = 0
    costs = work.sums[0]
    crowding = work.sums[1]
    classes = work.sums[2]
    spare = budget - problem.least_need
    for i in range(size):
        depths[i] = problem.floor[i + 1] - problem.floor[i]
        whole += problem.weights[members[i]]
    for start in range(0, len(bounds), 32):
        width = min(32, len(bounds) - start)
        hit = limits[start:]
        for k in range(width):
            costs[k] = crowding[k] = classes[k] = 0
        for i in range(size):
            replies = codes[rows[i], start:]
            weight = problem.weights[members[i]]
            for k in range(width):
                rank = np.uint32(counts[replies[k], k])
                counts[replies[k], k] = rank + 1
                miss = replies[k] >= hit[k]
                misses = depths[rank] + miss
                costs[k] += weight * (np.int64(misses > spare) if problem.lives else misses)
                crowding[k] += weight * (2 * np.int64(rank) + miss)
                classes[k] += rank == 0
        for i in range(size):
            replies = codes[rows[i], start:]
            for k in range(width):
                counts[replies[k], k] = 0
        for k in range(width):
            priority = (costs[k] + 2 * crowding[k] / size) * SHARE / max(whole, 1)
            bounds[start + k] = costs[k] if classes[k] > 1 else INFINITE
            item = np.int64(priority) << SLOT_BITS | start + k
            queue[start + k] = item if classes[k] > 1 else NEVER


@step
def _gather_legal(problem: Problem, work: Work, level: int, members: Array) -> int:
    """Narrow down hard mode's legal guesses, and copy their columns side by side."""
    legal = work.allowed[level]
    kept = work.kept[level]
    count = 0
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
        source = problem.codes[members[row]]
        copy = work.tile[row]
        for slot in range(count):
            copy[slot] = source[np.uint64(legal[slot])]
    return count
