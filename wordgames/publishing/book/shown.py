"""What a chapter's page shows. The book publishes nothing more, since a list may be private."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from html import unescape
from pathlib import Path
from typing import Any

from wordgames.publishing.notebook_files import (
    marks,
    marks_of,
    notebooks_in,
    read_notebook,
    tags_of,
    why_left_out,
)
from wordgames.publishing.settings import lists_studied
from wordgames.words import NAMES

# The forms of an output that need no kernel. A page shows the first of these that an output has.
FORMS = (
    "image/png",
    "text/markdown",
    "text/html",
    "image/svg+xml",
    "image/jpeg",
    "text/latex",
    "text/plain",
)
CELL_METADATA = ("tags", "jupyter")
NOTEBOOK_METADATA = ("kernelspec", "language_info", "wordgames")
NOT_TEXT = re.compile(r"[-+\d.,eE%\s]*|True|False|-?inf")


def chapters_in(source: Path) -> dict[Path, Any]:
    """Read the notebooks of a rerun that did not stop, with only the outputs that pages show."""
    chapters = {}
    for path in notebooks_in(source / "notebooks"):
        notebook = read_notebook(path)
        if why_left_out(notebook) is None:
            _drop_hidden_data(notebook)
            chapters[path] = notebook
    return chapters


def _drop_hidden_data(notebook: Any) -> None:
    """Drop what a page does not show. Every cell stays, so that the notebook still runs."""
    notebook.metadata = _only(notebook.metadata, NOTEBOOK_METADATA)
    for cell in notebook.cells:
        cell.metadata = _only(cell.metadata, CELL_METADATA)
        if cell.cell_type != "code":
            continue
        if "remove-cell" in tags_of(cell):
            cell.outputs = []
        cell.outputs = [output for output in cell.outputs if _is_shown(output)]
        for output in cell.outputs:
            if "data" in output:
                form = next(form for form in FORMS if form in output.data)
                forms = [form, "text/plain"] if form.startswith("image/") else [form]
                output.data = _only(output.data, forms)
                output.metadata = _only(output.metadata, [form, "wordgames"])


def _is_shown(output: Any) -> bool:
    if marks_of(output).get("saved"):  # it speaks of a file that the book does not have
        return False
    return "data" not in output or any(form in output.data for form in FORMS)


def _only(mapping: Mapping[str, Any], keys: Iterable[str]) -> dict[str, Any]:
    return {key: mapping[key] for key in keys if key in mapping}


def words_in(text: str) -> set[str]:
    """Return the runs of two or more letters, without regard to case."""
    return set(re.findall(r"[^\W\d_]{2,}", text.casefold()))


def words_of_outputs(notebook: Any, figures: Path) -> set[str]:
    """Return the words in a chapter's outputs, and in the labels of its charts."""
    texts = [_text_of(output) for cell in notebook.cells for output in cell.get("outputs", ())]
    for chart in marks([notebook], "chart"):
        with suppress(OSError):
            svg = (figures / f"{chart}.svg").read_text("utf-8")
            # matplotlib draws a label as shapes, and puts its text in a comment.
            texts += map(unescape, re.findall(r"<!--(.*?)-->", svg))
    return words_in(" ".join(texts))


def _text_of(output: Any) -> str:
    data = output.get("data", {})
    html = unescape(re.sub(r"<[^<>]*>", " ", data.get("text/html", "")))
    markdown = unescape(data.get("text/markdown", ""))
    alt = output.get("metadata", {}).get("image/png", {}).get("alt", "")
    return " ".join([output.get("text", ""), data.get("text/plain", ""), html, markdown, alt])


def shown_part(table: bytes, words: set[str], most_rows: int | None = None) -> bytes | None:
    """Return a CSV file without the columns that have text which is not among these words.

    The result is None if no column is left, or if the file has more than `most_rows` rows.
    """
    lines = list(csv.reader(io.StringIO(table.decode("utf-8-sig", errors="replace"), newline="")))
    if most_rows is not None and len(lines) - 1 > most_rows:
        return None
    columns = []
    for heading, *cells in zip(*lines, strict=False):
        text = " ".join(cell for cell in cells if not NOT_TEXT.fullmatch(cell))
        if words_in(text) <= words:
            columns.append([heading, *cells])
    if not columns:
        return None
    file = io.StringIO()
    csv.writer(file).writerows(zip(*columns, strict=True))
    return file.getvalue().encode("utf-8-sig")


def readers_files(source: Path) -> list[str]:
    """Name the reader's lists from which the chapters of a rerun were made."""
    notebooks = chapters_in(source).values()
    lists = marks(notebooks, "list") + lists_studied(notebooks)
    return sorted({Path(name).stem for name in lists if name not in NAMES})
