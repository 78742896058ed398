"""The best order in which to call hangman's letters, for a player who ignores the replies."""

from collections.abc import Iterable

import numpy as np
from numba import njit
from numpy.typing import NDArray

from wordgames.errors import TooLargeError
from wordgames.games.hangman import Hangman

MOST_LETTERS = 28  # each letter doubles the time and the memory, and 28 need 1 GB


def best_order(game: Hangman) -> tuple[str, int]:
    """Find the fixed order of the alphabet that takes the fewest attempts over all the words.

    The result is exact. It comes from dynamic programming over every set of called letters,
    which for 26 letters takes several seconds and about 300 MB of memory.

    Parameters
    ----------
    game : Hangman
        The words and their alphabet, which may have at most 28 letters.

    Returns
    -------
    order : str
        The letters in the order in which to call them. Of several best orders, this is the
        first alphabetically.
    total : int
        Its attempts, added up over all the words.

    Examples
    --------
    >>> from wordgames import Hangman
    >>> from wordgames.search import best_order
    >>> best_order(Hangman(["add", "bee", "dad", "ebb", "eke"]))
    ('adbek', 17)
    """
    if len(game.alphabet) > MOST_LETTERS:
        raise TooLargeError(
            f"The best order takes up to {MOST_LETTERS} letters, not {len(game.alphabet)}."
        )
    # A set of letters is a number, with one bit for each letter.
    bits = {letter: 1 << place for place, letter in enumerate(game.alphabet)}
    whole = np.zeros(1 << len(bits), np.int32)

    def as_set(letters: Iterable[str]) -> int:
        return sum(bits[letter] for letter in letters)

    for word in game.targets:
        whole[as_set(game.needs(word))] += 1
    for bit in bits.values():
        # A word that is whole without this letter is also whole with it.
        whole.reshape(-1, 2, bit)[:, 1] += whole.reshape(-1, 2, bit)[:, 0]
    _add_best_continuations(whole, len(bits))

    order = ""
    while len(order) < len(bits):
        longer = [order + letter for letter in bits if letter not in order]
        order = max(longer, key=lambda called: whole[as_set(called)])
    return order, (len(bits) + 1) * len(game.targets) - int(whole[0])


@njit  # type: ignore[untyped-decorator]
def _add_best_continuations(whole: NDArray[np.int32], letters: int) -> None:
    """Add to each set's count of whole words the most that the sets after it can add up to.

    An order passes through `letters + 1` sets, and a word costs one attempt for each of them in
    which it is not whole. So the order with the largest sum takes the fewest attempts.
    """
    for called in range(len(whole) - 1, -1, -1):
        most = 0
        for place in range(letters):
            bit = 1 << place
            if not called & bit:
                most = max(most, whole[called | bit])
        whole[called] += most
