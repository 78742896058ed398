"""Checks on what is written: our own findings, and the articles' claims."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from wordgames.errors import WordGamesError
from wordgames.study.prose import remark, say, without_markup

STRICT = "WORDGAMES_STUDY_STRICT"  # the tests set this, so that nothing passes as a remark
HOLDS, DIFFERS, FAILS = "holds", "differs with the list", "does not hold"
UNTESTED = "cannot be tested on this list"
# What a check raises when the length, word or row that it speaks of is not there.
ABSENT = (LookupError, AttributeError, ValueError, TypeError, ZeroDivisionError)


@contextmanager
def finding(text: str) -> Iterator[None]:
    """Check a written finding with the asserts in the block, and say in words how that went.

    If the settings leave its subject out, a `require` in the block says so.
    """
    try:
        yield
    except (AssertionError, *ABSENT) as error:
        if STRICT in os.environ:
            error.add_note(f"The finding was that {text}.")
            raise
        if isinstance(error, AssertionError):
            remark(f"✗ **With these settings it is no longer true** that {text}.", "changed")
        else:
            why = f": {without_markup(str(error))}" if isinstance(error, WordGamesError) else "."
            remark(f"*These settings leave no way to check that {text}{why}*", "unchecked")
    else:
        say(f"✓ *Checked on this run: {text}.*")


class Claims:
    """A table of an article's claims, each with our figure and a verdict."""

    def __init__(self) -> None:
        self._rows: dict[str, str] = {}

    def add(
        self, claim: str, published: object, ours: object, holds: object, otherwise: str = FAILS
    ) -> None:
        """`holds` is None when the list cannot test the claim. `otherwise` is the verdict on a
        claim that does not hold."""
        if holds is None:
            ours, verdict = "", UNTESTED
        else:
            verdict = HOLDS if holds else otherwise
        self._rows[claim] = f"| {claim} | {published} | {ours} | **{verdict}** |"

    def __repr__(self) -> str:
        if not self._rows:
            return "*No claim can be tested on this list.*"
        heading = ["| Claim | Published | Ours | Verdict |", "|:--|:--|:--|:--|"]
        return "\n".join([*heading, *self._rows.values()])

    def _repr_markdown_(self) -> str:
        return repr(self)
