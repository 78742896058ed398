"""A strategy written out as a tree, and what it costs."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from wordgames._util.files import PathLike
from wordgames.errors import WordGamesError
from wordgames.game import Game
from wordgames.position import Clue, Position, Weights
from wordgames.strategies.splitting import likeliest
from wordgames.walk import Node, paths

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure


@dataclass
class Tree:
    """Hold a whole strategy: what to play after every sequence of replies.

    `build_tree`, `solve` and `load_tree` make trees. A tree is itself a strategy, so it can be
    called with a position.

    Parameters
    ----------
    game : Game
        The game that it plays.
    root : Node
        The first `guess`, and its `branches`: a dict from each reply to the next node, or to a
        target.
    notes : dict, optional
        Anything else, which is saved with the tree.
    clues : tuple of (guess, reply), optional
        The moves that were made before the tree starts.
    weights : dict of str to float, optional
        The weight of each target in `total`.
    lives : int, optional
        The number of misses that loses. The tree may then leave out games that are already lost.

    Examples
    --------
    >>> import wordgames as wg
    >>> tree = wg.build_tree(wg.Hangman(["cat", "cot", "dog"]), "likeliest")
    >>> tree.root.guess, tree.misses, tree.total
    ('c', {'cat': 0, 'cot': 1, 'dog': 1}, 2)
    """

    game: Game = field(compare=False)
    root: Node
    notes: dict[str, Any] = field(default_factory=dict, compare=False)  # saved with the tree
    _: KW_ONLY
    clues: tuple[Clue, ...] = ()
    weights: Weights | None = None  # one for each target of the tree
    lives: int | None = None

    @cached_property
    def start(self) -> Position:
        """The position in which the tree starts."""
        position = self.game.start()
        for guess, reply in self.clues:
            position = position.after(guess, reply)
        return position

    @cached_property
    def attempts(self) -> dict[str, int]:
        """The number of guesses that the tree makes for each target."""
        needs = partial(self.game.remaining, clues=self.clues) if self.clues else self.game.needs
        return {target: count + len(needs(target)) for target, count in self.misses.items()}

    @cached_property
    def misses(self) -> dict[str, int]:
        """The number of those guesses that are misses, for each target."""
        counts = {
            target: len(set(played).difference(self.game.needs(target)))
            for target, played in paths(self.root)
        }
        return {target: counts[target] for target in sorted(counts)}

    @cached_property
    def costs(self) -> dict[str, int]:
        """Each target's guesses; in hangman, its misses; with `lives`, 1 for a loss or else 0."""
        if self.lives is None:
            return self.misses if self.game.hits_are_free else self.attempts
        left = self.lives - self.start.misses
        misses = self.misses
        return {t: int(misses.get(t, left) >= left) for t in self.start.candidates}

    @cached_property
    def total(self) -> Any:
        """The sum of the costs, each times its weight. Whole weights give a whole number."""
        if self.weights is None:
            return sum(self.costs.values())
        return sum(cost * self.weights[target] for target, cost in self.costs.items())

    def scores(self) -> pd.DataFrame:
        """Tabulate how each target is played.

        Returns
        -------
        pandas.DataFrame
            The columns `target` and `attempts`, with `misses` in hangman and `weight` if there are
            weights.
        """
        import pandas as pd

        table = pd.DataFrame({"target": list(self.attempts), "attempts": self.attempts.values()})
        if self.game.hits_are_free:
            table["misses"] = list(self.misses.values())
        if self.weights is not None:
            table["weight"] = [self.weights[target] for target in self.attempts]
        return table

    def __call__(self, position: Position) -> str:
        """Return the tree's guess in a position."""
        if set(position.clues[: len(self.clues)]) != set(self.clues):
            raise WordGamesError(f"The tree starts after the clues {self.clues}.")
        node: Node | str = self.root
        for guess, reply in position.clues[len(self.clues) :]:
            if isinstance(node, str):
                break
            if self.lives and guess == node.guess and reply not in node.branches:
                return likeliest(position)
            if guess != node.guess or reply not in node.branches:
                raise WordGamesError(f"The tree has no branch for {guess} with the reply {reply}.")
            node = node.branches[reply]
        if isinstance(node, Node):
            return node.guess
        left = self.game.remaining(node, position.clues)
        if not left:
            raise WordGamesError(f"The tree ends here, at {node}.")
        return left[0]

    def draw(self, depth: int = 2, branches: int = 5, title: str | None = None) -> Figure:
        """Draw the top of the tree.

        Parameters
        ----------
        depth : int, default 2
            How many replies deep to go.
        branches : int, default 5
            How many replies to show for each guess. Those with the most candidates are shown.
        title : str, optional
            The title of the picture.

        Returns
        -------
        matplotlib.figure.Figure
            The picture.
        """
        from wordgames.charts.trees import draw_tree

        return draw_tree(self, depth, branches, title)

    def save(self, path: PathLike, *, text: bool = False) -> None:
        """Write the tree to a file, which `load_tree` reads.

        An existing file is replaced only if it is a tree of the same game, rules and lists.

        Parameters
        ----------
        path : str or Path
            The file. It is JSON, which is gzipped if the name ends in .gz.
        text : bool, default False
            Write a line of guesses for each target instead.
        """
        from wordgames.results import save_tree

        save_tree(self, path, text=text)

    def __repr__(self) -> str:
        return (
            f"Tree({self.game.name}, opens {self.root.guess!r}, "
            f"{len(self.attempts):,} targets, total {self.total:,})"
        )
