"""The branch and bound itself: one recursion for every game."""

import numpy as np

from wordgames.kernels.compiled import kernel
from wordgames.search.bounds import NEVER, effective, glance, survey
from wordgames.search.memo import BOUND, EXACT, SEEN, mix, name, recall, remember
from wordgames.search.moves import (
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
from wordgames.search.problem import (
    CHOICE,
    INFINITE,
    LOWER,
    SHARING,
    STAMP,
    Problem,
    Work,
)

STOPPED, TOO_DEEP = -1, -2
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
    """The least misses for work.members[level, start : start + size], and how much is known.

    With no limits the result is EXACT if it is below beta, and otherwise a lower bound. A
    `horizon` stops that many guesses ahead and gives a lower bound. A `width` tries only that
    many guesses (`later_width` further down), and then EXACT means only "achieved by a tree".
    At level 0 the guess is left in work.state[CHOICE]: the first in order that achieves the value.
    """
    if problem.stop[0]:
        return STOPPED, BOUND
    if level + 2 > len(work.members):
        return TOO_DEEP, BOUND
    members = work.members[level, start : start + size]
    budget = effective(problem, size, budget)
    first, second = name(problem, members, budget, work.kept[level])
    low, known = glance(problem, work, members, budget, first, second)
    narrow = width < INFINITE or later_width < INFINITE
    if level == 0:
        work.state[LOWER] = low
    if low >= beta:
        return low, known
    if level == 0 and horizon == INFINITE:
        if known == EXACT and not narrow:
            beta = low + 1
    elif known >= min(SEEN + horizon, EXACT):
        return low, known
    elif narrow:  # its results are remembered apart, since they prove nothing
        first, second = first + mix(width), second + mix(width)
        value, known = recall(problem.memo, first, second)
        if known == EXACT or value >= beta:
            return value, known

    slots, least, achieved = survey(problem, work, level, members, budget)
    low = max(low, least)
    if low >= beta or horizon == 0 or (achieved and level > 0):
        known = EXACT if achieved else SEEN
        if not narrow or level > 0:
            remember(problem.memo, first, second, low, known, size)
        return low, known

    queue, classes, hard = work.queue[level], work.classes[level], problem.features.shape[1] > 0
    sharing = work.state[SHARING] > 0 and size >= SHARE_FROM
    work.state[STAMP] += 1
    visit = mix(work.state[STAMP])
    best, failed, best_known = beta, INFINITE, BOUND
    item, waiting, postponed, tried = most_promising(queue, slots), -1, slots, 0
    resumed = False
    # A free move uses up no horizon. Where a glance already counts every guess's hits, as in
    # hangman, the cheap look at a class must go one guess deeper to learn anything.
    onward = horizon if horizon == INFINITE else horizon - (least > 0)
    cheap = 1 if problem.one_miss and not problem.naming else 0
    while item < NEVER:
        slot = item & SLOT
        guess = work.allowed[level, slot] if hard else slot
        move = mix(first + guess + (horizon << 32)) | 1
        busy = move & len(problem.busy) - 1
        if work.bounds[level, slot] >= best:
            failed = min(failed, work.bounds[level, slot])
        elif sharing and waiting >= 0 and not resumed and problem.busy[busy] == move:
            # Another thread has this guess. Come back to it, by when the memo will have its parts.
            postponed -= 1
            queue[postponed] = item
            tried += 1
        else:
            total, opened = divide(problem, work, level, members, guess, budget, best)
            signature = total
            for number in range(opened):
                row = classes[number]
                part = work.members[level + 1, row[START] : row[START] + row[SIZE]]
                keep_features(problem, work, level, guess, part[0])
                left = effective(problem, row[SIZE], row[BUDGET])
                one, two = name(problem, part, left, work.kept[level + 1])
                value, row[KNOWN] = glance(problem, work, part, left, one, two)
                total += value - row[LOW]
                row[LOW] = value
                signature += mix(one)
                if total >= best:
                    break

            # Guesses that leave the same classes at the same cost are one guess.
            signature += visit
            seen = signature & len(work.tried) - 1
            fresh = total >= best or work.tried[seen] != signature
            settled = EXACT
            if fresh and total < best:
                work.tried[seen] = signature
                if sharing:
                    problem.busy[busy] = move
                # Tighten every class cheaply before searching any in full.
                for full in (False, True):
                    if not full and (cheap >= onward or best == INFINITE or later_width == 1):
                        continue
                    ahead, wide = (onward, later_width) if full else (cheap, INFINITE)
                    for number in range(opened):
                        row = classes[opened - 1 - number if full else number]
                        if total >= best or row[KNOWN] >= min(SEEN + ahead, EXACT):
                            continue
                        keep_features(
                            problem, work, level, guess, work.members[level + 1, row[START]]
                        )
                        room = best if best == INFINITE else best - total + row[LOW]
                        value, row[KNOWN] = search(
                            problem, work, level + 1, row[START], row[SIZE], row[BUDGET],
                            room, np.int64(ahead), np.int64(wide), np.int64(wide),
                        )  # fmt: skip
                        if value < 0:
                            return value, BOUND
                        total += max(value - row[LOW], 0)
                        row[LOW] = max(value, row[LOW])
                if sharing:
                    problem.busy[busy] = 0
                for number in range(opened):
                    settled = min(settled, classes[number, KNOWN])
            tried += fresh and not resumed
            if fresh and total < best:
                best = total
                best_known = EXACT if settled == EXACT else min(SEEN + horizon, EXACT - 1)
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
            item, waiting = queue[0], waiting - 1
            sink(queue, 0, queue[waiting], waiting)
        elif postponed < slots:
            item, postponed, resumed = queue[postponed], postponed + 1, True
        else:
            break

    value = max(low, best if best < beta else failed)
    if not narrow or level > 0:
        remember(problem.memo, first, second, value, best_known, size)
    return value, best_known
