"""Every notebook on a class's list in another language, with each exercise tried three ways."""

import ast
from pathlib import Path

import nbformat
import pytest
from rerunning import data, run, saved

from wordgames._util.files import NOTEBOOKS

pytestmark = pytest.mark.slow

WORDS = """
дом кот лес мир сад сыр вода гора рука нога зима лето река окно небо море поле луна
школа книга город птица ветер земля дерево собака облако солнце яблоко библиотека
"""
WRONG_ANSWERS = Path(__file__).with_name("wrong_answers")
PATHS = sorted(NOTEBOOKS.glob("*.ipynb"))
ON_A_LIST = [path for path in PATHS if "WORDS =" in path.read_text("utf-8")]
SCOWLS_FIGURES = [
    "236,675", "1,140", "11,087", "3,461", "17.23", "11.52", "12,586", "12,420", "TARES", "5.07",
]  # fmt: skip


def exercises(notebook):
    """Yield the check and the solution that follow each answer."""
    for number, cell in enumerate(notebook.cells):
        if "answer" in cell.metadata.get("tags", []):
            check, solution = notebook.cells[number + 1 : number + 3]
            assert "solution" in solution.metadata.tags
            yield check, solution


def with_answers(path):
    """Add cells that check each solution, and then each wrong answer."""
    notebook = nbformat.read(path, 4)
    right = []
    wrong = []
    for check, solution in exercises(notebook):
        name = ast.parse(check.source).body[-1].value.args[0].id
        wrong_answers = (WRONG_ANSWERS / f"{path.name[:2]}.py").read_text("utf-8")
        right += [solution.source, f"{name} = our_answer\n{check.source}"]
        wrong += [f"del {name}\n{wrong_answers}", check.source]
    notebook.cells += [nbformat.v4.new_code_cell(source) for source in right + wrong]
    return notebook


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    return tmp_path_factory.mktemp("out")


@pytest.fixture(scope="module")
def texts(out, tmp_path_factory):
    folder = tmp_path_factory.mktemp("mine")
    words = folder / "<img src=x>слова.txt"
    words.write_text("\n".join(WORDS.split()), "utf-8")
    for path in ON_A_LIST:
        nbformat.write(with_answers(path), folder / path.name)
    return run(out, *sorted(folder.glob("*.ipynb")), "--words", words)


def test_the_main_notebooks_run_to_the_end(texts):
    assert {"00", "01", "02", "03", "04", "05", "06", "15", "17"} <= set(texts)
    assert all("Read 30 words from" in text for text in texts.values())


def test_nothing_is_said_of_the_shipped_list(texts):
    shipped = "\n".join(saved(path.name[:2]) for path in PATHS)
    assert [figure for figure in SCOWLS_FIGURES if figure not in shipped] == []
    for number, text in texts.items():
        assert "scowl" not in text.lower(), number
        assert [figure for figure in SCOWLS_FIGURES if figure in text] == [], number


def test_no_output_names_a_folder_of_the_readers(texts, out):
    assert not [number for number, text in texts.items() if str(out.parent) in text]


def test_a_length_that_the_list_lacks_has_no_chart(texts, out):
    drawn = sorted(path.stem for path in out.glob("figures/letters-[0-9]*.png"))
    assert drawn == ["letters-03", "letters-04", "letters-05", "letters-06", "letters-10"]


def test_no_game_has_a_better_figure_than_its_best(texts, out):
    for row in data(out, "side-by-side"):
        assert float(row["best known"]) <= float(row["greedy"]), row


def test_each_check_waits_then_accepts_the_solution_and_rejects_a_wrong_answer(texts):
    checked = 0
    for path in ON_A_LIST:
        count = len(list(exercises(nbformat.read(path, 4))))
        if count:
            text = texts[path.name[:2]]
            verdicts = ["not attempted yet", "✓ That is right", "✗ Not yet"]
            assert [text.count(verdict) for verdict in verdicts] == [count] * 3, path.name
            checked += count
    assert checked == sum(path.read_text("utf-8").count('"solution"\n') for path in PATHS) > 0
