"""Colours and type. A chart is narrow and its type large, so that it reads on a phone."""

from typing import Any

from cycler import cycler

# Okabe and Ito's colours, which colour-blind readers can tell apart.
BLUE, ORANGE, GREEN, RED, PURPLE, SKY = COLOURS = (
    "#0072b2", "#e69f00", "#009e73", "#d55e00", "#cc79a7", "#56b4e9",
)  # fmt: skip
GREY, INK = "#8c8c8c", "#222222"
MARKERS = "os^Dvx"
WIDTH = 6.0  # inches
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
    "legend.frameon": False,
    "legend.handletextpad": 0.5,
    "lines.markersize": 7.5,
    "svg.hashsalt": "wordgames",  # so that a chart's SVG is the same in every run
}
