"""The outcomes of a ranking of openers, as a file from which it can be resumed."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordgames._util.files import PathLike
from wordgames.errors import StoredFileError
from wordgames.game import Game, checksum
from wordgames.results.envelope import (
    DAMAGE,
    Document,
    check_replaceable,
    check_rules,
    check_whole,
    is_empty,
    other_rules,
    parse_document,
    write_document,
)
from wordgames.results.old_letters import game_of
from wordgames.results.rules import rules_field

if TYPE_CHECKING:
    from wordgames.search import Outcome


class SavedRanking:
    """Hold the outcomes that `rank_openers` has saved in a file.

    Parameters
    ----------
    game : Game
        The game.
    cap : int or None
        The cap on guesses.
    path : str or Path
        The file, which is read if it exists.

    Attributes
    ----------
    results : dict of str to (int or None, bool)
        Each opener's total or lower bound, and whether that is exact. None means that it cannot
        meet the cap.
    notes : dict
        Anything else that is saved in the file.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.results import FOLDER, SavedRanking
    >>> SavedRanking(wg.Primel(), 6, FOLDER / "primel-all-openers.json.gz").results["25693"]
    (28858, True)
    """

    def __init__(self, game: Game, cap: int | None, path: PathLike) -> None:
        self.game = game
        self.cap = cap
        self.path = path
        self.results: dict[str, Outcome] = {}
        self.notes: dict[str, Any] = {}
        if not is_empty(path):
            self._read(parse_document(path))

    def _read(self, document: Document) -> None:
        path = self.path
        self.game = game_of(document, path, "ranking", self.game)
        check_whole(document, path, "ranking")
        if document.get("max_guesses") != self.cap:
            raise StoredFileError(f"{path} was made with another cap on guesses.")
        check_rules(document, path, self.game)
        if "rule" in document and document["rule"] != _sample_checksum(self.game):
            raise other_rules(path, self.game)
        try:
            self.notes = dict(document.get("notes", {}))
            for opener, (total, exact) in document["results"].items():
                self.results[opener] = (None if total is None else int(total), bool(exact))
        except DAMAGE:
            raise StoredFileError(f"{path} is damaged. Move it away to start afresh.") from None

    def save(self) -> None:
        """Write the file whole, so that a run that is killed leaves a complete one."""
        fields = {
            **self._rules,
            "max_guesses": self.cap,
            "notes": self.notes,
            "results": self.results,
        }
        write_document(self.path, "ranking", self.game, fields)

    @cached_property
    def _rules(self) -> dict[str, str | None]:
        return rules_field(self.game.start())


def _sample_checksum(game: Game) -> str:
    """Sum up a sample of replies, as versions 2 and 3 of the format did."""
    guesses = game.guesses[:: len(game.guesses) // 50 + 1]
    targets = game.targets[:: len(game.targets) // 100 + 1]
    return checksum(f"{pair} {game.rule(*pair)}" for pair in product(guesses, targets))[:16]


@contextmanager
def resume_ranking(game: Game, cap: int | None, path: PathLike) -> Iterator[SavedRanking]:
    """Open a ranking's file, and keep a second run off it until the block ends.

    Parameters
    ----------
    game : Game
        The game.
    cap : int or None
        The cap on guesses.
    path : str or Path
        The file, which need not exist yet.

    Yields
    ------
    SavedRanking
        The outcomes so far.

    Examples
    --------
    >>> import tempfile
    >>> import wordgames as wg
    >>> from wordgames.results import resume_ranking
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     with resume_ranking(wg.Wordle(["bat", "cat"]), 6, f"{folder}/rank.json") as saved:
    ...         saved.results
    {}
    """
    from filelock import FileLock, Timeout

    check_replaceable(path, "ranking")
    real = Path(path).resolve()
    short_name = hashlib.sha256(os.fsencode(real.name)).hexdigest()[:12]
    lock = FileLock(real.with_name(f".{short_name}.lock"))  # freed even if this run is killed
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise StoredFileError(
            f"Another ranking is writing to {path}. Wait for it, or choose another file."
        ) from None
    try:
        yield SavedRanking(game, cap, path)
    finally:
        if os.name == "posix":  # on Windows the lock's release removes it
            Path(lock.lock_file).unlink(missing_ok=True)
        lock.release()
