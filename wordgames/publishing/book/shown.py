"""What a chapter's page shows. The book publishes nothing more, since a list may be private."""

import copy
import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from html import unescape
from pathlib import Path
from typing import Any

from wordgames.errors import WordGamesError
from wordgames.publishing.lists import MORE_LISTS
from wordgames.publishing.notebook_files import (
    marks,
    marks_of,
    notebooks_in,
    read_notebook,
    tags_of,
    why_left_out,
)
from wordgames.publishing.settings import read_settings, value_of
from wordgames.words import NAMES, load_words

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
LOADED_FILE = re.compile(r"""\b(?:Study|load_words|study\.load)\(\s*["']([^"']+)["']""")


def chapters_in(source: Path) -> dict[Path, Any]:
    """Read the notebooks of a rerun that did not stop, with only the outputs that pages show."""
    notebooks = {path: read_notebook(path) for path in notebooks_in(source / "notebooks")}
    return {
        path: _as_shown(notebook)
        for path, notebook in notebooks.items()
        if why_left_out(notebook) is None
    }


def _as_shown(notebook: Any) -> Any:
    """Copy a notebook without its hidden data. It keeps every cell, so that it still runs."""
    notebook = copy.deepcopy(notebook)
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
    return notebook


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


def files_shown(source: Path, origins: Mapping[str, Path]) -> list[str]:
    """Name the reader's files of which the book of `source` shows some words.

    `origins` gives, by a notebook's name, the folder in which it ran, if that is another.
    """
    shown: dict[Path, set[str]] = {}
    for path, notebook in chapters_in(source).items():
        folders = [path.parent, origins.get(path.name, path.parent)]
        for name in set(_lists_named(notebook)).difference(NAMES):
            file = next((f / name for f in folders if (f / name).is_file()), None)
            if file is not None:
                words = words_of_outputs(notebook, source / "figures")
                shown.setdefault(file, set()).update(words)
    return sorted({file.name for file, words in shown.items() if _may_have_any(file, words)})


def _lists_named(notebook: Any) -> Iterator[str]:
    """Yield the text in the settings that may name lists, and in calls that load one."""
    settings = read_settings(notebook)
    for name in ("WORDS", *MORE_LISTS):
        with suppress(ValueError):  # there is no such setting, or it is computed
            value = value_of(settings.get(name, ""))
            if isinstance(value, dict):
                value = value.get("source")
            items = value if isinstance(value, list | tuple) else [value]
            yield from (item for item in items if isinstance(item, str))
    for cell in notebook.cells:
        yield from LOADED_FILE.findall(cell.source)


def _may_have_any(file: Path, words: set[str]) -> bool:
    try:
        return any(word.casefold() in words for word in load_words(file))
    except WordGamesError:  # the notebook read it with options of its own
        return True
