"""Cutting plain text and Markdown into rows and cells."""

import csv
import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

from wordgames.errors import WordListError
from wordgames.words.columns import ARTICLE, BULLET, GRAMMAR, Choice, Column, sample, undecorated
from wordgames.words.tables import Rows, Table, from_rows, is_running_text, without_titles
from wordgames.words.wordlist import Skipped, is_number, is_word

COMMENT = re.compile(r"(^|\s)(#|//).*")
HASH_CELL = re.compile(r"#([A-Z/0]+[!?]?)?[,;\t]\S")  # a heading, or an error such as #N/A
RULE = re.compile(r"\s*([-=_*~]\s*){3,}")
MARKDOWN = re.compile(r"\*\*\w|\| ?:?---")
STEM = re.compile(r"[^\s/]+/[^\s/]+(\s.*)?")
# What ends a first cell: a mark after a word or two, a colon after a label, a mark with no space.
MARK = re.compile(
    r"(?:[^\s,;|:=~^]+ )??[^\s,;|:=~^]*?\s*([,;|:=~^]| [-–—] )|(?:\w+ ){2,3}\w+(:)|[^,;|]*([,;|])\S"
)
LABEL = re.compile(r"(\D+) \d+:?")


def from_text(path: Path, text: str, choice: Choice) -> Table:
    if ".md" in path.suffixes or MARKDOWN.search(text[:100_000]):
        text = _from_markdown(text)
    lines: list[str] = []
    comments = []
    for line in text.splitlines():
        if not line.isalpha():
            if line.lstrip().startswith(("#", "//", "```")) and not HASH_CELL.match(line):
                comments.append(Skipped(line, "comment"))
                continue
            line = BULLET.sub("", line if line.startswith("#") else COMMENT.sub("", line))
            line = "" if RULE.fullmatch(line) else re.sub(r"( \w+)\.\s*$", r"\1", line)
        if lines or line.strip():
            lines.append(line)
    if labels := _labels(lines):
        comments += [Skipped(line, "title") for line in lines if line in labels]
        lines = [line for line in lines if line not in labels]
    spreadsheet = bool({".csv", ".tsv"} & set(path.suffixes))
    if lines and (declared := re.fullmatch(r"sep=([^\s\"])", lines[0].strip('"'))):
        columns, skipped = from_rows(_cells(path, lines[1:], declared[1]), choice, "", spreadsheet)
    elif _is_hunspell(path, lines):
        stems = [re.split(r"/|\t|\s+\w\w:", line)[0].strip() for line in lines]
        columns, skipped = [Column([stem for stem in stems if not stem.isdecimal()])], []
    elif separator := _separator(lines):
        columns, skipped = from_rows(_cells(path, lines, separator), choice, "", spreadsheet)
    else:
        titles, rows = without_titles([line.split() for line in lines])
        columns, skipped = from_rows(_regrouped(rows), choice, "", spreadsheet)
        comments += titles
        for column in columns:
            column.headed = False  # "My words" is as likely a title as two headings
    return columns, comments + skipped


def _from_markdown(text: str) -> str:
    """The text without its markup: a table's cells end in tabs, and headings become comments."""
    from markdown_it import MarkdownIt

    endings = {"th_close": "\t", "td_close": "\t", "tr_close": "\n", "heading_open": "# "}
    parts = []
    for token in MarkdownIt().enable("table").parse(text):
        for child in token.children or [token]:
            if child.type != "html_inline":
                parts.append("\n" if child.type.endswith("break") else child.content)
        if token.type in ("paragraph_close", "heading_close"):
            parts.append("\n")
        parts.append(endings.get(token.type, ""))
        if token.level == 0 and token.nesting < 1 and token.type != "inline":
            parts.append("\n")
    return "".join(parts)


def _labels(lines: list[str]) -> set[str]:
    """Lines such as Week 1 and Week 2, each above something else."""
    found = [LABEL.fullmatch(line.strip()) for line in lines[:1000] if line.strip()]
    labels = [label for label, following in pairwise(found) if label and not following]
    names = Counter(label[1] for label in labels)
    return {label[0] for label in labels if names[label[1]] > 1}


