"""The errors that bad input raises."""


class WordGamesError(ValueError):
    """Bad input. The message names the cause."""


class WordListError(WordGamesError):
    """A word list cannot be found or read, or lacks the words asked for."""


class IllegalMoveError(WordGamesError):
    """A guess or a reply is malformed or breaks the rules."""


class NoCandidatesError(WordGamesError):
    """No target fits the clues."""


class ImpossibleError(WordGamesError):
    """No strategy wins every game within the cap on guesses."""


class TooLargeError(WordGamesError):
    """A job is refused beforehand because of its size."""


class StoredFileError(WordGamesError):
    """A stored tree, result or search is damaged, too new, or made for another game."""
