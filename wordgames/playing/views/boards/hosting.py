"""The site's side of the protocol: boards opened from recipes, which may come from any link."""

import datetime
import json
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from importlib import import_module
from inspect import signature
from typing import Any

from wordgames._util.phrases import plural
from wordgames.errors import WordGamesError
from wordgames.game import Game
from wordgames.playing.modes import modes_of
from wordgames.playing.setups import Setup, polite_game
from wordgames.playing.views.boards.assistant_controller import AssistantController
from wordgames.playing.views.boards.controller import Controller, Json
from wordgames.playing.views.boards.game_controller import HOSTED, HOSTED_LIST, Deal, GameController
from wordgames.playing.views.boards.letter_controller import ANY, LetterController
from wordgames.playing.views.boards.menus import SITE_LISTS, Source
from wordgames.playing.views.boards.session_controller import SessionController
from wordgames.playing.yinique_modes import Riddle, read_clues

KEYS = (
    "game",
    "mode",
    "seed",
    "day",
    "words",
    "length",
    "lives",
    "boards",
    "rounding",
    "hard",
    "clues",
    "count",
    "word",
    "place",
)
OWN_GAMES = "notebook_games"  # the module of the games that the notebooks define
HARD: dict[str, bool | str] = {"false": False, "true": True, "ultra": "ultra"}
MAY_LACK_CLUES = (
    "These clues lead to one answer only with the help of the word list. If the link was cut "
    "short, this may not be the puzzle that was sent."
)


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
                resumed = resume(request.get("saved"))
                controller = open_controller(request["recipe"]) if resumed is None else resumed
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
        setup = Setup("yinique")
        game = polite_game(setup)  # building it for each board would double the time
        states = {}
        for mode in ("puzzle", "solo"):
            for day in days:
                controller = GameController(Deal(game, mode, day=day))
                controller.deal = Deal(setup, mode, day=day)  # which a link can describe
                states[f"{day} {mode}"] = controller.state() | {"study": False}
        return states


def open_controller(recipe: Json) -> Controller:
    """Return the controller that a recipe describes, or say what is wrong with the recipe."""
    _check_keys(recipe)
    mode = recipe.get("mode")
    if mode == "letters":
        return _open_letters(recipe)
    if mode == "assist":
        return AssistantController(_source(recipe), SITE_LISTS, _read(recipe, "lives"))
    _check_count(recipe)
    deal = Deal(
        _source(recipe),
        mode,
        seed=_read(recipe, "seed"),
        target=recipe.get("word"),
        lives=_read(recipe, "lives"),
        day=_read(recipe, "day", datetime.date.fromisoformat, "a date, written YYYY-MM-DD"),
        clues=recipe.get("clues"),
    )
    controller = GameController(deal, SITE_LISTS)
    session = controller.session
    uncounted = "clues" in recipe and "count" not in recipe
    if uncounted and isinstance(session, Riddle) and session.deduction.grade is None:
        controller.error = MAY_LACK_CLUES
    return controller


def _check_keys(recipe: Json) -> None:
    unknown = sorted(recipe.keys() - {*KEYS, "own"})
    if unknown:
        near = get_close_matches(unknown[0].lower(), KEYS, n=1)
        advice = f" Did you mean {near[0]}?" if near else ""
        raise WordGamesError(
            f"A link has no key {unknown[0]!r}.{advice} The keys are {', '.join(KEYS)}."
        )
    if "words" in recipe and recipe["words"] not in SITE_LISTS:
        raise WordGamesError(
            f"There is no list {recipe['words']!r} here. Choose from {', '.join(SITE_LISTS)}."
        )
    if "word" in recipe and recipe.get("mode") != "computer":
        raise WordGamesError("A link can give a word only for the computer to guess.")


def _check_count(recipe: Json) -> None:
    """Refuse a link that has lost clues, since the others may lead to another answer."""
    expected = _read(recipe, "count")
    found = len(read_clues(recipe.get("clues")))
    if expected is not None and found != expected:
        raise WordGamesError(
            f"The link should hold {plural(expected, 'clue')}, and it holds {found}. "
            "Ask for it to be sent again."
        )


def _open_letters(recipe: Json) -> LetterController:
    length = ANY if recipe.get("length") == ANY else _read(recipe, "length")
    controller = LetterController(recipe.get("words", "scowl"), length, SITE_LISTS)
    if "place" in recipe:
        controller.perform({"do": "choose", "menu": "place", "text": recipe["place"]})
    return controller


def _source(recipe: Json) -> Source:
    if "own" in recipe:
        kind = getattr(import_module(OWN_GAMES), str(recipe["own"]), None)
        if not (isinstance(kind, type) and issubclass(kind, Game)):
            raise WordGamesError(f"There is no game {recipe['own']!r}.")
        return kind()  # type: ignore[call-arg]
    hard = str(recipe.get("hard", False))
    if hard.lower() not in HARD:
        raise WordGamesError(f"hard is true, false or ultra, not {hard!r}.")
    return Setup(
        str(recipe.get("game", "")),
        length=_read(recipe, "length"),
        words=recipe.get("words"),
        hard=HARD[hard.lower()],
        boards=_read(recipe, "boards"),
        rounding=_read(recipe, "rounding"),
    )


def _read(
    recipe: Json, name: str, parse: Callable[[str], Any] = int, form: str = "a whole number"
) -> Any:
    """Parse one value of a recipe, or return None if the recipe lacks it."""
    if name not in recipe:
        return None
    try:
        return parse(str(recipe[name]))
    except ValueError:
        raise WordGamesError(f"{name} must be {form}, not {recipe[name]!r}.") from None


def saved(controller: Controller) -> Json:
    """Return what `resume` needs. The page stores it under a format version."""
    stored: Json = {"recipe": _one_recipe(controller), "moves": controller.log}
    if isinstance(controller, SessionController):
        stored["hints"] = controller.session.hints
        stored["target"] = controller.session.target
    return stored


def _one_recipe(controller: Controller) -> Json:
    """Return the recipe without its usual settings, so that a game has only one."""
    usual = {}
    if isinstance(controller, GameController):
        info = controller.session.info
        usual = {name: given.default for name, given in signature(info.game).parameters.items()}
        usual["mode"] = modes_of(controller.session.game)[0]
        usual["words"] = HOSTED_LIST if controller.mode in HOSTED else "common"
        usual["length"] = info.length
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
            controller.session.hints = int(stored.get("hints", 0))
            controller.draft = None
        for move in stored.get("waiting", []):  # made while the runtime was loading
            controller.perform(move)
    except (ValueError, TypeError, LookupError, AttributeError):
        return None
    return controller


def _outcome(controller: Controller) -> Json:
    """Return what a game's results are filed under, and its own result once it has ended."""
    if not isinstance(controller, GameController):
        return {}
    series = {
        "name": controller.title,
        "title": controller.title,
        "unit": "misses" if controller.session.game.hits_are_free else "guesses",
        "day": None,
    }
    day = controller.deal.day
    if day is not None:
        series["name"] = f"Daily {controller.title.removesuffix(f' {day}')}"
        series["day"] = str(day)
    return {"series": series, "result": controller.result, "over": controller.session.over}
