"""Controls that redraw a chart."""

import html
from collections.abc import Callable
from typing import Any

from wordgames.charts import Chart
from wordgames.errors import WordGamesError

STILL = "Run the notebook in JupyterLab to use the controls."


class Controls:
    """Widgets above a chart. Each change calls `draw` with all their values, by name."""

    def __init__(self, draw: Callable[..., Chart], **controls: Any) -> None:
        import ipywidgets as widgets

        self.draw, self.controls = draw, controls
        self.picture, self.message = widgets.Image(format="png"), widgets.HTML()
        self.picture.layout.width = "min(100%, 45em)"
        for name, control in controls.items():
            control.description = control.description or name
            control.continuous_update = False
            control.observe(self._redraw, "value")
        self.box = widgets.VBox([*controls.values(), self.message, self.picture])
        self._redraw()

    def _redraw(self, _: object = None) -> None:
        try:
            figure = self.draw(**self._values())
        except WordGamesError as error:
            self.shown = str(error)
            self.message.value, self.picture.layout.display = html.escape(str(error)), "none"
            return
        figure.finish()
        self.shown = repr(figure)
        self.picture.value, self.picture.tooltip = figure.png(), figure.description
        self.message.value, self.picture.layout.display = "", None

    def _values(self) -> dict[str, Any]:
        return {name: control.value for name, control in self.controls.items()}

    def _setting(self) -> str:
        return ", ".join(f"{name} {value}" for name, value in self._values().items())

    def __repr__(self) -> str:
        return f"Controls: {self._setting()}. {self.shown}"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        still = f"<p><i>Controls for {html.escape(self._setting())}. {STILL}</i></p>"
        return {**self.box._repr_mimebundle_(), "text/html": still, "text/plain": repr(self)}
