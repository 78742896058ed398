"""The parts of a column that the reader cannot account for.

There are two kinds. A line that is unlike the rest may be a title, and would add a word that is
not in the list. An entry that is not a word may hold words, which would be lost.
"""

import re
from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import pairwise
from typing import NamedTuple

from wordgames.words.reading.cells import CONJUNCTION, breaks_pattern, case_of, names_words
from wordgames.words.reading.columns import Column
from wordgames.words.reading.options import RUNNING_TEXT
from wordgames.words.reading.rows import Row
from wordgames.words.wordlist import is_number, is_word

FEWEST_LIKE = 3  # lines must be alike before another can be unlike them
FEWEST_IN_PATTERN = 7  # fewer words may be in order, or of one length, by chance
MOST_ODD = 20  # lines; more are a second kind of entry, such as the names in a dictionary
RARE = 0.005  # this share of entries such as "a/c" is normal in a dictionary

JOINED = re.compile(r"[^\W\d_]+( ?[/\\|+&>→]+ ?[^\W\d_]+)+|[^\W\d_]+[)\]}]+;?")
ORDINARY = re.compile(r"[\w'’.-]+( [\w'’.-]+)?")  # such as "it's", "3rd" or "ice cream"


class Entry(NamedTuple):
    """Some text of a column, and the row that it is in. Nested data has no rows."""

    text: str
    row: Row | None


def odd_lines(column: Column) -> list[Entry]:
    """Return the words that only lines unlike the rest would add to the list."""
    rows = column.filled_rows
    cells = column.plain_cells
    if len(rows) <= FEWEST_LIKE:
        return []
    # A stray space is easily typed, but any other change of margin means something.
    margins = [row.margin for row in rows]
    places = {place for place in _unusual(margins) if not margins[place].isspace()}
    if not column.heading:  # a heading has shown where the list starts
        places.update(_odd_in_width(column))
        # A word with a number beside it is an entry, however it is written or spaced.
        unlike = _odd_in_spelling(cells, rows) + _set_apart(rows)
        places.update(place for place in unlike if not any(map(is_number, rows[place].cells)))
    if column.path == RUNNING_TEXT:  # where a word that shares its line is no title
        places = {place for place in places if rows[place].width == 1 or rows[place].after_gap}
    odd = [
        Entry(word, rows[place])
        for place in sorted(places)
        for word in column.entries_in(cells[place])
        if is_word(word)
    ]
    if not odd:
        return []
    elsewhere = Counter(map(str.lower, column.entries))
    elsewhere.subtract(entry.text.lower() for entry in odd)
    return [entry for entry in odd if elsewhere[entry.text.lower()] == 0]


def _odd_in_width(column: Column) -> list[int]:
    """Find the few lines of several cells among lone words, or the few lone words in a table."""
    rows = column.filled_rows
    is_wide = [row.width > 1 for row in rows]
    if column.path == RUNNING_TEXT:
        is_wide[-1] = True  # wrapping may leave one word on the last line
    odd = _unusual(is_wide)
    if len(odd) == 1 or _stand_like_titles(odd, rows):
        return odd
    return []


def _odd_in_spelling(cells: list[str], rows: list[Row]) -> list[int]:
    """Find the few words in another case, and a first word that is out of place."""
    lowered = [cell.lower() for cell in cells]
    odd = _unusual([case_of(cell) for cell in cells])
    # Names are in their place in a sorted list. A computer's sorting puts them all first.
    at_top = [cells[place] for place in odd if place < len(odd)]
    are_names = lowered == sorted(lowered) or (len(at_top) > 1 and at_top == sorted(at_top))
    if are_names or 5 * len(odd) > len(cells) or not _stand_like_titles(odd, rows):
        odd = []

    first, *rest = lowered[:1000]
    says_word = names_words(first) and first > min(rest)
    if says_word or (len(rest) >= FEWEST_IN_PATTERN and breaks_pattern(first, rest)):
        odd.append(0)
    # Above words and their definitions, a row of nothing but words may be the headings.
    all_words = [all(map(is_word, filter(None, row.cells))) for row in rows[:1000]]
    if rows[0].width > 1 and all_words[0] and not any(all_words[1:]):
        odd.append(0)
    return odd


def _unusual(values: Sequence[Hashable]) -> list[int]:
    """Return the places of the few values that differ from the one that most have."""
    usual, count = Counter(values).most_common(1)[0]
    others = len(values) - count
    if not 0 < others <= MOST_ODD or count <= others or count < FEWEST_LIKE:
        return []
    return [place for place, value in enumerate(values) if value != usual]


def _stand_like_titles(places: list[int], rows: list[Row]) -> bool:
    """Tell whether all the places are at the ends of the list, or all open its sections."""
    at_top = sum(place == number for number, place in enumerate(places))
    at_bottom = len(places) - at_top
    if places[at_top:] == list(range(len(rows) - at_bottom, len(rows))):
        return True
    gaps = sum(row.after_gap for row in rows)
    if 2 * gaps < len(rows) and all(rows[place].after_gap for place in places[at_top:]):
        return True
    have_entries_below = all(after > before + 2 for before, after in pairwise(places))
    return at_top > 0 and have_entries_below


def _set_apart(rows: list[Row]) -> list[int]:
    """Find the few lines that stand alone, and a short first or last block with no title."""
    starts = [0]
    for place in range(1, len(rows)):
        if rows[place].after_gap and rows[place] is not rows[place - 1]:
            starts.append(place)
    blocks = [range(start, end) for start, end in pairwise([*starts, len(rows)])]
    if len(blocks) < 2:
        return []
    is_alone = [len(block) == 1 for block in blocks for _ in block]
    odd = _unusual(is_alone) if 2 * sum(is_alone) < len(rows) else []
    # A header may have several lines, but a closing remark with no rule above it is one word.
    for block, others, after_break, longest in (
        (blocks[0], blocks[1:], rows[starts[1]], 3),
        (blocks[-1], blocks[:-1], rows[starts[-1]], 1),
    ):
        is_short = min(map(len, others)) >= max(2 * len(block), FEWEST_LIKE)
        if after_break.after_rule:
            is_short = is_short and len(block) <= MOST_ODD
        else:
            is_short = is_short and len(block) <= longest and not after_break.after_label
        if is_short:
            odd += block
    return odd


def unclear_entries(column: Column) -> list[Entry]:
    """Return the entries that are not words, but seem to hold some of the list's words."""
    cells = column.plain_cells
    rows = column.filled_rows
    found = []
    for place, cell in enumerate(cells):
        if cell.isalpha():
            continue
        row = rows[place] if rows else None
        entries = column.entries_in(cell)
        # An item that shares its line may be glued to the sentence or the code around the list.
        shares_line = len(entries) > 1 or (column.path == RUNNING_TEXT and row and row.width > 1)
        may_close = shares_line or place >= len(cells) - 2
        for entry in entries:
            if is_word(entry) or not any(map(str.isalpha, entry)):
                continue
            is_glued = shares_line and not ORDINARY.fullmatch(entry)
            if is_glued or JOINED.fullmatch(entry) or (may_close and CONJUNCTION.search(entry)):
                found.append(Entry(entry, row))
    return found if len(found) >= RARE * len(column.entries) else []
