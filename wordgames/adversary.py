"""A host with no fixed target, for any game, and the shortest way to beat it."""

import time
from contextlib import suppress
from math import inf
from typing import NamedTuple

import numpy as np

from wordgames.errors import check_counts, check_seconds
from wordgames.game import Game, check_game
from wordgames.position import Clue, Position
from wordgames.scoring import splits
from wordgames.strategies.splitting import minimax


def dodge(position: Position, guess: str) -> str:
    """Return the reply that leaves the most candidates.

    Ties go to a miss, and then to the first reply in order. Boards that have had the same clues
    take different replies where they can.
    """
    guess = position.game.as_guess(guess)
    replies = []
    taken = set()
    for board in position.boards:
        needs = board.game.needs
        targets = board.game.targets
        order = {
            reply: (after.clues in taken, -after.size, guess in needs(targets[after.fits[0]]))
            for reply, after in board.split(guess).items()
        }
        replies.append(min(sorted(order, key=str), key=order.__getitem__))
        taken.add((*board.clues, (guess, replies[-1])))
    return replies[0] if len(replies) == 1 else " ".join(replies)


class Win(NamedTuple):
    """The moves of a won game, and whether it is proven that no win is shorter."""

    clues: tuple[Clue, ...]
    proven: bool  # that no shorter win exists


def shortest_win(game: Game, seconds: float | None = None, width: int | None = None) -> Win:
    """Find the fewest guesses that beat a host who dodges, as Absurdle's does.

    The host has no fixed target, and always gives the reply that leaves the most candidates. The
    search starts from the minimax strategy's win, and looks for shorter ones until there is none.

    Parameters
    ----------
    game : Game
        Any game.
    seconds : float, optional
        Stop after this long, with the shortest win so far. Ctrl-C does the same.
    width : int, optional
        Try at most this many guesses at each turn.

    Returns
    -------
    Win
        Its `clues` are the moves. `proven` is True if no shorter win exists.

    Examples
    --------
    >>> import wordgames as wg
    >>> wg.shortest_win(wg.Absurdle(["cat", "cot", "dog"]))
    Win(clues=(('cat', '---'), ('dog', 'GGG')), proven=True)
    """
    check_game(game)
    check_seconds(seconds)
    check_counts(width=width)
    best = game.start()
    while not best.won:
        guess = minimax(best)
        best = best.after(guess, dodge(best, guess))
    deadline = inf if seconds is None else time.monotonic() + seconds
    widest = width or len(game.guesses)
    tried = min(4, widest)
    with suppress(TimeoutError, KeyboardInterrupt):
        while True:
            hunt = _Hunt(tried, deadline)
            if shorter := hunt.win(game.start(), len(best.clues) - 1):
                best = shorter
            elif hunt.exhaustive or tried == widest:
                return Win(best.clues, hunt.exhaustive)
            else:
                tried = min(4 * tried, widest)
    return Win(best.clues, False)


class _Hunt:
    """One depth-first search, which tries the `width` guesses that leave the fewest candidates."""

    def __init__(self, width: int, deadline: float) -> None:
        self.width = width
        self.deadline = deadline
        self.exhaustive = True
        self.hopeless: set[frozenset[Clue]] = set()

    def win(self, position: Position, moves: int) -> Position | None:
        if position.won:
            return position
        if time.monotonic() > self.deadline:
            raise TimeoutError
        key = frozenset(position.clues)
        if key in self.hopeless:
            return None
        needed = max(_fewest_needed(board) for board in position.boards)
        if moves < max(needed, 1):
            return None
        for guess in self._options(position, moves):
            if won := self.win(position.after(guess, dodge(position, guess)), moves - 1):
                return won
        if len(self.hopeless) < 500_000:
            self.hopeless.add(key)
        return None

    def _options(self, position: Position, moves: int) -> list[str]:
        game = position.game
        if position.size == 1:
            return game.remaining(position.candidates[0], position.clues)[:1]
        # No later guess makes more classes than the best one here does, and where guesses name
        # the target, the last must find just one candidate left.
        found = splits(position)
        later = moves - 1 if game.hits_are_free else moves - 2
        room = min(int(found.classes.max()) ** later, float(position.size))
        useful = (found.classes > 1) | (found.hits > 0)
        hopeful = np.flatnonzero(position.allowed() & useful & (found.largest <= room))
        order = hopeful[np.argsort(found.largest[hopeful], kind="stable")]
        if len(order) > self.width:
            self.exhaustive = False
        guesses = (game.guesses[i] for i in order[: self.width])
        return [guess for guess in guesses if guess not in position.played]


def _fewest_needed(board: Position) -> int:
    return min(len(board.game.remaining(word, board.clues)) for word in board.candidates)
