"""Finding the strategy of least total cost, with a proof or a bound."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf, isclose
from typing import Any

from wordgames._util.phrases import plural
from wordgames._util.progress import progress_bar
from wordgames.errors import (
    IllegalMoveError,
    ImpossibleError,
    OutOfTimeError,
    RulesError,
    WordGamesError,
    check_counts,
    check_seconds,
)
from wordgames.game import Game, as_position
from wordgames.position import Position, Weights
from wordgames.search.anytime import Anytime
from wordgames.search.branch_and_bound.problem import INFINITE
from wordgames.search.engine import Engine
from wordgames.search.question import MEMORY, Cap, Question
from wordgames.strategies import find_strategy
from wordgames.tree import Tree
from wordgames.walk import grow

GREEDY_FOR_MISSES = ("likeliest", "entropy")
GREEDY_FOR_GUESSES = ("entropy", "expected_size", "minimax")
ROUNDING = 1e-9  # totals of weights that are not whole numbers are equal within this share


@dataclass(frozen=True)
class Solution:
    """Hold the best tree that `solve` found, and a bound on how good any tree can be.

    Parameters
    ----------
    tree : Tree
        The strategy.
    lower_bound : int or float
        No strategy has a smaller total than this.
    interrupted : bool, default False
        Whether Ctrl-C stopped the search.

    Examples
    --------
    >>> import wordgames as wg
    >>> best = wg.solve(wg.Wordle(["cat", "cot", "dog"]))
    >>> best.total, best.lower_bound, best.proven
    (5, 5, True)
    """

    tree: Tree
    lower_bound: Any
    interrupted: bool = False  # by Ctrl-C

    @property
    def total(self) -> Any:
        """The guesses over all targets; in hangman, the misses; with lives, the targets lost."""
        return self.tree.total

    @property
    def proven(self) -> bool:
        """Whether every other strategy under the same rules has been shown to be no better."""
        return bool(self.lower_bound == self.total)

    def __repr__(self) -> str:
        standing = "proven" if self.proven else f"not proven, at least {self.lower_bound:,}"
        total = f"loses {self.total:,}" if self.tree.lives else f"total {self.total:,}"
        return (
            f"Solution({self.tree.game.name}, opens {self.tree.root.guess!r}, {total}, {standing})"
        )


def solve(
    game: Game | Position,
    opener: str | Sequence[str] | None = None,
    max_guesses: Cap = ...,
    seconds: float | None = None,
    *,
    weights: Weights | None = None,
    lives: int | None = None,
    improve: Tree | None = None,
    memory: int | None = MEMORY,
    threads: int | None = None,
    greedy_fallback: bool = False,
) -> Solution:
    """Find the strategy with the least total cost over all the targets.

    A target costs its number of guesses or, in hangman, its number of misses. The tree is replayed
    before it is returned.

    Parameters
    ----------
    game : Game or Position
        Where to start. From a position, the total counts only the further guesses.
    opener : str or list of str, optional
        A first guess, or several to play in turn whatever the replies. `proven` and `lower_bound`
        then speak of this opening only.
    max_guesses : int or None, optional
        The cap on guesses, counted from the start of the game. It is the game's own by default, and
        None means no cap. In hangman it counts the hits too.
    seconds : float, optional
        Stop after this long, with the best tree so far and a true lower bound. Ctrl-C does the
        same. The time covers building the table of replies, but not compiling.
    weights : dict of str to float, optional
        Each target's cost is multiplied by its weight. In Dordle, each word has one. See
        `commonness`.
    lives : int, optional
        Win as many games as possible instead, where this many misses lose. The total is then the
        number of targets lost. The lives count from the start of the game, and replace the cap.
    improve : Tree, optional
        A tree to start from, perhaps of a game with fewer legal guesses. The result is no worse
        than it. If `opener` is given too, the tree must start with it.
    memory : int, default 256,000,000
        The bytes in which to remember positions.
    threads : int, optional
        By default, one for each core, up to eight.
    greedy_fallback : bool, default False
        If the search is cut short, play the greedy strategies too, so that the result is no worse
        than any of them that keeps to the cap. They are "likeliest" and "entropy" in hangman, and
        otherwise "entropy", "expected_size" and "minimax". On a long list that takes some
        seconds, which come on top of `seconds`.

    Returns
    -------
    Solution
        The `tree`, its `total`, a `lower_bound`, and whether it is `proven` best.

    Raises
    ------
    ImpossibleError
        If no strategy wins every game within the cap.
    OutOfTimeError
        If no strategy within the cap was found in time.
    RulesError
        If the game's rules contradict each other, or the search cannot follow them.

    Notes
    -----
    A proven tree is the same on every run. One that is cut short depends on the machine.

    Whole weights are exact while their sum, after dividing out common factors, is below about
    10^11. Larger ones are rounded down, which keeps the bound true but may leave it just short of a
    proof. With fractional weights, a bound within one part in 10^9 of the total counts as a proof.

    Examples
    --------
    >>> import wordgames as wg
    >>> game = wg.Hangman(["bat", "cat", "cot", "cut", "hat", "hot"])
    >>> wg.solve(game)
    Solution(Hangman, opens 'a', total 8, proven)
    >>> wg.solve(game, lives=2).total
    3
    """
    began = time.monotonic()
    check_counts(memory=memory, threads=threads)
    check_seconds(seconds)
    question = Question.of(game, max_guesses, weights, lives)
    opening = question.opening(opener)
    interrupted = False
    allowed = inf if seconds is None else seconds
    with question.engine(int(memory or MEMORY), threads, allowed / 2) as engine:
        search = Anytime(engine, opening)
        with watched(engine, lambda: _bracket(question, search)):
            if seconds is not None:  # with no time limit, only Ctrl-C needs a tree to fall back on
                search.first_tree()
            if improve is not None:
                search.follow(_improvable(improve, question, opening))
            left = began + engine.compiling_seconds + allowed - time.monotonic()
            try:
                search.run(None if left == inf else max(left, 0))
            except KeyboardInterrupt:
                search.first_tree()
                if search.misses == INFINITE:
                    raise
                interrupted = True
            try:
                if greedy_fallback:
                    start = as_position(game).weighted(weights)
                    _match_greedy_play(search, question, start, opening)
            except KeyboardInterrupt:
                if search.misses == INFINITE:
                    raise
                interrupted = True
    if search.misses == INFINITE:
        raise _no_strategy(question, opening, seconds, search.lower == INFINITE)
    tree = question.tree(
        search.root, lower_bound=None, opener=_as_note(opening), max_guesses=question.cap
    )
    question.check(tree)
    lower = question.total(search.lower)
    if question.fractional and isclose(lower, tree.total, rel_tol=ROUNDING):
        lower = tree.total
    if lower > tree.total:
        raise RulesError(f"{question.game.name}'s `codes` give a bound that its `rule` beats.")
    tree.notes["lower_bound"] = lower
    return Solution(tree, lower, interrupted)


def _match_greedy_play(
    search: Anytime, question: Question, start: Position, opening: list[str]
) -> None:
    """Take over the play of each greedy strategy that beats an unfinished search.

    The search's own first tree is greedy too, but it has its own measure and breaks ties its own
    way, so it can lose to them.
    """
    for strategy in GREEDY_FOR_MISSES if question.game.hits_are_free else GREEDY_FOR_GUESSES:
        if search.lower >= search.misses:
            return
        try:
            root = grow(start, find_strategy(strategy), opening, direct=True)
        except (IllegalMoveError, RulesError):  # a game's own objection can leave it with no move
            continue
        tree = question.tree_from(root)
        if search.misses == INFINITE or tree.total < question.total(search.misses):
            search.follow(tree)


def _as_note(opening: list[str]) -> str | list[str] | None:
    if not opening:
        return None
    return opening[0] if len(opening) == 1 else opening


def _improvable(tree: Tree, question: Question, opening: list[str]) -> Tree:
    """Return the tree that was given as `improve`, if it can start as this search must."""
    if not callable(tree):
        raise WordGamesError(
            f"`improve` must be a tree, such as `solution.tree`, not {tree!r:.80}."
        )
    if not opening:
        return tree
    first = tree(question.start)
    if first != opening[0]:
        raise WordGamesError(
            f"The tree given to `improve` opens {first!r}, but the opener is {opening[0]!r}. "
            "Leave one of them out."
        )
    return tree


def standing(best: Solution) -> str:
    """Say in a few words how sure it is that a solution is the best.

    Parameters
    ----------
    best : Solution
        What `solve` returned.

    Returns
    -------
    str
        "proven optimal", or else the lower bound.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.search import standing
    >>> standing(wg.solve(wg.Wordle(["cat", "cot", "dog"])))
    'proven optimal'
    """
    return "proven optimal" if best.proven else f"not proven; at least {best.lower_bound:,}"


@contextmanager
def watched(engine: Engine, state: Callable[[], str]) -> Iterator[None]:
    """Show how a long search stands, to anyone who is watching."""
    with progress_bar(None, "", bar_format="Searching for {elapsed}. {desc}", miniters=0) as bar:

        def tick() -> None:
            bar.desc = state()
            bar.update(0)

        engine.tick = tick
        yield


def _bracket(question: Question, search: Anytime) -> str:
    best = "none" if search.misses == INFINITE else f"{question.total(search.misses):,.10g}"
    return f"Best so far: {best}. At least: {question.total(search.lower):,.10g}."


def _no_strategy(
    question: Question, opening: list[str], seconds: float | None, proven: bool
) -> WordGamesError:
    rules = plural(question.cap or 0, "guess")
    if opening:
        rules += f" after opening {', '.join(opening)}"
    if proven:
        return ImpossibleError(f"Proven impossible: no strategy wins every game within {rules}.")
    return OutOfTimeError(
        f"No strategy within {rules} was found in {seconds} s, though none is ruled out. "
        "Allow more seconds or more guesses."
    )
