"""The tidy tables that several notebooks share: a row for each observation."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from wordgames._util.phrases import listing
from wordgames.errors import TooLargeError, WordGamesError
from wordgames.evaluation import build_tree
from wordgames.games.hangman import Hangman
from wordgames.letters import Letters, code_points
from wordgames.position import NOTHING, Position
from wordgames.strategies import Strategy, find_strategy
from wordgames.study.settings import several
from wordgames.tree import Tree
from wordgames.words import WordList

# These ignore the replies, so one game shows how they play every word.
FIXED_ORDERS = [find_strategy(name) for name in ("alphabetical", "reverse", "v3", "v4")]
LOG = ["word", "length", "unique letters", "strategy", "attempts", "misses"]


def letter_counts(words: Iterable[str], lengths: Collection[int] | None = None) -> pd.DataFrame:
    """Count how many words of each length have each letter in each position.

    Parameters
    ----------
    words : list of str, or str
        The words, or one word. Capitals are read as small letters.
    lengths : list of int, optional
        Count only the words of these lengths.

    Returns
    -------
    pandas.DataFrame
        The columns `length`, `position` (from 1), `letter` and `count`. Letters are in
        alphabetical order, and no count is zero.

    Examples
    --------
    >>> from wordgames.study import letter_counts
    >>> letter_counts(["see", "SEA", "tea"]).tail(2)
       length  position letter  count
    3       3         3      a      2
    4       3         3      e      1
    """
    words = words if isinstance(words, list) else several(words)
    letters, by_length = Letters.of(words), dict[int, list[str]]()
    for word in words if isinstance(words, WordList) else map(letters.read, words):
        if not word or " " in word:
            raise WordGamesError(f"{word!r} is not a word. Give a list of words; see load_words.")
        by_length.setdefault(len(word), []).append(word)
    texts = {
        n: "".join(by_length[n]) for n in by_length if lengths is None or n in several(lengths)
    }
    rows = [
        (length, place + 1, letter, count)
        for length, text in sorted(texts.items())
        for place in range(length)
        for letter, count in letters.counts([text[place::length]]).items()
    ]
    return pd.DataFrame(rows, columns=["length", "position", "letter", "count"])


def attempts_log(
    games: Iterable[Hangman] | Hangman,
    strategies: Iterable[Any] | Mapping[str, Any] | Strategy,
    words: Iterable[str] | None = None,
) -> pd.DataFrame:
    """Play hangman with several strategies, and give a row for each word and strategy.

    Parameters
    ----------
    games : list of Hangman, or Hangman
        The games, usually one for each length of word.
    strategies : list or dict
        Each is a strategy's name, a function, a `Tree` or a `Solution`. A function is labelled by
        its name, and a tree as "tree"; a dict gives labels of your own. A tree plays only the
        words of its own length. The name "best" is the tree that `Shelf().best(game)` gives, and
        "optimal" is the same but is refused unless it is proven.
    words : list of str, or str, optional
        Play only these words, which need not be in the games' lists. There must be a game of
        each one's length.

    Returns
    -------
    pandas.DataFrame
        The columns `word`, `length`, `unique letters`, `strategy`, `attempts` and `misses`.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.study import attempts_log
    >>> def backwards(position):
    ...     return max(set(position.game.guesses) - position.played)
    >>> game = wg.Hangman(["cat", "cot", "dog"])
    >>> attempts_log([game], ["V3", backwards], words=["DOG"])
      word  length  unique letters   strategy  attempts  misses
    0  dog       3               3         V3         6       3
    1  dog       3               3  backwards         4       1
    """
    games, words = several(games), None if words is None else several(words)
    labelled = (
        strategies.items()
        if isinstance(strategies, Mapping)
        else [(_label(strategy), strategy) for strategy in several(strategies)]
    )
    parts = {}
    for number, (game, targets) in enumerate(zip(games, _targets(games, words), strict=True)):
        unique = [len(set(game.letters.plain(word))) for word in targets]
        part = pd.DataFrame({"word": targets, "length": game.length, "unique letters": unique})
        for label, given in labelled if targets else []:
            if (strategy := _strategy(game, given, games)) is None:
                continue
            if (number, label) in parts:
                raise WordGamesError(f"Two strategies are called {label!r}; label them in a dict.")
            calls = _attempts(game, strategy, targets)
            parts[number, label] = part.assign(
                strategy=label, attempts=calls, misses=calls - part["unique letters"]
            )
    return pd.concat(parts.values(), ignore_index=True) if parts else pd.DataFrame(columns=LOG)


def _label(strategy: Any) -> str:
    kind = type(getattr(strategy, "tree", strategy)).__name__.lower()
    return strategy if isinstance(strategy, str) else getattr(strategy, "__name__", kind)


def _targets(games: list[Hangman], words: list[str] | None) -> list[Sequence[str]]:
    """Return the words that each game is to play."""
    if words is None:
        return [game.targets for game in games]
    fits = [[w for w in words if len(game.letters.read(w)) == game.length] for game in games]
    if strays := sorted(set(words).difference(*fits)):
        raise WordGamesError(f"No game has the length of {listing(map(repr, strays[:5]), 'or')}.")
    return [
        game.letters.sort(set(map(game.read_target, fit)))
        for game, fit in zip(games, fits, strict=True)
    ]


def _strategy(game: Hangman, given: Any, games: list[Hangman]) -> Strategy | None:
    """Return the function that plays this game, or None for the tree of another of the games."""
    if given in ("best", "optimal"):
        from wordgames.study.shelf import Shelf  # here, since it imports numba

        best = Shelf().best(game)
        if given == "optimal" and not best.proven:
            raise TooLargeError(f'no tree is proven optimal at {game.length} letters. Use "best".')
        return best.tree
    strategy = find_strategy(getattr(given, "tree", given))
    if isinstance(strategy, Tree):
        length = len(strategy.game.targets[0])
        if all(other.length != length for other in games):
            raise WordGamesError(f"The tree is for words of {length} letters, and no game is.")
        return strategy if length == game.length else None
    return strategy


def _attempts(game: Hangman, strategy: Strategy, words: Sequence[str]) -> np.ndarray:
    if isinstance(strategy, Tree) and not strategy.clues and strategy.attempts.keys() >= {*words}:
        return np.array([strategy.attempts[word] for word in words])
    text = game.letters.plain("".join(words))
    if strategy not in FIXED_ORDERS or not set(text) <= set(game.guesses):
        played = build_tree(game, strategy, targets=None if words is game.targets else words)
        return np.array([played.attempts[word] for word in words])
    position, turns = Position(game, (), NOTHING), {}  # these strategies need no candidates
    for turn in range(1, len(game.guesses) + 1):
        letter = strategy(position)
        turns[ord(letter)] = turn
        position = position.follow(letter, "_" * game.length)
    # Each letter becomes the turn on which it is called, and a word is whole on its last.
    called = code_points(text.translate(turns))
    return np.asarray(called.reshape(len(words), game.length).max(axis=1), int)
