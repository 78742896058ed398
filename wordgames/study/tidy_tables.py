"""The tidy tables that several notebooks share: a row for each observation."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from wordgames._util.phrases import listing
from wordgames.errors import IllegalMoveError, TooLargeError, WordGamesError
from wordgames.evaluation import build_tree
from wordgames.games.hangman import Hangman
from wordgames.letters import Letters, code_points
from wordgames.position import NOTHING, Position
from wordgames.strategies import DIRECT, Strategy, find_strategy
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
    if isinstance(words, WordList):
        letters = words.letters
    else:
        words = several(words)
        letters = Letters.of(words)
        words = [letters.read(word) for word in words]

    by_length: dict[int, list[str]] = {}
    for word in words:
        if not word or " " in word:
            raise WordGamesError(f"{word!r} is not a word. Give a list of words; see load_words.")
        by_length.setdefault(len(word), []).append(word)

    rows = []
    for length in sorted(by_length):
        if lengths is None or length in several(lengths):
            text = "".join(by_length[length])
            for place in range(length):
                for letter, count in letters.counts([text[place::length]]).items():
                    rows.append((length, place + 1, letter, count))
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

    Raises
    ------
    WordGamesError
        If a strategy raises an error or makes an illegal call. The message gives its label, the
        word and the board.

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
    if isinstance(strategies, Mapping):
        labelled = list(strategies.items())
    else:
        labelled = [(_label(strategy), strategy) for strategy in several(strategies)]
    games = several(games)
    parts = {}
    for number, (game, targets) in enumerate(zip(games, _targets(games, words), strict=True)):
        if not targets:
            continue
        unique = [len(set(game.letters.plain(word))) for word in targets]
        part = pd.DataFrame({"word": targets, "length": game.length, "unique letters": unique})
        for label, given in labelled:
            strategy = _strategy(game, given, games)
            if strategy is None:
                continue
            if (number, label) in parts:
                raise WordGamesError(f"Two strategies are called {label!r}; label them in a dict.")
            calls = _attempts(game, label, strategy, targets)
            parts[number, label] = part.assign(
                strategy=label, attempts=calls, misses=calls - part["unique letters"]
            )
    if not parts:
        return pd.DataFrame(columns=LOG)
    return pd.concat(parts.values(), ignore_index=True)


def _label(strategy: Any) -> str:
    if isinstance(strategy, str):
        return strategy
    kind = type(getattr(strategy, "tree", strategy)).__name__.lower()
    return getattr(strategy, "__name__", kind)


def _targets(games: list[Hangman], words: Iterable[str] | None) -> list[Sequence[str]]:
    """Return the words that each game is to play."""
    if words is None:
        return [game.targets for game in games]
    words = several(words)
    strays = set(words)
    targets: list[Sequence[str]] = []
    for game in games:
        fitting = [word for word in words if len(game.letters.read(word)) == game.length]
        strays.difference_update(fitting)
        targets.append(game.letters.sort(set(map(game.read_target, fitting))))
    if strays:
        examples = listing(map(repr, sorted(strays)[:5]), "or")
        raise WordGamesError(f"No game has the length of {examples}.")
    return targets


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


def _attempts(game: Hangman, label: str, strategy: Strategy, words: Sequence[str]) -> np.ndarray:
    """Return the number of calls that the strategy takes for each word."""
    if isinstance(strategy, Tree) and not strategy.clues and strategy.attempts.keys() >= {*words}:
        return np.array([strategy.attempts[word] for word in words])
    text = game.letters.plain("".join(words))
    if strategy in FIXED_ORDERS and set(text) <= set(game.guesses):
        return _attempts_in_fixed_order(game, strategy, text)
    if strategy not in DIRECT:  # `build_tree` plays those more quickly, if it can recognise them
        strategy = _watched(label, strategy, words)
    tree = build_tree(game, strategy, targets=None if words is game.targets else words)
    return np.array([tree.attempts[word] for word in words])


def _attempts_in_fixed_order(game: Hangman, strategy: Strategy, text: str) -> np.ndarray:
    """Do as `_attempts` does for the words that are joined in `text`, from a single game."""
    position = Position(game, (), NOTHING)  # these strategies need no candidates
    turns = {}
    for turn in range(1, len(game.guesses) + 1):
        letter = strategy(position)
        turns[ord(letter)] = turn
        position = position.follow(letter, "_" * game.length)
    # Each letter becomes the turn on which it is called, and a word is whole on its last.
    called = code_points(text.translate(turns))
    return np.asarray(called.reshape(-1, game.length).max(axis=1), int)


def _watched(label: str, strategy: Strategy, words: Sequence[str]) -> Strategy:
    """Wrap a strategy, so that an error names its label, the word and the board."""

    def watched(position: Position) -> str:
        try:
            answer = strategy(position)
        except Exception as error:
            raise WordGamesError(
                f"The strategy `{label}` raised {error!r:.200} {_where(position, words)}."
            ) from error
        try:
            return _letter(position, answer)
        except IllegalMoveError as error:
            raise IllegalMoveError(
                f"The strategy `{label}` returned {answer!r:.80} {_where(position, words)}. {error}"
            ) from None

    return watched


def _letter(position: Position, answer: object) -> str:
    """Read a strategy's answer as a letter that may be called."""
    if not isinstance(answer, str):
        raise IllegalMoveError("A strategy must `return` a letter.")
    letter = position.game.as_guess(answer)
    objection = position.game.objection(letter, position.clues)
    if objection:
        raise IllegalMoveError(objection)
    return letter


def _where(position: Position, words: Sequence[str]) -> str:
    """Describe a position, and name a word whose game had reached it."""
    game = position.game
    assert isinstance(game, Hangman)
    missed = []
    for letter, reply in position.clues:
        words = [word for word in words if game.rule(letter, word) == reply]
        if letter not in reply:
            missed.append(letter)
    where = f"on the word {words[0]!r}, with the board {game.board(position.clues)}"
    if missed:
        where += f" after missing {listing(missed)}"
    return where
