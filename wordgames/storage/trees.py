"""A tree as a versioned JSON file."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from wordgames._util.files import PathLike
from wordgames.errors import StoredFileError
from wordgames.game import Game
from wordgames.storage import text_trees
from wordgames.storage.envelope import read_text, write_document
from wordgames.storage.old_letters import read_or_reopen
from wordgames.walk import Node

if TYPE_CHECKING:
    from wordgames.tree import Tree

FORMAT = "wordgames-tree"
VERSION = 2
DAMAGE = (KeyError, TypeError, ValueError, AttributeError, IndexError, RecursionError)


def write(tree: Tree, path: PathLike) -> None:
    fields = {"total": tree.total, "notes": tree.notes, "root": written(tree.root)}
    question = {
        "clues": [(guess, str(reply)) for guess, reply in tree.clues],
        "weights": tree.weights and dict(tree.weights),
        "lives": tree.lives,
    }
    if any(question.values()):
        write_document(path, FORMAT, VERSION, tree.game, **fields, **question)
    else:  # version 1 says it all, and earlier releases can read that
        write_document(path, FORMAT, 1, tree.game, **fields)


def read(path: PathLike, game: Game, make: type[Tree]) -> Tree:
    text = read_text(path)
    if not text.lstrip().startswith(("{", "[")):
        return text_trees.read(path, text, game, make)
    game, document = read_or_reopen(path, FORMAT, VERSION, game, text)
    with suppress(*DAMAGE):
        root, target = as_node(document["root"], game)
        clues = [(guess, _reply(game, guess, r, target)) for guess, r in document.get("clues", ())]
        question = {name: document.get(name) for name in ("weights", "lives")}
        tree = make(game, root, dict(document["notes"]), clues=tuple(clues), **question)
        if tree.total == document["total"]:
            return tree
    raise StoredFileError(f"{path} is damaged: its tree does not give its total. Remake it.")


def written(node: Node) -> list[Any]:
    """Turn a node into JSON's lists. A reply that is a number or a tuple becomes text."""
    branches = {str(r): c if isinstance(c, str) else written(c) for r, c in node.branches.items()}
    if len(branches) < len(node.branches):
        raise StoredFileError(f"Two replies to {node.guess} print alike, so cannot be saved.")
    return [node.guess, branches]


def as_node(pair: Any, game: Game) -> tuple[Node, str | None]:
    """Turn JSON's lists into a node. Return it, and one of the targets below it."""
    plain = not game.overrides("rule")

    def convert(pair: Any) -> tuple[Node, str | None]:
        guess, written_branches = pair
        if not isinstance(guess, str):
            raise TypeError(pair)
        branches = {}
        found = None
        for reply, child in written_branches.items():
            child, target = (child, child) if isinstance(child, str) else convert(child)
            branches[reply if plain else _reply(game, guess, reply, target)] = child
            found = found or target
        return Node(guess, branches), found

    return convert(pair)


def _reply(game: Game, guess: str, text: str, target: str | None) -> str:
    """Return the reply that was written as `text`, which may be a number or a tuple."""
    reply = game.read_reply(guess, text) if target is None else game.rule(guess, target)
    return reply if text in (str(reply), json.dumps(reply, default=str)) else text
