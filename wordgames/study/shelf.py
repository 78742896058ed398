"""The notebooks' shelf of stored results, which can say that it loaded some."""

from wordgames import results
from wordgames.study.prose import say


class Shelf(results.Shelf):
    """Load results that take minutes or hours to find, or compute them briefly.

    It has every method of `wordgames.results.Shelf`, and adds `sources`.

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
    >>> shelf.sources()
    *These results are slow to compute, so they were loaded from `data/results`.*
    """

    def sources(self) -> None:
        """Say in one line that results were loaded, if any were since this was last called."""
        if self._loaded and self._computed:
            say("*Some of these results were loaded from `data/results`, to save time.*")
        elif self._loaded:
            say("*These results are slow to compute, so they were loaded from `data/results`.*")
        self._loaded = False
        self._computed = False
