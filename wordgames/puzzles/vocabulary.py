"""The words that a teacher could hand out."""

from collections.abc import Iterable
from functools import cache

from wordgames._util.files import DATA
from wordgames.errors import WordListError
from wordgames.words import WordList, decent

ENDINGS = ("s", "es", "d", "ed", "ing", "er", "ers", "y")
SHORTEST_DERIVED = 5  # shorter forms are listed one by one: BRA is out, but BRAY is not


def classroom(words: Iterable[str]) -> list[str]:
    """Leave out the words about sex, drink, drugs or violence, and the insults.

    It knows only English. Unlike `decent` it filters every list, since a short one may not show
    its language.

    Parameters
    ----------
    words : iterable of str
        The words to filter.

    Returns
    -------
    list of str
        The others, in the same order. A `WordList` stays a `WordList`.

    Examples
    --------
    >>> from wordgames.puzzles import classroom
    >>> classroom(["cat", "gin", "gun", "six"])
    ['cat', 'six']
    """
    if isinstance(words, str):
        raise WordListError(f"Expected a list of words, not the text {words!r}; see load_words.")
    kept = [word for word in decent(list(words)) if word.lower() not in _unfit()]
    return words.only(kept) if isinstance(words, WordList) else kept


@cache
def _unfit() -> set[str]:
    lines = (DATA / "classroom.txt").read_text("utf-8").splitlines()
    words = {word for line in lines if not line.startswith("#") for word in line.split()}
    stems = {stem for word in words for stem in (word, word.removesuffix("e"), word + word[-1])}
    derived = {
        stem + end for stem in stems for end in ENDINGS if len(stem + end) >= SHORTEST_DERIVED
    }
    return words | derived | {f"{word}s" for word in words}
