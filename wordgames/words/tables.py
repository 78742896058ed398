"""From rows to columns, setting aside the titles, headings and totals around them."""

from itertools import zip_longest

from wordgames.words.columns import ARTICLE, Choice, Column, names_words, sample, undecorated
from wordgames.words.wordlist import Skipped, is_number, is_word

Rows = list[list[str]]
Table = tuple[list[Column], list[Skipped]]

NO_NUMBER = {"nan", "inf", "infinity", "n/a", "na", "null", "none"}
TOP = 400  # titles are sought in this many rows
WIDEST_TABLE = 7  # rows of nothing but words that are wider than this are running text
MOST_COLUMNS = 200


def from_rows(rows: Rows, choice: Choice, table: str = "", spreadsheet: bool = False) -> Table:
    """The columns of rows of cells. In a `spreadsheet`, even a lone column may have a heading."""
    skipped, rows = without_titles(rows)
    top, heading = rows[0] if rows else [], []
    named = str(choice).lower() in map(str.lower, top) and choice and not is_number(str(choice))
    if named or _has_heading(rows, spreadsheet):
        heading, rows = top, [row for row in rows[1:] if row != top or _width(row) == 1]
        skipped.append(Skipped(_text(top), "heading"))
    if len(rows) > 2 and _is_total(rows):
        skipped.append(Skipped(_text(rows.pop()), "total"))
    too_wide = max(map(len, rows), default=0) > MOST_COLUMNS
    if too_wide or (choice is None and not heading and is_running_text(rows)):
        return [Column([cell for row in rows for cell in row], table=table)], skipped
    headings = dict(enumerate(heading, 1))
    columns = enumerate(zip_longest(*rows, fillvalue=""), 1)
    return [Column(list(cells), headings.get(n, ""), n, table) for n, cells in columns], skipped


def without_titles(rows: Rows) -> tuple[list[Skipped], Rows]:
    """Set aside empty rows, and those that open the file or a section and are unlike the rest."""
    filled = [n for n, row in enumerate(rows[:TOP]) if any(row)]
    if len(filled) < 2:
        return [], list(filter(any, rows))
    follow_on = [n for n in filled[1:] if any(rows[n - 1])]
    body = [rows[n] for n in follow_on if n >= filled[2 * len(filled) // 3]] or [rows[filled[-1]]]
    start = next(n for n in filled if n == filled[-1] or not _is_title(rows, n, body))
    cases = {_case(rows[n]) for n in follow_on if n > start}
    openers = [n for n in filled if n == start or (n > start and not any(rows[n - 1]))]
    labels = {n for n in openers if _width(rows[n]) == 1 and _case(rows[n]) not in cases}
    if len(labels) < 2 or not all(n + 1 in follow_on for n in labels):
        labels = set()
    titles = [Skipped(_text(rows[n]), "title") for n in filled if n < start or n in labels]
    kept = [rows[n] for n in filled if n >= start and n not in labels]
    return titles, kept + list(filter(any, rows[TOP:]))


def _is_title(rows: Rows, number: int, body: Rows) -> bool:
    row, below = rows[number], list(filter(any, rows[number + 1 : number + 200]))
    lone, set_apart = _width(row) == 1, not any(rows[number + 1])
    for heading in below[:-1][:3]:
        if _names_columns(heading, body):
            return _width(row) < _width(heading) or not any(map(is_word, row))
    if not lone and len(row) == max(map(len, below)) and _has_heading([row, *below]):
        return False
    widths = set(map(_width, body))
    if _case(row) not in set(map(_case, body)):
        like_the_next = _width(row) == _width(below[0]) and _width(row) in widths
        phrase = lone and " " in undecorated(_text(row)) and "," not in _text(row)
        return set_apart or phrase or not like_the_next
    # The last word of a wrapped sentence may stand alone, and so look like an entry.
    above = _text(rows[number - 1]) if number > 1 else ""
    wrapped = set_apart and above.count(" ") > 4 and not above.endswith((".", ":"))
    return wrapped or (lone and 1 not in widths and (set_apart or _case(row) == "other"))


def _has_heading(rows: Rows, spreadsheet: bool = False) -> bool:
    """Whether the first row names the columns: it says "word", or is unlike what is below it."""
    if len(rows) < 2:  # an empty form
        return spreadsheet and any(len(row) < 5 and any(map(names_words, row)) for row in rows)
    top, body = rows[0], sample(rows[1:])
    columns = zip(top, zip_longest(*body, fillvalue=""), strict=False)
    below = [(cell, {_case([c]) for c in cells if c}) for cell, cells in columns if cell]
    unlike = [cell for cell, cases in below if cases and _case([cell]) not in cases]
    if max(map(_width, [top, *body])) == 1:
        # "Word" may be an entry. It is a heading if it breaks the rest's case, order or length.
        word, rest = _text(top).lower(), [_text(row).lower() for row in body]
        breaks_order = len(rest) > 1 and rest == sorted(rest) and word > rest[0]
        breaks_length = len(rest) > 4 and {len(word)} != set(map(len, rest)) == {len(rest[0])}
        if names_words(word):
            return spreadsheet or bool(unlike) or breaks_order or breaks_length
        return spreadsheet and bool(unlike) and len(rest) > 2 and not is_number(word)
    if any(is_number(cell) or cell.lower() in NO_NUMBER for cell in top[1:]) or is_number(top[0]):
        return any(map(names_words, unlike))
    above_numbers = "".join(cell for cell, cases in below if cases == {"number"})
    if _names_columns(top, body) or (above_numbers and not above_numbers[-1].isdigit()):
        return True
    return 2 * len(unlike) >= len(below) > 1 and not any(map(str.islower, top))


def _names_columns(row: list[str], body: Rows) -> bool:
    fits = 1 < _width(row) <= max(map(len, body)) and not any(map(is_number, row))
    return fits and any(map(names_words, row)) and not is_running_text([row, *body])


def is_running_text(rows: Rows) -> bool:
    """Whether the rows are just words, wrapped into lines."""
    cells = [undecorated(cell).lower() for row in rows[:1000] for cell in row if cell]
    if len(rows) == 1 and (len(cells) > 2 or all(map(is_word, cells))):
        return True
    distinct = len(set(filter(is_word, cells))) >= 0.9 * len(cells) > 5
    narrowest = min(map(_width, rows[:-1]), default=0)
    wide = narrowest > WIDEST_TABLE or (narrowest > 2 and len(set(map(len, rows))) > 1)
    return distinct and (wide or cells == sorted(cells))


def _is_total(rows: Rows) -> bool:
    """Whether the last row is a spreadsheet's total: it says so, and it adds up."""
    return bool({"total", "sum"} & set(map(str.lower, rows[-1]))) and any(
        total.isdecimal() and float(total) == sum(float(c) for c in cells if c.isdecimal())
        for *cells, total in zip_longest(*rows, fillvalue="")
    )


def _text(row: list[str]) -> str:
    return " ".join(filter(None, row))


def _width(row: list[str]) -> int:
    return len(row) - row.count("")


def _case(row: list[str]) -> str:
    """How a row's first cell is written."""
    cell = ARTICLE.sub("", undecorated(next(filter(None, row))))
    if not is_word(cell):
        return "number" if is_number(cell) else "other"
    return "lower" if cell.islower() else "upper" if cell.isupper() else "mixed"
