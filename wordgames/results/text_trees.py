"""A tree as text: a line of guesses for each target, or Alex Selby's indented layout."""

import csv
import re
from collections.abc import Iterator, Sequence

from wordgames._util.files import PathLike, check_writable, write_atomically
from wordgames.errors import StoredFileError, WordGamesError
from wordgames.game import Game
from wordgames.position import Clue
from wordgames.results.envelope import is_empty, read_text
from wordgames.tree import Tree
from wordgames.walk import Node, grow, paths

SELBY_REPLY = re.compile(r"([BYG]+)([0-9]+)")
FORMULA = re.compile(r"'*[=+\-@]")  # it gets one more apostrophe, which ESCAPE removes
ESCAPE = re.compile(r"^'(?='*[=+\-@])")
NEEDS_QUOTES = re.compile(r'[",:;]|^[\[{]')  # a file that starts with a bracket is read as JSON
TARGET_FIRST = re.compile(r'("(?:[^"]|"")*"|[^"]*):(.*)')
Line = tuple[str, list[str]]  # a target, and the guesses that win it


def write(tree: Tree, path: PathLike) -> None:
    """Write a line for each target. If its last guess is not the target, `target:` comes first."""
    check_writable_as_text(path, tree.game, tree.clues)
    whole = grow(tree.start, tree) if tree.lives else tree.root
    text = ""
    for target, played in sorted(paths(whole)):
        guesses = [*played, *(guess for guess in tree.game.needs(target) if guess not in played)]
        start = "" if guesses[-1] == target else f"{_cell(target)}:"
        text += start + ",".join(map(_cell, guesses)) + "\n"
    write_atomically(path, text)


def _cell(word: str) -> str:
    """Write a word so that it reads back exactly, and no spreadsheet takes it for a formula."""
    if FORMULA.match(word):
        word = f"'{word}"
    if NEEDS_QUOTES.search(word):
        return '"' + word.replace('"', '""') + '"'
    return word


def check_writable_as_text(path: PathLike, game: Game, clues: Sequence[Clue] = ()) -> None:
    """Refuse a path that cannot be written, or that holds anything but a text tree of this game.

    Parameters
    ----------
    path : str or Path
        Where a tree is to be saved as text.
    game : Game
        The tree's game.
    clues : sequence of (guess, reply), optional
        The moves before the tree starts. Text holds only whole games, so any are refused.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.results import check_writable_as_text
    >>> check_writable_as_text("a-new-name.txt", wg.Permutle())
    """
    if clues:
        raise StoredFileError("Text holds whole games. Save a tree from a position as JSON.")
    check_writable(path)
    if not is_empty(path):
        try:
            _root(read_text(path), game)
        except (WordGamesError, csv.Error):
            raise StoredFileError(
                f"{path} exists and is not a tree of this game. Choose another name."
            ) from None


def read(path: PathLike, text: str, game: Game) -> Tree:
    try:
        return Tree(game, _root(text, game))
    except (WordGamesError, csv.Error) as error:
        raise StoredFileError(f"{path} is damaged, or not a tree of this game: {error}") from None


def _root(text: str, game: Game) -> Node:
    """Build the tree, checking that the lines agree with each other and win their targets."""
    rows = [row for row in text.splitlines() if row.strip()]
    if rows and any(map(SELBY_REPLY.fullmatch, rows[0].split())):
        lines = _selby_lines(rows, game)
    else:
        lines = _plain_lines(rows, game)
    plan: dict[tuple[Clue, ...], str] = {}
    unseen = set(game.targets)
    for target, guesses in lines:
        if target not in unseen:
            raise WordGamesError(f"{target} is not a target, or has two lines.")
        unseen.remove(target)
        clues: tuple[Clue, ...] = ()
        for guess in guesses:
            if not game.remaining(target, clues):
                raise WordGamesError(f"the line of {target} goes on after the win.")
            if plan.setdefault(clues, guess) != guess:
                raise WordGamesError(
                    f"the line of {target} plays {guess} where one with the same replies plays "
                    f"{plan[clues]}."
                )
            clues = (*clues, (guess, game.rule(guess, target)))
        if game.remaining(target, clues):
            raise WordGamesError(f"the line of {target} does not win.")
    if unseen:
        raise WordGamesError(f"it has no line for {min(unseen)} ({len(unseen):,} missing in all).")
    return grow(game.start(), lambda position: plan[position.clues])


def _plain_lines(rows: list[str], game: Game) -> Iterator[Line]:
    for row in rows:
        # Release 0.2 left a guess such as 09:30 unquoted, so a colon may be part of a guess.
        only_guesses = set(row.split(",")) <= game.guess_numbers.keys()
        parts = TARGET_FIRST.match(row)
        target = ""
        played = row
        if parts and not only_guesses:
            target, played = parts.groups()
        guesses = [game.read_guess(cell) for cell in _cells(played) if cell.strip()]
        if not guesses:
            raise WordGamesError(f"the line {row[:30]!r} has no guess.")
        if target:
            yield game.read_target(",".join(_cells(target))), guesses
        else:
            yield guesses[-1], guesses


def _cells(text: str) -> list[str]:
    return [ESCAPE.sub("", cell) for cell in next(csv.reader([text], skipinitialspace=True))]


def _selby_lines(rows: list[str], game: Game) -> Iterator[Line]:
    """Read rows in which a reply such as BYBBG2 has its turn, and nothing is repeated."""
    guesses: list[str] = []
    for row in rows:
        for cell in row.split():
            if reply := SELBY_REPLY.fullmatch(cell):
                del guesses[int(reply[2]) :]
            else:
                guesses.append(game.read_guess(cell))
        if not guesses:
            raise WordGamesError(f"the line {row[:30]!r} has no guess.")
        yield guesses[-1], list(guesses)
