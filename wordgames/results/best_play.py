"""Best play that was worked out beforehand, in data/results."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from wordgames.errors import StoredFileError
from wordgames.game import Game
from wordgames.position import Position
from wordgames.results.lookup import find
from wordgames.results.trees import load_tree
from wordgames.tree import Tree
from wordgames.walk import Node


def stored_rest(position: Position, lives: int | None) -> tuple[Tree, bool] | None:
    """Find the part of a stored tree that plays on from a position.

    Parameters
    ----------
    position : Position
        The game so far.
    lives : int or None
        Look for the tree that wins most games with this many lives. None means the least total.

    Returns
    -------
    (Tree, bool) or None
        The rest of the tree, and whether it is proven best. It is None if no tree is stored, if
        play has left the tree, or if the position has weights.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.results import stored_rest
    >>> tree, proven = stored_rest(wg.Hangman(wg.load_words("scowl", 3)).start(), lives=None)
    >>> tree.total, proven
    (8891, True)
    """
    if len(position.boards) > 1 or position.weights is not None:
        return None
    tree = _stored_tree(position.game, lives)
    if tree is None:
        return None
    node = tree.root
    for guess, reply in position.clues:
        child = node.branches.get(reply)
        if guess != node.guess or not isinstance(child, Node):
            return None
        node = child
    # A search from a fixed opener proves nothing about the choice of that opener.
    chosen_freely = bool(position.clues) or tree.notes.get("opener") is None
    proven = chosen_freely and tree.notes.get("lower_bound") == tree.total
    return Tree(position.game, node, clues=position.clues, lives=lives), proven


def _stored_tree(game: Game, lives: int | None) -> Tree | None:
    with suppress(StoredFileError):  # a hint can do without a damaged file
        if path := find(game, f"best-lives-{lives}" if lives else "best"):
            return _load_once(path, game)
    return None


@lru_cache(maxsize=4)  # or every hint of a game would read the file again
def _load_once(path: Path, game: Game) -> Tree:
    return load_tree(path, game)
