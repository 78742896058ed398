"""How common words are, and whether a list is English."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from wordgames.errors import WordListError
from wordgames.game import Game
from wordgames.letters import Letters
from wordgames.words.named import read_named, scowl_levels

# Use falls about a thousandfold from SCOWL's first level to level 80: 1000 ** ((80 - level) / 70).
LEVEL_WEIGHTS = {10: 1000, 20: 373, 35: 85, 40: 52, 50: 19, 55: 12, 60: 7, 70: 3, 80: 1}
HEAVIEST = 1_000_000
# In langcodes' measure, hr is 9 from wordfreq's sh, while Welsh is 24 from English.
FARTHEST_LANGUAGE = 10
Source = Game | Iterable[str]


def commonness(
    words: Source, language: str | None = None, *, strict: bool = True
) -> dict[str, float]:
    """Give each word of a list, or each target of a game, a weight for how common it is.

    The weights are the counts in the list's file if it had any, SCOWL's levels for English, and
    wordfreq's frequencies for another language. If the language is not known, they are all 1.

    Parameters
    ----------
    words : iterable of str, or Game
        The words to weigh.
    language : str, optional
        A code such as "de". By default it is the list's own language.
    strict : bool, default True
        If false, a language that has no frequencies gives weights of 1, and no error.

    Returns
    -------
    dict
        A whole number from 1 up for each word, to pass as `weights`.

    Raises
    ------
    WordListError
        If wordfreq lacks the language, or if you give `language` and wordfreq is not installed.

    Examples
    --------
    >>> import wordgames as wg
    >>> wg.commonness(["about", "abbey"])
    {'about': 1000, 'abbey': 85}
    """
    listed = _listed(words)
    letters = Letters.of(listed)
    if counts := getattr(listed, "counts", None):
        return _whole({word: counts.get(word, 0) for word in listed})
    if language == "en" or (language is None and is_english(listed)):
        levels = scowl_levels()
        return {word: LEVEL_WEIGHTS[levels.get(word.lower(), 80)] for word in listed}
    code = language or letters.language
    if code:
        try:
            return _whole(_frequencies(listed, code, letters))
        except LookupError as error:
            if strict:
                raise WordListError(str(error)) from None
        except ModuleNotFoundError as error:
            advice = f"Commonness in {code!r} needs another package: pip install wordfreq"
            advice += "." if error.name == "wordfreq" else "[cjk]."
            if strict and language:
                raise WordListError(advice) from None
            if strict:  # the language may have been named only for its letters
                logging.getLogger(__name__).warning("%s Until then every word weighs 1.", advice)
    return dict.fromkeys(listed, 1)


def is_english(words: Source) -> bool:
    """Tell whether a list or a game is in English.

    Parameters
    ----------
    words : iterable of str, or Game
        The words, or a game whose targets they are.

    Returns
    -------
    bool
        True if its language is named as English, or else if over three quarters are in SCOWL.

    Examples
    --------
    >>> from wordgames.words import is_english
    >>> is_english(["table", "green"]), is_english(["tisch", "grün"])
    (True, False)
    """
    listed = _listed(words)
    if language := Letters.of(listed).language:
        return language == "en"
    sample = listed[:: len(listed) // 1000 + 1]
    return 4 * sum(word.lower() in _english() for word in sample) > 3 * len(sample)


def _listed(words: Source) -> Sequence[str]:
    if isinstance(words, str):
        raise WordListError(f"Expected a list of words, not the text {words!r}; see load_words.")
    if isinstance(words, Game):
        return words.start().boards[0].game.targets  # Dordle's weights are for single words
    return words if isinstance(words, Sequence) else list(words)


@cache
def _english() -> frozenset[str]:
    return frozenset(read_named("wide"))


def _frequencies(words: Sequence[str], language: str, letters: Letters) -> dict[str, float]:
    """Ask wordfreq, which knows the other codes for a language, and its rules of spelling."""
    import wordfreq
    from langcodes import closest_supported_match, tag_is_valid

    # By itself, wordfreq would give English frequencies to a Welsh list.
    supported = sorted(wordfreq.available_languages())
    if not (
        tag_is_valid(language) and closest_supported_match(language, supported, FARTHEST_LANGUAGE)
    ):
        raise LookupError(
            f"wordfreq has no language {language!r}. Give the list a column of counts, or choose "
            f"one of: {', '.join(supported)}."
        )
    if not letters.fold_accents:
        return {word: wordfreq.word_frequency(word, language) for word in words}
    folded = _folded_frequencies(language, letters)
    tokens = {word: "".join(wordfreq.lossy_tokenize(word, language)) for word in words}
    return {word: folded.get(letters.read(token), 0) for word, token in tokens.items()}


@cache  # it takes a second, and every hint asks for it
def _folded_frequencies(language: str, letters: Letters) -> Mapping[str, float]:
    """Add up the frequencies of the words that are the same without their accents."""
    import wordfreq

    folded: dict[str, float] = defaultdict(float)
    for word, frequency in wordfreq.get_frequency_dict(language).items():
        folded[letters.read(word)] += frequency
    return folded


def _whole(amounts: dict[str, float]) -> dict[str, float]:
    """Keep small whole counts as they are, and scale any others so that the largest is HEAVIEST."""
    largest = max(amounts.values(), default=0)
    scale = 1.0
    if largest > HEAVIEST or any(amount % 1 for amount in amounts.values()):
        scale = HEAVIEST / largest
    return {word: max(1, round(amount * scale)) for word, amount in amounts.items()}
