"""A strategy written out as a tree, and its stored form."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from wordgames.errors import StoredFileError, WordGamesError
from wordgames.files import PathLike
from wordgames.game import Game
from wordgames.position import Position
from wordgames.stored import read_document, write_document
from wordgames.walk import Node, leaves

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

FORMAT, VERSION = "wordgames-tree", 1


@dataclass
class Tree:
    """What to play after every sequence of replies. A tree is itself a strategy."""

    game: Game = field(compare=False)
    root: Node
    notes: dict[str, Any] = field(default_factory=dict, compare=False)  # saved with the tree

    @cached_property
    def attempts(self) -> dict[str, int]:
        """The number of guesses for each target."""
        return dict(sorted(leaves(self.game, self.root)))

    @cached_property
    def total(self) -> int:
        """Guesses summed over all targets; in hangman, misses."""
        free = sum(map(len, map(self.game.needs, self.attempts))) * self.game.hits_are_free
        return sum(self.attempts.values()) - free

    def scores(self) -> pd.DataFrame:
        import pandas as pd

        table = pd.DataFrame({"target": list(self.attempts), "attempts": self.attempts.values()})
        if self.game.hits_are_free:
            table["misses"] = table.attempts - [len(self.game.needs(t)) for t in self.attempts]
        return table

    def __call__(self, position: Position) -> str:
        node: Node | str = self.root
        for guess, reply in position.clues:
            if isinstance(node, str):
                break
            if guess != node.guess or reply not in node.branches:
                raise WordGamesError(f"The tree has no branch for {guess} with the reply {reply}.")
            node = node.branches[reply]
        if isinstance(node, Node):
            return node.guess
        for guess in self.game.remaining(node, position.clues):
            return guess
        raise WordGamesError(f"The tree ends here, at {node}.")

    def draw(self, depth: int = 2, branches: int = 5, title: str | None = None) -> Figure:
        """A picture of the first `depth` replies, with the largest `branches` of each guess."""
        from wordgames.charts.trees import draw_tree

        return draw_tree(self, depth, branches, title)

    def save(self, path: PathLike) -> None:
        """Write versioned JSON, gzipped if the name ends in .gz."""
        write_document(
            path, FORMAT, VERSION, self.game, total=self.total, notes=self.notes, root=self.root
        )

    def __repr__(self) -> str:
        return (
            f"Tree({self.game.name}, opens {self.root.guess!r}, "
            f"{len(self.attempts):,} targets, total {self.total:,})"
        )


def load_tree(path: PathLike, game: Game) -> Tree:
    """A saved tree, refused unless it was made for this game on these lists."""
    document = read_document(path, FORMAT, VERSION, game)
    try:
        root = _as_node(document["root"])
        tree = Tree(game, root, dict(document["notes"]))
        whole = tree.total == document["total"]
    except (KeyError, TypeError, ValueError, AttributeError, RecursionError):
        whole = False
    if not whole:
        raise StoredFileError(f"{path} is damaged: its tree does not give its total. Remake it.")
    return tree


def _as_node(pair: Any) -> Node:
    guess, branches = pair
    if not isinstance(guess, str) or not branches:
        raise TypeError(pair)
    return Node(guess, {r: c if isinstance(c, str) else _as_node(c) for r, c in branches.items()})
