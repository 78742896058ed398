"""A notebook as a chapter. Its cells' tags say what is shown, folded or left out."""

import json
import math
import re
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2 import Template

from wordgames.publishing.book.outputs import Outputs
from wordgames.publishing.notebook_files import read_notebook

# What myst-nb is told about a code cell that has one of our tags, and about any other.
LOOKS = {
    "show-input": {},
    "solution": {
        "tags": ["hide-cell"],
        "mystnb": {"code_prompt_show": "Show a solution", "code_prompt_hide": "Hide the solution"},
    },
    "parameters": {
        "tags": ["hide-input", "settings"],
        "mystnb": {"code_prompt_show": "Show settings", "code_prompt_hide": "Hide settings"},
    },
    "check": {"tags": ["remove-input"]},
}
FOLDED = {"tags": ["hide-input"]}
METADATA = {"language_info": {"name": "python", "pygments_lexer": "ipython3"}}
HOW_TO_CHANGE = (
    '<p class="downloads"><a href="notebooks/{}" download>Download this chapter</a> as a Jupyter '
    'notebook, and <a href="docs/notebooks.html">change it yourself</a>.</p>'
)
PICKER = Template(
    "````{tab-set}\n{% for chart in charts %}"
    "```{tab-item} {{ chart.number or loop.index }}\n{{ chart.figure }}\n```\n"
    "{% endfor %}````"
)


class Chapter:
    """A notebook's `text` for Sphinx, its place in the book, and the files that it offers."""

    def __init__(self, path: Path, relink: Callable[[str], str], coming: Collection[str]) -> None:
        notebook = read_notebook(path)
        place = notebook.metadata.get("wordgames", {})
        self.path, self.part, self.order = path, place.get("part"), place.get("order", math.inf)
        self.headline: dict[str, str] | None = None
        self._outputs = Outputs(path, relink, coming)
        self._cells: list[dict[str, Any]] = []
        for cell in notebook.cells:
            tags = cell.metadata.get("tags", [])
            if not cell.source.strip() or "remove-cell" in tags:
                continue
            if cell.cell_type == "markdown":
                self._cells.append(_prose(relink(cell.source), cell.get("attachments", {})))
            elif cell.cell_type == "code" and (
                cell.outputs or "check" not in tags or "solution" in tags
            ):
                self._add_code(cell, tags)
        self.title = self._add_heading()
        self.downloads = self._outputs.files | {f"notebooks/{path.name}": path.read_bytes()}
        self.text = json.dumps(
            {"cells": self._cells, "metadata": METADATA, "nbformat": 4, "nbformat_minor": 4}
        )

    def _add_code(self, cell: Any, tags: list[str]) -> None:
        look = next((look for tag, look in LOOKS.items() if tag in tags), FOLDED)
        charts = [
            chart for o in cell.outputs if "data" in o and (chart := self._outputs.prepare(o))
        ]
        if "headline" in tags and charts:
            self.headline = charts[0]
        if "tabs" in tags:
            tabbed = [{"text/html": chart["figure"]} for chart in charts]
            cell.outputs = [output for output in cell.outputs if output.get("data") not in tabbed]
        # Folded code with nothing to show shares the next cell's fold.
        last = self._cells[-1] if self._cells else {}
        if look is FOLDED and last.get("metadata") is FOLDED and not last["outputs"]:
            cell.source = f"{self._cells.pop()['source']}\n\n{cell.source}"
        self._cells.append(
            {
                "cell_type": "code",
                "source": cell.source,
                "outputs": cell.outputs,
                "metadata": look,
                "execution_count": None,
            }
        )
        if "tabs" in tags and charts:
            self._cells.append(_prose(PICKER.render(charts=charts), {}))

    def _add_heading(self) -> str:
        """Say under the title how to get the notebook. A reader's own may have no title."""
        first = self._cells[0] if self._cells else {}
        if first.get("cell_type") != "markdown" or not first["source"].startswith("# "):
            title = re.sub(r"(\W|_)", r"\\\1", self.path.stem.replace(" ", "-"))
            self._cells.insert(0, first := _prose(f"# {title}", {}))
        heading, _, rest = first["source"].partition("\n")
        first["source"] = f"{heading}\n\n{HOW_TO_CHANGE.format(quote(self.path.name))}\n\n{rest}"
        return str(heading).removeprefix("# ")


def _prose(markdown: str, attachments: Any) -> dict[str, Any]:
    return {"cell_type": "markdown", "source": markdown, "metadata": {}, "attachments": attachments}
