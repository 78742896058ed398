"""A line of a text, or a row of a sheet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wordgames.words.reading.cells import kind_of, sample, undecorated
from wordgames.words.wordlist import is_word

WIDEST_TABLE = 7  # rows of nothing but words that are wider than this are running text


@dataclass(slots=True, eq=False)
class Row:
    """The cells of a row, and how it stands among the others."""

    number: int  # from 1, as an editor shows it
    cells: list[str]
    margin: str = ""  # its indentation and its bullet
    after_gap: bool = False  # an empty or ruled line is above it
    after_rule: bool = False
    after_label: bool = False  # a title or a comment was removed from above it
    underlined: bool = False

    @property
    def text(self) -> str:
        """The cells, with spaces between them."""
        return " ".join(filter(None, self.cells))

    @property
    def width(self) -> int:
        """The number of cells that are not empty."""
        return len(self.cells) - self.cells.count("")

    @property
    def kind(self) -> str:
        """How the first cell is written."""
        return kind_of(next(filter(None, self.cells)))

    def follow(self, removed: "Row") -> None:
        """Take over what was above the row before this one, which is being removed."""
        self.after_gap = self.after_gap or removed.after_gap
        self.after_rule = self.after_rule or removed.after_rule
        self.after_label = self.after_label or removed.after_label


def without_empty(rows: Iterable[Row]) -> list[Row]:
    """Remove the empty rows, and mark the rows that followed them."""
    kept = []
    empty = None
    for row in rows:
        if empty is not None:
            row.follow(empty)
            row.after_gap = True
        if any(row.cells):
            kept.append(row)
            empty = None
        else:
            empty = row
    return kept


def is_running_text(rows: Sequence[Row]) -> bool:
    """Tell whether the rows are just words, wrapped into lines, and not a table."""
    cells = [undecorated(cell).lower() for row in rows[:1000] for cell in row.cells if cell]
    if len(rows) == 1 and (len(cells) > 2 or all(map(is_word, cells))):
        return True
    different_words = set(filter(is_word, cells))
    if len(cells) < 6 or len(different_words) < 0.9 * len(cells):
        return False
    narrowest = min((row.width for row in sample(rows[:-1])), default=0)
    if narrowest > WIDEST_TABLE:
        return True
    if narrowest > 2 and len({len(row.cells) for row in rows}) > 1:
        return True
    if narrowest > 4 and all(row.cells == sorted(row.cells) for row in rows[:99]):
        return True
    return cells == sorted(cells)
