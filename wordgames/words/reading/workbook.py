"""The sheets of an Excel workbook."""

import io
import warnings
import zipfile
from pathlib import Path
from typing import Any

from wordgames.errors import WordListError
from wordgames.words.reading import decoding
from wordgames.words.reading.columns import Table
from wordgames.words.reading.options import ON_REQUEST, Options
from wordgames.words.reading.rows import Row, without_empty
from wordgames.words.reading.tables import MOST_COLUMNS, from_rows
from wordgames.words.wordlist import Skipped

NO_VALUE = "formula with no stored value"


def from_workbook(path: Path, data: bytes, options: Options) -> Table:
    """Return the columns of every sheet, and the rows and cells that were set aside."""
    aside: list[Skipped] = []
    try:
        size = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        decoding.check_size(path, size, " once unzipped")
        with warnings.catch_warnings(action="ignore"):  # about styles, which play no part here
            sheets = _sheets(data, aside)
    except WordListError:
        raise
    except Exception:  # openpyxl reports a bad file through many unrelated types
        raise decoding.unknown_format(path) from None

    columns = []
    for title, rows in sheets.items():
        unwanted = [row for row in rows if row.number in options.skip_lines and row.text]
        aside += [Skipped(row.text, ON_REQUEST) for row in unwanted]
        rows = without_empty(row for row in rows if row.number not in options.skip_lines)
        choice = None if options.column == title else options.column
        table = from_rows(rows, choice, spreadsheet=True, sheet=title)
        columns += table.columns
        aside += table.aside
    return Table(columns, aside)


def _sheets(data: bytes, aside: list[Skipped]) -> dict[str, list[Row]]:
    """Read each sheet's rows, and report the formulas whose results the file does not hold."""
    import openpyxl

    # openpyxl gives either the formulas or their stored values, so both views are opened.
    written = openpyxl.load_workbook(io.BytesIO(data), read_only=True)
    stored = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    sheets = {}
    for sheet in written.worksheets:
        grid = _grid(sheet)
        has_formulas = any(cell.data_type == "f" for row in grid for cell in row)
        values = _grid(stored[sheet.title]) if has_formulas else grid
        widest = min(max(map(len, grid), default=0), MOST_COLUMNS)
        rows = []
        for number, (row, row_values) in enumerate(zip(grid, values, strict=True), 1):
            for cell, value in zip(row, row_values, strict=True):
                # A formula that gave empty text has no value either, but its type is "str".
                if cell.data_type == "f" and value.value is None and value.data_type == "n":
                    aside.append(Skipped(f"{sheet.title}!{cell.coordinate}", NO_VALUE))
            cells = [_text(value.value) for value in row_values]
            rows.append(Row(number, cells + [""] * (widest - len(cells))))
        sheets[sheet.title] = rows
    return sheets


def _grid(sheet: Any) -> list[Any]:
    sheet.reset_dimensions()  # some writers declare a wrong size
    return list(sheet.iter_rows())


def _text(value: object) -> str:
    return "" if value is None else decoding.INVISIBLE.sub("", str(value)).strip()
