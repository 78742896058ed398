"""A chart: a figure whose title states its finding."""

from __future__ import annotations

import io
import re
import textwrap
from functools import partial
from math import ceil
from typing import TYPE_CHECKING, Any

import matplotlib.style
import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import AutoLocator

from wordgames.charts.digest import digest, legend_labels
from wordgames.charts.style import STYLE

if TYPE_CHECKING:
    import pandas as pd

WIDTH = 6.0  # inches
PIXELS_AN_INCH = 120  # on the page; the picture has twice as many, so that it is sharp
LETTERS_AN_INCH = 8.7  # in a title
LEGEND_ROOM = 62  # letters in one row of a legend
NO_LABEL = re.compile(r"_(child\d+|container\d+|nolegend_)")  # matplotlib's own placeholders


class Chart(Figure):
    """Hold a matplotlib figure that shows itself in a notebook. `chart` makes one.

    Its text form is its title and a digest of its data, so that tests can compare charts.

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
            distinct = [" ".join(label.split()) for label in dict.fromkeys(labels) if label]
            if distinct:
                sentences.append(f"{kind}: {'; '.join(distinct)}.")
        return " ".join(sentences)

    @property
    def page_width(self) -> int:
        """The width in pixels at which a page should show the chart."""
        return round(self.get_figwidth() * PIXELS_AN_INCH)

    @matplotlib.style.context(STYLE)
    def finish(self) -> None:
        """Put one legend below the panels, give the axes plain numbers, and fix the layout."""
        entries: dict[str, Any] = {}
        for axes in self.axes:
            entries.update(_take_legend(axes))
            _plain_ticks(axes.xaxis)
            _plain_ticks(axes.yaxis)
            _drop_last_bits(axes)
        if entries:
            columns = _legend_columns(list(entries))
            self.legend(entries.values(), entries.keys(), loc="outside lower center", ncols=columns)
        # Laying the chart out now saves doing so again for each picture of it.
        engine = self.get_layout_engine()
        if engine is not None:
            engine.execute(self)
            with matplotlib.rc_context({"figure.constrained_layout.use": False}):
                self.set_layout_engine(None)
        for axes in self.axes:
            axes.set_position(np.round(axes.get_position(original=True).bounds, 6).tolist())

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

    @matplotlib.style.context(STYLE)
    def _saved(self, kind: str, metadata: dict[str, Any]) -> bytes:
        picture = io.BytesIO()
        self.savefig(picture, format=kind, metadata=metadata)
        return picture.getvalue()

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        forms = {"image/png": self.png(), "text/plain": repr(self)}
        return forms, {"image/png": {"alt": self.description, "width": self.page_width}}

    def __repr__(self) -> str:
        return f"Chart: {self.title} (data {digest(self)})"


@matplotlib.style.context(STYLE)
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
        The finding. A long one is broken into lines.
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
    if size is None:
        size = (WIDTH, height)
    figure = Chart(figsize=size)
    figure.suptitle(_wrap(title, int(size[0] * LETTERS_AN_INCH)), x=0.01, ha="left")
    axes = figure.subplots(rows, columns, **layout)
    for panel in figure.axes:
        panel.set(xlabel=x, ylabel=y)
    return figure, axes


def _wrap(title: str, room: int) -> str:
    """Break a title into the fewest lines that fit, of about the same length."""
    lines = []
    for part in title.splitlines():
        wrap = partial(textwrap.wrap, part, break_on_hyphens=False, break_long_words=False)
        width = room
        while len(part) > room and width > 1 and len(wrap(width - 1)) == len(wrap(room)):
            width -= 1
        lines += wrap(width)
    return "\n".join(lines)


def _take_legend(axes: Any) -> dict[str, Any]:
    """Remove a panel's legend, and return the mark of each label."""
    entries = {}
    legend = axes.get_legend()
    if legend is not None:
        for text, handle in zip(legend.get_texts(), legend.legend_handles, strict=True):
            entries[text.get_text()] = handle
        legend.remove()
    # matplotlib leaves out a label that starts with an underscore, such as a function `_mine`.
    for mark in [*axes.lines, *axes.patches, *axes.collections, *axes.containers]:
        label = str(mark.get_label())
        if label.startswith("_") and not NO_LABEL.fullmatch(label):
            entries.setdefault(label, mark)
    return entries


def _legend_columns(labels: list[str]) -> int:
    widths = [len(label) + 7 for label in labels]  # with room for its mark
    rows = ceil(sum(widths) / LEGEND_ROOM)
    if rows == 1:
        return len(labels)
    most = max(LEGEND_ROOM // max(widths), 1)
    return min(ceil(len(labels) / rows), most)


def _drop_last_bits(axes: Any) -> None:
    """Round what is drawn, since the last bits of a sum differ by machine and can shift a grey."""
    for line in axes.lines:
        line.set_data(*line.get_xydata().astype(np.float32).T)
    for shapes in axes.collections:
        for path in shapes.get_paths():
            if not path.readonly:
                path.vertices = path.vertices.astype(np.float32).astype(float)
    axes.set(xlim=np.float32(axes.get_xlim()).tolist(), ylim=np.float32(axes.get_ylim()).tolist())


def _plain_ticks(axis: Any) -> None:
    """Write numbers out with commas, and put no tick between whole numbers."""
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
