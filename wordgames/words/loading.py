"""From a name or a path, and the options, to a `WordList`."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from wordgames._util.files import PathLike
from wordgames.errors import WordListError
from wordgames.letters import OWN_LETTERS, Letters
from wordgames.words.named import NAMES, read_named
from wordgames.words.reading import Options, line_numbers, read_file
from wordgames.words.wordlist import WordList


def load_words(
    source: PathLike = "scowl",
    length: int | None = None,
    *,
    column: str | int | None = None,
    counts: str | int | None = None,
    skip_lines: str | int | Iterable[int] | None = None,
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
    counts : str or int, optional
        The column that says how often each word is used, or "none". By default a column is used
        only if it surely holds counts.
    skip_lines : str, int or iterable of int, optional
        Lines of a file, or rows of every sheet, that are not part of the list, as in "1-4,13".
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
        If the file cannot be read, or can be read in more than one way. The message then names
        the option that settles it.

    Examples
    --------
    >>> import wordgames as wg
    >>> wg.load_words("common", length=3)[:4]
    ['ace', 'act', 'add', 'ado']
    """
    options = Options(
        column=None if column is None else str(column),
        counts=None if counts is None else str(counts),
        encoding=encoding,
        skip_lines=line_numbers(skip_lines),
        drop_capitalised=drop_capitalised,
    )
    if isinstance(source, str) and source in NAMES:
        words = _load_named(source, options, language, fold_accents, keep_letters)
    else:
        words = _load_file(source, options, language, fold_accents, keep_letters)
    if isinstance(without, str | os.PathLike):
        without = _load_unwanted(without, words.letters.language or None)
    if without is not None:
        words = words.without(without)
    if isinstance(without, WordList):
        words.how_read = f"{words.how_read} {without.how_read}".strip()
    if length is not None:
        words = words.of_length(length)
    return words


def _load_named(
    name: str, options: Options, language: str | None, fold: bool, keep: str
) -> WordList:
    if options != Options(drop_capitalised=options.drop_capitalised):
        raise WordListError(
            f"{name} is a named list. Only a file has columns, lines or an encoding."
        )
    entries = read_named(name)
    letters = _adjusted(Letters("en"), language, fold, keep)
    notes = ["a named list"]
    if language:
        notes.append(f"language {letters.language}")
    if name == "nltk" or fold:
        return WordList.from_entries(name, entries, notes, [], options.drop_capitalised, letters)
    return WordList(sorted(entries), name, notes, letters=letters)  # in lower case, and distinct


def _load_file(
    path: PathLike, options: Options, language: str | None, fold: bool, keep: str
) -> WordList:
    found = read_file(path, options)
    # The list keeps only the file's name, because notebooks and pages show it to other people.
    name = Path(path).name
    if name in NAMES:
        name = f"./{name}"
    letters = _adjusted(found.letters or Letters.of(found.entries), language, fold, keep)
    notes = list(found.notes)
    if letters.language:
        notes.append(f"language {letters.language}")
    elif _is_capital_i_doubtful(found.entries):
        raise WordListError(
            f"In {name}, I is ambiguous: it is ı in Turkish and i elsewhere. Name the language, "
            "as in --language tr or --language ro (language= in Python)."
        )
    words = WordList.from_entries(
        name, found.entries, notes, found.skipped, options.drop_capitalised, letters, found.counts
    )
    if found.left_out:
        words = words.without(found.left_out)
    words.how_read = words.report
    return words


def _load_unwanted(source: PathLike, language: str | None) -> WordList:
    try:
        return load_words(source, language=language)
    except WordListError as error:
        if " --" not in str(error):
            raise
        raise WordListError(
            f"{error}\nThose options do not reach the list of words to leave out. Use them with "
            f"`wordgames words {source}`, save its output, and leave that out."
        ) from None


def _adjusted(letters: Letters, language: str | None, fold: bool, keep: str) -> Letters:
    """Return a list's letters, as the options change them."""
    if language is not None:
        code = re.fullmatch(r"([a-z]{2,3})([-_]\w+)?", str(language).lower())
        if code is None:
            raise WordListError(f"A language is a code such as de, es or tr, not {language!r}.")
        letters = replace(letters, language=code[1])
        keep += OWN_LETTERS.get(code[1], "")
    keep = letters.keep + Letters(letters.language).read(keep)
    return replace(letters, fold_accents=fold or letters.fold_accents, keep=keep)


def _is_capital_i_doubtful(entries: Sequence[str]) -> bool:
    """Return True for capitals that may be Turkish, where I is ı, or Romanian, where it is i."""
    doubtful = sum("Ş" in entry and entry.isupper() for entry in entries)
    return 20 * doubtful > len(entries) and any("I" in entry for entry in entries)
