"""What counts as a letter: how text is read, shown and put in order."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from wordgames.errors import IllegalMoveError


def tidy(text: str) -> str:
    """The one spelling of typed text: lower case, NFC, single spaces."""
    if not isinstance(text, str):
        raise IllegalMoveError(f"Expected text, not {text!r}.")
    return unicodedata.normalize("NFC", " ".join(text.lower().split()))


def shout(text: str) -> str:
    """Capitals for display. A letter such as ß, whose capital is two letters, stays as it is."""
    capitals = text.upper()
    if len(capitals) == len(text):
        return capitals
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in text)


@dataclass(frozen=True)
class Letters:
    """A list's letters. A game takes them from its targets, if those carry any."""

    def read(self, text: str) -> str:
        """Typed text, spelled as the list spells it."""
        return tidy(text)

    def show(self, text: str) -> str:
        """Capitals for display."""
        return shout(text)

    def sort(self, words: Iterable[str]) -> list[str]:
        """Words or letters in alphabetical order."""
        return sorted(words)
