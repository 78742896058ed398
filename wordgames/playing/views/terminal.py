"""A session in the terminal."""

import os
import re
import sys
import textwrap
from collections.abc import Callable, Sequence
from itertools import zip_longest

from wordgames._util.phrases import plural
from wordgames.errors import WordGamesError
from wordgames.playing.layout import ABSENT, ELSEWHERE, PLACED, USED, Panel, Tile
from wordgames.playing.session import Session
from wordgames.playing.views.sharing import share_text

HELP = "Commands: :hint (or ?), :undo, :new, :quit.  Marks: *right*, .elsewhere."
EDGES = {PLACED: "**", ELSEWHERE: "..", USED: "()"}
COLOURS = {PLACED: "1;97;44", ELSEWHERE: "1;30;103", ABSENT: "2", USED: "2"}
WIDTH = 79


def play(
    new_session: Callable[[], Session],
    review: bool = False,
    sound: bool = False,
    share: bool = False,
) -> None:
    """Play in the terminal to the end. Ctrl-C and the end of input give up.

    Parameters
    ----------
    new_session : callable
        Starts a game, as `begin` does. It is called again for the command ``:new``.
    review : bool, default False
        Print a review of the moves at the end.
    sound : bool, default False
        Ring the terminal's bell at each move.
    share : bool, default False
        Print the result as squares at the end.
    """
    session = new_session()
    colour = sys.stdout.isatty() and not os.getenv("NO_COLOR") and os.getenv("TERM") != "dumb"
    print(textwrap.fill(f"{session.game.name}. {session.rules}", WIDTH), HELP, sep="\n")
    try:
        print(draw(session, colour))
        while not session.over:
            text = "" if session.automatic else input(f"{session.prompt}: ")
            if not (session.automatic or sys.stdin.isatty()):
                print(text if text.isprintable() else repr(text))
            try:
                session = _obey(session, text, new_session, colour)
                print("\a" if sound else "", end="", flush=True)
            except WordGamesError as error:
                print(error)
    except (EOFError, KeyboardInterrupt):
        print()
        session.give_up()
        print(session.status, *session.remarks(), sep="\n")
    if (review or getattr(session, "wants_review", False)) and (rows := session.review()):
        print(table(rows))
    if share and session.scored:
        print(share_text(session, session.game.name))


def _obey(session: Session, text: str, new_session: Callable[[], Session], colour: bool) -> Session:
    command = text.strip().lower().replace(" ", "")
    if command in ("?", ":hint"):
        print(*session.hint(), sep="\n")
        return session
    if command == ":new":
        session.give_up()
        print(session.status)
        session = new_session()
    elif command == ":undo":
        session.undo()
    elif command in (":quit", ":q", ":giveup"):
        session.give_up()
    elif (fix := re.fullmatch(r":fix +(\d{1,9})(.*)", text.strip())) and hasattr(
        session, "correct"
    ):
        session.correct(int(fix[1]) - 1, fix[2].strip())
    elif command.startswith(":"):
        raise WordGamesError(HELP)
    else:
        session.submit(text)
    print(draw(session, colour))
    return session


def draw(session: Session, colour: bool = False) -> str:
    status, counts = session.status, session.counts()
    if counts and not session.over and "candidate" not in status:
        status += f" {plural(counts[-1], 'candidate')} left."
    return "\n".join(["", *_board(session.panels(), colour), status, *session.remarks()])


def _board(panels: Sequence[Panel], colour: bool) -> list[str]:
    if len(panels) > 1 and all(len(panel.rows) == 1 and not panel.key for panel in panels):
        return [f"{panel.title:24}{_grid(panel, colour)[-1]}" for panel in panels]
    widths = [max(map(len, _grid(panel, False)), default=0) + 6 for panel in panels]
    lines: list[str] = []
    across = max(WIDTH // max(widths, default=1), 1)
    for start in range(0, len(panels), across):
        columns = [
            [
                shown + " " * (width - len(plain))
                for shown, plain in zip(_grid(p, colour), _grid(p, False), strict=True)
            ]
            for p, width in zip(panels[start : start + across], widths[start:], strict=False)
        ]
        blanks = [" " * width for width in widths[start:]]
        lines += [
            "".join(cell or blank for cell, blank in zip(cells, blanks, strict=False)).rstrip()
            for cells in zip_longest(*columns)
        ]
    keyed = [panel for panel in panels if panel.key]
    for panel in keyed:
        lines += ["", *_key(f"{panel.title}: " if len(keyed) > 1 else "", panel.key)]
    return lines


def _grid(panel: Panel, colour: bool) -> list[str]:
    rows = [(" ".join(_tile(tile, colour) for tile in row.tiles), row.note) for row in panel.rows]
    lines = [f"{tiles}  {note}" if note else tiles for tiles, note in rows]
    return [panel.title, *lines] if panel.title else lines


def _key(label: str, key: Sequence[Tile]) -> list[str]:
    """Write the keys, without those that are known to be absent."""
    shown = [_tile(tile, False).strip() for tile in key if tile.mark != ABSENT]
    return textwrap.wrap(label + " ".join(shown), WIDTH)


def _tile(tile: Tile, colour: bool) -> str:
    edges = EDGES.get(tile.mark, "  ")
    text = edges[0] + tile.text + edges[1]
    return f"\x1b[{COLOURS[tile.mark]}m{text}\x1b[0m" if colour and tile.mark else text


def table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.rjust, row, widths)) for row in rows)
