"""Word lists: the named ones, and the reader of users' files."""

from wordgames.files import PathLike
from wordgames.words.decency import decent
from wordgames.words.named import NAMES, SHIPPED, read_named
from wordgames.words.reader import read_file
from wordgames.words.wordlist import WordList

__all__ = ["NAMES", "SHIPPED", "WordList", "decent", "load_words"]

NAMED = "a named list"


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
    if not (isinstance(source, str) and source in NAMES):
        found = read_file(source, column, encoding)
        words = WordList.from_entries(str(source), *found, drop_capitalised, fold_accents)
    elif source == "nltk":
        words = WordList.from_entries(source, read_named(source), [NAMED], [], drop_capitalised)
    else:  # already lower-case, distinct and plain
        words = WordList(sorted(read_named(source)), source, [NAMED])
    return words if length is None else words.of_length(length)
