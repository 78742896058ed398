"""Files that release 0.1 saved, when ς was not σ and a Turkish capital I was read as i.

Such a file is right for the letters that it was made with, so it opens on a game that has those.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from wordgames._util.files import PathLike
from wordgames.errors import StoredFileError
from wordgames.game import Game, Words, altered
from wordgames.games.dordle import Dordle, Product
from wordgames.letters import Letters
from wordgames.storage.envelope import check_document, parse_document

OLD = Letters(finals_apart=True)


def read_or_reopen(
    path: PathLike, kind: str, newest: int, game: Game, text: str | None = None
) -> tuple[Game, dict[str, Any]]:
    """Return the game and the document. The game is the one given, or else its old form.

    `text` is the file's text, if the caller has already read it.
    """
    document = parse_document(path, text)
    try:
        return game, check_document(document, path, kind, newest, game)
    except StoredFileError:
        if document.get("format") == kind and document.get("version") in range(1, newest + 1):
            for old in _old_games(game, document):
                # In hangman any letter may be called, so the list of them decides nothing.
                ignored = {"guesses": None} if game.hits_are_free else {}
                if old.identity | ignored == document["game"] | ignored:
                    return old, check_document(document, path, kind, newest, None)
        raise


def _old_games(game: Game, document: dict[str, Any]) -> Iterator[Game]:
    board = game.start().boards[0].game
    unchanged = all(_blurred(word) == word for word in (*board.targets, *board.guesses))
    if unchanged or not isinstance(document.get("game"), dict):
        return
    spellings = _dotted_or_not(set(board.targets))
    with suppress(LookupError, TypeError, ValueError, AttributeError, RecursionError):
        spellings = [{word for leaf in _leaves(document["root"]) for word in leaf.split()}]
    for targets in spellings:
        if set(map(_blurred, targets)) == set(map(_blurred, board.targets)):
            for guesses in _dotted_or_not(set(board.guesses).difference(board.targets)):
                yield _with_lists(game, targets, guesses)


def _dotted_or_not(words: set[str]) -> list[set[str]]:
    return [words, {word.replace("ı", "i") for word in words}]


def _blurred(word: str) -> str:
    return Letters().plain(word).replace("ı", "i")


def _leaves(node: Any) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    else:
        for branch in node[1].values():
            yield from _leaves(branch)


def _with_lists(game: Game, targets: set[str], guesses: set[str]) -> Game:
    if isinstance(game, Dordle):
        board = _with_lists(game.board, targets, guesses)
        product = Product([board.targets] * game.boards)
        return altered(game, board=board, letters=OLD, targets=product, guesses=board.guesses)
    old = altered(game)
    Game.__init__(old, Words.of(targets, OLD), guesses)
    return old
