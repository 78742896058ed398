"""What each side does when the hider may choose."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil, floor
from statistics import fmean
from typing import Any

import numpy as np

from wordgames._util.files import PathLike
from wordgames.tree import Tree
from wordgames.verify import replay


@dataclass(frozen=True, repr=False)
class Equilibrium:
    """Hold what the hider and the guesser each do, as `equilibrium` finds it.

    The value of the game is between `low` and `high`. It is the mean cost of a game or, with lives,
    the share of games lost.

    Parameters
    ----------
    low : float
        No guesser can do better than this against `hider`.
    hider : dict of str to float
        The probability of hiding each target.
    guesser : sequence of (float, Tree)
        The probability of following each tree. No target costs this mixture more than `high`.
    alike : sequence of sequence of str, optional
        Groups of targets that differ only in the names of their symbols or places. The guesser
        shuffles those names before following a tree.
    interrupted : bool, default False
        Whether Ctrl-C stopped the search.
    notes : dict, optional
        Anything else, which is saved with it.

    Examples
    --------
    >>> import wordgames as wg
    >>> found = wg.equilibrium(wg.Hangman(["bat", "cat", "hat"]), lives=1)
    >>> found.bracket(2), round(found.hider["bat"], 2)
    ('0.66 to 0.67', 0.33)
    """

    low: float
    hider: dict[str, float]
    guesser: Sequence[tuple[float, Tree]]
    alike: Sequence[Sequence[str]] = ()
    interrupted: bool = False  # by Ctrl-C
    notes: dict[str, Any] = field(default_factory=dict, compare=False)  # saved with it

    @cached_property
    def costs(self) -> dict[str, float]:
        """What each target costs the guesser's mixture, on average."""
        chances = np.array([chance for chance, _ in self.guesser])
        by_tree = np.array([[tree.costs[t] for t in self.hider] for _, tree in self.guesser])
        costs = dict(zip(self.hider, (chances @ by_tree).tolist(), strict=True))
        for group in self.alike:
            costs |= dict.fromkeys(group, fmean(costs[target] for target in group))
        return costs

    @property
    def high(self) -> float:
        """The cost of the target that is worst for the guesser's mixture."""
        return max(self.costs.values())

    def bracket(self, digits: int = 4) -> str:
        """Write `low` and `high`, rounded outwards so that they stay true.

        Parameters
        ----------
        digits : int, default 4
            The number of decimal places.

        Returns
        -------
        str
            Text such as "0.66 to 0.67".
        """
        scale = 10**digits
        low = floor(round(self.low * scale, 6))
        high = ceil(round(self.high * scale, 6))
        return f"{low / scale:.{digits}f} to {high / scale:.{digits}f}"

    def replay(self) -> float:
        """Replay each of the guesser's trees against every target.

        Returns
        -------
        float
            `high`, which the replay has confirmed.
        """
        for _, tree in self.guesser:
            replay(tree, None if tree.lives else tree.game.max_guesses)
        return self.high

    def hide(self, seed: int | None = None) -> str:
        """Draw a target from the hider's mixture.

        Parameters
        ----------
        seed : int, optional
            The same seed gives the same target.

        Returns
        -------
        str
            The target.
        """
        return random.Random(seed).choices(list(self.hider), list(self.hider.values()))[0]

    def save(self, path: PathLike) -> None:
        """Write a file that `load_equilibrium` reads.

        Parameters
        ----------
        path : str or Path
            The file. It is JSON, which is gzipped if the name ends in .gz. An existing file is
            replaced only if it is an equilibrium of the same game and lists.
        """
        from wordgames.results import save_equilibrium

        save_equilibrium(self, path)

    def __repr__(self) -> str:
        tree = self.guesser[0][1]
        measure = "share lost" if tree.lives else "mean cost"
        return f"Equilibrium({tree.game.name}, {measure} from {self.bracket()})"
