"""What each side does when the hider may choose, and how that is stored."""

from __future__ import annotations

import random
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil, floor
from statistics import fmean
from typing import Any, ClassVar

import numpy as np

from wordgames._util.files import PathLike
from wordgames.errors import StoredFileError
from wordgames.game import Game, check_game
from wordgames.storage.envelope import read_document, write_document
from wordgames.storage.trees import DAMAGE, as_node, written
from wordgames.tree import Tree
from wordgames.verify import replay
from wordgames.walk import collector_paused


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

    FORMAT: ClassVar = "wordgames-equilibrium"
    VERSION: ClassVar = 2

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
        first = self.guesser[0][1]
        write_document(
            path, self.FORMAT, self.VERSION, first.game,
            low=self.low, high=self.high, lives=first.lives, notes=self.notes,
            hider=self.hider, alike=self.alike,
            guesser=[(chance, written(tree.root)) for chance, tree in self.guesser],
        )  # fmt: skip

    def __repr__(self) -> str:
        tree = self.guesser[0][1]
        measure = "share lost" if tree.lives else "mean cost"
        return f"Equilibrium({tree.game.name}, {measure} from {self.bracket()})"


@collector_paused()
def load_equilibrium(path: PathLike, game: Game) -> Equilibrium:
    """Read a saved equilibrium.

    `high` is worked out again from its trees. `low` is read from the file.

    Parameters
    ----------
    path : str or Path
        The file.
    game : Game
        The game that it was made for. A file for any other game or word list is refused.

    Returns
    -------
    Equilibrium
        What was saved.

    Examples
    --------
    >>> import tempfile
    >>> import wordgames as wg
    >>> game = wg.Hangman(["bat", "cat", "hat"])
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     wg.equilibrium(game, lives=1).save(f"{folder}/hider.json")
    ...     wg.load_equilibrium(f"{folder}/hider.json", game).bracket(2)
    '0.66 to 0.67'
    """
    check_game(game)
    document = read_document(path, Equilibrium.FORMAT, Equilibrium.VERSION, game)
    with suppress(*DAMAGE):
        guesser = [
            (float(chance), Tree(game, as_node(root, game)[0], lives=document["lives"]))
            for chance, root in document["guesser"]
        ]
        found = Equilibrium(
            float(document["low"]),
            dict(document["hider"]),
            guesser,
            document["alike"],
            notes=dict(document["notes"]),
        )
        sums_agree = np.allclose([found.high, sum(p for p, _ in guesser)], [document["high"], 1])
        ends_in_order = found.low <= found.high + 1e-6
        if sums_agree and ends_in_order and list(found.hider) == list(game.targets):
            return found
    raise StoredFileError(f"{path} is damaged: its trees do not give its bracket. Remake it.")
