"""Checks on what is written: our own findings, and the articles' claims."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import pandas as pd

from wordgames._util.phrases import listing
from wordgames.study.prose import plain, put_markdown
from wordgames.study.settings import several

HOLDS = "holds"
DIFFERS = "differs with the list"
FAILS = "does not hold"
UNTESTED = "cannot be tested on this list"


@contextmanager
def finding(text: str) -> Iterator[None]:
    """Check a written finding with the asserts in a `with` block.

    Nothing is shown if they pass. If one fails, a sentence says that the finding is no longer
    true, and adds the assert's message, which should give the new value. Any other error is
    raised as usual.

    Parameters
    ----------
    text : str
        The finding, to follow the words "it is no longer true that".

    Examples
    --------
    >>> from wordgames.study import finding
    >>> letters = len(set("sea"))
    >>> with finding("the word has two different letters"):
    ...     assert letters == 2, f"it has {letters}"  # doctest: +ELLIPSIS
    ✗ **With these settings it is no longer true** that the word has two different letters: it ...
    """
    try:
        yield
    except AssertionError as error:
        sentence = f"✗ **With these settings it is no longer true** that {text}"
        if str(error):
            sentence += f": {plain(error).removesuffix('.')}"
        put_markdown(f"{sentence}.", remark="changed")


class Claims:
    """Collect an article's claims in a table, each with our figure and a verdict.

    A notebook shows the table in two columns, so that the verdict fits on a phone.

    Examples
    --------
    >>> from wordgames.study import Claims
    >>> claims = Claims()
    >>> claims.add("E is the commonest letter", "yes", "S leads", holds=False, holds_on="nltk")
    >>> claims.table.verdict.tolist()
    ['differs with the list']
    """

    def __init__(self) -> None:
        self._rows: dict[str, tuple[str, str, str, str]] = {}

    def add(
        self,
        claim: str,
        published: object,
        ours: object,
        holds: object,
        otherwise: str = FAILS,
        *,
        holds_on: str | Iterable[str] = (),
    ) -> None:
        """Add a claim, or replace the one that has the same words.

        Parameters
        ----------
        claim : str
            What the article says.
        published, ours : object
            The article's figure and ours, as they are to be shown.
        holds : bool or None
            Whether the claim is true of this list. None means that the list cannot test it.
        otherwise : str, default "does not hold"
            The verdict on a claim that is false here, if `holds_on` is empty.
        holds_on : str or list of str, optional
            The other lists on which the claim was measured and found true. If there are any, a
            claim that is false here gets the verdict "differs with the list".
        """
        others = several(holds_on)
        if holds is None:
            ours = ""
            verdict = UNTESTED
        elif holds:
            verdict = HOLDS
        elif others:
            ours = f"{ours} (it holds on {listing(others)})"
            verdict = DIFFERS
        else:
            verdict = otherwise
        self._rows[claim] = (claim, str(published), str(ours), verdict)

    @property
    def table(self) -> pd.DataFrame:
        """The columns `claim`, `published`, `ours` and `verdict`, ready for `save`."""
        return pd.DataFrame(self._rows.values(), columns=["claim", "published", "ours", "verdict"])

    def __repr__(self) -> str:
        lines = ["Claim | Published | Ours | Verdict"]
        lines += [" | ".join(row) for row in self._rows.values()]
        return "\n".join(lines)

    def _repr_markdown_(self) -> str:
        if not self._rows:
            return "*No claim can be tested on this list.*"
        lines = ["| Claim | Verdict |", "| :-- | :-- |"]
        for claim, published, ours, verdict in self._rows.values():
            about = f"{plain(claim)}<br>*Published:* {plain(published)}"
            if ours:
                about += f"<br>*Ours:* {plain(ours)}"
            lines.append(f"| {about} | **{plain(verdict)}** |")
        return "\n".join(lines)
