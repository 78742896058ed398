"""Games to play, in a terminal or on a board, and help with games played elsewhere."""

from typing import TYPE_CHECKING, Any

from wordgames.playing import terminal
from wordgames.playing.advice import advise, suggest
from wordgames.playing.assistant import Assistant, assistant_for, assistant_reading
from wordgames.playing.catalogue import GAMES, GameRow, add_game, row_of
from wordgames.playing.hosting import OWN_GAMES
from wordgames.playing.interactive import assist, explore_letters, play
from wordgames.playing.modes import GUESSERS, begin
from wordgames.playing.pages import WEB
from wordgames.playing.prices import without_search
from wordgames.playing.puzzles import (
    GRADES,
    Deduction,
    Puzzle,
    all_strings,
    classroom,
    deduce,
    explain,
    make_puzzle,
    possible_letters,
    worksheet,
)
from wordgames.playing.setups import USUAL_LENGTH, Setup
from wordgames.playing.targets import daily_target, fair_targets, random_target
from wordgames.playing.tiles import Keys, Panel, Row, Tile

__all__ = [
    "GAMES",
    "GRADES",
    "GUESSERS",
    "OWN_GAMES",
    "USUAL_LENGTH",
    "WEB",
    "Assistant",
    "Deduction",
    "GameRow",
    "Keys",
    "Panel",
    "Puzzle",
    "Row",
    "Setup",
    "Tile",
    "add_game",
    "advise",
    "all_strings",
    "assist",
    "assistant_for",
    "assistant_reading",
    "begin",
    "classroom",
    "daily_target",
    "deduce",
    "explain",
    "explore_letters",
    "fair_targets",
    "make_puzzle",
    "play",
    "possible_letters",
    "random_target",
    "row_of",
    "suggest",
    "terminal",
    "without_search",
    "worksheet",
]


if TYPE_CHECKING:
    from wordgames.playing.live import Live as Live


def __getattr__(name: str) -> Any:
    if name == "Live":  # it needs ipywidgets, which a terminal and a browser do without
        from wordgames.playing.live import Live

        return Live
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
