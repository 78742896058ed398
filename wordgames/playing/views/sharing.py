"""A finished game as squares that name no letter."""

from itertools import zip_longest

from wordgames._util.phrases import plural
from wordgames.playing.layout import is_blank
from wordgames.playing.session import Session
from wordgames.playing.tiles import ABSENT, ELSEWHERE, PLACED

SQUARES = {PLACED: "🟩", ELSEWHERE: "🟨", ABSENT: "⬜"}
IN_A_LINE = 10


def share_text(session: Session, title: str) -> str:
    game = session.game
    score = str(session.score) if session.won else "X"
    if game.max_guesses:
        score += f"/{game.max_guesses}"
    elif session.won:
        word, noun = ("with", "miss") if game.hits_are_free else ("in", "guess")
        score = f"{word} {plural(session.score, noun)}"
    helps = [plural(n, noun) for n, noun in [(session.hints, "hint"), (session.undos, "undo")] if n]
    if session.answer_seen:
        helps.append("answer seen")
    heading = f"{title} {score} ({', '.join(helps)})" if helps else f"{title} {score}"
    return "\n".join([heading, *(_grid(session) if session.info.colours else _strip(session))])


def _grid(session: Session) -> list[str]:
    columns = [
        ["".join(SQUARES[t.mark] for t in row.tiles) for row in panel.rows if not is_blank(row)]
        for panel in session.panels()
    ]
    return [" ".join(cells) for cells in zip_longest(*columns, fillvalue="⬛" * session.keys.tiles)]


def _strip(session: Session) -> list[str]:
    """Draw a square for each guess: green for a hit, and in Yinique yellow for odd."""
    needed = session.game.needs(session.secret)
    squares = [
        SQUARES[PLACED if guess in needed else ELSEWHERE if reply == "odd" else ABSENT]
        for guess, reply in session.tried()
    ]
    return ["".join(squares[n : n + IN_A_LINE]) for n in range(0, len(squares), IN_A_LINE)]
