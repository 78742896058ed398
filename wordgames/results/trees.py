"""A tree as a file, and the results that are stored as a tree with notes."""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordgames._util.files import PathLike
from wordgames.errors import StoredFileError
from wordgames.game import Game, check_game
from wordgames.results import text_trees
from wordgames.results.envelope import (
    DAMAGE,
    Document,
    check_replaceable,
    check_rules,
    check_whole,
    other_rules,
    parse_document,
    read_text,
    write_document,
)
from wordgames.results.old_letters import game_of
from wordgames.results.rules import follows_the_rules, has_own_rules, rules_field, same_rules
from wordgames.tree import Tree
from wordgames.verify import replay
from wordgames.walk import Node, collector_paused

if TYPE_CHECKING:
    from wordgames.search import Limit, Solution

BOUNDS = ("lower_bound", "fewest_lives")  # the notes that playing the tree cannot confirm


def save_tree(tree: Tree, path: PathLike, *, text: bool = False) -> None:
    """Write a file that `load_tree` reads. `Tree.save` calls this.

    Parameters
    ----------
    tree : Tree
        The tree.
    path : str or Path
        The file. It is JSON, which is gzipped if the name ends in .gz.
    text : bool, default False
        Write a line of guesses for each target instead.

    Examples
    --------
    >>> import tempfile
    >>> import wordgames as wg
    >>> from wordgames.results import save_tree
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     save_tree(wg.build_tree(wg.Wordle(["bat", "cat"]), "entropy"), f"{folder}/tree.json")
    """
    if text:
        text_trees.write(tree, path)
        return
    check_replaceable(path, "tree", tree.game)
    fields = {"total": tree.total, "notes": tree.notes, "root": to_json(tree.root)}
    version = 1  # the lowest that can say it all, so that earlier releases can read the file
    if tree.clues or tree.weights or tree.lives:
        version = 2
        fields["clues"] = [(guess, str(reply)) for guess, reply in tree.clues]
        fields["weights"] = None if tree.weights is None else dict(tree.weights)
        fields["lives"] = tree.lives
    if has_own_rules(tree.game):
        version = 3
        fields |= rules_field(tree.start, searched=any(name in tree.notes for name in BOUNDS))
    write_document(path, "tree", tree.game, fields, version)


@collector_paused()
def load_tree(path: PathLike, game: Game) -> Tree:
    """Read a saved tree. Use `replay` to check its every move.

    Parameters
    ----------
    path : str or Path
        A file that `Tree.save` wrote, or a tree in Alex Selby's layout.
    game : Game
        The game that it was made for.

    Returns
    -------
    Tree
        The tree.

    Raises
    ------
    StoredFileError
        If the file is damaged, or was made for another game, rule or word list.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.results import FOLDER
    >>> wg.load_tree(FOLDER / "permutle-best.json.gz", wg.Permutle()).total
    19670
    """
    check_game(game)
    text = read_text(path)
    if not text.lstrip().startswith(("{", "[")):
        return text_trees.read(path, text, game)
    document = parse_document(path, text)
    game = game_of(document, path, "tree", game)
    check_whole(document, path, "tree")
    if "rules" in document:
        check_rules(document, path, game)
    tree = _from_document(document, game)
    if tree is not None and has_own_rules(game) and not follows_the_rules(tree):
        raise other_rules(path, game)
    if tree is None or tree.total != document.get("total"):
        raise StoredFileError(f"{path} is damaged: its tree does not give its total. Remake it.")
    if "rules" not in document and not same_rules(document, game):
        # The tree plays this game rightly, but its bound may be that of the built-in game.
        tree.notes = {name: note for name, note in tree.notes.items() if name not in BOUNDS}
    return tree


def _from_document(document: Document, game: Game) -> Tree | None:
    """Build the tree. Return None if a field is damaged."""
    with suppress(*DAMAGE):
        root, target = from_json(document["root"], game)
        written = document.get("clues", ())
        tree = Tree(
            game,
            root,
            dict(document["notes"]),
            clues=tuple((guess, _reply(game, guess, text, target)) for guess, text in written),
            weights=document.get("weights"),
            lives=document.get("lives"),
        )
        if isinstance(tree.total, int | float):  # working it out reads every field
            return tree
    return None


@collector_paused()
def load_solution(path: Path, game: Game) -> Solution:
    """Read a tree that `solve` found, and replay it against every target.

    The replay confirms the total. It cannot confirm the lower bound, which is read from the file.

    Parameters
    ----------
    path : str or Path
        The file.
    game : Game
        The game that it was made for. A file for any other game or word list is refused.

    Returns
    -------
    Solution
        The tree and its lower bound.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.results import find, load_solution
    >>> game = wg.Hangman(wg.load_words("scowl", 3))
    >>> best = load_solution(find(game, "best"), game)
    >>> best.total, best.proven
    (8891, True)
    """
    from wordgames.search import Solution

    tree = load_tree(path, game)
    lower = tree.notes.get("lower_bound")
    if lower is None:
        raise StoredFileError(f"{path} holds no lower bound for this game. Use `load_tree`.")
    if not isinstance(lower, int | float) or lower > replay(tree, tree.notes.get("max_guesses")):
        raise StoredFileError(f"{path} is damaged: its lower bound is above its total.")
    return Solution(tree, lower)


def load_fewest_lives(path: Path, game: Game) -> Limit:
    """Read a stored result of `fewest_lives`. Its tree is not replayed.

    Parameters
    ----------
    path : str or Path
        The file.
    game : Game
        The game that it was made for. A file for any other game or word list is refused.

    Returns
    -------
    Limit
        The bounds on the number of lives, and a tree that wins with the upper one.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.results import find, load_fewest_lives
    >>> game = wg.Hangman(wg.load_words("scowl", 3))
    >>> load_fewest_lives(find(game, "fewest-lives"), game).high
    18
    """
    from wordgames.search import Limit

    tree = load_tree(path, game)
    match tree.notes.get("fewest_lives"):
        case [int(low), int(high)] if low <= high == max(tree.misses.values()) + 1:
            return Limit(low, high, tree)
    raise StoredFileError(f"{path} is damaged: its tree does not give its number of lives.")


def to_json(node: Node) -> list[Any]:
    """Turn a node into JSON's lists. A reply that is a number or a tuple becomes text."""
    branches = {}
    for reply, child in node.branches.items():
        branches[str(reply)] = child if isinstance(child, str) else to_json(child)
    if len(branches) < len(node.branches):
        raise StoredFileError(f"Two replies to {node.guess} print alike, so cannot be saved.")
    return [node.guess, branches]


def from_json(root: Any, game: Game) -> tuple[Node, str | None]:
    """Turn JSON's lists into a node. Return it, and one of the targets below it."""
    replies_are_text = not game.overrides("rule")

    def convert(pair: Any) -> tuple[Node, str | None]:
        guess, written = pair
        if not isinstance(guess, str):
            raise TypeError(pair)
        branches = {}
        example = None
        for reply, child in written.items():
            target = child
            if not isinstance(child, str):
                child, target = convert(child)
            if not replies_are_text:
                reply = _reply(game, guess, reply, target)
            branches[reply] = child
            if target is not None:
                example = target
        return Node(guess, branches), example

    return convert(root)


def _reply(game: Game, guess: str, text: str, target: str | None) -> str:
    """Return the reply that was written as `text`, which may be a number or a tuple."""
    reply = game.read_reply(guess, text) if target is None else game.rule(guess, target)
    return reply if text in (str(reply), json.dumps(reply, default=str)) else text
