"""What copies of the notebooks of version 0.1 use. Today's notebooks use none of it."""

from functools import cached_property
from importlib import import_module
from types import ModuleType

import pandas as pd

from wordgames.charts import Chart
from wordgames.errors import WordGamesError
from wordgames.game import Game
from wordgames.search import Solution
from wordgames.study.claims import FAILS, Claims
from wordgames.study.figures import save, show
from wordgames.study.prose import say
from wordgames.study.shelf import Shelf

LIST = "WORDGAMES_STUDY_LIST"  # the file of words that `Study()` reads, if it is set
LENDERS = ("02-solving-yinique", "04-hangman-v3-v4")


def borrow(notebook: str) -> ModuleType:
    """The functions that notebooks 02 and 04 wrote out in version 0.1."""
    if notebook not in LENDERS:
        raise WordGamesError(f"`borrow` serves only {' and '.join(LENDERS)}, not {notebook!r}.")
    return import_module("wordgames.study._borrowed")


class ReleasedMethods:
    """The jobs that `Study` once did itself."""

    @cached_property
    def _shelf(self) -> Shelf:
        return Shelf()

    @cached_property
    def _claims(self) -> Claims:
        return Claims()

    def best(self, game: Game, variant: str = "best") -> Solution:
        return self._shelf.best(game, variant)

    def tally(self, game: Game, strategy: str) -> pd.DataFrame:
        return self._shelf.tally(game, strategy)

    def ranking(self, game: Game) -> pd.DataFrame:
        table = self._shelf.ranking(game)
        return table.assign(total=table.total.where(table.total == table.lower_bound))

    def sources(self) -> None:
        self._shelf.sources()

    def show(self, figure: Chart, name: str) -> None:
        show(figure, name)

    def save(self, table: pd.DataFrame, name: str) -> None:
        save(table.reset_index(drop=True), name)

    def claim(
        self, claim: str, published: object, ours: object, holds: object, otherwise: str = FAILS
    ) -> None:
        self._claims.add(claim, published, ours, holds, otherwise)

    def verdicts(self) -> None:
        say(repr(self._claims))
