"""What the user says about how to read a file."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from wordgames.errors import WordListError
from wordgames.words.wordlist import MOST_WORDS

EVERY_COLUMN = "all"
NO_COUNTS = "none"
RUNNING_TEXT = "text"  # the name of the one column of words that are wrapped into lines
ON_REQUEST = "on request"  # the reason given for a line in `skip_lines`


class Options(NamedTuple):
    """The options of `load_words` that the reader needs."""

    column: str | None = None
    counts: str | None = None
    encoding: str | None = None
    skip_lines: frozenset[int] = frozenset()
    drop_capitalised: bool = False


def line_numbers(given: str | int | Iterable[int] | None) -> frozenset[int]:
    """Read text such as "1-4,13", a number, or several numbers."""
    if given is None:
        return frozenset()
    if isinstance(given, str) or not isinstance(given, Iterable):
        parts = str(given).split(",")
    else:
        parts = [str(number) for number in given]
    numbers: set[int] = set()
    for part in parts:
        span = re.fullmatch(r"([1-9]\d{0,9})(?:-(\d{1,10}))?", part.strip())
        if span is None or int(span[2] or span[1]) < int(span[1]):
            raise WordListError(f"Give the lines to skip as in 1-4,13, not as {given!r}.")
        last = min(int(span[2] or span[1]), MOST_WORDS + 1)
        numbers.update(range(int(span[1]), last + 1))
    return frozenset(numbers)


def as_ranges(numbers: Iterable[int]) -> str:
    """Write line numbers as `line_numbers` reads them."""
    spans: list[list[int]] = []
    for number in sorted(numbers):
        if spans and spans[-1][1] == number - 1:
            spans[-1][1] = number
        else:
            spans.append([number, number])
    return ",".join(str(first) if first == last else f"{first}-{last}" for first, last in spans)
