"""Making sure that a stored result serves only the rules that it was made for.

A built-in game is known by its name. Any other game may have any name, so its files have the field
`rules`. That is a checksum of every reply, or null in a tree that claims nothing beyond its moves.
"""

import hashlib
from collections.abc import Iterable
from typing import Any

import numpy as np

from wordgames.game import Game
from wordgames.position import Clue, Position
from wordgames.scoring import codes_in_blocks
from wordgames.tree import Tree
from wordgames.walk import Node

BUILT_IN = ("Absurdle", "Dordle", "Hangman", "Permutle", "Primel", "Wordle", "Worldle", "Yinique")


def has_own_rules(game: Game) -> bool:
    """Return True unless this is one of the built-in games, with nothing replaced."""
    return (
        not type(game).__module__.startswith("wordgames.games.")
        or game.overrides("rule", "codes", "needs", "features", "objection")
        or any(map(callable, vars(game).values()))
        or game.hits_are_free != type(game).hits_are_free
    )


def rules_checksum(start: Position) -> str:
    """Sum up all that a search from here can learn of the rules.

    That is how each guess divides the candidates, what each candidate needs, what a total counts,
    and hard mode's features. It takes as long as the search took to build its table of replies.
    """
    from wordgames.search import flattened

    game = start.game
    digest = hashlib.sha256(f"hits are free: {bool(game.hits_are_free)}".encode())
    for target in start.candidates:
        digest.update(repr(sorted(map(str, game.needs(target)))).encode())
    for block in codes_in_blocks(game, game.guesses, flattened(start).fits):
        for codes in block:
            # A game may number its replies in any way, so each class is named by its first member.
            _, firsts, classes = np.unique(codes, return_index=True, return_inverse=True)
            digest.update(firsts[classes].astype("<u4").tobytes())
    # The features may come in any order, so each is named by the guesses that have it.
    holders = np.unpackbits(game.feature_bits.view(np.uint8), axis=1).T
    for feature in sorted(row.tobytes() for row in holders):
        digest.update(feature)
    return digest.hexdigest()[:16]


def rules_field(start: Position, searched: bool = True) -> dict[str, str | None]:
    """Return the field to store with a result. A built-in game needs none."""
    if not has_own_rules(start.game):
        return {}
    return {"rules": rules_checksum(start) if searched else None}


def same_rules(document: dict[str, Any], game: Game) -> bool:
    """Return True if a file that names this game and its lists was also made for its rules."""
    if "rules" not in document:
        # Releases up to 0.3 wrote no such field for any game, so only the name is there to go by.
        return not (has_own_rules(game) and game.name in BUILT_IN)
    if not has_own_rules(game):
        return False
    if document["rules"] is None:
        return True
    start = position_after(game, document.get("clues", ()))
    return start is not None and document["rules"] == rules_checksum(start)


def position_after(game: Game, clues: Iterable[Clue]) -> Position | None:
    """Follow clues whose replies are written as text. Return None if no target gives them."""
    position = game.start()
    for guess, text in clues:
        by_text = {str(reply): after for reply, after in position.branches(guess).items()}
        if text not in by_text:
            return None
        position = by_text[text]
    return position


def follows_the_rules(tree: Tree) -> bool:
    """Check that every move is legal, and that each target gives the replies that lead to it.

    Unlike `replay`, this accepts a tree that plays only a sample of the targets.
    """
    game = tree.game
    stack: list[tuple[Node | str, list[Clue]]] = [(tree.root, list(tree.clues))]
    while stack:
        node, clues = stack.pop()
        if isinstance(node, Node):
            if game.objection(node.guess, clues):
                return False
            for reply, child in node.branches.items():
                stack.append((child, [*clues, (node.guess, reply)]))
            continue
        if any(game.rule(guess, node) != reply for guess, reply in clues):
            return False
        for guess in game.remaining(node, clues):
            if game.objection(guess, clues):
                return False
            clues.append((guess, game.rule(guess, node)))
    return True
