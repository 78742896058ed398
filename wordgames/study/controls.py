"""Controls that redraw a chart."""

from base64 import b64encode
from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets as widgets

from wordgames.charts import Chart
from wordgames.errors import WordGamesError
from wordgames.playing.views.jupyter.live import Live


class Controls(Live):
    """Show widgets above a chart, and redraw the chart when one of them changes.

    Parameters
    ----------
    draw : callable
        Takes each widget's value by name, and returns a `Chart`.
    **controls : ipywidgets.Widget
        The widgets, under the names of the parameters of `draw`.

    Examples
    --------
    >>> import ipywidgets
    >>> from wordgames.charts import chart
    >>> from wordgames.study import Controls
    >>> def draw(length):
    ...     figure, axes = chart(f"Words of {length} letters")
    ...     return figure
    >>> Controls(draw, length=ipywidgets.IntSlider(5))  # doctest: +ELLIPSIS
    Controls: length 5. Chart: Words of 5 letters (data ...)
    """

    def __init__(self, draw: Callable[..., Chart], **controls: Any) -> None:
        self.draw = draw
        self.controls = controls
        for name, control in controls.items():
            if not control.description:
                control.description = name
            control.continuous_update = False
            control.observe(self._redraw, "value")
        self.view = widgets.HTML()
        self.box = widgets.VBox([*controls.values(), self.view])
        self._redraw()

    def _redraw(self, change: object = None) -> None:
        values = {name: control.value for name, control in self.controls.items()}
        try:
            figure = self.draw(**values)
        except WordGamesError as error:
            if change is None:
                raise
            # Nobody would see an error that is raised in a widget's handler.
            self.shown = str(error)
            self.view.value = f"<p>{escape(self.shown)}</p>"
        else:
            figure.finish()
            self.shown = repr(figure)
            self.view.value = (
                f'<img src="data:image/png;base64,{b64encode(figure.png()).decode()}" '
                f'alt="{escape(figure.description)}" width="{figure.page_width}" '
                'style="max-width: 100%">'
            )
        self.refresh()

    def _setting(self) -> str:
        return ", ".join(f"{name} {control.value}" for name, control in self.controls.items())

    def still(self) -> str:
        """Describe the controls and the chart without any widget.

        Returns
        -------
        str
            HTML for a saved notebook.
        """
        return f"<p>Controls: {escape(self._setting())}.</p>{self.view.value}"

    def __repr__(self) -> str:
        return f"Controls: {self._setting()}. {self.shown}"
