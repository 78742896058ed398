"""Checks on what is written: our own findings, and the articles' claims."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import pandas as pd

from wordgames._util.phrases import listing
from wordgames.study.prose import remark, without_markup
from wordgames.study.setting_checks import several
from wordgames.study.skipping import REFUSALS, STRICT

HOLDS, DIFFERS, FAILS = "holds", "differs with the list", "does not hold"
UNTESTED = "cannot be tested on this list"
# In version 0.2, these findings look up a length, a letter or a row with no `require` before it.
UNGUARDED = {
    "three clues rule out two letters, and the fourth settles the first place",
    "places with no variation grow with length, to over 85% from eight letters on",
    "over half of the Ss in five-letter words stand last",
    "those endings are in a fifth of the longest words, and E peaks in the middle",
    "QUICK takes V3 26 attempts, and V4 25",
    "entropy is the better at 3 and 4 letters, and the worse from 8 on",
    "likeliest is within a fifth of a miss of the best, and the stored totals are right",
    "proximity beats likeliest on strangers, and on long ones scores as usual",
    "a typical opener is odd for under 25% at 3 letters, and over 45% at 15",
    "each extra board costs between one guess and one and a half",
    "those three take one or two guesses beyond the estimate, and Yinique less",
}


@contextmanager
def finding(text: str) -> Iterator[None]:
    """Check a written finding with the asserts in a `with` block.

    Nothing is shown if they pass. If one fails, a sentence says that the settings have overturned
    the finding. A `require` in the block says when it cannot be checked. Any other error is
    raised as usual.

    Parameters
    ----------
    text : str
        The finding, to follow the words "it is no longer true that".

    Examples
    --------
    >>> from wordgames.study import finding
    >>> with finding("SEE has two different letters"):
    ...     assert len(set("see")) == 2
    """
    try:
        yield
    except (AssertionError, AttributeError, LookupError, ValueError) as error:
        expected = isinstance(error, (AssertionError, *REFUSALS)) or text in UNGUARDED
        if STRICT in os.environ or not expected:
            error.add_note(f"The finding was that {text}.")
            raise
        if isinstance(error, AssertionError):
            remark(f"✗ **With these settings it is no longer true** that {text}.", "changed")
        else:
            why = f": {without_markup(str(error))}" if isinstance(error, REFUSALS) else "."
            remark(f"*These settings leave no way to check that {text}{why}*", "unchecked")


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
        if holds is None:
            ours, verdict = "", UNTESTED
        elif not holds and (others := several(holds_on)):
            ours, verdict = f"{ours} (it holds on {listing(others)})", DIFFERS
        else:
            verdict = HOLDS if holds else otherwise
        self._rows[claim] = (claim, str(published), str(ours), verdict)

    @property
    def table(self) -> pd.DataFrame:
        """The columns `claim`, `published`, `ours` and `verdict`, ready for `save`."""
        return pd.DataFrame(self._rows.values(), columns=["claim", "published", "ours", "verdict"])

    def __repr__(self) -> str:
        return self._markdown("Claim | Published | Ours | Verdict", "{} | {} | {} | **{}**")

    def _repr_markdown_(self) -> str:
        text = self._markdown("Claim | Verdict", "{}<br>*Published:* {}<br>*Ours:* {} | **{}**")
        return text.replace("<br>*Ours:*  |", " |")

    def _markdown(self, heading: str, form: str) -> str:
        if not self._rows:
            return "*No claim can be tested on this list.*"
        rule = " | ".join(":--" for _ in heading.split("|"))
        rows = [form.format(*row) for row in self._rows.values()]
        return "\n".join(f"| {line} |" for line in [heading, rule, *rows])
