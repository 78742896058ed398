"""The exact search: best play, proven or bounded."""

from wordgames.search.ranking import SavedRanking, rank_openers
from wordgames.search.solving import Solution, solve, standing
from wordgames.search.sweep import sweep

__all__ = ["SavedRanking", "Solution", "rank_openers", "solve", "standing", "sweep"]
