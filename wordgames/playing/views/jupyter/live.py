"""Widgets that leave a still picture in the saved notebook."""

import json
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets as widgets
import traitlets
from IPython.core.getipython import get_ipython
from IPython.display import display

STILL = "This is a still picture. Run the notebook to use it."


class Swap(anywidget.AnyWidget):  # type: ignore[misc]
    """A widget that is never displayed itself. See swap.js for what it does in the browser."""

    _esm = (Path(__file__).parent / "swap.js").read_text("utf-8")
    mark = traitlets.Unicode().tag(sync=True)  # the class of the still picture's element
    widget = traitlets.Unicode().tag(sync=True)  # the id of the widget that takes its place
    carrier = traitlets.Unicode().tag(sync=True)  # the id of a label that holds the latest still


class Live(ABC):
    """Show a widget in a running notebook, and a still picture of it in the saved one.

    A subclass sets `box` to its widget, defines `still`, and calls `refresh` after each change.

    An output that names a widget says "model not found" once its kernel is gone. So in JupyterLab
    the output is always the picture, and the widget takes its place while the kernel runs.

    Examples
    --------
    >>> import ipywidgets
    >>> from wordgames.playing import Live
    >>> class Slider(Live):
    ...     def __init__(self):
    ...         self.box = ipywidgets.IntSlider(5)
    ...         self.box.observe(lambda change: self.refresh(), "value")
    ...
    ...     def still(self):
    ...         return f"<p>The slider is at {self.box.value}.</p>"
    >>> Slider().still()
    '<p>The slider is at 5.</p>'
    """

    box: Any
    _swap: Swap | None = None

    @abstractmethod
    def still(self) -> str:
        """Draw the present state without controls.

        Returns
        -------
        str
            Plain HTML.
        """

    def refresh(self) -> None:
        """Bring the picture in the notebook up to date."""
        if self._swap:
            self._carrier.value = json.dumps(self._bundle(self._swap.mark))

    def _ipython_display_(self) -> None:
        request = getattr(get_ipython(), "parent_header", None) or {}
        if "deletedCells" in request.get("metadata", {}):  # only JupyterLab and Notebook send it
            if self._swap is None:
                self._carrier = widgets.Label()
                ids = {"widget": self.box.model_id, "carrier": self._carrier.model_id}
                self._swap = Swap(mark=f"wg-{secrets.token_hex(8)}", **ids)
            self.refresh()
            bundle = json.loads(self._carrier.value)
        elif request.get("content", {}).get("allow_stdin", True):  # someone is there: not a rerun
            bundle = self._repr_mimebundle_()
        else:
            bundle = self._bundle()
        display(bundle, raw=True)  # type: ignore[no-untyped-call]

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        view = {"version_major": 2, "version_minor": 0, "model_id": self.box.model_id}
        return {"application/vnd.jupyter.widget-view+json": view} | self._bundle()

    def _bundle(self, mark: str = "") -> dict[str, Any]:
        html = f'{self.still()}<p class="wg-still-note"><i>{escape(STILL)}</i></p>'
        return {
            "text/html": f'<div class="{mark}">{html}</div>' if mark else html,
            "text/plain": repr(self),
        }


def choice(description: str, options: Any, value: Any, changed: Callable[[], None]) -> Any:
    """Return a drop-down menu that calls `changed` after each choice."""
    menu = widgets.Dropdown(description=description, options=options, value=value)
    menu.style.description_width, menu.layout.width = "initial", "auto"
    menu.observe(lambda _: changed(), "value")
    return menu


def row(children: Any) -> Any:
    """Return a row of widgets that wraps when it is too wide."""
    return widgets.HBox(list(children), layout={"flex_flow": "row wrap"})
