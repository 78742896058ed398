"""The exact search: best play, proven or bounded."""

from wordgames.search.branch_and_bound.arrays import flattened as flattened
from wordgames.search.fixed_order import best_order
from wordgames.search.hider import equilibrium
from wordgames.search.mixtures import Equilibrium
from wordgames.search.pairs import good_pairs
from wordgames.search.ranking import rank_openers, ranking_table
from wordgames.search.solving import Solution, solve, standing
from wordgames.search.workers import Outcome as Outcome
from wordgames.search.worst_case import Limit, fewest_lives, least_cap

__all__ = [
    "Equilibrium",
    "Limit",
    "Solution",
    "best_order",
    "equilibrium",
    "fewest_lives",
    "good_pairs",
    "least_cap",
    "rank_openers",
    "ranking_table",
    "solve",
    "standing",
]