def _is_hunspell(path: Path, lines: list[str]) -> bool:
    flagged = sum(bool(STEM.fullmatch(line)) for line in lines[:1000])
    if lines and lines[0].strip().isdecimal():
        return bool(flagged) or ".dic" in path.suffixes
    return flagged > len(lines[:1000]) / 3


def _separator(lines: list[str]) -> str | None:
    """The mark that ends the first cell of most lines, if there is one."""
    some = sample(list(filter(str.strip, lines)))
    if 2 * sum(bool(re.search(r"\S *\t|^\t+\S+\t", line)) for line in some) > len(some):
        return "\t"
    marks = Counter[str]()
    for line in some:
        line = re.sub(r'"[^"]*"|(?<=\d),(?=\d)', "x", line[:1000]).strip()
        first, label = MARK.match(line), line.endswith((":", "`", '"'))
        if first and not label and not _is_explained(line.split()):
            # A line that lists many words outweighs the titles above it.
            marks[first[first.lastindex or 0]] += 1 + len(re.findall("[,;]", line)) // 3
    # A lone word suits any separator, so it has no vote.
    needed = max(sum(not is_word(line.strip()) for line in some) / 2, len(some) / 10)
    return next((mark for mark, count in marks.most_common(1) if count >= needed), None)


def _cells(path: Path, lines: list[str], separator: str) -> Rows:
    usual = Counter(line.count(separator) for line in sample(lines) if line).most_common(1)
    unpaired = [line for line in lines if line.count('"') % 2]
    # Quotes that would swallow whole rows are not quoting: they are entries, as in a corpus count.
    literal = unpaired and all(line.count(separator) == usual[0][0] for line in unpaired)
    lone = all('"' in line.split(separator) for line in unpaired)
    if len(separator) > 1 or (literal and (separator == "\t" or lone)):
        return [[cell.strip() for cell in line.split(separator)] for line in lines]
    rows = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    try:
        table = [[cell.strip() for cell in row] for row in rows]
    except csv.Error as error:
        raise WordListError(
            f"{path} is not a readable table ({error}). Check its quotes."
        ) from None
    if len(unpaired) % 2 and len(table) < len(lines):
        raise WordListError(f"{path} has a quote that is never closed. Close or remove it.")
    return table


def _regrouped(rows: Rows) -> Rows:
    """Lines that were split at spaces, with the pieces that make one cell joined again."""
    if len(rows) < 2:
        return rows
    some = sample(rows)
    usual, count = Counter(map(len, some)).most_common(1)[0]
    numbered = 2 * sum(is_number(row[0]) for row in some) > len(some)
    if 10 * sum(map(_is_explained, some[1:])) < len(some):
        alone = sum(len(row) == 1 or bool(ARTICLE.match(" ".join(row))) for row in some)
        if 2 * alone > len(some):  # a list, in which a longer line is a phrase
            return [row if len(row) == 1 else [" ".join(row)] for row in rows]
        counted = sum(len(row) == usual and any(map(is_number, row)) for row in some)
        if usual < 8 and 2 * counted > len(some):  # likewise a table
            return [row if len(row) == usual else [" ".join(row)] * 2 for row in rows]
        heads = [undecorated(row[0]) for row in some]
        unfit = sum(bool(GRAMMAR.fullmatch(head)) or not is_word(head) for head in heads)
        sentences = 4 * unfit > len(some) and not numbered
        if sentences or (count == len(some) and usual < 4) or is_running_text(rows):
            return rows
    cut = 2 if numbered else 1  # a word, and what is said of it
    return [[*row[:cut], " ".join(row[cut:])] for row in rows]


def _is_explained(row: list[str]) -> bool:
    """Whether a line is a word and its definition: FIG a fruit, or fig (noun)."""
    if len(row) < 2 or not is_word(row[0]):
        return False
    capitals = row[0].isupper() and len(row[0]) > 1 and any(map(str.islower, row[1:]))
    return capitals or row[1][0] in "(["
