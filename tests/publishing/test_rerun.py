"""`wordgames rerun` with real kernels, on notebooks that are made for the purpose."""

import asyncio
import tempfile
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest
from small_notebooks import files_with, read, settings, write

import wordgames as wg
from wordgames._util.files import NOTEBOOKS, ROOT
from wordgames.cli import main
from wordgames.publishing import Typed, choose_notebooks, kernel, rerun, scheduling
from wordgames.publishing.notebook_files import marks
from wordgames.publishing.settings import read_settings

PATHS = sorted(NOTEBOOKS.glob("*.ipynb"))
SETTINGS = "WORDS = 'scowl'\nSAMPLE_WORDS = None\nOTHER_LISTS = ['nltk']"
# What a notebook can do in JupyterLab, with a module and a file beside it.
AS_IN_JUPYTER = """
import helper
open("mine.csv", "w").write(open("beside.txt").read())
print(helper.NAME)
"""
ORDINARY = [
    "import numpy; print(numpy.random.random(), 'mine' in dir()); mine = 1",
    "import matplotlib.pyplot as plt; plt.plot([1, 2]);",
    "import subprocess; print(subprocess.run('exit 3', shell=True).returncode)",
]
STUDY = """
import pandas
from wordgames import charts
from wordgames.study import Study, finding, require, show
study = Study(WORDS)
show(charts.chart("A chart")[0], NAME, pandas.DataFrame({"count": [1]}))
"""


def readers_folder(folder, *cells):
    path = write(folder / f"{folder.name}.ipynb", settings(SETTINGS), AS_IN_JUPYTER, *cells)
    (folder / "helper.py").write_text(f"NAME = {folder.name!r}")
    (folder / "beside.txt").write_text(folder.name)
    return path


def printed(path, cell):
    return read(path).cells[cell].outputs[0].text.strip()


@pytest.fixture(scope="module")
def together(tmp_path_factory):
    """One rerun of three notebooks on a reader's list. The last of them is left out."""
    home = tmp_path_factory.mktemp("together")
    lists = "print(WORDS, OTHER_LISTS, open(SAMPLE_WORDS).read(), open('lists/own.txt').read())"
    changed = "with finding('one is two'):\n    assert 1 == 2"
    stops = "require(40 in study.lengths, 'It needs words of 40 letters.')"
    paths = [
        readers_folder(home / "a", *ORDINARY, f"NAME = 'a'{STUDY}", lists),
        readers_folder(home / "b", *ORDINARY, f"NAME = 'b'{STUDY}", changed),
        readers_folder(home / "c", f"NAME = 'c'{STUDY}", stops, "open('went-on', 'w')"),
    ]
    (home / "a" / "lists").mkdir()
    for name in ("a/lists/own.txt", "a/lists/unrelated.txt", "sample.txt"):
        (home / name).write_text("quick")
    (home / "private.txt").write_text("zorblat\nquuxify\n")
    (home / "seaborn.py").write_text("raise SystemExit('the current folder was searched')")
    typed = {"SAMPLE_WORDS": Typed("sample.txt"), "OTHER_LISTS": Typed("common,sample.txt")}
    lines = []
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(home)
        words = wg.load_words(home / "private.txt")
        rerun(home / "out", words, lines.append, only=paths, settings=typed, book=False)
    return SimpleNamespace(home=home, out=home / "out", saved=home / "out/notebooks", lines=lines)


def test_notebooks_that_run_together_have_their_own_folders_and_modules(together):
    for name in ("a", "b"):
        assert printed(together.saved / f"{name}.ipynb", 1) == name
        assert (together.home / name / "mine.csv").read_text() == name
    assert not (together.home / "b" / "lists").exists()


