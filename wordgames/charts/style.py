"""Colours and type. A chart is narrow and its type large, so that it reads on a phone."""

from collections.abc import Iterable
from itertools import cycle
from typing import Any

from cycler import cycler

# Okabe and Ito's colours, which colour-blind readers can tell apart.
BLUE, ORANGE, GREEN, RED, PURPLE, SKY = COLOURS = (
    "#0072b2", "#e69f00", "#009e73", "#d55e00", "#cc79a7", "#56b4e9",
)  # fmt: skip
GREY, INK = "#8c8c8c", "#222222"
MARKERS = "os^Dvx"
WINE, INDIGO, OLIVE, TEAL = "#882255", "#332288", "#999933", "#44aa99"  # from Paul Tol's colours
# Each strategy has one colour and one marker in every chart.
STRATEGY_LOOKS = {
    "v3": (BLUE, "o"), "v4": (ORANGE, "s"), "likeliest": (GREEN, "^"), "entropy": (RED, "D"),
    "proximity": (PURPLE, "v"), "minimax": (SKY, "<"), "expected size": (INDIGO, ">"),
    "rollout": (TEAL, "p"), "alphabetical": (GREY, "X"), "reverse": (OLIVE, "h"),
    "random": (GREY, "X"), "best": (INK, "*"), "optimal": (INK, "*"), "mine": (WINE, "P"),
}  # fmt: skip
WIDTH = 6.0  # inches
DPI = 120
STYLE: dict[Any, Any] = {
    "font.family": "DejaVu Sans",
    "font.size": 11.5,
    "text.parse_math": False,
    "axes.prop_cycle": cycler(color=COLOURS),
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 11.5,
    "axes.axisbelow": True,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "grid.color": "#e6e6e6",
    "legend.columnspacing": 1.2,
    "legend.frameon": False,
    "legend.handletextpad": 0.5,
    "lines.markersize": 7.5,
    "svg.hashsalt": "wordgames",  # so that a chart's SVG is the same in every run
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
    if any(known.values()):  # beside a strategy, take first the looks that charts use least
        spare = [look for look in reversed(spare) if look not in known.values() and look[0] != INK]
    others = cycle(spare or [(WINE, "P")])
    return {label: look or next(others) for label, look in known.items()}
