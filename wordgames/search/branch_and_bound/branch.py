"""The branch and bound itself: one recursion for every game and every question."""

import numpy as np

from wordgames.kernels.compiled import kernel, step
from wordgames.kernels.table import Array
from wordgames.search.branch_and_bound.guess_bounds import NEVER, bound_guesses
from wordgames.search.branch_and_bound.memo import BOUND, EXACT, SEEN, mix, name, recall, remember
from wordgames.search.branch_and_bound.moves import (
    BUDGET,
    KNOWN,
    LOW,
    SIZE,
    SLOT,
    START,
    divide,
    keep_features,
    line_up,
    most_promising,
    sink,
)
from wordgames.search.branch_and_bound.problem import (
    CHOICE,
    INFINITE,
    LOWER,
    SHARING,
    STAMP,
    Problem,
    Work,
)
from wordgames.search.branch_and_bound.set_bounds import effective, quick_bound

STOPPED = -1
TOO_DEEP = -2
# numba would compile a function afresh for each plain constant that it is given.
ANY = np.int64(INFINITE)
# What a miss takes from the budget.
FREE = np.int64(0)
PAID = np.int64(1)
SPREAD_FROM = 1000
SMALL_CLASS = 40
SHARE_FROM = 10  # threads divide the guesses of sets this large


@kernel
def search(
    problem: Problem,
    work: Work,
    level: int,
    start: int,
    size: int,
    budget: int,
    beta: int,
    horizon: int,
    width: int,
    later_width: int,
) -> tuple[int, int]:
    """Find the least cost of work.members[level, start : start + size], and how sure it is.

    With no limits the result is EXACT if it is below beta, and otherwise a lower bound. A
    `horizon` stops that many guesses ahead and gives a lower bound. A `width` tries only that
    many guesses (`later_width` further down), and then EXACT means only "achieved by a tree".
    At level 0 the guess is left in work.state[CHOICE]: the first in order that achieves the value.

    numba allows no mutual recursion, so the steps that recur must stay in this function.
    """
    if problem.stop[0]:
        return STOPPED, BOUND
    if level + 2 > len(work.members):
        return TOO_DEEP, BOUND

    # 1. What is known already?
    members = work.members[level, start : start + size]
    budget = effective(problem, size, budget)
    first, second = name(problem, members, budget, work.kept[level])
    low, known = quick_bound(problem, work, members, budget, first, second)
    narrow = width < INFINITE or later_width < INFINITE
    if level == 0:
        work.state[LOWER] = low
    if low >= beta:
        return low, known
    if level == 0 and horizon == INFINITE:
        if known == EXACT and not narrow:
            beta = low + 1
    elif known >= _wanted(horizon):
        return low, known
    elif narrow:  # its results are remembered apart, since they prove nothing
        first = first + mix(width)
        second = second + mix(width)
        value, known = recall(problem.memo, first, second)
        if known == EXACT or value >= beta:
            return value, known

    # 2. Bound every guess at once.
    chained = problem.one_miss and not problem.naming
    revealing = chained and problem.lives and not narrow and known != EXACT
    enough = 0 if horizon == 0 and not revealing else beta
    slots, least, achieved = bound_guesses(problem, work, level, members, budget, low, enough)
    low = max(low, least)
    queue = work.queue[level]
    classes = work.classes[level]
    item = NEVER if low >= enough or (achieved and level > 0) else most_promising(queue, slots)

    # 3. With lives: the loss is no less than if the best guess's reply were given away.
    if revealing and item < NEVER:
        total, opened, _ = _open_classes(
            problem, work, level, members, item & SLOT, budget, beta, FREE
        )
        for row in classes[:opened][::-1]:
            if total < beta and row[KNOWN] < _wanted(horizon):
                value, known = search(
                    problem,
                    work,
                    level + 1,
                    row[START],
                    row[SIZE],
                    row[BUDGET],
                    _room(beta, total, row),
                    horizon,
                    width,
                    later_width,
                )
                if value < 0:
                    return value, BOUND
                total += _raise_bound(row, value, known)
        low = max(low, total)
    if item == NEVER or low >= beta or horizon == 0:
        if achieved:
            known = EXACT
        elif revealing and low >= beta:
            known = BOUND
        else:
            known = SEEN
        if not narrow or level > 0:
            remember(problem.memo, first, second, low, known, size)
        return low, known

    # 4. Try the guesses in order of promise.
    hard = problem.features.shape[1] > 0
    sharing = work.state[SHARING] > 0 and size >= SHARE_FROM
    work.state[STAMP] += 1
    visit = mix(work.state[STAMP])
    best = beta
    failed = INFINITE
    best_known = BOUND
    waiting = -1
    postponed = slots
    tried = 0
    resumed = False
    # A free move uses up no horizon. Where the quick bound already counts every guess's hits, as
    # in hangman, the cheap look at a class must go one guess deeper to learn anything.
    onward = horizon
    if horizon < INFINITE and (least > 0 or problem.lives):
        onward -= 1
    cheap = 1 if chained and not problem.lives else 0
    large = problem.naming and size >= SPREAD_FROM and horizon == INFINITE and not narrow
    stages = 5 if large else 2
    while True:
        slot = item & SLOT
        guess = work.allowed[level, slot] if hard else slot
        move = mix(first + guess + (min(horizon, EXACT) << 32)) | 1
        busy = move & len(problem.busy) - 1
        if work.bounds[level, slot] >= best:
            failed = min(failed, work.bounds[level, slot])
        elif sharing and waiting >= 0 and not resumed and problem.busy[busy] == move:
            # Another thread has this guess. Come back to it, by when the memo will have its parts.
            postponed -= 1
            queue[postponed] = item
            tried += 1
        else:
            total, opened, split = _open_classes(
                problem, work, level, members, guess, budget, best, PAID
            )
            fresh = total >= best or _is_new(work.tried, split + visit)
            if fresh and total < best:
                if sharing:
                    problem.busy[busy] = move
                # First a cheap look at every class, largest first; last a full search of each.
                # In between, a large set's classes each try for a share of the gap to `best`.
                for stage in range(stages):
                    full = stage > 0
                    if not full and (cheap >= onward or best == INFINITE or later_width == 1):
                        continue
                    ahead = onward if full else np.int64(cheap)
                    wide = later_width if full else ANY
                    shared = 0 < stage < stages - 1 and best < INFINITE
                    for number in range(opened):
                        row = classes[opened - 1 - number if full else number]
                        if total >= best or row[KNOWN] >= _wanted(ahead):
                            continue
                        room = _room(best, total, row)
                        if shared:
                            room = row[LOW] + share_of(best - total, classes[: opened - number])
                        target = work.members[level + 1, row[START]]
                        keep_features(problem, work, level, guess, target)
                        value, known = search(
                            problem,
                            work,
                            level + 1,
                            row[START],
                            row[SIZE],
                            row[BUDGET],
                            room,
                            ahead,
                            wide,
                            wide,
                        )
                        if value < 0:
                            return value, BOUND
                        total += _raise_bound(row, value, known)
                if sharing:
                    problem.busy[busy] = 0
            tried += fresh and not resumed
            if fresh and total < best:
                best = total
                best_known = _standing(classes[:opened], horizon)
                if level == 0:
                    work.state[CHOICE] = guess
                if best <= low:
                    break
            elif fresh:
                failed = min(failed, total)

        if waiting < 0 and tried < width:
            waiting, dropped = line_up(problem, work, level, members, slots, item, best)
            failed = min(failed, dropped)
        if waiting > 0 and tried < width:
            item = queue[0]
            waiting -= 1
            sink(queue, 0, queue[waiting], waiting)
        elif postponed < slots:
            item = queue[postponed]
            postponed += 1
            resumed = True
        else:
            break

    value = max(low, best if best < beta else failed)
    if not narrow or level > 0:
        remember(problem.memo, first, second, value, best_known, size)
    return value, best_known


