"""Look-ahead by roll-outs (Bertsekas, Tsitsiklis and Wu, 1997)."""

from wordgames.errors import check_counts
from wordgames.position import Position
from wordgames.strategies.splitting import expected_size, likeliest, shortlist
from wordgames.walk import grow, leaves


def rollout(position: Position, width: int = 8) -> str:
    """Try several good guesses by playing each game to its end, and choose the best.

    After the guess on trial, the games are played greedily: by "likeliest" in hangman, and
    otherwise by "expected_size". The total is never more than that of greedy play.

    Parameters
    ----------
    position : Position
        The game so far.
    width : int, default 8
        How many of the best greedy guesses to try.

    Returns
    -------
    str
        The guess with the least total. Ties go to the one that greedy play prefers.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.strategies import rollout
    >>> rollout(wg.Wordle(["bat", "cat", "hat"], ["chm"]).start(), width=4)
    'chm'
    """
    check_counts(width=width)
    if position.game.hits_are_free:
        greedy = likeliest
        options = shortlist(position, lambda splits: -splits.hits, width)
    else:
        greedy = expected_size
        options = shortlist(position, lambda splits: splits.expected, width)
    if len(options) == 1 or position.size <= 2:
        return greedy(position)

    weights = {}
    if position.weights is not None:
        weights = dict(zip(position.candidates, position.chances.tolist(), strict=True))

    def cost(guess: str) -> float:
        played = leaves(position.game, grow(position, greedy, guess, direct=True), position.clues)
        return sum(attempts * weights.get(target, 1) for target, attempts in played)

    return min(dict.fromkeys([greedy(position), *options]), key=cost)
