"""The site's side of the protocol: boards opened from recipes, which may come from any link."""

import datetime
import json
import random
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from importlib import import_module
from inspect import signature
from typing import Any

from wordgames.errors import WordGamesError
from wordgames.game import Game
from wordgames.playing.modes import modes_of
from wordgames.playing.setups import Setup, polite_game
from wordgames.playing.views.boards.assistant_controller import AssistantController
from wordgames.playing.views.boards.controller import Controller, Json
from wordgames.playing.views.boards.game_controller import SEEDS, Deal, GameController
from wordgames.playing.views.boards.letter_controller import ANY, LetterController
from wordgames.playing.views.boards.menus import Source
from wordgames.playing.views.boards.session_controller import SessionController

LISTS = ("common", "scowl", "wide")  # nltk's list needs nltk
KEYS = (
    "game", "mode", "seed", "day", "words", "length", "lives", "boards", "rounding", "hard",
    "clues",
)  # fmt: skip
OWN_GAMES = "notebook_games"  # the module of the games that the notebooks define
HARD: dict[str, bool | str] = {
    "False": False,
    "false": False,
    "True": True,
    "true": True,
    "ultra": "ultra",
}


class Host:
    """Answer the requests of the boards on one web page.

    Examples
    --------
    >>> import json
    >>> from wordgames.playing import Host
    >>> request = {"board": 0, "recipe": {"game": "yinique", "length": "3", "seed": "7"}}
    >>> json.loads(Host().answer(json.dumps(request)))["saved"]["recipe"]
    {'game': 'yinique', 'seed': 7}
    """

    def __init__(self) -> None:
        self.controllers: dict[int, Controller] = {}

    def answer(self, text: str) -> str:
        """Open a game on a board, or make a move in it.

        Parameters
        ----------
        text : str
            JSON with the number of a `board`, and either a `move` or a `recipe`. A recipe may
            come with the game as it was `saved`.

        Returns
        -------
        str
            JSON with the board's state and the game to be `saved`, or else with a `problem`.
        """
        request = json.loads(text)
        if "move" in request:
            controller = self.controllers[request["board"]]
            controller.perform(request["move"])
        else:
            try:
                controller = resume(request.get("saved")) or open_controller(request["recipe"])
            except WordGamesError as error:
                return json.dumps({"problem": str(error)})
            self.controllers[request["board"]] = controller
        if isinstance(controller, GameController):
            controller.chance.seed()  # or New game would deal one that has been played before
        return json.dumps(controller.state() | {"saved": saved(controller)} | _outcome(controller))

    @staticmethod
    def daily_states(days: Sequence[datetime.date]) -> dict[str, Json]:
        """Draw each day's Yinique boards before any move, to be shown while the runtime loads.

        Parameters
        ----------
        days : sequence of datetime.date
            The days to draw.

        Returns
        -------
        dict
            The states, under names such as "2027-03-14 puzzle". None holds its answer.
        """
        game = polite_game(Setup("yinique"))  # building it for each board would double the time
        return {
            f"{day} {mode}": GameController(Deal(game, mode, day=day)).state() | {"study": False}
            for mode in ("puzzle", "solo")
            for day in days
        }


def open_controller(recipe: Json) -> Controller:
    """Return the controller that a recipe describes, or say what is wrong with the recipe."""
    for key in sorted(recipe.keys() - {*KEYS, "own"}):
        near = "".join(f" Did you mean {k}?" for k in get_close_matches(key.lower(), KEYS, n=1))
        raise WordGamesError(f"A link has no key {key!r}.{near} The keys are {', '.join(KEYS)}.")
    mode, words = recipe.get("mode"), recipe.get("words")
    if words is not None and words not in LISTS:
        raise WordGamesError(f"There is no list {words!r} here. Choose from {', '.join(LISTS)}.")
    if mode == "letters":
        length = ANY if recipe.get("length") == ANY else _read(recipe, "length")
        return LetterController(words or "scowl", length, LISTS)
    if mode == "assist":
        return AssistantController(_source(recipe), LISTS, _read(recipe, "lives"))
    deal = Deal(
        _source(recipe),
        mode,
        seed=_read(recipe, "seed") if "seed" in recipe else random.randrange(SEEDS),
        lives=_read(recipe, "lives"),
        day=_read(recipe, "day", datetime.date.fromisoformat, "a date, written YYYY-MM-DD"),
        clues=recipe.get("clues"),
    )
    return GameController(deal, LISTS)


def _source(recipe: Json) -> Source:
    if "own" in recipe:
        kind = getattr(import_module(OWN_GAMES), str(recipe["own"]), None)
        if not (isinstance(kind, type) and issubclass(kind, Game)):
            raise WordGamesError(f"There is no game {recipe['own']!r}.")
        return kind()  # type: ignore[call-arg]
    hard = str(recipe.get("hard", False))
    if hard not in HARD:
        raise WordGamesError(f"hard is true, false or ultra, not {hard!r}.")
    counts = {n: _read(recipe, n) for n in ("length", "boards", "rounding")}
    return Setup(str(recipe.get("game", "")), words=recipe.get("words"), hard=HARD[hard], **counts)


def _read(
    recipe: Json, name: str, parse: Callable[[str], Any] = int, form: str = "a whole number"
) -> Any:
    """Parse one value of a recipe, or return None if the recipe lacks it."""
    try:
        return parse(str(recipe[name])) if name in recipe else None
    except ValueError:
        raise WordGamesError(f"{name} must be {form}, not {recipe[name]!r}.") from None


def saved(controller: Controller) -> Json:
    """Return what `resume` needs. The page stores it under a format version."""
    stored: Json = {"recipe": _one_recipe(controller), "moves": []}
    if isinstance(controller, SessionController):
        session = controller.session
        stored |= {"moves": controller.log, "hints": session.hints, "target": session.target}
    return stored


def _one_recipe(controller: Controller) -> Json:
    """Return the recipe without its usual settings, so that a game has only one."""
    usual = {}
    if isinstance(controller, GameController):
        game, info = controller.session.game, controller.session.info
        usual = {name: given.default for name, given in signature(info.game).parameters.items()}
        usual |= {"mode": modes_of(game)[0], "words": "common", "length": info.length}
    recipe = controller.recipe() or {}
    return {name: value for name, value in recipe.items() if value != usual.get(name)}


def resume(stored: Any) -> Controller | None:
    """Play a saved game again, move by move. Return None if there is none or it is damaged."""
    try:
        controller = open_controller(stored["recipe"])
        if isinstance(controller, GameController) and stored.get("target"):
            controller.hide(stored["target"])
        controller.replay(stored["moves"])
        controller.error = ""
        if isinstance(controller, SessionController):
            controller.session.hints, controller.draft = int(stored.get("hints", 0)), None
        for move in stored.get("waiting", []):  # made while the runtime was loading
            controller.perform(move)
    except (ValueError, TypeError, LookupError, AttributeError):
        return None
    return controller


def _outcome(controller: Controller) -> Json:
    """Return what a game's results are filed under, and its own result once it has ended."""
    if not isinstance(controller, GameController):
        return {}
    day = controller.deal.day
    name = f"Daily {controller.title.removesuffix(f' {day}')}" if day else controller.title
    unit = "misses" if controller.session.game.hits_are_free else "guesses"
    return {
        "series": {"name": name, "unit": unit, "day": day and str(day), "title": controller.title},
        "result": controller.result,
    }
