"""Trees that version 0.1 saved, when ς was not σ and a Turkish capital I was read as i.

Such a tree is right for the letters that it was made with, so it opens on a game that has those.
"""

import copy
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from wordgames.files import PathLike
from wordgames.game import Game, Words
from wordgames.games.dordle import Dordle, Product
from wordgames.letters import Letters
from wordgames.storage.documents import parse_document

OLD = Letters(finals_apart=True)


def reopen(
    path: PathLike, kind: str, newest: int, game: Game
) -> tuple[Game, dict[str, Any]] | None:
    """The game as it was, and the document, if the file is an old tree of this game and list."""
    document, board = parse_document(path), game.start().boards[0].game
    if document.get("format") != kind or document.get("version") not in range(1, newest + 1):
        return None
    if all(_blurred(word) == word for word in (*board.targets, *board.guesses)):
        return None
    try:
        stored = dict(document["game"])
        targets = {word for leaf in _leaves(document["root"]) for word in leaf.split()}
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError):
        return None
    if set(map(_blurred, targets)) != set(map(_blurred, board.targets)):
        return None
    others = set(board.guesses).difference(board.targets)
    for guesses in (others, {guess.replace("ı", "i") for guess in others}):
        old = _with_lists(game, targets, guesses)
        if game.hits_are_free:  # any letter may be called, so the list of them decides nothing
            stored["guesses"] = old.identity["guesses"]
        if old.identity == stored:
            return old, document
    return None


def _blurred(word: str) -> str:
    return Letters().plain(word).replace("ı", "i")


def _leaves(node: Any) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    else:
        for branch in node[1].values():
            yield from _leaves(branch)


def _with_lists(game: Game, targets: set[str], guesses: set[str]) -> Game:
    old = copy.copy(game)
    for name in vars(game):
        if isinstance(getattr(type(game), name, None), cached_property):
            delattr(old, name)
    if isinstance(old, Dordle):
        old.board = _with_lists(old.board, targets, guesses)  # type: ignore[assignment]
        old.letters, old.guesses = OLD, old.board.guesses
        old.targets = Product([old.board.targets] * old.boards)
    else:
        Game.__init__(old, Words.of(targets, OLD), guesses)
    return old
