"""Puzzles like the one in Gardner's column: odd and even probes that leave one word."""

from wordgames.puzzles.deduction import Deduction, deduce
from wordgames.puzzles.making import make_puzzle
from wordgames.puzzles.printing import worksheet
from wordgames.puzzles.proofs import GRADES
from wordgames.puzzles.puzzle import Puzzle, all_strings, explain, possible_letters
from wordgames.puzzles.steps import Step
from wordgames.puzzles.vocabulary import classroom

__all__ = [
    "GRADES",
    "Deduction",
    "Puzzle",
    "Step",
    "all_strings",
    "classroom",
    "deduce",
    "explain",
    "make_puzzle",
    "possible_letters",
    "worksheet",
]
