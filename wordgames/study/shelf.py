"""Stored results for the notebooks, and what stands in for them on another list."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas as pd

from wordgames.errors import TooLargeError
from wordgames.evaluation import build_tree
from wordgames.game import Game
from wordgames.search import SavedRanking, Solution, rank_openers, solve
from wordgames.stored import belongs
from wordgames.study.prose import say
from wordgames.study.results import FOLDER, file_name, load_solution, load_tally, tally

SEARCH_SECONDS, FEW_WORDS, MANY_WORDS = 2, 300, 5000  # for lists that have no stored results


class Shelf:
    """Remembers which results were loaded and which computed, so that `sources` can say so."""

    def __init__(self) -> None:
        self._sources: list[bool] = []
        self._sampled = False

    def best(self, game: Game, variant: str = "best") -> Solution:
        """The stored tree for this very game, replayed; failing that, a brief search."""
        if path := self._stored(game, variant):
            return load_solution(path, game)
        return solve(game, max_guesses=None, seconds=SEARCH_SECONDS, memory=64_000_000)

    def tally(self, game: Game, strategy: str) -> pd.DataFrame:
        """How many `targets` of each number of `needed` guesses take each number of `attempts`."""
        if path := self._stored(game, strategy):
            rows = load_tally(path, game)
        else:
            step = len(game.targets) // (FEW_WORDS if strategy == "proximity" else MANY_WORDS) + 1
            self._sampled |= step > 1
            sample = tally(build_tree(game, strategy, targets=game.targets[::step]))
            rows = [(needed, attempts, count * step) for needed, attempts, count in sample]
        return pd.DataFrame(rows, columns=["needed", "attempts", "targets"])

    def ranking(self, game: Game) -> pd.DataFrame:
        """The exact totals of the most informative openers."""
        if path := self._stored(game, "openers"):
            saved = SavedRanking(game, game.max_guesses, path)
            return saved.table(saved.results)
        if len(game.targets) > FEW_WORDS:
            raise TooLargeError("ranking openers on this list takes minutes; use `wordgames rank`.")
        with ThreadPoolExecutor(1) as executor:
            return rank_openers(game, 10, max_guesses=None, executor=executor)

    def _stored(self, game: Game, variant: str) -> Path | None:
        path = FOLDER / file_name(game, variant)
        found = belongs(path, game)
        self._sources.append(found)
        return path if found else None

    def sources(self) -> None:
        """Say what has been loaded rather than recomputed, since this was last said."""
        loaded, computed = self._sources.count(True), self._sources.count(False)
        sentences = [
            f"Results loaded from `data/results` rather than recomputed: {loaded}. Each is "
            "matched to its list by checksum, and each tree is replayed move by move."
        ] * bool(loaded)
        sentences += [
            f"Results computed here, since none is stored for this list: {computed}. A search "
            f"gets {SEARCH_SECONDS} seconds and no cap on guesses."
        ] * bool(computed)
        sentences += [
            "Where words are many, a tally is scaled up from an even sample."
        ] * self._sampled
        say(f"*{' '.join(sentences)}*")
        self._sources, self._sampled = [], False
