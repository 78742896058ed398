"""A cell's outputs, as the book shows them."""

import base64
import re
import struct
from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from wordgames.publishing.book.formulas import mathml
from wordgames.publishing.book.shown import shown_part, words_in, words_of_outputs
from wordgames.publishing.notebook_files import marks_of

PICTURES = {"image/png": ".png", "image/svg+xml": ".svg", "image/jpeg": ".jpg"}
# A computed sentence may quote a list's name, which must not become markup or fetch a picture.
MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
MARKDOWN.use(
    dollarmath_plugin,
    allow_labels=False,
    allow_digits=False,
    double_inline=True,
    renderer=lambda latex, options: mathml(latex, block=options["display_mode"]),
)


class Chart(NamedTuple):
    """A picture among the outputs. All but its name are HTML."""

    name: str
    title: str
    image: str
    figure: str  # the image with its downloads


class Outputs:
    """Turns one notebook's outputs into HTML, and gathers the `files` that the HTML links to."""

    def __init__(self, path: Path, notebook: Any, relink: Callable[[str], str]) -> None:
        self.files: dict[str, bytes] = {}
        self._stem = path.stem
        self._figures = path.parent.parent / "figures"
        self._relink = relink
        sources = " ".join(cell.source for cell in notebook.cells)
        self._words = words_of_outputs(notebook, self._figures) | words_in(sources)

    def chart(self, output: Any) -> Chart | None:
        """Return the picture that an output shows, if it shows one."""
        form = next((form for form in PICTURES if form in output.get("data", {})), None)
        if form is None:
            return None
        marks = marks_of(output)
        details = output.metadata.get(form, {})
        name = Path(marks.get("chart") or f"{self._stem}-{len(self.files) + 1}").name
        file = f"figures/{name}{PICTURES[form]}"
        encoded = output.data[form]
        picture = encoded.encode() if form == "image/svg+xml" else base64.b64decode(encoded)
        self.files[file] = picture

        alt = details.get("alt") or output.data.get("text/plain") or "A chart"
        title = one_line(marks.get("title", alt.split(". ")[0]))
        size = _size(picture, details.get("width")) if form == "image/png" else ""
        image = f'<img src="{quote(file)}" alt="{one_line(alt)}"{size}>'
        links = []
        if "chart" in marks:
            links = [self._svg_link(name, picture), self._csv_link(name)]
        # The title is repeated as hidden text, so that a search can find it.
        figure = (
            f'<figure class="chart"><a href="{quote(file)}">{image}</a>'
            f'<figcaption class="downloads"><span hidden> {title} </span>'
            f"{' · '.join(filter(None, links))}</figcaption></figure>"
        )
        return Chart(name, title, image, figure)

    def text(self, output: Any) -> Any:
        """Return an output that is not a picture, in a form that myst-nb shows as it is."""
        data = output.get("data", {})
        if "text/markdown" in data:
            html = self.prose(data["text/markdown"])
        elif "text/html" in data:
            html = data["text/html"]
        else:
            return output
        if "table" in marks_of(output):
            link = self._csv_link(marks_of(output)["table"], most_rows=_rows_shown(html))
            if link:
                html += f'<p class="downloads">{link}</p>'
        return html_output(html)

    def prose(self, markdown: str) -> str:
        """Return computed Markdown as HTML."""
        html = MARKDOWN.render(self._relink(markdown))
        # A table of verdicts breaks its lines with the one tag that can do no harm.
        return f'<div class="prose">{html.replace("&lt;br&gt;", "<br>")}</div>'

    def _svg_link(self, name: str, png: bytes) -> str:
        # If the PNG beside it is another, the SVG is of another run, perhaps on another list.
        if self._read(f"{name}.png") != png:
            return ""
        return self._offer(f"{name}.svg", self._read(f"{name}.svg"), "SVG")

    def _csv_link(self, name: str, most_rows: int | None = None) -> str:
        file = f"{Path(name).name}.csv"
        table = self._read(file)
        if table is None:
            return ""
        return self._offer(file, shown_part(table, self._words, most_rows), "Data (CSV)")

    def _read(self, file: str) -> bytes | None:
        path = self._figures / file
        return path.read_bytes() if path.is_file() else None

    def _offer(self, file: str, content: bytes | None, label: str) -> str:
        if content is None:
            return ""
        self.files[f"figures/{file}"] = content
        return f'<a href="figures/{quote(file)}" download>{label}</a>'


def html_output(html: str) -> dict[str, Any]:
    """Make a cell's output of some HTML."""
    return {"output_type": "display_data", "data": {"text/html": html}, "metadata": {}}


def one_line(text: str) -> str:
    """Escape text, and keep it on one line, since a blank one would end HTML inside Markdown."""
    return escape(" ".join(text.split()))


def _size(png: bytes, page_width: float | None) -> str:
    """Return the attributes that give a PNG its size on the page."""
    width, height = struct.unpack(">II", png[16:24])
    scale = page_width / width if isinstance(page_width, int | float) else 1
    return f' width="{round(width * scale)}" height="{round(height * scale)}"'


def _rows_shown(html: str) -> int:
    """Count a table's rows, without the row of dots by which pandas shortens a long one."""
    rows = re.findall(r"<tr\b.*?</tr>", html.partition("<tbody")[2], re.DOTALL)
    return sum(1 for row in rows if "<th>...</th>" not in row)
