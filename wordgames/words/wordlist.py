"""Entries turned into words, with an account of what was left out."""

from __future__ import annotations

import json
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import NamedTuple

from wordgames._util.phrases import plural
from wordgames.errors import WordListError
from wordgames.letters import Letters

FORMAT = "wordgames-list"
VERSION = 1
MOST_WORDS = 5_000_000
LONGEST_ENTRY = 100
PHRASE = "not a single word"
MARKED = "in a script with combining marks"
CURES = {
    "capitalised": "Keep the capitalised entries.",
    PHRASE: "The games take single words. Put one word on each line.",
    "not only letters": "A word is letters alone, with no digit, space or punctuation.",
    f"over {LONGEST_ENTRY} letters": "Put spaces or line breaks between the words.",
}


class MissingLengthError(WordListError):
    """A list has no word of the length that was asked for.

    Examples
    --------
    >>> from wordgames.words import MissingLengthError, WordList
    >>> try:
    ...     WordList(["fig"], "mine").of_length(4)
    ... except MissingLengthError as error:
    ...     print(error)
    mine has no word of length 4. Choose one of: 3.
    """


class Skipped(NamedTuple):
    """An entry that was not read as a word, and why."""

    entry: str
    reason: str


class WordList(list[str]):
    """Hold a list of words, and remember where they came from and how they were read.

    Parameters
    ----------
    words : iterable of str
        The words, which are taken as they are. `load_words` makes a tidy list from a file.
    source : str, optional
        The list's name or its file's name.
    notes : sequence of str, optional
        How it was read.
    skipped : sequence of (str, str), optional
        Each entry that was not read as a word, with the reason.
    letters : Letters, optional
        How the words are typed, compared and ordered. By default their spelling decides.

    Attributes
    ----------
    counts : dict
        How often each word is used, if its file said so.
    left_out : sequence of str
        The words that `without` removed, which a game keeps as legal guesses.
    how_read : str
        One line on how a user's file was read. It is empty for any other list.

    Examples
    --------
    >>> from wordgames.words import WordList
    >>> WordList(["fig", "kale", "yam"]).of_length(3).without(["yam"])
    ['fig']
    """

    def __init__(
        self,
        words: Iterable[str] = (),
        source: str = "",
        notes: Sequence[str] = (),
        skipped: Sequence[Skipped] = (),
        letters: Letters | None = None,
    ) -> None:
        super().__init__(words)
        self.source = source
        self.notes = notes
        self.skipped = skipped
        if letters is None:
            letters = Letters.of(words if isinstance(words, Sequence) else self)
        self.letters = letters
        self.counts: dict[str, float] = {}
        self.left_out: Sequence[str] = ()
        self.how_read = ""

    @classmethod
    def from_entries(
        cls,
        source: str,
        entries: Sequence[str],
        notes: Sequence[str],
        skipped: Sequence[Skipped],
        drop_capitalised: bool,
        letters: Letters | None = None,
        counts: Sequence[float] = (),
    ) -> WordList:
        """Make a sorted list of the distinct words among some entries.

        Parameters
        ----------
        source, notes, skipped, letters
            As for `WordList`.
        entries : sequence of str
            The entries, in any case. Those that are not words are added to `skipped`.
        drop_capitalised : bool
            Skip entries such as Boston.
        counts : sequence of float, optional
            A count for each entry.

        Returns
        -------
        WordList
            The words.
        """
        letters = letters or Letters.of(entries)
        words: dict[str, str] = {}  # a dict keeps the file's order, which makes sorting quick
        totals: dict[str, float] = {}
        skipped = list(skipped)
        for number, entry in enumerate(entries):
            word = entry if entry.isascii() and entry.islower() else letters.read(entry)
            if not word.isalpha() or len(word) > LONGEST_ENTRY:
                skipped.append(Skipped(entry, _why_not_a_word(word)))
            elif drop_capitalised and entry[0].isupper():
                skipped.append(Skipped(entry, "capitalised"))
            else:
                plain = letters.plain(word)
                if plain in words:
                    skipped.append(Skipped(entry, "repeated"))
                word = words.setdefault(plain, word)
                if counts:
                    totals[word] = totals.get(word, 0) + counts[number]
        _check_usable(source, len(words), skipped)
        kept = list(words.values())
        notes = [*notes, f"first {kept[0]!r}", f"last {kept[-1]!r}"]
        found = cls(sorted(kept), source, notes, skipped, letters)
        found.counts = totals
        return found

    def only(self, words: Iterable[str]) -> WordList:
        """Make a list of some of the words.

        Parameters
        ----------
        words : iterable of str
            The words to keep.

        Returns
        -------
        WordList
            Those words, with this list's letters, counts and notes.
        """
        chosen = type(self).__new__(type(self))  # copy.copy would copy every word first
        vars(chosen).update(vars(self))
        chosen.extend(words)
        return chosen

    def without(self, words: Iterable[str]) -> WordList:
        """Leave out some words, such as answers that have been used.

        Parameters
        ----------
        words : iterable of str
            The words to leave out, in any case. A bare string is one word.

        Returns
        -------
        WordList
            The other words. The rest are in its `left_out`.
        """
        typed = [words] if isinstance(words, str) else words
        unwanted = {self.letters.plain(self.letters.read(word)) for word in typed}
        rest = self.only(word for word in self if self.letters.plain(word) not in unwanted)
        if not rest:
            raise WordListError(f"Every word of {self.source} is left out. Leave out fewer.")
        rest.left_out = [*self.left_out, *(w for w in self if self.letters.plain(w) in unwanted)]
        rest.notes = [*self.notes, f"{len(self) - len(rest):,} left out"]
        return rest

    def of_length(self, length: int) -> WordList:
        """Keep the words of one length.

        Parameters
        ----------
        length : int
            The number of letters. It is an error if no word has it.

        Returns
        -------
        WordList
            Those words.
        """
        words = self.only([word for word in self if len(word) == length])
        if not words:
            lengths = ", ".join(map(str, sorted(set(map(len, self)))))
            raise MissingLengthError(
                f"{self.source} has no word of length {length!r}. Choose one of: {lengths}."
            )
        words.notes = [*self.notes, f"length {length} of {len(self):,} words"]
        words.left_out = [word for word in self.left_out if len(word) == length]
        return words

    def to_json(self) -> str:
        """Write the list in a form that `load_words` reads back exactly.

        Returns
        -------
        str
            The text of a `wordgames-list` file, with the words, counts, letters and words left out.
        """
        words = [*self, *self.left_out]
        document = {
            "format": FORMAT,
            "version": VERSION,
            "letters": asdict(self.letters),
            "words": words,
            "counts": {word: self.counts.get(word, 0) for word in words if self.counts},
            "left_out": list(self.left_out),
        }
        return json.dumps(document, ensure_ascii=False) + "\n"

    @property
    def report(self) -> str:
        """One line on what was read and how, and what was skipped and why."""
        return (
            f"Read {plural(len(self), 'word')} from {self.source} ({', '.join(self.notes)})"
            f"{_tally(self.skipped)}."
        )


