"""`wordgames rerun` and `wordgames lab`, on notebooks that are made for the purpose."""

import asyncio
import threading

import nbformat
import pytest

import wordgames as wg
from wordgames._util.files import NOTEBOOKS, ROOT
from wordgames.cli import main
from wordgames.publishing import Typed, choose_notebooks, copy_notebooks, kernel, rerun, scheduling
from wordgames.publishing.book import building
from wordgames.publishing.output_folder import MANIFEST, RECORD
from wordgames.publishing.settings import change_settings, read_settings, value_of
from wordgames.study import Study
from wordgames.words import WordList

PATHS = sorted(NOTEBOOKS.glob("*.ipynb"))
START = "from wordgames.study import *; from wordgames.charts import chart; study = Study('common')"


def notebook(folder, name, *sources):
    new = nbformat.v4
    cells = [new.new_code_cell(source) for source in sources]
    cells[0].metadata.tags = ["parameters"]
    folder.mkdir(exist_ok=True)
    nbformat.write(new.new_notebook(cells=cells), folder / name)
    return nbformat.read(folder / name, 4)


def drawing(name):
    return f"{START}; import pandas; show(chart('{name}')[0], '{name}', pandas.DataFrame([[1]]))"


def setting(path, name):
    return value_of(read_settings(nbformat.read(path, 4))[name])


@pytest.mark.slow
def test_the_book_of_a_fresh_clone_is_built_beside_its_notebooks(tmp_path, monkeypatch):
    source, svg = tmp_path / "source", tmp_path / "figures" / "first.svg"
    notebook(source, "a.ipynb", drawing("first"))
    rerun(tmp_path, source=source, book=False)
    svg.unlink()  # as git leaves it out
    sphinx, builds = building._sphinx, []

    def watched(folder):
        builds.append("after" if svg.exists() else "beside")
        return sphinx(folder)

    monkeypatch.setattr(building, "CACHE", tmp_path / "cache")
    monkeypatch.setattr(building, "_sphinx", watched)
    rerun(tmp_path, source=source)
    assert builds == ["beside"]
    assert 'href="figures/first.svg"' in (tmp_path / "html" / "a.html").read_text("utf-8")
    assert (tmp_path / "html" / "figures" / "first.svg").read_bytes() == svg.read_bytes()


def test_a_rerun_replaces_only_what_it_ran_and_nothing_if_it_fails(tmp_path):
    source, figures = tmp_path / "source", tmp_path / "figures"
    notebook(source, PATHS[1].name, drawing("first"))
    notebook(source, "other.ipynb", drawing("other"))
    rerun(tmp_path, source=source, book=False)
    (figures / "mine.png").write_text("not the rerun's")
    before = {path.name: path.read_bytes() for path in figures.iterdir()}

    notebook(source, PATHS[1].name, drawing("second"), "1 / 0")
    with pytest.raises(ValueError, match=r"failed in cell 2 \(ZeroDivisionError") as failure:
        rerun(tmp_path, source=source, only=["1"], book=False)
    assert f"wordgames lab {source} --no-open" in str(failure.value)
    assert {path.name: path.read_bytes() for path in figures.iterdir()} == before

    notebook(source, PATHS[1].name, drawing("second"))
    rerun(tmp_path, source=source, only=["1"], book=False)
    drawn = {f"{name}.{kind}" for name in ("second", "other") for kind in ("png", "svg", "csv")}
    assert {path.name for path in figures.iterdir()} == {"mine.png", MANIFEST, RECORD, *drawn}
    assert set((figures / MANIFEST).read_text().split()) == drawn


def test_what_cannot_be_computed_is_one_sentence_and_the_rest_runs(tmp_path):
    notebook(
        tmp_path / "source",
        "a.ipynb",
        START,
        "words = ['left from an earlier run']",
        "require(40 in study.lengths, 'it needs words of 40 letters.')\nwords = study.near(40)",
        "title = words[0]\nprint('needs words')",
        "def first(): return title",
        "print(first())",
        "print(len([words for words in 'ab']))",
        "title = 'anew'\n%time print(title)",
        "with finding('one is two'):\n    assert 1 == 2",
    )
    lines = []
    rerun(tmp_path, report=lines.append, source=tmp_path / "source", book=False)
    cells = nbformat.read(tmp_path / "notebooks" / "a.ipynb", 4).cells
    shown = ["".join(o.get("text") or o.data["text/plain"] for o in c.outputs) for c in cells]
    assert shown[2] == "*This part cannot be computed: it needs words of 40 letters.*"
    assert "`words`" in shown[3] and shown[4] == "" and "`title`" in shown[5]
    assert shown[6] == "2\n" and shown[7].startswith("anew")
    assert lines[-1] == "[1/1] a.ipynb: 1 finding no longer holds and 3 parts cannot be computed"


