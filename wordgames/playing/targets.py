"""What a host hides: a fair target at random, or the day's."""

import datetime
import hashlib
import random
from collections.abc import Sequence
from functools import cache

from wordgames.game import Game
from wordgames.words import decent, load_words


def fair_targets(game: Game) -> Sequence[str]:
    """List the targets that are fair to set for a person.

    Offensive words are left out. If the game's list is a whole dictionary, so are the rare words.

    Parameters
    ----------
    game : Game
        Any game.

    Returns
    -------
    sequence of str
        Some or all of the game's targets.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.playing import fair_targets
    >>> game = wg.Yinique(wg.load_words("scowl", length=3))
    >>> "cat" in fair_targets(game), "zzz" in fair_targets(game)
    (True, False)
    """
    targets = game.targets
    common = _common_words(len(targets[0]))
    has_the_common_words = len(common.intersection(targets)) > len(common) / 3
    has_many_more = len(targets) > 1.8 * len(common)
    if has_the_common_words and has_many_more:
        targets = [word for word in targets if word in common]
    return decent(targets, game) or targets


@cache
def _common_words(length: int) -> frozenset[str]:
    return frozenset(word for word in load_words("common") if len(word) == length)


def random_target(game: Game, chance: random.Random, among: Sequence[str] = ()) -> str:
    """Draw a target at random. A seed gives the same one in every version of Python.

    Parameters
    ----------
    game : Game
        Any game.
    chance : random.Random
        The source of random numbers.
    among : sequence of str, optional
        The words to draw from. By default they are the game's `fair_targets`.

    Returns
    -------
    str
        The target. For Dordle it has a word for each board, with spaces between.

    Examples
    --------
    >>> import random
    >>> import wordgames as wg
    >>> from wordgames.playing import random_target
    >>> random_target(wg.Yinique(["day", "see", "sun"]), random.Random(1))
    'day'
    """
    boards = game.start().boards
    pool = list(among or fair_targets(boards[0].game))
    # Unlike `choice`, `random` is promised to give the same values in every Python version.
    picks = [pool.pop(int(chance.random() * len(pool))) for _ in boards[: len(pool)]]
    return " ".join(picks[number % len(picks)] for number in range(len(boards)))


def daily_target(game: Game, day: datetime.date, among: Sequence[str] = (), offset: int = 0) -> str:
    """Pick the target of a day, which is the same on every machine.

    The targets are sorted by their sha256, and the day takes number `day.toordinal()`, modulo their
    count. So none returns until all have been used.

    Parameters
    ----------
    game : Game
        Any game.
    day : datetime.date
        The day.
    among : sequence of str, optional
        The words to take turns. By default they are all the game's targets.
    offset : int, default 0
        How many places further on to look, so that two games of one day hide different words.

    Returns
    -------
    str
        The target. For Dordle it has a word for each board, with spaces between.

    Examples
    --------
    >>> import datetime
    >>> import wordgames as wg
    >>> from wordgames.playing import daily_target
    >>> daily_target(wg.Permutle(), datetime.date(2022, 2, 22))
    '26 12 47 57 35'
    """
    boards = game.start().boards
    words = among or boards[0].game.targets
    order = sorted(words, key=lambda word: hashlib.sha256(word.encode()).digest())
    first = day.toordinal() * len(boards) + offset
    return " ".join(order[(first + number) % len(order)] for number in range(len(boards)))
