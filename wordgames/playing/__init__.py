"""Games to play, in a terminal or on a board, and help with games played elsewhere."""

from wordgames.playing.advice.assistant import Assistant, assistant_reading
from wordgames.playing.advice.greedy import suggest
from wordgames.playing.advice.hints import advise
from wordgames.playing.advice.move_costs import without_search
from wordgames.playing.catalogue import GAMES, GameInfo, add_game, info_of
from wordgames.playing.hangman_modes import GUESSERS
from wordgames.playing.modes import begin
from wordgames.playing.setups import Setup
from wordgames.playing.targets import daily_target, fair_targets, random_target
from wordgames.playing.views import terminal
from wordgames.playing.views.boards.hosting import OWN_GAMES, Host
from wordgames.playing.views.boards.html import WEB
from wordgames.playing.views.interactive import assist, explore_letters, play
from wordgames.playing.views.tiles import Keys, Panel, Tile, TileRow

__all__ = [
    "GAMES",
    "GUESSERS",
    "OWN_GAMES",
    "WEB",
    "Assistant",
    "GameInfo",
    "Host",
    "Keys",
    "Panel",
    "Setup",
    "Tile",
    "TileRow",
    "add_game",
    "advise",
    "assist",
    "assistant_reading",
    "begin",
    "daily_target",
    "explore_letters",
    "fair_targets",
    "info_of",
    "play",
    "random_target",
    "suggest",
    "terminal",
    "without_search",
]
