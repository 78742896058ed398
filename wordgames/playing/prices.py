"""What a move costs with best play after it: from a short search, or from a stored tree."""

import gzip
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import NamedTuple
from weakref import WeakKeyDictionary

from wordgames.errors import StoredFileError
from wordgames.files import DATA
from wordgames.game import Game
from wordgames.position import Position
from wordgames.tree import Tree, load_tree
from wordgames.walk import Node, leaves

PROVEN, STORED, GREEDY = "proven", "stored", "greedy"
GUESSES, MISSES, LOSSES = "guesses", "misses", "losses"
RESULTS = DATA / "results"
_TREES: WeakKeyDictionary[Game, tuple[Node, bool] | None] = WeakKeyDictionary()
_searching = ContextVar("searching", default=True)


class Prices(NamedTuple):
    basis: str
    why: str  # the basis, as a sentence
    aim: str = GUESSES  # what a cost counts: further guesses or misses, or the chance of losing
    costs: dict[str, float] = {}  # noqa: RUF012  # never changed; the best guess comes first


@contextmanager
def without_search() -> Iterator[None]:
    """Advice that is the same on every run: how far a search gets depends on the clock."""
    token = _searching.set(False)
    try:
        yield
    finally:
        _searching.reset(token)


def price(position: Position, guesses: Sequence[str], lives: int | None = None) -> Prices:
    """The cost of the best guess, and of as many of `guesses` as there is time for."""
    if lives is None and (stored := _stored(position)):
        return stored
    return Prices(GREEDY, "Greedy: it looks one move ahead.")


def _stored(position: Position) -> Prices | None:
    """The stored tree's next move, if play has followed it and all targets are equally likely."""
    game = position.game
    if len(position.boards) > 1 or position.weights is not None:
        return None
    if game not in _TREES:
        _TREES[game] = _stored_tree(game)
    if not (found := _TREES[game]):
        return None
    node, proven = found
    for guess, reply in position.clues:
        child = node.branches.get(reply) if guess == node.guess else None
        if not isinstance(child, Node):
            return None
        node = child
    total = 0
    for target, attempts in leaves(game, node, position.clues):
        total += attempts - len(position.clues)
        if game.hits_are_free:
            total -= len(game.remaining(target, position.clues))
    why = "proven best for this list" if proven else "the best found, not proven"
    aim = MISSES if game.hits_are_free else GUESSES
    return Prices(STORED, f"From a stored tree: {why}.", aim, {node.guess: total / position.size})


def _stored_tree(game: Game) -> tuple[Node, bool] | None:
    """The root of the game's own stored tree, and whether it is proven best of all openers."""
    for path in sorted(RESULTS.glob(f"{game.name.lower()}*-best.json.gz")):
        with suppress(OSError, EOFError, StoredFileError):
            with gzip.open(path) as file:
                head = file.read(1000)  # it names the lists, and the rest is slow to parse
            if game.identity["targets"].encode() in head:
                tree: Tree = load_tree(path, game)
                bound, opener = tree.notes.get("lower_bound"), tree.notes.get("opener")
                return tree.root, bound == tree.total and opener is None
    return None