@pytest.mark.parametrize(
    ("slip", "error"),
    [
        ("study = Study('no-such-file.txt')", "WordListError"),
        ("study.check(SEED=-1)", "WordGamesError: SEED is"),
        ("wg.Yinique(study.near(3)).reply('sayy', 'see')", "IllegalMoveError"),
        ("with finding('it is so'):\n    study.wrods", "AttributeError"),
    ],
)
def test_a_slip_or_a_wrong_setting_fails_the_rerun(slip, error, tmp_path):
    notebook(tmp_path / "source", "a.ipynb", f"{START}; import wordgames as wg", slip)
    with pytest.raises(ValueError, match=rf"cell 2 \({error}"):
        rerun(tmp_path, source=tmp_path / "source", book=False)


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
def test_a_setting_is_rewritten_in_place(old, typed, new, tmp_path):
    text = 'A = "ñ"; B = {}  # a comment\nC = 1'
    changed = notebook(tmp_path, "a.ipynb", text.format(old))
    assert change_settings(changed, {"B": Typed(typed), "OTHER": 1})
    assert changed.cells[0].source == text.format(new)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--words", "common", "--out", str(ROOT)], "own folder"),
        (["--set", "SEED=1", "--out", str(ROOT)], "own folder"),
        (["4", "--set", "sample_size=9"], "Did you mean SAMPLE_SIZE?"),
        (["4", "--set", "CLUES={}"], "They have: LENGTHS, SAMPLE_SIZE, "),
        (["4", "--set", "LENGTHS=3-5"], "like the notebook's own: LENGTHS=range(3, 16)"),
        (["--words", "common", "--set", "WORDS=nltk"], "Give the list once"),
        (["99"], "No notebook matches '99'"),
    ],
)
def test_refusals(arguments, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["rerun", *arguments]) == 2
    assert message in capsys.readouterr().err


def test_notebooks_are_chosen_by_number_name_or_path():
    assert choose_notebooks(["permutle", "4", PATHS[1], "04"]) == [PATHS[1], PATHS[4], PATHS[5]]
    assert choose_notebooks([]) == choose_notebooks([NOTEBOOKS]) == PATHS


def test_lab_never_overwrites_an_edit(tmp_path):
    (tmp_path / PATHS[0].name).write_text("my edits")
    assert main(["lab", str(tmp_path), "--no-open"]) == 0
    assert (tmp_path / PATHS[0].name).read_text() == "my edits"
    assert (tmp_path / PATHS[1].name).read_bytes() == PATHS[1].read_bytes()


def test_a_copied_folder_remembers_its_list_as_it_was_read(tmp_path, monkeypatch, capsys):
    mine, folder = tmp_path / "mine.csv", tmp_path / "folder"
    mine.write_text("word,count\npeña,30\npena,20\nárbol,10\n", "utf-8")
    (folder / "lists").mkdir(parents=True)
    (folder / "lists" / "mine.json").write_text("another list")
    lab = ["lab", str(folder), "--no-open"]
    assert main(lab) == 0
    edited = nbformat.read(folder / PATHS[3].name, 4)
    edited.cells[0].source = "# My title"
    nbformat.write(edited, folder / PATHS[3].name)

    assert main([*lab, "--words", str(mine), "--language", "es", "--fold-accents"]) == 0
    expected = wg.load_words(mine, language="es", fold_accents=True)
    mine.unlink()
    (folder / PATHS[4].name).unlink()
    capsys.readouterr()
    assert main(lab) == 0
    assert "lists/mine-2.json" in capsys.readouterr().out

    monkeypatch.chdir(folder)
    for path in PATHS[3:5]:
        words = Study(setting(path.name, "WORDS")).words
        assert (words, words.counts) == (expected, expected.counts)
        assert words.letters.read("PEÑÁ") == "peña"
        assert words.letters.sort("oñn") == ["n", "ñ", "o"]
        assert not any(cell.get("outputs") for cell in nbformat.read(path.name, 4).cells)
    assert nbformat.read(PATHS[3].name, 4).cells[0].source == "# My title"
    assert (folder / "lists" / "mine.json").read_text() == "another list"

    words = setting(PATHS[3].name, "WORDS")
    notebook(folder, "own.ipynb", f"{START}; print(len(Study({words!r}).words))")
    monkeypatch.chdir(tmp_path)
    assert main(["rerun", "folder/own.ipynb", "--no-book"]) == 0
    out = tmp_path / "wordgames-output" / "notebooks"
    how_read, count = nbformat.read(out / "own.ipynb", 4).cells[0].outputs
    assert "Read 3 words" in how_read.data["text/plain"] and count.text == "3\n"
    assert (out / words).is_file()


