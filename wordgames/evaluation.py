"""Measuring a strategy on every target."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import product
from typing import TYPE_CHECKING

from wordgames.errors import TooLargeError, WordGamesError
from wordgames.game import Game, as_position, distinct
from wordgames.position import Position, Weights
from wordgames.strategies import DIRECT, Strategy, find_strategy
from wordgames.tree import Tree
from wordgames.walk import grow

if TYPE_CHECKING:
    import pandas as pd

MOST_TARGETS = 2_000_000


def build_tree(
    game: Game | Position,
    strategy: str | Strategy,
    opener: str | Sequence[str] | None = None,
    *,
    targets: Iterable[str] | None = None,
    weights: Weights | None = None,
    progress: bool = True,
) -> Tree:
    """Play a strategy against every target, and record its moves as a tree.

    Parameters
    ----------
    game : Game or Position
        Where to start.
    strategy : str or callable
        A function from a `Position` to the next guess, or one of these names. For any game:

        - "entropy": the guess whose reply gives the most information;
        - "minimax": the guess that leaves the fewest candidates at worst;
        - "expected_size": the guess that leaves the fewest candidates on average;
        - "likeliest": the guess that is likeliest to hit;
        - "rollout": the best of eight greedy guesses, each played out to the end;
        - "random": what a random candidate needs.

        For hangman only:

        - "v3": the letters in order of frequency;
        - "v4": the commonest letter, then the rarest, and so on;
        - "alphabetical" and "reverse": a to z, and z to a;
        - "proximity": the letter that is likeliest beside the letters already shown.
    opener : str or list of str, optional
        A first guess, or several to play in turn whatever the replies.
    targets : iterable of str, optional
        The words to play against: a sample, or words that the game does not list. By default, all
        the candidates.
    weights : dict of str to float, optional
        How likely each target is. The strategy sees them, and a total counts them.
    progress : bool, default True
        Show a progress bar if the work is long.

    Returns
    -------
    Tree
        It has the `total`, and each target's `attempts` and `misses`.

    Examples
    --------
    >>> import wordgames as wg
    >>> wg.build_tree(wg.Wordle(["cat", "cot", "dog"]), "entropy", opener="dog")
    Tree(Wordle, opens 'dog', 3 targets, total 5)
    """
    from wordgames._util.progress import progress_bar

    start = as_position(game).weighted(weights)
    strategy = find_strategy(strategy)
    game = start.game
    words = None
    if targets is not None:
        words = sorted(set(map(game.read_target, distinct(targets, game.letters))))
        if not words:
            raise WordGamesError("`targets` is empty: give at least one, or leave it out for all.")
        for word, (guess, reply) in product(words, start.clues):
            if game.rule(guess, word) != reply:
                raise WordGamesError(f"The target {word!r} does not fit the clue {guess}={reply}.")
    if words is None and start.size > MOST_TARGETS:
        raise TooLargeError(
            f"{game.name} has {start.size:,} targets, and the limit is {MOST_TARGETS:,}. "
            "Pass a sample as `targets`."
        )
    if weights is not None:
        weights = start.read_weights(weights, words or start.candidates)
    with progress_bar(len(words) if words else start.size, "target", progress) as bar:
        root = grow(start, strategy, opener, words, bar.update, direct=strategy in DIRECT)
    return Tree(game, root, clues=start.clues, weights=weights)


def evaluate(
    game: Game | Position,
    strategy: str | Strategy,
    opener: str | Sequence[str] | None = None,
    *,
    targets: Iterable[str] | None = None,
    weights: Weights | None = None,
    progress: bool = True,
) -> pd.DataFrame:
    """Play a strategy against every target, and count its guesses.

    Play goes on past the game's cap on guesses, so a lost game shows as `attempts` above the cap.

    Parameters
    ----------
    game : Game or Position
        Where to start.
    strategy : str or callable
        A function from a `Position` to the next guess, or one of these names. For any game:

        - "entropy": the guess whose reply gives the most information;
        - "minimax": the guess that leaves the fewest candidates at worst;
        - "expected_size": the guess that leaves the fewest candidates on average;
        - "likeliest": the guess that is likeliest to hit;
        - "rollout": the best of eight greedy guesses, each played out to the end;
        - "random": what a random candidate needs.

        For hangman only:

        - "v3": the letters in order of frequency;
        - "v4": the commonest letter, then the rarest, and so on;
        - "alphabetical" and "reverse": a to z, and z to a;
        - "proximity": the letter that is likeliest beside the letters already shown.
    opener : str or list of str, optional
        A first guess, or several to play in turn whatever the replies.
    targets : iterable of str, optional
        The words to play against: a sample, or words that the game does not list. By default, all
        the candidates.
    weights : dict of str to float, optional
        How likely each target is. The strategy sees them, and a total counts them.
    progress : bool, default True
        Show a progress bar if the work is long.

    Returns
    -------
    pandas.DataFrame
        A row for each target, with the columns `target` and `attempts`. Hangman adds `misses`, and
        `weights` adds `weight`.

    Examples
    --------
    >>> import wordgames as wg
    >>> wg.evaluate(wg.Hangman(["cat", "cot", "dog"]), "likeliest")
      target  attempts  misses
    0    cat         3       0
    1    cot         4       1
    2    dog         4       1
    >>> def first_that_fits(position):
    ...     return position.candidates[0]
    >>> wg.evaluate(wg.Wordle(["cat", "cot", "dog"]), first_that_fits).attempts.tolist()
    [1, 2, 2]
    """
    return build_tree(
        game, strategy, opener, targets=targets, weights=weights, progress=progress
    ).scores()
