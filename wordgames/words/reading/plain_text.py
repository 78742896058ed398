"""Cutting the lines of a text into cells."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from itertools import dropwhile
from pathlib import Path

from wordgames.errors import WordListError
from wordgames.words.reading.cells import ARTICLE, GRAMMAR, mostly, sample
from wordgames.words.reading.columns import Table
from wordgames.words.reading.lines import MARKDOWN, read_lines, without_markup
from wordgames.words.reading.rows import Row, is_running_text, without_empty
from wordgames.words.reading.tables import from_rows
from wordgames.words.reading.titles import without_titles
from wordgames.words.wordlist import Skipped, is_number, is_word

MARK = re.compile(
    r"(?:[^\s,;|:=~^]+ )??[^\s,;|:=~^]*?\s*([,;|:=~^]| [-–—] )"  # a mark after a word or two
    r"|(?:\w+ ){2,3}\w+(:)"  # a colon after a label
    r"|[^,;|]*(?:([,;])\S|(\|))"  # a mark that a sentence would not have
)
TAB = re.compile(r"\S *\t|^\t+\S+\t")
CELL_BREAK = re.compile(r"\||\t|  ")
DECLARED = re.compile(r'"?sep=([^\s"])"?')
NOTE = re.compile(r"[(\[]|(n|v|vb|adj|adv|det|prep|conj|pron|noun|verb|adjective|adverb)\.?$", re.I)
WIDE_GAP = re.compile(r"[^\W\d]  +\S")
PHRASE_AND_GAP = re.compile(r"\s*([^\W\d]+(?: [^\W\d]+)+)  +(.*)")
DEFINING = ("a", "an", "to")  # how a definition often starts


def from_text(path: Path, text: str, choice: str | None) -> Table:
    """Return the columns of a text, and the lines that were set aside."""
    if ".md" in path.suffixes or MARKDOWN.search(text[:100_000]):
        text = without_markup(text)
    rows, aside = read_lines(text.splitlines())
    rows = _without_underlined_titles(rows, choice, aside)
    spreadsheet = bool({".csv", ".tsv"} & set(path.suffixes))

    declared = DECLARED.fullmatch(rows[0].text) if rows else None
    if declared:
        separator = declared[1]
        rows = rows[1:]
    else:
        separator = _separator([row.text for row in sample(rows)])
    if separator:
        table = from_rows(_cut_at(separator, rows, path), choice, spreadsheet)
    else:
        table = _cut_at_spaces(rows, choice, spreadsheet)
    return Table(table.columns, aside + table.aside)


def _without_underlined_titles(
    rows: list[Row], choice: str | None, aside: list[Skipped]
) -> list[Row]:
    """Set aside each underlined line that is not a table's row of headings."""
    kept = []
    for place, row in enumerate(rows):
        title = row.text.strip() if row.underlined else ""
        if title and title.lower() != str(choice).lower() and not CELL_BREAK.search(title):
            aside.append(Skipped(title, "heading"))
            rows[place + 1].after_label = True
            rows[place + 1].after_rule = False
        else:
            kept.append(row)
    return kept


def _separator(lines: list[str]) -> str:
    """Return the mark that ends the first cell of most lines, if there is one."""
    if mostly([TAB.search(line) for line in lines]):
        return "\t"
    votes: Counter[str] = Counter()
    for line in lines:
        line = re.sub(r'"[^"]*"|(?<=\d),(?=\d)', "x", line[:1000]).strip()
        first = MARK.match(line)
        if first and not line.endswith((":", "`", '"')) and not _is_explained(line.split()):
            # A line that lists many words outweighs the titles above it.
            votes[first[first.lastindex or 0]] += 1 + len(re.findall("[,;]", line)) // 3
    # A lone word suits any separator, so it has no vote.
    voters = sum(not is_word(line.strip()) for line in lines)
    for mark, count in votes.most_common(1):
        if count >= voters / 2 and count >= len(lines) / 10:
            return mark
    return ""


def _cut_at(separator: str, rows: list[Row], path: Path) -> list[Row]:
    """Cut each line at a separator, except between quotes."""
    lines = [row.text for row in rows]
    unpaired = [line for line in lines if line.count('"') % 2]
    if len(separator) > 1 or _quotes_are_entries(unpaired, lines, separator):
        for row, line in zip(rows, lines, strict=True):
            row.cells = [cell.strip() for cell in line.split(separator)]
        return without_empty(rows)

    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    records = []
    place = 0
    try:
        for cells in reader:
            rows[place].cells = [cell.strip() for cell in cells]
            records.append(rows[place])
            place = reader.line_num  # a quoted cell may have several lines
    except csv.Error as error:
        raise WordListError(
            f"{path} is not a readable table ({error}). Check its quotes."
        ) from None
    if len(unpaired) % 2 and len(records) < len(lines):
        raise WordListError(f"{path} has a quote that is never closed. Close or remove it.")
    return without_empty(records)


