"""Nested data, as in JSON, cut into a column for each path of keys."""

import re
from collections.abc import Iterator
from typing import Any

from wordgames.words.reading.cells import mostly, names_words, pieces
from wordgames.words.reading.columns import Column, Table
from wordgames.words.reading.rows import Row
from wordgames.words.reading.titles import has_heading
from wordgames.words.wordlist import Skipped, is_word

MOST_FIELDS = 8  # an object with more keys may be a dictionary of words, and not a record
MOST_KEYS = 200  # one with more than this surely is
CONTAINERS = (list, tuple, set, dict)
LOOSE = "outside any list"


def from_nested(document: Any, variable: str = "") -> Table:
    """Return a column for each path in the document, with those of words numbered first."""
    aside: list[Skipped] = []
    columns = list(_columns([document], [], aside))
    columns.sort(key=lambda column: not any(map(is_word, column.cells[:50])))
    for number, column in enumerate(columns, 1):
        column.number = column.number or number
        column.table = variable
        column.path = column.path or variable or "words"
    return Table(columns, aside)


def listed_in(text: str) -> list[str]:
    """Return the entries of a string such as "ant bat bear". A title or a sentence has none."""
    entries = pieces(text)
    if "," in text:
        entries = [entry.strip() for entry in re.split("[,\n]", text) if entry.strip()]
    in_one_case = text.islower() or text.isupper() or (text.istitle() and len(entries) > 4)
    if in_one_case and mostly([is_word(entry) for entry in entries]):
        return entries
    return []


def _columns(values: list[Any], path: list[str], aside: list[Skipped]) -> Iterator[Column]:
    """Yield the column of the values that are found at one path, and the columns below it."""
    items = [item for value in values for item in _items(value)]
    if len(values) == 1 and isinstance(values[0], str):
        items = listed_in(values[0])
        if len(items) < 2:  # a lone string is a description, unless it lists words
            aside.append(Skipped(values[0], LOOSE))
            items = []
    yield _column(items, path)

    records = _records([item for item in items if isinstance(item, CONTAINERS)], aside)
    every_key = [key for record in records for key in record]
    keys = list(dict.fromkeys(every_key))
    inner = [value for record in records for value in record.values()]
    keys_are_words = _may_be_words(keys, inner, len(records))
    if keys_are_words:
        start = _header_length(inner)
        yield _column([""] * start + every_key[start:], path, "keys")
        yield _column(every_key[:start], path, "header")
    name_lists = any(map(_is_word_list, inner[:MOST_KEYS]))
    name_fields = len(records) > 1 and len(keys) <= MOST_FIELDS and len(inner) > len(keys)
    if len(keys) > MOST_KEYS or (keys_are_words and not name_lists and not name_fields):
        yield from _columns(inner, [*path, "2"], aside)
    else:
        for key in keys:
            yield from _columns([record.get(key) for record in records], [*path, key], aside)


def _column(items: list[Any], path: list[str], heading: str = "") -> Column:
    """Make the column at a path. Its number is 0 unless the path gives it one."""
    cells = [_text(item) for item in items]
    number = 0
    if path and path[-1].isdecimal():
        heading = ""
        number = int(path[-1])
    elif path:
        heading = path[-1]
    return Column(cells, heading, number, path=".".join(path))


def _text(item: Any) -> str:
    return str(item).strip() if type(item) in (str, int, float) else ""


def _items(value: Any) -> list[Any]:
    """Return the items of a list. An object is a list if its keys are numbers or initials."""
    if isinstance(value, list | tuple | set):
        return list(value)
    if isinstance(value, dict):
        by_initial = all(
            len(str(key)) == 1 and isinstance(part, CONTAINERS) for key, part in value.items()
        )
        if by_initial or all(str(key).isdecimal() for key in value):
            return [item for part in value.values() for item in _items(part)]
    return [value]


def _records(items: list[Any], aside: list[Skipped]) -> list[dict[str, Any]]:
    """Give every item keys. Those of a list are its numbers, or a first list of headings."""
    if len(items) > 1 and all(isinstance(item, list) for item in items):
        rows = [Row(0, [_text(cell) for cell in item]) for item in items[:1000]]
        if all(row.width > 1 for row in rows) and has_heading(rows):
            aside.append(Skipped(rows[0].text, "heading"))
            headings = rows[0].cells
            if len(set(headings)) == max(map(len, items)):
                return [dict(zip(headings, item, strict=False)) for item in items[1:]]
            items = items[1:]
    records = []
    for item in items:
        pairs = item.items() if isinstance(item, dict) else enumerate(item, 1)
        records.append({str(key): value for key, value in pairs})
    return records


def _may_be_words(keys: list[str], values: list[Any], records: int) -> bool:
    """Tell whether these keys may be data, and not just the names of the records' fields."""
    if not keys or keys[0] == "1":
        return False
    if records > 1 and 2 * len(keys) > len(values) and not any(map(names_words, keys)):
        return True  # the names of fields would recur
    if len(keys) <= records:
        return False
    nested = sum(isinstance(value, CONTAINERS) for value in values)
    if len(keys) > MOST_FIELDS or (records == 1 and nested == 0):
        return True
    values_are_alike = nested == 0 or (nested == len(values) and len(keys) > 2)
    return values_are_alike and not any(map(names_words, keys))


def _header_length(values: list[Any]) -> int:
    """Count the first values, if they are of types that none of the many later ones has."""
    types = [type(value) for value in values]
    start = types.index(types[-1])
    if 2 * start < len(types) and set(types[start:]) == {types[-1]} and None not in values:
        return start
    return 0


def _is_word_list(value: Any) -> bool:
    items = _items(value)
    return items != [value] and _column(items[:20], []).is_wordy
