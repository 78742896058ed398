"""A digest of all that a chart says.

nbval ignores pictures but compares text. A chart's text form holds the digest, and that puts its
data, labels and legends under test.
"""

import hashlib
from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib.category import StrCategoryLocator
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.ticker import FixedLocator


def digest(figure: Figure) -> str:
    """Return a short hash of the figure's texts, and of its data to five significant figures."""
    parts = [text.get_text() for text in figure.texts] + legend_labels(figure)
    for axes in figure.axes:
        parts += _labels(axes)
        for values in _series(axes):
            numbers: Any = np.ma.filled(np.ma.asarray(values, float), np.nan).ravel()
            parts += [f"{number:z.5g}" for number in numbers.round(8)]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:12]


def legend_labels(figure: Figure) -> list[str]:
    """Return the entries of all the figure's legends."""
    legends = [*figure.legends, *(axes.get_legend() for axes in figure.axes)]
    return [text.get_text() for legend in legends if legend for text in legend.get_texts()]


def _labels(axes: Any) -> list[str]:
    labels = [axes.get_title(), *(text.get_text() for text in axes.texts)]
    for axis in (axes.xaxis, axes.yaxis):
        labels.append(axis.get_label_text())
        # Ticks that matplotlib chooses depend on the fonts installed, and say nothing new.
        if isinstance(axis.get_major_locator(), FixedLocator | StrCategoryLocator):
            labels += map(str, axis.get_major_formatter().format_ticks(axis.get_majorticklocs()))
    return labels


def _series(axes: Any) -> Iterator[Any]:
    yield from (line.get_xydata() for line in axes.lines)
    yield from (bar.get_bbox().bounds for bar in axes.patches if isinstance(bar, Rectangle))
    yield from (image.get_array() for image in axes.images)
    for shapes in axes.collections:
        yield shapes.get_offsets()
        values = shapes.get_array()
        if values is None:
            yield from (path.vertices for path in shapes.get_paths())
        else:
            yield values
