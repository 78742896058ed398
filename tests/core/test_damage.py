"""Stored work is never replaced by another game's, and damage to it is noticed."""

import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import wordgames as wg
from wordgames._util.files import write_atomically
from wordgames.cli import main
from wordgames.errors import StoredFileError
from wordgames.results import FOLDER, load_solution, load_tally

RELEASED = Path(__file__).parents[1] / "releases" / "files"
HANGMAN = wg.Hangman(["bat", "cat", "cot", "dog", "hat"])
WORDLE = wg.Wordle(["cat", "cot", "cut", "dog"], ["oak"])


def edit(path, **fields):
    """Change some fields of a stored file. None removes one."""
    document = json.loads(path.read_text()) | fields
    kept = {key: value for key, value in document.items() if fields.get(key, 0) is not None}
    path.write_text(json.dumps(kept, indent=1))


def rank(path, game=WORDLE):
    with ThreadPoolExecutor(1) as executor:
        return wg.rank_openers(game, ["cat", "oak", ["dog", "oak"]], path=path, executor=executor)


@pytest.mark.parametrize("name", ["saved.json", "saved.json.gz"])
@pytest.mark.parametrize("make", [lambda game: wg.solve(game).tree, wg.equilibrium])
def test_another_games_file_is_not_replaced(tmp_path, make, name):
    path = tmp_path / name
    make(HANGMAN).save(path)
    make(wg.Hangman(HANGMAN.targets)).save(path)
    before = path.read_bytes()
    for other in (wg.Yinique(HANGMAN.targets), wg.Hangman(HANGMAN.targets[1:])):
        with pytest.raises(StoredFileError, match="exists and was made for another game"):
            make(other).save(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("solve", "tree-2.json"),
        ("worst-case", "tree-2.json"),
        ("hide", "equilibrium-1.json"),
        ("rank", "ranking-2.json"),
    ],
)
def test_a_command_refuses_before_it_searches(tmp_path, capsys, command, name):
    path = shutil.copy(RELEASED / name, tmp_path)
    assert main([command, "worldle", "--save", path]) == 2
    said = capsys.readouterr().err
    assert "made for another game" in said and "Searching" not in said
    assert Path(path).read_bytes() == (RELEASED / name).read_bytes()


def test_the_files_of_release_0_2_open(tmp_path):
    tree = wg.load_tree(RELEASED / "tree-2.json", HANGMAN)
    assert (tree.clues, tree.lives, tree.weights["cat"]) == ((("t", "__t"),), 2, 3)
    assert wg.replay(tree) == tree.notes["lower_bound"] == 1
    found = wg.load_equilibrium(RELEASED / "equilibrium-1.json", HANGMAN)
    assert found.replay() == pytest.approx(wg.equilibrium(HANGMAN, lives=2).high)
    path = Path(shutil.copy(RELEASED / "ranking-2.json", tmp_path))
    assert rank(path).equals(rank(None))
    assert path.read_bytes() == (RELEASED / "ranking-2.json").read_bytes()  # nothing was redone


def test_an_altered_ranking_is_refused(tmp_path):
    path = tmp_path / "rank.json"
    table = rank(path)
    edit(path)  # another layout is no damage
    assert rank(path).equals(table)
    edit(path, results=json.loads(path.read_text())["results"] | {"oak": [5, True]})
    for _ in ("with its checksum", "and without"):
        with pytest.raises(StoredFileError, match="damaged"):
            rank(path)
        edit(path, checksum=None)


def test_an_altered_equilibrium_is_refused(tmp_path):
    new, old = tmp_path / "new.json", Path(shutil.copy(RELEASED / "equilibrium-1.json", tmp_path))
    wg.load_equilibrium(old, HANGMAN).save(new)
    assert wg.load_equilibrium(new, HANGMAN) == wg.load_equilibrium(old, HANGMAN)
    for path, low in [(new, 0.01), (old, 0.95)]:
        edit(path, low=low)
        with pytest.raises(StoredFileError, match="damaged"):
            wg.load_equilibrium(path, HANGMAN)


def test_an_altered_lower_bound_or_tally_is_refused(tmp_path, scowl):
    wg.solve(HANGMAN).tree.save(tmp_path / "tree.json")
    edit(tmp_path / "tree.json", notes={"lower_bound": 1})
    with pytest.raises(StoredFileError, match="damaged"):
        load_solution(tmp_path / "tree.json", HANGMAN)
    game = wg.Hangman(scowl.of_length(3))
    path = Path(shutil.copy(FOLDER / "hangman-03-likeliest.json", tmp_path))
    edit(path, rows=[[3, 3, len(game.targets)]])
    with pytest.raises(StoredFileError, match="damaged"):
        load_tally(path, game)


STALLED_SAVE = """
import os, sys
from wordgames._util.files import write_atomically
os.fsync = lambda _: (print("writing", flush=True), sys.stdin.read())
write_atomically(sys.argv[1], "new")
"""


def test_a_killed_saves_draft_is_cleared_and_a_live_ones_is_not(tmp_path):
    command = [sys.executable, "-c", STALLED_SAVE, tmp_path / "theirs"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as saver:
        saver.stdout.readline()
        write_atomically(tmp_path / "ours", "")
        assert len(list(tmp_path.glob(".*.part"))) == 1
        saver.kill()
    write_atomically(tmp_path / "ours", "")
    assert [path.name for path in tmp_path.iterdir()] == ["ours"]


def test_a_draft_whose_writer_is_unknown_is_cleared_by_age(tmp_path):
    old = [".0123456789ab.part", ".0123456789ab-00000000-1.part"]
    kept = [".ba9876543210.part", ".ba9876543210-00000000-999999999.part", ".my-film.part"]
    for name in old + kept:
        (tmp_path / name).touch()
    for name in [*old, ".my-film.part"]:
        os.utime(tmp_path / name, (0, 0))
    write_atomically(tmp_path / "ours", "")
    assert {path.name for path in tmp_path.glob(".*")} == set(kept)
