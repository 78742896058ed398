"""Stored results for the notebooks, and what stands in for them with other settings."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from wordgames.errors import TooLargeError
from wordgames.evaluation import build_tree
from wordgames.game import Game
from wordgames.games.hangman import Hangman
from wordgames.search import SavedRanking, Solution, rank_openers, solve
from wordgames.storage.documents import belongs
from wordgames.study.prose import say
from wordgames.study.results import FOLDER, file_name, load_solution, load_tally, tally

SEARCH_SECONDS, FEW_WORDS, MANY_WORDS = 2, 300, 5000  # for games that have no stored results


class Shelf:
    """The results in data/results, which take minutes or hours to find.

    A result is used only for the very game and word lists that it was made for. For any other,
    a brief computation stands in, and each search gets `seconds`.
    """

    def __init__(self, seconds: float = SEARCH_SECONDS) -> None:
        self.seconds = seconds
        self._used = Counter[str]()

    def contents(self) -> list[str]:
        """The names of the stored files: game, length where it has one, and variant."""
        return sorted(path.name for path in FOLDER.iterdir())

    def stored(self, game: Game, variant: str) -> Path | None:
        """The file that holds this result for this game, if there is one."""
        path = FOLDER / file_name(game, variant)
        found = belongs(path, game)
        self._used["loaded" if found else "computed"] += 1
        return path if found else None

    def best(self, game: Game, variant: str = "best", **options: Any) -> Solution:
        """The stored tree, replayed; failing that, a brief `solve` with these options."""
        if path := self.stored(game, variant):
            return load_solution(path, game)
        self._used["searched"] += 1
        usual: dict[str, Any] = {"max_guesses": None, "seconds": self.seconds, "memory": 64_000_000}
        return solve(game, **(usual | options))

    def tally(self, game: Game, strategy: str) -> pd.DataFrame:
        """How many `targets` of each number of `needed` guesses take each number of `attempts`.

        The strategy "best" is the tree that `best` gives.
        """
        if strategy == "best":
            rows = tally(self.best(game).tree)
        elif path := self.stored(game, strategy):
            rows = load_tally(path, game)
        else:
            most = FEW_WORDS if strategy == "proximity" else MANY_WORDS
            step = -(-len(game.targets) // most)
            if step > 1:
                self._used["sampled"] += 1
            sample = tally(build_tree(game, strategy, targets=game.targets[::step]))
            rows = [(needed, attempts, count * step) for needed, attempts, count in sample]
        return pd.DataFrame(rows, columns=["needed", "attempts", "targets"])

    def log(self, game: Hangman, strategy: str) -> pd.DataFrame:
        """A hangman tally as rows of `attempts_log`, without the words, which it does not keep."""
        counts = self.tally(game, strategy)
        unique = np.repeat(counts.needed.to_numpy(), counts.targets)
        attempts = np.repeat(counts.attempts.to_numpy(), counts.targets)
        columns = {"length": game.length, "unique letters": unique, "strategy": strategy}
        return pd.DataFrame(columns | {"attempts": attempts, "misses": attempts - unique})

    def ranking(self, game: Game) -> pd.DataFrame:
        """Openers in order of their optimal totals, as `rank_openers` gives them."""
        if path := self.stored(game, "openers"):
            saved = SavedRanking(game, game.max_guesses, path)
            return saved.table(saved.results)
        if len(game.targets) > FEW_WORDS:
            self._used["computed"] -= 1
            raise TooLargeError("ranking openers on this list takes minutes; use `wordgames rank`.")
        with ThreadPoolExecutor(1) as executor:
            return rank_openers(game, 10, max_guesses=None, executor=executor)

    def sources(self) -> None:
        """Say what has been loaded and what computed, since this was last said."""
        used, sentences = self._used, []
        if used["loaded"]:
            sentences.append(
                f"Results loaded from `data/results`: {used['loaded']}. Each is matched to its "
                "list by checksum, and each tree is replayed move by move."
            )
        if used["computed"]:
            sentences.append(
                f"Results computed here, since none is stored for this list: {used['computed']}."
            )
        if used["searched"]:
            sentences.append(f"Each search gets {self.seconds:g} s and no cap on guesses.")
        if used["sampled"]:
            sentences.append("Where words are many, a tally is scaled up from an even sample.")
        if sentences:
            say(f"*{' '.join(sentences)}*")
        used.clear()
