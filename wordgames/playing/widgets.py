"""A session in JupyterLab."""

import copy
import random
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import ipywidgets as widgets

from wordgames.errors import WordGamesError
from wordgames.game import Game
from wordgames.playing import pages, terminal
from wordgames.playing.advice import suggest
from wordgames.playing.assistant import assistant_for
from wordgames.playing.modes import begin, modes_of
from wordgames.playing.session import Session
from wordgames.playing.setups import HAVE_HARD_MODE, USUAL_LENGTH, Setup
from wordgames.words import SHIPPED

GIVEN = "as given"
STILL = "This is a still picture. Run the notebook in JupyterLab (make lab) to use it."


class Live(ABC):
    """Widgets, with a still form for GitHub and for HTML pages, where they cannot run."""

    box: Any

    @abstractmethod
    def still(self) -> str:
        """The present state as plain HTML."""

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        still = {"text/html": f"{self.still()}<p><i>{STILL}</i></p>", "text/plain": repr(self)}
        return dict(self.box._repr_mimebundle_()) | still


def choice(description: str, options: Any, value: Any, changed: Callable[[], None]) -> Any:
    menu = widgets.Dropdown(description=description, options=options, value=value)
    menu.style.description_width, menu.layout.width = "initial", "auto"
    menu.observe(lambda _: changed(), "value")
    return menu


def row(children: Any) -> Any:
    return widgets.HBox(list(children), layout={"flex_flow": "row wrap"})


class Board(Live):
    """A game, or with `assisting` the assistant, with its controls."""

    def __init__(
        self,
        game: Game | Setup,
        assisting: bool = False,
        mode: str | None = None,
        seed: int | None = None,
        **options: Any,
    ) -> None:
        self.given, self.assisting, self.options = game, assisting, options
        self.chance = random.Random(seed)
        self.session = self._session(game, mode)
        options.pop("target", None)  # only the first game has the target that was asked for
        self.view, self.message = widgets.HTML(), widgets.HTML()
        self.entry = widgets.Text(continuous_update=False)
        self.entry.add_class("wg-entry")
        self._lock = threading.RLock()
        self._timer: threading.Timer | None = None
        self.entry.on_msg(lambda *_: self._enter_pressed())
        self.entry.observe(lambda _: self._take_entry(), "value")
        actions = {
            "Undo": self.undo,
            "Hint": self.hint,
            "Give up": self.give_up,
            "New game": self.new,
        }
        self.buttons = {name: widgets.Button(description=name) for name in actions}
        for name, action in actions.items():
            self.buttons[name].on_click(lambda _, action=action: action())
            self.buttons[name].layout.width = "auto"
        if assisting:
            del self.buttons["Give up"]
        self.menus = self._menus(mode)
        controls = row([self.entry, *self.buttons.values()])
        self.box = widgets.VBox([row(self.menus.values()), self.view, controls, self.message])
        self.box.add_class("wg-board")
        self._do(lambda: None)
        # Loading the compiled code takes longer than a hint does, so do it before one is wanted.
        threading.Thread(target=suggest, args=(self.session.position,)).start()

    def submit(self, text: str) -> None:
        def play() -> None:
            self.session.submit(text)
            self.entry.value = ""

        self._do(play)

    def undo(self) -> None:
        self._do(self.session.undo)

    def hint(self) -> None:
        self._do(lambda: pages.listed(self.session.hint()))

    def give_up(self) -> None:
        self._do(self.session.give_up)

    def new(self) -> None:
        def start() -> None:
            mode = self.menus["mode"].value if "mode" in self.menus else None
            self.session, self.entry.value = self._session(self._chosen(), mode), ""

        self._do(start)

    def _do(self, action: Callable[[], str | None]) -> None:
        with self._lock:
            try:
                message = action() or (
                    pages.table(self.session.review()) if self.session.over else ""
                )
            except WordGamesError as error:
                message = pages.warning(str(error))
            self.view.value, self.message.value = pages.page(self.session), pages.framed(message)
            self.entry.placeholder = "Game over" if self.session.over else self.session.prompt
            if "Give up" in self.buttons:
                self.buttons["Give up"].description = (
                    "Finish" if self.session.automatic else "Give up"
                )

    def _enter_pressed(self) -> None:
        """The browser reports Enter first and the text second, and only if the text has changed.
        Text also arrives when the box loses focus, which must not play a move."""
        with self._lock:
            self._take_entry()
            self._timer = threading.Timer(0.3, self._take_entry)
            self._timer.start()

    def _take_entry(self) -> None:
        with self._lock:
            if self._timer:
                self._timer.cancel()
                self._timer = None
                if self.entry.value.strip() or self.session.automatic:
                    self.submit(self.entry.value)

    def _session(self, source: Game | Setup, mode: str | None) -> Session:
        if self.assisting:
            return assistant_for(source)
        return begin(source, mode, self.chance, **self.options)

    def _menus(self, mode: str | None) -> dict[str, Any]:
        given, game, menus = self.given, self.session.game, {}
        name = given.name.lower()
        if not self.assisting and len(modes := modes_of(game)) > 1:
            menus["mode"] = choice("Mode", modes, mode or modes[0], self.new)
        if name in USUAL_LENGTH:
            own = isinstance(given, Game) or given.words is not None
            menus["list"] = choice(
                "List", [GIVEN] * own + [*SHIPPED], GIVEN if own else "common", self.new
            )
            self.length = len(game.start().boards[0].game.targets[0])
            menus["length"] = choice(
                "Length", sorted({*range(3, 16), self.length}), self.length, self.new
            )
        if name in HAVE_HARD_MODE:
            menus["hard"] = choice(
                "Rules", [("normal", False), ("hard", True)], game.hard, self.new
            )
        return menus

    def _chosen(self) -> Game | Setup:
        """The game that the menus now describe."""
        values = {name: menu.value for name, menu in self.menus.items()}
        given, hard = self.given, values.get("hard", False)
        if values.get("list", GIVEN) != GIVEN:
            boards = getattr(given, "boards", None)
            return Setup(given.name.lower(), values["length"], values["list"], None, hard, boards)
        if isinstance(given, Setup):
            return replace(given, length=values.get("length"), hard=hard)
        if "length" in values and values["length"] != self.length:
            raise WordGamesError(
                f"The given words have {self.length} letters. Choose another list."
            )
        if values.get("hard", given.hard) != given.hard:
            given = copy.copy(given)
            given.hard = hard
            vars(given).pop("feature_bits", None)  # cached for the other rules
        return given

    def still(self) -> str:
        return pages.page(self.session)

    def __repr__(self) -> str:
        return f"{self.session.game.name}{terminal.draw(self.session)}"