def is_word(cell: str) -> bool:
    """Return True if the text is letters alone, with any marks that combine with them."""
    if cell.isalpha() or cell.isascii():
        return cell.isalpha()
    return cell[0].isalpha() and all(unicodedata.category(c)[0] in "LM" for c in cell)


def is_number(cell: str) -> bool:
    """Return True if the text has a digit, and no letter but an exponent's."""
    return any(map(str.isdigit, cell)) and not any(c.isalpha() and c not in "eE" for c in cell)


def _why_not_a_word(text: str) -> str:
    if text.isalpha():
        return f"over {LONGEST_ENTRY} letters"
    if is_word(text):
        return MARKED
    if " " in text:
        return PHRASE
    return "not only letters"


def _check_usable(source: str, kept: int, skipped: Sequence[Skipped]) -> None:
    reasons = Counter(reason for _, reason in skipped)
    if 4 * reasons[MARKED] > kept:  # the few words that happen to have no mark are not the list
        example = next(entry for entry, reason in skipped if reason == MARKED)
        raise WordListError(
            f"{source} writes words such as {example[:30]!r} with combining marks. That script is "
            "not supported: a letter must be one character. If the marks are optional, as Hebrew's "
            "and Arabic's are, drop them with --fold-accents (fold_accents=True in Python)."
        )
    if not kept:
        cure = next((CURES[why] for why in CURES if reasons[why]), "Put one word on each line.")
        raise WordListError(f"{source} holds no words{_tally(skipped)}. {cure}")


def _tally(skipped: Sequence[Skipped]) -> str:
    if not skipped:
        return ""
    examples = {reason: entry for entry, reason in reversed(skipped)}
    parts = []
    for reason, count in Counter(reason for _, reason in skipped).items():
        more = ", ..." if count > 1 else ""
        parts.append(f"{count:,} {reason} ({examples[reason][:30]!r}{more})")
    return f"; skipped {', '.join(parts)}"
