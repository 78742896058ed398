"""The lines of a text, without their markup, bullets and comments."""

import html
import re
from collections import Counter
from itertools import pairwise

from wordgames.words.reading.cells import BULLET, CONJUNCTIONS
from wordgames.words.reading.rows import Row, without_empty
from wordgames.words.wordlist import Skipped

COMMENT = re.compile(r"(^|\s)(#|//).*")
# Not a heading such as "#,Word", nor a spreadsheet's error such as "#N/A,fig".
COMMENT_LINE = re.compile(r"(?!#([A-Z/0]+[!?]?)?[,;\t]\S)\s*(#|//|```)")
RULE = re.compile(r"(?=(?:.*?[-=_*~+─━═]){2})[-=_*~+|:\s\u2500-\u257f]+")
LABEL = re.compile(r"[^:,;\t|]+:\s*")
NUMBERED_LABEL = re.compile(r"(?!\d+[.)])([^\d,;\t]*)\d+([^\d,;\t]*)")
FULL_STOP = re.compile(r"( \w+)[.!…]+\s*$")
LAST_ITEMS = re.compile(rf"([,;] )(\w+)[,;]? (?:{CONJUNCTIONS}) (\w+)\s*$")  # fig, yam and pea

# A Markdown parser takes thirty times as long as reading the words, so patterns remove the markup.
MARKDOWN = re.compile(r"\*\*\w|\| ?:?---|\A---")
HIDDEN = re.compile(r"<!--.*?(-->|\Z)|\A(---|\+\+\+)\s+\w+ ?[:=].*?\n\2", re.DOTALL)
HTML_TAG = re.compile(r"</?[a-z][^<>\n]*>")
LINK = re.compile(r"!?\[([^\[\]\n]*)\]\([^()\n]*\)")
EMPHASIS = re.compile(r"(?<!\w)(\*{1,3}|_{1,3}|`)([^\s*_`][^*_`\n]*)\1")


def without_markup(text: str) -> str:
    """Remove Markdown's links, emphasis and HTML. Every line keeps its number.

    What a page would not show, which is its front matter and its comments, becomes # comments.
    """
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = HIDDEN.sub(lambda hidden: " # " + hidden[0].replace("\n", "\n# "), text)
    text = HTML_TAG.sub("", text)
    text = LINK.sub(lambda link: link[1], text)
    text = EMPHASIS.sub(lambda emphasis: emphasis[2], text)
    return html.unescape(text)


def read_lines(lines: list[str]) -> tuple[list[Row], list[Skipped]]:
    """Return a row of one cell for each line that may hold entries, and the lines set aside."""
    titles = _numbered_labels(lines)
    rows = []
    aside = []
    after_label = False
    for number, line in enumerate(lines, 1):
        if line.isalpha():
            row = Row(number, [line])
        elif COMMENT_LINE.match(line):
            aside.append(Skipped(line, "comment"))
            after_label = True
            continue
        elif line in titles or LABEL.fullmatch(line):
            aside.append(Skipped(line, "title"))
            after_label = True
            continue
        elif RULE.fullmatch(line):
            row = Row(number, [], after_rule=True)
        else:
            row = _bare(number, line)
        row.after_label = after_label
        after_label = False
        rows.append(row)
    _mark_underlined(rows)
    return without_empty(rows), aside


def _numbered_labels(lines: list[str]) -> set[str]:
    """Find the titles that differ only in a number, as Week 1 and Week 2 do."""
    found = [NUMBERED_LABEL.fullmatch(line) for line in lines[:1000] if line.strip()]
    labels = [label for label, following in pairwise(found) if label and not following]
    names = Counter(label.groups() for label in labels)
    return {label[0] for label in labels if names[label.groups()] > 1}


def _bare(number: int, line: str) -> Row:
    """Remove a line's bullet, comment, outer borders, last "and" and full stop."""
    margin = line[: len(line) - len(line.lstrip(" \t"))]
    if bullet := BULLET.match(line):
        line = line[bullet.end() :]
        # Numbers may be aligned on the right, so their indentation means nothing.
        mark = bullet[1][0]
        margin = "1." if mark.isalnum() or mark == "(" else margin + mark
    if line.isalpha():
        return Row(number, [line], margin)
    if not line.startswith("#"):
        line = COMMENT.sub("", line)
    line = line.replace("│", "|")
    trimmed = line.strip()
    if trimmed.startswith("| ") or (trimmed.startswith("|") and trimmed.endswith("|")):
        line = trimmed[1:].removesuffix("|")
    line = FULL_STOP.sub(r"\1", line)
    line = LAST_ITEMS.sub(r"\1\2\1\3", line)
    return Row(number, [line] if line.strip() else [], margin)


def _mark_underlined(rows: list[Row]) -> None:
    """Mark each line that stands alone on a rule, unless every entry is followed by one."""
    rules = [place for place, row in enumerate(rows) if row.after_rule]
    for place, next_rule in pairwise([*rules, len(rows) + 2]):
        if place == 0 or next_rule == place + 2 or not rows[place - 1].cells:
            continue
        is_alone = place == 1 or not rows[place - 2].cells or rows[place - 1].after_label
        has_more = any(row.cells for row in rows[place + 1 : next_rule])
        is_adjacent = rows[place - 1].number == rows[place].number - 1
        rows[place - 1].underlined = is_alone and has_more and is_adjacent
