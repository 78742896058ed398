"""Games to play, in a terminal or on a board, and help with games played elsewhere."""

from wordgames.playing import terminal
from wordgames.playing.advice import suggest
from wordgames.playing.assistant import assistant_for
from wordgames.playing.interactive import assist, explore_letters, play
from wordgames.playing.modes import GUESSERS, begin
from wordgames.playing.puzzles import all_strings
from wordgames.playing.setups import GAMES, USUAL_LENGTH, Setup, daily_target, random_target

__all__ = [
    "GAMES",
    "GUESSERS",
    "USUAL_LENGTH",
    "Setup",
    "all_strings",
    "assist",
    "assistant_for",
    "begin",
    "daily_target",
    "explore_letters",
    "play",
    "random_target",
    "suggest",
    "terminal",
]
