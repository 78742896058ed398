"""The word list under study."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import matplotlib as mpl
import pandas as pd

from wordgames._util.files import PathLike
from wordgames._util.phrases import plural
from wordgames.charts import STYLE
from wordgames.errors import WordGamesError
from wordgames.study._released import LIST, ReleasedMethods
from wordgames.study.prose import say, span, without_markup
from wordgames.study.setting_checks import check_settings, several
from wordgames.study.skipping import start_skipping
from wordgames.words import NAMES, USUAL_LENGTHS, WordList, load_words

SHIPPED_LIST = "scowl"


class Study(ReleasedMethods):
    """Load the word list that a notebook studies.

    Making a study also gives charts the house style, and lets Run All go on past a `require`
    that fails. If the list is a file of yours, a sentence says how it was read.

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
    The list under study is `common`: 2,357 words of 3 and 4 letters.
    """

    def __init__(
        self,
        words: PathLike | Mapping[str, Any] | None = None,
        lengths: Iterable[int] | int = USUAL_LENGTHS,
    ) -> None:
        lengths = list(lengths) if isinstance(lengths, Iterator) else lengths
        check_settings(LENGTHS=lengths)
        self.words = _reported(_load(words))
        self.letters = self.words.letters
        self.default = self.words.source == SHIPPED_LIST and not self.words.left_out
        self.own_words = None if self.default else self.words  # for `wg.play`, which has defaults
        # The name goes into Markdown, so it keeps no character that could be markup.
        self.name = re.sub(r"[^\w. -]", "", Path(self.words.source).stem)
        self._wanted = sorted(set(map(int, several(lengths))))
        self._present = Counter(map(len, self.words))
        found = [length for length in self._wanted if length in self._present]
        self.lengths = found or [_nearest(self._present, self._wanted[0])]
        mpl.rcParams.update(STYLE)
        pd.set_option("display.max_columns", 40, "display.width", 200, "display.max_colwidth", 90)
        start_skipping()

    def check(self, **settings: Any) -> None:
        """Stop the run, and name the setting, if one holds the wrong kind of value.

        Parameters
        ----------
        **settings
            Settings of the shipped notebooks, such as ``SEED=SEED``.
        """
        check_settings(**settings)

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
            language = None if self.words.source in NAMES else self.letters.language or None
            return _reported(
                load_words(
                    words,
                    language=language,
                    fold_accents=self.letters.fold_accents,
                    keep_letters=self.letters.keep,
                )
            )
        typed = sorted(set(map(self.letters.read, words)))
        if wrong := [word for word in typed if not word.isalpha()]:
            raise WordGamesError(f"{wrong[0]!r} is not a word: it must be letters alone.")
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
        if long := [length for length, words in lists.items() if len(words) > most]:
            say(
                f"*To keep the run short, this uses {most:,} evenly spaced words "
                f"of {span(long)} letters.*"
            )
        for length in long:
            words = lists[length]
            lists[length] = words.only(words[i * len(words) // most] for i in range(most))
        return lists

    def wordle_lists(self) -> tuple[WordList, WordList]:
        """Return the lists for Wordle.

        Returns
        -------
        answers, guesses : WordList
            Words of five letters. With `scowl`, the answers are those of `common`, as in the
            playable game. Any other list serves as both.
        """
        words = self.near(5, most=4000)
        return load_words("common", 5) if self.default else words, words

    def __repr__(self) -> str:
        count = plural(sum(self._present[length] for length in self.lengths), "word")
        text = f"The list under study is `{self.name}`: {count} of {span(self.lengths)} letters."
        if absent := set(self._wanted) - set(self.lengths):
            text += f" It has none of {span(absent)}."
        return text

    _repr_markdown_ = __repr__


def _reported(words: WordList) -> WordList:
    """Say how a user's file was read, which catches what no rule can."""
    if words.how_read:
        say(f"*{without_markup(words.how_read)}*")
    return words


def _load(words: PathLike | Mapping[str, Any] | None) -> WordList:
    if isinstance(words, Mapping):
        return load_words(**words)
    if isinstance(words, str | os.PathLike):
        return load_words(words)
    if words is not None:
        raise WordGamesError(f'WORDS is a list\'s name or path, such as "common"; not {words!r}.')
    if path := os.environ.get(LIST):
        return WordList(Path(path).read_text("utf-8").split(), path)
    return load_words(SHIPPED_LIST)


def _nearest(lengths: Iterable[int], wanted: int) -> int:
    """Return the nearest length. Of two, take the longer, which makes the better game."""
    return min(lengths, key=lambda length: (abs(length - wanted), -length))
