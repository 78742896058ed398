"""Word-guessing games: their rules, strategies and proven best play."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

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
from wordgames.position import Position
from wordgames.scoring import splits
from wordgames.strategies import LetterModel
from wordgames.tree import Tree
from wordgames.verify import replay

if TYPE_CHECKING:
    from wordgames.playing import assist, explore_letters, play
    from wordgames.results import load_equilibrium, load_tree
    from wordgames.search import (
        Solution,
        equilibrium,
        fewest_lives,
        good_pairs,
        least_cap,
        rank_openers,
        solve,
    )
    from wordgames.words import commonness, load_words

__all__ = [
    "Absurdle",
    "Dordle",
    "Game",
    "Hangman",
    "LetterModel",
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
    "commonness",
    "equilibrium",
    "evaluate",
    "explore_letters",
    "fewest_lives",
    "good_pairs",
    "least_cap",
    "load_equilibrium",
    "load_tree",
    "load_words",
    "play",
    "rank_openers",
    "replay",
    "shortest_win",
    "solve",
    "splits",
]

# These are imported when they are first used. The site has only numpy, so it could not import the
# search at all, and a command that needs no search would start a second later.
_HOMES = {
    "assist": "playing",
    "explore_letters": "playing",
    "play": "playing",
    "load_equilibrium": "results",
    "load_tree": "results",
    "Solution": "search",
    "equilibrium": "search",
    "fewest_lives": "search",
    "good_pairs": "search",
    "least_cap": "search",
    "rank_openers": "search",
    "solve": "search",
    "commonness": "words",
    "load_words": "words",
}
_PACKAGES = ("playing", "puzzles", "results", "search", "words")


def __getattr__(name: str) -> Any:
    if name in _HOMES:
        return getattr(import_module(f"wordgames.{_HOMES[name]}"), name)
    if name in _PACKAGES:
        return import_module(f"wordgames.{name}")
    raise AttributeError(f"module 'wordgames' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
