"""Entries turned into words, with an account of what was left out."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordgames.errors import WordListError

MOST_WORDS = 5_000_000
LONGEST_ENTRY = 100


class Skipped(NamedTuple):
    entry: str
    reason: str


class WordList(list[str]):
    """A list of words that remembers its `source`, how it was read and what was `skipped`."""

    def __init__(
        self,
        words: Iterable[str] = (),
        source: str = "",
        notes: Sequence[str] = (),
        skipped: Sequence[Skipped] = (),
    ) -> None:
        super().__init__(words)
        self.source, self.notes, self.skipped = source, notes, skipped

    @classmethod
    def from_entries(
        cls,
        source: str,
        entries: Sequence[str],
        notes: Sequence[str],
        skipped: Sequence[Skipped],
        drop_capitalised: bool,
        fold_accents: bool = False,
    ) -> WordList:
        words: dict[str, None] = {}  # a dict keeps the file's order, which makes sorting quick
        skipped = list(skipped)
        for entry in entries:
            word = entry.lower() if entry.isascii() else _normalise(entry, fold_accents)
            if not word.isalpha():
                skipped.append(Skipped(entry, "not only letters"))
            elif len(word) > LONGEST_ENTRY:
                skipped.append(Skipped(entry, f"over {LONGEST_ENTRY} letters"))
            elif drop_capitalised and entry[0].isupper():
                skipped.append(Skipped(entry, "capitalised"))
            elif word in words:
                skipped.append(Skipped(entry, "repeated"))
            else:
                words[word] = None
        if not words:
            cure = "Save it with one word on each line."
            if any(reason == "capitalised" for _, reason in skipped):
                cure = "Keep the capitalised entries."
            raise WordListError(f"{source} holds no words{_tally(skipped)}. {cure}")
        return cls(sorted(words), source, notes, skipped)

    def of_length(self, length: int) -> WordList:
        words = [word for word in self if len(word) == length]
        if not words:
            lengths = ", ".join(map(str, sorted(set(map(len, self)))))
            raise WordListError(
                f"{self.source} has no word of length {length!r}. Choose one of: {lengths}."
            )
        notes = [*self.notes, f"length {length} of {len(self):,} words"]
        return WordList(words, self.source, notes, self.skipped)

    @property
    def report(self) -> str:
        """One line: what was read and how, and what was skipped and why."""
        count = f"{len(self):,} word{'s' * (len(self) != 1)}"
        return f"Read {count} from {self.source} ({', '.join(self.notes)}){_tally(self.skipped)}."


def _normalise(entry: str, fold_accents: bool) -> str:
    word = entry.replace("İ", "i").lower()  # plain lower() gives the Turkish İ a second dot
    if fold_accents:
        parts = unicodedata.normalize("NFD", word)
        word = "".join(part for part in parts if not unicodedata.combining(part))
    return unicodedata.normalize("NFC", word)


def _tally(skipped: Sequence[Skipped]) -> str:
    examples = {reason: entry for entry, reason in reversed(skipped)}
    parts = [
        f"{count:,} {reason} ({examples[reason][:30]!r}{', ...' * (count > 1)})"
        for reason, count in Counter(reason for _, reason in skipped).items()
    ]
    return f"; skipped {', '.join(parts)}" if parts else ""
