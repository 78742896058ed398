"""A notebook as a chapter. Its cells' tags say what is shown, folded or left out."""

import base64
import json
import math
import re
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from markdown_it import MarkdownIt

from wordgames.errors import WordGamesError
from wordgames.publishing.book.links import Links
from wordgames.publishing.book.outputs import Chart, Outputs, html_output
from wordgames.publishing.notebook_files import notebook_bytes, tags_of
from wordgames.publishing.pictures import ATTACHMENT, attach_pictures, change_pictures

# What myst-nb is told about a code cell that has one of our tags. The first that it has counts.
LOOKS: dict[str, dict[str, Any]] = {
    "solution": {
        "tags": ["hide-cell"],
        "mystnb": {"code_prompt_show": "Show a solution", "code_prompt_hide": "Hide the solution"},
    },
    "show-input": {},
    "answer": {},
    "parameters": {
        "tags": ["hide-input", "settings"],
        "mystnb": {"code_prompt_show": "Show settings", "code_prompt_hide": "Hide settings"},
    },
    "check": {"tags": ["remove-input"]},
}
FOLDED = {"tags": ["hide-input"]}
METADATA = {"language_info": {"name": "python", "pygments_lexer": "ipython3"}}


class Chapter:
    """A notebook's `text` for Sphinx, its place in the book, and the files that it needs.

    Sphinx reads the `pictures` of its prose, and its `downloads` are published as they are. Its
    card on the front page is made of its `summary`, which is HTML, and its `headline` chart.
    """

    def __init__(self, path: Path, notebook: Any, links: Links) -> None:
        place = notebook.metadata.get("wordgames", {})
        self.path = path
        self.part = place.get("part")
        self.order = place.get("order", math.inf)
        self.summary = ""
        self.headline: Chart | None = None
        self.pictures: dict[str, bytes] = {}
        self._relink = partial(links.rewrite, name=f"notebooks/{path.name}")
        self._outputs = Outputs(path, notebook, partial(self._relink, computed=True))
        self._cells: list[dict[str, Any]] = []

        attach_pictures(notebook, path.parent)
        for cell in notebook.cells:
            if not cell.source.strip() or "remove-cell" in tags_of(cell):
                continue
            if cell.cell_type == "markdown":
                self._add_prose(cell)
            elif cell.cell_type == "code":
                self._add_code(cell)
        self.title = self._add_heading(has_manual="docs/notebooks.md" in links.pages)
        self.downloads = self._outputs.files | _notebook_downloads(path.name, notebook)
        self.text = json.dumps(
            {"cells": self._cells, "metadata": METADATA, "nbformat": 4, "nbformat_minor": 4}
        )

    def _add_prose(self, cell: Any) -> None:
        source = change_pictures(cell.source, partial(self._add_picture, cell))
        self._cells.append(_prose(self._relink(source)))

    def _add_picture(self, cell: Any, address: str) -> str:
        """Take a picture out of its cell's attachments, and return its address in the book."""
        name = address.removeprefix(ATTACHMENT)
        forms = cell.get("attachments", {}).get(name)
        if not forms or not address.startswith(ATTACHMENT):
            raise WordGamesError(
                f"{self.path.name} shows the picture {address}, which is missing. "
                "Its path starts from the notebook's folder. Put it there and rerun the notebook, "
                f"or move {self.path} away to leave the chapter out."
            )
        # Two cells may each have a picture of this name.
        file = f"pictures/{self.path.stem}/{len(self._cells)}/{Path(name).name}"
        self.pictures[file] = base64.b64decode(next(iter(forms.values())))
        return quote(file)

    def _add_code(self, cell: Any) -> None:
        tags = tags_of(cell)
        look = next((look for tag, look in LOOKS.items() if tag in tags), FOLDED)
        if look is LOOKS["check"] and not cell.outputs:
            return
        outputs = []
        charts = []
        for output in cell.outputs:
            chart = self._outputs.chart(output)
            if chart is None:
                outputs.append(self._outputs.text(output))
                continue
            charts.append(chart)
            if "tabs" not in tags:
                outputs.append(html_output(chart.figure))
        if "headline" in tags and charts:
            self.headline = charts[0]
        if "summary" in tags:
            self.summary = self._sentences(cell)

        source = cell.source
        if look is FOLDED and self._ends_with_silent_code():  # the two share one fold
            source = f"{self._cells.pop()['source']}\n\n{source}"
        self._cells.append(_code(source, outputs, look))
        if "tabs" in tags and charts:
            self._cells.append(_prose(_tabs(charts)))

    def _sentences(self, cell: Any) -> str:
        """Return the Markdown among a cell's outputs, as HTML on one line."""
        forms = [output.get("data", {}) for output in cell.outputs]
        texts = [form["text/markdown"] for form in forms if "text/markdown" in form]
        return " ".join(" ".join(map(self._outputs.prose, texts)).split())

    def _ends_with_silent_code(self) -> bool:
        if not self._cells:
            return False
        last = self._cells[-1]
        return last["metadata"] is FOLDED and not last["outputs"]

    def _add_heading(self, has_manual: bool) -> str:
        """Say under the title how to get the notebook, and return the title as plain text."""
        first = self._cells[0] if self._cells else {}
        if first.get("cell_type") != "markdown" or not first["source"].lstrip().startswith("# "):
            first = _prose(f"# {as_markdown(self.path.stem)}")
            self._cells.insert(0, first)
        heading, _, rest = first["source"].lstrip().partition("\n")
        offer = (
            f'<a href="notebooks/{quote(self.path.name)}" download>Download this chapter</a> '
            "as a Jupyter notebook"
        )
        if has_manual:
            offer += ', and <a href="docs/notebooks.html">change it yourself</a>'
        first["source"] = f'{heading}\n\n<p class="downloads">{offer}.</p>\n\n{rest}'
        return _as_text(heading)


def as_markdown(text: str) -> str:
    """Write plain text on one line, so that Markdown finds no markup in it."""
    return re.sub(r"[!-/:-@[-`{-~]", lambda mark: f"&#{ord(mark[0])};", " ".join(text.split()))


def _as_text(heading: str) -> str:
    """Return the words of a Markdown heading, without its markup."""
    _, inline, _ = MarkdownIt("commonmark").parse(heading)
    parts = inline.children or []
    return "".join(part.content for part in parts if part.type in ("text", "code_inline")).strip()


def _notebook_downloads(name: str, notebook: Any) -> dict[str, bytes]:
    """Return the notebook, and the same as a script, which a page opened from disk can load."""
    content = notebook_bytes(notebook)
    script = f"saveChapter({json.dumps(name)}, {json.dumps(content.decode())});\n"
    return {f"notebooks/{name}": content, f"notebooks/{name}.js": script.encode()}


def _tabs(charts: list[Chart]) -> str:
    """Put charts behind tabs, each labelled by the number that ends its name."""
    lines = ["````{tab-set}"]
    for place, chart in enumerate(charts, start=1):
        number = re.search(r"\d+$", chart.name)
        label = int(number[0]) if number else place
        lines += [f"```{{tab-item}} {label}", chart.figure, "```"]
    return "\n".join([*lines, "````"])


def _prose(markdown: str) -> dict[str, Any]:
    return {"cell_type": "markdown", "source": markdown, "metadata": {}}


def _code(source: str, outputs: list[Any], look: dict[str, Any]) -> dict[str, Any]:
    return {
        "cell_type": "code",
        "source": source,
        "outputs": outputs,
        "metadata": look,
        "execution_count": None,
    }
