"""Controls that redraw a chart."""

from base64 import b64encode
from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets as widgets

from wordgames.charts import Chart
from wordgames.errors import WordGamesError
from wordgames.playing import Live


class Controls(Live):
    """Widgets above a chart. Each change calls `draw` with all their values, by name."""

    def __init__(self, draw: Callable[..., Chart], **controls: Any) -> None:
        self.draw, self.controls = draw, controls
        for name, control in controls.items():
            control.description = control.description or name
            control.continuous_update = False
            control.observe(self._redraw, "value")
        self.view = widgets.HTML()
        self.box = widgets.VBox([*controls.values(), self.view])
        self._redraw()

    def _redraw(self, _: object = None) -> None:
        try:
            figure = self.draw(**{name: control.value for name, control in self.controls.items()})
        except WordGamesError as error:
            self.shown, self.view.value = str(error), f"<p>{escape(str(error))}</p>"
        else:
            figure.finish()
            source = f"data:image/png;base64,{b64encode(figure.png()).decode()}"
            self.shown = repr(figure)
            self.view.value = (
                f'<img src="{source}" alt="{escape(figure.description)}" style="max-width: 100%">'
            )
        self.refresh()

    def _setting(self) -> str:
        return ", ".join(f"{name} {control.value}" for name, control in self.controls.items())

    def still(self) -> str:
        return f"<p>Controls: {escape(self._setting())}.</p>{self.view.value}"

    def __repr__(self) -> str:
        return f"Controls: {self._setting()}. {self.shown}"
