"""The one protocol between Python and a board's view, in JupyterLab and in a web page.

The view sends a move, `{"do": name, "text": text}`, with `"menu"` for the move `choose`. It gets
back a state: `html` to show, and the other fields of `State` in web/board.js. Both are JSON.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from html import escape
from typing import Any

from wordgames.errors import WordGamesError
from wordgames.playing.views.boards import controls
from wordgames.playing.views.boards.controls import Menu
from wordgames.playing.views.boards.html import style_sheet, tag

Json = dict[str, Any]


class Controller(ABC):
    """Something to play with, and its menus. A refused move changes nothing but the message."""

    error = ""
    log: Sequence[Json] = ()  # the moves that lead from `recipe` to here
    answers = 0  # so that no two states are equal, and the view hears of each

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def menus(self) -> dict[str, Menu]:
        """Return the menus, which always show the settings that are in force."""

    @abstractmethod
    def choose(self, name: str, value: Any) -> None: ...

    @abstractmethod
    def body(self, live: bool) -> str: ...

    @abstractmethod
    def recipe(self) -> Json | None:
        """Return what the site can make this board from, unless it needs a user's own words."""

    def pictured(self) -> Json | None:
        """Return a recipe that leads, with `log`, to the position in the still picture."""
        return self.recipe()

    def moves(self) -> Mapping[str, Callable[[str], object]]:
        return {}

    def perform(self, move: Json) -> None:
        name = move.get("do")
        text = move.get("text", "")
        self.error = ""
        try:
            if name == "choose":
                self._choose_shown(str(move.get("menu")), str(text))
            elif name in self.moves():
                self.moves()[str(name)](text)
            else:
                raise WordGamesError(f"This board has no move {name!r}.")
        except WordGamesError as error:
            self.error = str(error)

    def replay(self, moves: Iterable[Json]) -> None:
        """Make the moves of a saved game again."""
        for move in moves:
            self.perform(move)

    def _choose_shown(self, name: str, text: str) -> None:
        menu = self.menus().get(name)
        if menu is None:
            raise WordGamesError(f"This board has no menu {name!r}.")
        if text not in menu.options:
            raise WordGamesError(
                f"{menu.label} cannot be {text} here. Choose one of: {', '.join(menu.options)}."
            )
        self.choose(name, menu.options[text])

    def state(self) -> Json:
        self.answers += 1
        return {"number": self.answers, "html": self._head(live=True) + self.body(live=True)}

    def still(self) -> str:
        """Draw the board as plain HTML, with the recipe and the moves that the site starts from."""
        inner = tag("style", style_sheet()) + self._head(live=False) + self.body(live=False)
        recipe = self.pictured()
        position = {}
        if recipe is not None:
            position["data_board"] = json.dumps(recipe)
            if self.log:
                position["data_moves"] = json.dumps(self.log)
        return tag("div", inner, kind="wg-board wg-still", **position)

    def _head(self, live: bool) -> str:
        name = tag("b", escape(self.title), kind="wg-name")
        menus = [controls.menu(*item) for item in self.menus().items()] if live else []
        return tag("div", name + tag("div", "".join(menus), kind="wg-menus"), kind="wg-head")
