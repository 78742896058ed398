"""Results that take minutes: where each is stored, and how it is read."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from wordgames._util.files import DATA
from wordgames.errors import StoredFileError
from wordgames.game import Game
from wordgames.games.hangman import Hangman
from wordgames.games.yinique import Yinique
from wordgames.storage.envelope import belongs
from wordgames.storage.old_letters import read_or_reopen
from wordgames.tree import Tree, load_tree
from wordgames.verify import replay
from wordgames.walk import collector_paused

if TYPE_CHECKING:  # a browser reads stored trees, but has no search
    from wordgames.search import Limit, Solution

FOLDER = DATA / "results"
FORMAT = "wordgames-tally"
VERSION = 2
Tally = list[tuple[int, int, int]]  # (guesses needed, attempts, targets)


def file_name(game: Game, variant: str) -> str:
    """Name the file in which a result is stored.

    Parameters
    ----------
    game : Game
        The game.
    variant : str
        Which result it is. Names that start with "best", and "fewest-lives", are trees. Those that
        end in "openers" are rankings, and those that start with "hider" are equilibria.
        "fixed-order" is hangman's best order of letters. The name of a strategy is its tally.

    Returns
    -------
    str
        The name of a file in `FOLDER`, which need not exist.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.results import file_name
    >>> file_name(wg.Hangman(["cat"]), "best")
    'hangman-03-best.json.gz'
    """
    length = f"-{game.length:02}" if isinstance(game, Hangman | Yinique) else ""
    ending = ".json.gz" if variant.startswith(("best", "fewest", "hider", "all")) else ".json"
    mode = "-ultra" if game.hard == "ultra" else "-hard" if game.hard else ""
    return f"{game.name.lower()}{length}{mode}-{variant}{ending}"


def find(game: Game, variant: str) -> Path | None:
    """Find a stored result that was made for this very game and its word lists.

    Parameters
    ----------
    game : Game
        The game.
    variant : str
        Which result is wanted, as in `file_name`.

    Returns
    -------
    Path or None
        The file, if there is one.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.results import find
    >>> find(wg.Hangman(wg.load_words("scowl", 3)), "best").name
    'hangman-03-best.json.gz'
    >>> find(wg.Hangman(["cat", "dog"]), "best") is None
    True
    """
    path = FOLDER / file_name(game, variant)
    return path if belongs(path, game) else None


@collector_paused()
def load_solution(path: Path, game: Game) -> Solution:
    """Read a tree that `solve` found, and replay it against every target.

    The replay confirms the total. It cannot confirm the lower bound, which is read from the file.

    Parameters
    ----------
    path : str or Path
        The file.
    game : Game
        The game that it was made for. A file for any other game or word list is refused.

    Returns
    -------
    Solution
        The tree and its lower bound.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.results import find, load_solution
    >>> game = wg.Hangman(wg.load_words("scowl", 3))
    >>> best = load_solution(find(game, "best"), game)
    >>> best.total, best.proven
    (8891, True)
    """
    from wordgames.search import Solution

    tree = load_tree(path, game)
    lower = tree.notes.get("lower_bound")
    if not isinstance(lower, int) or lower > replay(tree, tree.notes.get("max_guesses")):
        raise StoredFileError(f"{path} is damaged: its lower bound is missing or too high.")
    return Solution(tree, lower)


def load_fewest_lives(path: Path, game: Game) -> Limit:
    """Read a stored result of `fewest_lives`. Its tree is not replayed.

    Parameters
    ----------
    path : str or Path
        The file.
    game : Game
        The game that it was made for. A file for any other game or word list is refused.

    Returns
    -------
    Limit
        The bounds on the number of lives, and a tree that wins with the upper one.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.results import find, load_fewest_lives
    >>> game = wg.Hangman(wg.load_words("scowl", 3))
    >>> load_fewest_lives(find(game, "fewest-lives"), game).high
    18
    """
    from wordgames.search import Limit

    tree = load_tree(path, game)
    match tree.notes.get("fewest_lives"):
        case [int(low), int(high)] if low <= high == max(tree.misses.values()) + 1:
            return Limit(low, high, tree)
    raise StoredFileError(f"{path} is damaged: its tree does not give its number of lives.")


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
    counts = Counter((attempts - tree.misses[t], attempts) for t, attempts in tree.attempts.items())
    return [(*key, count) for key, count in sorted(counts.items())]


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
    game, document = read_or_reopen(path, FORMAT, VERSION, game)
    with suppress(KeyError, TypeError, ValueError):
        rows = [(int(a), int(b), int(count)) for a, b, count in document["rows"]]
        if sum(count for *_, count in rows) == len(game.targets):
            return rows
    raise StoredFileError(f"{path} is damaged: it does not count every target. Remake it.")
