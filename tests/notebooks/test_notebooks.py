"""What nbval does not check in the notebooks as they are saved."""

import ast
import base64
import re

import nbformat
import pytest

from wordgames._util.files import NOTEBOOKS, ROOT
from wordgames.publishing.settings import read_settings, value_of

PATHS = sorted(NOTEBOOKS.glob("*.ipynb"))
TAGS = {
    "parameters", "remove-cell", "show-input", "check", "solution", "tabs", "headline", "own-game",
    "uses-search", "strategy", "summary", "answer",
}  # fmt: skip
each_notebook = pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)


def cells(path, kind):
    return [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == kind]


def tags(cell):
    return set(cell.metadata.get("tags", []))


def outputs(path):
    return [output for cell in cells(path, "code") for output in cell.outputs]


@each_notebook
def test_saved_after_one_clean_run(path):
    code = cells(path, "code")
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    assert outputs(path)
    assert not any("NBVAL" in cell.source or "nbval" in str(cell.metadata) for cell in code)
    for output in outputs(path):
        assert output.output_type != "error" and output.get("name") != "stderr"
        text = output.get("text") or output.data["text/plain"]
        assert not re.search(r"/(home|root|tmp|Users)/| at 0x|VBox|-0\.0+\b|\b1 words", text)
        assert "remark" not in output.get("metadata", {}).get("wordgames", {}), text
    prose = " ".join(cell.source for cell in cells(path, "markdown"))
    for link in re.findall(r"\]\(([^)]+)\)", prose):
        if not link.startswith("https://"):
            name, _, anchor = link.partition("#")
            linked = NOTEBOOKS / (name or path.name)
            assert linked.is_file(), link
            assert f"# {anchor.replace('-', ' ')}" in linked.read_text("utf-8"), link


@each_notebook
def test_it_starts_with_plain_settings_and_uses_each(path):
    first, *others = cells(path, "code")
    settings = read_settings(nbformat.read(path, 4))
    assert "parameters" in tags(first)
    assert len(settings) == len(ast.parse(first.source).body) > 0
    code = "\n".join(cell.source for cell in others)
    for name, source in settings.items():
        value_of(source)  # raises unless it is a literal
        assert re.search(rf"\b{name}\b", code), name


@each_notebook
def test_the_settings_are_checked_before_the_summary_and_never_after(path):
    code = cells(path, "code")
    (place,) = [number for number, cell in enumerate(code) if "summary" in tags(cell)]
    assert not any("require(" in cell.source for cell in code[place:])
    said = "".join(output.data["text/markdown"] for output in code[place].outputs)
    assert "scowl" in said or "WORDS" not in code[0].source
    assert sum(cell.source.count("with finding(") for cell in code) <= 3


@each_notebook
def test_tags_say_what_each_cell_is(path):
    everything = nbformat.read(path, 4).cells
    for cell in everything:
        hidden = cell.metadata.get("jupyter", {})
        assert tags(cell) <= TAGS
        assert "With the shipped settings" not in cell.source
        checks = "with finding(" in cell.source and "solution" not in tags(cell)
        assert checks == ("check" in tags(cell))
        if "check" in tags(cell):
            assert hidden.get("source_hidden") and cell.outputs == []
        if "solution" in tags(cell):
            assert hidden.get("source_hidden") and hidden.get("outputs_hidden")
        if "Run All" in cell.source and cell.cell_type == "markdown":
            assert "remove-cell" in tags(cell)
    headlines = [cell for cell in everything if "headline" in tags(cell)]
    assert len(headlines) <= 1
    assert all(any("image/png" in output.data for output in cell.outputs) for cell in headlines)


def test_each_notebook_has_its_place_in_the_book():
    places = {path.name[:2]: nbformat.read(path, 4).metadata.wordgames for path in PATHS}
    parts = {}
    for number in sorted(places, key=lambda number: places[number].order):
        parts.setdefault(places[number].part, []).append(number)
    assert {part: " ".join(numbers) for part, numbers in parts.items()} == {
        "": "00",
        "Yinique": "01 02 07 16",
        "Hangman": "03 04 06 15 13 14 17",
        "Wordle and its relatives": "05 08 09",
        "Any game": "10 11 12",
    }


def test_cells_are_short():
    lines = [cell.source.count("\n") + 1 for path in PATHS for cell in cells(path, "code")]
    assert max(lines) <= 22
    assert sum(count <= 15 for count in lines) >= 0.9 * len(lines)


def test_the_figures_are_those_in_the_notebooks_and_each_has_its_data():
    every_output = [output for path in PATHS for output in outputs(path)]
    charts = [output for output in every_output if "image/png" in output.get("data", {})]
    shown = {o.metadata.wordgames.chart: base64.b64decode(o.data["image/png"]) for o in charts}
    assert len(shown) == len(charts)
    assert shown == {path.stem: path.read_bytes() for path in (ROOT / "figures").glob("*.png")}
    assert all((ROOT / "figures" / f"{name}.csv").is_file() for name in shown)


def test_the_index_links_every_notebook():
    assert all(path.name in PATHS[0].read_text("utf-8") for path in PATHS[1:])
