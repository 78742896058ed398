"""Measuring a strategy on every target."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from wordgames.errors import TooLargeError, WordGamesError
from wordgames.game import Game, distinct
from wordgames.strategies import Strategy, find_strategy
from wordgames.tree import Tree
from wordgames.walk import grow

if TYPE_CHECKING:
    import pandas as pd

MOST_TARGETS = 2_000_000


def build_tree(
    game: Game,
    strategy: str | Strategy,
    opener: str | None = None,
    *,
    targets: Iterable[str] | None = None,
    progress: bool = True,
) -> Tree:
    """The tree of a strategy. `targets` plays a sample, or words that the game does not list."""
    start = game.start()
    words = None if targets is None else sorted(set(map(game.read_target, distinct(targets))))
    if words == []:
        raise WordGamesError("`targets` is empty: give at least one, or leave it out for all.")
    if words is None and start.size > MOST_TARGETS:
        raise TooLargeError(
            f"{game.name} has {start.size:,} targets, and the limit is {MOST_TARGETS:,}. "
            "Pass a sample as `targets`."
        )
    with progress_bar(len(words) if words else start.size, "target", progress) as bar:
        return Tree(game, grow(start, find_strategy(strategy), opener, words, bar.update))


def evaluate(
    game: Game,
    strategy: str | Strategy,
    opener: str | None = None,
    *,
    targets: Iterable[str] | None = None,
    progress: bool = True,
) -> pd.DataFrame:
    """A row for each target: `target`, `attempts` and, in hangman, `misses`.

    Play goes on past the game's cap on guesses, so a lost game shows as attempts above it.
    """
    return build_tree(game, strategy, opener, targets=targets, progress=progress).scores()


def progress_bar(total: int, unit: str, shown: bool = True) -> Any:
    """A bar that appears only on long work, and only where someone is watching."""
    from tqdm.auto import tqdm

    watched = sys.stderr.isatty() or "ipykernel" in sys.modules
    hidden = not (shown and watched) or "WORDGAMES_NO_PROGRESS" in os.environ
    return tqdm(total=total, unit=unit, delay=2, leave=False, disable=hidden)
