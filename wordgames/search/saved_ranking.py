"""A ranking's outcomes so far, and their file."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordgames._util.files import PathLike
from wordgames.errors import StoredFileError
from wordgames.game import Game, checksum
from wordgames.storage.envelope import check_replaceable, write_document
from wordgames.storage.old_letters import read_or_reopen

if TYPE_CHECKING:
    import pandas as pd

FORMAT = "wordgames-ranking"
VERSION = 3
SEPARATOR = " + "  # between the guesses of an opening
Outcome = tuple[int | None, bool]  # (total or lower bound, exact); None breaks the cap


class SavedRanking:
    """Keep the outcomes of `rank_openers`, and the file that it resumes from.

    The file is rewritten whole after each change, so a killed run leaves a complete file.

    Parameters
    ----------
    game : Game
        The game.
    cap : int or None
        The cap on guesses.
    path : str, Path or None
        The file, which is read if it exists and made if it does not. None keeps nothing on disk.
    notes : dict, optional
        Anything else to save in the file.

    Attributes
    ----------
    results : dict of str to (int or None, bool)
        Each opener's total or lower bound, and whether that is exact. None means that it cannot
        meet the cap.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.search import SavedRanking
    >>> saved = SavedRanking(wg.Wordle(["cat", "cot", "dog"]), cap=6, path=None)
    >>> saved.update({"cat": (5, True)})
    >>> saved.cutoff(["cat", "dog"], keep=1)
    6
    """

    def __init__(
        self,
        game: Game,
        cap: int | None,
        path: PathLike | None,
        notes: dict[str, Any] | None = None,
    ) -> None:
        self.game = game
        self.path = path
        self.results: dict[str, Outcome] = {}
        self.header = {"max_guesses": cap and int(cap), "notes": notes or {}}
        if path is None:
            return
        if not os.path.exists(path) or not Path(path).stat().st_size:  # noqa: PTH110 (long names)
            self.update({})  # an unwritable path should fail now, not after the first opener
            return
        self.game, document = read_or_reopen(path, FORMAT, VERSION, game)
        if document.get("max_guesses") != cap:
            raise StoredFileError(f"{path} was made with another cap on guesses.")
        if document.get("rule", self._rule) != self._rule:
            raise StoredFileError(f"{path} was made with another rule for replies.")
        self.header["notes"] = notes or document.get("notes", {})
        try:
            self.results = {
                opener: (None if total is None else int(total), bool(exact))
                for opener, (total, exact) in document["results"].items()
            }
        except (KeyError, TypeError, ValueError, AttributeError, OverflowError):
            raise StoredFileError(f"{path} is damaged. Move it away to start afresh.") from None

    def add(self, opener: str, outcome: Outcome) -> None:
        """Add one outcome, and save them all.

        Parameters
        ----------
        opener : str
            The opener.
        outcome : (int or None, bool)
            Its entry in `results`.
        """
        self.update({opener: outcome})

    def update(self, outcomes: dict[str, Outcome]) -> None:
        """Add some outcomes, and save them all.

        Parameters
        ----------
        outcomes : dict
            Entries for `results`.
        """
        self.results |= outcomes
        if self.path is not None:
            write_document(
                self.path,
                FORMAT,
                VERSION,
                self.game,
                **self.header,
                rule=self._rule,
                results=self.results,
            )

    def cutoff(self, openers: Iterable[str], keep: int) -> int | None:
        """Find the least total that is sure not to be among the best.

        Parameters
        ----------
        openers : iterable of str
            The openers that are being ranked.
        keep : int
            How many of them count as the best.

        Returns
        -------
        int or None
            None until `keep` of the openers have exact totals.
        """
        outcomes = (self.results.get(opener, (None, False)) for opener in openers)
        totals = sorted(total for total, exact in outcomes if exact and total is not None)
        return totals[keep - 1] + 1 if len(totals) >= keep else None

    def settles(self, opener: str, cutoff: int | None) -> bool:
        """Say whether an opener needs no more searching.

        Parameters
        ----------
        opener : str
            The opener.
        cutoff : int or None
            What `cutoff` gave.

        Returns
        -------
        bool
            True if its total is exact, or its bound has reached the cutoff.
        """
        total, exact = self.results.get(opener, (0, False))
        return exact or (cutoff is not None and (total or 0) >= cutoff)

    def table(self, openers: Iterable[str]) -> pd.DataFrame:
        """Tabulate some of the outcomes.

        Parameters
        ----------
        openers : iterable of str
            Keys of `results`.

        Returns
        -------
        pandas.DataFrame
            The table that `rank_openers` returns.
        """
        import pandas as pd

        outcomes = ((opener, *self.results[opener]) for opener in openers)
        rows = sorted(
            (float("inf") if total is None else total, not exact, opener, total if exact else None)
            for opener, total, exact in outcomes
        )
        bounds, _, names, totals = zip(*rows, strict=True)
        return pd.DataFrame(
            {"opener": names, "total": pd.array(totals, "Int64"), "lower_bound": bounds}
        )

    @cached_property
    def _rule(self) -> str:
        """A sample of replies, which tells apart games that differ only in a parameter."""
        guesses = self.game.guesses
        targets = self.game.targets
        pairs = product(guesses[:: len(guesses) // 50 + 1], targets[:: len(targets) // 100 + 1])
        return checksum(f"{pair} {self.game.rule(*pair)}" for pair in pairs)[:16]


@contextmanager
def locked(path: PathLike) -> Iterator[None]:
    """Keep a second run off this file. The system frees the lock of a run that is killed."""
    from filelock import FileLock, Timeout

    check_replaceable(path, FORMAT)
    real = Path(path).resolve()
    lock = FileLock(
        real.with_name(f".{hashlib.sha256(os.fsencode(real.name)).hexdigest()[:12]}.lock")
    )
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise StoredFileError(
            f"Another ranking is writing to {path}. Wait for it, or choose another file."
        ) from None
    try:
        yield
    finally:
        if os.name == "posix":  # on Windows the lock's release removes it
            Path(lock.lock_file).unlink(missing_ok=True)
        lock.release()
