"""The check on the search. It uses the plain rules alone: no table, bound or memo."""

from collections.abc import Iterator
from typing import Any

from wordgames.errors import IllegalMoveError, WordGamesError
from wordgames.position import Clue
from wordgames.tree import Tree
from wordgames.walk import Node


def replay(tree: Tree, max_guesses: int | None = None) -> Any:
    """Play every target by the tree, check each move and the claimed total, and return it."""
    game, costs = tree.game, {}
    for target, clues in _games(tree):
        if max_guesses is not None and len(clues) > max_guesses:
            raise WordGamesError(f"{target} takes {len(clues)} guesses, over {max_guesses}.")
        needs = game.needs(target)
        missed = [guess not in needs for guess, _ in clues]
        further = missed[len(tree.clues) :]
        if tree.lives is not None:
            costs[target] = int(sum(missed) >= tree.lives)
        else:
            costs[target] = sum(further) if game.hits_are_free else len(further)
    total = sum(costs[t] * (tree.weights[t] if tree.weights else 1) for t in sorted(costs))
    if total != tree.total:
        raise WordGamesError(f"The tree claims a total of {tree.total} but plays {total}.")
    return total


def _games(tree: Tree) -> Iterator[tuple[str, list[Clue]]]:
    """Each target with its whole game. Targets move together for as long as their replies agree."""
    game = tree.game
    several_boards = len(game.start().boards) > 1  # too many targets to filter one by one
    targets = tree.start.candidates if several_boards else game.targets
    for guess, reply in tree.clues:
        targets = [target for target in targets if game.rule(guess, target) == reply]

    # Once the target is known, only hard mode or a game's own objection can refuse what it needs.
    strict = game.hard or game.objects_freely

    def move(guess: str, clues: list[Clue], targets: list[str]) -> dict[str, list[str]]:
        if objection := game.objection(guess, clues):
            raise IllegalMoveError(f"Illegal move against {targets[0]}: {objection}")
        classes: dict[str, list[str]] = {}
        for target in targets:
            classes.setdefault(game.rule(guess, target), []).append(target)
        return classes

    stack: list[tuple[Node | str | None, list[Clue], list[str]]]
    stack = [(tree.root, list(tree.clues), list(targets))]
    while stack:
        node, clues, targets = stack.pop()
        if isinstance(node, Node):
            for reply, members in move(node.guess, clues, targets).items():
                stack.append((node.branches.get(reply), [*clues, (node.guess, reply)], members))
            continue
        for target in targets:
            played = list(clues)
            if node == target and not strict:
                played += [(guess, "") for guess in game.remaining(target, clues)]
            elif node == target:
                for guess in game.remaining(target, clues):
                    (reply,) = move(guess, played, [target])
                    played.append((guess, reply))
            elif not tree.lives or sum(g not in game.needs(target) for g, _ in clues) < tree.lives:
                raise WordGamesError(f"The tree does not find {target}: {clues} gives {node}.")
            yield target, played
