"""Telling the words from the titles, headings, counts and definitions around them."""

import unicodedata
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from wordgames.errors import WordListError
from wordgames.words.wordlist import Skipped

Column = str | int | None
Rows = list[list[str]]

HEADINGS = {"word", "words", "wordlist", "word list", "lemma", "term", "entry", "headword",
            "spelling", "vocabulary", "wort", "wörter", "mot", "mots", "palabra", "palabras",
            "ord", "parola", "woord", "слово", "λέξη"}  # fmt: skip
WIDEST_TABLE = 7  # rows of nothing but words that are wider than this are running text


class Found(NamedTuple):
    entries: list[str]
    notes: list[str]
    skipped: list[Skipped]


def is_word(cell: str) -> bool:
    return cell.isalpha() or unicodedata.normalize("NFC", cell).isalpha()


def from_rows(path: Path, rows: Rows, column: Column, spaced: bool = False) -> Found:
    """The words of a table. `spaced` rows were split at spaces, so a cell may be half a phrase."""
    skipped, rows = _titles(rows)
    if not rows:
        return Found([], [], skipped)
    widths = Counter(map(_width, rows))
    usual = widths.most_common(1)[0][0]
    if usual == 1 and column is None and (spaced or len({_start(row) for row in rows}) == 1):
        return _from_list(rows, skipped)
    if column is None and _is_running_text(rows, widths, spaced):
        return Found([cell for row in rows for cell in row if cell], ["every entry"], skipped)
    if spaced and column is None and (len(widths) > 1 or usual > 3) and not _has_heading(rows):
        place = 0 if 2 * sum(is_word(row[0]) for row in rows) >= len(rows) else 1
        words = [row[place] for row in rows if len(row) > place]
        return Found(words, ["the first word of each line"], skipped)

    width = max(map(len, rows[:1000]))
    named = isinstance(column, str) and column.lower() in (cell.lower() for cell in rows[0])
    heading = rows[0] if named or _has_heading(rows) else []
    body = [row for row in rows if row != heading]
    skipped += [Skipped(" ".join(filter(None, heading)), "heading")] * bool(heading)
    columns: dict[str, list[str]] = {}
    for place in range(min(width, 200)):
        name = heading[place] if place < len(heading) else ""
        name = name if name and name not in columns else str(place + 1)
        columns[name] = [row[place] for row in body if place < len(row) and row[place]]
    found = choose(path, columns, column, rows[0] if not heading else None)
    return Found(found.entries, found.notes, skipped)


def choose(
    path: Path, columns: dict[str, list[str]], column: Column, tops: list[str] | None = None
) -> Found:
    """The column asked for, or else the only one that can be the words."""
    labels = {
        name: f"{number} ({tops[number - 1]!r})" if tops and number <= len(tops) else repr(name)
        for number, name in enumerate(columns, 1)
    }
    if column is not None:
        wanted = [name for name in columns if name.lower() == str(column).lower()]
        if not wanted and str(column).isdecimal() and 1 <= int(column) <= len(columns):
            wanted = [list(columns)[int(column) - 1]]
        if not wanted:
            raise WordListError(
                f"{path} has no column {column!r}. Choose one of: {', '.join(labels.values())}."
            )
    else:
        worded = [n for n, cells in columns.items() if 2 * sum(map(is_word, cells)) > len(cells)]
        wanted = [name for name in worded if name.lower() in HEADINGS] or worded
        if len(wanted) > 1:  # parts of speech and other labels repeat; words do not
            wanted = [n for n in wanted if 2 * len(set(columns[n])) > len(columns[n])] or wanted
        wanted = wanted or [name for name, cells in columns.items() if any(map(is_word, cells))]
        if len(wanted) > 1:
            raise WordListError(
                f"{path} has words in several columns: {' and '.join(map(labels.__getitem__, wanted))}"
                ". Choose one by name or number with --column (column= in Python)."
            )
    if not wanted:
        return Found([cell for cells in columns.values() for cell in cells], [], [])
    return Found(columns[wanted[0]], [f"column {wanted[0]!r}"] * (len(columns) > 1), [])


def _width(row: list[str]) -> int:
    return len(row) - row.count("")


def _start(row: list[str]) -> int:
    return next(place for place, cell in enumerate(row) if cell)


