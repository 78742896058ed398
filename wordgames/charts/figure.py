"""A chart: a figure whose title states its finding."""

from __future__ import annotations

import io
import textwrap
from typing import TYPE_CHECKING, Any

import matplotlib as mpl
from matplotlib.figure import Figure
from matplotlib.ticker import AutoLocator

from wordgames.charts.digest import digest, legend_labels
from wordgames.charts.style import STYLE, WIDTH

if TYPE_CHECKING:
    import pandas as pd

LETTERS_AN_INCH = 9  # in a title
KEY_ROOM = 62  # letters in one row of a legend


class Chart(Figure):
    """A figure that shows itself in a notebook, with a digest of its contents as the text form."""

    table: pd.DataFrame | None = None  # the data, where the code that drew the chart knows it

    @property
    def title(self) -> str:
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

    def finish(self) -> None:
        """Gather the legends below the panels, where no data can lie under them, and give
        the axes plain numbers."""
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
            look: dict[str, Any] = {"ncols": max(columns, 1), "columnspacing": 1.2}
            with mpl.rc_context(STYLE):
                self.legend(key.values(), key.keys(), loc="outside lower center", **look)

    def settle(self) -> None:
        """Lay the chart out once and for all, which halves the time that each picture takes."""
        if engine := self.get_layout_engine():
            with mpl.rc_context(STYLE):
                engine.execute(self)
                self.set_layout_engine(None)

    def png(self) -> bytes:
        return self._saved("png", {"Software": None})

    def svg(self) -> bytes:
        return self._saved("svg", {"Date": None, "Creator": None, "Title": self.title})

    def _saved(self, kind: str, metadata: dict[str, Any]) -> bytes:
        picture = io.BytesIO()
        with mpl.rc_context(STYLE):
            self.savefig(picture, format=kind, dpi=120, facecolor="white", metadata=metadata)
        return picture.getvalue()

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        return {"image/png": self.png(), "text/plain": repr(self)}

    def __repr__(self) -> str:
        return f"Chart: {self.title} (data {digest(self)})"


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
    """A figure whose title states its finding, and its labelled axes. Sizes are in inches."""
    width, height = size or (WIDTH, height)
    with mpl.rc_context(STYLE):
        figure = Chart(figsize=(width, height), layout="constrained")
        wrapped = _wrap(title, int(width * LETTERS_AN_INCH))
        figure.suptitle(wrapped, x=0.01, ha="left", fontsize=12.5, fontweight="bold")
        axes = figure.subplots(rows, columns, **layout)
        for panel in figure.axes:
            panel.set(xlabel=x, ylabel=y)
    return figure, axes


def _wrap(title: str, room: int) -> str:
    """Lines of about the same length, so that no word is left on its own."""
    lines = len(textwrap.wrap(title, room))
    while room > 20 and len(textwrap.wrap(title, room - 1, break_long_words=False)) == lines:
        room -= 1
    return textwrap.fill(title, room, break_long_words=False)


def _plain_ticks(axis: Any) -> None:
    if axis.get_scale() != "linear":
        axis.set_major_formatter(lambda x, _: f"{x:,g}" if x < 1e6 else f"{x:.0e}".replace("+", ""))
        axis.set_minor_formatter("")
        axis.get_major_locator().set_params(numticks=6)
    if not isinstance(axis.get_major_locator(), AutoLocator):
        return
    low, high = sorted(axis.get_data_interval())
    if high - low >= 3 or (low >= 1 and low.is_integer() and high.is_integer()):
        axis.get_major_locator().set_params(integer=True, min_n_ticks=1, steps=[1, 2, 5, 10])
    if high >= 1000:
        axis.set_major_formatter("{x:,.0f}")
