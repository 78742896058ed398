"""The assistant's board: tiles that are coloured by tapping, and rows that can be corrected."""

from collections.abc import Callable, Mapping, Sequence
from html import escape
from typing import Any

from wordgames.errors import IllegalMoveError, WordGamesError
from wordgames.playing.advice.assistant import Assistant
from wordgames.playing.catalogue import GAMES
from wordgames.playing.phrase import shape_of
from wordgames.playing.setups import Setup
from wordgames.playing.views.boards.controller import Json
from wordgames.playing.views.boards.controls import Menu, button
from wordgames.playing.views.boards.html import tag
from wordgames.playing.views.boards.menus import Source, chosen, described, game_menus
from wordgames.playing.views.boards.session_controller import SessionController
from wordgames.playing.views.layout import is_blank, panels_of
from wordgames.playing.views.tiles import ABSENT, ELSEWHERE, PLACED, PLAIN, Panel, TileRow
from wordgames.words import SHIPPED

NEXT_COLOUR = {ABSENT: ELSEWHERE, ELSEWHERE: PLACED, PLACED: ABSENT}
NEXT_CHOICE = {PLAIN: PLACED, PLACED: PLAIN}  # of a place in hangman
PROMPTS = {"colours": "Guess, or paste clues", "places": "Letter", "buttons": "Guess"}
HOW_TO_ENTER = {
    "colours": "Type a guess, tap its tiles to colour them, and press Enter. Blue (✓) stands for "
    "Wordle's green, and amber (↔) for its yellow.",
    "places": "Type a letter, tap each place that has it (none for a miss), and press Enter.",
    "buttons": "Type a guess, and tap the reply that it got.",
    "text": "Enter each guess with its reply, as guess=reply.",
}


