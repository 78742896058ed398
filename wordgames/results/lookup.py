"""Where the results that come with the package are stored."""

from pathlib import Path

from wordgames._util.files import DATA
from wordgames.game import Game
from wordgames.games.hangman import Hangman
from wordgames.games.yinique import Yinique
from wordgames.results.envelope import belongs
from wordgames.results.rules import has_own_rules

FOLDER = DATA / "results"
LARGE_VARIANTS = ("best", "fewest", "hider", "all")  # those that start like this are gzipped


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
    parts = [game.name.lower()]
    if isinstance(game, Hangman | Yinique):
        parts.append(f"{game.length:02}")
    if game.hard:
        parts.append("ultra" if game.hard == "ultra" else "hard")
    parts.append(variant)
    ending = ".json.gz" if variant.startswith(LARGE_VARIANTS) else ".json"
    return "-".join(parts) + ending


def find(game: Game, variant: str) -> Path | None:
    """Find a stored result that was made for this very game and its word lists.

    Results are stored only for the built-in games. A subclass has none, whatever its name.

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
    if has_own_rules(game) or game.max_guesses != type(game).max_guesses:
        return None
    path = FOLDER / file_name(game, variant)
    return path if belongs(path, game) else None
