"""Trees as text."""

import os
from pathlib import Path

import pytest
from brute import KINDS, random_game

import wordgames as wg
from wordgames.errors import StoredFileError


@pytest.mark.parametrize("kind", KINDS)
def test_trees_go_to_text_and_back(kind, tmp_path):
    for seed in range(8):
        game, path = random_game(kind, seed, 30), tmp_path / f"{seed}.txt"
        tree = wg.build_tree(game, "entropy")
        tree.save(path, text=True)
        assert len(path.read_text().splitlines()) == len(game.targets)
        assert wg.load_tree(path, game).attempts == tree.attempts


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("cat,bat\ncat\ncat,dog\n", 5),
        ("\ufeffCAT, BAT\r\nCAT\r\n\r\nCAT, DOG,\r\n", 5),
        ("cat BBB1 dog GGG2\n    BGG1 bat GGG2\n    GGG1\n", 5),
        ("cat,bat\ncat\n", "no line for dog"),
        ("cat,bat\ncat\ndog\n", "plays dog where one with the same replies plays cat"),
        ("cat,bat\ncat\ncat,dog\ncat\n", "two lines"),
        ("cat,bat,dog,bat\n", "goes on after the win"),
        ("cat,cow,bat\ncat\ncat,dog\n", "COW is not in the list"),
    ],
)
def test_text_as_people_save_it(text, outcome, tmp_path):
    game, path = wg.Wordle(["bat", "cat", "dog"]), tmp_path / "tree.txt"
    path.write_bytes(text.encode())
    if isinstance(outcome, int):
        assert wg.replay(wg.load_tree(path, game)) == outcome
    else:
        with pytest.raises(StoredFileError, match=outcome):
            wg.load_tree(path, game)


def test_selbys_own_tree(wordle):
    path = Path(os.environ["WORDGAMES_DATA"], "salet.easy.origwords.tree")
    if not path.is_file():
        pytest.skip("Selby's tree is not shipped: put it in the folder that WORDGAMES_DATA names")
    assert wg.replay(wg.load_tree(path, wordle), 6) == 7920
