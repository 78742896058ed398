"""Stored results: their formats, where they are found, and the recipes that make them.

The site reads stored trees, and has only numpy. So the modules here import the search and pandas
inside the functions that need them.
"""

from wordgames.results.best_play import stored_rest
from wordgames.results.envelope import check_replaceable
from wordgames.results.equilibria import load_equilibrium, save_equilibrium
from wordgames.results.lookup import FOLDER, file_name, find
from wordgames.results.orders import load_order
from wordgames.results.rankings import SavedRanking, resume_ranking
from wordgames.results.recipes import make_results
from wordgames.results.shelf import Shelf
from wordgames.results.tallies import load_tally, tally
from wordgames.results.text_trees import check_writable_as_text
from wordgames.results.trees import load_fewest_lives, load_solution, load_tree, save_tree

__all__ = [
    "FOLDER",
    "SavedRanking",
    "Shelf",
    "check_replaceable",
    "check_writable_as_text",
    "file_name",
    "find",
    "load_equilibrium",
    "load_fewest_lives",
    "load_order",
    "load_solution",
    "load_tally",
    "load_tree",
    "make_results",
    "resume_ranking",
    "save_equilibrium",
    "save_tree",
    "stored_rest",
    "tally",
]
