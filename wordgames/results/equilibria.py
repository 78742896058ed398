"""What the hider and the guesser each do, as a file."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

import numpy as np

from wordgames._util.files import PathLike
from wordgames.errors import StoredFileError
from wordgames.game import Game, check_game
from wordgames.results.envelope import (
    DAMAGE,
    Document,
    check_replaceable,
    other_rules,
    read_document,
    write_document,
)
from wordgames.results.rules import follows_the_rules, has_own_rules, rules_field
from wordgames.results.trees import from_json, to_json
from wordgames.tree import Tree
from wordgames.walk import collector_paused

if TYPE_CHECKING:
    from wordgames.search import Equilibrium


def save_equilibrium(found: Equilibrium, path: PathLike) -> None:
    """Write a file that `load_equilibrium` reads. `Equilibrium.save` calls this.

    Parameters
    ----------
    found : Equilibrium
        What `equilibrium` returned.
    path : str or Path
        The file. It is JSON, which is gzipped if the name ends in .gz.

    Examples
    --------
    >>> import tempfile
    >>> import wordgames as wg
    >>> from wordgames.results import save_equilibrium
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     save_equilibrium(wg.equilibrium(wg.Hangman(["bat", "cat"])), f"{folder}/hider.json")
    """
    _, first = found.guesser[0]
    game = first.game
    check_replaceable(path, "equilibrium", game)
    fields = {
        **rules_field(game.start()),
        "low": found.low,
        "high": found.high,
        "lives": first.lives,
        "max_guesses": _cap(game, first.lives),
        "notes": found.notes,
        "hider": found.hider,
        "alike": found.alike,
        "guesser": [(chance, to_json(tree.root)) for chance, tree in found.guesser],
    }
    write_document(path, "equilibrium", game, fields)


@collector_paused()
def load_equilibrium(path: PathLike, game: Game) -> Equilibrium:
    """Read a saved equilibrium.

    `high` is worked out again from its trees. `low` is read from the file.

    Parameters
    ----------
    path : str or Path
        The file.
    game : Game
        The game that it was made for. A file for any other game or word list is refused.

    Returns
    -------
    Equilibrium
        What was saved.

    Examples
    --------
    >>> import tempfile
    >>> import wordgames as wg
    >>> game = wg.Hangman(["bat", "cat", "hat"])
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     wg.equilibrium(game, lives=1).save(f"{folder}/hider.json")
    ...     wg.load_equilibrium(f"{folder}/hider.json", game).bracket(2)
    '0.66 to 0.67'
    """
    check_game(game)
    document = read_document(path, "equilibrium", game)
    cap = _cap(game, document.get("lives"))
    if document.get("max_guesses", cap) != cap:
        raise StoredFileError(f"{path} was made with another cap on guesses.")
    found = _from_document(document, game)
    if found is None:
        raise StoredFileError(f"{path} is damaged: its trees do not give its bracket. Remake it.")
    if has_own_rules(game) and not all(follows_the_rules(tree) for _, tree in found.guesser):
        raise other_rules(path, game)
    return found


def _cap(game: Game, lives: int | None) -> int | None:
    return None if lives else game.max_guesses


def _from_document(document: Document, game: Game) -> Equilibrium | None:
    """Build the equilibrium. Return None if a field is damaged, or contradicts another."""
    from wordgames.search import Equilibrium

    with suppress(*DAMAGE):
        guesser = []
        for chance, root in document["guesser"]:
            node, _ = from_json(root, game)
            guesser.append((float(chance), Tree(game, node, lives=document["lives"])))
        found = Equilibrium(
            low=float(document["low"]),
            hider=dict(document["hider"]),
            guesser=guesser,
            alike=document["alike"],
            notes=dict(document["notes"]),
        )
        if (
            np.isclose(found.high, document["high"])
            and np.isclose(sum(chance for chance, _ in guesser), 1)
            and found.low <= found.high + 1e-6
            and list(found.hider) == list(game.targets)
        ):
            return found
    return None
