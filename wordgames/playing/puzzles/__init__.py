"""Puzzles like the one in Gardner's column: odd and even probes that leave one word."""

from wordgames.playing.puzzles.deduction import Deduction, deduce
from wordgames.playing.puzzles.making import (
    Puzzle,
    all_strings,
    explain,
    make_puzzle,
    possible_letters,
)
from wordgames.playing.puzzles.printing import worksheet
from wordgames.playing.puzzles.proofs import GRADES
from wordgames.playing.puzzles.vocabulary import classroom

__all__ = [
    "GRADES",
    "Deduction",
    "Puzzle",
    "all_strings",
    "classroom",
    "deduce",
    "explain",
    "make_puzzle",
    "possible_letters",
    "worksheet",
]
