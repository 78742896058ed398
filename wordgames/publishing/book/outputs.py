"""A cell's outputs, as the book shows them."""

import base64
import re
import struct
from collections.abc import Callable, Collection
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

from markdown_it import MarkdownIt

STILL = ("text/html", "image/svg+xml", "image/jpeg", "text/plain")
DOWNLOADS = {".svg": "SVG", ".csv": "Data (CSV)"}
# A computed sentence may quote a list's name, which must not become markup or fetch a picture.
MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")


class Outputs:
    """Prepares one notebook's outputs, and gathers the `files` of its charts."""

    def __init__(
        self, notebook: Path, relink: Callable[[str], str], coming: Collection[str] = ()
    ) -> None:
        self.notebook, self.relink, self.coming = notebook, relink, coming
        self.files: dict[str, bytes] = {}

    def prepare(self, output: Any) -> dict[str, str] | None:
        """Leave an output only the forms that need no kernel. If it is a chart, return that."""
        data, about = output.data, output.metadata.get("wordgames", {})
        if "image/png" in data:
            chart = self._chart(data, output.metadata, about)
            output.data = {"text/html": chart["figure"]}
            return chart
        if "text/markdown" in data:
            output.data = {"text/html": _prose(self.relink(data["text/markdown"]))}
        else:
            output.data = {kind: data[kind] for kind in STILL if kind in data} or {"text/plain": ""}
        if "table" in about and "saved" not in about and "text/html" in output.data:
            links = self._downloads(about["table"])
            output.data["text/html"] += f'<p class="downloads">{links}</p>'
        return None

    def _chart(self, data: Any, metadata: Any, about: Any) -> dict[str, str]:
        """Return the number that ends a chart's name, and its title, image and figure as HTML."""
        name = Path(about.get("chart") or f"{self.notebook.stem}-{len(self.files) + 1}").name
        alt = metadata.get("image/png", {}).get("alt") or data.get("text/plain") or "A chart"
        png = self.files[f"figures/{name}.png"] = base64.b64decode(data["image/png"])
        width, height = struct.unpack(">II", png[16:24])
        address, title = quote(f"figures/{name}.png"), _line(about.get("title", alt.split(". ")[0]))
        image = f'<img src="{address}" alt="{_line(alt)}" width="{width}" height="{height}">'
        return {
            "number": re.sub(r".*\D", "", name).lstrip("0"),
            "title": title,
            "image": image,
            # The title is repeated as hidden text, so that a search can find it.
            "figure": f'<figure class="chart"><a href="{address}">{image}</a>'
            f'<figcaption class="downloads"><span hidden> {title} </span>'
            f"{self._downloads(name)}</figcaption></figure>",
        }

    def _downloads(self, name: str) -> str:
        """Return links to the files that the rerun wrote for a chart or a table."""
        links = []
        for ending, label in DOWNLOADS.items():
            file = f"figures/{Path(name).name}{ending}"
            if (path := self.notebook.parent.parent / file).is_file():
                self.files[file] = path.read_bytes()
            if path.is_file() or path.name in self.coming:
                links.append(f'<a href="{quote(file)}" download>{label}</a>')
        return " · ".join(links)


def _line(text: str) -> str:
    """Escape text, and keep it on one line, since a blank one would end HTML inside Markdown."""
    return escape(" ".join(text.split()))


def _prose(markdown: str) -> str:
    page = re.sub(r'(href="[^":#]+)\.(?:ipynb|md)(?=["#])', r"\1.html", MARKDOWN.render(markdown))
    # A table of verdicts breaks its lines with the one tag that can do no harm.
    return f'<div class="prose">{page.replace("&lt;br&gt;", "<br>")}</div>'
