"""The check on the search. It uses the plain rules alone, and none of the search's code."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from wordgames.errors import IllegalMoveError, WordGamesError, check_counts
from wordgames.position import Clue
from wordgames.tree import Tree
from wordgames.walk import Node, collector_paused


@collector_paused()
def replay(tree: Tree, max_guesses: int | None = None) -> Any:
    """Play a tree against every target, and check each move and the total.

    Parameters
    ----------
    tree : Tree
        The tree to check.
    max_guesses : int, optional
        Also check that no game takes more guesses than this.

    Returns
    -------
    int or float
        The total cost of the games, which is the same as `tree.total`.

    Raises
    ------
    WordGamesError
        If a move is illegal, a target is not found, or the total is wrong.

    Examples
    --------
    >>> import wordgames as wg
    >>> wg.replay(wg.build_tree(wg.Wordle(["cat", "cot", "dog"]), "entropy"), max_guesses=2)
    5
    """
    check_counts(max_guesses=max_guesses)
    if not isinstance(tree, Tree):
        raise WordGamesError(f"Expected a tree, such as `solution.tree`, not {tree!r:.80}.")
    game = tree.game
    costs = {}
    for target, guesses, misses in _games(tree):
        if max_guesses is not None and guesses > max_guesses:
            raise WordGamesError(f"{target} takes {guesses} guesses, over {max_guesses}.")
        if tree.lives is not None:
            costs[target] = int(misses >= tree.lives)
        elif game.hits_are_free:
            costs[target] = misses - sum(g not in game.needs(target) for g, _ in tree.clues)
        else:
            costs[target] = guesses - len(tree.clues)
    total = sum(costs[t] * (tree.weights[t] if tree.weights else 1) for t in sorted(costs))
    if total != tree.total:
        raise WordGamesError(f"The tree claims a total of {tree.total} but plays {total}.")
    return total


def _games(tree: Tree) -> Iterator[tuple[str, int, int]]:
    """Yield each target with the number of guesses, and of misses, in its whole game.

    Targets move down the tree together for as long as their replies agree.
    """
    game = tree.game
    rule = game.rule
    several_boards = len(game.start().boards) > 1  # too many targets to filter one by one
    targets = tree.start.candidates if several_boards else game.targets
    for guess, reply in tree.clues:
        targets = [target for target in targets if rule(guess, target) == reply]

    # Once the target is known, only hard mode or a game's own objection can refuse what it needs.
    strict = game.hard or game.objects_freely

    def move(guess: str, clues: list[Clue], targets: list[str]) -> dict[str, list[str]]:
        if objection := game.objection(guess, clues):
            raise IllegalMoveError(f"Illegal move against {targets[0]}: {objection}")
        classes = defaultdict(list)
        for target in targets:
            classes[rule(guess, target)].append(target)
        return classes

    stack: list[tuple[Any, list[Clue], list[str]]] = [(tree.root, [*tree.clues], [*targets])]
    while stack:
        node, clues, targets = stack.pop()
        if isinstance(node, Node):
            for reply, members in move(node.guess, clues, targets).items():
                stack.append((node.branches.get(reply), [*clues, (node.guess, reply)], members))
            continue
        played = set(dict(clues))
        for target in targets:
            needs = game.needs(target)
            misses = len(clues) - len(played.intersection(needs))
            if node != target and (not tree.lives or misses < tree.lives):
                raise WordGamesError(f"The tree does not find {target}: {clues} gives {node}.")
            if node != target:  # the game is lost, so the tree may stop here
                yield target, len(clues), misses
                continue
            if strict:
                so_far = list(clues)
                for guess in game.remaining(target, clues):
                    (reply,) = move(guess, so_far, [target])
                    so_far.append((guess, reply))
            yield target, misses + len(needs), misses
