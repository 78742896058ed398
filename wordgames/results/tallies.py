"""A strategy's tally: how many targets it finds in each number of attempts."""

from collections import Counter
from contextlib import suppress
from pathlib import Path

from wordgames.errors import StoredFileError
from wordgames.game import Game
from wordgames.results.envelope import DAMAGE, check_rules, check_whole, parse_document
from wordgames.results.old_letters import game_of
from wordgames.tree import Tree

Tally = list[tuple[int, int, int]]  # (guesses needed, attempts, targets)


def tally(tree: Tree) -> Tally:
    """Count the targets by how many guesses they need, and how many the tree takes.

    Parameters
    ----------
    tree : Tree
        Any tree.

    Returns
    -------
    list of (int, int, int)
        Sorted rows of the guesses needed, the attempts taken, and the number of such targets.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.results import tally
    >>> tally(wg.build_tree(wg.Hangman(["cat", "cot", "dog"]), "likeliest"))
    [(3, 3, 1), (3, 4, 2)]
    """
    counts = Counter[tuple[int, int]]()
    for target, attempts in tree.attempts.items():
        needed = attempts - tree.misses[target]
        counts[needed, attempts] += 1
    return [(needed, attempts, count) for (needed, attempts), count in sorted(counts.items())]


def load_tally(path: Path, game: Game) -> Tally:
    """Read a stored tally.

    Parameters
    ----------
    path : str or Path
        The file.
    game : Game
        The game that it was made for. A file for any other game or word list is refused.

    Returns
    -------
    list of (int, int, int)
        The rows that `tally` gave.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.results import find, load_tally
    >>> game = wg.Hangman(wg.load_words("scowl", 3))
    >>> sum(count for _, _, count in load_tally(find(game, "entropy"), game)) == len(game.targets)
    True
    """
    document = parse_document(path)
    game = game_of(document, path, "tally", game)
    check_whole(document, path, "tally")
    check_rules(document, path, game)
    with suppress(*DAMAGE):
        rows = [
            (int(need), int(attempts), int(count)) for need, attempts, count in document["rows"]
        ]
        if sum(count for _, _, count in rows) == len(game.targets):
            return rows
    raise StoredFileError(f"{path} is damaged: it does not count every target. Remake it.")
