"""A board in JupyterLab."""

import json
import threading
from functools import cached_property
from typing import Any

import anywidget
import ipywidgets
import traitlets

from wordgames.game import Game
from wordgames.playing.advice.move_costs import without_search
from wordgames.playing.session import Session
from wordgames.playing.setups import Setup
from wordgames.playing.views import terminal
from wordgames.playing.views.boards.assistant_controller import AssistantController
from wordgames.playing.views.boards.controller import Controller, Json
from wordgames.playing.views.boards.game_controller import Deal, GameController
from wordgames.playing.views.boards.html import SCRIPTS, joined, style_sheet, tag
from wordgames.playing.views.boards.session_controller import SessionController
from wordgames.playing.views.jupyter.live import HERE, Live


class View(anywidget.AnyWidget):  # type: ignore[misc]
    """The widget that draws a board.

    anywidget ignores every update to a widget whose script took over two seconds to load, as it
    may on a busy machine. So states travel in a plain widget, the carrier, that is not shown.
    """

    _esm = joined([*SCRIPTS, HERE / "kernel.js", HERE / "view.js"])
    _css = style_sheet()
    carrier_id = traitlets.Unicode().tag(sync=True)

    def __init__(self, state: Json) -> None:
        self.carrier = ipywidgets.Label(json.dumps(state))
        super().__init__(carrier_id=self.carrier.model_id)


class LiveController(Live):
    """A controller in a notebook. It carries moves from the view, and states back."""

    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self._lock = threading.RLock()  # the view's messages may come on another thread

    @cached_property
    def box(self) -> View:
        """The widget, for use inside an ipywidgets layout."""
        view = View(self.controller.state())
        view.on_msg(lambda _, move, __: self._from_view(move))
        return view

    def _from_view(self, move: Json) -> None:
        with self._lock:
            try:
                self.controller.perform(move)
            except Exception as error:  # a fault in a user's rule must not freeze the board
                self.controller.error = f"{type(error).__name__}: {error}"
            self._show()

    def send(self, move: Json) -> None:
        """Make a move from Python, as the view would.

        Parameters
        ----------
        move : dict
            A move such as ``{"do": "submit", "text": "crane"}``.
        """
        with self._lock:
            self.controller.perform(move)
            if "box" in vars(self):
                self._show()

    def _show(self) -> None:
        self.box.carrier.value = json.dumps(self.controller.state())
        self.refresh()

    @property
    def menus(self) -> dict[str, "Choice"]:
        """The board's menus, by name. Set a menu's `value` to choose from it."""
        return {name: Choice(self, name) for name in self.controller.menus()}

    def still(self) -> str:
        """Draw the board without its controls.

        Returns
        -------
        str
            Plain HTML.
        """
        with self._lock:
            return self.controller.still()

    def _picture(self) -> str:
        """Make the picture the label of an unseen text box, which takes whatever is typed on it.

        Otherwise JupyterLab would take those letters as commands. A text area is the one kind of
        box that it leaves enabled in a notebook that is not yet trusted.
        """
        unseen = "width:1px;height:1px;padding:0;border:0;opacity:0"
        box = tag("textarea", style=unseen, tabindex=-1, inputmode="none")
        return tag("label", box + super()._picture(), kind="wg-picture")


class Choice:
    """A menu, for a program to read and set."""

    def __init__(self, owner: LiveController, name: str) -> None:
        self.owner = owner
        self.name = name

    @property
    def options(self) -> tuple[Any, ...]:
        """The values that can be chosen."""
        return tuple(self.owner.controller.menus()[self.name].options.values())

    @property
    def value(self) -> Any:
        """The value that is chosen."""
        return self.owner.controller.menus()[self.name].value

    @value.setter
    def value(self, value: Any) -> None:
        options = self.owner.controller.menus()[self.name].options
        text = next((text for text in options if options[text] == value), str(value))
        self.owner.send({"do": "choose", "menu": self.name, "text": text})


class Board(LiveController):
    """Show a game or the assistant in a notebook. `play` and `assist` make one.

    A move that is refused raises no error. The reason is shown, and kept in `error`.

    Parameters
    ----------
    game : Game or Setup
        What to play.
    assisting : bool, optional
        Whether this is the assistant for a game that is played elsewhere.
    mode : str, optional
        The way to play, such as "evil" or "puzzle".
    seed : int, optional
        The same seed hides the same target.
    **options
        `target`, `lives` and the other options of `play`.

    Examples
    --------
    >>> import wordgames as wg
    >>> board = wg.play("wordle", words=["cat", "cot", "dog"], target="cat")
    >>> board.submit("cot")
    >>> board.session.status
    'Turn 2 of 6.'
    """

    controller: SessionController

    def __init__(
        self,
        game: Game | Setup,
        assisting: bool = False,
        mode: str | None = None,
        seed: int | None = None,
        **options: Any,
    ) -> None:
        if assisting:
            super().__init__(AssistantController(game, lives=options.get("lives")))
        else:
            super().__init__(GameController(Deal(game, mode, seed, **options)))

    @property
    def session(self) -> Session:
        """The state of the game."""
        return self.controller.session

    @property
    def error(self) -> str:
        """Why the last move was refused, or an empty string."""
        return self.controller.error

    def submit(self, text: str) -> None:
        """Enter a guess.

        Parameters
        ----------
        text : str
            What a player would type.
        """
        self.send({"do": "submit", "text": text})

    def undo(self) -> None:
        """Take back the last move."""
        self.send({"do": "undo"})

    def hint(self) -> None:
        """Show a hint on the board."""
        self.send({"do": "hint"})

    def give_up(self) -> None:
        """End the game and show the answer."""
        self.send({"do": "give_up"})

    def new(self) -> None:
        """Start a new game with the same settings."""
        self.send({"do": "new"})

    def __repr__(self) -> str:
        with without_search():
            return f"{self.session.game.name}{terminal.draw(self.session)}"
