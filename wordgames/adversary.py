"""A host with no fixed target, for any game, and the shortest way to beat it."""

import time
from math import inf
from typing import NamedTuple

import numpy as np

from wordgames.game import Game
from wordgames.position import Clue, Position
from wordgames.strategies.splitting import minimax


def dodge(position: Position, guess: str) -> str:
    """The reply of the largest class. Ties go to a miss, then to the first reply in order."""
    replies = []
    for board in position.boards:
        needs, targets = board.game.needs, board.game.targets
        classes = board.split(guess).items()
        replies.append(min((-p.size, guess in needs(targets[p.fits[0]]), r) for r, p in classes)[2])
    return " ".join(replies)


class Win(NamedTuple):
    clues: tuple[Clue, ...]
    proven: bool  # that no shorter win exists


def shortest_win(game: Game, seconds: float | None = None) -> Win:
    """The fewest guesses that beat `dodge`: start from minimax, and look for one fewer until
    there is none, or until `seconds` are up."""
    position = game.start()
    while not position.won:
        guess = minimax(position)
        position = position.after(guess, dodge(position, guess))
    deadline = inf if seconds is None else time.monotonic() + seconds
    hopeless: dict[object, int] = {}
    try:
        while shorter := _win(game.start(), len(position.clues) - 1, deadline, hopeless):
            position = shorter
    except (TimeoutError, KeyboardInterrupt):
        return Win(position.clues, False)
    return Win(position.clues, True)


def _win(
    position: Position, moves: int, deadline: float, hopeless: dict[object, int]
) -> Position | None:
    from wordgames.search.splits import splits

    game = position.game
    if position.won:
        return position
    if time.monotonic() > deadline:
        raise TimeoutError
    key = frozenset(position.clues)
    if moves <= hopeless.get(key, 0) or any(_fewest_needed(b) > moves for b in position.boards):
        return None
    if position.size == 1:
        options = game.remaining(position.candidates[0], position.clues)[:1]
    else:
        # Each guess divides the candidates by at most the most classes that any has here, and
        # where guesses name the target, the last must find just one left.
        found = splits(position)
        later = moves - 1 - (not game.hits_are_free)
        room = float(found.classes.max()) ** later if later < 32 else inf
        useful = (found.classes > 1) | (found.hits > 0)
        hopeful = np.flatnonzero(position.allowed() & useful & (found.largest <= room))
        order = hopeful[np.argsort(found.largest[hopeful], kind="stable")]
        options = [game.guesses[i] for i in order if game.guesses[i] not in position.played]
    for guess in options:
        after = position.after(guess, dodge(position, guess))
        if won := _win(after, moves - 1, deadline, hopeless):
            return won
    if len(hopeless) < 1_000_000:
        hopeless[key] = moves
    return None


def _fewest_needed(board: Position) -> int:
    return min(len(board.game.remaining(word, board.clues)) for word in board.candidates)
