"""The check on the search. It uses the plain rules alone: no table, bound or memo."""

from typing import Any

from wordgames.errors import IllegalMoveError, WordGamesError
from wordgames.tree import Tree


def replay(tree: Tree, max_guesses: int | None = None) -> Any:
    """Play every target by the tree, check each move and the claimed total, and return it."""
    game = tree.game
    total: float = 0
    several_boards = len(game.start().boards) > 1  # too many targets to filter one by one
    for target in tree.start.candidates if several_boards else game.targets:
        if any(game.rule(guess, target) != reply for guess, reply in tree.clues):
            continue
        guesses, needs = play_out(tree, target), game.needs(target)
        if max_guesses is not None and len(guesses) > max_guesses:
            raise WordGamesError(f"{target} takes {len(guesses)} guesses, over {max_guesses}.")
        if tree.lives is not None:
            cost = int(sum(guess not in needs for guess in guesses) >= tree.lives)
        else:
            further = guesses[len(tree.clues) :]
            cost = sum(not (game.hits_are_free and guess in needs) for guess in further)
        total += cost * (1 if tree.weights is None else tree.weights[target])
    if total != tree.total:
        raise WordGamesError(f"The tree claims a total of {tree.total} but plays {total}.")
    return total


def play_out(tree: Tree, target: str) -> list[str]:
    """Every guess of one game, those of the tree's clues included."""
    game, clues = tree.game, list(tree.clues)

    def move(guess: str) -> str:
        if objection := game.objection(guess, clues):
            raise IllegalMoveError(f"Illegal move against {target}: {objection}")
        clues.append((guess, game.rule(guess, target)))
        return clues[-1][1]

    end = tree.root.branches.get(move(tree.root.guess))
    while end is not None and not isinstance(end, str):
        end = end.branches.get(move(end.guess))
    if end == target:
        for guess in game.remaining(target, clues):
            move(guess)
    elif not tree.lives or sum(g not in game.needs(target) for g, _ in clues) < tree.lives:
        raise WordGamesError(f"The tree does not find {target}: after {clues} it gives {end}.")
    return [guess for guess, _ in clues]
