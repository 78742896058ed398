"""The errors that bad input raises."""

from numbers import Integral, Real


class WordGamesError(ValueError):
    """Report bad input. The message names the cause.

    Every error that this package raises on purpose is of this class. `wordgames.errors` has its
    subclasses.

    Examples
    --------
    >>> import wordgames as wg
    >>> try:
    ...     wg.Wordle(["crane"]).reply("cat", "crane")
    ... except wg.WordGamesError as error:
    ...     print(error)
    CAT has 3 letters, not 5.
    """


class WordListError(WordGamesError):
    """A word list cannot be found or read, or lacks the words asked for."""


class IllegalMoveError(WordGamesError):
    """A guess or a reply is malformed or breaks the rules."""


class NoCandidatesError(WordGamesError):
    """No target fits the clues."""


class RulesError(WordGamesError):
    """A game's rules contradict each other, or are of a kind that the search cannot follow."""


class ImpossibleError(WordGamesError):
    """No strategy wins every game within the cap on guesses."""


class TooLargeError(WordGamesError):
    """A job is too large for the memory or the time that it may use."""


class OutOfTimeError(TooLargeError):
    """A search found no strategy at all in the seconds that it was given."""


class SettingsError(WordGamesError):
    """A notebook cannot work with its settings."""

    def _render_traceback_(self) -> list[str]:
        """Have IPython show the sentence alone, since the fault is not in the code."""
        return [f"SettingsError: {self}"]


class StoredFileError(WordGamesError):
    """A stored tree, result or search is damaged, too new, or made for another game."""


def check_counts(**counts: object) -> None:
    """Refuse any value that is not None or a whole number from 1 up."""
    for name, value in counts.items():
        if value is not None and not (isinstance(value, Integral) and int(value) >= 1):
            raise WordGamesError(f"{name} must be a whole number from 1 up, not {value!r}.")


def check_seconds(seconds: object) -> None:
    """Refuse any value that is not None or a number from 0 up."""
    if seconds is not None and not (isinstance(seconds, Real) and float(seconds) >= 0):
        raise WordGamesError(f"seconds must be a number from 0 up, not {seconds!r}.")
