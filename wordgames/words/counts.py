"""Finding how often each word is used, where its file says so."""

import re
from itertools import pairwise
from math import isfinite

from wordgames.words.columns import Column

COUNT = re.compile(r"count|fr[eé][qc]|occur|weight|share|prob|uses|million|häufig|anzahl|^n$")
NOT_A_COUNT = re.compile(r"rank|letter|syllable|length|log")
THOUSANDS = re.compile(r"0|[1-9]\d{0,2}([,.' \xa0\u202f]\d{3})*|[1-9]\d*")


def counts_beside(words: Column, columns: list[Column]) -> list[float]:
    """A count for each filled cell, from the nearest column that holds counts; or none at all."""
    found = []
    for column in sorted(columns, key=lambda column: abs(column.number - words.number - 0.25)):
        heading = column.heading.lower()
        if column is words or (column.table, len(column.cells)) != (words.table, len(words.cells)):
            continue
        if heading and (NOT_A_COUNT.search(heading) or not COUNT.search(heading)):
            continue
        rows = [row for row in zip(words.cells, column.cells, strict=True) if row[0]]
        numbers = _numbers([cell for _, cell in rows])
        if len(set(numbers)) < 2 or numbers == [len(word) for word, _ in rows]:
            continue
        if heading:
            return numbers
        steps = [after - before for before, after in pairwise(numbers)]
        numbering = min(steps) >= 0 and (column.number < words.number or set(steps) <= {0, 1})
        if not numbering:
            found.append(numbers)
    return found[0] if len(found) == 1 else []


def _numbers(cells: list[str]) -> list[float]:
    """The amounts, written as 1,234 or 0,5 or 12%. A blank is 0. Empty if these are no counts."""
    if all(cell.isdecimal() and len(cell) < 30 for cell in cells):
        return list(map(float, cells))
    whole = all(THOUSANDS.fullmatch(cell) for cell in cells if cell[:1].isdigit())
    numbers, unread = [], 0
    for cell in cells:
        if whole:
            cell = re.sub(r"[,.'\s]", "", cell)
        elif cell.rfind(",") > cell.rfind("."):  # a decimal comma
            cell = cell.replace(".", "").replace(",", ".")
        try:
            number = float(cell.replace(",", "").rstrip("% "))
        except ValueError:
            number, unread = 0, unread + 1
        numbers.append(number if isfinite(number) else 0)
    return numbers if 2 * unread < len(cells) and min(numbers) >= 0 else []
