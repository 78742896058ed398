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
EVERY_COLUMN = "all"
NO_NUMBER = {"nan", "inf", "infinity", "n/a", "na", "null", "none"}
MOST_TITLES = 5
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
    if spaced and column is None and _has_definitions(rows):
        return _from_definitions(path, rows, skipped)
    if usual == 1 and column is None and (spaced or len(set(map(_start, rows))) == 1):
        return _from_list(path, rows, skipped)
    if column == EVERY_COLUMN or (column is None and _is_running_text(rows, widths, spaced)):
        return Found([cell for row in rows for cell in row if cell], ["every entry"], skipped)
    if spaced and column is None and (len(widths) > 1 or usual > 3) and not _has_heading(rows):
        return _from_definitions(path, rows, skipped)

    named = isinstance(column, str) and column.lower() in (cell.lower() for cell in rows[0])
    heading = rows[0] if named or _has_heading(rows) else []
    body = [row for row in rows if row != heading]
    skipped += [Skipped(" ".join(filter(None, heading)), "heading")] * bool(heading)
    if len(body) > 2 and _is_total(body):
        skipped.append(Skipped(" ".join(filter(None, body.pop())), "total"))
    columns: dict[str, list[str]] = {}
    for place in range(min(max(map(len, rows)), 200)):
        name = heading[place] if place < len(heading) else ""
        name = name if name and name not in columns else str(place + 1)
        columns[name] = [row[place] for row in body if place < len(row) and row[place]]
    found = choose(path, columns, column, None if heading else rows[0])
    return Found(found.entries, found.notes, skipped)


