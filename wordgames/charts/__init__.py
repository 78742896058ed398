"""One house style for every chart."""

import hashlib
import io
import textwrap
from collections.abc import Iterator
from typing import Any

import matplotlib as mpl
import numpy as np
from cycler import cycler
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

# Okabe and Ito's colours, which colour-blind readers can tell apart.
BLUE, ORANGE, GREEN, RED, PURPLE, SKY = COLOURS = (
    "#0072b2", "#e69f00", "#009e73", "#d55e00", "#cc79a7", "#56b4e9",
)  # fmt: skip
GREY, INK = "#8c8c8c", "#222222"
MARKERS = "os^Dvx"
STYLE: dict[Any, Any] = {
    "font.family": "DejaVu Sans",
    "font.size": 10.5,
    "text.parse_math": False,
    "axes.prop_cycle": cycler(color=COLOURS),
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 11,
    "axes.axisbelow": True,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "grid.color": "#e6e6e6",
    "legend.frameon": False,
}


class Chart(Figure):
    """A figure that shows itself in a notebook, with a digest of its data as the text form.

    nbval ignores pictures but compares text, so the digest puts every chart's data under test.
    """

    def png(self) -> bytes:
        picture = io.BytesIO()
        with mpl.rc_context(STYLE):
            self.savefig(picture, dpi=100, facecolor="white", metadata={"Software": None})
        return picture.getvalue()

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        return {"image/png": self.png(), "text/plain": repr(self)}

    def __repr__(self) -> str:
        digest = hashlib.sha256(" ".join(self._plotted()).encode()).hexdigest()[:12]
        return f"Chart: {' '.join(self.get_suptitle().split())} (data {digest})"

    def _plotted(self) -> Iterator[str]:
        for axes in self.axes:
            series: list[Any] = [line.get_xydata() for line in axes.lines]
            series += [p.get_bbox().bounds for p in axes.patches if isinstance(p, Rectangle)]
            series += [image.get_array() for image in axes.images]
            for collection in axes.collections:
                series.append(collection.get_offsets())
                if (values := collection.get_array()) is not None:
                    series.append(values)
                else:
                    series += [path.vertices for path in collection.get_paths()]
            for values in series:
                numbers: Any = np.ma.filled(np.ma.asarray(values, float), np.nan).ravel()
                yield from (f"{number + 0.0:.5g}" for number in numbers.round(8))
            yield from (text.get_text() for text in axes.texts)


def chart(
    title: str,
    x: str = "",
    y: str = "",
    *,
    rows: int = 1,
    columns: int = 1,
    size: tuple[float, float] = (8.5, 4.2),
    **layout: Any,
) -> tuple[Chart, Any]:
    """A figure whose title states its finding, and its labelled axes."""
    with mpl.rc_context(STYLE):
        figure = Chart(figsize=size, layout="constrained")
        wrapped = textwrap.fill(title, int(size[0] * 9))
        figure.suptitle(wrapped, x=0.01, ha="left", fontsize=12.5, fontweight="bold")
        axes = figure.subplots(rows, columns, **layout)
        for panel in figure.axes:
            panel.set(xlabel=x, ylabel=y)
    return figure, axes


def side_by_side(axes: Any, table: Any, label: str = "{:,.0f}") -> None:
    """Labelled bars for each column of counts, told apart by hatching as well as by colour."""
    table, width = table.sort_index().fillna(0), 0.8 / len(table.columns)
    for number, name in enumerate(table.columns):
        places = table.index + (number + 0.5) * width - 0.4
        look = {"hatch": ("", "//", "..")[number % 3], "edgecolor": "white", "linewidth": 0}
        bars = axes.bar(places, table[name], width, label=name, **look)
        axes.bar_label(bars, fmt=label, size=8.5)
    axes.set_xticks(table.index)
    axes.margins(y=0.1)
    axes.legend(frameon=False)


def lines(axes: Any, table: Any) -> None:
    """A line for each column, told apart by marker as well as by colour."""
    for number, name in enumerate(table.columns):
        column = table[name].dropna()
        marker = MARKERS[number % len(MARKERS)]
        axes.plot(column.index, column.to_numpy(float), marker=marker, markersize=5, label=name)
    if table.index.dtype.kind == "i" and len(table) <= 30:
        axes.set_xticks(table.index)
    axes.legend(frameon=False)
