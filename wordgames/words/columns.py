"""Choosing the words from a file's columns, or asking when more than one reading is likely."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, TypeVar

from wordgames.errors import WordListError
from wordgames.words.counts import counts_beside
from wordgames.words.wordlist import Skipped, is_word

Choice = str | int | None
Item = TypeVar("Item")

EVERY_COLUMN = "all"
MOST_SHOWN = 12
HEADINGS = {"word", "words", "wordlist", "word list", "lemma", "headword", "spelling", "spellings",
            "vocabulary", "wort", "wörter", "mot", "mots", "palabra", "palabras", "ord", "parola",
            "woord", "слово", "λέξη"}  # fmt: skip
ARTICLES = "the|der|die|das|le|la|les|un|une|el|los|las|il|lo|gli|de|het|en|ett|o|os|as"
ARTICLE = re.compile(rf"^(?:(?:{ARTICLES}) |l['’])(?=[^\W\d]+$)", re.IGNORECASE)
GRAMMAR = re.compile(
    rf"\b({ARTICLES}|an?|to|for|of|or|in|it|is|that|with|eine?|una)\b", re.IGNORECASE
)
BULLET = re.compile(r"^\s*(\(?\d+[.)]\s*(?=\D)|([-*•–☐]\s+|\[[ x]\]\s+|[a-z]\)\s+)+)")


class Found(NamedTuple):
    entries: list[str]
    notes: list[str]
    skipped: list[Skipped]
    counts: Sequence[float] = ()


@dataclass(eq=False)
class Column:
    """A run of cells that may be the words. `table` is its sheet or variable, if it has one."""

    cells: list[str]
    heading: str = ""
    number: int = 1
    table: str = ""

    @cached_property
    def entries(self) -> list[str]:
        """What the cells hold, less bullets and articles. A cell may hold a list of words."""
        cells = [cell if cell.isalpha() else undecorated(cell) for cell in self.cells if cell]
        some = sample(cells)
        if 4 * sum(bool(ARTICLE.match(cell)) for cell in some) >= len(some):
            cells = [ARTICLE.sub("", cell) for cell in cells]
            return [word for cell in cells for word in _listed(cell)]
        in_runs = sum(len(pieces(cell)) for cell in some if _is_run(cell))
        runs = 2 * in_runs > sum(len(pieces(cell)) for cell in some)
        return [
            w for cell in cells for w in (pieces(cell) if runs and _is_run(cell) else _listed(cell))
        ]

    @cached_property
    def words(self) -> list[str]:
        return [entry.lower() for entry in sample(self.entries) if is_word(entry)]

    @cached_property
    def headed(self) -> bool:
        return names_words(self.heading)

    @property
    def is_wordy(self) -> bool:
        return 2 * len(self.words) > len(sample(self.entries))

    @property
    def repeats(self) -> bool:
        """Terms, parts of speech and other labels repeat; the words of a list do not."""
        return 2 * len(set(self.words)) <= len(self.words)

    @property
    def names(self) -> list[str]:
        """What `--column` may call it, the handiest first."""
        names = [self.table, self.heading, f"{self.table}/{self.number}", str(self.number)]
        return [name for name in names if name and not name.startswith("/")]

    def beats(self, rival: Column) -> bool:
        """Whether its heading or its lack of repeats favours it, and neither favours the rival."""
        if self.table != rival.table or (self.repeats and not rival.repeats):
            return False
        if self.headed != rival.headed:
            return self.headed and (rival.repeats or bool(rival.heading))
        # Words in rows where this column has none would be lost.
        lost = any(other and not cell for cell, other in zip(self.cells, rival.cells, strict=False))
        return rival.repeats and not self.repeats and (self.headed or not lost)


def choose(path: Path, columns: list[Column], choice: Choice) -> Found:
    """The columns asked for, or else the only likely one. The rest are accounted for."""
    columns = [column for column in columns if any(column.cells)]
    chosen = _likeliest(path, columns) if choice is None else _named(path, columns, str(choice))
    entries = [entry for column in chosen for entry in column.entries]
    if choice is not None and len(chosen) > 1 and not all(column.is_wordy for column in chosen):
        entries = [word for entry in entries for word in pieces(entry)]
    notes = []
    if len(columns) > 1:
        notes.append(f"column {' + '.join(repr(_name(column, columns)) for column in chosen)}")
    others = [cell for column in columns if column not in chosen for cell in column.cells]
    skipped = [Skipped(cell, "in another column") for cell in others if has_letters(cell)]
    counts = [counts_beside(column, columns) for column in chosen]
    if len(every := [count for some in counts for count in some]) == len(entries) > 0:
        return Found(entries, [*notes, "with counts"], skipped, every)
    return Found(entries, notes, skipped)


def _likeliest(path: Path, columns: list[Column]) -> list[Column]:
    texts = [column for column in columns if any(map(has_letters, sample(column.cells)))]
    if not any(column.words for column in texts) and not any(" " in c.entries[0] for c in texts):
        return columns
    wordy = [column for column in texts if column.is_wordy]
    for column in wordy:
        # A lone label, or cells such as "ice cream", may have only looked like the words.
        label = column.repeats and len(texts) > len(wordy) and not column.headed
        phrases = 1.5 < len(column.entries) / sum(map(bool, column.cells)) <= 2.5
        phrases = phrases and not any("," in cell for cell in sample(column.cells))
        if not (label or phrases) and all(column.beats(c) for c in wordy if c is not column):
            return [column]
    raise WordListError(f"{path} can be read in more than one way. {_readings(columns)}")


def _named(path: Path, columns: list[Column], name: str) -> list[Column]:
    if name == EVERY_COLUMN:
        lists = [column for column in columns if column.is_wordy and not column.repeats]
        return lists if len(lists) > 1 else columns
    named = [column for column in columns if name.lower() in map(str.lower, column.names)]
    if not named:
        raise WordListError(f"{path} has no column {name!r}. {_readings(columns)}")
    if len(named) > 1 and all(column.table.lower() == name.lower() for column in named):
        return _likeliest(path, named)
    return named


def _readings(columns: list[Column]) -> str:
    """Each way to read the file, with the option that picks it and a few of its words."""
    worded = [column for column in columns if column.words]
    names = [_name(column, columns) for column in worded if column.is_wordy or len(worded) < 3]
    lines = ["Choose with --column (column= in Python):"]
    for name in [*names[:MOST_SHOWN], EVERY_COLUMN]:
        words = [*dict.fromkeys(filter(is_word, choose(Path(), columns, name).entries))]
        shown = (
            [*map(repr, words[:3]), "...", repr(words[-1])] if len(words) > 4 else map(repr, words)
        )
        option = name if name.isalnum() else f'"{name}"'
        lines.append(f"  --column {option}  gives {len(words):,}: {', '.join(shown)}")
    if len(names) > 1 and not any(column.heading or column.table for column in columns):
        lines.append("If the first row holds headings, give the heading instead of its number.")
    return "\n".join(lines)


def _name(column: Column, columns: list[Column]) -> str:
    taken = {name.lower() for other in columns if other is not column for name in other.names}
    usable = [name for name in column.names if re.fullmatch(r"\w[\w ./]*", name)]
    free = [name for name in usable if name.lower() not in taken and name != EVERY_COLUMN]
    return free[0] if free else column.names[-1]


def _is_run(cell: str) -> bool:
    """Whether a cell is several words, and no sentence."""
    words = pieces(cell)
    return (
        len(words) > 1
        and 5 * sum(map(is_word, words)) > 3 * len(words)
        and not GRAMMAR.search(cell)
    )


def _listed(cell: str) -> list[str]:
    """The words of a cell such as "fig, yam"; any other cell whole."""
    if cell.isalpha():
        return [cell]
    parts = [undecorated(part.strip()) for part in re.split("[,;]", cell.rstrip(",;"))]
    return parts if len(parts) == 1 or 2 * sum(map(is_word, parts)) > len(parts) else [cell]


def pieces(cell: str) -> list[str]:
    return [undecorated(piece) for piece in re.split(r"[\s,;]+", cell) if piece]


def undecorated(cell: str) -> str:
    """A cell less its number or bullet, and the quotes or emphasis round a lone word."""
    cell = BULLET.sub("", cell)
    wrapped = re.fullmatch(r"""(?:\d+ |[*_`"'“‘]+)([^\s*_`"'”’]+)[*_`"'”’]*""", cell)
    return wrapped[1] if wrapped and is_word(wrapped[1]) else cell


def names_words(heading: str) -> bool:
    """Whether a heading says that words are below: "Spelling word" does, "Word class" does not."""
    name = re.sub(r"[\W\d_]+", " ", heading.lower()).strip()
    return name in HEADINGS or name.rpartition(" ")[2] in HEADINGS


def has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def sample(items: list[Item]) -> list[Item]:
    """About a thousand, evenly spread: enough to judge a file by."""
    return items[:: len(items) // 1000 + 1]
