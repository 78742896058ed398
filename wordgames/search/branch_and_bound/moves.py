"""Taking guesses in order of promise, and dividing the candidates by one of them."""

import numpy as np

from wordgames.kernels.compiled import inlined, step
from wordgames.kernels.table import Array
from wordgames.search.branch_and_bound.guess_bounds import NEVER, SLOT_BITS
from wordgames.search.branch_and_bound.problem import INFINITE, STAMP, Problem, Work
from wordgames.search.branch_and_bound.set_bounds import counting_bound

SLOT = (1 << SLOT_BITS) - 1
START, SIZE, BUDGET, LOW, KNOWN, CODE = range(6)  # the fields of a row of Work.classes
SYMMETRY_FROM = 12  # smaller sets are quicker to search than to test for symmetry


@step
def most_promising(queue: Array, slots: int) -> int:
    least = NEVER
    for slot in range(slots):
        least = min(least, queue[slot])
    return least


@inlined
def line_up(
    problem: Problem, work: Work, level: int, members: Array, slots: int, after: int, beta: int
) -> tuple[int, int]:
    """Heap the slots beyond `after` that might beat beta, one from each orbit of the symmetries.

    Returns their number, and the least bound among those dropped for their bound.
    """
    queue = work.queue[level]
    bounds = work.bounds[level]
    hard = problem.features.shape[1] > 0
    symmetric = len(members) >= SYMMETRY_FROM and _find_orbits(problem, work, level, members, hard)
    count = 0
    dropped = INFINITE
    for slot in range(slots):
        if bounds[slot] >= beta:
            dropped = min(dropped, bounds[slot])
        elif queue[slot] > after:
            guess = work.allowed[level, slot] if hard else slot
            if not symmetric or work.orbits[guess] == guess:
                queue[count] = queue[slot]
                count += 1
    for parent in range(count // 2 - 1, -1, -1):
        sink(queue, parent, queue[parent], count)
    return count, dropped


@step
def sink(heap: Array, at: int, item: int, count: int) -> None:
    while 2 * at + 1 < count:
        child = 2 * at + 1
        child += child + 1 < count and heap[child + 1] < heap[child]
        if item <= heap[child]:
            break
        heap[at] = heap[child]
        at = child
    heap[at] = item


@step
def _find_orbits(problem: Problem, work: Work, level: int, members: Array, hard: bool) -> bool:
    """Label each guess with the first that the position's symmetries make equivalent to it."""
    guesses = len(problem.all_codes)
    orbits = work.orbits[:guesses]
    holding = work.orbits[guesses:]
    count = len(problem.target_maps)
    for symmetry in range(count):
        holding[symmetry] = symmetry
    holding = holding[: _closing(work, members, problem.target_maps, holding)]
    if hard:
        legal = work.allowed[level, : work.allowed_count[level]]
        holding = holding[: _closing(work, legal, problem.guess_maps, holding)]
    changed = len(holding) > 0
    if changed:
        for guess in range(guesses):
            orbits[guess] = guess
    while changed:
        changed = False
        for symmetry in holding:
            images = problem.guess_maps[symmetry]
            for guess in range(guesses):
                if orbits[images[guess]] < orbits[guess]:
                    orbits[guess] = orbits[images[guess]]
                    changed = True
    return len(holding) > 0


@step
def _closing(work: Work, items: Array, maps: Array, symmetries: Array) -> int:
    """Move the symmetries that map the items onto themselves to the front, and count them."""
    work.state[STAMP] += 1
    if len(symmetries) == 0:
        return 0
    for item in items:
        work.marks[item] = work.state[STAMP]
    count = 0
    for symmetry in symmetries:
        kept = 0
        while kept < len(items) and work.marks[maps[symmetry, items[kept]]] == work.state[STAMP]:
            kept += 1
        symmetries[count] = symmetry
        count += kept == len(items)
    return count


@inlined
def divide(
    problem: Problem,
    work: Work,
    level: int,
    members: Array,
    guess: int,
    budget: int,
    beta: int,
    charge: int,
) -> tuple[int, int]:
    """Return the counting bound after this guess, and how many classes have an unknown cost.

    If the bound is below beta, those open classes are laid out one level down, largest first.
    A miss takes `charge` from the budget.
    """
    sizes = work.sizes
    replies = work.replies
    classes = work.classes[level]
    count = 0
    for i in range(len(members)):
        code = problem.codes[np.uint64(members[i]), np.uint64(guess)]
        replies[i] = code
        if sizes[code] == 0:
            classes[count, CODE] = code
            count += 1
        sizes[code] += 1

    total = 0
    opened = 0
    if problem.weighted and not problem.lives:
        for i in range(len(members)):
            total += problem.weights[members[i]] * (replies[i] >= problem.hit_codes[guess])
    # For classes up to this size, the counting bound is the cost.
    closed = 2 if problem.naming and not problem.by_weight else 1
    for number in range(count):
        code = classes[number, CODE]
        size = sizes[code]
        miss = code >= problem.hit_codes[guess]
        sizes[code] = 0
        left = budget - miss * charge
        total += counting_bound(problem, size, left) + (0 if problem.by_weight else miss * size)
        if size > closed or left < problem.most_need:
            at = opened  # insertion sort; it stays behind the codes still to be read
            while at and classes[at - 1, SIZE] < size:
                classes[at, SIZE] = classes[at - 1, SIZE]
                classes[at, CODE] = classes[at - 1, CODE]
                at -= 1
            classes[at, SIZE] = size
            classes[at, CODE] = code
            opened += 1
    if total >= beta:
        return min(total, INFINITE), 0

    end = 0
    for number in range(opened):
        row = classes[number]
        row[START] = end
        row[BUDGET] = budget - (row[CODE] >= problem.hit_codes[guess]) * charge
        row[LOW] = counting_bound(problem, row[SIZE], row[BUDGET])
        sizes[row[CODE]] = end + 1
        end += row[SIZE]
    below = work.members[level + 1]
    for i in range(len(members)):
        place = sizes[replies[i]]
        if place:
            below[place - 1] = members[i]
            sizes[replies[i]] = place + 1
    for number in range(opened):
        sizes[classes[number, CODE]] = 0
    return total, opened


@step
def keep_features(problem: Problem, work: Work, level: int, guess: int, target: int) -> None:
    """Note what hard mode requires next, once the guess has had this target's reply."""
    for word in range(problem.features.shape[1]):
        shared = problem.asked[guess, word] & problem.features[problem.own[target], word]
        work.kept[level + 1, word] = work.kept[level, word] | shared
