"""Changing a notebook's settings."""

import pytest
from nbformat.v4 import new_notebook
from small_notebooks import code, settings

from wordgames.publishing import Typed
from wordgames.publishing.settings import change_settings, read_settings


@pytest.mark.parametrize("assignment", ["B = ", "B: object = "])
@pytest.mark.parametrize(
    ("old", "typed", "new"),
    [
        ("3", "7", "7"),
        ("range(3, 16)", "4,5", "(4, 5)"),
        ("[1,\n 2]", "range(4, 7)", "range(4, 7)"),
        ('"é"', "C:\\new.txt", '"C:\\\\new.txt"'),
        ('"123456"', "1234", '"1234"'),
        ("[1, 2, 4]", "3", "[3]"),
        ('["nltk"]', "common", "['common']"),
        ('["nltk"]', "'common'", "['common']"),
        ('["nltk"]', "wide, common", "['wide', 'common']"),
        ('["nltk"]', "[]", "[]"),
        ("None", "crane", '"crane"'),
        ("None", "6", "6"),
        ("{}", "{'day': 'odd'}", "{'day': 'odd'}"),
    ],
)
def test_a_setting_is_rewritten_in_place(assignment, old, typed, new):
    text = 'A = "ñ"; {}{}  # a comment\nC = 1\nD: int'
    notebook = new_notebook(cells=[settings(text.format(assignment, old))])
    assert list(read_settings(notebook)) == ["A", "B", "C"]
    assert change_settings(notebook, {"B": Typed(typed), "OTHER": 1})
    assert notebook.cells[0].source == text.format(assignment, new)


def test_settings_reach_a_notebook_that_papermill_wrote():
    injected = code("SEED = 2\nMORE = 1", tag="injected-parameters")
    notebook = new_notebook(cells=[settings("SEED = 1\nLIVES = 6"), injected])
    assert read_settings(notebook) == {"SEED": "2", "LIVES": "6", "MORE": "1"}
    assert change_settings(notebook, {"SEED": 1, "LIVES": 8, "MORE": 5})
    values = {}
    for cell in notebook.cells:
        exec(cell.source, None, values)
    assert values == {"SEED": 1, "LIVES": 8, "MORE": 5}
