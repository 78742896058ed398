"""One house style for every chart."""

from wordgames.charts.figure import Chart, chart
from wordgames.charts.marks import label_bars, lines, side_by_side
from wordgames.charts.style import (
    BLUE,
    GREEN,
    GREY,
    INK,
    ORANGE,
    PURPLE,
    RED,
    SKY,
    STYLE,
    markers,
    palette,
)

__all__ = [
    "BLUE",
    "GREEN",
    "GREY",
    "INK",
    "ORANGE",
    "PURPLE",
    "RED",
    "SKY",
    "STYLE",
    "Chart",
    "chart",
    "label_bars",
    "lines",
    "markers",
    "palette",
    "side_by_side",
]
