"""The least limit, on guesses or on misses, under which every target can be won."""

import time
from math import inf
from typing import NamedTuple

from wordgames.errors import check_seconds
from wordgames.game import Game
from wordgames.position import Position
from wordgames.search.anytime import Anytime
from wordgames.search.branch_and_bound.problem import INFINITE
from wordgames.search.engine import FULL, Engine
from wordgames.search.question import MEMORY, Question
from wordgames.search.solving import watched
from wordgames.tree import Tree


class Limit(NamedTuple):
    """Hold the result of `least_cap` or `fewest_lives`.

    Parameters
    ----------
    low : int
        No strategy wins every game with a smaller limit than this.
    high : int
        A limit that is enough.
    tree : Tree
        A strategy that wins every game with a limit of `high`.
    interrupted : bool, default False
        Whether Ctrl-C stopped the search.

    Examples
    --------
    >>> import wordgames as wg
    >>> limit = wg.least_cap(wg.Wordle(["bat", "cat", "hat"]))
    >>> limit.low, limit.high, limit.proven
    (3, 3, True)
    """

    low: int
    high: int
    tree: Tree
    interrupted: bool = False  # by Ctrl-C

    @property
    def proven(self) -> bool:
        """Whether `high` is known to be the least limit that is enough."""
        return self.low == self.high


def least_cap(game: Game | Position, seconds: float | None = None) -> Limit:
    """Find the smallest cap on guesses with which every game can be won.

    Parameters
    ----------
    game : Game or Position
        Where to start. The limit counts from the start of the game.
    seconds : float, optional
        Stop after this long, as Ctrl-C does. The answer may then be a range.

    Returns
    -------
    Limit
        The answer is from `low` to `high`, and `tree` achieves `high`.

    Examples
    --------
    >>> import wordgames as wg
    >>> wg.least_cap(wg.Wordle(["bat", "cat", "hat"], ["chm"])).high
    2
    """
    return _least(game, seconds, hits_count=True)


def fewest_lives(game: Game | Position, seconds: float | None = None) -> Limit:
    """Find the fewest lives with which every game can be won. Each miss costs a life.

    Parameters
    ----------
    game : Game or Position
        Where to start. The limit counts from the start of the game.
    seconds : float, optional
        Stop after this long, as Ctrl-C does. The answer may then be a range.

    Returns
    -------
    Limit
        The answer is from `low` to `high`, and `tree` achieves `high`.

    Examples
    --------
    >>> import wordgames as wg
    >>> wg.fewest_lives(wg.Hangman(["bat", "cat", "hat"])).high
    3
    """
    return _least(game, seconds, hits_count=False)


def _least(game: Game | Position, seconds: float | None, hits_count: bool) -> Limit:
    check_seconds(seconds)
    question = Question.of(game, None)
    began = time.monotonic()
    start = question.start

    def limit_of(tree: Tree) -> int:
        if hits_count:
            return len(start.clues) + max(tree.attempts.values())
        return start.misses + max(tree.misses.values()) + 1

    with Engine(
        question.game, INFINITE, MEMORY, None, start=start, losses=True, hits_count=hits_count
    ) as engine:
        end = began + engine.compiling_seconds + (inf if seconds is None else seconds)
        greedy = Anytime(engine, None)
        greedy.first_tree()
        tree = question.tree(greedy.root)
        high = limit_of(tree)
        low = high if start.size == 1 else start.misses + 1

        def settle(limit: int, widths: tuple[int, int], turn: float) -> bool:
            """Try one limit for one turn. Return True if that narrowed the bracket."""
            nonlocal low, high, tree
            engine.cap = limit
            search = Anytime(engine, None)
            won = search.decide(widths, min(end, time.monotonic() + turn))
            if won:
                tree = question.tree(search.root)
                high = limit_of(tree)
            elif won is not None and widths == FULL:
                low = limit + 1
            return bool(won) or low > limit

        interrupted = False
        try:
            with watched(engine, lambda: f"From {low} to {high}."):
                turn = 0.25
                width = 2
                while low < high and time.monotonic() < end:
                    while low < high and settle(high - 1, (width, width), turn):
                        pass
                    while low < high and settle(low, FULL, turn):
                        pass
                    turn *= 2
                    width += 1
        except KeyboardInterrupt:
            interrupted = True
    question.check(tree)
    return Limit(low, high, tree, interrupted)
