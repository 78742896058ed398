"""A rerun replaces only what it wrote, and keeps its work when a file cannot be replaced."""

import hashlib
import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
from small_notebooks import drawn, picture, prose, read, said, settings, stopped, write

import wordgames as wg
from wordgames.cli import main
from wordgames.publishing import choose_notebooks, output_folder, rerun, rerunning
from wordgames.publishing.notebook_files import why_left_out
from wordgames.publishing.output_folder import RECORD, SHARED_RECORD, OutputFolder


@pytest.fixture
def kernels(monkeypatch, tmp_path):
    """In place of kernels, a notebook draws a chart and a table, which are named after it."""
    state = SimpleNamespace(grey=100, csv=b"1", runs=0, stopping=[], meanwhile=lambda: None)

    def run_all(notebooks, figures, report):
        state.runs += 1
        state.meanwhile()
        for path, notebook in notebooks.items():
            name = path.stem
            png = picture(state.grey)
            outputs = [drawn(name, png), said("A table", table=f"{name}-table")]
            if name in state.stopping:
                outputs.append(stopped("It needs longer words."))
            notebook.cells[0].outputs = outputs
            folder = figures / path.name
            folder.mkdir(parents=True)
            (folder / f"{name}.png").write_bytes(png)
            for file in (f"{name}.svg", f"{name}.csv", f"{name}-table.csv"):
                (folder / file).write_bytes(state.csv)

    monkeypatch.setattr(rerunning, "run_all", run_all)
    monkeypatch.chdir(tmp_path)
    for name in ("a", "b"):
        write(tmp_path / "source" / f"{name}.ipynb", settings("WORDS = 'scowl'"))
    return state


def run(*only, out="out"):
    rerun(Path(out), source=Path("source"), only=only, book=False)


def names_in(folder):
    return {path.name for path in Path(folder).iterdir()} - {RECORD, SHARED_RECORD}


def figures_of(name):
    return {f"{name}.png", f"{name}.svg", f"{name}.csv", f"{name}-table.csv"}


@pytest.mark.parametrize(
    "name", ["notebooks/a.ipynb", "html/index.html", "figures/a.csv", "figures/a-table.csv"]
)
def test_a_file_of_the_users_is_refused_before_the_work(name, kernels, capsys):
    run()
    path = Path("out", name)
    path.parent.mkdir(exist_ok=True)
    with path.open("a") as file:
        file.write("\n\n")
    mine = path.read_bytes()
    assert main(["rerun", "source/a.ipynb", "--out", "out"]) == 2
    assert f"in {path.parent} that you made or changed: {path.name}." in capsys.readouterr().err
    assert kernels.runs == 1
    assert path.read_bytes() == mine


def test_an_edited_notebook_stays_the_readers_when_it_is_rerun_where_it_lies(kernels, capsys):
    from_source = ["rerun", "source/a.ipynb", "--words", "common", "--no-book"]
    copy = Path("wordgames-output/notebooks/a.ipynb")
    in_place = ["rerun", str(copy), "--no-book"]
    assert main(from_source) == 0
    kernels.grey = 1
    assert main(in_place) == 0
    assert main(from_source) == 0  # since nothing was edited

    write(copy, *read(copy).cells, prose("My own work"))
    for kernels.grey in (2, 3):
        assert main(in_place) == 0
        assert read(copy).cells[0].outputs[0].data == drawn("a", picture(kernels.grey)).data
    assert main(from_source) == 2
    assert "that you made or changed: a.ipynb" in capsys.readouterr().err
    assert read(copy).cells[-1].source == "My own work"


def test_a_notebook_that_is_saved_during_the_run_is_kept_and_the_spare_is_tidied(kernels):
    folder = Path("out/notebooks")
    path = write(folder / "own.ipynb", "1")
    mine = write(folder / "mine.new.ipynb", "1")
    kernels.meanwhile = lambda: write(path, "'saved from JupyterLab'")
    with pytest.raises(wg.WordGamesError, match=r"own\.ipynb was kept.*own\.new\.ipynb"):
        run(path)
    assert read(path).cells[0].source == "'saved from JupyterLab'"
    assert read(folder / "own.new.ipynb").cells[0].outputs
    assert choose_notebooks([folder]) == [mine, path]

    kernels.meanwhile = lambda: None
    run(folder)
    assert names_in(folder) == {"own.ipynb", "mine.new.ipynb"}


def test_a_file_that_is_open_in_excel_costs_no_work(kernels, monkeypatch):
    write_atomically = output_folder.write_atomically

    def refuse(path, content):
        if path.name == "a.csv":
            raise wg.WordGamesError(f"Cannot write {path}: Access is denied.")
        write_atomically(path, content)

    def tables():
        return {path.name: path.read_bytes() for path in Path("out/figures").glob("*.csv")}

    run("a")
    kernels.csv = b"2"
    with monkeypatch.context() as patch:
        patch.setattr(output_folder, "write_atomically", refuse)
        with pytest.raises(wg.WordGamesError, match=r"a\.csv: Access is denied.*a\.new\.csv"):
            run("a")
    assert tables() == {"a.csv": b"1", "a.new.csv": b"2", "a-table.csv": b"2"}
    run("a")
    assert tables() == {"a.csv": b"2", "a-table.csv": b"2"}


def test_a_rerun_writes_the_picture_that_it_drew(kernels):
    run()
    kernels.grey += 1
    run()
    assert Path("out/figures/a.png").read_bytes() == picture(101)


