"""What a move costs with best play after it: from a short search, or from a stored tree."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from math import inf
from typing import NamedTuple

from wordgames.errors import ImpossibleError, WordGamesError
from wordgames.playing.advice.greedy import is_searchable
from wordgames.position import Position
from wordgames.results import stored_rest
from wordgames.tree import Tree
from wordgames.words import decent

# What advice can rest on.
PROVEN = "proven"
STORED = "stored"
GREEDY = "greedy"
# What a cost can count.
GUESSES = "guesses"
MISSES = "misses"
LOSSES = "losses"
AIMS = {
    GUESSES: "the fewest guesses",
    MISSES: "the fewest misses",
    LOSSES: "the best chance of winning",
}
SECONDS = 1.0  # for the best guess, and as much again for the others together
MEMORY = 32_000_000
_searching = ContextVar("searching", default=True)


class MoveCosts(NamedTuple):
    """What each guess costs with best play after it, and what that rests on."""

    basis: str
    why: str  # the basis, as a sentence
    aim: str  # what a cost counts: further guesses or misses, or the chance of losing
    costs: Mapping[str, float]  # the best guess first; infinite for one that endangers the cap


def greedy_costs(reason: str = "") -> MoveCosts:
    """Return no costs, with the reason why the advice is only greedy."""
    return MoveCosts(GREEDY, f"Greedy: it looks one move ahead. {reason}".strip(), "", {})


@contextmanager
def without_search() -> Iterator[None]:
    """Keep hints and reviews the same on every run, by making no search.

    How far a search gets depends on the clock.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.playing import advise, without_search
    >>> with without_search():
    ...     advice = advise(wg.Wordle(["bat", "cat", "hat"]).start())
    >>> advice.move_costs.basis
    'greedy'
    """
    token = _searching.set(False)
    try:
        yield
    finally:
        _searching.reset(token)


def cost_moves(
    position: Position, guesses: Sequence[str], lives: int | None = None, capped: bool = True
) -> MoveCosts:
    """Find the cost of the best guess, and of as many of `guesses` as there is time for.

    `lives` count from the start of the game. Without them, play keeps to the game's cap if
    `capped`, and where it cannot, aims to win as often as it can.
    """
    game = position.game
    cap = game.max_guesses if capped else None
    if lives and game.max_guesses and not game.hits_are_free:
        lives = min(lives, game.max_guesses)
    if lives and position.misses >= lives:
        lives = None
    if cap and len(position.clues) >= cap:
        cap = None
    unsolved = [board for board in position.boards if not board.won]
    if game.adversarial or len(unsolved) != 1:
        return greedy_costs()
    (board,) = unsolved
    if board.size == 1:
        return _known(board, guesses)
    if lives and board is not position:  # a hit on another board used a turn, but not a life
        return greedy_costs()
    found = greedy_costs()
    if _searching.get() and is_searchable(board):
        found = _searched(board, guesses, cap, lives)
    if found.costs:
        return found
    stored = stored_rest(position, lives)
    if stored is None:
        return found
    tree, proven = stored
    why = "proven best for this list" if proven else "the best found, not proven"
    costs = {tree.root.guess: _mean(tree)}
    return MoveCosts(STORED, f"From a stored tree: {why}.", _aim(position, lives), costs)


def _known(board: Position, guesses: Sequence[str]) -> MoveCosts:
    """Cost the moves when one candidate is left: any that it does not need is wasted."""
    needed = board.game.remaining(board.candidates[0], board.clues)
    least = 0 if board.game.hits_are_free else len(needed)
    costs = {guess: least + (guess not in needed) for guess in [*guesses, needed[0]]}
    return _proven(_aim(board, None), costs)


def _searched(
    board: Position, guesses: Sequence[str], cap: int | None, lives: int | None
) -> MoveCosts:
    try:
        from wordgames.kernels.compiled import NotCompiledError, without_compiling
    except ImportError:  # as in a browser
        return greedy_costs("The search is not available here.")
    try:
        with without_compiling():
            try:
                return _solved(board, guesses, None if lives else cap, lives)
            except ImpossibleError:  # some games must be lost, so lose as few as possible
                as_lives = not board.game.hits_are_free and cap == board.game.max_guesses
                return _solved(board, guesses, None, cap if as_lives else None)
    except NotCompiledError:
        return greedy_costs("For proven hints, run `wordgames compile` once.")
    except WordGamesError:  # rules that the search refuses, or no tree in the time
        return greedy_costs()


def _solved(
    board: Position, guesses: Sequence[str], cap: int | None, lives: int | None
) -> MoveCosts:
    from wordgames.search import solve

    if board.weights is not None and not board.weights[board.fits].any():
        board = replace(board, weights=None)
    best = solve(board, None, cap, SECONDS, lives=lives, memory=MEMORY)
    if not best.proven:
        return greedy_costs("The search needs more than a second here.")
    first = best.tree.root.guess
    costs = {}
    deadline = time.monotonic() + SECONDS
    for guess in guesses:
        left = deadline - time.monotonic()
        if guess == first:
            costs[guess] = _mean(best.tree)
        elif left > 0:
            try:
                other = solve(board, guess, cap, left, lives=lives, memory=MEMORY)
            except ImpossibleError:
                costs[guess] = inf
            except WordGamesError:  # an illegal guess has no cost
                continue
            else:
                if other.proven:
                    costs[guess] = _mean(other.tree)
    if decent([first], board.game):
        costs.setdefault(first, _mean(best.tree))
    if min(costs.values(), default=inf) > _mean(best.tree):
        return greedy_costs()
    return _proven(_aim(board, lives), costs)


def _proven(aim: str, costs: Mapping[str, float]) -> MoveCosts:
    return MoveCosts(
        basis=PROVEN,
        why=f"Proven: the first guess gives {AIMS[aim]} on this list.",
        aim=aim,
        costs=dict(sorted(costs.items(), key=lambda pair: pair[1])),
    )


def _aim(position: Position, lives: int | None) -> str:
    if lives:
        return LOSSES
    return MISSES if position.game.hits_are_free else GUESSES


def _mean(tree: Tree) -> float:
    weight = len(tree.costs) if tree.weights is None else sum(tree.weights.values())
    return round(float(tree.total / weight), 12)
