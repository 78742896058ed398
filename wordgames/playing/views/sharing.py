"""A finished game as squares that name no letter."""

from itertools import zip_longest

from wordgames._util.phrases import plural
from wordgames.playing.session import Session
from wordgames.playing.views.layout import is_blank, keys_of, panels_of
from wordgames.playing.views.tiles import ABSENT, ELSEWHERE, PLACED

SQUARES = {PLACED: "🟩", ELSEWHERE: "🟨", ABSENT: "⬜"}
IN_A_LINE = 10


def share_text(session: Session, title: str) -> str:
    """Write the score, any help that was taken, and the squares."""
    game = session.game
    score = str(session.score) if session.won else "X"
    if game.max_guesses:
        score += f"/{game.max_guesses}"
    elif session.won and game.hits_are_free:
        score = f"with {plural(session.score, 'miss')}"
    elif session.won:
        score = f"in {plural(session.score, 'guess')}"

    helps = []
    if session.hints:
        helps.append(plural(session.hints, "hint"))
    if session.undos:
        helps.append(plural(session.undos, "undo"))
    if session.answer_seen:
        helps.append("answer seen")
    heading = f"{title} {score}"
    if helps:
        heading += f" ({', '.join(helps)})"
    squares = _grid(session) if session.info.colours else _strip(session)
    return "\n".join([heading, *squares])


def _grid(session: Session) -> list[str]:
    """Draw a square for each tile, with the boards side by side."""
    columns = []
    for panel in panels_of(session):
        rows = [row for row in panel.rows if not is_blank(row)]
        columns.append(["".join(SQUARES[tile.mark] for tile in row.tiles) for row in rows])
    after_the_win = "⬛" * keys_of(session).tiles
    return [" ".join(cells) for cells in zip_longest(*columns, fillvalue=after_the_win)]


def _strip(session: Session) -> list[str]:
    """Draw a square for each guess: green for a hit, and in Yinique yellow for odd."""
    needed = session.game.needs(session.secret)
    squares = []
    for guess, reply in session.tried():
        if guess in needed or guess == session.secret:
            squares.append(SQUARES[PLACED])
        elif reply == "odd":
            squares.append(SQUARES[ELSEWHERE])
        else:
            squares.append(SQUARES[ABSENT])
    return ["".join(squares[n : n + IN_A_LINE]) for n in range(0, len(squares), IN_A_LINE)]
