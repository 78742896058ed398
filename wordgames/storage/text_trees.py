"""A tree as text: a line of guesses for each target, or Alex Selby's indented layout."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from wordgames._util.files import PathLike, check_writable, write_atomically
from wordgames.errors import StoredFileError, WordGamesError
from wordgames.game import Game
from wordgames.position import Clue
from wordgames.storage.envelope import read_text
from wordgames.walk import Node, grow, paths

if TYPE_CHECKING:
    from wordgames.tree import Tree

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
    word = f"'{word}" if FORMULA.match(word) else word
    return '"' + word.replace('"', '""') + '"' if NEEDS_QUOTES.search(word) else word


def check_writable_as_text(path: PathLike, game: Game, clues: Sequence[Clue]) -> None:
    """Refuse a path that holds anything but a text tree of this very game."""
    if clues:
        raise StoredFileError("Text holds whole games. Save a tree from a position as JSON.")
    check_writable(path)
    if Path(path).exists() and Path(path).stat().st_size:
        try:
            _root(read_text(path), game)
        except (WordGamesError, csv.Error):
            raise StoredFileError(
                f"{path} exists and is not a tree of this game. Choose another name."
            ) from None


def read(path: PathLike, text: str, game: Game, make: type[Tree]) -> Tree:
    try:
        return make(game, _root(text, game))
    except (WordGamesError, csv.Error) as error:
        raise StoredFileError(f"{path} is damaged, or not a tree of this game: {error}") from None


def _root(text: str, game: Game) -> Node:
    """Build the tree, checking that the lines agree with each other and win their targets."""
    rows = [row for row in text.splitlines() if row.strip()]
    selby = rows and any(map(SELBY_REPLY.fullmatch, rows[0].split()))
    plan: dict[tuple[Clue, ...], str] = {}
    unseen = set(game.targets)
    for target, guesses in _selby_lines(rows, game) if selby else _plain_lines(rows, game):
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
        parts = (
            None if set(row.split(",")) <= game.guess_numbers.keys() else TARGET_FIRST.match(row)
        )
        target, played = parts.groups() if parts else ("", row)
        if not (guesses := [game.read_guess(cell) for cell in _cells(played) if cell.strip()]):
            raise WordGamesError(f"the line {row[:30]!r} has no guess.")
        yield game.read_target(",".join(_cells(target))) if target else guesses[-1], guesses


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
