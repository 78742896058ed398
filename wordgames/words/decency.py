"""Words that stay legal to type, but that the games never bring up themselves."""

import re
from collections.abc import Iterable
from functools import cache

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
    source = words if source is None and hasattr(words, "letters") else source
    listed = list(words)
    forms, fragments, innocent = _avoided()
    kept = [w for w in listed if w in innocent or not (w in forms or fragments.search(w))]
    if len(kept) < len(listed) and source is not None and not is_english(source):
        kept = listed
    return words.only(kept) if isinstance(words, WordList) else kept


@cache
def _avoided() -> tuple[set[str], re.Pattern[str], set[str]]:
    lines = (DATA / "avoid.txt").read_text("utf-8").splitlines()
    entries = [entry for line in lines if not line.startswith("#") for entry in line.split()]
    forms = {*entries, *(f"{word}s" for word in entries)}
    for word in entries:
        stems = (word, word[:-1] if word.endswith(("e", "y")) else word + word[-1])
        forms.update(stem + ending for stem in stems for ending in ENDINGS)
    fragments = re.compile("|".join(e.strip("*") for e in entries if e.startswith("*")))
    return forms, fragments, {entry[1:] for entry in entries if entry.startswith("+")}
