"""Telling a file's format, and reading its words."""

import io
import os
import re
import warnings
import zipfile
from pathlib import Path
from typing import Any

from wordgames._util.files import PathLike
from wordgames.errors import WordListError
from wordgames.words.reading import decoding
from wordgames.words.reading.choosing import Found, choose
from wordgames.words.reading.columns import Choice
from wordgames.words.reading.plain_text import from_text
from wordgames.words.reading.rows import MOST_COLUMNS, Rows, Table, from_rows
from wordgames.words.reading.saved import read_saved
from wordgames.words.reading.source_code import CODE, from_code
from wordgames.words.wordlist import FORMAT, MOST_WORDS

INVISIBLE = re.compile("[\ufeff\u200b\u2060\xad]")


def read_file(source: PathLike, choice: Choice, encoding: str | None) -> Found:
    """Return the file's entries, notes on how it was read, and all that was passed over."""
    if not isinstance(source, str | os.PathLike):
        raise WordListError(f"Expected a list's name or a file's path, not {source!r}.")
    path = Path(os.path.expanduser(source))  # noqa: PTH111 (pathlib raises on "~list.txt")
    data, notes = decoding.read_bytes(path)
    if data.startswith(b"PK\x03\x04"):
        kind, (columns, skipped) = "xlsx", _from_workbook(path, data, choice)
    else:
        # Counted before anything is split, allowing each word a rank and a count.
        crowded = re.match(rb"(?:[^\s,;|]*+[\s,;|]++){%d}+" % (3 * MOST_WORDS + 1), data)
        if crowded or max(data.count(b"\n"), data.count(b"\r")) > MOST_WORDS + 1:
            raise decoding.too_large(path, f"{MOST_WORDS:,} entries")
        text, kind = decoding.decode(path, data, encoding)
        if choice is None and re.match(rf'\s*{{\s*"format":\s*"{FORMAT}"', text):
            return read_saved(path, text)
        columns, skipped = _from_any_text(path, INVISIBLE.sub("", text), choice)
    found = choose(path, columns, skipped, choice)
    if len(found.entries) > MOST_WORDS:
        raise decoding.too_large(path, f"{MOST_WORDS:,} entries")
    return found._replace(notes=[*notes, kind, *found.notes])


def _from_any_text(path: Path, text: str, choice: Choice) -> Table:
    if {".json", ".js", ".mjs", ".ts", ".py"} & set(path.suffixes) or CODE.search(text[:10_000]):
        return from_code(path, text), []
    return from_text(path, text, choice)


def _from_workbook(path: Path, data: bytes, choice: Choice) -> Table:
    import openpyxl

    try:
        size = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        decoding.check_size(path, size, " once unzipped")
        with warnings.catch_warnings(action="ignore"):  # about styles, which play no part here
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = {sheet.title: _rows(sheet) for sheet in book.worksheets}
    except WordListError:
        raise
    except Exception:  # openpyxl reports a bad file through many unrelated types
        raise decoding.unknown_format(path) from None
    tables = [
        from_rows(rows, None if choice == title else choice, title, spreadsheet=True)
        for title, rows in sheets.items()
    ]
    return [c for columns, _ in tables for c in columns], [s for _, skips in tables for s in skips]


def _rows(sheet: Any) -> Rows:
    sheet.reset_dimensions()  # some writers declare a wrong size
    rows = [
        ["" if cell is None else INVISIBLE.sub("", str(cell)).strip() for cell in row]
        for row in sheet.iter_rows(values_only=True)
    ]
    widest = min(max(map(len, rows), default=0), MOST_COLUMNS)
    return [row + [""] * (widest - len(row)) for row in rows]
