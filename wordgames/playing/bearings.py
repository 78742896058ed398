"""Worldle as it is played elsewhere, with other centres and another kind of bearing."""

from wordgames.playing.clues import Notation

WHY = (
    "A direction is the one in which the shortest route sets out, so India lies N of the United "
    "States: that route passes near the pole."
)


class Bearings(Notation):
    """Distances and directions."""
