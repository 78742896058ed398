"""The style file, and the colour and marker of each strategy."""

from collections.abc import Iterable
from itertools import cycle
from pathlib import Path
from typing import Any

STYLE = Path(__file__).with_name("wordgames.mplstyle")

# The colours of the style file, by name.
BLUE = "#0072b2"
ORANGE = "#e69f00"
GREEN = "#009e73"
RED = "#d55e00"
PURPLE = "#cc79a7"
SKY = "#56b4e9"
GREY = "#8c8c8c"
INK = "#222222"
# These are from Paul Tol's colours, which also suit colour-blind readers.
WINE = "#882255"
INDIGO = "#332288"
OLIVE = "#999933"
TEAL = "#44aa99"

# Each strategy has one colour and one marker in every chart.
STRATEGY_LOOKS = {
    "v3": (BLUE, "o"),
    "v4": (ORANGE, "s"),
    "likeliest": (GREEN, "^"),
    "entropy": (RED, "D"),
    "proximity": (PURPLE, "v"),
    "minimax": (SKY, "<"),
    "expected size": (INDIGO, ">"),
    "rollout": (TEAL, "p"),
    "alphabetical": (GREY, "X"),
    "reverse": (OLIVE, "h"),
    "random": (GREY, "X"),
    "best": (INK, "*"),
    "optimal": (INK, "*"),
    "fewest misses": (INK, "*"),
    "search": (INK, "*"),
    "model": (RED, "D"),
    "mine": (WINE, "P"),
}


def palette(labels: Iterable[Any]) -> dict[Any, str]:
    """Choose a colour for each label, so that a strategy has the same one in every chart.

    Parameters
    ----------
    labels : iterable
        The names of the series. They may repeat, as in a column of a tidy table. One that is not
        a strategy of ours gets a colour that the others do not have.

    Returns
    -------
    dict
        From each label to its colour, as seaborn's `palette` takes it.

    Examples
    --------
    >>> from wordgames.charts import palette
    >>> palette(["V4", "V3", "vowels first"])
    {'V4': '#e69f00', 'V3': '#0072b2', 'vowels first': '#882255'}
    """
    return {label: colour for label, (colour, _) in looks(labels).items()}


def markers(labels: Iterable[Any]) -> dict[Any, str]:
    """Choose a marker for each label, to go with its colour from `palette`.

    Parameters
    ----------
    labels : iterable
        The names of the series.

    Returns
    -------
    dict
        From each label to its marker, as seaborn's `markers` takes it.

    Examples
    --------
    >>> from wordgames.charts import markers
    >>> markers(["V4", "V3"])
    {'V4': 's', 'V3': 'o'}
    """
    return {label: marker for label, (_, marker) in looks(labels).items()}


def looks(labels: Iterable[Any]) -> dict[Any, tuple[str, str]]:
    """Return the colour and the marker of each label."""
    known = {label: STRATEGY_LOOKS.get(str(label).lower().replace("_", " ")) for label in labels}
    spare = list(dict.fromkeys(STRATEGY_LOOKS.values()))
    if any(known.values()):
        # Beside a strategy, take first the looks that charts use least. Black means "best".
        spare = [look for look in reversed(spare) if look not in known.values() and look[0] != INK]
    others = cycle(spare or [STRATEGY_LOOKS["mine"]])
    return {label: next(others) if look is None else look for label, look in known.items()}
