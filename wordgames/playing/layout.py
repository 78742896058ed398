"""What a board shows, apart from how a terminal or a page draws it."""

from collections.abc import Sequence
from functools import lru_cache

from wordgames.game import Game
from wordgames.playing.catalogue import info_of
from wordgames.playing.tiles import (
    ABSENT,
    BLANK,
    ELSEWHERE,
    PLACED,
    PLAIN,
    USED,
    Keys,
    Panel,
    Tile,
    TileRow,
)
from wordgames.position import Clue

__all__ = ["ABSENT", "ELSEWHERE", "PLACED", "PLAIN", "USED", "Panel", "Tile", "TileRow", "panels"]

MOST_EMPTY_ROWS = 7  # more would part the first guess from the keys on a phone


@lru_cache(maxsize=32)  # finding them reads every guess
def keys_of(game: Game) -> Keys:
    return info_of(game).keys(game)


def blank_row(keys: Keys) -> TileRow:
    return TileRow([Tile(BLANK * keys.per_tile)] * keys.tiles)


def is_blank(row: TileRow) -> bool:
    return not row.note and all(t.mark == PLAIN and not t.text.strip(BLANK) for t in row.tiles)


def is_solved(panel: Panel) -> bool:
    return any(all(tile.mark == PLACED for tile in row.tiles) for row in panel.rows)


def panels(
    game: Game, clues: Sequence[Clue], title: str = "", empty_rows: bool = True
) -> list[Panel]:
    """Lay out the clues. With `empty_rows`, a short game shows the turns that are left."""
    keys, found, turns = keys_of(game), [], game.max_guesses or 1
    height = (turns if turns <= MOST_EMPTY_ROWS else 1) if empty_rows and keys.tiles else 0
    for panel in info_of(game).draw(game, clues, keys):
        blanks = [blank_row(keys)] * (height - len(panel.rows)) if panel.misses is None else []
        found.append(panel._replace(title=panel.title or title, rows=panel.rows + blanks))
    return found
