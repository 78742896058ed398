"""The check on the search. It uses the plain rules alone: no table, bound or memo."""

from wordgames.errors import WordGamesError
from wordgames.tree import Tree


def replay(tree: Tree, max_guesses: int | None = None) -> int:
    """Play every target by the tree, check each move and the claimed total, and return it."""
    game, total = tree.game, 0
    for target in game.targets:
        clues = _play(tree, target)
        if max_guesses is not None and len(clues) > max_guesses:
            raise WordGamesError(f"{target} takes {len(clues)} guesses, over {max_guesses}.")
        total += len(clues) - game.hits_are_free * len(game.needs(target))
    if total != tree.total:
        raise WordGamesError(f"The tree claims a total of {tree.total} but plays {total}.")
    return total


def _play(tree: Tree, target: str) -> list[tuple[str, str]]:
    game = tree.game
    clues: list[tuple[str, str]] = []

    def move(guess: str) -> str:
        if objection := game.objection(guess, clues):
            raise WordGamesError(f"Illegal move against {target}: {objection}")
        clues.append((guess, game.rule(guess, target)))
        return clues[-1][1]

    node = tree.root.branches.get(move(tree.root.guess))
    while node is not None and not isinstance(node, str):
        node = node.branches.get(move(node.guess))
    if node != target:
        raise WordGamesError(f"The tree does not find {target}: after {clues} it gives {node}.")
    for guess in game.remaining(target, clues):
        move(guess)
    return clues
