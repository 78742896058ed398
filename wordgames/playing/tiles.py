"""The clues of each kind of game as rows of tiles, for a terminal or a page to draw."""

from collections.abc import Sequence
from typing import NamedTuple

from wordgames.game import Game
from wordgames.games.dordle import Dordle
from wordgames.games.hangman import Hangman
from wordgames.games.permutle import MNEMONIC
from wordgames.games.wordle import Wordle
from wordgames.games.worldle import Worldle
from wordgames.position import Clue

PLACED, ELSEWHERE, ABSENT, USED, PLAIN = "G", "Y", "-", "used", ""
BEST_FIRST = (PLACED, ELSEWHERE, ABSENT, PLAIN)
BLANK = "_"
MOST_TILES, MOST_KEYS = 39, 120  # beyond these, guesses are typed as plain text
ARROWS = {"N": "↑", "NE": "↗", "E": "→", "SE": "↘", "S": "↓", "SW": "↙", "W": "←", "NW": "↖"}


class Tile(NamedTuple):
    """Hold one tile of a board, or one key.

    Parameters
    ----------
    text : str
        The letter or other symbol. An underscore is a blank.
    mark : {"", "G", "Y", "-", "used"}, default ""
        Plain, right and in place, belonging elsewhere, absent, or used already.

    Examples
    --------
    >>> from wordgames.playing import Tile
    >>> Tile("A", "G")
    Tile(text='A', mark='G')
    """

    text: str
    mark: str = PLAIN


class TileRow(NamedTuple):
    """Hold one row of a board.

    Parameters
    ----------
    tiles : list of Tile
        The tiles, from left to right.
    note : str, optional
        Text to show beside them, such as a reply.

    Examples
    --------
    >>> from wordgames.playing import Tile, TileRow
    >>> TileRow([Tile(letter) for letter in "DAY"], "even").note
    'even'
    """

    tiles: list[Tile]
    note: str = ""


class Panel(NamedTuple):
    """Hold one grid of rows. Most boards have one panel, and Dordle has one for each word.

    Parameters
    ----------
    title : str
        Text above the rows. It may be empty.
    rows : list of TileRow
        The guesses so far.
    key : list of Tile
        The keys of the keyboard, each with what is known about it.
    links : tuple of bool, optional
        For each gap between two tiles, whether they are linked, as in Permutle.
    misses : int, optional
        If it is given, a gallows is drawn with this many misses.

    Examples
    --------
    >>> from wordgames.playing import Panel, Tile, TileRow
    >>> len(Panel("", [TileRow([Tile("7")], "higher")], key=[]).rows)
    1
    """

    title: str
    rows: list[TileRow]
    key: list[Tile]
    links: tuple[bool, ...] = ()
    misses: int | None = None


class Keys(NamedTuple):
    """Say how a guess is typed.

    Parameters
    ----------
    symbols : sequence of str, optional
        The symbols that a guess is made of.
    tiles : int, default 0
        How many tiles a guess fills. With 0, a guess is typed into a text box.
    per_tile : int, default 1
        How many characters a tile holds.

    Examples
    --------
    >>> from wordgames.playing import Keys
    >>> Keys("123456", tiles=4)
    Keys(symbols='123456', tiles=4, per_tile=1)
    """

    symbols: Sequence[str] = ()
    tiles: int = 0
    per_tile: int = 1


def spelled_keys(game: Game) -> Keys:
    """Give a tile to each character, if all guesses are equally long and have no spaces.

    Parameters
    ----------
    game : Game
        The game whose guesses are typed.
    """
    length, *others = set(map(len, game.guesses))
    symbols = game.letters.sort(set("".join(game.guesses)))
    if others or length > MOST_TILES or len(symbols) > MOST_KEYS or " " in symbols:
        return Keys()
    return Keys(symbols, length)


def noted(game: Game, clues: Sequence[Clue], keys: Keys) -> list[Panel]:
    """Draw any game, with each reply written beside its guess.

    Parameters
    ----------
    game : Game
        The game to draw.
    clues : sequence of (str, str)
        The guesses so far, with their replies.
    keys : Keys
        How its guesses are typed.
    """
    show, rows = game.letters.show, []
    for guess, reply in clues:
        won = guess in game.targets and str(game.rule(guess, guess)) == str(reply)
        parts = list(guess) if keys.tiles else [guess]
        rows.append(TileRow([Tile(show(p), PLACED if won else PLAIN) for p in parts], str(reply)))
    # The keys stay plain, because a grey key would be read as a letter that is ruled out.
    return [Panel("", rows, [Tile(show(symbol)) for symbol in keys.symbols])]


def directions(game: Worldle, clues: Sequence[Clue], keys: Keys) -> list[Panel]:
    rows = [
        row._replace(note=f"{row.note} {ARROWS.get(row.note.split()[-1], '')}".strip())
        for row in noted(game, clues, keys)[0].rows
    ]
    title = f"Distances are to the nearest {game.rounding:,} km" if game.rounding > 1 else ""
    return [Panel(title, rows, [])]


def coloured(game: Wordle, clues: Sequence[Clue], keys: Keys) -> list[Panel]:
    show, rows = game.letters.show, []
    marks = dict.fromkeys(game.letters.sort(game.alphabet), PLAIN)
    for guess, reply in clues:
        marked = list(zip(game.symbols(guess), reply, strict=True))
        rows.append(TileRow([Tile(show(symbol), mark) for symbol, mark in marked]))
        for symbol, mark in marked:
            marks[symbol] = min(marks.get(symbol, PLAIN), mark, key=BEST_FIRST.index)
        if set(reply) == {PLACED}:
            break
    return [Panel("", rows, [Tile(show(symbol), mark) for symbol, mark in marks.items()])]


def paired(game: Wordle, clues: Sequence[Clue], keys: Keys) -> list[Panel]:
    """Draw Permutle, in which linked pairs share a digit."""
    return [
        coloured(game, clues, keys)[0]._replace(title=MNEMONIC, links=(True, False, True, True))
    ]


def side_by_side(game: Dordle, clues: Sequence[Clue], keys: Keys) -> list[Panel]:
    boards = [[(guess, reply.split()[n]) for guess, reply in clues] for n in range(game.boards)]
    return [
        coloured(game.board, own, keys)[0]._replace(title=f"Board {number}")
        for number, own in enumerate(boards, 1)
    ]


def gallows(game: Hangman, clues: Sequence[Clue], keys: Keys) -> list[Panel]:
    marks = {letter: PLACED if letter in reply else ABSENT for letter, reply in clues}
    missed = [letter for letter, mark in marks.items() if mark == ABSENT]
    which = f" ({' '.join(missed)})" if missed else ""
    key = [Tile(letter, marks.get(letter, PLAIN)) for letter in keys.symbols]
    board = game.board(clues)
    if BLANK not in board:
        board = game.read_target(board)  # as the list spells it: a final σ is ς
    word = TileRow(
        [Tile(letter) for letter in board], f"attempts {len(clues)}, misses {len(missed)}{which}"
    )
    return [Panel("", [word], key, misses=len(missed))]
