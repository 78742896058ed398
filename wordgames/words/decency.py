"""Words that stay legal to type, but that the games never bring up themselves."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from wordgames._util.files import DATA
from wordgames.words.usage import Source, is_english
from wordgames.words.wordlist import WordList

ENDINGS = ("es", "ed", "ing", "ings", "er", "ers", "y", "ies", "ier", "iest", "ish")


def decent(words: Iterable[str], source: Source | None = None) -> list[str]:
    """Leave out the offensive words, if the words are English.

    Parameters
    ----------
    words : iterable of str
        The words to filter.
    source : iterable of str, or Game, optional
        The list or game that they come from, which shows their language. A `WordList` and a
        game's targets are their own source. Other words are taken to be English.

    Returns
    -------
    list of str
        The rest, in the same order. A `WordList` stays a `WordList`.

    Examples
    --------
    >>> from wordgames.words import decent
    >>> decent(["class", "damned"])
    ['class']
    """
    if source is None and hasattr(words, "letters"):
        source = words
    listed = list(words)
    avoided = _avoided()
    kept = [word for word in listed if not avoided.has(word)]
    if len(kept) < len(listed) and source is not None and not is_english(source):
        kept = listed
    return words.only(kept) if isinstance(words, WordList) else kept


class Avoided(NamedTuple):
    """The words of avoid.txt."""

    forms: set[str]  # each word, with and without its endings
    fragments: re.Pattern[str]  # which make any word offensive
    innocent: set[str]

    def has(self, word: str) -> bool:
        """Tell whether a word is to be avoided."""
        if word in self.innocent:
            return False
        return word in self.forms or bool(self.fragments.search(word))


@cache
def _avoided() -> Avoided:
    lines = (DATA / "avoid.txt").read_text("utf-8").splitlines()
    entries = [entry for line in lines if not line.startswith("#") for entry in line.split()]
    forms = set()
    for word in entries:
        changed_stem = word[:-1] if word.endswith(("e", "y")) else word + word[-1]
        forms.update([word, f"{word}s"])
        forms.update(stem + ending for stem in (word, changed_stem) for ending in ENDINGS)
    fragments = [entry.strip("*") for entry in entries if entry.startswith("*")]
    innocent = {entry[1:] for entry in entries if entry.startswith("+")}
    return Avoided(forms, re.compile("|".join(fragments)), innocent)