def test_a_fresh_clone_can_be_rerun_and_its_edits_are_safe(kernels):
    run()
    ignored = shutil.ignore_patterns(RECORD, "*.svg")
    for clone in ("clone", "edited"):
        shutil.copytree("out", clone, ignore=ignored)
    record = Path("clone/figures", SHARED_RECORD)
    committed = record.read_bytes()
    for kernels.grey in (100, 1, 2, 100):
        rerun(Path("clone"), source=Path("clone/notebooks"), book=False)
        assert (record.read_bytes() == committed) == (kernels.grey == 100)

    Path("edited/figures/a.csv").write_text("mine")
    with pytest.raises(wg.WordGamesError, match=r"you made or changed: a\.csv\."):
        rerun(Path("edited"), source=Path("edited/notebooks"), book=False)


def test_figures_that_come_with_a_later_commit_may_be_replaced(kernels):
    run()
    kernels.csv = b"2"
    run(out="upstream")
    shutil.copytree(
        "upstream/figures",
        "out/figures",
        ignore=shutil.ignore_patterns(RECORD, "*.svg"),
        dirs_exist_ok=True,
    )
    kernels.csv = b"3"
    run()
    assert Path("out/figures/a.csv").read_bytes() == b"3"


def test_only_the_figures_that_nothing_draws_any_more_are_deleted(kernels):
    run(write(Path("elsewhere/own.ipynb"), "1"))
    run()
    Path("out/figures/mine.png").write_text("not the rerun's")
    for folder in ("source", "out/notebooks"):
        Path(folder, "b.ipynb").unlink()
    run()
    assert names_in("out/figures") == {"mine.png", *figures_of("a"), *figures_of("own")}
    assert "b.png" not in Path("out/figures", SHARED_RECORD).read_text()


def test_nothing_stale_remains_of_a_notebook_that_is_left_out(kernels):
    run()
    kernels.stopping = ["b"]
    run("a", "b")
    assert names_in("out/notebooks") == {"a.ipynb"}
    assert names_in("out/figures") == figures_of("a")


def test_a_readers_notebook_that_is_left_out_is_kept_with_its_error(kernels):
    own = write(Path("out/notebooks/own.ipynb"), "1", prose("My own work"))
    run(own)
    kernels.stopping = ["own"]
    run(own, "a")
    assert why_left_out(read(own)) == "It needs longer words."
    assert read(own).cells[1].source == "My own work"
    assert names_in("out/figures") == figures_of("a")


def test_if_every_notebook_is_left_out_the_command_fails(kernels, capsys):
    run()
    kernels.stopping = ["a", "b"]
    assert main(["rerun", "source", "--out", "out"]) == 2
    assert "b.ipynb: It needs longer words." in capsys.readouterr().err
    assert names_in("out/notebooks") == {"a.ipynb", "b.ipynb"}


def test_a_record_of_version_1_opens(tmp_path):
    folder = tmp_path / "figures"
    folder.mkdir()
    names = ["old.csv", "edited.csv", "../outside.csv"]
    files = {name: [hashlib.sha256(b"old").hexdigest()] for name in names}
    record = {"files": files | {"named.csv": []}, "format": "wordgames-written", "version": 1}
    (folder / RECORD).write_text(json.dumps(record))
    (folder / SHARED_RECORD).write_text("old.csv\nedited.csv\nnamed.csv\n")
    for name in record["files"]:
        (folder / name).write_text("mine" if name == "edited.csv" else "old")
    assert OutputFolder(folder).write({"new.csv": b"1"}, remove=record["files"]) == []
    assert names_in(folder) == {"edited.csv", "named.csv", "new.csv"}
    assert (tmp_path / "outside.csv").exists()


def test_version_1_of_the_record_does_not_give_away_an_edited_notebook(tmp_path):
    """It recorded an edited notebook that was rerun in place, both before and after the run."""
    versions = {"plain.ipynb": [b"run"], "edited.ipynb": [b"edited", b"run"]}
    files = {}
    for name, contents in versions.items():
        (tmp_path / name).write_bytes(b"run")
        files[name] = [hashlib.sha256(content).hexdigest() for content in contents]
    record = {"files": files, "format": "wordgames-written", "version": 1}
    (tmp_path / RECORD).write_text(json.dumps(record))
    assert list(filter(OutputFolder(tmp_path).is_users, files)) == ["edited.ipynb"]


def test_a_copy_takes_its_pictures_with_it_but_not_old_figures(kernels):
    for name, grey in [("source/photo.png", 1), ("images/photo.png", 2), ("figures/a.png", 3)]:
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(picture(grey))
    text = "![](photo.png) ![](../images/photo.png) ![](../figures/a.png)"
    original = write(Path("source/a.ipynb"), "1", prose(text))
    run("a")
    cell = read("out/notebooks/a.ipynb").cells[1]
    assert cell.source == (
        "![](attachment:photo.png) ![](attachment:other-photo.png) ![](../figures/a.png)"
    )
    assert (
        cell.attachments["other-photo.png"]["image/png"] == drawn("", picture(2)).data["image/png"]
    )
    assert read(original).cells[1].source == text


@pytest.mark.parametrize(
    ("notebook", "options", "language", "on_shipped_list"),
    [
        ("source/a.ipynb", [], "de", True),
        ("source/a.ipynb", ["--words", "common"], "de", False),
        ("01", [], "de", True),
        ("01", ["--words", "common"], "en", False),
    ],
)
def test_what_language_is_taken_to_describe(
    notebook, options, language, on_shipped_list, kernels, monkeypatch
):
    calls = []
    monkeypatch.setattr(
        "wordgames.publishing.rerun", lambda *given, **named: calls.append((given[1], named))
    )
    cover = ["--title", "Spiele", "--author", "Me", "--language", "de"]
    assert main(["rerun", notebook, *options, *cover]) == 0
    ((words, named),) = calls
    assert (named["title"], named["author"], named["language"]) == ("Spiele", "Me", language)
    assert (words is None) == on_shipped_list
