"""Pairs of guesses that tell most when both are played first."""

import numpy as np

from wordgames._util.progress import progress_bar
from wordgames.errors import WordGamesError, check_counts
from wordgames.game import Game, check_game
from wordgames.scoring import splits


def good_pairs(game: Game, count: int = 20, *, tries: int = 100) -> list[tuple[str, str]]:
    """Find pairs of opening guesses whose two replies together give much information.

    Each of `tries` first guesses is measured with every possible partner. Those first guesses are
    the most informative ones, and the partners in the best pairs so far. So the pairs are good, but
    are not proven to be the best.

    Parameters
    ----------
    game : Game
        The game, which must not be in hard mode.
    count : int, default 20
        How many pairs to return.
    tries : int, default 100
        How many first guesses to try.

    Returns
    -------
    list of (str, str)
        The pairs, most informative first. `rank_openers` takes such a list.

    Examples
    --------
    >>> import wordgames as wg
    >>> wg.good_pairs(wg.Hangman(["bat", "bit", "cat", "cit"]), count=1)
    [('a', 'b')]
    """
    check_game(game)
    check_counts(count=count, tries=tries)
    if game.hard:
        raise WordGamesError("In hard mode the second guess depends on the first reply.")
    start = game.start()
    alone = splits(start).bits
    together: dict[tuple[int, int], float] = {}
    tried: list[int] = []
    ranked = np.argsort(-alone, kind="stable").tolist()
    with progress_bar(min(tries, len(ranked)), " first guesses") as bar:
        while len(tried) < min(tries, len(ranked)):
            leaders = sorted(together, key=together.__getitem__, reverse=True)
            partners = [guess for pair in leaders for guess in pair] if len(tried) % 2 else []
            first = next(guess for guess in [*partners, *ranked] if guess not in tried)
            tried.append(first)
            bits = np.zeros(len(alone))
            for after in start.split(game.guesses[first]).values():
                if after.size > 1:
                    bits += splits(after).bits * after.size
            for second in np.argsort(-bits, kind="stable")[: count + 1].tolist():
                if second != first:
                    one, other = sorted((first, second), key=lambda guess: (-alone[guess], guess))
                    together[one, other] = round(alone[first] + bits[second] / start.size, 6)
            bar.update()
    best = sorted(together, key=lambda pair: (-together[pair], pair))[:count]
    return [(game.guesses[first], game.guesses[second]) for first, second in best]
