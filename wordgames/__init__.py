"""Word-guessing games: their rules, strategies and proven best play."""

from wordgames.adversary import shortest_win
from wordgames.errors import WordGamesError
from wordgames.evaluation import build_tree, evaluate
from wordgames.game import Game
from wordgames.games.absurdle import Absurdle
from wordgames.games.dordle import Dordle
from wordgames.games.hangman import Hangman
from wordgames.games.permutle import Permutle
from wordgames.games.primel import Primel
from wordgames.games.wordle import Wordle
from wordgames.games.worldle import Worldle
from wordgames.games.yinique import Yinique
from wordgames.interactive import assist, explore_letters, play
from wordgames.position import Position
from wordgames.ranking import rank_openers
from wordgames.solving import Solution, solve
from wordgames.tree import Tree, load_tree
from wordgames.verify import replay
from wordgames.words import load_words

__all__ = [
    "Absurdle",
    "Dordle",
    "Game",
    "Hangman",
    "Permutle",
    "Position",
    "Primel",
    "Solution",
    "Tree",
    "WordGamesError",
    "Wordle",
    "Worldle",
    "Yinique",
    "assist",
    "build_tree",
    "evaluate",
    "explore_letters",
    "load_tree",
    "load_words",
    "play",
    "rank_openers",
    "replay",
    "shortest_win",
    "solve",
]
