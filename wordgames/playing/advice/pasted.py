"""A shared result, found by its squares among whatever else was pasted with it."""

import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from wordgames.errors import IllegalMoveError
from wordgames.playing.advice.notation import SQUARES

GREENS = "🟩🟧"  # orange stands for green in the high-contrast theme
SMALL_SQUARES = "▫▪◻◼◽◾"  # some games draw an absent letter with one of these
# Red, purple and brown mean "absent" in some games and "elsewhere" in others.
UNKNOWN_SQUARE = re.compile(f"(?<=[{SQUARES}])[🟥🟪🟫]|[🟥🟪🟫](?=[{SQUARES}])")
RUN = re.compile(f"[{SQUARES}]+")
SPACED_SQUARE = re.compile(rf"(?<![{SQUARES}])([{SQUARES}]) (?=[{SQUARES}](?![{SQUARES}]))")
# Slack and Discord copy a square as its name, such as :large_green_square:.
NAMED_SQUARE = re.compile(r":(?:large_)?(green|orange|yellow|blue|black|white)(?:_large)?_square:")
# The end of a heading such as "Wordle 1,234 3/6*" or "Dordle 0123 4&X/7". The star means hard mode.
SCORE = re.compile(r"(?<![^\s&])[Xx\d]\d?/\d\d?(?![\d/])(\*?)")
LINK = re.compile(r"https?://\S+|(?<![\w.-])[\w.-]+\.[a-z]{2,3}/\S*|#[^\W\d]\w*|\|\|")
TYPED_CLUE = re.compile(rf"\w+ ?= ?[{SQUARES}]+")


class Paste(NamedTuple):
    """The lines of a pasted text that are clues, guesses or the answer."""

    lines: list[str]
    shared: bool = False  # whether it is the result of a whole game
    hard: bool = False


def read_paste(text: str) -> Paste:
    """Keep a grid of squares, and drop the text around it unless that gives the words."""
    text = NAMED_SQUARE.sub(_square, text)
    text = re.sub("[\ufe0e\ufe0f]", "", text)
    text = re.sub(f"[{SMALL_SQUARES}]", "⬛", text)
    unknown = UNKNOWN_SQUARE.search(text)
    if unknown:
        raise IllegalMoveError(
            f"Games differ on what {unknown[0]} means. Type each row instead, as in crate=G-Y--."
        )
    text = SPACED_SQUARE.sub(r"\1", LINK.sub(" ", text))
    lines = [line.strip() for line in text.splitlines()]
    if all(TYPED_CLUE.search(line) for line in lines if RUN.search(line)):
        return _without_grid(lines)

    width = _usual_width(text)
    first, last = _find_grid(lines, width)
    rows = [_row(line, width) for line in lines[first : last + 1] if RUN.search(line)]
    words = _words_around(lines[:first], lines[last + 1 :], width, len(rows))
    stars = SCORE.findall("\n".join(lines[: first + 1]))
    is_whole = len(rows) > 1 and _is_win(rows[-1])
    return Paste([*rows, *words], shared=bool(stars) or is_whole, hard="*" in stars)


def _square(name: re.Match[str]) -> str:
    return next(square for square in SQUARES if name[1].upper() in unicodedata.name(square))


def _without_grid(lines: list[str]) -> Paste:
    """Keep typed lines, and notice a heading: a terminal passes on a paste one line at a time."""
    paste = Paste([])
    for line in lines:
        score = SCORE.search(line)
        if score and "=" not in line and len(line[: score.start()].split()) > 1:
            paste = paste._replace(shared=True, hard=score[1] == "*")
        elif line:
            paste.lines.append(line)
    return paste


def _usual_width(text: str) -> int:
    """Return the number of squares in a row: the length of run that holds the most squares."""
    squares: Counter[int] = Counter()
    for run in RUN.findall(text):
        squares[len(run)] += len(run)
    return squares.most_common(1)[0][0]


def _rows_in(line: str, width: int) -> list[str]:
    return [run for run in RUN.findall(line) if len(run) == width]


def _find_grid(lines: list[str], width: int) -> tuple[int, int]:
    """Return the first and last line of the longest block of rows. A remark may have a row too."""
    blocks: list[list[int]] = []
    for number, line in enumerate(lines):
        if not _rows_in(line, width):
            continue
        if blocks and _continues(lines[blocks[-1][-1] : number + 1], width):
            blocks[-1].append(number)
        else:
            blocks.append([number])

    def size(block: list[int]) -> tuple[int, int]:
        rows = sum(len(_rows_in(lines[number], width)) for number in block)
        return rows, -sum(_has_letters(lines[number]) for number in block)

    grid = max(blocks, key=size)
    return grid[0], grid[-1]


def _continues(lines: list[str], width: int) -> bool:
    """Say whether the first and the last of these lines are rows of one grid."""
    before, *between, line = lines
    if _is_win(before) or any(map(SCORE.search, between)):
        return False
    if any(map(_has_letters, between)):  # a remark may interrupt a grid of bare rows
        return not (_has_letters(before) or _has_letters(line))
    if not _has_letters(line):
        return True
    if between:
        return bool(_guess_beside(line, width))
    # The last row may have a remark after it, but a line that opens with words is unlike the rest.
    return _has_letters(before) or not _has_letters(RUN.split(line)[0])


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _is_win(line: str) -> bool:
    return set("".join(RUN.findall(line))) <= set(GREENS)


def _row(line: str, width: int) -> str:
    """Keep a line's squares, and its guess if it has one."""
    if TYPED_CLUE.search(line) or _guess_beside(line, width):
        return line
    # A row of another width is kept, so that it is refused and not lost.
    return " ".join(_rows_in(line, width) or RUN.findall(line))


def _guess_beside(line: str, width: int) -> list[str]:
    guesses = _guesses(RUN.sub(" ", line).strip(" =/|"), width)
    return guesses if len(guesses) == 1 else []


def _guesses(line: str, width: int) -> list[str]:
    """Return the guesses on a line that holds nothing else."""
    words = line.replace(",", " ").split()
    if all(word.isalnum() and len(word) == width for word in words):
        return words
    is_permutle = len(words) == width and all(re.fullmatch(r"\d\d", word) for word in words)
    return [line] if is_permutle else []


def _words_around(above: list[str], below: list[str], width: int, rows: int) -> list[str]:
    """Keep the answer, any typed clues, and the guesses if they are below the grid."""
    word = rf"\w{{{width}}}"
    answer = re.compile(rf"(.*?)\banswer ?[=:] ?{word}([ /]{word})*", re.IGNORECASE)
    clues = re.compile(rf"({word}=[-_.gybx012/]{{{width},}}[\s;]*)+", re.IGNORECASE)
    answers = []
    typed = []
    guesses = []
    for line in [*above, *below]:
        given = answer.fullmatch(line)
        if given:
            answers = [line[given.end(1) :]]
            guesses += _guesses(given[1], width)
        elif clues.fullmatch(line):
            typed.append(line)
        elif line in below:
            guesses += _guesses(line, width)
    # A remark can look like a guess, so guesses count only if they fill the grid.
    if len(guesses) not in (rows, rows - len(answers)):
        guesses = []
    return [*typed, *guesses, *answers]
