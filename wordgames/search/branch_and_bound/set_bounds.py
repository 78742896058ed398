"""Lower bounds on the cost of a set of candidates, found without trying any guess."""

import numpy as np

from wordgames.kernels.compiled import inlined, step
from wordgames.kernels.table import Array
from wordgames.search.branch_and_bound.memo import BOUND, EXACT, QUICK, recall, remember
from wordgames.search.branch_and_bound.problem import INFINITE, Problem, Work
from wordgames.search.branch_and_bound.vectors import count_hits


@step
def effective(problem: Problem, size: int, budget: int) -> int:
    """Return the budget, or INFINITE if it cannot run out. A useful miss removes a candidate."""
    return INFINITE if budget >= problem.most_need + size - 1 else budget


@step
def winnable(problem: Problem, size: int, budget: int) -> int:
    """Return how many of `size` targets can be won within the budget, at most."""
    spare = budget - problem.least_need
    if spare < 0:
        return 0
    return min(problem.capacity[spare], size) if spare < len(problem.capacity) else size


@step
def counting_bound(problem: Problem, size: int, budget: int) -> int:
    """Bound the cost of a set by the number of its targets alone."""
    if not problem.lives and winnable(problem, size, budget) < size:
        return INFINITE
    return 0 if problem.by_weight else problem.floor[size]


@inlined
def _set_bound(problem: Problem, members: Array, budget: int) -> int:
    """Apply the counting bound, with the heaviest targets found soonest."""
    low = counting_bound(problem, len(members), budget)
    doomed = 0
    if budget < problem.most_need:
        for target in members:
            if problem.needs[target] > budget:
                doomed += problem.weights[target] if problem.lives else INFINITE - doomed
    if problem.lives:
        for target in members[winnable(problem, len(members), budget) :]:
            low += problem.weights[target]
    elif problem.weighted and low < INFINITE:
        for rank, target in enumerate(members):
            low += problem.weights[target] * (problem.floor[rank + 1] - problem.floor[rank])
    return max(low, doomed)


@step
def quick_bound(
    problem: Problem, work: Work, members: Array, budget: int, first: int, second: int
) -> tuple[int, int]:
    """Bound the set whose hash is (first, second), and say how much is known of it."""
    size = len(members)
    low = _set_bound(problem, members, budget)
    decided = problem.lives and (budget == INFINITE or budget < problem.least_need)
    if decided or low == INFINITE or size == 1 or (size == 2 and problem.naming):
        return low, EXACT
    small = size <= 3  # quicker to work out than to look up
    value, known = (0, BOUND) if small else recall(problem.memo, first, second)
    if known >= QUICK:
        return max(low, value), known
    known = QUICK
    if problem.naming and size <= min(problem.branching + 2, 24):
        # Only a candidate that separates all the others gives size - 1. Short of that, one that
        # leaves a single pair gives size, which no other guess can beat.
        repeats = _fewest_repeats(problem, work, members)
        if not problem.by_weight:
            low = max(low, size - 1 + min(repeats, 1))
        if repeats == 0 or (repeats == 1 and budget > 2 and not problem.by_weight):
            known = EXACT
    elif problem.one_miss and not problem.by_weight:
        low = max(low, _chain_bound(problem, work, members))
        if size == 2 and budget == INFINITE:
            known = EXACT
    elif problem.one_miss and not problem.naming:
        low = max(low, _weighted_chain_bound(problem, work, members, budget))
    if small and known != EXACT:
        value, depth = recall(problem.memo, first, second)
        known = max(known, depth)
    elif not small:
        remember(problem.memo, first, second, max(low, value), known, size)
    return max(low, value), known


@step
def _fewest_repeats(problem: Problem, work: Work, members: Array) -> int:
    """Count the fewest repeated replies (0, 1, or 2 for more) to a heaviest candidate."""
    fewest = 2
    for candidate in members:
        if problem.weighted and problem.weights[candidate] < problem.weights[members[0]]:
            break
        guess = problem.own[candidate]
        repeats = 0
        seen = 0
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


@step
def most_hits(problem: Problem, work: Work, members: Array) -> int:
    """Set work.hits for each guess, to 0 if it splits nothing. Return the most."""
    count_hits(problem.codes, members, len(problem.all_codes), problem.hit_limits, work.hits)
    return _most_below(work.hits, len(members) + 1)


@step
def weigh_hits(problem: Problem, hits: Array, members: Array, gains: Array) -> int:
    """Set `gains` to the weight of each guess's `hits`. Return the weight of the whole set."""
    for guess in range(len(gains)):
        gains[guess] = 0 if problem.weighted else hits[guess]
    if not problem.weighted:
        return len(members)
    whole = 0
    limits = problem.hit_limits
    for target in members:
        row = problem.codes[target]
        weight = problem.weights[target]
        whole += weight
        for guess in range(len(gains)):
            gains[guess] += weight * ((row[guess] < limits[guess]) & (hits[guess] > 0))
    return whole


@step
def _most_below(counts: Array, limit: int) -> int:
    most = np.int32(0)
    top = np.int32(limit)
    for i in range(len(counts)):
        most = max(most, counts[i] if counts[i] < top else np.int32(0))
    return np.int64(most)  # type: ignore[return-value]


@inlined
def _chain_bound(problem: Problem, work: Work, members: Array) -> int:
    """Bound the misses: the candidates that miss stay together, and lose only each hit."""
    hits = work.hits
    most = most_hits(problem, work, members)
    misses = 0
    left = len(members)
    while 0 < most < left:
        equals = 0
        for i in range(len(hits)):
            equals += hits[i] == most
        for _ in range(equals):
            left -= most
            misses += max(left, 0)
        most = _most_below(hits, most)
    return misses


@inlined
def _weighted_chain_bound(problem: Problem, work: Work, members: Array, budget: int) -> int:
    """Apply the chain bound by weight. What is left at the last life is lost."""
    gains = work.sums[0, : len(work.hits)]
    most_hits(problem, work, members)
    cost = 0
    left = weigh_hits(problem, work.hits, members, gains)
    for misses in range(1, len(gains) + 1):
        best = 0
        for guess in range(len(gains)):
            best = guess if gains[guess] > gains[best] else best
        left -= gains[best]
        if left <= 0 or gains[best] == 0:
            break
        gains[best] = 0
        if not problem.lives:
            cost += left
        elif budget - misses < problem.least_need:
            return left  # type: ignore[no-any-return]
    return cost
