"""Games to play, in a terminal or on a board, and help with games played elsewhere."""

from wordgames.playing import terminal
from wordgames.playing.advice import suggest
from wordgames.playing.assistant import assistant_for
from wordgames.playing.catalogue import GAMES, GameRow, add_game, row_of
from wordgames.playing.interactive import assist, explore_letters, play
from wordgames.playing.modes import GUESSERS, begin
from wordgames.playing.puzzles import all_strings
from wordgames.playing.setups import USUAL_LENGTH, Setup
from wordgames.playing.targets import daily_target, fair_targets, random_target
from wordgames.playing.tiles import Keys, Panel, Row, Tile

__all__ = [
    "GAMES",
    "GUESSERS",
    "USUAL_LENGTH",
    "GameRow",
    "Keys",
    "Panel",
    "Row",
    "Setup",
    "Tile",
    "add_game",
    "all_strings",
    "assist",
    "assistant_for",
    "begin",
    "daily_target",
    "explore_letters",
    "fair_targets",
    "play",
    "random_target",
    "row_of",
    "suggest",
    "terminal",
]