def _has_definitions(rows: Rows) -> bool:
    """Whether a fair share of lines explain their first word, even if most lines do not."""
    sample = rows[:: len(rows) // 1000 + 1]
    explained = [row for row in sample[1:] if len(row) > 1 and _is_explained(row)]
    return 10 * len(explained) >= len(sample) and not _has_heading(rows)


def _is_explained(row: list[str]) -> bool:
    return row[0].isupper() and len(row[0]) > 1 and any(map(str.islower, row[1:]))


def _from_definitions(path: Path, rows: Rows, skipped: list[Skipped]) -> Found:
    if _only_distinct_words(rows):
        raise WordListError(
            f"{path} has several words on a line, as in {' '.join(rows[0][:4])!r}. Choose with "
            "--column 1 for the first of each, or --column all (column= in Python)."
        )
    place = 0 if 2 * sum(not _is_number(row[0]) for row in rows) >= len(rows) else 1
    counted = [row for row in rows[:1000] if len(row) == 2 and _is_number(row[1 - place])]
    if 2 * len(counted) > len(rows[:1000]):  # then a longer line is a phrase or a remark
        rows = [row if len(row) <= 2 else [" ".join(row)] * 2 for row in rows]
    words = [row[place] for row in rows if len(row) > place]
    return Found(words, ["the first word of each line"], skipped)


def _only_distinct_words(rows: Rows) -> bool:
    """Definitions differ from more words: they have punctuation, repeats or another case."""
    cells = [cell for row in rows[:1000] for cell in row if cell]
    return (
        sum(map(is_word, cells)) >= 0.9 * len(cells)
        and len({cell.lower() for cell in cells}) >= 0.95 * len(cells)
        and not any(map(_is_explained, rows[:1000]))
    )


def _is_total(rows: Rows) -> bool:
    """Whether the last row is a spreadsheet's total: it says so, and it adds up."""
    *body, last = rows
    if not any(cell.lower() in ("total", "sum") for cell in last):
        return False
    return any(
        cell.isdecimal()
        and len(cell) < 20
        and int(cell)
        == sum(
            int(c) for row in body for c in row[place : place + 1] if c.isdecimal() and len(c) < 20
        )
        for place, cell in enumerate(last)
    )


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
            rivals = " and ".join(labels[name] for name in wanted)
            raise WordListError(
                f"{path} has words in several columns: {rivals}. Choose one by name or number "
                "with --column (column= in Python)."
            )
    if not wanted:
        return Found([cell for cells in columns.values() for cell in cells], [], [])
    return Found(columns[wanted[0]], [f"column {wanted[0]!r}"] * (len(columns) > 1), [])


def _width(row: list[str]) -> int:
    return len(row) - row.count("")


def _start(row: list[str]) -> int:
    return next(place for place, cell in enumerate(row) if cell)


def _shape(row: list[str]) -> tuple[int, str]:
    """How wide a row is (three stands for more), and how its first cell is written."""
    cell = row[_start(row)]
    case = "lower" if cell.islower() else "upper" if cell.isupper() else "mixed"
    return min(_width(row), 3), "number" if _is_number(cell) else case


def _titles(rows: Rows) -> tuple[list[Skipped], Rows]:
    """Set aside the opening lines that are not shaped like the rest, and drop empty rows."""
    numbers = [number for number, row in enumerate(rows) if any(row)]
    filled = rows if len(numbers) == len(rows) else [rows[number] for number in numbers]
    count = 0
    for end in range(1, min(MOST_TITLES + 1, len(filled))):
        set_apart = numbers[end] > numbers[end - 1] + 1
        body = filled[end : end + 200]
        if set_apart and not {*map(_shape, filled[:end])} & {*map(_shape, body)} and len(body) > 1:
            count = end
    while count < MOST_TITLES and _is_title(filled[count : count + 200]):
        count += 1
    titles = [Skipped(" ".join(filter(None, row)), "title") for row in filled[:count]]
    return titles, filled[count:]


def _is_title(rows: Rows) -> bool:
    """Whether the first row is a title that no empty line sets apart."""
    if len(rows) < 3:
        return False
    if not any(map(is_word, rows[0])) and any(_names_words(row) for row in rows[1:MOST_TITLES]):
        return True
    top, body = rows[0], rows[min(MOST_TITLES, len(rows) // 2) :]
    widths, cases = {*map(_width, body)}, {_shape(row)[1] for row in body}
    if _width(top) == 1 and is_word(top[_start(top)]):
        return 1 not in widths and _has_heading(rows[1:])
    if widths == {1} or (_has_heading(rows) and _width(top) in widths):
        return False
    other_width = _width(top) not in widths and (len(widths) == 1 or _width(top) == 1)
    other_case = len(cases) == 1 and _shape(top)[1] not in cases
    return (other_width and (other_case or _width(top) == 1)) or (other_case and len(widths) > 1)


def _from_list(path: Path, rows: Rows, skipped: list[Skipped]) -> Found:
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
        table = bool({".csv", ".tsv", ".xlsx"} & set(path.suffixes))
        if table or in_order or cased or len(set(map(len, rest)) - {len(top)}) == 1 < len(rest) - 3:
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
    if not _only_distinct_words(rows):
        return False
    wrapped = all(_width(row) > WIDEST_TABLE for row in rows[:-1])
    return wrapped or (not spaced and len(widths) > 1 and min(map(_width, rows[:-1])) > 2)


def _names_words(row: list[str]) -> bool:
    return (
        len(row) > 1 and not any(map(_is_number, row)) and bool({*map(str.lower, row)} & HEADINGS)
    )


def _has_heading(rows: Rows) -> bool:
    """Whether the first row names the columns: it says "word", or has text above numbers."""
    top = rows[0]
    if len(rows) < 2 or any(_is_number(cell) for cell in top):
        return False
    if _names_words(top) and len(top) <= max(map(len, rows[1:20])):
        return True
    return any(
        cell.lower() not in NO_NUMBER
        and any(map(str.isalpha, cell))
        and not any(map(str.isdigit, cell))
        and all(place < len(row) and _is_number(row[place]) for row in rows[1:4])
        for place, cell in enumerate(top)
    )


def _is_number(cell: str) -> bool:
    return any(map(str.isdigit, cell)) and not any(c.isalpha() and c not in "eE" for c in cell)
