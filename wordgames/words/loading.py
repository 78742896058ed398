"""From a name or a path, and the options, to a `WordList`."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from wordgames._util.files import PathLike
from wordgames.errors import WordListError
from wordgames.letters import OWN_LETTERS, Letters
from wordgames.words.named import NAMES, read_named
from wordgames.words.reading import Found, read_file
from wordgames.words.wordlist import WordList


def load_words(
    source: PathLike = "scowl",
    length: int | None = None,
    *,
    column: str | int | None = None,
    drop_capitalised: bool = False,
    fold_accents: bool = False,
    encoding: str | None = None,
    language: str | None = None,
    keep_letters: str = "",
    without: PathLike | Iterable[str] | None = None,
) -> WordList:
    """Load the words of a named list or of a file.

    Parameters
    ----------
    source : str or path, default "scowl"
        A file's path, or a list's name: "scowl", "common", "wide", "nltk", "wordle-answers",
        "wordle-guesses", "wordle-answers-2023" or "wordle-guesses-2023".
    length : int, optional
        Keep only the words with this many letters.
    column : str or int, optional
        Where a file holds its words: a heading, a key, a sheet, a number from 1, or "all".
    drop_capitalised : bool, default False
        Skip entries such as Boston.
    fold_accents : bool, default False
        Read é as e, in the list and in what is typed.
    encoding : str, optional
        A file's encoding, in place of the one that is detected.
    language : str, optional
        A code such as "es". It sets the capitals, the order, and the letters that are not folded.
    keep_letters : str, optional
        More letters that are not folded.
    without : str, path or iterable of str, optional
        Words that are to be legal guesses but not targets, or the list or file that holds them.

    Returns
    -------
    WordList
        The words, sorted, distinct and in lower case. Its `report` says how they were read.

    Raises
    ------
    WordListError
        If the file cannot be read, or can be read in more than one way.

    Examples
    --------
    >>> import wordgames as wg
    >>> wg.load_words("common", length=3)[:4]
    ['ace', 'act', 'add', 'ado']
    """
    named = isinstance(source, str) and source in NAMES
    if named and (column is not None or encoding is not None):
        raise WordListError(f"{source} is a named list. Only a file has a column or an encoding.")
    if named:
        found = Found(read_named(str(source)), ["a named list"], [], letters=Letters("en"))
    else:
        found = read_file(source, column, encoding)
    name, (entries, notes, skipped, counts, _, left_out) = str(source), found
    letters = _letters(name, found, language, fold_accents, keep_letters)
    if language or (letters.language and not named):
        notes = [*notes, f"language {letters.language}"]
    if named and name != "nltk" and not fold_accents:  # already lower-case and distinct
        words = WordList(sorted(entries), name, notes, letters=letters)
    else:
        words = WordList.from_entries(
            name, entries, notes, skipped, drop_capitalised, letters=letters, counts=counts
        )
    words = words.without(left_out) if left_out else words
    words.how_read = "" if named else words.report
    if isinstance(without, str | os.PathLike):
        without = _load_unwanted(without, letters.language or None)
    if without is not None:
        words = words.without(without)
        words.how_read = f"{words.how_read} {getattr(without, 'how_read', '')}".strip()
    return words if length is None else words.of_length(length)


def _load_unwanted(source: PathLike, language: str | None) -> WordList:
    try:
        return load_words(source, language=language)
    except WordListError as error:
        advice = (
            "\nThose options do not reach the list of words to leave out. Use them with "
            f"`wordgames words {source}`, save its output, and leave that out."
        )
        raise WordListError(f"{error}{advice if ' --' in str(error) else ''}") from None


def _letters(source: str, found: Found, language: str | None, fold: bool, keep: str) -> Letters:
    """Return the letters that the list has, as the options change them."""
    letters = found.letters or Letters.of(found.entries)
    if language is not None:
        if not (code := re.fullmatch(r"([a-z]{2,3})([-_]\w+)?", str(language).lower())):
            raise WordListError(f"A language is a code such as de, es or tr, not {language!r}.")
        letters, keep = replace(letters, language=code[1]), keep + OWN_LETTERS.get(code[1], "")
    elif not letters.language and _is_capital_i_doubtful(found.entries):
        raise WordListError(
            f"In {source}, I is ambiguous: it is ı in Turkish and i elsewhere. Name the language, "
            "as in --language tr or --language ro (language= in Python)."
        )
    keep = letters.keep + Letters(letters.language).read(keep)
    return replace(letters, fold_accents=fold or letters.fold_accents, keep=keep)


def _is_capital_i_doubtful(entries: Sequence[str]) -> bool:
    """Return True for capitals that may be Turkish, where I is ı, or Romanian, where it is i."""
    doubtful = sum("Ş" in entry and entry.isupper() for entry in entries)
    return 20 * doubtful > len(entries) and any("I" in entry for entry in entries)
