"""Finding how often each word is used, where its file says so."""

import re
from itertools import combinations, compress
from pathlib import Path
from typing import NamedTuple

from wordgames.errors import WordListError
from wordgames.words.named import scowl_levels
from wordgames.words.reading.cells import mostly, sample
from wordgames.words.reading.columns import Column, called
from wordgames.words.reading.options import NO_COUNTS
from wordgames.words.wordlist import is_word

# A whole heading must match: "frequency order" and "country code" are not counts.
COUNT = re.compile(
    r"(((?!rank|order|letter|log|lg|ln|zipf|cum|inverse)\w+ )?"
    r"(freq|frequenc(y|ies)|fréquence|frecuencia|frequenza?|frequência|häufigkeit)"
    r"|((word|total|raw|token|usage|corpus|freq|frequency|number of) ?)?"
    r"(counts?|occurr?ences?|uses|anzahl|n|(?P<share>weights?|share|prob|probability"
    r"|percent(age)?|per million)))"
    r"(?P<unit> (per|in) \w+( words)?| pm)?"
)
AMOUNT = re.compile(r"-?(?=\.?\d)\d{0,30}(\.\d*)?([eE](-\d+|\+?\d\d?))?")
THOUSANDS = re.compile(r"0|[1-9]\d{0,2}([,.' \xa0\u202f]\d{3})*|[1-9]\d*")
LARGEST_LOGARITHM = 25
FEWEST_PAIRS = 8  # of words that differ in commonness, to show that numbers run the wrong way


class Counts(NamedTuple):
    """A count for each cell of the words' column, or none, and a note on where they came from."""

    numbers: list[float]
    note: str


def counts_beside(path: Path, words: Column, columns: list[Column], name: str | None) -> Counts:
    """Return the counts in the named column, or else in the nearest that surely has some."""
    if name == NO_COUNTS:
        return Counts([], "")
    beside = [
        column
        for column in columns
        if column is not words
        and column.table == words.table
        and len(column.cells) == len(words.cells)
    ]
    beside.sort(key=lambda column: abs(column.number - words.number - 0.25))  # the right first
    if name is not None:
        for column in called(name, columns):
            if column in beside:
                return _read(path, words, column, columns)
        raise WordListError(f"{path} has no column {name!r} beside the words, to give the counts.")

    numeric = [column for column in beside if _is_numeric(words, column)]
    likely = [column for column in numeric if _may_be_counts(words, column)]
    # Without a heading to go by, only a lone column of numbers is sure.
    sure = [column for column in likely if column.heading or len(likely) == 1]
    if sure:
        return _read(path, words, sure[0], columns)
    if numeric:
        return Counts([], f"column {numeric[0].name_among(columns)!r} not taken as counts")
    return Counts([], "")


def _read(path: Path, words: Column, column: Column, columns: list[Column]) -> Counts:
    """Read a column of counts. An empty cell is 0, and any other that is no amount is refused."""
    cells = list(compress(column.cells, words.cells))
    amounts = _amounts(cells)
    empty = 0
    for place, word in enumerate(words.plain_cells):
        amount = amounts[place]
        if (amount is not None and amount >= 0) or not is_word(word):
            continue
        if cells[place]:
            line = f"line {words.filled_rows[place].number} of " if words.rows else ""
            raise WordListError(
                f"In {line}{path}, the count of {word!r} is {cells[place][:40]!r}, which is not a "
                f"number from 0 up. Correct it, or read the words alone with --counts {NO_COUNTS} "
                "(counts= in Python)."
            )
        empty += 1
    note = f"counts from column {column.name_among(columns)!r}"
    if empty:
        note += f" with {empty:,} empty"
    return Counts([amount or 0 for amount in amounts], note)


def _is_numeric(words: Column, column: Column) -> bool:
    cells = sample(list(compress(column.cells, words.cells)))
    if COUNT.fullmatch(_heading(column)):
        return any(amount is not None for amount in _amounts(list(cells)))
    return mostly([amount is not None for amount in _amounts(list(cells))])


def _heading(column: Column) -> str:
    return re.sub(r"[\W\d_]+", " ", column.heading.lower()).strip()


def _may_be_counts(words: Column, column: Column) -> bool:
    """Return False if the heading or the numbers suggest ranks, logarithms or anything else."""
    heading = COUNT.fullmatch(_heading(column))
    if column.heading and not heading:
        return False
    cells = list(compress(column.cells, words.cells))
    amounts = _amounts(cells)
    numbers = [amount for amount in amounts if amount is not None]
    if not numbers or min(numbers) < 0 or len(set(amounts)) < 2:
        return False
    if len(numbers) > 3 and sorted(numbers) == list(range(1, len(numbers) + 1)):
        return False
    if numbers == [len(word) for word in words.plain_cells]:
        return False
    has_unit = "%" in column.heading + cells[0]
    if heading and (heading["share"] or heading["unit"]):
        has_unit = True
    if not has_unit and _may_be_logarithms(numbers):
        return False
    if heading:
        return True
    return numbers != sorted(numbers) and not _grow_with_rarity(words.plain_cells, amounts)


def _may_be_logarithms(numbers: list[float]) -> bool:
    """Tell whether the numbers are small fractions in a narrow range, as Zipf values are."""
    largest = max(numbers)
    if not 1 < largest <= LARGEST_LOGARITHM or all(number.is_integer() for number in numbers):
        return False
    return min(number for number in numbers if number > 0) > largest / 100


def _grow_with_rarity(words: list[str], amounts: list[float | None]) -> bool:
    """Tell whether the rarer English words nearly always have the larger numbers, as ranks do."""
    levels = scowl_levels()
    pairs = list(zip(words, amounts, strict=True))[:: len(words) // 200 + 1]
    known = [(levels[w.lower()], n) for w, n in pairs if n is not None and w.lower() in levels]
    rising = []
    for (level, number), (other_level, other_number) in combinations(known, 2):
        if level != other_level and number != other_number:
            rising.append((level < other_level) == (number < other_number))
    return len(rising) >= FEWEST_PAIRS and sum(rising) >= 0.75 * len(rising)


def _amounts(cells: list[str]) -> list[float | None]:
    """Read amounts such as 1,234 or 0,5 or 12%. Any other cell gives None."""
    if not all(map(str.isdecimal, cells)):
        numeric = [cell for cell in cells if cell[:1].isdigit() and cell[-1] in "0123456789%"]
        marks = r"[,.](?=.*[,.])|[%\s]"  # all but a decimal mark
        if all(map(THOUSANDS.fullmatch, numeric)):
            marks = r"[,.'\s]"
        cells = [re.sub(marks, "", cell).replace(",", ".") for cell in cells]
    return [float(cell) if AMOUNT.fullmatch(cell) else None for cell in cells]
