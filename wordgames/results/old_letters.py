"""Files that release 0.1 saved, when ς was not σ and a Turkish capital I was read as i.

Such a file is right for the letters that it was made with, so it opens on a game that has those.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from wordgames._util.files import PathLike
from wordgames.game import Game, Words, altered
from wordgames.games.dordle import Dordle, Product
from wordgames.letters import Letters
from wordgames.results.envelope import DAMAGE, Document, check_format, check_lists, differences

OLD = Letters(finals_apart=True)


def game_of(document: Document, path: PathLike, kind: str, game: Game) -> Game:
    """Return the game that a file was made for: the one given, or else its form in release 0.1.

    A file of another kind, or for another game or list, is refused.
    """
    check_format(document, path, kind)
    if differences(document["game"], game):
        # In hangman any letter may be called, so the list of them decides nothing.
        ignored = {"guesses": None} if game.hits_are_free else {}
        for old in _old_games(game, document):
            if old.identity | ignored == document["game"] | ignored:
                return old
    check_lists(document, path, game)
    return game


def _old_games(game: Game, document: Document) -> Iterator[Game]:
    board = game.start().boards[0].game
    if all(_blurred(word) == word for word in (*board.targets, *board.guesses)):
        return
    spellings = _dotted_or_not(set(board.targets))
    with suppress(*DAMAGE):  # a tree spells out its targets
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
