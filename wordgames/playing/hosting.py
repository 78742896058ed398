"""The site's side of the protocol: desks opened from recipes, which may come from any link."""

import datetime
import json
import random
from importlib import import_module
from typing import Any

from wordgames.errors import WordGamesError
from wordgames.game import Game
from wordgames.playing.assistant_desk import AssistantDesk
from wordgames.playing.choices import Source
from wordgames.playing.desk import Desk, Json
from wordgames.playing.game_desk import SEEDS, Deal, GameDesk
from wordgames.playing.letter_desk import ANY, LetterDesk
from wordgames.playing.session_desk import SessionDesk
from wordgames.playing.setups import Setup

LISTS = ("common", "scowl", "wide")  # nltk's list needs nltk
OWN_GAMES = "notebook_games"  # the module of the games that the notebooks define
HARD: dict[str, bool | str] = {
    "False": False,
    "false": False,
    "True": True,
    "true": True,
    "ultra": "ultra",
}


class Host:
    """Answers the requests of one page's boards, as JSON text."""

    def __init__(self) -> None:
        self.desks: dict[int, Desk] = {}

    def answer(self, text: str) -> str:
        request = json.loads(text)
        board = request["board"]
        if "move" in request:
            self.desks[board].perform(request["move"])
        else:
            try:
                self.desks[board] = resume(request.get("saved")) or open_desk(request["recipe"])
            except WordGamesError as error:
                return json.dumps({"problem": str(error)})
        desk = self.desks[board]
        return json.dumps(desk.state() | {"saved": saved(desk)} | _outcome(desk))


def open_desk(recipe: Json) -> Desk:
    mode, words = recipe.get("mode"), recipe.get("words")
    if words is not None and words not in LISTS:
        raise WordGamesError(f"There is no list {words!r} here. Choose from {', '.join(LISTS)}.")
    if mode == "letters":
        length = ANY if recipe.get("length") == ANY else _number(recipe, "length")
        return LetterDesk(words or "scowl", length, LISTS)
    lives = _number(recipe, "lives")
    if mode == "assist":
        return AssistantDesk(_source(recipe), LISTS, lives)
    seed = _number(recipe, "seed")
    if seed is None:
        seed = random.randrange(SEEDS)
    return GameDesk(Deal(_source(recipe), mode, seed, lives=lives, day=_day(recipe)), LISTS)


def _source(recipe: Json) -> Source:
    if "own" in recipe:
        kind = getattr(import_module(OWN_GAMES), str(recipe["own"]), None)
        if not (isinstance(kind, type) and issubclass(kind, Game)):
            raise WordGamesError(f"There is no game {recipe['own']!r}.")
        return kind()  # type: ignore[call-arg]
    hard = str(recipe.get("hard", False))
    if hard not in HARD:
        raise WordGamesError(f"hard is true, false or ultra, not {hard!r}.")
    counts: dict[str, Any] = {n: _number(recipe, n) for n in ("length", "boards", "rounding")}
    return Setup(str(recipe.get("game")), words=recipe.get("words"), hard=HARD[hard], **counts)


def _number(recipe: Json, name: str) -> int | None:
    try:
        return int(str(recipe[name])) if name in recipe else None
    except ValueError:
        raise WordGamesError(f"{name} must be a whole number, not {recipe[name]!r}.") from None


def _day(recipe: Json) -> datetime.date | None:
    try:
        return datetime.date.fromisoformat(str(recipe["day"])) if "day" in recipe else None
    except ValueError:
        raise WordGamesError(f"A day is written YYYY-MM-DD, not {recipe['day']!r}.") from None


def saved(desk: Desk) -> Json:
    """What `resume` needs. The page stores it under a format version."""
    stored: Json = {"recipe": desk.recipe(), "moves": []}
    if isinstance(desk, SessionDesk):
        stored |= {"moves": desk.log, "hints": desk.session.hints, "target": desk.session.target}
    return stored


def resume(stored: Any) -> Desk | None:
    """A saved game, played again move by move; None if there is none or it is damaged."""
    try:
        desk = open_desk(stored["recipe"])
        if isinstance(desk, GameDesk) and desk.session.target:
            desk.hide(stored["target"])
        for move in stored["moves"]:
            desk.perform(move)
        if isinstance(desk, SessionDesk):
            desk.session.hints, desk.draft = int(stored["hints"]), None
    except (ValueError, TypeError, LookupError, AttributeError):
        return None
    desk.error = ""
    return desk


def _outcome(desk: Desk) -> Json:
    """For a game: what its results are filed under, and its own once it has ended."""
    if not isinstance(desk, GameDesk):
        return {}
    day = desk.deal.day
    name = f"Daily {desk.title.removesuffix(f' {day}')}" if day else desk.title
    unit = "misses" if desk.session.game.hits_are_free else "guesses"
    return {"series": {"name": name, "unit": unit, "day": day and str(day)}, "result": desk.result}
