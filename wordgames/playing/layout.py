"""What a board shows, apart from how a terminal or a page draws it."""

from collections.abc import Sequence
from functools import lru_cache

from wordgames.game import Game
from wordgames.playing.catalogue import info_of
from wordgames.playing.tiles import BLANK, PLACED, PLAIN, Keys, Panel, Tile, TileRow
from wordgames.position import Clue

MOST_EMPTY_ROWS = 7  # more would part the first guess from the keys on a phone


@lru_cache(maxsize=32)  # finding them reads every guess
def keys_of(game: Game) -> Keys:
    """Say how a game's guesses are typed."""
    return info_of(game).keys(game)


def blank_row(keys: Keys) -> TileRow:
    """Make the row for a guess that is still to come."""
    return TileRow([Tile(BLANK * keys.per_tile)] * keys.tiles)


def is_blank(row: TileRow) -> bool:
    """Return True if a row has no letter, no mark and no note."""
    if row.note:
        return False
    return all(tile.mark == PLAIN and not tile.text.strip(BLANK) for tile in row.tiles)


def is_solved(panel: Panel) -> bool:
    """Return True if some row of a panel is right in every place."""
    return any(all(tile.mark == PLACED for tile in row.tiles) for row in panel.rows)


def panels(
    game: Game, clues: Sequence[Clue], title: str = "", empty_rows: bool = True
) -> list[Panel]:
    """Lay out the clues. With `empty_rows`, a short game shows the turns that are left."""
    keys = keys_of(game)
    height = 0
    if empty_rows and keys.tiles:
        turns = game.max_guesses or 1
        height = turns if turns <= MOST_EMPTY_ROWS else 1
    found = []
    for panel in info_of(game).draw(game, clues, keys):
        rows = list(panel.rows)
        if panel.misses is None:
            rows += [blank_row(keys)] * (height - len(rows))
        found.append(panel._replace(title=panel.title or title, rows=rows))
    return found