def _quotes_are_entries(unpaired: list[str], lines: list[str], separator: str) -> bool:
    """Tell whether the lines with a lone quote are whole rows, as in the counts of a corpus."""
    if not unpaired:
        return False
    usual, _ = Counter(line.count(separator) for line in sample(lines)).most_common(1)[0]
    if any(line.count(separator) != usual for line in unpaired):
        return False
    return separator == "\t" or all('"' in line.split(separator) for line in unpaired)


def _cut_at_spaces(rows: list[Row], choice: str | None, spreadsheet: bool) -> Table:
    """Read lines that have no separator: lone words, tables, wrapped words or definitions."""
    aligned = mostly([WIDE_GAP.search(row.text) for row in sample(rows)])
    for row in rows:
        line = row.cells[0]
        if aligned and (gapped := PHRASE_AND_GAP.fullmatch(line)):
            row.cells = [gapped[1], *gapped[2].split()]
        elif not line.isalpha():
            row.cells = line.split()
    rows, titles = without_titles(rows)
    phrase = "" if aligned else _phrase([row.cells for row in sample(rows)])
    _regroup(rows)
    columns, headings = from_rows(rows, choice, spreadsheet)
    if len(columns) > 1:
        columns[0].path = "first word"
        for column in columns:
            column.headed = False  # "My words" is as likely a title as two headings
            column.phrase = phrase or column.phrase
    return Table(columns, titles + headings)


def _regroup(rows: list[Row]) -> None:
    """Join again the pieces that make one cell. A line is cut only if many others are like it."""
    some = [row.cells for row in sample(rows)]
    if len(some) < 2:
        for row in rows:
            if "," in row.text:  # then the commas part its entries
                row.cells = [row.text]
        return
    usual, count = Counter(map(len, some)).most_common(1)[0]
    explained = 10 * sum(map(_is_explained, some[1:])) >= len(some)
    numbered = mostly([is_number(cells[0]) for cells in some])
    counted = mostly([len(cells) == usual and any(map(is_number, cells)) for cells in some])
    if counted and not explained and 1 < usual < 8:  # a table
        for row in rows:
            if len(row.cells) != usual:
                row.cells = ["", row.text] if numbered else [row.text]
        return

    run_on = mostly([_runs_on(cells) for cells in some])
    is_grid = count == len(some) and usual < 4
    if run_on and not explained and (is_grid or _is_wrapped(rows, usual, count)):
        return
    for row in rows:
        cells = row.cells
        if numbered and is_number(cells[0]):
            row.cells = [cells[0], " ".join(cells[1:2]), " ".join(cells[2:])]
        elif numbered:
            row.cells = ["", row.text]
        elif run_on or (explained and _is_explained(cells)):
            row.cells = [cells[0], " ".join(cells[1:])]
        elif len(cells) > 1:
            row.cells = [row.text]


def _is_wrapped(rows: list[Row], usual: int, count: int) -> bool:
    """Tell whether lines are a list that is wrapped, given that `count` have the `usual` width."""
    some = sample(rows)
    all_long = min(row.width for row in some[:-1]) > 4
    all_even = count >= len(some) - 1 and some[-1].width <= usual
    is_prose = mostly([GRAMMAR.search(row.text) for row in some])
    return (all_long or all_even) and not is_prose and is_running_text(rows)


def _is_explained(words: Sequence[str]) -> bool:
    """Tell whether a line is a word and a note on it: FIG a fruit, fig (noun), or fig n."""
    if len(words) < 2 or not is_word(words[0]):
        return False
    if NOTE.match(words[1]):
        return True
    if len(words[0]) < 2 or not words[0].isupper() or re.fullmatch("[A-Z]{2,}", words[1]):
        return False
    return any(map(str.islower, words[1:]))


def _runs_on(words: Sequence[str]) -> bool:
    """Tell whether more follows the line's first word, and is not plainly a note on it."""
    return len(words) > 1 and not _is_explained(words) and not ARTICLE.match(" ".join(words))


def _phrase(lines: list[list[str]]) -> str:
    """Return an example if most lines may be phrases, rather than words and their definitions."""
    phrases = []
    for line in lines:
        words = list(dropwhile(is_number, line))
        is_one_word = " ".join(words[:-1]).lower() in DEFINING  # as in "to eat"
        if _runs_on(words) and words[1][0].isalpha() and not is_one_word:
            phrases.append(words)
    if 2 * len(phrases) <= len(lines):
        return ""
    defining = sum(words[1].lower() in DEFINING for words in phrases)
    mean_length = sum(map(len, phrases)) / len(phrases)
    if 2 * defining >= len(phrases) and mean_length >= 4:
        return ""
    return " ".join(phrases[0])
