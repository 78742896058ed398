"""Marks that several charts share."""

from collections.abc import Iterable
from math import floor, isfinite, log10
from typing import Any

import numpy as np
from matplotlib.container import BarContainer

from wordgames.charts.style import looks, palette


def label_bars(axes: Any, label: str | None = None) -> None:
    """Write each bar's value at its end.

    Parameters
    ----------
    axes : matplotlib.axes.Axes
        The panel.
    label : str, optional
        The format of each value, such as "{:.1%}". The default gives whole numbers in full, and
        other values to three figures.

    Examples
    --------
    >>> from wordgames import charts
    >>> figure, axes = charts.chart("E leads")
    >>> bars = axes.bar(["e", "s"], [3000, 200])
    >>> charts.label_bars(axes)
    >>> [text.get_text() for text in axes.texts]
    ['3,000', '200']
    """
    groups = [bars for bars in axes.containers if isinstance(bars, BarContainer)]
    if label is None:
        values = [np.asarray(bars.datavalues) for bars in groups]
        label = _label_for(value for group in values for value in group)
    for bars in groups:
        axes.bar_label(bars, fmt=label, padding=2, size=10.5)
        if bars.orientation == "horizontal":
            axes.margins(x=0.18)
        else:
            axes.margins(y=0.12)
    axes.grid(False)


def side_by_side(axes: Any, table: Any, label: str | None = None) -> None:
    """Draw labelled bars for each column, told apart by hatching as well as by colour.

    Parameters
    ----------
    axes : matplotlib.axes.Axes
        The panel.
    table : pandas.DataFrame
        A column for each series, whose name chooses its colour. The index labels the groups.
    label : str, optional
        The format of each value, such as "{:.1%}". The default gives whole numbers in full, and
        other values to three figures.

    Examples
    --------
    >>> import pandas as pd
    >>> from wordgames import charts
    >>> figure, axes = charts.chart("V3 needs fewer attempts", x="length", y="attempts")
    >>> charts.side_by_side(axes, pd.DataFrame({"V3": [16, 17], "V4": [21, 23]}, index=[3, 4]))
    >>> figure.description.split(". ")[-1]
    'Series: V3; V4.'
    """
    table = table.fillna(0)
    if label is None:
        label = _label_for(table.to_numpy(float).ravel())
    middles = table.index if table.index.dtype.kind == "i" else np.arange(len(table))
    width = 0.8 / len(table.columns)
    for number, (name, colour) in enumerate(palette(table.columns).items()):
        places = middles + (number + 0.5) * width - 0.4
        hatch = ("", "//", "..")[number % 3]
        bars = axes.bar(places, table[name], width, color=colour, hatch=hatch)
        for bar in bars:
            bar.set(edgecolor="white", linewidth=0)
        axes.bar_label(bars, fmt=label, size=8.5)
    axes.set_xticks(middles, [str(name) for name in table.index])
    axes.margins(y=0.1)
    axes.legend(axes.containers, table.columns.astype(str).tolist())


def _label_for(values: Iterable[float]) -> str:
    """Return a format that shows whole numbers as they are, and others to three figures."""
    sizes = [abs(float(value)) for value in values if isfinite(value)]
    if all(size.is_integer() for size in sizes):
        return "{:,.0f}"
    decimals = max(2 - floor(log10(max(sizes))), 0)
    return f"{{:,.{decimals}f}}"


def lines(axes: Any, table: Any) -> None:
    """Draw a line for each column, told apart by marker as well as by colour.

    Parameters
    ----------
    axes : matplotlib.axes.Axes
        The panel.
    table : pandas.DataFrame
        A column for each series, whose name chooses its colour. The index gives the numbers across.

    Examples
    --------
    >>> import pandas as pd
    >>> from wordgames import charts
    >>> figure, axes = charts.chart("V3 needs fewer attempts", x="length", y="attempts")
    >>> charts.lines(axes, pd.DataFrame({"V3": [16, 17], "V4": [21, 23]}, index=[3, 4]))
    >>> figure.description.split(". ")[-1]
    'Series: V3; V4.'
    """
    drawn = []
    for name, (colour, marker) in looks(table.columns).items():
        column = table[name].dropna().astype(float)
        drawn += axes.plot(column.index, column.array, color=colour, marker=marker, markersize=5)
    if table.index.dtype.kind == "i" and len(table) <= 30:
        axes.set_xticks(table.index)
    axes.legend(drawn, table.columns.astype(str).tolist())
