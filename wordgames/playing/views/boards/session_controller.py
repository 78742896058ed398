"""What a game's board and the assistant's have in common: a session, drawn with its controls."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from html import escape

from wordgames.playing.advice.move_costs import without_search
from wordgames.playing.session import Session
from wordgames.playing.setups import Setup
from wordgames.playing.views.boards import controls, html
from wordgames.playing.views.boards.controller import Controller, Json
from wordgames.playing.views.boards.html import tag
from wordgames.playing.views.boards.menus import Source
from wordgames.playing.views.layout import blank_row, is_blank, is_solved, keys_of, panels_of
from wordgames.playing.views.tiles import Panel
from wordgames.playing.yinique_modes import Maker, Riddle

MOST_OFFERED = 500  # guesses that a text box completes
ABANDON = "Start again, and lose what is on the board?"


class SessionController(Controller):
    session: Session
    given: Source  # what the board began with
    marks = ""  # the player's notes on Yinique's clues, as web/marks.js writes them
    taps = False  # whether a tap on a tile changes its colour

    def __init__(self) -> None:
        self.log: list[Json] = []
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
        hints = self.hints
        self.hints = []
        super().perform(move)
        if self.error:
            self.hints = hints
            if move.get("do") == "submit" and not (self.instant or self.session.over):
                self.draft = str(move.get("text"))

    @property
    def _progress(self) -> object:
        return (self.session.position, self.session.tried(), self.session.over)

    @property
    def unstudied(self) -> bool:
        return self.studied != self._progress

    def study(self) -> None:
        if self.unstudied:
            # These come first, so that a fault is not retried.
            self.studied = self._progress
            self.remarks = []
            self.review = []
            self.remarks, self.review = self._remarks_and_review()

    def _remarks_and_review(self) -> tuple[list[str], list[list[str]]]:
        session = self.session
        return session.remarks(), session.review() if session.over else []

    @property
    def boxed(self) -> bool:
        """Whether what is typed is shown in a text box."""
        return not keys_of(self.session).tiles

    @property
    def instant(self) -> bool:
        """Whether a key is a whole move."""
        keys = keys_of(self.session)
        return not self.boxed and keys.tiles * keys.per_tile == 1

    def state(self) -> Json:
        keys = keys_of(self.session)
        show = self.session.game.letters.show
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
        if self.session.tried() and not self.session.over:
            return {"new": ABANDON}
        return {}

    def body(self, live: bool) -> str:
        remarks: list[str] = []
        review = ""
        if not self.unstudied:
            remarks = self.remarks
            review = html.table(self.review)
        elif not live:
            with without_search():  # a search depends on the clock, and a picture must not
                remarks, rows = self._remarks_and_review()
            review = html.table(rows)
        elif self.session.over:
            review = html.listed(["Reviewing the game…"])
        how_read = self.given.how_read if isinstance(self.given, Setup) else []
        return (
            html.rules(self.session, self.rules)
            + html.listed(how_read)
            + tag("div", self._main(live) + self._side(remarks, live), kind="wg-columns")
            + review
        )

    def _main(self, live: bool) -> str:
        """Draw the panels, the status, and the keys with the other controls."""
        session = self.session
        shown, entry = self.panels()
        status = tag("p", tag("b", escape(session.status)), kind="wg-status")
        keys = controls.keyboard(session, shown, live, edits=not self.instant)
        if live:
            parts = [
                html.panels(session, shown, entry, tap=self.taps),
                status,
                tag("div", html.warning(self.error), kind="wg-say"),
                controls.entry(self.prompt, self.boxed, self.offered()),
                tag("div", self.replies() + keys),
                tag("div", "".join(self.buttons()), kind="wg-buttons"),
                tag("div", self._said(shown), kind="wg-unseen", role="status"),
            ]
        else:
            parts = [html.panels(session, shown, entry, marks=self.marks), status, tag("div", keys)]
        return tag("div", "".join(parts), kind="wg-main")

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
        session = self.session
        shown = panels_of(session)
        entry: list[int | None] = [None] * len(shown)
        if session.over or not keys_of(session).tiles:
            return shown, entry
        for number, panel in enumerate(shown):
            takes_guesses = number == 0 or bool(panel.key)
            if takes_guesses and panel.misses is None and not is_solved(panel):
                played = [row for row in panel.rows if not is_blank(row)]
                blank = panel.rows[len(played) :] or [blank_row(keys_of(session))]
                shown[number] = panel._replace(rows=played + blank)
                entry[number] = len(played)
        return shown, entry

    def _side(self, remarks: list[str], live: bool) -> str:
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
            fill = controls.button(guess, "fill", guess)
            return tag("div", f"{fill} {escape(rest)}", kind="wg-line")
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
