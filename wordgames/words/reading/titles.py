"""Telling the titles, headings, totals and closing lines from the rows of a list."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from wordgames.words.reading.cells import breaks_pattern, kind_of, names_words, sample, undecorated
from wordgames.words.reading.rows import Row, is_running_text
from wordgames.words.wordlist import Skipped, is_number, is_word

NO_NUMBER = {"nan", "inf", "infinity", "n/a", "na", "null", "none"}
TOTALS = {"total", "sum", "average"}
TOP = 400  # titles are sought in this many rows
MOST_CLOSING = 3  # lines


def without_titles(rows: list[Row]) -> tuple[list[Row], list[Skipped]]:
    """Set aside the rows that are plainly unlike the rest, and open a section or close the file."""
    end = _end_of_list(rows)
    top = rows[: min(end, TOP)]
    if len(top) < 2:
        return rows, []
    # The last third shows what an entry looks like. A row after a gap may be a section's label.
    last_third = top[max(1, 2 * len(top) // 3) :]
    body = [row for row in last_third if not row.after_gap] or top[-1:]
    start = 0
    while start < len(top) - 1 and _is_title(rows, start, body):
        start += 1
    titles = top[:start] + _section_labels(top[start:])
    for row, following in pairwise(top):
        if row in titles:
            following.follow(row)
            following.after_label = True
    skipped = [Skipped(row.text, "title") for row in titles]
    skipped += [Skipped(row.text, "closing line") for row in rows[end:]]
    return [row for row in top if row not in titles] + rows[len(top) : end], skipped


def _section_labels(rows: list[Row]) -> list[Row]:
    """Return the lone cells that open two or more sections, in a case that no entry has."""
    kinds = {row.kind for row in rows[1:] if not row.after_gap}
    labels = []
    for row, following in zip_longest(rows, rows[1:]):
        opens = row is rows[0] or row.after_gap
        if opens and row.width == 1 and row.kind not in kinds:
            if following is None or following.after_gap:
                return []
            labels.append(row)
    return labels if len(labels) > 1 else []


def _end_of_list(rows: list[Row]) -> int:
    """Return the place at which a total begins, or closing lines that are set apart."""
    first = max(0, len(rows) - TOP)
    first += (len(rows) - first) // 3
    for start in range(max(2, len(rows) - MOST_CLOSING), len(rows)):
        row = rows[start]
        body = [above for above in rows[first:start] if not above.after_gap]
        apart = row.after_gap and len(body) > 2 and body[-1].kind != "other"
        opens = is_unlike(row, body) or row.kind == "mixed"
        if apart and opens and is_unlike(rows[-1], body):
            return start
        if _says_total(row) and (apart or is_unlike(row, rows[1:start]) or _adds_up(rows, start)):
            return start
    return len(rows)


def _says_total(row: Row) -> bool:
    return any(cell.lower() in TOTALS for cell in row.cells) and any(map(is_number, row.cells))


def _adds_up(rows: list[Row], place: int) -> bool:
    """Tell whether a number in this row is the sum of those above it."""
    for *above, total in zip_longest(*(row.cells for row in rows[: place + 1]), fillvalue=""):
        numbers = [float(cell) for cell in above if cell.isdecimal()]
        if total.isdecimal() and float(total) == sum(numbers):
            return True
    return False


def is_unlike(row: Row, body: Sequence[Row]) -> bool:
    """Tell whether no row of the body starts in the same case, and is as lone or as wide."""
    shapes = {(other.kind, other.width > 1) for other in sample(body)}
    return (row.kind, row.width > 1) not in shapes


def _is_title(rows: list[Row], place: int, body: list[Row]) -> bool:
    """Tell whether a row is a title, given that all the rows above it are."""
    row = rows[place]
    below = rows[place + 1 : place + 200]
    if row.underlined:
        return False  # it is the heading
    for heading in below[:-1][:3]:
        if heading.underlined or _names_columns(heading, body):
            return _is_title_above(heading, row, body)
    is_lone = row.width == 1
    is_widest = len(row.cells) == max(len(other.cells) for other in below)
    if not is_lone and is_widest and has_heading([row, *below]):
        return False

    set_apart = below[0].after_gap
    has_usual_width = any(row.width == other.width for other in body)
    if all(row.kind != other.kind for other in body):
        is_phrase = is_lone and " " in undecorated(row.text) and "," not in row.text
        return set_apart or is_phrase or not has_usual_width or row.width != below[0].width
    if set_apart and place > 0 and not row.after_gap:
        # The last word of a wrapped sentence may stand alone, and so look like an entry.
        above = rows[place - 1].text
        if above.count(" ") > 4 and not above.endswith((".", ":")):
            return True
    return is_lone and not has_usual_width and (set_apart or row.kind == "other")


def _is_title_above(heading: Row, row: Row, body: list[Row]) -> bool:
    """Tell whether a row above one that names the columns is a title, or upper row of headings."""
    if row.width < heading.width or not any(map(is_word, row.cells)):
        return True
    may_be_the_heading = any(map(names_words, row.cells))
    if may_be_the_heading and not any(map(is_number, body[0].cells)):
        return False
    return has_heading([row, *body])


def has_heading(rows: Sequence[Row], spreadsheet: bool = False) -> bool:
    """Tell whether the first row says "word", or is plainly unlike what is below it.

    In a `spreadsheet`, even a lone column is expected to have a heading.
    """
    if not rows:
        return False
    top = rows[0]
    if top.underlined:
        return True
    if len(rows) == 1:  # an empty form
        return spreadsheet and len(top.cells) < 5 and any(map(names_words, top.cells))

    body = sample(rows[1:])
    columns = zip_longest(*(row.cells for row in body), fillvalue="")
    compared = 0
    unlike = []
    above_numbers = []
    for cell, column in zip(top.cells, columns, strict=False):
        if not cell:
            continue
        compared += 1
        if len(column) > 1 and set(column) == {cell}:
            return False  # a label that every row has
        kinds = {kind_of(below) for below in column if below}
        if kinds and kind_of(cell) not in kinds:
            unlike.append(cell)
        if kinds == {"number"} and 2 * column.count("") <= len(column):
            above_numbers.append(cell)

    if all(row.width == 1 for row in [top, *body]):
        if names_words(top.text):
            rest = [row.text.lower() for row in body]
            return spreadsheet or bool(unlike) or breaks_pattern(top.text.lower(), rest)
        return spreadsheet and bool(unlike) and len(body) > 2 and not is_number(top.text)
    if any(map(is_number, top.cells)) or any(cell.lower() in NO_NUMBER for cell in top.cells[1:]):
        return any(map(names_words, unlike))
    if _names_columns(top, body) or re.search(r"\D$", "".join(above_numbers)):
        return True
    return compared > 1 and 2 * len(unlike) >= compared and not any(map(str.islower, top.cells))


def _names_columns(row: Row, body: Sequence[Row]) -> bool:
    """Tell whether a row has several headings, of which one is such as "Word"."""
    if not 1 < row.width <= max(len(other.cells) for other in body):
        return False
    if any(map(is_number, row.cells)) or not any(map(names_words, row.cells)):
        return False
    return not is_running_text([row, *body])
