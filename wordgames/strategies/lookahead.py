"""Look-ahead by roll-outs (Bertsekas, Tsitsiklis and Wu, 1997)."""

from wordgames.position import Position
from wordgames.strategies.splitting import expected_size, likeliest, shortlist
from wordgames.walk import grow, leaves


def rollout(position: Position, width: int = 8) -> str:
    """Try the `width` best greedy guesses, play every candidate out greedily after each, and
    keep the cheapest; ties go to the greedier. It never totals more than greedy play."""
    if position.game.hits_are_free:
        greedy, options = likeliest, shortlist(position, lambda splits: -splits.hits, width)
    else:
        greedy, options = expected_size, shortlist(position, lambda splits: splits.expected, width)
    if len(options) == 1 or position.size <= 2:
        return greedy(position)

    def cost(guess: str) -> int:
        node = grow(position, greedy, guess)
        return sum(attempts for _, attempts in leaves(position.game, node, position.clues))

    return min(dict.fromkeys([greedy(position), *options]), key=cost)
