"""The best order in which to call hangman's letters, for a player who ignores the replies."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wordgames.errors import StoredFileError, TooLargeError
from wordgames.games.hangman import Hangman
from wordgames.storage.envelope import read_document

ORDER_FORMAT = "wordgames-order"
ORDER_VERSION = 1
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
    from numba import njit

    if len(game.alphabet) > MOST_LETTERS:
        raise TooLargeError(
            f"The best order takes up to {MOST_LETTERS} letters, not {len(game.alphabet)}."
        )
    # A set of letters is a number, with one bit for each letter.
    bits = {letter: 1 << place for place, letter in enumerate(game.alphabet)}
    whole = np.zeros(1 << len(bits), np.int32)
    np.add.at(whole, [sum(map(bits.__getitem__, game.needs(word))) for word in game.targets], 1)
    for bit in bits.values():
        # A word that is whole without this letter is also whole with it.
        whole.reshape(-1, 2, bit)[:, 1] += whole.reshape(-1, 2, bit)[:, 0]
    njit(_add_best_continuations)(whole, len(bits))

    order = ""
    while longer := [order + letter for letter in bits if letter not in order]:
        order = max(longer, key=lambda called: whole[sum(map(bits.__getitem__, called))])
    return order, (len(bits) + 1) * len(game.targets) - int(whole[0])


def _add_best_continuations(whole: NDArray[np.int32], letters: int) -> None:
    """Add to each set's count of whole words the most that the sets after it can add up to.

    An order passes through `letters + 1` sets, and a word costs one attempt for each of them in
    which it is not whole. So the order with the largest sum takes the fewest attempts.
    """
    for called in range(len(whole) - 1, -1, -1):
        most = 0
        for place in range(letters):
            most = most if called >> place & 1 else max(most, whole[called | 1 << place])
        whole[called] += most


def load_order(path: Path, game: Hangman) -> tuple[str, int]:
    """Read a stored result of `best_order`.

    Parameters
    ----------
    path : Path
        A file that `make results` wrote.
    game : Hangman
        The game that it was made for. A file for any other words is refused.

    Returns
    -------
    order : str
        The letters in the order in which to call them.
    total : int
        Its attempts, as stored. Play the order to check them.

    Examples
    --------
    >>> from wordgames import Hangman, load_words
    >>> from wordgames.results import FOLDER
    >>> from wordgames.search import load_order
    >>> load_order(FOLDER / "hangman-03-fixed-order.json", Hangman(load_words("scowl", 3)))[1]
    17681
    """
    match read_document(path, ORDER_FORMAT, ORDER_VERSION, game):
        case {"order": str(order), "total": int(total)} if sorted(order) == sorted(game.alphabet):
            return order, total
    raise StoredFileError(f"{path} is damaged: it lacks a whole order or its total. Remake it.")
