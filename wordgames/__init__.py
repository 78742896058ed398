"""Word-guessing games: their rules, strategies and proven best play."""

from wordgames.errors import WordGamesError
from wordgames.evaluation import build_tree, evaluate
from wordgames.game import Game
from wordgames.games.hangman import Hangman
from wordgames.games.permutle import Permutle
from wordgames.games.wordle import Wordle
from wordgames.games.yinique import Yinique
from wordgames.position import Position
from wordgames.tree import Tree, load_tree
from wordgames.verify import replay
from wordgames.words import load_words

__all__ = [
    "Game",
    "Hangman",
    "Permutle",
    "Position",
    "Tree",
    "WordGamesError",
    "Wordle",
    "Yinique",
    "build_tree",
    "evaluate",
    "load_tree",
    "load_words",
    "replay",
]
