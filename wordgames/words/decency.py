"""Words that stay legal to type, but that the games never bring up themselves."""

import re
from collections.abc import Iterable
from functools import cache

from wordgames.files import DATA
from wordgames.words.usage import Source, is_english
from wordgames.words.wordlist import WordList

ENDINGS = ("es", "ed", "ing", "ings", "er", "ers", "y", "ies", "ier", "iest", "ish")


def decent(words: Iterable[str], source: Source | None = None) -> list[str]:
    """The words less the offensive ones, if `source`, the game or list they are from, is English.

    A `WordList` is its own source, and stays a `WordList`; so are a game's targets and guesses
    their own. Other words with no source are taken to be English.
    """
    if source is None and hasattr(words, "letters"):
        source = words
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
