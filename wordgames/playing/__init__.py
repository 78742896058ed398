"""Games to play, in a terminal or on a board, and help with games played elsewhere."""

from wordgames.playing import terminal
from wordgames.playing.advice import suggest
from wordgames.playing.assistant import assistant_for
from wordgames.playing.catalogue import GAMES, GameRow, add_game, row_of
from wordgames.playing.interactive import assist, explore_letters, play
from wordgames.playing.hosting import OWN_GAMES
from wordgames.playing.pages import WEB
from wordgames.playing.modes import GUESSERS, begin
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
    "USUAL_LENGTH",
    "Deduction",
    "GameRow",
    "Keys",
    "Panel",
    "Puzzle",
    "Row",
    "Setup","OWN_GAMES","WEB",
    "Tile",
    "add_game",
    "all_strings",
    "assist",
    "assistant_for",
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
    "worksheet",
]
