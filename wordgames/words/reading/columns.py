"""A column of a file, and what its cells hold."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from typing import NamedTuple

from wordgames.words.reading.cells import (
    ARTICLE,
    is_run,
    items,
    mostly,
    names_words,
    pieces,
    sample,
    undecorated,
)
from wordgames.words.reading.rows import Row
from wordgames.words.wordlist import Skipped, is_word

SPACED = re.compile(r"[^\W\d_] +[^\W\d_]")
NUMBERED = re.compile(r"^\d+ (?=\S+$)")
LONGEST_PHRASE = 2.5  # mean words in a cell; with more, cells such as "ant bat cat" are lists
SHORTEST_SURE_LIST = 4  # with fewer, they may be phrases too


@dataclass(eq=False)
class Column:
    """Cells that may be the words."""

    cells: list[str]
    heading: str = ""
    number: int = 1
    table: str = ""  # its sheet or variable
    path: str = ""  # its keys in nested data, or another name for it
    rows: Sequence[Row] = ()  # the row of each cell; nested data has none

    @cached_property
    def filled_rows(self) -> list[Row]:
        """The row of each of `plain_cells`."""
        return list(compress(self.rows, self.cells))

    @cached_property
    def plain_cells(self) -> list[str]:
        """The cells that are not empty, without their decoration.

        A number or an article is decoration only if many cells have one. Otherwise it is part of
        an entry, such as "4 poster" or "Los Angeles".
        """
        cells = [cell if cell.isalpha() else undecorated(cell) for cell in self.cells if cell]
        if mostly([NUMBERED.match(cell) for cell in sample(cells)]):
            cells = [NUMBERED.sub("", cell) for cell in cells]
        some = sample(cells)
        articles = sum(bool(ARTICLE.match(cell)) for cell in some)
        phrases = sum(" " in ARTICLE.sub("", cell) for cell in some)
        if articles >= len(some) / 4 > phrases:
            cells = [ARTICLE.sub("", cell) for cell in cells]
        return cells

    @cached_property
    def run_length(self) -> float:
        """The mean number of words in cells such as "ant bat", if most words are in such cells."""
        some = sample(self.plain_cells)
        runs = [len(pieces(cell)) for cell in some if is_run(cell)]
        if 2 * sum(runs) > len(pieces(" ".join(some))):
            return sum(runs) / len(runs)
        return 0

    def entries_in(self, cell: str) -> list[str]:
        """Return what one of `plain_cells` holds, which may be a list of words."""
        if self.run_length > LONGEST_PHRASE and is_run(cell):
            return pieces(cell)
        return items(cell)

    @cached_property
    def entries(self) -> list[str]:
        """What all the cells hold."""
        entries = []
        for cell in self.plain_cells:
            if cell.isalpha():
                entries.append(cell)
            else:
                entries += self.entries_in(cell)
        return entries

    @cached_property
    def phrase(self) -> str:
        """An example of a phrase, if the column may be made of phrases rather than words."""
        if not self.is_wordy or LONGEST_PHRASE < self.run_length < SHORTEST_SURE_LIST:
            return next(filter(SPACED.search, self.plain_cells), "")
        return ""

    @cached_property
    def words(self) -> list[str]:
        """The words among a sample of the entries."""
        return [entry.lower() for entry in sample(self.entries) if is_word(entry)]

    @cached_property
    def headed(self) -> bool:
        """Whether the heading says that these are the words."""
        return names_words(self.heading)

    @property
    def is_wordy(self) -> bool:
        """Whether most of the entries are words."""
        return 2 * len(self.words) > len(sample(self.entries))

    @property
    def repeats(self) -> bool:
        """Whether the words repeat, as labels such as parts of speech do."""
        some = self.words or sample(self.entries)
        return 0 < 2 * len(set(some)) <= len(some)

    @property
    def names(self) -> list[str]:
        """What `--column` may call it, the handiest first."""
        names = [self.table, self.heading, self.path]
        if self.table:
            names.append(f"{self.table}/{self.number}")
        return [*filter(None, names), str(self.number)]

    def name_among(self, columns: "list[Column]") -> str:
        """Return the handiest name that picks this column alone, and is safe to type in a shell."""
        taken = {name.lower() for other in columns if other is not self for name in other.names}
        for name in self.names:
            is_free = name.lower() not in taken and name not in ("all", "none")
            if is_free and re.fullmatch(r"\w[\w ./()'-]*", name):
                return name
        return f"#{columns.index(self) + 1}"


class Table(NamedTuple):
    """The columns of a file, and the parts of it that are in no column."""

    columns: list[Column]
    aside: list[Skipped]


def called(name: str, columns: list[Column]) -> list[Column]:
    """Return the columns that have this name."""
    return [
        column
        for place, column in enumerate(columns, 1)
        if name.lower() in (*map(str.lower, column.names), f"#{place}")
    ]


def typed(name: str) -> str:
    """Quote a column's name for the shell, if that is needed."""
    return name if name.isalnum() else f'"{name}"'
