"""Stored results for the notebooks, and the brief searches that replace them on other lists."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from inspect import signature
from math import inf
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from wordgames._util.phrases import listing
from wordgames.errors import TooLargeError, WordGamesError, check_seconds
from wordgames.evaluation import build_tree
from wordgames.game import Game
from wordgames.games.hangman import Hangman
from wordgames.results import (
    FOLDER,
    find,
    load_fewest_lives,
    load_solution,
    load_tally,
    tally,
)
from wordgames.scoring import splits
from wordgames.search import (
    Equilibrium,
    Limit,
    SavedRanking,
    Solution,
    equilibrium,
    fewest_lives,
    good_pairs,
    load_equilibrium,
    load_order,
    solve,
)
from wordgames.strategies import strategy_name
from wordgames.study.prose import say
from wordgames.tree import load_tree
from wordgames.verify import replay
from wordgames.words import commonness

# For games that have no stored results.
SEARCH_SECONDS, FEW_OPENERS, FEW_WORDS, MANY_WORDS = 2, 5, 300, 5000
RANKINGS = ("openers", "pair-openers", "all-openers")
VARIANT = re.compile(
    r"best(-within-(?P<max_guesses>\d+)|-lives-(?P<lives>\d+)|-free|-free-seeded)?(-weighted)?"
)
RANKING = ["opener", "total", "lower_bound"]
SOURCES = {
    "loaded": "Results loaded from `data/results`: {}. Each is matched to its list by checksum.",
    "replayed": "Trees replayed move by move: {}.",
    "computed": "Results computed here, with none stored for these settings: {}.",
    "searched": "Each search gets {1:g} s, and no cap on guesses unless one is asked for.",
    "sampled": "Where words are many, a tally is scaled up from an even sample.",
}


class Shelf:
    """Load results that take minutes or hours to find, or compute them briefly.

    A result in data/results is used only for the very game, word lists and options that it was made
    for. Anything else is computed, so it may not be proven.

    Parameters
    ----------
    seconds : float, default 2
        The time that each search may take.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.study import Shelf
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
        self._used = Counter[str]()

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
        path = find(game, variant)
        self._used["loaded" if path else "computed"] += 1
        return path

    def best(self, game: Game, variant: str = "best", **options: Any) -> Solution:
        """Load the best tree and replay it. If none matches, call `solve` for a short time.

        A search has no cap on guesses unless `max_guesses` is given. With `lives`, a search that is
        cut short does no worse than the stored tree of fewest misses.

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
        if found := self._stored_best(game, variant, options):
            self._used.update(["loaded", "replayed"])
            return found
        self._used["computed"] += 1
        found = self._search(game, **options)
        thrifty = find(game, "best")
        if thrifty and found.tree.lives and not found.proven and not options.get("opener"):
            tree = replace(found.tree, root=load_tree(thrifty, game).root)
            if replay(tree) < found.total:
                return replace(found, tree=tree)
        return found

    def _stored_best(self, game: Game, variant: str, options: dict[str, Any]) -> Solution | None:
        """Load the stored tree that answers the very question which these options ask."""
        lives, weights, cap = map(options.get, ("lives", "weights", "max_guesses"))
        if "max_guesses" not in options or cap is ...:
            cap = None if lives else game.max_guesses
        limit = f"-lives-{lives}" if lives else "" if cap == game.max_guesses else f"-within-{cap}"
        name = variant if "free" in variant else f"best{limit}"
        path = find(game, name if weights is None else f"{name}-weighted")
        if path is None or options.get("opener") is not None:
            return None
        found = load_solution(path, game)
        if weights is not None:
            weights = game.start().read_weights(weights, game.targets)
        tree, improve = found.tree, options.get("improve")
        same = (tree.lives, tree.notes.get("max_guesses"), tree.weights) == (lives, cap, weights)
        return found if same and getattr(improve, "total", inf) >= found.total else None

    def tally(self, game: Game, strategy: str) -> pd.DataFrame:
        """Count how many targets a strategy finds in each number of attempts.

        If the tally is not stored and the words are many, it is scaled up from an even sample.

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
        if strategy == "best":
            rows = tally(self.best(game).tree)
        elif path := self.stored(game, strategy_name(strategy)):
            rows = load_tally(path, game)
        else:
            most = FEW_WORDS if strategy_name(strategy) == "proximity" else MANY_WORDS
            step = -(-len(game.targets) // most)
            self._used["sampled"] += step > 1
            sample = tally(build_tree(game, strategy, targets=game.targets[::step]))
            rows = [(needed, attempts, count * step) for needed, attempts, count in sample]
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
        self._used["loaded"] += bool(path)
        return load_order(path, game) if path else None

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
        if variant not in RANKINGS:
            raise WordGamesError(
                f"There is no ranking {variant!r}. Give {listing(RANKINGS, 'or')}."
            )
        if path := self.stored(game, variant):
            saved = SavedRanking(game, game.max_guesses, path)
            return saved.table(saved.results)
        if variant == "all-openers":
            return self._all_openers(game)
        if variant == "pair-openers":
            openings: Sequence[Sequence[str]] = good_pairs(game, FEW_OPENERS, tries=3)
        else:
            leaders = np.argsort(-splits(game.start()).bits, kind="stable")[:FEW_OPENERS]
            openings = [[game.guesses[number]] for number in leaders]
        found = {" + ".join(each): self._search(game, opener=each) for each in openings}
        rows = sorted((best.total, best.lower_bound, name) for name, best in found.items())
        return pd.DataFrame(rows, columns=["total", "lower_bound", "opener"])[RANKING]

    def _all_openers(self, game: Game) -> pd.DataFrame:
        """Search once over every opener, since `rank_openers` has no time limit."""
        best = self._search(game)
        if not best.proven:
            raise TooLargeError(
                f"the best of all openers was not proven in {self.seconds:g} s. "
                "Allow more `SECONDS`, or use `wordgames rank`."
            )
        winner = best.tree.root.guess
        others = [(guess, np.nan, best.total) for guess in game.guesses if guess != winner]
        return pd.DataFrame([(winner, best.total, best.total), *others], columns=RANKING)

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
        if path := self.stored(game, "hider" if lives is None else f"hider-lives-{lives}"):
            return load_equilibrium(path, game)
        self._used["searched"] += 1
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
        if path := self.stored(game, "fewest-lives"):
            return load_fewest_lives(path, game)
        self._used["searched"] += 1
        return fewest_lives(game, self.seconds)

    def _search(self, game: Game, **options: Any) -> Solution:
        self._used["searched"] += 1
        usual: dict[str, Any] = {"max_guesses": None, "seconds": self.seconds, "memory": 64_000_000}
        return solve(game, **(usual | options))

    def sources(self) -> None:
        """Say what has been loaded and what computed, since this was last said."""
        used, self._used = self._used, Counter()
        said = [text.format(used[key], self.seconds) for key, text in SOURCES.items() if used[key]]
        if said:
            say(f"*{' '.join(said)}*")


def _with_variant(game: Game, variant: str, options: dict[str, Any]) -> dict[str, Any]:
    """Add the options that a variant's name stands for."""
    signature(solve).bind(game, **options)  # a misspelt option is an error, stored tree or not
    if not (parts := VARIANT.fullmatch(str(variant))):
        raise WordGamesError(
            f"There is no variant {variant!r}. Leave it out, and give the options of `solve`, "
            "such as `lives=6` or `max_guesses=5`."
        )
    named: dict[str, Any] = {key: int(value) for key, value in parts.groupdict().items() if value}
    if clashes := [key for key in named if options.get(key, named[key]) != named[key]]:
        raise WordGamesError(f"The variant {variant!r} contradicts `{clashes[0]}`.")
    if variant.endswith("-weighted") and options.get("weights") is None:
        named["weights"] = commonness(game)
    return options | named
