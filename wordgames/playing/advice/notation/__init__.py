"""How the clues of each game are typed."""

from wordgames.playing.advice.notation.clues import (
    SQUARES,
    Boards,
    Colours,
    Notation,
    written,
)
from wordgames.playing.advice.notation.hangman import Calls
from wordgames.playing.advice.notation.worldle import WHY, Directions

__all__ = ["SQUARES", "WHY", "Boards", "Calls", "Colours", "Directions", "Notation", "written"]
