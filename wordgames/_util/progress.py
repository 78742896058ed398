"""Progress bars for long work."""

import os
import sys
from contextlib import ExitStack
from typing import Any


def progress_bar(total: int | None, unit: str, shown: bool = True, **look: Any) -> Any:
    """Make a tqdm bar that appears only on long work, in a terminal or a notebook."""
    if not shown or "WORDGAMES_NO_PROGRESS" in os.environ:
        return _Hidden()
    ipython = sys.modules.get("IPython")
    in_notebook = ipython is not None and hasattr(ipython.get_ipython(), "kernel")
    if not (in_notebook or sys.stderr.isatty()):
        return _Hidden()

    from tqdm.std import tqdm

    if in_notebook:  # each bar has a line of its own, and no cursor to move
        look |= {"file": _Display(), "position": 0}
    return tqdm(total=total, unit=unit, delay=2, leave=False, **look)


class _Hidden(ExitStack):
    """A bar that shows nothing, so that the core runs without tqdm."""

    def update(self, _: int = 1) -> None:
        """Do nothing."""


class _Display:
    """One line of a cell's output. Unlike a widget, it leaves nothing dead in a saved notebook."""

    encoding = "utf-8"
    handle: Any = None

    def write(self, text: str) -> None:
        from IPython.display import DisplayHandle

        line = {"text/plain": text.strip()}
        if self.handle:
            self.handle.update(line, raw=True)
        elif text.strip():
            self.handle = DisplayHandle()  # type: ignore[no-untyped-call]
            self.handle.display(line, raw=True)