def _titles(rows: Rows) -> tuple[list[Skipped], Rows]:
    """Set aside the opening lines that are not shaped like the rest; drop empty rows."""
    filled = [row for row in rows if any(row)]
    first = next((n for n, row in enumerate(rows) if any(row)), 0)
    gaps = [n - first for n, row in enumerate(rows) if n > first and not any(row)]
    usual = Counter(map(_width, filled[-1000:][::-1])).most_common(1)
    count = 0
    if gaps and gaps[0] <= 5 and len(filled) > gaps[0]:  # a short block, then an empty line
        block = filled[: gaps[0]]
        prose = any(not all(map(is_word, filter(None, row))) for row in block)
        alone = all(_width(row) != usual[0][0] for row in block)
        styled = (
            len(block) == 1
            and _width(block[0]) == 1
            and len(filled) > 2
            and (
                "".join(block[0]).istitle()
                and not any("".join(row).istitle() for row in filled[1:])
            )
        )
        alike = len({tuple(map(is_word, row[:2])) for row in filled[: gaps[0] + 2]}) == 1
        if (styled or alone or (prose and not alike)) and len(gaps) < len(filled) / 2 + 1:
            count = gaps[0] if usual[0][0] > 1 or styled else 0
    while count < min(5, len(filled) - 1) and usual[0][0] > 1:
        row = filled[count]
        lone = _width(row) == 1 and not is_word(row[_start(row)])
        numbered = all(not all(map(is_word, filter(None, r))) for r in filled[count + 1 :][:50])
        same_width = len(set(map(_width, filled[count + 1 :][:50]))) == 1
        if not (lone or (numbered and same_width and _width(row) > usual[0][0] and all(row))):
            break
        count += 1
    titles = [Skipped(" ".join(filter(None, row)), "title") for row in filled[:count]]
    return titles, filled[count:]


def _from_list(rows: Rows, skipped: list[Skipped]) -> Found:
    """One entry a line, so a line of several words is a title or a phrase."""
    entries = [row[0] if len(row) == 1 else " ".join(filter(None, row)) for row in rows]
    entries = [entry.strip('"') if entry[0] == entry[-1] == '"' else entry for entry in entries]
    while len(entries) > 1 and " " in entries[0] and len(skipped) < 5:
        skipped.append(Skipped(entries.pop(0), "title"))
    # "word" may be an entry. It heads the list if it breaks the order or the case of the rest.
    top, rest = entries[0], entries[1:1000]
    if top.lower() in HEADINGS and len(rest) > 1:
        in_order = sorted(rest, key=str.lower) == rest and top.lower() > rest[0].lower()
        cased = all(entry.islower() != top.islower() for entry in rest)
        if in_order or cased or len(set(map(len, rest)) - {len(top)}) == 1 < len(rest) - 3:
            skipped.append(Skipped(entries.pop(0), "heading"))
    return Found(entries, ["one entry a line"], skipped)


def _is_running_text(rows: Rows, widths: Counter[int], spaced: bool) -> bool:
    """Whether the rows are just words, wrapped into lines."""
    cells = [cell for row in rows[:1000] for cell in row if cell]
    if len(rows) == 1:
        return True
    if sum(map(is_word, cells)) < 0.9 * len(cells) or _has_heading(rows):
        return False
    lowered = [cell.lower() for cell in cells]
    if len(cells) > 5 and lowered == sorted(lowered):
        return True
    if len(set(lowered)) < 0.95 * len(cells):  # definitions repeat their small words
        return False
    wrapped = all(_width(row) > WIDEST_TABLE for row in rows[:-1])
    if spaced:
        return wrapped and len({cell.isupper() for cell in cells}) == 1
    return wrapped or (len(widths) > 1 and min(map(_width, rows[:-1])) > 2)


def _has_heading(rows: Rows) -> bool:
    """Whether the first row names the columns: it says "word", or has text above numbers."""
    top = rows[0]
    if len(rows) < 2 or any(_is_number(cell) for cell in top):
        return False
    if any(cell.lower() in HEADINGS for cell in top) and len(top) <= max(map(len, rows[1:20])):
        return len(top) > 1
    return any(
        cell and all(place < len(row) and _is_number(row[place]) for row in rows[1:4])
        for place, cell in enumerate(top)
    )


def _is_number(cell: str) -> bool:
    return any(map(str.isdigit, cell)) and not any(c.isalpha() and c not in "eE" for c in cell)