@step
def _open_classes(
    problem: Problem,
    work: Work,
    level: int,
    members: Array,
    guess: int,
    budget: int,
    beta: int,
    charge: int,
) -> tuple[int, int, int]:
    """Divide the candidates by a guess, and give each open class a quick bound.

    Return the bound on the guess, the number of open classes, and a hash of the split.
    """
    total, opened = divide(problem, work, level, members, guess, budget, beta, charge)
    split = total
    for row in work.classes[level, :opened]:
        part = work.members[level + 1, row[START] : row[START] + row[SIZE]]
        keep_features(problem, work, level, guess, part[0])
        left = effective(problem, row[SIZE], row[BUDGET])
        first, second = name(problem, part, left, work.kept[level + 1])
        value, known = quick_bound(problem, work, part, left, first, second)
        total += _raise_bound(row, value, known)
        split += mix(first)
        if total >= beta:
            break
    return total, opened, split


@step
def _is_new(tried: Array, split: int) -> bool:
    """Return False if an earlier guess left the same classes at the same cost."""
    place = split & len(tried) - 1
    new = tried[place] != split
    tried[place] = split
    return new  # type: ignore[no-any-return]


@step
def _wanted(horizon: int) -> int:
    """Return how much must be known of a set, for a look this far ahead to add nothing."""
    return min(SEEN + horizon, EXACT)


@step
def _room(beta: int, total: int, row: Array) -> int:
    """Return what one class must stay below, for the total of all to stay below beta."""
    return beta if beta == INFINITE else beta - total + row[LOW]


@kernel
def share_of(gap: int, classes: Array) -> int:
    """Return how much of a gap the last class should close. The other open ones close the rest.

    The last point of a bound takes by far the longest to prove, so it is quicker for several large
    classes each to go part of the way. `Anytime.settle` shares a gap in the same way.
    """
    size = classes[-1, SIZE]
    rest = 0
    for row in classes:
        rest += row[SIZE] if row[KNOWN] < EXACT else 0
    return gap if size < SMALL_CLASS else max(int(gap * (size / rest)), 1)


@step
def _raise_bound(row: Array, value: int, known: int) -> int:
    """Note what was learnt of a class. Returns the rise in its bound."""
    rise = max(value - row[LOW], 0)
    row[LOW] += rise
    row[KNOWN] = known
    return rise


@step
def _standing(classes: Array, horizon: int) -> int:
    """Return how much is known of a guess's cost."""
    settled = EXACT
    for row in classes:
        settled = min(settled, row[KNOWN])
    return EXACT if settled == EXACT else min(SEEN + horizon, EXACT - 1)
