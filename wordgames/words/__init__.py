"""Word lists: the named ones, and the reader of users' files."""

from wordgames.files import PathLike
from wordgames.words.named import NAMES, read_named
from wordgames.words.reader import read_file
from wordgames.words.wordlist import WordList

__all__ = ["NAMES", "WordList", "load_words"]


def load_words(
    source: PathLike = "scowl",
    length: int | None = None,
    *,
    column: str | int | None = None,
    drop_capitalised: bool = False,
    fold_accents: bool = False,
    encoding: str | None = None,
) -> WordList:
    """The sorted, distinct, lower-case words of a named list or a file.

    `column` is a heading, a JSON key or a number from 1. `encoding` overrides the detected one.
    The result is a list; its `report` says what was read, and `skipped` what was not and why.
    """
    if isinstance(source, str) and source in NAMES:
        label, (entries, notes, skipped) = source, (read_named(source), ["a named list"], [])
    else:
        label, (entries, notes, skipped) = str(source), read_file(source, column, encoding)
    words = WordList.from_entries(label, entries, notes, skipped, drop_capitalised, fold_accents)
    return words if length is None else words.of_length(length)
