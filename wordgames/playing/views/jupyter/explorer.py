"""Letter frequencies by list, length and position, in JupyterLab."""

from wordgames.playing.setups import Words
from wordgames.playing.views.boards.letter_controller import LetterController
from wordgames.playing.views.jupyter.widgets import Choice, LiveController


class Explorer(LiveController):
    """Show how often each letter occurs, with menus. `explore_letters` makes one.

    Parameters
    ----------
    words : str, path or sequence of str
        A list's name, a file or the words themselves.
    length : int, "any" or None
        The length of the words that are counted at first.

    Examples
    --------
    >>> import wordgames as wg
    >>> wg.explore_letters(["see", "bee"], length=3).counts()[0]
    ('e', 4)
    """

    controller: LetterController

    def __init__(self, words: Words, length: int | str | None) -> None:
        super().__init__(LetterController(words, length))
        self.list = Choice(self, "list")
        self.length = Choice(self, "length")
        self.place = Choice(self, "place")

    def counts(self) -> list[tuple[str, int]]:
        """Count the letters in the words that the menus have chosen.

        Returns
        -------
        list of (str, int)
            Each letter and its occurrences, the most frequent first.
        """
        return self.controller.counts()

    def __repr__(self) -> str:
        counts = ", ".join(f"{letter} {count:,}" for letter, count in self.counts())
        return f"{self.controller.caption}: {counts}"
