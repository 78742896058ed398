"""A session in the terminal."""

import getpass
import os
import re
import sys
import textwrap
from collections.abc import Callable, Sequence

from wordgames._util.phrases import plural
from wordgames.errors import WordGamesError
from wordgames.playing.advice.assistant import Assistant
from wordgames.playing.session import Session
from wordgames.playing.views.layout import panels_of
from wordgames.playing.views.sharing import share_text
from wordgames.playing.views.tiles import ABSENT, ELSEWHERE, PLACED, USED, Panel, Tile

HELP = "Commands: :hint (or ?), :undo, :new, :quit.  Marks: *right*, .elsewhere."
EDGES = {PLACED: "**", ELSEWHERE: "..", USED: "()"}
COLOURS = {PLACED: "1;97;44", ELSEWHERE: "1;30;103", ABSENT: "2", USED: "2"}
WIDTH = 79
GAP = 6  # between panels
MOST_WIDE_TILES = 15  # a longer hangman board is written closer together


def play(
    session: Session,
    new_session: Callable[[], Session],
    review: bool = False,
    sound: bool = False,
    share: bool = False,
) -> None:
    """Play in the terminal to the end. Ctrl-C and the end of input give up.

    Parameters
    ----------
    session : Session
        The game to play, as from `begin`.
    new_session : callable
        Starts another game, for the command ``:new``.
    review : bool, default False
        Print a review of the moves at the end.
    sound : bool, default False
        Ring the terminal's bell at each move.
    share : bool, default False
        Print the result as squares at the end.
    """
    colour = sys.stdout.isatty() and not os.getenv("NO_COLOR") and os.getenv("TERM") != "dumb"
    print(textwrap.fill(f"{session.game.name}. {session.rules}", WIDTH), HELP, sep="\n")
    try:
        print(draw(session, colour))
        while not session.over:
            text = _ask(session)
            try:
                session = _obey(session, text, new_session, colour)
            except WordGamesError as error:
                print(error)
                continue
            if sound:
                print("\a", end="", flush=True)
    except (EOFError, KeyboardInterrupt):
        print()
        session.give_up()
        print(session.status, *session.remarks(), sep="\n")
    if review or (isinstance(session, Assistant) and session.wants_review):
        rows = session.review()
        if rows:
            print(table(rows))
    if share and session.scored:
        print(share_text(session, session.game.name))


def _ask(session: Session) -> str:
    """Read the next line. Input from a file is echoed, so that the output reads like a game."""
    if session.automatic:
        return ""
    prompt = f"{session.prompt}: "
    if sys.stdin.isatty():
        return getpass.getpass(prompt) if session.asks_for_secret else input(prompt)
    text = input(prompt)
    if session.asks_for_secret:
        print()
    else:
        print(text if text.isprintable() else repr(text))
    return text


def _obey(session: Session, text: str, new_session: Callable[[], Session], colour: bool) -> Session:
    """Carry out a command or a move, and return the session that is then being played."""
    command = text.strip().lower().replace(" ", "")
    fix = re.fullmatch(r":fix +(\d{1,9})(.*)", text.strip())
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
    elif fix and isinstance(session, Assistant):
        session.correct(int(fix[1]) - 1, fix[2].strip())
    elif command.startswith(":"):
        raise WordGamesError(HELP)
    else:
        session.submit(text)
    print(draw(session, colour))
    return session


def draw(session: Session, colour: bool = False) -> str:
    """Write the board, the status and any remarks."""
    status = session.status
    counts = session.counts()
    if counts and counts[-1] and not (session.over or isinstance(session, Assistant)):
        status += f" {plural(counts[-1], 'candidate')} left."
    return "\n".join(["", *_board(panels_of(session), colour), status, *session.remarks()])


def _board(panels: Sequence[Panel], colour: bool) -> list[str]:
    lines = []
    if any(map(_is_phrase, panels)):
        for panel in panels:
            lines += _phrase(panel)
    elif len(panels) > 1 and all(len(panel.rows) == 1 and not panel.key for panel in panels):
        lines = [f"{panel.title:24}{_grid(panel, colour)[-1]}" for panel in panels]
    elif panels:
        across = max(WIDTH // max(map(_width, panels)), 1)
        for start in range(0, len(panels), across):
            lines += _side_by_side(panels[start : start + across], colour)

    keyed = [panel for panel in panels if panel.key]
    for panel in keyed:
        label = f"{panel.title}: " if len(keyed) > 1 else ""
        lines += ["", *_key(label, panel.key)]
    return lines


def _is_phrase(panel: Panel) -> bool:
    """Return True for a hangman board that has spaces, or is too long for wide tiles."""
    if panel.misses is None:
        return False
    tiles = panel.rows[0].tiles
    return len(tiles) > MOST_WIDE_TILES or Tile(" ") in tiles


def _phrase(panel: Panel) -> list[str]:
    """Write a hangman board as it is typed, `t _ e / c a _`, breaking lines between its words."""
    tiles, note = panel.rows[0]
    words = "".join(tile.text for tile in tiles).split()
    text = " / ".join("\N{NO-BREAK SPACE}".join(word) for word in words)
    wrapped = textwrap.wrap(text, WIDTH, break_on_hyphens=False)
    lines = [line.replace("\N{NO-BREAK SPACE}", " ") for line in wrapped]
    return [panel.title, *lines, note] if panel.title else [*lines, note]


def _width(panel: Panel) -> int:
    return max(map(len, _grid(panel, colour=False)), default=0) + GAP


def _side_by_side(panels: Sequence[Panel], colour: bool) -> list[str]:
    height = max(len(_grid(panel, colour)) for panel in panels)
    lines = [""] * height
    for panel in panels:
        width = _width(panel)
        # The codes for colours take no room, so the plain text sets the padding.
        rows = zip(_grid(panel, colour), _grid(panel, colour=False), strict=True)
        column = [shown + " " * (width - len(plain)) for shown, plain in rows]
        column += [" " * width] * (height - len(column))
        lines = [line + cell for line, cell in zip(lines, column, strict=True)]
    return [line.rstrip() for line in lines]


def _grid(panel: Panel, colour: bool) -> list[str]:
    lines = [panel.title] if panel.title else []
    for row in panel.rows:
        tiles = " ".join(_tile(tile, colour) for tile in row.tiles)
        lines.append(f"{tiles}  {row.note}" if row.note else tiles)
    return lines


def _key(label: str, key: Sequence[Tile]) -> list[str]:
    """Write the keys, without those that are known to be absent."""
    shown = [_tile(tile, colour=False).strip() for tile in key if tile.mark != ABSENT]
    return textwrap.wrap(label + " ".join(shown), WIDTH)


def _tile(tile: Tile, colour: bool) -> str:
    edges = EDGES.get(tile.mark, "  ")
    text = edges[0] + tile.text + edges[1]
    if colour and tile.mark:
        return f"\x1b[{COLOURS[tile.mark]}m{text}\x1b[0m"
    return text


def table(rows: Sequence[Sequence[str]]) -> str:
    """Write rows of cells in columns that are aligned to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.rjust, row, widths)) for row in rows)
