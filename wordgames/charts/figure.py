"""A chart: a figure whose title states its finding."""

from __future__ import annotations

import io
from typing import TYPE_CHECKING, Any

import matplotlib as mpl
import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import AutoLocator

from wordgames.charts.digest import digest, legend_labels
from wordgames.charts.style import DPI, STYLE, WIDTH
from wordgames.charts.titles import wrap

if TYPE_CHECKING:
    import pandas as pd

LETTERS_AN_INCH = 9  # in a title
KEY_ROOM = 62  # letters in one row of a legend


class Chart(Figure):
    """Hold a matplotlib figure that shows itself in a notebook. `chart` makes one.

    Its text form is its title and a digest of its data, so that tests can compare charts.

    Parameters
    ----------
    figsize, dpi, facecolor, edgecolor, linewidth, frameon, subplotpars, layout, **kwargs
        As for `matplotlib.figure.Figure`.
    tight_layout, constrained_layout : bool, optional
        Matplotlib's older ways to choose a `layout`.

    Attributes
    ----------
    table : pandas.DataFrame or None
        The data, if the code that drew the chart knows it.

    Examples
    --------
    >>> from wordgames.charts import chart
    >>> figure, axes = chart("E leads", x="letter", y="words")
    >>> figure.description
    'E leads. Across: letter. Up: words.'
    """

    table: pd.DataFrame | None = None

    @property
    def title(self) -> str:
        """The title, on one line."""
        return " ".join(self.get_suptitle().split())

    @property
    def description(self) -> str:
        """The chart in words, for a reader who cannot see it."""
        parts = {
            "Across": [axes.get_xlabel() for axes in self.axes],
            "Up": [axes.get_ylabel() for axes in self.axes],
            "Panels": [axes.get_title() for axes in self.axes],
            "Series": legend_labels(self),
        }
        sentences = [f"{self.title}."]
        for kind, labels in parts.items():
            if distinct := [" ".join(label.split()) for label in dict.fromkeys(labels) if label]:
                sentences.append(f"{kind}: {'; '.join(distinct)}.")
        return " ".join(sentences)

    @mpl.rc_context(STYLE)
    def finish(self) -> None:
        """Move the legends below the panels, clear of the data, and give the axes plain numbers."""
        key: dict[str, Any] = {}
        for axes in self.axes:
            if legend := axes.get_legend():
                labels = [text.get_text() for text in legend.get_texts()]
                key.update(zip(labels, legend.legend_handles, strict=True))
                legend.remove()
            _plain_ticks(axes.xaxis)
            _plain_ticks(axes.yaxis)
        if key:
            widths = [len(label) + 7 for label in key]  # with room for its mark
            rows = -(-sum(widths) // KEY_ROOM)
            columns = len(key) if rows == 1 else min(-(-len(key) // rows), KEY_ROOM // max(widths))
            self.legend(key.values(), key.keys(), loc="outside lower center", ncols=max(columns, 1))

    @mpl.rc_context(STYLE)
    def settle(self) -> None:
        """Lay the chart out once, so that each picture of it needs only one drawing."""
        for axes in self.axes:
            _drop_last_bits(axes)
        if engine := self.get_layout_engine():
            engine.execute(self)
            self.set_layout_engine(None)

    def png(self) -> bytes:
        """Draw the chart as a PNG.

        Returns
        -------
        bytes
            The file's contents, which are the same in every run.
        """
        return self._saved("png", {"Software": None})

    def svg(self) -> bytes:
        """Draw the chart as an SVG.

        Returns
        -------
        bytes
            The file's contents, which are the same in every run.
        """
        return self._saved("svg", {"Date": None, "Creator": None, "Title": self.title})

    @mpl.rc_context(STYLE)
    def _saved(self, kind: str, metadata: dict[str, Any]) -> bytes:
        picture = io.BytesIO()
        self.savefig(picture, format=kind, dpi=DPI, facecolor="white", metadata=metadata)
        return picture.getvalue()

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        return {"image/png": self.png(), "text/plain": repr(self)}

    def __repr__(self) -> str:
        return f"Chart: {self.title} (data {digest(self)})"


@mpl.rc_context(STYLE)
def chart(
    title: str,
    x: str = "",
    y: str = "",
    *,
    rows: int = 1,
    columns: int = 1,
    height: float = 4.2,
    size: tuple[float, float] | None = None,
    **layout: Any,
) -> tuple[Chart, Any]:
    """Make an empty chart in the house style, to draw on with matplotlib, pandas or seaborn.

    Parameters
    ----------
    title : str
        The finding. A long one is broken between its phrases, and at any newline in it.
    x, y : str, optional
        The labels of the axes, with their units.
    rows, columns : int, default 1
        The number of panels.
    height : float, default 4.2
        The height in inches. The width is 6.
    size : (float, float), optional
        Another width and height.
    **layout
        Passed to `Figure.subplots`, such as ``sharey=True``.

    Returns
    -------
    figure : Chart
        The figure, for `wordgames.study.show`.
    axes : matplotlib.axes.Axes, or an array of them
        The panels.

    Examples
    --------
    >>> from wordgames.charts import chart
    >>> figure, axes = chart("E leads", x="letter", y="words")
    >>> bars = axes.bar(["e", "s"], [3, 2])
    >>> figure.title
    'E leads'
    """
    width, height = size or (WIDTH, height)
    figure = Chart(figsize=(width, height), layout="constrained")
    title = wrap(title, int(width * LETTERS_AN_INCH))
    figure.suptitle(title, x=0.01, ha="left", fontsize=12.5, fontweight="bold")
    axes = figure.subplots(rows, columns, **layout)
    for panel in figure.axes:
        panel.set(xlabel=x, ylabel=y)
    return figure, axes


def _drop_last_bits(axes: Any) -> None:
    """Round what is drawn, since the last bits of a sum differ by machine and can shift a grey."""
    for line in axes.lines:
        line.set_data(*line.get_xydata().astype(np.float32).T)
    for path in (path for shapes in axes.collections for path in shapes.get_paths()):
        if not path.readonly:
            path.vertices = path.vertices.astype(np.float32).astype(float)
    axes.set(xlim=np.float32(axes.get_xlim()).tolist(), ylim=np.float32(axes.get_ylim()).tolist())


def _plain_ticks(axis: Any) -> None:
    if axis.get_scale() != "linear":
        axis.set_major_formatter(lambda x, _: f"{x:,g}" if x < 1e6 else f"{x:.0e}".replace("+", ""))
        axis.set_minor_formatter("")
        axis.get_major_locator().set_params(numticks=6)
    elif isinstance(axis.get_major_locator(), AutoLocator):
        low, high = sorted(axis.get_data_interval())
        if high - low >= 3 or (low >= 1 and low.is_integer() and high.is_integer()):
            axis.get_major_locator().set_params(integer=True, min_n_ticks=1, steps=[1, 2, 5, 10])
        if high >= 1000:
            axis.set_major_formatter("{x:,.0f}")
