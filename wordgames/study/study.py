"""The word list under study."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from numbers import Integral, Real
from pathlib import Path
from typing import Any

import matplotlib.style
import pandas as pd

from wordgames._util.files import PathLike
from wordgames._util.phrases import plural
from wordgames.charts import STYLE
from wordgames.errors import WordGamesError
from wordgames.study.prose import plain, put_markdown, say, span
from wordgames.study.settings import require, several
from wordgames.study.shelf import Shelf
from wordgames.words import NAMES, USUAL_LENGTHS, WordList, load_words

SHIPPED_LIST = "scowl"
MOST_ANSWERS = 4000  # in Wordle


class Study:
    """Load the word list that a notebook studies.

    Making a study also gives charts the house style. If the list is a file of yours, a sentence
    says how it was read.

    Parameters
    ----------
    words : str, path or dict, default "scowl"
        A list's name, a file's path, or a dict of arguments for `load_words`.
    lengths : int or list of int, default 3 to 15
        The lengths of word to study. If the list has none of them, its nearest is taken.

    Attributes
    ----------
    words : WordList
        The whole list.
    name : str
        Its name, for titles and sentences.
    description : str
        Its name and the number of words under study, in Markdown.
    lengths : list of int
        The lengths that were asked for and that the list has.
    letters : Letters
        How its words are read, sorted and shown.
    default : bool
        Whether it is the shipped list `scowl`, for which results are stored.
    own_words : WordList or None
        The list, or None if it is the default. Pass it as `words` to `wg.play`.

    Examples
    --------
    >>> from wordgames.study import Study
    >>> Study("common", lengths=[3, 4])
    The list under study is `common` (2,357 words of 3 and 4 letters).
    """

    def __init__(
        self,
        words: PathLike | Mapping[str, Any] = SHIPPED_LIST,
        lengths: Iterable[int] | int = USUAL_LENGTHS,
    ) -> None:
        wanted = several(lengths)
        require(
            wanted and all(isinstance(length, Integral) and int(length) >= 1 for length in wanted),
            f"LENGTHS is a length or several, such as 5, [3, 8] or range(3, 16); not {lengths!r}.",
        )
        self.words = _reported(_load(words))
        self.letters = self.words.letters
        self.default = self.words.source == SHIPPED_LIST and not self.words.left_out
        self.own_words = None if self.default else self.words  # for `wg.play`, which has defaults
        # The name goes into Markdown, so it keeps no character that could be markup.
        self.name = re.sub(r"[^\w. -]", "", Path(self.words.source).stem).strip("_ ")

        self._wanted = sorted(set(map(int, wanted)))
        self._present = Counter(map(len, self.words))
        self.lengths = [length for length in self._wanted if length in self._present]
        if not self.lengths:
            self.lengths = [_nearest(self._present, self._wanted[0])]
        count = plural(sum(self._present[length] for length in self.lengths), "word")
        self.description = f"`{self.name}` ({count} of {span(self.lengths)} letters)"

        matplotlib.style.use(STYLE)
        pd.set_option("display.max_columns", 40, "display.width", 200, "display.max_colwidth", 90)

    @cached_property
    def shelf(self) -> Shelf:
        """The stored results, with the usual time limit for a search that takes their place."""
        return Shelf()

    def check(self, **settings: Any) -> None:
        """Stop the notebook if a number in these settings is negative or not whole.

        Use `require` for anything else that a setting must be.

        Parameters
        ----------
        **settings
            The settings by name, such as ``SEED=SEED``.
        """
        for name, setting in settings.items():
            for value in several(setting):
                if isinstance(value, Real):
                    is_right = isinstance(value, Integral) and int(value) >= 0
                    require(is_right, f"{name} must be whole and not negative; not {setting!r}.")

    def load(self, words: PathLike | Iterable[str]) -> WordList:
        """Read a second list, and spell its words as the list under study does.

        Parameters
        ----------
        words : str, path or list of str
            A list's name, a file's path, or the words themselves.

        Returns
        -------
        WordList
            Its distinct words, in order. For a file, a sentence says how it was read.
        """
        if isinstance(words, str | os.PathLike):
            language = None
            if self.letters.language and self.words.source not in NAMES:
                language = self.letters.language
            return _reported(
                load_words(
                    words,
                    language=language,
                    fold_accents=self.letters.fold_accents,
                    keep_letters=self.letters.keep,
                )
            )
        typed = sorted(set(map(self.letters.read, words)))
        for word in typed:
            if not word.isalpha():
                raise WordGamesError(f"{word!r} is not a word: it must be letters alone.")
        return WordList(typed, letters=self.letters)

    @cached_property
    def alphabet(self) -> str:
        """The letters of the whole list, in order."""
        return "".join(self.letters.counts(self.words))

    def by_length(self, most: int | None = None) -> dict[int, WordList]:
        """Group the words by the lengths under study.

        Parameters
        ----------
        most : int, optional
            Keep at most this many evenly spaced words of a length, and say so. The default list
            is never cut, since its results are stored.

        Returns
        -------
        dict
            From each length to its `WordList`.
        """
        return self._thinned({n: self.words.of_length(n) for n in self.lengths}, most)

    def near(self, length: int, most: int | None = None) -> WordList:
        """Return the words of one length, or of the nearest length that the list has.

        Parameters
        ----------
        length : int
            The length that is wanted. A sentence says if another is used.
        most : int, optional
            As in `by_length`.

        Returns
        -------
        WordList
            The words.
        """
        nearest = _nearest(self._present, length)
        if nearest != length:
            say(f"*`{self.name}` has no word of {length} letters, so this uses {nearest}.*")
        return self._thinned({nearest: self.words.of_length(nearest)}, most)[nearest]

    def _thinned(self, lists: dict[int, WordList], most: int | None) -> dict[int, WordList]:
        if self.default or most is None:
            return lists
        long = [length for length, words in lists.items() if len(words) > most]
        if long:
            say(
                f"*To keep the run short, this uses {most:,} evenly spaced words "
                f"of {span(long)} letters.*"
            )
        for length in long:
            lists[length] = _evenly_spaced(lists[length], most)
        return lists

    def wordle_lists(self) -> tuple[WordList, WordList]:
        """Return the lists for Wordle.

        Returns
        -------
        answers, guesses : WordList
            Words of five letters. With `scowl`, the answers are those of `common`, as in the
            playable game. Any other list serves as both. If it has over 4,000 such words, the
            answers are an even sample, but every word is still a guess.
        """
        guesses = self.near(5)
        if self.default:
            return load_words("common", 5), guesses
        if len(guesses) <= MOST_ANSWERS:
            return guesses, guesses
        say(f"*To keep the run short, the answers are {MOST_ANSWERS:,} evenly spaced words.*")
        return _evenly_spaced(guesses, MOST_ANSWERS), guesses

    def __repr__(self) -> str:
        text = f"The list under study is {self.description}."
        absent = set(self._wanted) - set(self.lengths)
        if absent:
            text += f" It has none of {span(absent)}."
        return text

    _repr_markdown_ = __repr__


def _evenly_spaced(words: WordList, count: int) -> WordList:
    return words.only(words[i * len(words) // count] for i in range(count))


def _reported(words: WordList) -> WordList:
    """Say how a user's file was read, which catches what no rule can."""
    if words.how_read:
        put_markdown(f"*{plain(words.how_read)}*", list=Path(words.source).name)
    return words


def _load(words: PathLike | Mapping[str, Any]) -> WordList:
    if isinstance(words, Mapping):
        return load_words(**words)
    require(
        isinstance(words, str | os.PathLike),
        f'WORDS is a list\'s name or path, such as "common"; not {words!r}.',
    )
    return load_words(words)


def _nearest(lengths: Iterable[int], wanted: int) -> int:
    """Return the nearest length. Of two, take the longer, which makes the better game."""
    return min(lengths, key=lambda length: (abs(length - wanted), -length))
