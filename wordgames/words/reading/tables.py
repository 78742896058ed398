"""From rows to columns."""

from itertools import pairwise

from wordgames.words.reading.cells import names_words
from wordgames.words.reading.columns import Column, Table
from wordgames.words.reading.options import EVERY_COLUMN, RUNNING_TEXT
from wordgames.words.reading.rows import Row, is_running_text
from wordgames.words.reading.titles import has_heading, is_unlike, without_titles
from wordgames.words.wordlist import Skipped, is_number

MOST_COLUMNS = 200


def from_rows(rows: list[Row], choice: str | None, spreadsheet: bool, sheet: str = "") -> Table:
    """Turn rows into columns, and set aside the titles and headings.

    `choice` is the column that the user asked for, which may show that the first row is a heading.
    """
    rows, aside = without_titles(rows)
    heading: list[str] = []
    if rows and (_has_cell(rows[0], choice) or has_heading(rows, spreadsheet)):
        heading = rows[0].cells
        aside.append(Skipped(rows[0].text, "heading"))
        rows = _below_headings(rows, aside)
    rows = _without_underlined(rows, aside)

    widest = max((len(row.cells) for row in rows), default=0)
    may_be_text = widest > 1 and not heading and choice in (None, EVERY_COLUMN, RUNNING_TEXT)
    if widest > MOST_COLUMNS or (may_be_text and is_running_text(rows)):
        cells = [cell for row in rows for cell in row.cells]
        cell_rows = [row for row in rows for _ in row.cells]
        return Table([Column(cells, table=sheet, path=RUNNING_TEXT, rows=cell_rows)], aside)
    columns = []
    for place in range(widest):
        cells = [row.cells[place] if place < len(row.cells) else "" for row in rows]
        name = heading[place] if place < len(heading) else ""
        columns.append(Column(cells, name, place + 1, sheet, rows=rows))
    return Table(columns, aside)


def _has_cell(row: Row, name: str | None) -> bool:
    if not name or is_number(name) or name in (EVERY_COLUMN, RUNNING_TEXT):
        return False
    return name.lower() in map(str.lower, row.cells)


def _below_headings(rows: list[Row], aside: list[Skipped]) -> list[Row]:
    """Remove the heading wherever it is repeated, and a second row of headings under it."""
    top = rows[0]
    if top.width == 1:
        return rows[1:]
    body = [row for row in rows if row.cells != top.cells]
    if len(body) < 3 or not has_heading(body):
        return body
    if is_unlike(body[0], body[1:]) or not any(map(names_words, top.cells)):
        aside.append(Skipped(body.pop(0).text, "heading"))
    return body


def _without_underlined(rows: list[Row], aside: list[Skipped]) -> list[Row]:
    """Remove the headings of later tables."""
    for row, following in pairwise(rows):
        if row.underlined:
            aside.append(Skipped(row.text, "heading"))
            following.after_label = True
    return [row for row in rows if not row.underlined]