class AssistantController(SessionController):
    """The board for a game that is played elsewhere."""

    session: Assistant
    boxed = True

    def __init__(
        self, source: Source, lists: Sequence[str] = SHIPPED, lives: int | None = None
    ) -> None:
        super().__init__()
        self.given = source
        self.begun = source  # what the moves in the log began with
        self.session = Assistant(source, lives=lives)
        self.session.lists = lists
        self.colours: dict[tuple[int, int], str] = {}  # of the row being typed, by board and place
        self.editing: int | None = None

    @property
    def _reply_by(self) -> str:
        """How a reply is entered, as a key of HOW_TO_ENTER."""
        info = self.session.info
        if info.colours:
            return "colours"
        if info.name == "hangman":
            return "places"
        if info.replies:
            return "buttons"
        return "text"

    def moves(self) -> Mapping[str, Callable[[str], object]]:
        return {
            **super().moves(),
            "tap": self._tap,
            "edit": self._edit,
            "remove": lambda number: self.session.correct(self._entry_number(number), ""),
        }

    def perform(self, move: Json) -> None:
        if move.get("do") not in ("submit", "study", "hint", "tap"):
            self.editing = None
        super().perform(move)

    def submit(self, text: str) -> None:
        guess = self._bare_guess(text)
        if self.editing is not None:
            reply = self.session.entries[self.editing].reply
            self.session.correct(self.editing, f"{guess}={reply}" if guess else text)
        elif guess and not self.session.waiting:
            try:
                self.session.submit(f"{guess}={self._tapped_reply(guess)}")
            except WordGamesError as error:
                raise IllegalMoveError(f"{error} {HOW_TO_ENTER[self._reply_by]}") from error
        else:
            self.session.submit(text)
        self.colours = {}
        self.editing = None

    def _bare_guess(self, text: str) -> str:
        """Return the guess if the text is one without its reply, which is to be tapped."""
        if self._reply_by == "text":
            return ""
        try:
            return self.session.game.read_guess(text)
        except IllegalMoveError:
            return ""

    def _tapped_reply(self, guess: str) -> str:
        shown, entry = self.panels()
        if self._reply_by == "buttons":
            raise IllegalMoveError("That guess needs its reply.")
        if self._reply_by == "places":
            tiles = shown[0].rows[0].tiles
            return "".join(guess if t.mark == PLACED else shape_of(t.text) for t in tiles)
        return _colours(shown, entry)

    def _tap(self, address: str) -> None:
        shown, entry = self.panels()
        try:
            board, turn, place = map(int, address.split())
            tiles = list(shown[board].rows[turn].tiles)
            changes = NEXT_CHOICE if self._reply_by == "places" else NEXT_COLOUR
            tiles[place] = tiles[place]._replace(mark=changes[tiles[place].mark])
        except (ValueError, LookupError):  # the row was taken away while the tap was on its way
            raise IllegalMoveError("That tile is no longer on the board.") from None
        if turn == entry[board] or self._reply_by == "places":
            self.colours[board, place] = tiles[place].mark
            return
        shown[board].rows[turn] = TileRow(tiles)
        turns: list[int | None] = []
        for panel, typed in zip(shown, entry, strict=True):
            played = len(panel.rows) if typed is None else typed
            turns.append(turn if turn < played else None)
        guess = self.session.entries[turn].guess or ""
        self.session.correct(turn, f"{guess}={_colours(shown, turns)}")

    def _edit(self, number: str) -> None:
        self.editing = self._entry_number(number)
        entry = self.session.entries[self.editing]
        self.draft = entry.guess if self._reply_by in ("colours", "buttons") else entry.text

    def _entry_number(self, text: str) -> int:
        if text not in map(str, range(len(self.session.entries))):
            raise IllegalMoveError("That row is no longer on the board.")
        return int(text)

    def new(self) -> None:
        self.session.clear()
        self.colours = {}
        self.log = []
        self.begun = self.session.source

    @property
    def title(self) -> str:
        return f"{self.session.game.name} assistant"

    def menus(self) -> dict[str, Menu]:
        session = self.session
        menus = {}
        if isinstance(self.given, Setup) and self.given.name in GAMES and described(self.given):
            menus["game"] = Menu.of("Game", GAMES, session.info.name)
        return menus | game_menus(self._given, session.source, session.game, session.lists)

    @property
    def _given(self) -> Source:
        name = self.session.info.name
        if isinstance(self.given, Setup) and self.given.name != name:
            return Setup(name)
        return self.given

    def choose(self, name: str, value: Any) -> None:
        session = self.session
        if name == "game":
            session.switch(Setup(value))
        else:
            session.switch(chosen(self._given, session.source, session.game, name, value))
        self.colours = {}

    def recipe(self) -> Json | None:
        recipe = described(self.begun)
        if recipe is None:
            return None
        if self.session.lives:
            recipe["lives"] = self.session.lives
        return recipe | {"mode": "assist"}

    @property
    def taps(self) -> bool:  # type: ignore[override]
        return self._reply_by in ("colours", "places")

    @property
    def rules(self) -> str:
        sentences = ["For a game played elsewhere.", HOW_TO_ENTER[self._reply_by]]
        if self._reply_by == "colours":
            sentences.append("You can also paste a shared result.")
        elif self._reply_by == "places":
            sentences.append("For a phrase, first type its board, as in t_e / _i_ar_.")
        sentences.append("For a review, give the guesses and answer=WORD.")
        return " ".join(sentences)

    @property
    def prompt(self) -> str:
        if self.editing is not None:
            return f"Correct row {self.editing + 1}"
        if self.session.over:
            return "Solved"
        if self.session.waiting or self._reply_by == "text":
            return self.session.prompt
        return PROMPTS[self._reply_by]

    def panels(self) -> tuple[list[Panel], list[int | None]]:
        if self.editing is not None or self.session.waiting:
            shown = panels_of(self.session)
            return shown, [None] * len(shown)
        shown, entry = super().panels()
        for board, turn in enumerate(entry):
            if turn is not None and self._reply_by == "colours":
                rows = [row for row in shown[board].rows[:turn] if not is_blank(row)]
                typed = self._coloured(shown[board].rows[turn], board, ABSENT)
                shown[board] = shown[board]._replace(rows=[*rows, typed])
            elif self._reply_by == "places":
                shown[board].rows[0] = self._coloured(shown[board].rows[0], board, PLAIN)
        return shown, entry

    def _coloured(self, row: TileRow, board: int, untapped: str) -> TileRow:
        tiles = [
            tile._replace(mark=self.colours.get((board, place), untapped))
            for place, tile in enumerate(row.tiles)
        ]
        return row._replace(tiles=tiles)

    def replies(self) -> str:
        buttons = [button(reply, "reply", reply) for reply in self.session.info.replies]
        return tag("div", "".join(buttons), kind="wg-buttons")

    def entered(self) -> str:
        # A hangman's letter is mended by removing it and calling it again.
        actions = ["Remove"] if self._reply_by == "places" else ["Edit", "Remove"]
        lines = []
        for row, entry in enumerate(self.session.entries):
            line = tag("code", escape(entry.text))
            for action in actions:
                line += button(action, action.lower(), row, aria_label=f"{action} row {row + 1}")
            lines.append(tag("div", line))
        return tag("div", "".join(lines), kind="wg-entered")

    def buttons(self) -> list[str]:
        hint = [] if self.session.over else [button("Hint", "hint")]
        return [button("Undo", "undo"), *hint, button("New game", "new")]


def _colours(shown: Sequence[Panel], turns: Sequence[int | None]) -> str:
    """Write one row of each board as it would be typed. A board that is solved has none."""
    return "/".join(
        "" if turn is None else "".join(tile.mark for tile in panel.rows[turn].tiles)
        for panel, turn in zip(shown, turns, strict=True)
    )
