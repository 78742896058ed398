"""Stored work is never replaced by another game's, and damage to it is noticed."""

import gzip
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import wordgames as wg
from wordgames.cli import main
from wordgames.errors import StoredFileError
from wordgames.results import FOLDER, load_solution, load_tally
from wordgames.results.envelope import belongs, write_document
from wordgames.walk import Node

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


@pytest.fixture
def small():
    return wg.Wordle(["cat", "cot", "cut", "dog"], ["oak"], hard=True)


@pytest.mark.parametrize("name", ["tree.json", "tree.json.gz"])
def test_trees_save_load_play_and_draw(small, tmp_path, name):
    tree = wg.solve(small).tree
    tree.save(tmp_path / name)
    loaded = wg.load_tree(tmp_path / name, small)
    assert (loaded, loaded.notes) == (tree, tree.notes)
    assert wg.evaluate(small, loaded).equals(tree.scores())
    assert loaded.draw().png().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 4}, "newer than this release"),
        ({"format": "other"}, "not a wordgames-tree"),
        ({"total": 7}, "damaged"),
        ({"root": [1, 2, 3]}, "damaged"),
        ({"game": wg.Wordle(["cat"], hard=True).identity}, "another game or word list"),
        (None, "damaged"),
    ],
)
def test_bad_trees_get_a_clear_message(small, tmp_path, change, message):
    text = (RELEASED / "tree-1.json").read_text()
    (tmp_path / "tree").write_text(json.dumps(json.loads(text) | change) if change else text[:50])
    with pytest.raises(StoredFileError, match=message):
        wg.load_tree(tmp_path / "tree", small)


def test_a_zipped_file_that_stops_inside_its_game_is_called_damaged(small, tmp_path):
    path = tmp_path / "tree.json.gz"
    wg.build_tree(small, "entropy").save(path)
    assert belongs(path, small) and not belongs(path, wg.Wordle(["cat"]))
    path.write_bytes(gzip.compress(gzip.decompress(path.read_bytes())[:60]))
    with pytest.raises(StoredFileError, match="damaged"):
        belongs(path, small)


GAME = wg.Wordle(["cat", "dog"])


TREE = wg.Tree(GAME, Node("cat", {"GGG": "cat", "---": "dog"}))


@pytest.mark.parametrize(
    "content",
    [
        b"cat\ndog\n",
        b'["cat"]',
        b'{"format": "mine"}',
        gzip.compress(b"cat\n", mtime=0),
        b"\x1f\x8b\0",
    ],
)
def test_saving_leaves_other_files_alone(tmp_path, content):
    path = tmp_path / "mine.txt"
    path.write_bytes(content)
    with pytest.raises(StoredFileError, match=r"mine\.txt exists and is not a wordgames-tree"):
        TREE.save(path)
    assert path.read_bytes() == content and list(tmp_path.iterdir()) == [path]


def test_a_tree_does_not_replace_a_ranking(tmp_path):
    write_document(tmp_path / "rank.json", "ranking", GAME, {})
    with pytest.raises(StoredFileError, match="not a wordgames-tree"):
        TREE.save(tmp_path / "rank.json")


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text,
        lambda text: "",
        lambda text: text[:60],
        lambda text: json.dumps(dict(reversed(json.loads(text).items())), indent=2),
    ],
)
def test_saving_replaces_a_tree_even_a_damaged_one(tmp_path, change):
    path = tmp_path / "tree.json"
    TREE.save(path)
    path.write_text(change(path.read_text()))
    path.chmod(0o600)
    TREE.save(path)
    assert wg.load_tree(path, GAME) == TREE and path.stat().st_mode & 0o777 == 0o600


def test_saving_writes_through_a_link(tmp_path):
    link, real = tmp_path / "link.json.gz", tmp_path / "elsewhere" / "tree"
    link.symlink_to(real)
    for _ in ("before the file exists", "and after"):
        TREE.save(link)
        assert link.is_symlink() and wg.load_tree(real, GAME) == TREE
