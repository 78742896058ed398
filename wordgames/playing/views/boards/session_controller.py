"""What a game's board and the assistant's have in common: a session, drawn with its controls."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from html import escape

from wordgames.playing.advice.move_costs import without_search
from wordgames.playing.layout import blank_row, is_blank, is_solved
from wordgames.playing.session import Session
from wordgames.playing.setups import Setup
from wordgames.playing.tiles import Panel
from wordgames.playing.views.boards import controls, html
from wordgames.playing.views.boards.controller import Controller, Json
from wordgames.playing.views.boards.html import tag
from wordgames.playing.views.boards.menus import Source
from wordgames.playing.yinique_modes import Maker, Riddle

MOST_OFFERED = 500  # guesses that a text box completes
ABANDON = "Start again, and lose what is on the board?"


class SessionController(Controller):
    session: Session
    given: Source  # what the board began with
    marks = ""  # the player's notes on Yinique's clues, as web/marks.js writes them
    taps = False  # whether a tap on a tile changes its colour

    def __init__(self) -> None:
        self.log: list[Json] = []  # the moves that lead from `recipe` to here
        self.hints: list[str] = []
        self.draft: str | None = None  # text for the view to put back in the box
        # Remarks and the review take longer than a move, so the view asks for them afterwards.
        self.studied: object = None
        self.remarks: list[str] = []
        self.review: list[list[str]] = []

    def submit(self, text: str) -> None:
        self.session.submit(text)

    @abstractmethod
    def new(self) -> None: ...

    @abstractmethod
    def buttons(self) -> list[str]: ...

    def moves(self) -> Mapping[str, Callable[[str], object]]:
        return {
            "submit": self.submit,
            "undo": lambda _: self.session.undo(),
            "hint": lambda _: self.hints.extend(self.session.hint()),
            "give_up": lambda _: self.session.give_up(),
            "new": lambda _: self.new(),
        }

    def perform(self, move: Json) -> None:
        self.draft = None
        if move.get("do") == "study":
            self.study()
            return
        if move.get("do") != "hint":  # the count of hints is saved instead: they take time
            self.log.append(move)
        hints, self.hints = self.hints, []
        super().perform(move)
        if self.error:
            self.hints = hints
            if move.get("do") == "submit" and not (self.instant or self.session.over):
                self.draft = str(move.get("text"))

    @property
    def unstudied(self) -> bool:
        return self.studied != (self.session.position, self.session.tried(), self.session.over)

    def study(self) -> None:
        if self.unstudied:
            # This comes first, so that a fault is not retried.
            self.studied = (self.session.position, self.session.tried(), self.session.over)
            self.remarks, self.review = [], []
            self.remarks = self.session.remarks()
            self.review = self.session.review() if self.session.over else []

    @property
    def boxed(self) -> bool:
        """Whether what is typed is shown in a text box."""
        return not self.session.keys.tiles

    @property
    def instant(self) -> bool:
        """Whether a key is a whole move."""
        keys = self.session.keys
        return not self.boxed and keys.tiles * keys.per_tile == 1

    def state(self) -> Json:
        keys, show = self.session.keys, self.session.game.letters.show
        return super().state() | {
            "typing": {
                "tiles": keys.tiles,
                "perTile": keys.per_tile,
                "boxed": self.boxed,
                "instant": self.instant,
                "empty": self.session.automatic,
                "capitals": {symbol: show(symbol) for symbol in keys.symbols},
            },
            "draft": self.draft,
            "study": self.unstudied,
            "ask": self.questions(),
        }

    def questions(self) -> dict[str, str]:
        """Return what the view must ask before each move that would throw play away."""
        return {"new": ABANDON} if self.session.tried() and not self.session.over else {}

    def still(self) -> str:
        with without_search():  # a search depends on the clock, and a notebook's picture must not
            self.study()
        return super().still()

    def body(self, live: bool) -> str:
        session = self.session
        shown, entry = self.panels()
        board = html.panels(session, shown, entry, self.taps and live, "" if live else self.marks)
        status = tag("p", tag("b", escape(session.status)), kind="wg-status")
        keys = controls.keyboard(session, shown, live, edits=not self.instant)
        below = tag("div", keys)
        if live:
            below = (
                tag("div", html.warning(self.error), kind="wg-say")
                + controls.entry(self.prompt, self.boxed, self.offered())
                + tag("div", self.replies() + keys)
                + tag("div", "".join(self.buttons()), kind="wg-buttons")
                + tag("div", self._said(shown), kind="wg-unseen", role="status")
            )
        columns = tag("div", board + status + below, kind="wg-main") + self._side(live)
        waiting = html.listed(["Reviewing the game…"] if session.over else [])
        return (
            html.rules(session, self.rules)
            + html.listed(self.given.how_read if isinstance(self.given, Setup) else [])
            + tag("div", columns, kind="wg-columns")
            + (waiting if self.unstudied else html.table(self.review))
        )

    @property
    def rules(self) -> str:
        return self.session.rules

    @property
    def prompt(self) -> str:
        return "Game over" if self.session.over else self.session.prompt

    def offered(self) -> Sequence[str]:
        return []

    def replies(self) -> str:
        return ""

    def entered(self) -> str:
        return ""

    def panels(self) -> tuple[list[Panel], list[int | None]]:
        """Return the session's panels, and in each the number of the row that is typed into."""
        session, shown, entry = self.session, list(self.session.panels()), []
        for number, panel in enumerate(shown):
            typed = (panel.key or not number) and panel.misses is None and not is_solved(panel)
            turn = None
            if typed and session.keys.tiles and not session.over:
                rows = [row for row in panel.rows if not is_blank(row)]
                turn = len(rows)
                rows += panel.rows[turn:] or [blank_row(session.keys)]
                shown[number] = panel._replace(rows=rows)
            entry.append(turn)
        return shown, entry

    def _side(self, live: bool) -> str:
        remarks = [] if self.unstudied else self.remarks
        lines = self.hints + [line for line in remarks if line not in self.hints]
        if live and isinstance(self.session, Riddle | Maker):  # the view shows these step by step
            lines = []
        advice = "".join(map(self._advice, lines)) if live else html.listed(lines)
        parts = [
            tag("div", advice, kind="wg-advice", aria_live="polite" if live else None),
            tag("div", self.entered() if live else ""),
            html.candidates(self.session.counts()),
        ]
        return tag("div", "".join(parts), kind="wg-side")

    def _advice(self, line: str) -> str:
        """Draw a line of advice. A suggested guess is a button that types it."""
        guess, colon, rest = line.partition(": ")
        game = self.session.game
        if colon and game.letters.read(guess) in game.guess_numbers:
            return tag(
                "div", f"{controls.button(guess, 'fill', guess)} {escape(rest)}", kind="wg-line"
            )
        return html.listed([line])

    def _said(self, shown: Sequence[Panel]) -> str:
        """Write the last row of each panel and the status, for a screen reader."""
        said = []
        for panel in shown:
            rows = [row for row in panel.rows if any(t.text.strip("_") for t in row.tiles)]
            if rows or panel.misses is not None:
                title = "" if panel.links else panel.title
                said.append(f"{title} {html.spoken((rows or panel.rows)[-1])}.")
        return escape(" ".join([*said, self.session.status]).strip())
