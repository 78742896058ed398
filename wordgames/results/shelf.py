"""Stored results, and the brief searches that take their place on other lists."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from inspect import signature
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from wordgames._util.phrases import listing
from wordgames.errors import TooLargeError, WordGamesError, check_seconds
from wordgames.evaluation import build_tree
from wordgames.game import Game
from wordgames.games.hangman import Hangman
from wordgames.results.equilibria import load_equilibrium
from wordgames.results.lookup import FOLDER, find
from wordgames.results.orders import load_order
from wordgames.results.rankings import SavedRanking
from wordgames.results.tallies import load_tally, tally
from wordgames.results.trees import load_fewest_lives, load_solution, load_tree
from wordgames.scoring import splits
from wordgames.strategies import strategy_name
from wordgames.tree import Tree
from wordgames.verify import replay
from wordgames.words import commonness

if TYPE_CHECKING:
    import pandas as pd

    from wordgames.search import Equilibrium, Limit, Solution

# For games that have no stored results.
SEARCH_SECONDS = 2
SEARCH_MEMORY = 64_000_000
FEW_OPENERS = 5

RANKINGS = ("openers", "pair-openers", "all-openers")
RANKING_COLUMNS = ["opener", "total", "lower_bound"]
VARIANT = re.compile(
    r"best(-within-(?P<max_guesses>\d+)|-lives-(?P<lives>\d+)|-free|-free-seeded)?(-weighted)?"
)


class Shelf:
    """Load results that take minutes or hours to find, or compute them briefly.

    A result in data/results is used only for the very game, rules, word lists and options that it
    was made for. Anything else is computed, so it may not be proven.

    Parameters
    ----------
    seconds : float, default 2
        The time that each search may take.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.results import Shelf
    >>> shelf = Shelf()
    >>> shelf.best(wg.Hangman(wg.load_words("scowl", 3))).total
    8891
    >>> shelf.best(wg.Hangman(["cat", "cot", "dog"]))
    Solution(Hangman, opens 'c', total 2, proven)
    """

    def __init__(self, seconds: float = SEARCH_SECONDS) -> None:
        check_seconds(seconds)
        if seconds is None:
            raise WordGamesError("`SECONDS` must be a number, since some searches never end.")
        self.seconds = seconds
        self._loaded = False
        self._computed = False

    def contents(self) -> list[str]:
        """List the stored files.

        Returns
        -------
        list of str
            Each name has the game, the length of its words if that varies, and the variant.
        """
        return sorted(path.name for path in FOLDER.iterdir())

    def stored(self, game: Game, variant: str) -> Path | None:
        """Find the file that holds a result.

        Parameters
        ----------
        game : Game
            The game.
        variant : str
            The end of the file's name, such as "best" or "entropy".

        Returns
        -------
        Path or None
            The file, if one was made for this game and its lists.
        """
        return find(game, variant)

    def best(self, game: Game, variant: str = "best", **options: Any) -> Solution:
        """Load the best tree and replay it. If none matches, call `solve` for a short time.

        A search has no cap on guesses unless `max_guesses` is given. One that is cut short does no
        worse than greedy play (see `solve`) or, with `lives`, than a stored tree of fewest misses.

        Parameters
        ----------
        game : Game
            The game.
        variant : str, default "best"
            Another way to give options: "best-within-5", "best-lives-6" or "best-lives-6-weighted".
            "best-free" and "best-free-seeded" are Yinique's trees in which any string may be
            guessed.
        **options
            Options of `solve`, such as `lives`, `max_guesses` and `weights`.

        Returns
        -------
        Solution
            The tree, with a lower bound on any tree's total.
        """
        options = _with_variant(game, variant, options)
        stored = _stored_solution(game, variant, options)
        if stored is not None:
            self._loaded = True
            return stored
        found = self._search(game, **options)
        if found.proven or not found.tree.lives or options.get("opener"):
            return found
        if fewest_misses := find(game, "best"):
            tree = replace(found.tree, root=load_tree(fewest_misses, game).root)
            if replay(tree) < found.total:
                self._loaded = True
                return replace(found, tree=tree)
        return found

    def tally(self, game: Game, strategy: str) -> pd.DataFrame:
        """Count how many targets a strategy finds in each number of attempts.

        The counts are exact. If they are not stored, every target is played, and for "proximity" or
        "rollout" on a long list that takes minutes. To play a sample instead, use `evaluate`.

        Parameters
        ----------
        game : Game
            The game.
        strategy : str
            The name of a strategy, or "best" for the tree that `best` gives.

        Returns
        -------
        pandas.DataFrame
            How many `targets` that need `needed` guesses take each number of `attempts`.
        """
        import pandas as pd

        if strategy == "best":
            rows = tally(self.best(game).tree)
        elif path := find(game, strategy_name(strategy)):
            rows = load_tally(path, game)
            self._loaded = True
        else:
            rows = tally(build_tree(game, strategy))
            self._computed = True
        return pd.DataFrame(rows, columns=["needed", "attempts", "targets"])

    def fixed_order(self, game: Hangman) -> tuple[str, int] | None:
        """Load the best fixed order in which to call hangman's letters.

        Parameters
        ----------
        game : Hangman
            The game.

        Returns
        -------
        (str, int) or None
            The letters, and their attempts over all the words. It is None if no order is stored;
            `wordgames.search.best_order` finds one in several seconds.
        """
        path = find(game, "fixed-order")
        if path is None:
            return None
        self._loaded = True
        return load_order(path, game)

    def log(self, game: Hangman, strategy: str) -> pd.DataFrame:
        """Give a hangman tally as rows like those of `attempts_log`, but without the words.

        Parameters
        ----------
        game : Hangman
            The game.
        strategy : str
            As in `tally`.

        Returns
        -------
        pandas.DataFrame
            The columns `length`, `unique letters`, `strategy`, `attempts` and `misses`.
        """
        import pandas as pd

        counts = self.tally(game, strategy)
        unique = np.repeat(counts.needed.to_numpy(), counts.targets)
        attempts = np.repeat(counts.attempts.to_numpy(), counts.targets)
        return pd.DataFrame(
            {
                "length": game.length,
                "unique letters": unique,
                "strategy": strategy,
                "attempts": attempts,
                "misses": attempts - unique,
            }
        )

    def ranking(self, game: Game, variant: str = "openers") -> pd.DataFrame:
        """Load a ranking of openers. If none is stored, rank a few by brief searches.

        Parameters
        ----------
        game : Game
            The game.
        variant : {"openers", "pair-openers", "all-openers"}, default "openers"
            The most informative guesses, the most informative pairs of guesses, or every guess.

        Returns
        -------
        pandas.DataFrame
            The columns `opener`, `total` and `lower_bound`, best first. A total is proven if it
            equals its bound. It is missing if the opener was only shown to be no better than the
            leaders.
        """
        import pandas as pd

        from wordgames.search import good_pairs, ranking_table

        if variant not in RANKINGS:
            raise WordGamesError(
                f"There is no ranking {variant!r}. Give {listing(RANKINGS, 'or')}."
            )
        if path := find(game, variant):
            self._loaded = True
            return ranking_table(SavedRanking(game, game.max_guesses, path).results)
        if variant == "all-openers":
            return pd.DataFrame(self._all_openers(game), columns=RANKING_COLUMNS)
        if variant == "pair-openers":
            openings: Sequence[Sequence[str]] = good_pairs(game, FEW_OPENERS, tries=3)
        else:
            leaders = np.argsort(-splits(game.start()).bits, kind="stable")[:FEW_OPENERS]
            openings = [[game.guesses[number]] for number in leaders]
        rows = []
        for opening in openings:
            best = self._search(game, opener=opening)
            rows.append((" + ".join(opening), best.total, best.lower_bound))
        table = pd.DataFrame(rows, columns=RANKING_COLUMNS)
        return table.sort_values(["total", "lower_bound", "opener"], ignore_index=True)

    def _all_openers(self, game: Game) -> list[tuple[str, float, float]]:
        """Search once over every opener, since `rank_openers` has no time limit."""
        best = self._search(game)
        if not best.proven:
            raise TooLargeError(
                f"the best of all openers was not proven in {self.seconds:g} s. "
                "Allow more `SECONDS`, or use `wordgames rank`."
            )
        winner = best.tree.root.guess
        others = [(guess, np.nan, best.total) for guess in game.guesses if guess != winner]
        return [(winner, best.total, best.total), *others]

    def equilibrium(self, game: Game, lives: int | None = None) -> Equilibrium:
        """Load the result of `wordgames.equilibrium`, or search for a short time.

        Parameters
        ----------
        game : Game
            The game.
        lives : int, optional
            The number of misses that loses.

        Returns
        -------
        Equilibrium
            What the hider and the guesser each do.
        """
        from wordgames.search import equilibrium

        if path := find(game, "hider" if lives is None else f"hider-lives-{lives}"):
            self._loaded = True
            return load_equilibrium(path, game)
        self._computed = True
        return equilibrium(game, lives, self.seconds)

    def fewest_lives(self, game: Game) -> Limit:
        """Load the result of `wordgames.fewest_lives`, or search for a short time.

        Parameters
        ----------
        game : Game
            The game.

        Returns
        -------
        Limit
            Bounds on the fewest lives that win every game.
        """
        from wordgames.search import fewest_lives

        if path := find(game, "fewest-lives"):
            self._loaded = True
            return load_fewest_lives(path, game)
        self._computed = True
        return fewest_lives(game, self.seconds)

    def _search(self, game: Game, **options: Any) -> Solution:
        from wordgames.search import solve

        self._computed = True
        usual: dict[str, Any] = {
            "max_guesses": None,
            "seconds": self.seconds,
            "memory": SEARCH_MEMORY,
            "greedy_fallback": True,
        }
        return solve(game, **(usual | options))


def _stored_solution(game: Game, variant: str, options: dict[str, Any]) -> Solution | None:
    """Load the stored tree that answers the very question which these options ask."""
    if options.get("opener") is not None:
        return None
    lives = options.get("lives")
    weights = options.get("weights")
    cap = options.get("max_guesses", ...)
    if cap is ...:
        cap = None if lives else game.max_guesses

    if "free" in variant:
        name = variant
    elif lives:
        name = f"best-lives-{lives}"
    elif cap != game.max_guesses:
        name = f"best-within-{cap}"
    else:
        name = "best"
    path = find(game, name if weights is None else f"{name}-weighted")
    if path is None:
        return None

    found = load_solution(path, game)
    if weights is not None:
        weights = game.start().read_weights(weights, game.targets)
    tree = found.tree
    if tree.lives != lives or tree.notes.get("max_guesses") != cap or tree.weights != weights:
        return None
    improve = options.get("improve")
    if isinstance(improve, Tree) and improve.total < found.total:
        return None
    return found


def _with_variant(game: Game, variant: str, options: dict[str, Any]) -> dict[str, Any]:
    """Add the options that a variant's name stands for."""
    from wordgames.search import solve

    signature(solve).bind(game, **options)  # a misspelt option is an error, stored tree or not
    parts = VARIANT.fullmatch(str(variant))
    if parts is None:
        raise WordGamesError(
            f"There is no variant {variant!r}. Leave it out, and give the options of `solve`, "
            "such as `lives=6` or `max_guesses=5`."
        )
    named: dict[str, Any] = {key: int(value) for key, value in parts.groupdict().items() if value}
    for key, value in named.items():
        if options.get(key, value) != value:
            raise WordGamesError(f"The variant {variant!r} contradicts `{key}`.")
    if variant.endswith("-weighted") and options.get("weights") is None:
        named["weights"] = commonness(game)
    return options | named
