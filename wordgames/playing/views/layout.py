"""A session as panels of tiles, which a terminal writes as text and a page as HTML."""

from collections.abc import Sequence
from functools import lru_cache

from wordgames._util.phrases import amount
from wordgames.game import Game
from wordgames.playing.advice.assistant import Assistant
from wordgames.playing.catalogue import info_of
from wordgames.playing.hangman_modes import Watch
from wordgames.playing.session import Session
from wordgames.playing.views.tiles import BLANK, PLACED, PLAIN, Keys, Panel, Tile, TileRow
from wordgames.playing.yinique_modes import Maker, Race, Riddle
from wordgames.position import Clue

MOST_EMPTY_ROWS = 7  # more would part the first guess from the keys on a phone


def keys_of(session: Session) -> Keys:
    """Say how the next move is typed."""
    return Keys() if session.takes_any_text else _game_keys(session.game)


@lru_cache(maxsize=32)  # finding them reads every guess
def _game_keys(game: Game) -> Keys:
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
    keys = _game_keys(game)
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


def panels_of(session: Session) -> list[Panel]:
    """Lay out a session. Guesses are typed into the first panel, and any other that has keys."""
    if session.asks_for_secret:
        return []
    if isinstance(session, Assistant):
        return _assistant(session)
    if isinstance(session, Watch):
        return _watch(session)
    if isinstance(session, Race):
        return _race(session)
    if isinstance(session, Riddle):
        return _riddle(session)
    if isinstance(session, Maker):
        return _maker(session)
    return panels(session.game, session.tried())


def _assistant(assistant: Assistant) -> list[Panel]:
    """Lay out a row for each entry. One that waits for its word has colours but no letters."""
    game = assistant.game
    blank = "".join(" " if symbol == " " else BLANK for symbol in game.guesses[0])
    clues = []
    for entry in assistant.entries:
        if entry.guess is None:
            clues.append((blank, entry.reply))
        else:
            clues += entry.clues
    if game.hits_are_free:
        clues = list(dict.fromkeys(clues))
    return [
        panel._replace(key=[tile for tile in panel.key if tile.text.strip(BLANK)])
        for panel in panels(game, clues, empty_rows=False)
    ]


def _watch(watch: Watch) -> list[Panel]:
    """Lay out a panel for each strategy, which names the letter that it has just called."""
    if not watch.rounds:
        return []
    found = []
    for name, position in watch.rounds[-1].items():
        title = name
        if position.clues and len(position.clues) == len(watch.rounds) - 1:
            letter, _ = position.clues[-1]
            title = f"{name} calls {letter}"
        (panel,) = panels(watch.game, position.clues, title)
        found.append(panel._replace(key=[]))
    return found


def _race(race: Race) -> list[Panel]:
    title = "Your word"
    if race.yours:
        title = f"You (hiding {race.game.letters.show(race.yours)})"
    (yours,) = panels(race.game, race.position.clues, title)
    rival = race.rival[-1]
    (theirs,) = panels(race.game, rival.clues, f"Computer ({amount(rival.size)} left)")
    return [yours, theirs._replace(key=[])]


def _riddle(riddle: Riddle) -> list[Panel]:
    rows = [*riddle.clues, *dict.fromkeys(riddle.tried())]
    return panels(riddle.game, rows, f"Grade: {riddle.deduction.grade or 'needs a word list'}")


def _maker(maker: Maker) -> list[Panel]:
    title = f"Grade: {maker.deduction.grade}" if maker.deduction.grade else ""
    (panel,) = panels(maker.game, maker.clues, title, empty_rows=False)
    return [panel._replace(key=[])]
