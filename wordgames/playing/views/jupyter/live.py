"""Widgets that leave a still picture in the saved notebook."""

import json
import secrets
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets
import traitlets
from IPython.core.getipython import get_ipython
from IPython.display import display

from wordgames.playing.views.boards.html import joined, tag

HERE = Path(__file__).parent
STILL = "This is a still picture. Run the notebook to use it."


class Swap(anywidget.AnyWidget):  # type: ignore[misc]
    """A widget that is never displayed itself. See swap.js for what it does in the browser."""

    _esm = joined([HERE / "kernel.js", HERE / "swap.js"])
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
    >>> from wordgames.playing.views.jupyter.live import Live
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
        if self._swap is not None:
            self._carrier.value = json.dumps(self._bundle(self._swap.mark))

    def _ipython_display_(self) -> None:
        request = getattr(get_ipython(), "parent_header", {})
        if "deletedCells" in request.get("metadata", {}):  # only JupyterLab and Notebook send it
            bundle = self._swapped_bundle()
        elif request.get("content", {}).get("allow_stdin", True):  # someone is there: not a rerun
            bundle = self._repr_mimebundle_()
        else:
            bundle = self._bundle()
        display(bundle, raw=True)  # type: ignore[no-untyped-call]

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        view = {"version_major": 2, "version_minor": 0, "model_id": self.box.model_id}
        return {"application/vnd.jupyter.widget-view+json": view} | self._bundle()

    def _swapped_bundle(self) -> Any:
        """Return the picture, marked so that swap.js puts the widget in its place."""
        if self._swap is None:
            self._carrier = ipywidgets.Label()
            self._swap = Swap(
                mark=f"wg-{secrets.token_hex(8)}",
                widget=self.box.model_id,
                carrier=self._carrier.model_id,
            )
        self.refresh()
        return json.loads(self._carrier.value)

    def _bundle(self, mark: str = "") -> dict[str, Any]:
        html = self._picture()
        if mark:
            html = tag("div", html, kind=mark)
        return {"text/html": html, "text/plain": repr(self)}

    def _picture(self) -> str:
        """Return the still, below a warning that it is one."""
        look = "padding:4px 8px;border-left:4px solid #e69f00;background-color:rgba(230,159,0,.15)"
        return tag("p", tag("b", STILL), kind="wg-still-note", style=look) + self.still()
