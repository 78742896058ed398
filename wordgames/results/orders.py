"""Hangman's best fixed order of letters, as a file."""

from pathlib import Path

from wordgames.errors import StoredFileError
from wordgames.games.hangman import Hangman
from wordgames.results.envelope import read_document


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
    >>> from wordgames.results import FOLDER, load_order
    >>> load_order(FOLDER / "hangman-03-fixed-order.json", Hangman(load_words("scowl", 3)))[1]
    17681
    """
    match read_document(path, "order", game):
        case {"order": str(order), "total": int(total)} if sorted(order) == sorted(game.alphabet):
            return order, total
    raise StoredFileError(f"{path} is damaged: it lacks a whole order or its total. Remake it.")
