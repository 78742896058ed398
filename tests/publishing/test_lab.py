"""`wordgames lab`, with two small notebooks in place of the shipped ones."""

import subprocess
from pathlib import Path

import pytest
from small_notebooks import code, files_with, prose, read, said, settings, write

import wordgames as wg
from wordgames.cli import main
from wordgames.publishing import copy_notebooks, lab
from wordgames.publishing.output_folder import OutputFolder
from wordgames.publishing.settings import read_settings, value_of
from wordgames.words import WordList

LAB = ["lab", "folder", "--no-open"]


@pytest.fixture(autouse=True)
def shipped(tmp_path, monkeypatch):
    for name in ("a.ipynb", "b.ipynb"):
        write(
            tmp_path / "shipped" / name,
            settings("WORDS = 'scowl'\nSEED = 1"),
            code("fewest = None", tag="answer"),
            code("check_value(fewest, 17)", said("Not attempted yet"), tag="remove-cell"),
            code("our_answer = secret()", said("The secret is out"), tag="solution"),
        )
    monkeypatch.setattr(lab, "NOTEBOOKS", tmp_path / "shipped")
    monkeypatch.chdir(tmp_path)


def setting(path, name):
    return value_of(read_settings(read(path))[name])


def edit(path):
    write(Path(path), *read(path).cells, prose("My own work"))


def test_lab_never_overwrites_an_edit():
    Path("folder").mkdir()
    Path("folder/a.ipynb").write_text("my edits")
    assert main(LAB) == 0
    assert Path("folder/a.ipynb").read_text() == "my edits"
    assert read("folder/b.ipynb") == read("shipped/b.ipynb")


def test_new_settings_leave_an_edited_notebook_the_readers():
    assert main(LAB) == 0
    edit("folder/a.ipynb")
    assert main([*LAB, "--set", "SEED=7"]) == 0
    assert setting("folder/a.ipynb", "SEED") == setting("folder/b.ipynb", "SEED") == 7
    assert read("folder/a.ipynb").cells[-1].source == "My own work"
    folder = OutputFolder(Path("folder"))
    assert folder.is_users("a.ipynb")
    assert not folder.is_users("b.ipynb")


def test_a_handout_has_no_solutions(capsys):
    assert main([*LAB, "--no-solutions"]) == 0
    assert "still solutions" not in capsys.readouterr().out
    assert files_with(Path("folder"), "secret") == []
    assert read("folder/a.ipynb").cells == read("shipped/a.ipynb").cells[:3]


def test_a_handout_says_which_kept_notebooks_still_have_solutions(capsys):
    assert main(LAB) == 0
    edit("folder/a.ipynb")
    mine = Path("folder/a.ipynb").read_bytes()
    Path("folder/b.ipynb").unlink()
    assert main([*LAB, "--no-solutions"]) == 0
    assert "There are still solutions in a.ipynb," in capsys.readouterr().out
    assert Path("folder/a.ipynb").read_bytes() == mine
    assert files_with(Path("folder"), "secret") == ["a.ipynb"]


@pytest.mark.parametrize("ignored_before", [None, "*.bak\n"])
def test_git_does_not_add_a_readers_list(ignored_before, tmp_path):
    subprocess.run(["git", "init", "--quiet", "folder"], check=True)
    if ignored_before:
        Path("folder/lists").mkdir()
        Path("folder/lists/.gitignore").write_text(ignored_before)
    Path("private.txt").write_text("zorblat\nquuxify\n")
    assert main([*LAB, "--words", str(tmp_path / "private.txt")]) == 0
    assert files_with(Path("folder"), "zorblat") == ["lists/private.json"]
    assert files_with(Path("folder"), str(tmp_path)) == []
    added = subprocess.check_output(["git", "-C", "folder", "add", "--dry-run", "."], text=True)
    assert "a.ipynb" in added
    assert "lists" not in added
    assert (ignored_before or "") in Path("folder/lists/.gitignore").read_text()


def test_a_copied_folder_remembers_its_list_as_it_was_read(capsys):
    mine = Path("mine.csv")
    mine.write_text("word,count\npeña,30\npena,20\nárbol,10\n", "utf-8")
    Path("folder/lists").mkdir(parents=True)
    Path("folder/lists/mine.json").write_text("another list")
    assert main(LAB) == 0
    assert main([*LAB, "--words", str(mine), "--language", "es", "--fold-accents"]) == 0
    expected = wg.load_words(mine, language="es", fold_accents=True)
    mine.unlink()
    Path("folder/b.ipynb").unlink()
    capsys.readouterr()
    assert main(LAB) == 0
    assert "lists/mine-2.json" in capsys.readouterr().out

    for path in (Path("folder/a.ipynb"), Path("folder/b.ipynb")):
        words = wg.load_words(path.parent / setting(path, "WORDS"))
        assert (words, words.counts) == (expected, expected.counts)
        assert words.letters.read("PEÑÁ") == "peña"
        assert words.letters.sort("oñn") == ["n", "ñ", "o"]
        assert not any(cell.get("outputs") for cell in read(path).cells)
    assert Path("folder/lists/mine.json").read_text() == "another list"


@pytest.mark.parametrize(
    "counts",
    [
        dict.fromkeys(["mot", "nuage", "ombre", "plage", "route", "sable"]),
        {"ant": 1, "bat": 1, "cat": 2, "dog": 3},
        {"ant": 12.345, "bat": 1.0},
    ],
)
def test_the_copy_of_a_list_reads_back_exactly(counts):
    words = WordList(sorted(counts), "mine.txt")
    words.counts = {word: count for word, count in counts.items() if count}
    copy_notebooks(Path("folder"), words, {})
    copy = wg.load_words(Path("folder", setting("folder/a.ipynb", "WORDS")))
    assert (list(copy), dict(copy.counts or {})) == (list(words), words.counts)
