"""Choosing the words among a file's columns, and accounting for everything else."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from wordgames._util.phrases import listing
from wordgames.errors import WordListError
from wordgames.letters import Letters
from wordgames.words.reading import questions
from wordgames.words.reading.cells import CONJUNCTION, pieces
from wordgames.words.reading.columns import Column, Table, called
from wordgames.words.reading.counts import counts_beside
from wordgames.words.reading.doubts import odd_lines, unclear_entries
from wordgames.words.reading.options import EVERY_COLUMN, Options
from wordgames.words.wordlist import Skipped, is_word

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


def choose(path: Path, table: Table, options: Options) -> Found:
    """Read the columns that were asked for, or else the only likely one, and list the rest."""
    columns = [column for column in table.columns if any(column.cells)]
    if len(columns) > MOST_LISTS:
        raise WordListError(f"{path} holds over {MOST_LISTS:,} separate lists. Save one alone.")
    if options.column is None:
        chosen = _likeliest(path, columns)
        for column in chosen:
            _ask_if_in_doubt(path, column, Table(columns, table.aside), options)
    else:
        chosen = _named(path, columns, options.column)
    entries = _entries(chosen, options.column)

    notes = []
    if len(columns) > 1:
        notes.append("column " + " + ".join(repr(column.name_among(columns)) for column in chosen))
    counted = [counts_beside(path, column, columns, options.counts) for column in chosen]
    counts = [number for found in counted for number in found.numbers]
    if counts and len(counts) != len(entries):
        notes.append("no counts, as some words have none of their own")
        counts = []
    else:
        notes += dict.fromkeys(found.note for found in counted if found.note)

    skipped = list(table.aside)
    for column in columns:
        if column not in chosen:
            texts = [cell for cell in column.cells if any(map(str.isalpha, cell))]
            skipped += [Skipped(text, "in another column") for text in texts]
    return Found(entries, notes, skipped, counts)


def _ask_if_in_doubt(path: Path, column: Column, table: Table, options: Options) -> None:
    """Raise a question if reading this column may add a word to the list, or lose one."""
    name = column.name_among(table.columns)
    if unclear := unclear_entries(column):
        readings = _readings(path, table.columns, [name, EVERY_COLUMN])
        raise questions.about_entries(path, unclear, readings)
    odd = odd_lines(column)
    if options.drop_capitalised:
        odd = [entry for entry in odd if not entry.text[0].isupper()]
    if odd:
        raise questions.about_lines(path, odd, name, options.skip_lines)

    # A title with far more words than were read may be the list, and so may several last words.
    titles = [line for line, why in table.aside if why in ("title", "heading", "closing line")]
    for line in titles:
        if len(Column([line]).words) > 2 * len(column.entries) + 2:
            raise questions.about_title(path, line, name)
    closing = [line for line, why in table.aside if why == "closing line"]
    last_words = [line for line in closing if is_word(line) and line.lower() not in column.entries]
    if len(last_words) > 1:
        raise questions.about_title(path, last_words[1], name)


def _likeliest(path: Path, columns: list[Column]) -> list[Column]:
    """Return the column whose reading accounts for all the other words in the file, or ask."""
    wordy = [column for column in columns if column.is_wordy]
    rivals = [column for column in columns if _is_rival(column)]
    for column in wordy:
        is_labels = column.repeats and len(columns) > 1 and not column.headed
        if is_labels or column.phrase:
            continue
        if all(_accounts_for(column, rival) for rival in rivals):
            return [column]
    phrases = [column.phrase for column in rivals or columns if column.phrase]
    if not wordy and not phrases:  # there is nothing to choose
        with_words = [column for column in columns if column.words]
        return (with_words or columns)[:1]
    names = [column.name_among(columns) for column in wordy[:MOST_SHOWN]]
    readings = _readings(path, columns, [*names, EVERY_COLUMN])
    raise questions.about_columns(path, columns, readings, phrases[0] if phrases else "")


def _is_rival(column: Column) -> bool:
    """Tell whether a column might be what the user means as the list."""
    return column.is_wordy or column.run_length > 0 or (column.headed and bool(column.phrase))


def _accounts_for(column: Column, rival: Column) -> bool:
    """Tell whether a rival holds the same words, labels, or what goes with each of the words."""
    if column is rival or set(map(str.lower, column.entries)) == set(map(str.lower, rival.entries)):
        return True
    if column.table != rival.table or (column.repeats and not rival.repeats):
        return False
    is_longer = len(rival.plain_cells) > len(column.plain_cells)
    if column.headed != rival.headed or (rival.headed and not rival.is_wordy):
        goes_with_the_words = bool(rival.heading) and not is_longer
        return column.headed and (rival.repeats or goes_with_the_words)
    is_labels = rival.repeats and not column.repeats
    return is_labels and (column.headed or not is_longer)


def _named(path: Path, columns: list[Column], name: str) -> list[Column]:
    if name == EVERY_COLUMN:
        lists = [column for column in columns if column.is_wordy and not column.repeats]
        if len(lists) > 1 and not any(column.phrase for column in lists):
            return [column for column in columns if column in lists or unclear_entries(column)]
        return columns
    named = called(name, columns)
    if not named:
        known = listing(repr(column.name_among(columns)) for column in columns[:MOST_SHOWN])
        raise WordListError(f"{path} has no column {name!r}. It has {known}.")
    if len(named) > 1 and all(column.table.lower() == name.lower() for column in named):
        return _likeliest(path, named)  # it is the name of a sheet
    return named


def _entries(chosen: list[Column], name: str | None) -> list[str]:
    """Return the entries. When every column is asked for, split those that hold several words."""
    entries = [entry for column in chosen for entry in column.entries]
    if name != EVERY_COLUMN:
        return entries
    unclear = {entry.text for column in chosen for entry in unclear_entries(column)}
    split_phrases = any(column.phrase or not column.is_wordy for column in chosen)
    words = []
    for entry in entries:
        if entry in unclear:
            words += re.findall(r"\w+(?:['’-]\w+)*", CONJUNCTION.sub("", entry))
        elif split_phrases:
            words += pieces(entry)
        else:
            words.append(entry)
    return words


def _readings(path: Path, columns: list[Column], names: list[str]) -> dict[str, list[str]]:
    """Return the words that each value of `--column` would give."""
    readings = {}
    for name in names:
        entries = _entries(_named(path, columns, name), name)
        readings[name] = list(dict.fromkeys(entry.lower() for entry in entries if is_word(entry)))
    return readings
