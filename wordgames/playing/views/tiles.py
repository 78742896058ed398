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

PLACED = "G"
ELSEWHERE = "Y"
ABSENT = "-"
USED = "used"
PLAIN = ""
BEST_FIRST = (PLACED, ELSEWHERE, ABSENT, PLAIN)
BLANK = "_"
# Beyond either of these, guesses are typed as plain text.
MOST_TILES = 39
MOST_KEYS = 120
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
    show = game.letters.show
    rows = []
    for guess, reply in clues:
        won = guess in game.targets and str(game.rule(guess, guess)) == str(reply)
        parts = list(guess) if keys.tiles else [guess]
        mark = PLACED if won else PLAIN
        rows.append(TileRow([Tile(show(part), mark) for part in parts], str(reply)))
    # The keys stay plain, because a grey key would be read as a letter that is ruled out.
    return [Panel("", rows, [Tile(show(symbol)) for symbol in keys.symbols])]


def directions(game: Worldle, clues: Sequence[Clue], keys: Keys) -> list[Panel]:
    """Draw Worldle, with an arrow after each direction."""
    rows = []
    for row in noted(game, clues, keys)[0].rows:
        arrow = ARROWS.get(row.note.split()[-1], "")
        rows.append(row._replace(note=f"{row.note} {arrow}".strip()))
    title = f"Distances are to the nearest {game.rounding:,} km" if game.rounding > 1 else ""
    return [Panel(title, rows, [])]


def coloured(game: Wordle, clues: Sequence[Clue], keys: Keys) -> list[Panel]:
    """Draw Wordle, with each key marked by the best that is known of it."""
    show = game.letters.show
    rows = []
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
    (panel,) = coloured(game, clues, keys)
    return [panel._replace(title=MNEMONIC, links=(True, False, True, True))]


def side_by_side(game: Dordle, clues: Sequence[Clue], keys: Keys) -> list[Panel]:
    """Draw Dordle, with a panel for each board."""
    found = []
    for number in range(game.boards):
        own = [(guess, reply.split()[number]) for guess, reply in clues]
        (panel,) = coloured(game.board, own, keys)
        found.append(panel._replace(title=f"Board {number + 1}"))
    return found


def gallows(game: Hangman, clues: Sequence[Clue], keys: Keys) -> list[Panel]:
    """Draw hangman. A guess is a letter or the whole word, and a phrase's spaces are tiles too."""
    marks = {guess: PLACED if guess in reply else ABSENT for guess, reply in clues}
    missed = [guess for guess, mark in marks.items() if mark == ABSENT]
    key = [Tile(letter, marks.get(letter, PLAIN)) for letter in keys.symbols]

    board = game.board(clues)
    for guess, reply in clues:
        if guess == reply:
            board = reply
    if BLANK not in board:
        board = game.listed_spelling(board)  # a final σ is ς
    note = f"attempts {len(clues)}, misses {len(missed)}"
    if missed:
        note += f" ({' '.join(missed)})"
    word = TileRow([Tile(letter) for letter in board], note)
    return [Panel("", [word], key, misses=len(missed))]
