"""What the reader asks when a file can be read in more than one way."""

from collections.abc import Set
from pathlib import Path

from wordgames._util.phrases import listing, plural
from wordgames.errors import WordListError
from wordgames.words.reading.columns import Column, typed
from wordgames.words.reading.doubts import Entry, odd_lines
from wordgames.words.reading.options import as_ranges


def about_lines(path: Path, odd: list[Entry], column: str, skipped: Set[int]) -> WordListError:
    """Ask whether some lines are part of the list. Those in `skipped` are left out already."""
    numbers = _lines_of(odd)
    words = _some([entry.text for entry in odd])
    subject = "line {} is" if len(numbers) == 1 else "lines {} are"
    return WordListError(
        f"In {path}, {subject.format(as_ranges(numbers))} unlike the rest, so {words} may not be "
        "part of the list. Choose (skip_lines= or column= in Python):\n"
        f"  --skip-lines {as_ranges(numbers | skipped)}  leaves out {words}\n"
        f"  --column {typed(column)}  keeps {words}"
    )


def about_entries(
    path: Path, unclear: list[Entry], readings: dict[str, list[str]]
) -> WordListError:
    """Ask whether to leave out some entries that hold several words, or to split them."""
    text, row = unclear[0]
    line = f"line {row.number} of " if row else ""
    others = f", and {plural(len(unclear) - 1, 'other')} like it" if len(unclear) > 1 else ""
    return WordListError(
        f"In {line}{path}, {text[:40]!r} is not one word{others}. Leave out such entries, or take "
        f"every word in them, {_menu(readings)}\nIf neither is right, put one word on each line."
    )


def about_columns(
    path: Path, columns: list[Column], readings: dict[str, list[str]], phrase: str
) -> WordListError:
    """Ask which of the readings is right. `phrase` is an example, if the file may hold phrases."""
    different: dict[frozenset[str], str] = {}
    for name, words in readings.items():
        different.setdefault(frozenset(words), name)
    readings = {name: readings[name] for name in different.values()}
    options = listing((f"--column {typed(name)}" for name in readings), "or")
    if phrase:
        has_choice = len(readings) > 1 and sum(column.is_wordy for column in columns) > 1
        advice = f"choose {_menu(readings)}" if has_choice else f"try {options}."
        return WordListError(
            f"{path} seems to hold phrases, such as {phrase[:40]!r}{_where(phrase, columns)}, but "
            "the games take single words. Put one word on each line. "
            f"If they are not phrases, {advice}"
        )
    if len(readings) < 2:
        return WordListError(
            f"The words in {path} repeat, as labels do. To take them even so, add {options}."
        )
    wordy = [column for column in columns if column.is_wordy and column.rows]
    start = f" from line {wordy[-1].filled_rows[0].number} on" if wordy else ""
    odd = _lines_of(odd_lines(wordy[0])) if wordy else set()
    skip = f"try --skip-lines {as_ranges(odd)}, or " if odd else ""
    return WordListError(
        f"{path} can be read in more than one way{start}. Choose {_menu(readings)}\n"
        f"If none is right, {skip}remove any titles and headings, and put one word on each line."
    )


def about_title(path: Path, line: str, column: str) -> WordListError:
    """Ask about a line that was taken for a title or a closing line, but may hold the words."""
    return WordListError(
        f"In {path}, it is not clear whether {line[:40]!r} is part of the list. If it is not, add "
        f"--column {typed(column)} (column= in Python). If it is, remove any titles, closing lines "
        "and empty lines, and put one word on each line."
    )


def _lines_of(entries: list[Entry]) -> set[int]:
    return {entry.row.number for entry in entries if entry.row}


def _where(phrase: str, columns: list[Column]) -> str:
    for column in columns:
        for row in column.rows:
            if phrase in row.text:
                return f" in line {row.number}"
    return ""


def _menu(readings: dict[str, list[str]]) -> str:
    lines = [
        f"\n  --column {typed(name)}  gives {len(words):,}: {_some(words)}"
        for name, words in readings.items()
        if words
    ]
    return "with --column (column= in Python):" + "".join(lines)


def _some(words: list[str]) -> str:
    shown = [repr(word) for word in words]
    if len(shown) > 4:
        shown = [*shown[:3], "...", shown[-1]]
    return ", ".join(shown)
