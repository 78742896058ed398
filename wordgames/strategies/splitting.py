"""Strategies for any game, which look at the candidates that are left.

Each plays what a known target needs at once, and follows the position's weights if it has any.
Ties go to the guess likelier to hit, and then to the first in alphabetical order.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from wordgames.errors import NoCandidatesError, RulesError
from wordgames.game import Game
from wordgames.position import Position
from wordgames.scoring import Array, Splits, count_hits, splits
from wordgames.walk import check_winning_reply

Measure = Callable[[Splits], Array]


def entropy(position: Position) -> str:
    """Choose the guess whose reply carries the most information (Shannon, 1948)."""
    return shortlist(position, lambda splits: -splits.bits)[0]


def minimax(position: Position) -> str:
    """Choose the guess that leaves the fewest candidates at worst (Knuth, 1977)."""
    return shortlist(position, lambda splits: splits.largest)[0]


def expected_size(position: Position) -> str:
    """Choose the guess that leaves the fewest candidates on average."""
    return shortlist(position, lambda splits: splits.expected)[0]


def likeliest(position: Position) -> str:
    """Choose the guess that most candidates need: in hangman, the letter in most of them.

    When no listed word fits, it counts over the whole list.
    """
    if sure := sure_hit(position):
        return sure
    counts = Counter[str]()
    for board in position.boards:
        amounts = np.ones(board.size, int) if board.weights is None else board.chances
        counts.update(count_hits(board.game, board.fits, amounts))
    unplayed = counts.keys() - position.played
    if not unplayed and position.game.hits_are_free:
        counts = _counts_over_the_list(position.game)
        unplayed = set(position.game.guesses) - position.played
    if not unplayed:
        raise NoCandidatesError("No target fits the clues.")
    return max(sorted(unplayed), key=lambda guess: round(counts[guess], 12))


@lru_cache(maxsize=4)
def _counts_over_the_list(game: Game) -> Counter[str]:
    start = game.start()
    return Counter(count_hits(game, start.fits, np.ones(start.size, int)))


def random_consistent(position: Position, seed: int = 0) -> str:
    """Pick a candidate at random, and play a guess that it needs.

    Parameters
    ----------
    position : Position
        The game so far.
    seed : int, default 0
        The same seed and the same clues always give the same guess.

    Returns
    -------
    str
        The candidate itself or, in hangman, one of its letters.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.strategies import random_consistent
    >>> random_consistent(wg.Wordle(["bat", "cat", "hat"]).start(), seed=1)
    'cat'
    """
    if not position.size:
        raise NoCandidatesError("No target fits the clues, and this strategy needs one that does.")
    chance = random.Random(f"{seed} {position.clues}")
    if position.weights is None:
        word = position.candidates[int(chance.random() * position.size)]
    else:
        word = chance.choices(position.candidates, position.chances.tolist())[0]
    options = position.game.remaining(word, position.clues)
    return options[int(chance.random() * len(options))]


def sure_hit(position: Position) -> str | None:
    """Return a guess that is sure to hit because only one candidate is left, or else None."""
    for board in position.boards:
        if board.size == 1:
            left = board.game.remaining(board.candidates[0], board.clues)
            if left:
                return left[0]
    return None


def shortlist(position: Position, measure: Measure, count: int = 1) -> Sequence[str]:
    """List the `count` legal guesses that score least by `measure`, best first."""
    sure = sure_hit(position)
    if sure and position.size:
        return [sure]

    found = splits(position)
    score = np.where(position.allowed() & (found.classes > 1), measure(found), np.inf)
    threshold = score.min() if count == 1 else np.sort(score)[:count][-1]
    leaders = np.flatnonzero((score <= threshold) & np.isfinite(score))
    if not len(leaders):
        check_winning_reply(position)
        first, second = position.candidates[:2]
        raise RulesError(f"No legal guess tells {first!r} from {second!r} after {position.clues}.")
    order = np.lexsort((-found.hits[leaders], score[leaders]))
    return [position.game.guesses[i] for i in leaders[order[:count]]]
