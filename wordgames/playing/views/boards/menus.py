"""The menus that choose a game's words and rules, and the game that each choice leads to."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from wordgames.errors import WordGamesError
from wordgames.game import Game, altered
from wordgames.playing.catalogue import GAMES, info_of
from wordgames.playing.phrase import Phrase
from wordgames.playing.setups import Setup, Words, as_list
from wordgames.playing.views.boards.controls import Menu
from wordgames.words import SHIPPED, USUAL_LENGTHS, WordList

GIVEN = "as given"
RULES = {"normal": False, "hard": True, "ultra": "ultra"}
SITE_LISTS = ("common", "scowl", "wide")  # nltk's list needs nltk, which the site lacks
Source = Game | Setup


def game_menus(given: Source, source: Source, game: Game, lists: Sequence[str]) -> dict[str, Menu]:
    """Make the menus. The board began with `given`, and `game` was made from `source`."""
    info = info_of(game)
    menus = {}
    if info.takes("words") and type(game) in (info.game, Phrase):
        own = [] if _list_name(given) in lists else [GIVEN]
        name = _list_name(source)
        menus["list"] = Menu.of("List", [*own, *lists], name if name in lists else GIVEN)
    if "list" in menus and not isinstance(game, Phrase):
        length = _length(game)
        lengths = source.lengths() if isinstance(source, Setup) else [length]
        if name in lists:
            lengths = [n for n in lengths if n in USUAL_LENGTHS or n == length]
        menus["length"] = Menu.of("Length", lengths, length)
    if info.takes("hard"):
        menus["hard"] = Menu("Rules", RULES, game.hard)
    return menus


def chosen(given: Source, source: Source, game: Game, menu: str, value: Any) -> Source:
    """Return the source after one choice. Another list keeps the length if it has words of it."""
    if menu != "list":
        return _with(source, menu, value)
    if value != GIVEN:
        given = Setup(info_of(game).name, words=value, boards=getattr(source, "boards", None))
    if isinstance(given, Setup) and _length(game) in given.lengths():
        given = replace(given, length=_length(game))
    return _with(given, "hard", game.hard)


def _with(source: Source, option: str, value: Any) -> Source:
    if isinstance(source, Setup):
        return replace(source, **{option: value})
    if option == "hard" and value != source.hard:
        return altered(source, hard=value)
    return source


def shipped_name(words: Words) -> str | None:
    """Return the name of the shipped list that this is, whether it is named or already loaded."""
    if isinstance(words, str) and words in SHIPPED:
        return words
    if isinstance(words, WordList) and words.source in SHIPPED and words == as_list(words.source):
        return words.source
    return None


def _list_name(source: Source) -> str | None:
    if isinstance(source, Game) or source.guesses is not None:
        return None
    return shipped_name("common" if source.words is None else source.words)


def _length(game: Game) -> int:
    if isinstance(game, Phrase):  # no list has words of its shape
        return 0
    return len(game.start().boards[0].game.targets[0])


def described(source: Source) -> dict[str, Any] | None:
    """Write the source as part of a recipe. Return None if the site cannot make it again.

    A recipe names its list and never holds its words, so a user's own list stays off the site.
    """
    if isinstance(source, Game):
        info = info_of(source)
        if info.name not in GAMES:
            return {"own": source.name} if _is_default(source) else None
        if type(source) is not info.game or info.takes("words"):
            return None
        source = Setup(info.name, **{option: getattr(source, option) for option in info.options})
    if source.info.takes("words") and _list_name(source) not in SITE_LISTS:
        return None
    recipe = {
        "game": source.name,
        "length": source.length,
        "words": None if source.words is None else _list_name(source),
        "hard": source.hard,
        "boards": source.boards,
        "rounding": source.rounding,
    }
    return {key: value for key, value in recipe.items() if value}


def _is_default(game: Game) -> bool:
    """Say whether the game is the one that its class builds when it is given no arguments."""
    try:
        return bool(type(game)().identity == game.identity)  # type: ignore[call-arg]
    except (TypeError, WordGamesError):
        return False