@pytest.mark.parametrize("options", [[], ["--words", "private.txt"]])
def test_so_has_a_notebook_that_runs_alone(options, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("private.txt").write_text("zorblat\nquuxify\n")
    path = readers_folder(Path("alone"))
    assert main(["rerun", str(path), "--no-book", *options]) == 0
    assert printed("wordgames-output/notebooks/alone.ipynb", 1) == "alone"
    assert Path("alone/mine.csv").read_text() == "alone"


def test_kernels_that_run_together_are_fresh_and_ordinary(together):
    first = together.saved / "a.ipynb"
    number, seen = printed(first, 2).split()
    assert seen == "False"
    assert number not in printed(together.saved / "b.ipynb", 2)
    assert "image/png" in read(first).cells[3].outputs[0].data
    assert printed(first, 4) == "3"


def test_the_lists_go_with_the_notebooks_and_no_path_of_this_machine_does(together):
    path = together.saved / "a.ipynb"
    assert read_settings(read(path)) == {
        "WORDS": "'lists/private.json'",
        "SAMPLE_WORDS": "'lists/sample.txt'",
        "OTHER_LISTS": "['common', 'lists/sample.txt']",
    }
    assert printed(path, 6) == "lists/private.json ['common', 'lists/sample.txt'] quick quick"
    copies = {path.name for path in (together.saved / "lists").iterdir()}
    assert copies == {".gitignore", "private.json", "sample.txt", "own.txt"}
    assert files_with(together.out, f"{tempfile.gettempdir()}/tmp") == []
    assert files_with(together.out, str(together.home)) == []


def test_the_list_that_a_study_read_is_known_to_the_book(together):
    assert marks([read(together.saved / "a.ipynb")], "list") == ["private.json"]


def test_a_notebook_that_cannot_use_its_settings_is_left_out(together):
    outcomes = {line.partition(" ")[2] for line in together.lines if line.startswith("[")}
    assert outcomes == {
        "a.ipynb",
        "b.ipynb: 1 finding no longer holds",
        "c.ipynb is left out: It needs words of 40 letters.",
    }
    assert not (together.home / "c" / "went-on").exists()
    assert {path.stem for path in together.saved.glob("*.ipynb")} == {"a", "b"}
    figures = {path.name for path in together.out.glob("figures/?.*")}
    assert figures == {f"{name}.{kind}" for name in "ab" for kind in ("png", "svg", "csv")}


def test_a_slip_fails_the_rerun_and_nothing_is_written(tmp_path):
    path = write(tmp_path / "source" / PATHS[1].name, "1", "1 / 0")
    with pytest.raises(ValueError, match=r"failed in cell 2 \(ZeroDivisionError") as failure:
        rerun(tmp_path / "out", only=[path], book=False)
    assert f"wordgames lab {path.parent} --no-open" in str(failure.value)
    assert not [path for path in (tmp_path / "out").rglob("*") if path.is_file()]


@pytest.mark.slow
def test_a_forked_kernel_that_dies_fails_the_rerun(tmp_path):
    write(tmp_path / "a.ipynb", "1")
    write(tmp_path / "b.ipynb", "import os; os._exit(1)")
    with pytest.raises(ValueError, match=r"b\.ipynb failed in cell 1 \(the kernel died\)"):
        rerun(tmp_path / "out", source=tmp_path, book=False)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--words", "common", "--out", str(ROOT)], "own folder"),
        (["--out", str(ROOT)], "own folder"),
        (["--set", "sample_size=9"], "Did you mean SAMPLE_SIZE?"),
        (["--set", "CLUES={}"], "They have: LENGTHS, SAMPLE_SIZE."),
        (["--set", "LENGTHS=3-5"], "like the notebook's own: LENGTHS=range(3, 16)"),
        (["--words", "common", "--set", "WORDS=nltk"], "Give the list once"),
        (["--language", "German"], "a code such as en, de or pt-BR, not 'German'"),
        (["99"], "No notebook matches '99'"),
    ],
)
def test_refusals(arguments, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    write(Path("a.ipynb"), settings("LENGTHS = range(3, 16)\nSAMPLE_SIZE = 5"))
    assert main(["rerun", "a.ipynb", *arguments]) == 2
    assert message in capsys.readouterr().err


def test_other_settings_never_replace_the_projects_own_notebooks(capsys):
    assert main(["rerun", "--set", "SEED=1", "--out", str(ROOT)]) == 2
    assert "own folder" in capsys.readouterr().err


def test_notebooks_are_chosen_by_number_name_or_path():
    assert choose_notebooks(["permutle", "4", PATHS[1], "04"]) == [PATHS[1], PATHS[4], PATHS[5]]
    assert choose_notebooks([]) == choose_notebooks([NOTEBOOKS]) == PATHS


def test_the_event_loop_is_one_that_zmq_can_use_on_windows(tmp_path, monkeypatch):
    loops = []

    async def note_the_loop(*_):
        loops.append(asyncio.get_running_loop())

    monkeypatch.setattr(kernel, "_run_cells", note_the_loop)
    monkeypatch.setattr(asyncio.events, "new_event_loop", None)  # the system's own choice
    kernel.execute(read(write(tmp_path / "a.ipynb", "1")), tmp_path, {}, threading.Event())
    assert isinstance(loops[0], asyncio.SelectorEventLoop)


@pytest.mark.parametrize(("cores", "free", "kernels"), [(8, 32e9, 9), (8, 3e9, 3), (2, 1e8, 1)])
def test_as_many_kernels_run_as_the_machine_has_room_for(cores, free, kernels, monkeypatch):
    monkeypatch.setattr(scheduling, "cores", lambda: cores)
    monkeypatch.setattr(scheduling, "memory", lambda: int(free))
    assert scheduling.kernels_at_once() == kernels
