"""Rerunning shipped notebooks with other settings, for the tests in this folder."""

import csv
import re

import nbformat

from wordgames._util.files import NOTEBOOKS
from wordgames.cli import main


def run(out, *arguments, **settings):
    """Rerun, and return the text of each notebook's outputs, by its number."""
    for name, value in settings.items():
        arguments += ("--set", f"{name}={value}")
    assert main(["rerun", *map(str, arguments), "--out", str(out), "--no-book"]) == 0
    texts = {}
    for path in out.glob("notebooks/*.ipynb"):
        texts[path.name[:2]] = text_of(path)
        assert not re.search(r"\bnan\b|-0\.0+\b|\b1 (words|lengths)", texts[path.name[:2]])
    return texts


def text_of(path):
    """Return the text of a notebook's outputs, which must include no warning."""
    outputs = [o for cell in nbformat.read(path, 4).cells for o in cell.get("outputs", [])]
    assert not [output for output in outputs if output.get("name") == "stderr"]
    return "\n".join(output.get("text") or output.data["text/plain"] for output in outputs)


def saved(number):
    """Return the text of a shipped notebook's outputs."""
    (path,) = NOTEBOOKS.glob(f"{number}-*.ipynb")
    return text_of(path)


def data(out, name):
    """Return the rows of a CSV that the rerun wrote."""
    with (out / "figures" / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
