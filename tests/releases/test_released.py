"""Programs written against release 0.1 keep working. test_interfaces.py has every signature."""

import importlib

import pytest

import wordgames as wg
from wordgames.cli import main

# What its manual, its notebooks and its own tests imported.
NAMES = {
    "": "Absurdle Dordle Game Hangman Permutle Position Primel Solution Tree WordGamesError Wordle "
    "Worldle Yinique assist build_tree evaluate explore_letters load_tree load_words play "
    "rank_openers replay shortest_win solve",
    ".adversary": "Win dodge shortest_win",
    ".charts": "BLUE COLOURS GREY INK ORANGE RED Chart chart lines side_by_side",
    ".errors": "IllegalMoveError ImpossibleError NoCandidatesError StoredFileError TooLargeError "
    "WordListError",
    ".evaluation": "build_tree evaluate",
    ".files": "DATA NOTEBOOKS ROOT check_writable write_atomically write_csv",
    ".game": "Game checksum distinct shout tidy",
    ".interactive": "assist explore_letters play",
    ".puzzles": "Puzzle all_strings explain make_puzzle possible_letters",
    ".ranking": "SavedRanking rank_openers settle_opener",
    ".rerun": "MANIFEST rerun",
    ".results": "FOLDER file_name load_solution load_tally make_results recipes tally",
    ".search.splits": "Splits splits",
    ".search.sweep": "sweep",
    ".solving": "Solution certain_cost listed_opener solve standing",
    ".stored": "belongs read_document write_document",
    ".strategies": "STRATEGIES find_strategy random_consistent rollout",
    ".study": "DIFFERS FAILS Study borrow listing say standing",
    ".tree": "Tree load_tree",
    ".verify": "replay",
    ".walk": "Node grow leaves",
    ".words": "NAMES WordList load_words",
    ".words.decency": "decent",
}


@pytest.mark.parametrize("path", NAMES)
def test_old_import_paths(path):
    module = importlib.import_module(f"wordgames{path}")
    assert [name for name in NAMES[path].split() if not hasattr(module, name)] == []


def test_the_old_manuals_calls(tmp_path):
    from wordgames.puzzles import all_strings
    from wordgames.results import tally
    from wordgames.search.splits import splits
    from wordgames.search.sweep import sweep
    from wordgames.solving import standing

    game = wg.Hangman(["bat", "cat", "cot", "cut", "hat", "hot"])
    best = sweep(game)
    assert repr(best) == repr(wg.solve(game)) == "Solution(Hangman, opens 'a', total 8, proven)"
    assert standing(best) == "proven optimal" and wg.solving.certain_cost(game) == 0
    assert sum(count for *_, count in tally(best.tree)) == 6
    assert list(splits(game.start())._asdict()) == [
        "classes",
        "bits",
        "expected",
        "largest",
        "hits",
    ]
    assert len(all_strings(wg.Yinique(["ab", "ca"])).targets) == 9
    best.tree.save(tmp_path / "tree.txt")
    assert '"version":1,' in (tmp_path / "tree.txt").read_text()
    assert wg.load_tree(tmp_path / "tree.txt", game) == best.tree


def test_old_flags(tmp_path, capsys):
    (tmp_path / "words").write_text("bat\ncat\nhat\ndog\n")
    common = ["--words", str(tmp_path / "words"), "--length", "3", "--max-guesses", "5"]
    solve = ["solve", "--opener", "dog", "wordle", "--seconds", "9", "--hard", *common]
    assert main([*solve, "--save", str(tmp_path / "tree.json")]) == 0
    assert "Total 10 guesses, 2.5000 a game: proven optimal." in capsys.readouterr().out
    rank = ["rank", "wordle", "--openers", "dog", "cat", "--keep", "1", "--workers", "1", *common]
    assert main([*rank, "--save", str(tmp_path / "rank.json")]) == 0
    assert "1. CAT  8" in capsys.readouterr().out
