"""`solve`: the least total cost, proven or bounded."""

from __future__ import annotations

import time
from dataclasses import dataclass
from numbers import Real
from types import EllipsisType

from wordgames.errors import IllegalMoveError, ImpossibleError, WordGamesError, check_counts
from wordgames.game import Game
from wordgames.tree import Tree
from wordgames.walk import Node

MEMORY = 256_000_000


@dataclass(frozen=True)
class Solution:
    """Totals are guesses over all targets; in hangman, misses."""

    tree: Tree
    lower_bound: int
    interrupted: bool = False  # by Ctrl-C

    @property
    def total(self) -> int:
        return self.tree.total

    @property
    def proven(self) -> bool:
        """Whether every other strategy under the same rules has been shown to be no better."""
        return self.lower_bound == self.total

    def __repr__(self) -> str:
        standing = "proven" if self.proven else f"not proven, at least {self.lower_bound:,}"
        opener = self.tree.root.guess
        return (
            f"Solution({self.tree.game.name}, opens {opener!r}, total {self.total:,}, {standing})"
        )


def solve(
    game: Game,
    opener: str | None = None,
    max_guesses: int | EllipsisType | None = ...,
    seconds: float | None = None,
    *,
    memory: int = MEMORY,
    threads: int | None = None,
) -> Solution:
    """The strategy of least total cost, by branch and bound.

    `max_guesses` is the game's own cap unless given; None is no cap. After `seconds`, or on
    Ctrl-C, the result is the best tree so far with a true lower bound. `memory` limits the memo,
    in bytes. Raises ImpossibleError if no strategy keeps to the cap.
    """
    began = time.monotonic()
    cap = game.max_guesses if max_guesses is ... else max_guesses
    check_counts(max_guesses=cap, memory=memory, threads=threads)
    if seconds is not None and not (isinstance(seconds, Real) and seconds >= 0):
        raise WordGamesError(f"seconds must be a number from 0 up, not {seconds!r}.")
    opener = None if opener is None else listed_opener(game, opener)

    from wordgames.search.anytime import Anytime
    from wordgames.search.engine import Engine
    from wordgames.search.problem import INFINITE

    first = opener or (game.needs(game.targets[0])[0] if game.start().size == 1 else None)
    search = Anytime(Engine(game, cap, int(memory), threads), first)
    search.first_tree()
    interrupted = False
    try:
        search.run(None if seconds is None else max(began + seconds - time.monotonic(), 0))
    except KeyboardInterrupt:
        if search.misses == INFINITE:
            raise
        interrupted = True
    if search.misses == INFINITE:
        rules = f"{cap} guess{'es' * (cap != 1)}" + f" after opening {opener}" * bool(opener)
        if search.lower == INFINITE:
            raise ImpossibleError(f"Proven impossible: no strategy wins every game within {rules}.")
        raise WordGamesError(
            f"No strategy within {rules} was found in {seconds} s, though none is ruled out. "
            "Allow more seconds or more guesses."
        )
    root = search.root.node()
    assert isinstance(root, Node)
    lower = search.lower + certain_cost(game)
    notes = {"lower_bound": lower, "opener": opener, "max_guesses": cap and int(cap)}
    return Solution(Tree(game, root, notes), lower, interrupted)


def standing(best: Solution) -> str:
    return "proven optimal" if best.proven else f"not proven; at least {best.lower_bound:,}"


def certain_cost(game: Game) -> int:
    """What the hits add to any strategy's total."""
    return 0 if game.hits_are_free else sum(len(game.needs(target)) for target in game.targets)


def listed_opener(game: Game, text: str) -> str:
    opener = game.read_guess(text)
    if opener not in game.guess_numbers:
        raise IllegalMoveError(game.unlisted(opener))
    return opener
