"""The stored results in data/results, which take minutes or hours to compute."""

from wordgames.results.best_play import stored_rest
from wordgames.results.files import (
    FOLDER,
    FORMAT,
    VERSION,
    file_name,
    find,
    load_fewest_lives,
    load_solution,
    load_tally,
    tally,
)

__all__ = [
    "FOLDER", "FORMAT", "VERSION", "file_name", "find", "load_fewest_lives", "load_solution",
    "load_tally", "stored_rest", "tally",
]  # fmt: skip
