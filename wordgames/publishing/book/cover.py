"""What a book says about itself."""

import re
from dataclasses import dataclass

from wordgames.errors import WordGamesError

LANGUAGE_CODE = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*")


@dataclass(frozen=True)
class Cover:
    """A book's title and author, which are plain text, and the code of its language."""

    title: str | None = None
    author: str | None = None
    language: str = "en"

    def __post_init__(self) -> None:
        if not LANGUAGE_CODE.fullmatch(self.language):
            raise WordGamesError(
                f"A book's language is a code such as en, de or pt-BR, not {self.language!r}."
            )
