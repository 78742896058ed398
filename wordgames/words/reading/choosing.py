"""Choosing the words among a file's columns, or asking when more than one reading is likely."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from wordgames._util.phrases import listing
from wordgames.errors import WordListError
from wordgames.letters import Letters
from wordgames.words.reading.columns import Choice, Column, pieces
from wordgames.words.reading.counts import counts_beside
from wordgames.words.wordlist import Skipped, is_word

EVERY_COLUMN = "all"
MOST_LISTS = 1000
MOST_SHOWN = 12


class Found(NamedTuple):
    """What a file holds, and how it was read. Only a saved list has the last two."""

    entries: list[str]
    notes: list[str]
    skipped: list[Skipped]
    counts: Sequence[float] = ()
    letters: Letters | None = None
    left_out: Sequence[str] = ()


def choose(path: Path, columns: list[Column], aside: list[Skipped], choice: Choice) -> Found:
    """Read the columns that were asked for, or else the only likely one, and list the rest."""
    columns = [column for column in columns if any(column.cells)]
    if len(columns) > MOST_LISTS:
        raise WordListError(f"{path} holds over {MOST_LISTS:,} separate lists. Save one alone.")
    chosen = _likeliest(path, columns) if choice is None else _named(path, columns, str(choice))
    entries = _entries(chosen, choice)
    # A title with far more words than were read may be the list, and so may several last words.
    lists = [
        line
        for line, why in aside
        if why != "comment" and len(Column([line]).words) > 2 * len(entries) + 2
    ]
    last = [
        line
        for line, why in aside
        if why == "closing line" and is_word(line) and line.lower() not in entries
    ]
    if choice is None and (doubtful := lists + last[1:]):
        raise WordListError(
            f"In {path}, it is not clear whether {doubtful[0][:40]!r} is part of the list. Remove "
            "any titles, closing lines and empty lines, and put one word on each line."
        )
    notes = [f"column {_names(chosen, columns)}"] if len(columns) > 1 else []
    others = [cell for column in columns if column not in chosen for cell in column.cells]
    skipped = [Skipped(cell, "in another column") for cell in others if any(map(str.isalpha, cell))]
    counted = dict(found for column in chosen for found in counts_beside(column, columns))
    counts = [count for numbers in counted.values() for count in numbers]
    if counts and len(counts) == len(entries):
        notes.append(f"counts from column {_names(list(counted), columns)}")
    return Found(entries, notes, aside + skipped, counts if len(counts) == len(entries) else [])


def _likeliest(path: Path, columns: list[Column]) -> list[Column]:
    """Return the column whose reading accounts for all the other words in the file, or ask."""
    wordy = [column for column in columns if column.is_wordy]
    rivals = [c for c in columns if c.is_wordy or c.run_length or (c.headed and c.phrase)]
    for column in wordy:
        label = column.repeats and len(columns) > 1 and not column.headed
        if not (label or column.phrase) and all(_accounts_for(column, other) for other in rivals):
            return [column]
    phrase = next((column.phrase for column in rivals or columns if column.phrase), "")
    if not (wordy or phrase):  # there is nothing to choose
        return sorted(columns, key=lambda column: not column.words)[:1]
    raise WordListError(_question(path, columns, phrase))


def _accounts_for(column: Column, rival: Column) -> bool:
    """Return True if a rival holds the same words, labels, or what goes with each of the words."""
    if column is rival or set(map(str.lower, column.entries)) == set(map(str.lower, rival.entries)):
        return True
    if column.table != rival.table or (column.repeats and not rival.repeats):
        return False
    longer = sum(map(bool, rival.cells)) > sum(map(bool, column.cells))
    if column.headed != rival.headed or (rival.headed and not rival.is_wordy):
        return column.headed and (rival.repeats or (bool(rival.heading) and not longer))
    return rival.repeats and not column.repeats and (column.headed or not longer)


def _named(path: Path, columns: list[Column], name: str) -> list[Column]:
    if name == EVERY_COLUMN:
        lists = [column for column in columns if column.is_wordy and not column.repeats]
        return lists if len(lists) > 1 and not any(c.phrase for c in lists) else columns
    named = [
        column
        for place, column in enumerate(columns, 1)
        if name.lower() in (*map(str.lower, column.names), f"#{place}")
    ]
    if not named:
        known = listing(repr(_name(column, columns)) for column in columns[:MOST_SHOWN])
        raise WordListError(f"{path} has no column {name!r}. It has {known}.")
    if len(named) > 1 and all(column.table.lower() == name.lower() for column in named):
        return _likeliest(path, named)
    return named


def _entries(chosen: list[Column], choice: Choice) -> list[str]:
    entries = [entry for column in chosen for entry in column.entries]
    split = choice == EVERY_COLUMN and any(c.phrase or not c.is_wordy for c in chosen)
    return [word for entry in entries for word in pieces(entry)] if split else entries


def _question(path: Path, columns: list[Column], phrase: str) -> str:
    """Say why the file was not read, and give the option for each different way to read it."""
    names = [_name(column, columns) for column in columns if column.is_wordy]
    readings: dict[frozenset[str], str] = {}
    for name in [*names[:MOST_SHOWN], EVERY_COLUMN]:
        entries = filter(is_word, _entries(_named(path, columns, name), name))
        words = list(dict.fromkeys(repr(entry.lower()) for entry in entries))
        shown = ", ".join([*words[:3], "...", words[-1]] if len(words) > 4 else words)
        option = name if name.isalnum() else f'"{name}"'
        readings.setdefault(frozenset(words), f"--column {option}  gives {len(words):,}: {shown}")
    menu = "with --column (column= in Python):\n  " + "\n  ".join(readings.values())
    options = listing((reading.partition("  ")[0] for reading in readings.values()), "or")
    if phrase:
        return (
            f"{path} seems to hold phrases, such as {phrase[:40]!r}, but the games take single "
            "words. Put one word on each line. If they are not phrases, "
            + (f"choose {menu}" if min(len(names), len(readings)) > 1 else f"try {options}.")
        )
    if len(readings) < 2:
        return f"The words in {path} repeat, as labels do. To take them even so, add {options}."
    return (
        f"{path} can be read in more than one way. Choose {menu}\n"
        "If none is right, remove any titles and headings, and put one word on each line."
    )


def _names(some: list[Column], columns: list[Column]) -> str:
    return " + ".join(repr(_name(column, columns)) for column in some)


def _name(column: Column, columns: list[Column]) -> str:
    """Return the handiest name that picks this column alone, and is safe to type in a shell."""
    taken = {name.lower() for other in columns if other is not column for name in other.names}
    usable = [name for name in column.names if re.fullmatch(r"\w[\w ./()'-]*", name)]
    free = [name for name in usable if name.lower() not in taken and name != EVERY_COLUMN]
    return free[0] if free else f"#{columns.index(column) + 1}"
