"""What a board shows, apart from how a terminal or a page draws it."""

from collections.abc import Sequence
from typing import NamedTuple

from wordgames.game import Game
from wordgames.games.dordle import Dordle
from wordgames.games.hangman import Hangman
from wordgames.games.permutle import MNEMONIC, Permutle
from wordgames.games.spelled import Spelled
from wordgames.games.wordle import Wordle
from wordgames.games.worldle import Worldle
from wordgames.letters import shout
from wordgames.position import Clue

PLACED, ELSEWHERE, ABSENT, USED, PLAIN = "G", "Y", "-", "used", ""


class Tile(NamedTuple):
    text: str
    mark: str = PLAIN


class Row(NamedTuple):
    tiles: list[Tile]
    note: str = ""


class Panel(NamedTuple):
    title: str
    rows: list[Row]
    key: list[Tile]


def panels(
    game: Game, clues: Sequence[Clue], title: str = "", empty_rows: bool = True
) -> list[Panel]:
    rows = (game.max_guesses or 1) * empty_rows
    if isinstance(game, Dordle):
        boards = [[(g, reply.split()[n]) for g, reply in clues] for n in range(game.boards)]
        return [_colours(game.board, b, f"Board {n}", rows) for n, b in enumerate(boards, 1)]
    if isinstance(game, Wordle):
        return [_colours(game, clues, MNEMONIC if isinstance(game, Permutle) else title, rows)]
    if isinstance(game, Hangman):
        return [_gallows(game, clues, title)]
    if isinstance(game, Worldle) and game.rounding > 1:
        title = f"Distances are to the nearest {game.rounding:,} km"
    if not isinstance(game, Spelled):
        return [Panel(title, [Row([Tile(shout(guess))], reply) for guess, reply in clues], [])]
    probes = [
        Row([Tile(shout(letter), PLACED * (reply == "win")) for letter in probe], reply)
        for probe, reply in clues
    ]
    used = {letter for probe, _ in clues for letter in probe}
    key = [Tile(shout(letter), USED * (letter in used)) for letter in game.alphabet]
    return [Panel(title, probes or [Row([Tile("_")] * game.length)], key)]


def _colours(game: Wordle, clues: Sequence[Clue], title: str, height: int) -> Panel:
    rows, marks = [], dict.fromkeys(game.alphabet, PLAIN)
    for guess, reply in clues:
        marked = list(zip(game.symbols(guess), reply, strict=True))
        rows.append(Row([Tile(shout(symbol), mark) for symbol, mark in marked]))
        for symbol, mark in marked:
            marks[symbol] = min(
                marks.get(symbol, PLAIN), mark, key=(PLACED, ELSEWHERE, ABSENT, PLAIN).index
            )
        if set(reply) == {PLACED}:
            break
    blank = Row([Tile("_" * len(game.alphabet[0]))] * game.length)
    key = [Tile(shout(symbol), mark) for symbol, mark in marks.items()]
    return Panel(title, rows + [blank] * (height - len(rows)), key)


def _gallows(game: Hangman, clues: Sequence[Clue], title: str) -> Panel:
    """Letters keep their case here: σ and ς are separate calls, but share a capital."""
    marks = {letter: PLACED if letter in reply else ABSENT for letter, reply in clues}
    missed = [letter for letter, mark in marks.items() if mark == ABSENT]
    note = f"attempts {len(clues)}, misses {len(missed)}" + f" ({' '.join(missed)})" * bool(missed)
    key = [Tile(letter, marks.get(letter, PLAIN)) for letter in game.alphabet]
    return Panel(title, [Row([Tile(letter) for letter in game.board(clues)], note)], key)