@pytest.mark.parametrize(
    "counts",
    [
        dict.fromkeys(["mot", "nuage", "ombre", "plage", "route", "sable"]),
        {"ant": 1, "bat": 1, "cat": 2, "dog": 3},
        {"ant": 12.345, "bat": 1.0},
    ],
)
def test_the_copy_of_a_list_reads_back_exactly(counts, tmp_path):
    words = WordList(sorted(counts), "mine.txt")
    words.counts = {word: count for word, count in counts.items() if count}
    copy_notebooks(tmp_path, words, {})
    copy = wg.load_words(tmp_path / setting(tmp_path / PATHS[3].name, "WORDS"))
    assert (list(copy), dict(copy.counts or {})) == (list(words), words.counts)


def test_a_typed_path_starts_from_the_current_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sample.txt").write_text("quick")
    settings = "SAMPLE_WORDS = None\nOTHER_LISTS = ['nltk']"
    notebook(tmp_path / "source", "a.ipynb", settings, "print(open(SAMPLE_WORDS).read())")
    typed = ["--set", "SAMPLE_WORDS=sample.txt", "--set", "OTHER_LISTS=common,sample.txt"]
    assert main(["rerun", "source", *typed, "--out", "out", "--no-book"]) == 0
    saved = tmp_path / "out" / "notebooks" / "a.ipynb"
    assert nbformat.read(saved, 4).cells[1].outputs[0].text == "quick\n"
    assert setting(saved, "OTHER_LISTS") == ["common", "lists/sample.txt"]
    assert (saved.parent / "lists" / "sample.txt").read_text() == "quick"


def test_settings_reach_a_notebook_that_papermill_wrote(tmp_path):
    written = notebook(tmp_path, "a.ipynb", "SEED = 1\nLIVES = 6", "SEED = 2\nMORE = 1")
    written.cells[1].metadata.tags = ["injected-parameters"]
    assert read_settings(written) == {"SEED": "2", "LIVES": "6", "MORE": "1"}
    assert change_settings(written, {"SEED": 1, "LIVES": 8, "MORE": 5})
    values = {}
    for cell in written.cells:
        exec(cell.source, None, values)
    assert values == {"SEED": 1, "LIVES": 8, "MORE": 5}


def test_kernels_that_run_together_are_fresh_and_ordinary(tmp_path):
    cells = [
        "import os, numpy; print(os.getcwd(), numpy.random.random(), 'mine' in dir()); mine = 1",
        "import matplotlib.pyplot as plt; plt.plot([1, 2]);",
        "import subprocess; print(subprocess.run('exit 3', shell=True).returncode)",
    ]
    for name in ("a.ipynb", "b.ipynb"):
        notebook(tmp_path / "source", name, *cells)
    rerun(tmp_path, source=tmp_path / "source", book=False)
    a, b = (nbformat.read(path, 4).cells for path in tmp_path.glob("notebooks/*.ipynb"))
    folder, number, seen = a[0].outputs[0].text.split()
    assert (folder, seen) == (str(tmp_path / "source"), "False")
    assert number not in b[0].outputs[0].text
    assert "image/png" in a[1].outputs[0].data and a[2].outputs[0].text == "3\n"

    notebook(tmp_path / "source", "b.ipynb", "import os; os._exit(1)")
    with pytest.raises(ValueError, match=r"b\.ipynb failed in cell 1 \(the kernel died\)"):
        rerun(tmp_path, source=tmp_path / "source", book=False)


def test_the_event_loop_is_one_that_zmq_can_use_on_windows(tmp_path, monkeypatch):
    loops = []

    async def note_the_loop(*_):
        loops.append(asyncio.get_running_loop())

    monkeypatch.setattr(kernel, "_run_cells", note_the_loop)
    monkeypatch.setattr(asyncio.events, "new_event_loop", None)  # the system's own choice
    kernel.execute(notebook(tmp_path, "a.ipynb", "1"), tmp_path, {}, threading.Event())
    assert isinstance(loops[0], asyncio.SelectorEventLoop)


@pytest.mark.parametrize(("cores", "free", "kernels"), [(8, 32e9, 9), (8, 3e9, 3), (2, 1e8, 1)])
def test_as_many_kernels_run_as_the_machine_has_room_for(cores, free, kernels, monkeypatch):
    monkeypatch.setattr(scheduling, "cores", lambda: cores)
    monkeypatch.setattr(scheduling, "memory", lambda: int(free))
    assert scheduling.kernels_at_once() == kernels
