"""What nbval does not check, and `wordgames rerun` itself."""

import base64
import re
from pathlib import Path

import nbformat
import pytest

import wordgames as wg
from wordgames.charts import chart
from wordgames.cli import main
from wordgames.files import NOTEBOOKS, ROOT
from wordgames.study.rerun import MANIFEST, rerun

PATHS = sorted(NOTEBOOKS.glob("*.ipynb"))


def outputs(path):
    cells = nbformat.read(path, 4).cells
    return [output for cell in cells for output in cell.get("outputs", [])]


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
def test_saved_after_one_clean_run(path):
    cells = nbformat.read(path, 4).cells
    code = [cell for cell in cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    assert outputs(path)
    assert not any("NBVAL" in cell.source or "nbval" in str(cell.metadata) for cell in code)
    for output in outputs(path):
        assert output.output_type != "error" and output.get("name") != "stderr"
        text = output.get("text") or output.data["text/plain"]
        assert not re.search(r"/(home|root|tmp|Users)/| at 0x|VBox", text)
    for link in re.findall(r"\]\(([^)]+)\)", " ".join(c.source for c in cells if c not in code)):
        assert (NOTEBOOKS / link).is_file()


def test_the_figures_are_those_in_the_notebooks():
    pictures = (o.get("data", {}).get("image/png") for path in PATHS for o in outputs(path))
    shown = {base64.b64decode(picture) for picture in pictures if picture}
    assert shown == {path.read_bytes() for path in (ROOT / "figures").glob("*.png")}


def test_the_index_links_every_notebook():
    assert all(path.name in PATHS[0].read_text("utf-8") for path in PATHS[1:])


@pytest.mark.parametrize("draw", ["bar", "plot", "scatter", "hist2d"])
def test_a_charts_text_form_depends_on_its_data(draw):
    def text(values):
        figure, axes = chart("Title")
        getattr(axes, draw)([1, 2, 3], values)
        return repr(figure)

    assert text([1, 2, 4]) == text([1, 2, 4]) != text([1, 3, 4])


def notebook(folder, name, *sources):
    new = nbformat.v4
    cells = [
        (new.new_markdown_cell if s.startswith("#") else new.new_code_cell)(s) for s in sources
    ]
    folder.mkdir(exist_ok=True)
    nbformat.write(new.new_notebook(cells=cells), folder / name)


def drawing(name):
    return (
        "from wordgames.charts import chart; from wordgames.study import Study; "
        f"study = Study(); study.show(chart('{name}')[0], '{name}')"
    )


def test_a_failed_rerun_names_the_cell_and_changes_no_figure(tmp_path):
    source, figures = tmp_path / "source", tmp_path / "figures"
    notebook(source, "a.ipynb", drawing("first"))
    rerun(tmp_path, source=source)
    (figures / "mine.png").write_text("not the rerun's")
    before = {path.name: path.read_bytes() for path in figures.iterdir()}
    notebook(source, "a.ipynb", "# Title", drawing("second"), "1 / 0")
    with pytest.raises(ValueError, match=r"a\.ipynb failed in cell 3 \(ZeroDivisionError"):
        rerun(tmp_path, source=source)
    assert {path.name: path.read_bytes() for path in figures.iterdir()} == before
    notebook(source, "a.ipynb", drawing("second"))
    rerun(tmp_path, source=source)
    assert {path.name for path in figures.iterdir()} == {"mine.png", "second.png", MANIFEST}


def test_another_list_may_not_overwrite_the_committed_files(capsys):
    assert main(["rerun", "--words", "common", "--out", str(ROOT)]) == 2
    assert "own folder" in capsys.readouterr().err


def test_a_rerun_on_twenty_russian_words_with_missing_lengths(tmp_path):
    words = "вода гора рука нога зима лето река окно небо море поле луна школа книга город птица "
    path = tmp_path / "<img src=x>слова.txt"
    path.write_text(words + "дерево собака облако библиотека", "utf-8")
    assert len(wg.load_words(path)) == 20
    assert main(["rerun", "--words", str(path), "--out", str(tmp_path)]) == 0
    pages = {p.name[:2]: p.read_text("utf-8") for p in Path(tmp_path, "html").glob("[0-9]*.html")}
    assert len(pages) == len(PATHS) and not any("<img src=x" in page for page in pages.values())
    assert "cannot be computed" in pages["02"] and "cannot be tested" in pages["03"]
    assert "as described, <em>loses</em>" not in pages["04"]
    assert "loaded from" not in pages["06"] and "computed here" in pages["06"]
    drawn = sorted(p.name for p in Path(tmp_path, "figures").glob("letters-[0-9]*"))
    assert drawn == ["letters-04.png", "letters-05.png", "letters-06.png", "letters-10.png"]


def test_lab_never_overwrites_an_edit(tmp_path):
    (tmp_path / PATHS[0].name).write_text("my edits")
    assert main(["lab", str(tmp_path), "--no-open"]) == 0
    assert (tmp_path / PATHS[0].name).read_text() == "my edits"
    assert (tmp_path / PATHS[1].name).read_bytes() == PATHS[1].read_bytes()
